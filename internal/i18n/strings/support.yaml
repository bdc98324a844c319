support.title: {en: "Support", zh: "客服"}
support.lead: {en: "Find someone, see why they did or did not get something, and put it right.", zh: "查找参与者，了解其获得或未获得奖励的原因，并进行处理。"}
support.search: {en: "Id, phone number, nickname or e-mail", zh: "ID、手机号、昵称或邮箱"}
support.find: {en: "Find", zh: "查找"}
support.nobody: {en: "Nobody found", zh: "没有找到"}
support.nobody.text: {en: "An id must be whole and exact. A phone number is known from a profile, or from a claimed prize.", zh: "ID 须完整且区分大小写。手机号来自参与者资料或领奖信息。"}
support.openAnyway: {en: "Open it as an id", zh: "作为 ID 打开"}
support.capTitle: {en: "The cap", zh: "操作额度"}
support.cap: {en: "Grants and revocations a day", zh: "每日补发与撤销次数"}
support.cap.help: {en: "For each member, admins too, and for each API key. 0 stops them all.", zh: "对每位成员（含管理员）和每个 API 密钥分别计算，0 表示全部禁止。"}
support.timelineOf: {en: "Timeline of {{.name}}", zh: "{{.name}} 的时间线"}
support.id: {en: "Id", zh: "ID"}
support.cards: {en: "{{.count}} cards", one: "1 card", zh: "{{.count}} 张卡片"}
support.empty: {en: "Nothing yet", zh: "暂无记录"}
support.empty.text: {en: "Plays, rewards and the last week's refusals appear here.", zh: "参与记录、奖励和最近一周被拒绝的记录会显示在这里。"}
support.item.played: {en: "Played “{{.task}}”", zh: "参与了“{{.task}}”"}
support.item.missed: {en: "Drew in “{{.task}}” and missed", zh: "在“{{.task}}”中未中奖"}
support.item.refused: {en: "Refused by “{{.task}}”", zh: "被“{{.task}}”拒绝"}
support.item.granted: {en: "Support granted a reward of “{{.task}}”", zh: "客服补发了“{{.task}}”的奖励"}
support.item.received: {en: "Received through a friend, a draw or a review", zh: "通过好友、开奖或审核放行获得"}
support.version: {en: "version {{.number}}", zh: "第 {{.number}} 版"}
support.times: {en: "{{.count}} times in that hour", zh: "该小时内共 {{.count}} 次"}
support.claimBy: {en: "To be claimed by {{.at}}", zh: "领取期限 {{.at}}"}
support.claimedAt: {en: "Claimed {{.at}}", zh: "{{.at}} 领取"}
support.sentAt: {en: "Sent {{.at}}", zh: "{{.at}} 发出"}
support.takenBack: {en: "{{.taken}} of {{.all}} taken back", zh: "已收回 {{.taken}}/{{.all}}"}
support.grant: {en: "Grant a reward", zh: "补发奖励"}
support.grant.text: {en: "It comes out of the campaign's own stock, and the task's conditions do not apply. A draw can still miss.", zh: "奖励从活动库存中发放，不受任务条件限制。抽奖仍可能不中。"}
support.grant.submit: {en: "Grant", zh: "补发"}
support.reward: {en: "Reward", zh: "奖励"}
support.reason: {en: "Reason", zh: "原因"}
support.left: {en: "Kept in the audit log. You can grant or revoke {{.count}} more times today.", one: "Kept in the audit log. You can grant or revoke once more today.", zh: "会记入审计日志。你今天还可补发或撤销 {{.count}} 次。"}
support.revoke: {en: "Revoke", zh: "撤销"}
support.revoke.title: {en: "Revoke {{.reward}}?", zh: "撤销“{{.reward}}”？"}
support.revoke.text: {en: "What has not been spent is taken back, and a prize returns to stock.", zh: "未使用的部分将被收回，奖品会退回库存。"}
support.done.granted: {en: "Granted", zh: "已补发"}
support.done.nothing: {en: "It was played, but gave nothing", zh: "已执行，但没有获得奖励"}
support.done.revoked: {en: "Revoked", zh: "已撤销"}
support.error.cap: {en: "You have reached today's cap of {{.count}}. An admin can raise it.", zh: "你今天的 {{.count}} 次额度已用完，管理员可以调高。"}
support.error.offer: {en: "No published task of this campaign gives that reward.", zh: "本活动已发布的任务中没有该奖励。"}
support.error.nothingLeft: {en: "Nothing of it is left to take back: it was spent, claimed or seen.", zh: "该奖励已被使用、领取或查看，没有可收回的部分。"}
trail.support.granted: {en: "Granted a reward", zh: "补发了奖励"}
trail.support.revoked: {en: "Revoked a reward", zh: "撤销了奖励"}
support.why: {en: "{{.why}} They were told: {{.told}}", zh: "{{.why}}用户看到的提示：{{.told}}"}
support.why.audience.members: {en: "They are not in the audience “{{.name}}”.", zh: "该用户不在人群“{{.name}}”中。"}
support.why.audience.others: {en: "They are in the audience “{{.name}}”, which the task leaves out.", zh: "该用户属于人群“{{.name}}”，任务排除了该人群。"}
support.why.brokenAudience: {en: "The audience “{{.name}}” is missing or cannot be worked out.", zh: "人群“{{.name}}”不存在或无法计算。"}
support.why.denied: {en: "They are on the task’s deny list.", zh: "该用户在任务的黑名单中。"}
support.why.notAllowed: {en: "They are not on the task’s allow list.", zh: "该用户不在任务的白名单中。"}
support.why.condition: {en: "They did not meet the task’s condition.", zh: "该用户不满足任务的条件。"}
support.why.risk: {en: "A rule of risk control blocked them.", zh: "该用户被风控规则拦截。"}
support.why.host: {en: "Your site refused them.", zh: "你的网站拒绝了该用户。"}
support.token.held: {en: "Waiting to be paid for", zh: "待购买"}
support.token.ordered: {en: "Ordered", zh: "已下单"}
support.token.bought: {en: "Bought", zh: "已购买"}
support.token.lapsed: {en: "Lapsed", zh: "已失效"}
