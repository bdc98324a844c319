search.unavailable: {en: "The search service is away or busy. Try again in a moment.", zh: "搜索服务暂时不可用，请稍后重试。"}

people.rule.form: {en: "A rule has exactly one of: all, any, not, feature, event, list, audience.", zh: "一条规则必须且只能包含 all、any、not、feature、event、list、audience 中的一项。"}
people.rule.key: {en: "This does not belong here. These do: {{.keys}}.", zh: "此处不能有这一项。可用的项：{{.keys}}。"}
people.rule.text: {en: "Enter a value.", zh: "请填写一个值。"}
people.rule.number: {en: "Enter a number.", zh: "请填写数字。"}
people.rule.whole: {en: "Enter a whole number.", zh: "请填写整数。"}
people.rule.boolean: {en: "Enter true or false.", zh: "请填写 true 或 false。"}
people.rule.list: {en: "This must be a list.", zh: "这里必须是一个列表。"}
people.rule.op: {en: "Choose one of {{.ops}}.", zh: "请从 {{.ops}} 中选择。"}
people.rule.oneValue: {en: "Give one value to compare “{{.feature}}” with.", zh: "请给出一个用于比较“{{.feature}}”的值。"}
people.rule.period: {en: "“{{.text}}” is not a period such as 90m, 3h or 30d.", zh: "“{{.text}}”不是有效的时长（如 90m、3h、30d）。"}
people.rule.times: {en: "Enter a number of times from 1 to {{.limit}}. For “never”, put the rule under “not”.", zh: "次数须在 1 到 {{.limit}} 之间。如需“从未”，请把规则放在“非”之下。"}
people.rule.meters: {en: "The radius must be above 0 and at most {{.limit}} m.", zh: "半径须大于 0 且不超过 {{.limit}} 米。"}
people.rule.tooDeep: {en: "The rule is nested more than {{.limit}} deep, counting the audiences that it names.", zh: "规则嵌套超过 {{.limit}} 层（含所引用的人群）。"}
people.rule.tooMany: {en: "The rule has more than {{.limit}} parts, counting the audiences that it names.", zh: "规则超过 {{.limit}} 个条件（含所引用的人群）。"}
people.rule.tooManyEvents: {en: "The rule has more than {{.limit}} parts about events, counting the audiences that it names.", zh: "规则中的事件条件超过 {{.limit}} 个（含所引用的人群）。"}
people.rule.tooManyValues: {en: "A set may have {{.limit}} values. Upload a list for more.", zh: "一个集合最多 {{.limit}} 个值，更多请上传名单。"}
people.rule.tooManyPlaces: {en: "A rule may have {{.limit}} places.", zh: "一条规则最多 {{.limit}} 个地点。"}
people.rule.cycle: {en: "The audience “{{.audience}}” includes itself.", zh: "人群“{{.audience}}”引用了它自己。"}
people.rule.unknownAudience: {en: "There is no audience “{{.audience}}”.", zh: "没有名为“{{.audience}}”的人群。"}
people.rule.unknownList: {en: "There is no list “{{.list}}”.", zh: "没有名为“{{.list}}”的名单。"}
people.rule.unknownFeature: {en: "The imported people have no feature “{{.feature}}”.", zh: "已导入的用户没有“{{.feature}}”这个特征。"}
people.rule.unordered: {en: "“{{.feature}}” does not hold numbers or dates, so it cannot be compared with {{.op}}.", zh: "“{{.feature}}”不是数字或日期，不能用 {{.op}} 比较。"}
people.rule.value.number: {en: "“{{.feature}}” holds numbers, and “{{.text}}” is not one such as 1500.5.", zh: "“{{.feature}}”是数字，而“{{.text}}”不是（示例：1500.5）。"}
people.rule.value.date: {en: "“{{.feature}}” holds dates, and “{{.text}}” is not one such as 2027-04-01, or -30d for 30 days ago.", zh: "“{{.feature}}”是日期，而“{{.text}}”不是（示例：2027-04-01，或用 -30d 表示 30 天前）。"}
people.rule.value.boolean: {en: "“{{.feature}}” is true or false, never “{{.text}}”.", zh: "“{{.feature}}”只能是 true 或 false，不能是“{{.text}}”。"}

people.kinds.number: {en: "numbers", zh: "数字"}
people.kinds.date: {en: "dates", zh: "日期"}
people.kinds.boolean: {en: "true or false", zh: "true 或 false"}

