risk.title: {en: "Risk control", zh: "风控"}
risk.decisions: {en: "Decisions", zh: "决策记录"}
risk.empty: {en: "No rule has fired", zh: "还没有命中记录"}
risk.search: {en: "A participant's id", zh: "参与者编号"}
risk.outcome: {en: "Outcome", zh: "结果"}
risk.outcome.hold: {en: "To review", zh: "待审核"}
risk.outcome.block: {en: "Blocked", zh: "已拦截"}
risk.outcome.miss: {en: "Made to miss", zh: "强制未中"}
risk.outcome.watched: {en: "Watched", zh: "仅观察"}
risk.outcome.allow: {en: "Allowed", zh: "已放行"}
risk.outcome.released: {en: "Released", zh: "已补发"}
risk.outcome.voided: {en: "Voided", zh: "已作废"}
risk.wouldHave: {en: "Otherwise: {{.action}}", zh: "正式启用时：{{.action}}"}
risk.place: {en: "{{.scene}}, rule {{.place}}", zh: "{{.scene}}，第 {{.place}} 条"}
risk.where: {en: "Where", zh: "来源"}
risk.grab: {en: "A trip grab", zh: "抢单"}
risk.release: {en: "Release", zh: "发放"}
risk.void: {en: "Void", zh: "作废"}
risk.void.title: {en: "Void this play's rewards?", zh: "作废本次奖励？"}
risk.void.text: {en: "The participant gets nothing, and it cannot be released later.", zh: "参与者将得不到奖励，之后也不能再发放。"}
risk.done.released: {en: "Released", zh: "已发放"}
risk.done.voided: {en: "Voided", zh: "已作废"}
risk.by.participant: {en: "participant", zh: "参与者"}
risk.by.device: {en: "device", zh: "设备"}
risk.by.address: {en: "network address", zh: "网络地址"}
risk.rule.list: {en: "The {{.by}} is on the list", zh: "{{.by}}在名单中"}
risk.rule.velocity: {en: "More than {{.limit}} tries by one {{.by}} in {{.within}}", zh: "同一{{.by}} {{.within}}内超过 {{.limit}} 次"}
risk.rule.accountsPerDevice: {en: "More than {{.limit}} accounts on one device in {{.within}}", zh: "同一设备 {{.within}}内超过 {{.limit}} 个账号"}
risk.rule.accountAge: {en: "The account is younger than {{.within}}, or of unknown age", zh: "注册不足 {{.within}}，或注册时间未知"}
risk.rule.expression: {en: "{{.condition}} holds", zh: "满足 {{.condition}}"}
risk.rule.host: {en: "Your service “{{.endpoint}}” says no", zh: "你的服务“{{.endpoint}}”判定不通过"}
risk.noVerdict: {en: "Your service “{{.endpoint}}” gave no verdict", zh: "你的服务“{{.endpoint}}”未给出结论"}
risk.remark: {en: "{{.reason}}: {{.remark}}", zh: "{{.reason}}：{{.remark}}"}
risk.error.address: {en: "“{{.text}}” is not an address or a network, such as 203.0.113.0/24.", zh: "“{{.text}}”不是 IP 地址或网段，例如 203.0.113.0/24。"}
risk.error.reviewed: {en: "It is not waiting for review any more.", zh: "此记录已不在待审核状态。"}

