audience.all: {en: "Audiences", zh: "人群"}
audience.new: {en: "New audience", zh: "新建人群"}
audience.new.rule: {en: "New audience", zh: "新建人群"}
audience.new.list: {en: "New list", zh: "新建名单"}
audience.new.lookalike: {en: "New look-alike audience", zh: "新建相似人群"}
audience.start.rule: {en: "Build a rule", zh: "按规则圈选"}
audience.start.list: {en: "Upload a list", zh: "上传名单"}
audience.start.lookalike: {en: "Find look-alikes", zh: "查找相似人群"}
audience.findAlike: {en: "Find people like these", zh: "查找与之相似的人"}
audience.empty: {en: "No audiences yet", zh: "还没有人群"}
audience.empty.text: {en: "Pick people by who they are, what they did and where they went. Tasks, promotions and red packets can then be for them alone.", zh: "按属性、行为和到访位置圈选用户，任务、促销和红包即可只面向他们。"}
audience.search: {en: "Search audiences", zh: "搜索人群"}
audience.kind: {en: "Kind", zh: "类型"}
audience.kind.rule: {en: "Rule", zh: "规则"}
audience.kind.list: {en: "List", zh: "名单"}
audience.kind.lookalike: {en: "Look-alike", zh: "相似人群"}
audience.people: {en: "People", zh: "人数"}
audience.share: {en: "Of everyone", zh: "占全部用户"}
audience.savedAt: {en: "Changed", zh: "更新时间"}
audience.broken: {en: "Needs mending", zh: "规则已失效"}
audience.unbuilt: {en: "No result yet", zh: "暂无结果"}
audience.about: {en: "Note", zh: "备注"}
audience.parameters: {en: "Parameters", zh: "可调参数"}
audience.parameters.help: {en: "Another audience, or an API call, that uses this one may set these. Days is the period of the conditions on stores or, if there are none, of all events.", zh: "引用本人群的其他人群或 API 调用可以改写这些值。“天数”是门店条件的时间范围；没有门店条件时，作用于所有行为条件。"}
audience.parameters.stores: {en: "Stores", zh: "门店"}
audience.parameters.radius: {en: "Radius", zh: "半径"}
audience.parameters.days: {en: "Days", zh: "天数"}
audience.uses: {en: "Used by", zh: "使用情况"}
audience.uses.text: {en: "A change takes effect in all of these at once.", zh: "修改后，以下各处立即生效。"}
audience.use.audience: {en: "the audience “{{.name}}”", zh: "人群“{{.name}}”"}
audience.use.tasks: {en: "the task “{{.key}}” of {{.campaign}}", zh: "{{.campaign}} 的任务“{{.key}}”"}
audience.use.pages: {en: "the page “{{.key}}” of {{.campaign}}", zh: "{{.campaign}} 的页面“{{.key}}”"}
audience.use.parts: {en: "“{{.key}}” in {{.campaign}}", zh: "{{.campaign}} 中的“{{.key}}”"}
audience.delete.text: {en: "The audience is removed for good. Its people, their features and their events stay.", zh: "人群将被永久删除，其中用户的特征和事件不受影响。"}
audience.file: {en: "File", zh: "文件"}
audience.file.text: {en: "CSV or XLSX with a column of participants' ids, up to 1,000,000.", zh: "CSV 或 XLSX，含一列参与者编号，最多 1,000,000 行。"}
audience.file.replace: {en: "Replace the list", zh: "替换名单"}
audience.file.read: {en: "{{.count}} people were uploaded on {{.at}}. Repeated rows, counted once: {{.repeated}}.", one: "1 person was uploaded on {{.at}}. Repeated rows, counted once: {{.repeated}}.", zh: "{{.at}} 上传了 {{.count}} 人，已合并重复的 {{.repeated}} 行。"}
audience.file.column: {en: "Column of ids", zh: "编号所在列"}
audience.file.column.help: {en: "Its header, or a letter if there is none.", zh: "填写表头；没有表头时填列字母。"}
audience.file.encoding: {en: "Encoding of CSV", zh: "CSV 编码"}
audience.insight.counting: {en: "Counting…", zh: "正在计算…"}
audience.insight.failed: {en: "The count could not be loaded. Your edits are still here.", zh: "人数加载失败，已编辑的内容不受影响。"}
audience.insight.people: {en: "people", one: "person", zh: "人"}
audience.insight.share: {en: "{{.share}} of the {{.everyone}} whom Waggle knows", zh: "占全部 {{.everyone}} 人的 {{.share}}"}
audience.insight.nobody: {en: "Nobody matches now.", zh: "目前没有符合条件的人。"}
audience.insight.by: {en: "Broken down by", zh: "分布"}
audience.insight.other: {en: "Others", zh: "其他"}
audience.insight.missing: {en: "No value", zh: "无值"}
audience.insight.is.true: {en: "Yes", zh: "是"}
audience.insight.is.false: {en: "No", zh: "否"}
audience.insight.sample: {en: "A sample", zh: "抽样"}
audience.insight.refused: {en: "This rule cannot be counted", zh: "此规则无法计算"}
audience.error.missing: {en: "There is no audience “{{.key}}”.", zh: "没有标识为“{{.key}}”的人群。"}
audience.error.inUse: {en: "“{{.name}}” cannot be deleted. It is used by {{.uses}}.", zh: "无法删除“{{.name}}”，它正被{{.uses}}使用。"}
audience.error.cycle: {en: "An audience cannot depend on itself: {{.path}}.", zh: "人群不能循环引用：{{.path}}。"}
audience.error.ruleOrLookalike: {en: "Give one of “rule” and “lookalike”, or upload a list.", zh: "请提供 rule 或 lookalike 其中之一，或上传名单。"}
audience.error.otherKind: {en: "“{{.key}}” is an audience of another kind ({{.kind}}). Use a new key.", zh: "“{{.key}}”是另一种类型的人群（{{.kind}}），请换一个标识。"}
audience.error.onlyRulesTake: {en: "Only a rule takes parameters.", zh: "只有规则人群可以设置参数。"}
audience.error.unused.stores: {en: "The rule has no condition on stores, so it cannot take stores.", zh: "规则中没有门店条件，不能使用“门店”参数。"}
audience.error.unused.radius: {en: "The rule has no condition on stores, so it cannot take a radius.", zh: "规则中没有门店条件，不能使用“半径”参数。"}
audience.error.unused.days: {en: "The rule has no condition on events, so it cannot take days.", zh: "规则中没有行为条件，不能使用“天数”参数。"}
audience.error.notFoundYet: {en: "“{{.name}}” has no members until a search for them has succeeded.", zh: "“{{.name}}”要在查找成功后才有成员。"}
audience.error.notTaken: {en: "The audience “{{.name}}” does not take the parameter “{{.parameter}}”.", zh: "人群“{{.name}}”不接受参数“{{.parameter}}”。"}
audience.error.parameterInUse: {en: "The audience “{{.name}}” sets the parameter “{{.parameter}}”, so it must stay.", zh: "人群“{{.name}}”设置了参数“{{.parameter}}”，不能取消。"}
audience.error.whichColumn: {en: "No column is headed “participant”, “user id” or “id”. Name the column that has the ids.", zh: "没有表头为“参与者”“用户ID”或“id”的列，请指定编号所在的列。"}
audience.error.heading: {en: "“{{.value}}” looks like a header, not an id. Name the column by its header. If it is an id, add the header “id” above it.", zh: "“{{.value}}”像是表头而不是编号，请按表头指定列。如果它确实是编号，请在上方加一行表头“id”。"}
audience.error.scoreHeaders: {en: "A file of scores needs a header, such as “participant” and “score”.", zh: "分数文件需要表头，如“参与者”和“分数”。"}
audience.error.badId: {en: "An id has at most {{.limit}} characters, on one line.", zh: "编号最多 {{.limit}} 个字符，且不能换行。"}
audience.error.noIds: {en: "The file has no ids.", zh: "文件中没有任何编号。"}
audience.error.twoScores: {en: "“{{.id}}” has another score on an earlier line.", zh: "“{{.id}}”在前面的行中已有不同的分数。"}
audience.review.missing: {en: "There is no audience “{{.key}}”, so nobody gets what is meant for it.", zh: "人群“{{.key}}”不存在，面向它的内容将无人可得。"}
audience.review.unbuilt: {en: "The look-alike audience “{{.name}}” has no members yet.", zh: "相似人群“{{.name}}”还没有成员。"}
trail.audience.saved: {en: "Saved an audience", zh: "保存了人群"}
trail.audience.uploaded: {en: "Uploaded a list of people", zh: "上传了人群名单"}
trail.audience.refreshed: {en: "Searched for look-alikes", zh: "重新查找了相似人群"}
trail.audience.exported: {en: "Exported an audience", zh: "导出了人群"}
trail.audience.deleted: {en: "Deleted an audience", zh: "删除了人群"}

