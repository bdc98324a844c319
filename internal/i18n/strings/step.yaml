step.verdict.passed: {en: "Passed", zh: "通过"}
step.verdict.refused: {en: "Refused", zh: "拒绝"}
step.verdict.skipped: {en: "Skipped", zh: "跳过"}
step.verdict.unreached: {en: "Not reached", zh: "未执行"}

field.per: {en: "Per", zh: "周期"}
field.per.hour: {en: "Hour", zh: "每小时"}
field.per.day: {en: "Day", zh: "每天"}
field.per.week: {en: "Week", zh: "每周"}
field.per.month: {en: "Month", zh: "每月"}
field.per.campaign: {en: "Whole campaign", zh: "整个活动"}
field.amount: {en: "How many", zh: "数量"}
field.key: {en: "Key", zh: "标识"}
step.period.second: {en: "a second", zh: "每秒"}
step.period.minute: {en: "a minute", zh: "每分钟"}
step.period.hour: {en: "an hour", zh: "每小时"}
step.period.day: {en: "a day", zh: "每天"}
step.period.week: {en: "a week", zh: "每周"}
step.period.month: {en: "a month", zh: "每月"}
step.period.campaign: {en: "in all", zh: "活动期间"}
step.period.this.hour: {en: "this hour", zh: "本小时"}
step.period.this.day: {en: "today", zh: "今天"}
step.period.this.week: {en: "this week", zh: "本周"}
step.period.this.month: {en: "this month", zh: "本月"}
step.period.this.campaign: {en: "in this campaign", zh: "本次活动"}

step.modifier.message: {en: "Message when refused", zh: "未通过时的提示"}
step.modifier.message.help: {en: "Replaces the usual words.", zh: "用于替换默认提示。"}
step.modifier.when: {en: "Only when", zh: "生效条件"}
step.modifier.to: {en: "Goes to", zh: "发放给"}
step.modifier.to.participant: {en: "The participant", zh: "参与者本人"}
step.modifier.to.friend: {en: "The friend", zh: "好友"}
step.modifier.cost: {en: "Cost each time", zh: "单次成本"}
step.modifier.cost.help: {en: "What it costs you. Used only to work out the worst case.", zh: "你为此付出的成本，仅用于估算最高支出。"}
step.phrase.forFriend: {en: "have the friend {{.phrase}}", zh: "让好友{{.phrase}}"}
step.phrase.when: {en: "{{.phrase}} when {{.condition}}", zh: "当{{.condition}}时{{.phrase}}"}
step.rule.gets: {en: "You {{.phrase}}.", zh: "奖励：{{.phrase}}。"}
step.rule.mayGet: {en: "Under certain conditions, you {{.phrase}}.", zh: "满足条件时可{{.phrase}}。"}

step.error.expression: {en: "This expression cannot be used: {{.reason}}.", zh: "表达式无法使用：{{.reason}}。"}
step.error.unbounded: {en: "An expression cannot have loops, “let” or “$env”, and “matches” needs a pattern in quotes.", zh: "表达式不能包含循环、let 或 $env，matches 后须为带引号的正则表达式。"}
step.error.failed: {en: "The expression could not be worked out, and so counts as false: {{.reason}}.", zh: "表达式无法求值，按不成立处理：{{.reason}}。"}
step.compare.is: {en: "{{.variable}} is {{.number}}", zh: "{{.variable}}等于 {{.number}} "}
step.compare.isNot: {en: "{{.variable}} is not {{.number}}", zh: "{{.variable}}不等于 {{.number}} "}
step.compare.atLeast: {en: "{{.variable}} is at least {{.number}}", zh: "{{.variable}}不少于 {{.number}} "}
step.compare.atMost: {en: "{{.variable}} is at most {{.number}}", zh: "{{.variable}}不超过 {{.number}} "}
step.compare.above: {en: "{{.variable}} is above {{.number}}", zh: "{{.variable}}大于 {{.number}} "}
step.compare.below: {en: "{{.variable}} is below {{.number}}", zh: "{{.variable}}小于 {{.number}} "}
step.compare.every: {en: "{{.variable}} is a multiple of {{.number}}", zh: "{{.variable}}每满 {{.number}} "}
step.variable.request: {en: "the request's fields", zh: "请求字段"}
step.variable.params: {en: "the task's params", zh: "任务参数"}
step.variable.participant: {en: "the participant's id", zh: "参与者 ID"}
step.variable.guest: {en: "whether they are a guest", zh: "是否为游客"}
step.variable.weekday: {en: "the weekday (Monday is 1)", zh: "星期（周一为 1）"}
step.variable.hour: {en: "the hour of the day", zh: "当前钟点"}

parts.error.taken: {en: "The key “{{.key}}” is already in use here.", zh: "标识“{{.key}}”已被使用。"}
trail.part.created: {en: "Added a part to a campaign", zh: "添加了活动配置项"}
trail.part.changed: {en: "Changed a part of a campaign", zh: "修改了活动配置项"}
trail.part.deleted: {en: "Removed a part of a campaign", zh: "删除了活动配置项"}
