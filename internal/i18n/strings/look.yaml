page.theme: {en: "Theme", zh: "主题"}
page.theme.carnival: {en: "Carnival red", zh: "嘉年华红"}
page.theme.midnight: {en: "Midnight violet", zh: "午夜紫"}
page.theme.lagoon: {en: "Lagoon green", zh: "湖水绿"}
page.theme.honey: {en: "Honey gold", zh: "蜜糖金"}