field.ref.scene: {en: "risk scene", zh: "风控场景"}
scene.all: {en: "Scenes", zh: "场景"}
scene.new: {en: "New scene", zh: "新建场景"}
scene.empty: {en: "No scenes yet", zh: "还没有风控场景"}
scene.about: {en: "A scene is a list of rules against abuse. Name it in a task's Risk check, or in the trips' settings.", zh: "场景是一组防刷规则，可在任务的“风控检查”或定制游设置中引用。"}
scene.delete.text: {en: "Tasks and grabs that name it will let everyone through. Its decisions stay.", zh: "引用它的任务和抢单将全部放行，决策记录会保留。"}
scene.watchOnly: {en: "Watch only", zh: "仅观察"}
scene.watchOnly.help: {en: "Log what the rules would do, and stop nobody.", zh: "只记录规则的判定，不影响任何人。"}
scene.rules: {en: "Rules", zh: "规则"}
scene.rules.help: {en: "The first that fires decides. If none does, the play goes on.", zh: "按顺序判断，以第一条命中的为准；都未命中则放行。"}
scene.rules.add: {en: "Add a rule", zh: "添加规则"}
scene.rules.test: {en: "When", zh: "条件"}
scene.rules.test.velocity: {en: "Too many tries", zh: "频率过高"}
scene.rules.test.list: {en: "On a list", zh: "在名单中"}
scene.rules.test.accountsPerDevice: {en: "Too many accounts on a device", zh: "同一设备账号过多"}
scene.rules.test.accountAge: {en: "A young account", zh: "注册时间过短"}
scene.rules.test.expression: {en: "An expression holds", zh: "满足表达式"}
scene.rules.test.host: {en: "Your own service says no", zh: "自有风控服务不通过"}
scene.rules.action: {en: "Then", zh: "处置"}
scene.rules.action.block: {en: "Block", zh: "拦截"}
scene.rules.action.miss: {en: "Force a miss", zh: "强制未中"}
scene.rules.action.hold: {en: "Hold for review", zh: "暂扣待审"}
scene.rules.action.allow: {en: "Allow", zh: "放行"}
scene.rules.by: {en: "By", zh: "维度"}
scene.rules.by.participant: {en: "Participant", zh: "参与者"}
scene.rules.by.device: {en: "Device", zh: "设备"}
scene.rules.by.address: {en: "Address", zh: "网络地址"}
scene.rules.values: {en: "The list", zh: "名单"}
scene.rules.values.help: {en: "One on each line. An address may be a network, such as 203.0.113.0/24.", zh: "每行一个。网络地址可写网段，例如 203.0.113.0/24。"}
scene.rules.limit: {en: "More than", zh: "超过"}
scene.rules.within: {en: "Within", zh: "时间范围"}
scene.rules.condition: {en: "Expression", zh: "表达式"}
scene.rules.condition.help: {en: "It can use participant, guest, groups, device, address, request, weekday and hour.", zh: "可使用 participant、guest、groups、device、address、request、weekday、hour。"}
scene.rules.endpoint: {en: "Webhook endpoint", zh: "Webhook 端点"}
scene.rules.millis: {en: "Time limit, in milliseconds", zh: "超时（毫秒）"}
scene.rules.onFailure: {en: "With no verdict", zh: "无结论时"}
scene.rules.onFailure.open: {en: "Go on", zh: "继续"}
scene.rules.onFailure.closed: {en: "The rule fires", zh: "视为命中"}

step.risk: {en: "Risk check", zh: "风控检查"}
step.risk.help: {en: "Asks a risk scene, which can block the play, make it miss, or hold its rewards for review.", zh: "交由风控场景判断，可拦截、强制未中或暂扣奖励。"}
step.risk.scene: {en: "Scene", zh: "场景"}
step.risk.phrase: {en: "past the risk scene “{{.scene}}”", zh: "通过风控场景“{{.scene}}”"}
step.risk.missing: {en: "There is no risk scene “{{.scene}}”, so everyone passes.", zh: "风控场景“{{.scene}}”不存在，所有人都会被放行。"}
policy.riskScene: {en: "Risk scene", zh: "风控场景"}
policy.riskScene.help: {en: "Any rule that does not allow a grab blocks it.", zh: "命中任何非放行的规则都会拦截抢单。"}
risk.refused: {en: "Nothing was given or changed. The answer was: “{{.reason}}”", zh: "未发放任何奖励，也未作更改。系统的答复是：“{{.reason}}”"}
granted.review: {en: "We are checking this play", zh: "本次参与正在核验"}
visit.review.waiting: {en: "We are checking a play of yours. Anything that you get will show up afterwards.", zh: "你有一次参与正在核验，通过后奖励会自动到账。"}
visit.review.text: {en: "Anything that you get will be with your prizes afterwards.", zh: "核验通过后，奖励会出现在你的奖品中。"}
trail.scene.saved: {en: "Saved a risk scene", zh: "保存了风控场景"}
trail.scene.deleted: {en: "Deleted a risk scene", zh: "删除了风控场景"}
trail.hold.released: {en: "Released held rewards", zh: "发放了暂扣的奖励"}
trail.hold.voided: {en: "Voided held rewards", zh: "作废了暂扣的奖励"}
