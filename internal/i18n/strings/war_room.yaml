room.title: {en: "War room", zh: "作战室"}
room.span: {en: "History", zh: "时间范围"}
room.span.5m: {en: "5 minutes", zh: "5 分钟"}
room.span.1h: {en: "1 hour", zh: "1 小时"}
room.span.24h: {en: "24 hours", zh: "24 小时"}
room.span.7d: {en: "7 days", zh: "7 天"}
room.inSpan: {en: "{{.value}} in {{.span}}", zh: "{{.span}}内 {{.value}}"}
room.milli: {en: "{{.count}} ms", zh: "{{.count}} 毫秒"}
room.seconds: {en: "{{.count}} s", zh: "{{.count}} 秒"}
room.perSecond: {en: "Requests a second", zh: "每秒请求"}
room.refused: {en: "Refused", zh: "拒绝比例"}
room.median: {en: "Typical answer", zh: "响应中位数"}
room.slow: {en: "Slowest 1%", zh: "最慢的 1%"}
room.latency: {en: "Time to answer, in ms", zh: "响应时间（毫秒）"}
room.backlog: {en: "Events behind", zh: "事件延迟"}
room.batches: {en: "{{.count}} batches waiting", one: "1 batch waiting", zh: "{{.count}} 批待处理"}
room.nodesUp: {en: "Nodes up", zh: "在线节点"}
room.work.plays: {en: "Plays", zh: "参与"}
room.work.orders: {en: "Orders", zh: "订单"}
room.work.grabs: {en: "Grabs", zh: "抢单"}
room.work.other: {en: "Other", zh: "其他"}
room.refusals: {en: "Refusals", zh: "拒绝原因"}
room.noRefusals: {en: "Nobody was refused.", zh: "没有请求被拒绝。"}
room.funnel: {en: "Trips, 24 hours", zh: "24 小时抢单"}
room.stage.waiting: {en: "Requested", zh: "已提交"}
room.stage.grabbed: {en: "Grabbed", zh: "已抢单"}
room.stage.planned: {en: "Planned", zh: "已出方案"}
room.stage.confirmed: {en: "Confirmed", zh: "已确认"}
room.stage.paid: {en: "Paid", zh: "已支付"}
room.waiting: {en: "{{.count}} waiting now", zh: "当前 {{.count}} 单待抢"}
room.adjust: {en: "Adjust", zh: "调整"}
room.allAlerts: {en: "See all ({{.count}})", zh: "查看全部（{{.count}}）"}
room.sample: {en: "Send sample traffic", zh: "发送示例流量"}
room.sample.stop: {en: "Stop sample traffic", zh: "停止示例流量"}
room.done.sampleOff: {en: "Sample traffic has stopped.", zh: "示例流量已停止。"}
room.done.sample: {en: "Sample participants play for the next ten minutes.", zh: "示例用户将在接下来的十分钟内参与活动。"}

room.burn: {en: "Prizes and budgets, the most urgent first", zh: "奖品与预算（最紧急的在前）"}
room.used: {en: "Used", zh: "已用"}
room.perHour: {en: "An hour", zh: "每小时"}
room.winRate: {en: "Won / odds", zh: "中奖率 / 设定"}
room.outlook: {en: "Outlook", zh: "预计"}
room.gone: {en: "Gone", zh: "已用完"}
room.runsOut: {en: "Gone in {{.time}}", zh: "{{.time}}后用完"}
room.paced: {en: "Paced to the end", zh: "匀速放出"}
room.lasts: {en: "Lasts", zh: "够用"}
room.noBurns: {en: "Nothing is being given out", zh: "当前没有在发放的奖励"}
room.noBurns.text: {en: "The prizes, budgets and stocks of live campaigns show here.", zh: "进行中活动的奖品、预算和库存会显示在这里。"}
room.section.pools: {en: "Prize", zh: "奖品"}
room.section.budgets: {en: "Budget", zh: "预算"}
room.section.redPackets: {en: "Red packet", zh: "红包"}
room.section.coupons: {en: "Coupon", zh: "优惠券"}
room.section.promotions: {en: "Promotion", zh: "促销"}
room.section.sales: {en: "Flash sale", zh: "秒杀"}
room.section.tasks: {en: "Limit", zh: "次数限制"}

room.node: {en: "Node", zh: "节点"}
room.stores: {en: "Health", zh: "健康状况"}
room.operations: {en: "Writes a second", zh: "每秒写入"}
room.queue: {en: "Queue", zh: "队列"}
room.sockets: {en: "Sockets", zh: "长连接"}
room.memory: {en: "Memory", zh: "内存"}
room.upFor: {en: "up {{.time}}", zh: "已运行 {{.time}}"}
room.silent: {en: "Silent for {{.time}}", zh: "已失联 {{.time}}"}
room.unreachable: {en: "{{.store}} unreachable", zh: "{{.store}} 无法连接"}
room.skew: {en: "Clock off by {{.time}}", zh: "时钟偏差 {{.time}}"}
room.store.database: {en: "Database", zh: "数据库"}
room.store.redis: {en: "Redis", zh: "Redis"}
room.store.opensearch: {en: "OpenSearch", zh: "OpenSearch"}

