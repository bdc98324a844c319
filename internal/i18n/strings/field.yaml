field.name: {en: "Name", zh: "名称"}
field.title: {en: "Title", zh: "标题"}
field.image: {en: "Picture", zh: "图片"}
field.timezone: {en: "Time zone", zh: "时区"}
field.ref.pool: {en: "prize pool", zh: "奖池"}
field.ref.task: {en: "task", zh: "任务"}
field.ref.page: {en: "page", zh: "页面"}
field.ref.prize: {en: "prize", zh: "奖品"}
field.error.required: {en: "This is required.", zh: "此项必填。"}
field.error.notMap: {en: "Settings are expected here ({{.keys}}).", zh: "这里应为一组设置（{{.keys}}）。"}
field.error.notNamed: {en: "Named entries are expected here, each as “name:” with its settings below.", zh: "这里应为一组带名称的条目，每项写作“名称:”，其下为设置。"}
field.error.notList: {en: "A list is expected here.", zh: "这里应为列表。"}
field.error.notScalar: {en: "A single value is expected here. Put text that has a colon or brackets in quotes.", zh: "这里应为单个值。含冒号或括号的文字请加引号。"}
field.error.unknown: {en: "“{{.name}}” is not known here. Use one of: {{.known}}.", zh: "无法识别“{{.name}}”，可用的有：{{.known}}。"}
field.error.misspelt: {en: "“{{.name}}” is not known here. Write it as “{{.known}}”.", zh: "无法识别“{{.name}}”，请写作“{{.known}}”。"}
field.error.noSettings: {en: "“{{.name}}” is not known: there are no settings here.", zh: "无法识别“{{.name}}”：这里没有可设置的项。"}
field.error.tooManyItems: {en: "At most {{.limit}} items are allowed.", zh: "最多 {{.limit}} 项。"}
field.error.tooFewItems: {en: "Add at least {{.limit}}.", zh: "至少需要 {{.limit}} 项。"}
field.error.tooLong: {en: "Use at most {{.limit}} characters.", zh: "最多 {{.limit}} 个字符。"}
field.error.tooShort: {en: "Use at least {{.limit}} characters.", zh: "至少 {{.limit}} 个字符。"}
field.error.control: {en: "The text holds an invisible control character.", zh: "文字中含有不可见的控制字符。"}
field.error.slug: {en: "Use up to 64 Latin letters, digits, hyphens and underscores, starting with a letter or a digit.", zh: "请使用英文字母、数字、连字符或下划线，以字母或数字开头，最多 64 个字符。"}
field.error.link: {en: "Enter a web address that starts with https://, or your app’s address, such as shop://cart.", zh: "请输入以 https:// 开头的网址，或 App 的跳转地址（如 shop://cart）。"}
field.error.url: {en: "Enter a full address that starts with https://, or a path that starts with /.", zh: "请输入以 https:// 开头的完整网址，或以 / 开头的路径。"}
field.error.color: {en: "Enter a colour such as #f5a623.", zh: "请输入颜色值，如 #f5a623。"}
field.error.zone: {en: "“{{.text}}” is not a time zone. Use a name such as Asia/Shanghai.", zh: "“{{.text}}”不是有效的时区，请使用 Asia/Shanghai 这样的名称。"}
field.error.currency: {en: "“{{.text}}” is not a currency code such as CNY or USD.", zh: "“{{.text}}”不是 CNY、USD 这样的货币代码。"}
field.error.email: {en: "Enter an e-mail address such as name@example.com.", zh: "请输入邮箱地址，如 name@example.com。"}
field.error.choice: {en: "“{{.text}}” is not one of: {{.choices}}.", zh: "“{{.text}}”不在可选范围内：{{.choices}}。"}
field.error.ref: {en: "There is no {{.kind}} named “{{.text}}” in this campaign.", zh: "本活动中没有名为“{{.text}}”的{{.kind}}。"}
field.error.number: {en: "“{{.text}}” is not a number. Write it like 1500 or 2.5.", zh: "“{{.text}}”不是数字，请写成 1500 或 2.5 的形式。"}
field.error.integer: {en: "“{{.text}}” is not a whole number.", zh: "“{{.text}}”不是整数。"}
field.error.tooSmall: {en: "This must be at least {{.limit}}.", zh: "不能小于 {{.limit}}。"}
field.error.tooBig: {en: "This must be at most {{.limit}}.", zh: "不能大于 {{.limit}}。"}
field.error.switch: {en: "“{{.text}}” is neither true nor false.", zh: "“{{.text}}”应为 true 或 false。"}
field.error.time: {en: "“{{.text}}” is not a date with the year first. Write it like 2026-11-01 09:00.", zh: "“{{.text}}”不是年份在前的有效日期，请写成 2026-11-01 09:00 的形式。"}
field.error.year: {en: "“{{.text}}” is not between the years 1971 and 2199.", zh: "“{{.text}}”不在 1971 至 2199 年之间。"}
field.error.clock: {en: "“{{.text}}” is not a time of day such as 09:30.", zh: "“{{.text}}”不是 09:30 这样的时刻。"}
field.error.duration: {en: "“{{.text}}” is not a length of time such as 30s, 15m, 2h or 7d (at most 3650d).", zh: "“{{.text}}”不是 30s、15m、2h、7d 这样的时长（最长 3650d）。"}
