page.theme: {en: "Theme", zh: "主题"}
page.theme.carnival: {en: "Carnival", zh: "嘉年华"}
page.theme.midnight: {en: "Midnight", zh: "午夜紫"}
page.theme.lagoon: {en: "Lagoon", zh: "湖水绿"}
page.theme.honey: {en: "Honey", zh: "蜜糖金"}
page.theme.shop: {en: "Shop", zh: "简约商城"}
page.theme.noir: {en: "Noir", zh: "黑金"}
page.theme.lantern: {en: "Lantern", zh: "新春红"}
page.theme.blossom: {en: "Blossom", zh: "樱花粉"}
page.theme.frost: {en: "Frost", zh: "冬日雪"}
page.theme.voyage: {en: "Voyage", zh: "晴空旅行"}
page.theme.neon: {en: "Neon", zh: "霓虹"}
page.theme.meadow: {en: "Meadow", zh: "自然绿"}
page.look.sample: {en: "Aa", zh: "好礼"}
page.look.own: {en: "Make it yours", zh: "个性化"}
page.accent: {en: "Accent colour", zh: "强调色"}
page.accent.help: {en: "For buttons, titles and the rims of games. Text on it turns dark or light to suit.", zh: "用于按钮、标题和游戏边框，上面的文字会自动调整深浅。"}
page.type: {en: "Type", zh: "字体"}
page.type.theme: {en: "As the theme", zh: "跟随主题"}
page.type.rounded: {en: "Rounded", zh: "圆润"}
page.type.modern: {en: "Modern", zh: "现代"}
page.type.serif: {en: "Serif", zh: "衬线（宋体）"}
page.type.poster: {en: "Poster", zh: "海报"}
page.corners: {en: "Corners", zh: "圆角"}
page.corners.theme: {en: "As the theme", zh: "跟随主题"}
page.corners.round: {en: "Round", zh: "大圆角"}
page.corners.soft: {en: "Soft", zh: "小圆角"}
page.corners.square: {en: "Square", zh: "直角"}
page.backdrop: {en: "Backdrop", zh: "背景纹样"}
page.backdrop.theme: {en: "As the theme", zh: "跟随主题"}
page.backdrop.stars: {en: "Sparkles", zh: "星光"}
page.backdrop.night: {en: "Night sky", zh: "夜空"}
page.backdrop.waves: {en: "Waves", zh: "水波"}
page.backdrop.honeycomb: {en: "Honeycomb", zh: "蜂巢"}
page.backdrop.dots: {en: "Dots", zh: "圆点"}
page.backdrop.deco: {en: "Art deco", zh: "装饰艺术"}
page.backdrop.fireworks: {en: "Fireworks", zh: "烟花祥云"}
page.backdrop.petals: {en: "Petals", zh: "花瓣"}
page.backdrop.snow: {en: "Snow", zh: "雪花"}
page.backdrop.clouds: {en: "Clouds", zh: "云朵"}
page.backdrop.grid: {en: "Grid", zh: "网格"}
page.backdrop.leaves: {en: "Leaves", zh: "枝叶"}
page.backdrop.none: {en: "None", zh: "无"}
page.backgroundImage: {en: "Background picture", zh: "背景图片"}
page.backgroundImage.help: {en: "Takes the place of the backdrop.", zh: "设置后将取代背景纹样。"}
page.backgroundFit: {en: "The picture", zh: "图片显示方式"}
page.backgroundFit.help: {en: "A picture that fills the screen is veiled in the theme’s colour. One at the top is shown as it is, so check that text on it can be read.", zh: "铺满屏幕时会叠加一层主题色；置于顶部时按原样显示，请确认上面的文字清晰可读。"}
page.backgroundFit.cover: {en: "Fills the screen", zh: "铺满屏幕"}
page.backgroundFit.top: {en: "At the top", zh: "置于顶部"}
