common.verbatim: {en: "{{.words}}", zh: "{{.words}}"}
common.layout.date: {en: "Jan 2, 2006", zh: "2006年1月2日"}
common.layout.dateTime: {en: "Jan 2, 2006, 15:04", zh: "2006年1月2日 15:04"}
common.days: {en: "{{.count}} days", one: "1 day", zh: "{{.count}} 天"}
common.hours: {en: "{{.count}} hours", one: "1 hour", zh: "{{.count}} 小时"}
common.minutes: {en: "{{.count}} minutes", one: "1 minute", zh: "{{.count}} 分钟"}
common.seconds: {en: "{{.count}} seconds", one: "1 second", zh: "{{.count}} 秒"}
common.list.comma: {en: ", ", zh: "、"}
common.list.and: {en: " and ", zh: "和"}