step.audience: {en: "Audience", zh: "人群"}
step.audience.help: {en: "Lets in only the members of a saved audience, or only the others.", zh: "仅允许某个人群参与，或排除该人群。"}
step.audience.key: {en: "Audience", zh: "人群"}
step.audience.lets: {en: "Lets in", zh: "允许"}
step.audience.lets.members: {en: "Its members", zh: "人群内"}
step.audience.lets.others: {en: "The others", zh: "人群外"}
step.audience.phrase.members: {en: "in the audience “{{.name}}”", zh: "属于人群“{{.name}}”"}
step.audience.phrase.others: {en: "outside the audience “{{.name}}”", zh: "不属于人群“{{.name}}”"}
step.audience.rule: {en: "This is for selected customers.", zh: "仅限部分用户参与。"}

ruleBuilder.rule: {en: "Who is in it", zh: "圈选条件"}
ruleBuilder.rule.text: {en: "People join and leave by themselves, as their features and events change.", zh: "用户的特征和行为变化后，会自动进入或退出人群。"}
ruleBuilder.and: {en: "and", zh: "且"}
ruleBuilder.or: {en: "or", zh: "或"}
ruleBuilder.match.before: {en: "People who meet", zh: "以下条件"}
ruleBuilder.match.after: {en: "of these", zh: "的人"}
ruleBuilder.match.all: {en: "all", zh: "全部满足"}
ruleBuilder.match.any: {en: "any", zh: "满足任一"}
ruleBuilder.match.none: {en: "none", zh: "全不满足"}
ruleBuilder.match.notAll: {en: "not all", zh: "不全满足"}
ruleBuilder.match.negated: {en: "Someone with no value for a feature does not meet a condition on it, so this group takes them in.", zh: "特征没有值的人不满足该特征的条件，因此会被本组包含。"}
ruleBuilder.addClause: {en: "Add a condition", zh: "添加条件"}
ruleBuilder.addGroup: {en: "Add a group", zh: "添加条件组"}
ruleBuilder.duplicateClause: {en: "Duplicate", zh: "复制"}
ruleBuilder.removeClause: {en: "Remove", zh: "移除"}
ruleBuilder.clause.count: {en: "{{.count}} people", one: "1 person", zh: "{{.count}} 人"}
ruleBuilder.add.group: {en: "Group of conditions", zh: "条件组"}
ruleBuilder.add.feature: {en: "Who they are", zh: "用户属性"}
ruleBuilder.add.feature.help: {en: "Any imported feature", zh: "任一导入的特征"}
ruleBuilder.add.event: {en: "What they did", zh: "用户行为"}
ruleBuilder.add.event.help: {en: "Bought, clicked or played", zh: "购买、点击或参与活动"}
ruleBuilder.add.near: {en: "Where they went", zh: "到访位置"}
ruleBuilder.add.near.help: {en: "Near your stores lately", zh: "近期到过门店附近"}
ruleBuilder.add.list: {en: "An uploaded list", zh: "上传的名单"}
ruleBuilder.add.list.help: {en: "Ids from a spreadsheet", zh: "来自表格的用户编号"}
ruleBuilder.add.audience: {en: "Another audience", zh: "其他人群"}
ruleBuilder.add.audience.help: {en: "A rule or look-alikes", zh: "规则人群或相似人群"}
ruleBuilder.add.raw: {en: "A condition from the API", zh: "来自 API 的条件"}
ruleBuilder.raw: {en: "This was written through the API. It is kept as it is.", zh: "此条件通过 API 写入，将原样保留。"}
ruleBuilder.part.match: {en: "How many conditions must hold", zh: "条件之间的关系"}
ruleBuilder.part.negate: {en: "Include or exclude", zh: "包含或排除"}
ruleBuilder.part.feature: {en: "Feature", zh: "特征"}
ruleBuilder.part.op: {en: "Comparison", zh: "比较方式"}
ruleBuilder.part.value: {en: "Value", zh: "值"}
ruleBuilder.part.values: {en: "Values", zh: "取值"}
ruleBuilder.part.upper: {en: "Upper end", zh: "上限"}
ruleBuilder.part.items: {en: "Items", zh: "商品"}
ruleBuilder.part.event: {en: "Event", zh: "事件"}
ruleBuilder.part.times: {en: "At least this many times", zh: "至少次数"}
ruleBuilder.part.length: {en: "In the last", zh: "最近"}
ruleBuilder.part.unit: {en: "Unit of time", zh: "时间单位"}
ruleBuilder.op.atLeast: {en: "is at least", zh: "大于等于"}
ruleBuilder.op.atMost: {en: "is at most", zh: "小于等于"}
ruleBuilder.op.above: {en: "is more than", zh: "大于"}
ruleBuilder.op.below: {en: "is less than", zh: "小于"}
ruleBuilder.op.lastDays: {en: "is in the last", zh: "在最近"}
ruleBuilder.op.daysAgo: {en: "is older than", zh: "距今超过"}
ruleBuilder.op.from: {en: "is on or after", zh: "不早于"}
ruleBuilder.op.until: {en: "is on or before", zh: "不晚于"}
ruleBuilder.op.after: {en: "is after", zh: "晚于"}
ruleBuilder.op.before: {en: "is before", zh: "早于"}
ruleBuilder.op.between: {en: "is from", zh: "介于"}
ruleBuilder.op.between.and: {en: "to", zh: "至"}
ruleBuilder.op.is: {en: "is", zh: "等于"}
ruleBuilder.op.isNot: {en: "is not", zh: "不等于"}
ruleBuilder.op.in: {en: "is one of", zh: "属于"}
ruleBuilder.op.notIn: {en: "is none of", zh: "不属于"}
ruleBuilder.op.yes: {en: "is yes", zh: "为“是”"}
ruleBuilder.op.no: {en: "is no", zh: "为“否”"}
ruleBuilder.op.exists: {en: "has a value", zh: "有值"}
ruleBuilder.op.missing: {en: "has no value", zh: "无值"}
ruleBuilder.orMissing: {en: "People with no value meet this too.", zh: "没有值的人也算满足。"}
ruleBuilder.orMissing.off: {en: "Now they do not.", zh: "当前不算。"}
ruleBuilder.noFeatures: {en: "Import features first", zh: "请先导入特征"}
ruleBuilder.typeValue: {en: "Pick or type…", zh: "选择或输入…"}
ruleBuilder.needsValue: {en: "Add at least one value.", zh: "请至少添加一个值。"}
ruleBuilder.needsStore: {en: "Choose at least one store.", zh: "请至少选择一家门店。"}
ruleBuilder.did.yes: {en: "Did", zh: "做过"}
ruleBuilder.did.no: {en: "Did not", zh: "没做过"}
ruleBuilder.times.before: {en: "at least", zh: "至少"}
ruleBuilder.times.after: {en: "×", zh: "次"}
ruleBuilder.within: {en: "in the last", zh: "最近"}
ruleBuilder.unit.d: {en: "days", zh: "天"}
ruleBuilder.unit.h: {en: "hours", zh: "小时"}
ruleBuilder.unit.m: {en: "minutes", zh: "分钟"}
ruleBuilder.unit.ever: {en: "at any time", zh: "不限时间"}
ruleBuilder.narrow: {en: "Narrow by amount or item", zh: "限定金额或商品"}
ruleBuilder.minAmount: {en: "each at least", zh: "每次至少"}
ruleBuilder.ofItems: {en: "of the items", zh: "商品为"}
ruleBuilder.near.help: {en: "Near any of these. The time and the place must hold for the same visit.", zh: "位于以下任一门店附近，时间和位置须是同一次到访。"}
ruleBuilder.latest: {en: "Only their latest position counts.", zh: "只看最近一次的位置。"}
ruleBuilder.radius: {en: "within", zh: "半径"}
ruleBuilder.km: {en: "km", zh: "公里"}
ruleBuilder.in.yes: {en: "Is in", zh: "属于"}
ruleBuilder.in.no: {en: "Is not in", zh: "不属于"}
ruleBuilder.asSaved: {en: "as saved", zh: "默认"}
ruleBuilder.uploadFailed: {en: "The file could not be sent. Try again.", zh: "文件上传失败，请重试。"}
ruleBuilder.stores.choose: {en: "Choose stores", zh: "选择门店"}
ruleBuilder.stores.remove: {en: "Remove this store", zh: "移除此门店"}
ruleBuilder.stores.search: {en: "Search by name or address", zh: "搜索名称或地址"}
ruleBuilder.stores.none: {en: "No shop in the catalogue has stores yet. Add them there, or give a position here.", zh: "商品库中的店铺还没有门店。可以先去添加，或在此输入坐标。"}
ruleBuilder.stores.other: {en: "Another place, by its position", zh: "按坐标添加其他地点"}
ruleBuilder.stores.lat: {en: "Latitude", zh: "纬度"}
ruleBuilder.stores.lon: {en: "Longitude", zh: "经度"}
ruleBuilder.stores.use: {en: "Use these", zh: "确定"}
audience.error.twoHeaders: {en: "One sheet has a column “{{.header}}”, and the sheet “{{.sheet}}” has “{{.other}}”. Give both the same header, or name the column to take.", zh: "有的工作表表头为“{{.header}}”，而工作表“{{.sheet}}”为“{{.other}}”。请统一表头，或指定要读取的列。"}