room.levers.text: {en: "Changes hold on every node within a second. When you set a prize’s odds, the prizes that go by weight share the rest.", zh: "修改将在一秒内对所有节点生效。设定某个奖品的概率后，按权重抽取的奖品将分摊剩余概率。"}
room.apply: {en: "Apply", zh: "应用"}
room.noLevers: {en: "This campaign has no stock, budget or limit to change.", zh: "该活动没有可调整的库存、预算或次数限制。"}
room.lever.stock: {en: "Stock", zh: "库存"}
room.lever.total: {en: "Total", zh: "总额"}
room.lever.percent: {en: "Odds, %", zh: "概率（%）"}
room.lever.used: {en: "{{.kind}}, {{.used}} used", zh: "{{.kind}}，已用 {{.used}}"}
room.error.noLever: {en: "The campaign has no such number to change.", zh: "该活动没有这一可调整项。"}
room.error.zero: {en: "Enter a number above 0. To stop giving, enter what has been used.", zh: "请输入大于 0 的数。如需停止发放，请输入已用数量。"}
step.limit.unit.participant: {en: "Plays each, {{.period}}", zh: "{{.period}}每人次数"}
step.limit.unit.everyone: {en: "Plays for everyone, {{.period}}", zh: "{{.period}}总次数"}

alert.title: {en: "Alerts", zh: "告警"}
alert.one: {en: "Alert", zh: "告警"}
alert.state: {en: "State", zh: "状态"}
alert.opened: {en: "Since", zh: "开始时间"}
alert.open: {en: "Open", zh: "未恢复"}
alert.over: {en: "Over after {{.time}}", zh: "持续 {{.time}}后恢复"}
alert.calm: {en: "All is well", zh: "一切正常"}
alert.empty.text: {en: "An alert opens when a prize is running out early, a win rate is far from its odds, or something is stuck.", zh: "当奖品即将提前发完、中奖率明显偏离设定或有任务卡住时，会产生告警。"}
alert.take: {en: "I’m on it", zh: "我来处理"}
alert.takenBy: {en: "{{.name}} is on it", zh: "{{.name}} 处理"}
alert.done.taken: {en: "Your colleagues can see that you are on it.", zh: "同事们会看到你正在处理。"}
alert.noWay: {en: "Alerts only show here, because no notice channel is on.", zh: "尚未启用通知渠道，告警只会显示在这里。"}
alert.noWay.link: {en: "Set one up", zh: "去设置"}
alert.settings: {en: "Alert settings", zh: "告警设置"}
alert.runOutWithin: {en: "Warn of running out this far ahead", zh: "提前多久预警用完"}
alert.tripWait: {en: "A trip request may wait for", zh: "定制需求最长等待"}
alert.eventLag: {en: "Events may fall behind by", zh: "事件最长延迟"}
alert.muted: {en: "Show, but do not send", zh: "只显示，不发送"}
alert.muted.runningOut: {en: "Running out early", zh: "即将提前用完"}
alert.muted.winRate: {en: "Win rate far from the odds", zh: "中奖率偏离设定"}
alert.muted.backlog: {en: "Events are piling up", zh: "事件积压"}
alert.muted.trips: {en: "Trip requests are waiting", zh: "定制需求无人接单"}
alert.muted.difference: {en: "Reconciliation difference", zh: "对账差异"}
alert.muted.deadLetter: {en: "Dead letters", zh: "死信"}
alert.muted.node: {en: "Trouble with a node or a store", zh: "节点或存储异常"}
alert.kind.runningOut: {en: "Running out early", zh: "即将提前用完"}
alert.kind.winRate: {en: "Win rate far from the odds", zh: "中奖率偏离设定"}
alert.kind.backlog: {en: "Events are piling up", zh: "事件积压"}
alert.kind.trips: {en: "Trip requests are waiting", zh: "定制需求无人接单"}
alert.kind.difference: {en: "Reconciliation difference", zh: "对账差异"}
alert.kind.deadLetter: {en: "Dead letters", zh: "死信"}
alert.kind.node: {en: "Trouble with a node or a store", zh: "节点或存储异常"}
alert.gone: {en: "{{.name}} in {{.campaign}} is gone, with {{.left}} still to run.", zh: "“{{.campaign}}”的{{.name}}已用完，活动还剩 {{.left}}。"}
alert.runsOut: {en: "{{.name}} in {{.campaign}} has {{.left}} left, and will be gone in about {{.within}}: {{.early}} early.", zh: "“{{.campaign}}”的{{.name}}还剩 {{.left}}，预计 {{.within}}后用完，比活动结束早 {{.early}}。"}
alert.luck: {en: "{{.name}} in {{.campaign}} was won in {{.rate}} of the last {{.draws}} draws, against odds of {{.odds}}.", zh: "“{{.campaign}}”的{{.name}}在最近 {{.draws}} 次抽奖中的中奖率为 {{.rate}}，而设定为 {{.odds}}。"}
alert.trips: {en: "{{.count}} trip requests have waited over {{.wait}} for a customizer.", one: "1 trip request has waited over {{.wait}} for a customizer.", zh: "{{.count}} 个定制需求已等待超过 {{.wait}}，仍无人接单。"}
alert.letters: {en: "{{.count}} events or owed rewards keep failing.", one: "1 event or owed reward keeps failing.", zh: "{{.count}} 个事件或待发奖励持续处理失败。"}
alert.backlog: {en: "Events are {{.lag}} behind (batches waiting: {{.batches}}). Results, webhooks and follow-up tasks are late, and nothing is lost.", zh: "事件已延迟 {{.lag}}，{{.batches}} 批待处理。数据、Webhook 和后续任务会推迟，但不会丢失。"}
alert.lost: {en: "The node {{.name}} has stopped reporting.", zh: "节点 {{.name}} 已失联。"}
alert.cutOff: {en: "{{.count}} nodes cannot reach {{.store}}.", one: "1 node cannot reach {{.store}}.", zh: "{{.count}} 个节点无法连接 {{.store}}。"}
alert.differences: {en: "{{.check}} has {{.count}} differences.", one: "{{.check}} has 1 difference.", zh: "“{{.check}}”有 {{.count}} 处差异。"}
alert.checkFailed: {en: "{{.check}} could not run: {{.reason}}", zh: "“{{.check}}”未能运行：{{.reason}}"}
trail.alert.taken: {en: "Took an alert on", zh: "认领了告警"}
trail.alert.settings: {en: "Changed the alert settings", zh: "修改了告警设置"}

