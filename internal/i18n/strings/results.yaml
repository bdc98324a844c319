results.summary: {en: "Summary", zh: "概况"}
results.empty: {en: "Nothing has been counted here", zh: "这里还没有数据"}
results.empty.text: {en: "Views, plays and orders appear a second after they happen. Add ?src= and a name to a page's link to see where people come from.", zh: "浏览、参与和订单会在发生后一秒内出现。在页面链接后加上 ?src= 和渠道名，即可看到用户来自哪里。"}
results.period: {en: "Period", zh: "时间范围"}
results.period.all: {en: "All time", zh: "全部时间"}
results.period.1: {en: "Today", zh: "今天"}
results.period.7: {en: "Last 7 days", zh: "最近 7 天"}
results.period.30: {en: "Last 30 days", zh: "最近 30 天"}
results.layout.day: {en: "Jan 2", zh: "1月2日"}
results.channel: {en: "Channel", zh: "渠道"}
results.channel.direct: {en: "Direct", zh: "直接访问"}
results.channel.other: {en: "Other", zh: "其他"}
results.channel.friend: {en: "Friends' invitations", zh: "好友邀请"}
results.channels: {en: "Channels", zh: "渠道"}
results.channels.all: {en: "All channels", zh: "全部渠道"}
results.channels.help: {en: "People count for the last channel that they came through. So do their orders, for 7 days after a visit or a play.", zh: "用户归属于其最近一次进入的渠道；访问或参与后 7 天内的订单也计入该渠道。"}
results.views: {en: "Views", zh: "浏览"}
results.clicks: {en: "Clicks", zh: "点击"}
results.plays: {en: "Plays", zh: "参与"}
results.wins: {en: "Wins", zh: "中奖"}
results.claims: {en: "Claims", zh: "领奖"}
results.orders: {en: "Orders", zh: "订单"}
results.revenue: {en: "Revenue", zh: "收入"}
results.cost: {en: "Cost", zh: "成本"}
results.return: {en: "Return", zh: "投产比"}
results.note.clicks: {en: "{{.count}} clicks", one: "1 click", zh: "{{.count}} 次点击"}
results.note.wins: {en: "{{.count}} wins", one: "1 win", zh: "{{.count}} 次中奖"}
results.note.orders: {en: "{{.count}} orders", one: "1 order", zh: "{{.count}} 笔订单"}
results.note.cost: {en: "On a cost of {{.amount}}", zh: "成本 {{.amount}}"}
results.activity: {en: "Activity", zh: "活动趋势"}
results.money: {en: "Revenue and cost", zh: "收入与成本"}
results.funnel: {en: "Funnel", zh: "转化漏斗"}
results.funnel.help: {en: "People, each counted once at each stage.", zh: "按人数统计，每人在每个阶段只计一次。"}
results.stage.visitors: {en: "Opened a page", zh: "打开页面"}
results.stage.clickers: {en: "Clicked", zh: "点击"}
results.stage.players: {en: "Played", zh: "参与"}
results.stage.winners: {en: "Won a prize", zh: "中奖"}
results.stage.claimers: {en: "Claimed it", zh: "领奖"}
results.stage.buyers: {en: "Paid for an order", zh: "支付订单"}
results.blocks: {en: "Clicks by block", zh: "组件点击"}
results.blocks.help: {en: "On the buttons and links of published pages.", zh: "已发布页面上按钮和链接的点击次数。"}
results.blocks.empty: {en: "No block has been clicked.", zh: "还没有组件被点击。"}
results.blocks.more: {en: "{{.count}} more", zh: "还有 {{.count}} 个"}
results.error.channel: {en: "A channel is up to 80 letters, digits, dots, dashes and underscores.", zh: "渠道名最多 80 个字符，只能包含字母、数字、点、连字符和下划线。"}
results.error.toFirst: {en: "The last day is before the first.", zh: "结束日期早于开始日期。"}