people.error.required: {en: "This is required.", zh: "此项必填。"}
people.error.tooLong: {en: "Use at most {{.limit}} characters.", zh: "最多 {{.limit}} 个字符。"}
people.error.id: {en: "Use 1 to {{.limit}} characters.", zh: "请使用 1 到 {{.limit}} 个字符。"}
people.error.choice: {en: "Choose one of {{.choices}}.", zh: "请从 {{.choices}} 中选择。"}
people.error.halfPosition: {en: "A position needs both lat and lon.", zh: "位置必须同时包含 lat 和 lon。"}
people.error.latitude: {en: "The latitude {{.value}} is off the globe: it must be from -90 to 90. Are lat and lon swapped?", zh: "纬度 {{.value}} 超出范围，须在 -90 到 90 之间。经纬度是否写反了？"}
people.error.longitude: {en: "The longitude {{.value}} is off the globe: it must be from -180 to 180.", zh: "经度 {{.value}} 超出范围，须在 -180 到 180 之间。"}
people.error.tooManyEvents: {en: "A batch may have {{.limit}} events. Send the rest in another.", zh: "每批最多 {{.limit}} 个事件，其余请分批发送。"}
people.error.listTooLong: {en: "A list may have {{.limit}} people.", zh: "一份名单最多 {{.limit}} 人。"}
people.error.retention: {en: "Keep events for 1 to {{.limit}} days.", zh: "事件保留天数须在 1 到 {{.limit}} 之间。"}
people.error.warming: {en: "The index of people is being built. Try again in a moment.", zh: "用户索引正在构建，请稍后重试。"}
people.error.noIDColumn: {en: "Name the column that holds each person's id.", zh: "请指定用户 ID 所在的列。"}
people.error.guessedID: {en: "No column is named like an id, so the first was tried. Choose the one with each person's id, or add one to the file. {{.reason}}", zh: "没有找到名称像 ID 的列，因此尝试了第一列。请选择用户 ID 所在的列，或在文件中添加一列。{{.reason}}"}
people.error.noSuchColumn: {en: "The file has no column “{{.column}}”.", zh: "文件中没有“{{.column}}”列。"}
people.error.longHeader: {en: "The header “{{.column}}” is longer than {{.limit}} characters.", zh: "表头“{{.column}}”超过 {{.limit}} 个字符。"}
people.error.emptyID: {en: "This row has no id in the column “{{.column}}”.", zh: "这一行的“{{.column}}”列没有 ID。"}
people.error.longID: {en: "The id in the column “{{.column}}” is longer than {{.limit}} characters.", zh: "“{{.column}}”列中的 ID 超过 {{.limit}} 个字符。"}
people.error.repeatedID: {en: "The id “{{.id}}” in the column “{{.column}}” is repeated: line {{.first}} has it too. Keep one row for each person.", zh: "“{{.column}}”列中的 ID“{{.id}}”与第 {{.first}} 行重复。每个用户只能有一行。"}
people.error.longCell: {en: "The value in the column “{{.column}}” is longer than {{.limit}} bytes. Shorten it, or leave the column out.", zh: "“{{.column}}”列中的值超过 {{.limit}} 字节。请缩短，或不导入该列。"}
people.error.mixed: {en: "The column “{{.column}}” has mixed types: it holds {{.kind}}, but this row has “{{.value}}”. Correct it, or import the column as text.", zh: "“{{.column}}”列的类型不一致：该列是{{.kind}}，但这一行是“{{.value}}”。请修正，或将该列按文本导入。"}
people.error.whichNumber: {en: "In the column “{{.column}}”, “{{.value}}” could be thousands or a decimal fraction. Choose the column's format: number or commaNumber.", zh: "“{{.column}}”列中的“{{.value}}”既可能是千分位也可能是小数。请选择该列的格式：number 或 commaNumber。"}
people.error.whichDate: {en: "In the column “{{.column}}”, “{{.value}}” could have the day or the month first. Choose the column's format: dayFirst or monthFirst.", zh: "“{{.column}}”列中的“{{.value}}”无法判断是日在前还是月在前。请选择该列的格式：dayFirst 或 monthFirst。"}
people.error.fileGone: {en: "The file is no longer kept. Upload it again.", zh: "文件已不再保留，请重新上传。"}
people.error.started: {en: "This import has already been started.", zh: "这次导入已经开始了。"}
people.error.tooManyWaiting: {en: "{{.limit}} imports are already waiting. Try again when they have run.", zh: "已有 {{.limit}} 个导入在排队，请等它们完成后再试。"}

trail.people.configured: {en: "Changed the settings of people's data", zh: "修改了用户数据设置"}
trail.people.exported: {en: "Exported people's data", zh: "导出了用户数据"}
trail.people.imported: {en: "Imported people's features", zh: "导入了用户特征"}