letter.title: {en: "Dead letters", zh: "死信"}
letter.lead: {en: "Events that could not be processed, and owed work that keeps failing. Mend the cause, then replay them. Messages that your systems or a mail server refused are in their own logs:", zh: "无法处理的事件，以及持续失败的待办任务。请先排除原因再重放。被你的系统或邮件服务器拒收的消息见各自的日志："}
letter.empty: {en: "Nothing is stuck", zh: "没有卡住的任务"}
letter.empty.text: {en: "Every event has been taken, and all owed work is done or on its way.", zh: "所有事件均已处理，待办任务均已完成或正在进行。"}
letter.event: {en: "Event", zh: "事件"}
letter.data: {en: "Data", zh: "数据"}
letter.retrying: {en: "Tried {{.count}} times so far. It is tried again by itself, for about a day.", zh: "已尝试 {{.count}} 次，约一天内会继续自动重试。"}
letter.gaveUp: {en: "It is no longer tried by itself.", zh: "已停止自动重试。"}
letter.replay: {en: "Replay", zh: "重放"}
letter.replayAll: {en: "Replay all", zh: "全部重放"}
letter.drop: {en: "Drop", zh: "丢弃"}
letter.drop.title: {en: "Drop this for good?", zh: "永久丢弃？"}
letter.drop.text: {en: "Whatever it would have given, sent or counted will not happen.", zh: "它本应发放、发送或统计的内容将不再执行。"}
letter.done.replayed: {en: "Replayed.", zh: "已重放。"}
letter.done.dropped: {en: "Dropped.", zh: "已丢弃。"}
letter.error.again: {en: "It failed again: {{.reason}}", zh: "再次失败：{{.reason}}"}
letter.for.totals: {en: "Counting plays and wins", zh: "统计参与和中奖"}
letter.for.results: {en: "Counting results", zh: "统计效果数据"}
letter.for.scores: {en: "Updating a leaderboard", zh: "更新排行榜"}
letter.for.sold: {en: "Counting products sold", zh: "统计商品销量"}
letter.for.statements: {en: "Entering money in the statements", zh: "记入结算单"}
letter.for.webhooks: {en: "Queuing a webhook", zh: "Webhook 入队"}
letter.for.people: {en: "Adding to a person’s history", zh: "记入用户行为"}
letter.for.reconcile: {en: "Checking a new record", zh: "核对新记录"}
letter.for.trip-notices: {en: "Telling people of a trip", zh: "发送定制需求通知"}
letter.for.orders: {en: "Starting an order’s tasks", zh: "触发订单任务"}
letter.for.sales: {en: "Starting a flash sale’s delivery", zh: "触发秒杀发货"}
letter.for.triggers: {en: "Starting a follow-up task", zh: "触发后续任务"}
letter.for.trigger.followUps: {en: "Giving a follow-up task’s or a flash sale’s rewards", zh: "发放后续任务或秒杀的奖励"}
letter.for.trigger.hostEvents: {en: "Giving the rewards for your site’s events", zh: "发放站点事件的奖励"}
letter.for.page.due: {en: "Publishing or taking down a page on schedule", zh: "定时发布或下线页面"}
trail.letter.replayed: {en: "Replayed a dead letter", zh: "重放了死信"}
trail.letter.dropped: {en: "Dropped a dead letter", zh: "丢弃了死信"}
