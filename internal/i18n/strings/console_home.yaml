home.title: {en: "Home", zh: "首页"}
home.welcome: {en: "Start your first campaign", zh: "创建你的第一个活动"}
home.live: {en: "Live now", zh: "正在进行"}
home.noneLive: {en: "Nothing is live", zh: "暂无进行中的活动"}
home.noneLive.text: {en: "A campaign shows here while people can play it.", zh: "用户可以参与的活动会显示在这里。"}
home.others: {en: "Other campaigns", zh: "其他活动"}
home.all: {en: "All campaigns", zh: "全部活动"}
home.given: {en: "{{.issued}} of {{.stock}} prizes won", zh: "共 {{.stock}} 份奖品，已中出 {{.issued}} 份"}
home.released: {en: "{{.count}} released so far", zh: "已放出 {{.count}} 份"}
home.timeLeft: {en: "{{.time}} left", zh: "还剩 {{.time}}"}
home.attention: {en: "Needs attention", zh: "待处理"}
home.calm: {en: "Nothing is waiting for you.", zh: "目前没有需要处理的事项。"}
home.concern.fulfil: {en: "{{.count}} prizes are waiting to be sent", one: "1 prize is waiting to be sent", zh: "{{.count}} 份奖品等待发货"}
home.concern.soldOut: {en: "“{{.name}}” has run out", zh: "“{{.name}}”已发完"}
home.concern.paused: {en: "Paused, so nobody can play", zh: "已暂停，用户无法参与"}
home.concern.late: {en: "Its start has passed, but it is still a draft", zh: "已过开始时间，但仍是草稿"}
home.concern.noPage: {en: "Live, but no page is published", zh: "已上线，但还没有发布页面"}
setup.title: {en: "Set up this campaign", zh: "完成活动设置"}
setup.text: {en: "A prize campaign takes all three steps. One that takes trip requests needs only a page.", zh: "抽奖类活动需完成以下三步；只接收定制游需求的活动，发布页面即可。"}
setup.done: {en: "Done", zh: "已完成"}
setup.pool: {en: "Add the prizes", zh: "添加奖品"}
setup.pool.text: {en: "What can be won, how many there are, and the odds.", zh: "设置奖品、库存和中奖概率。"}
setup.task: {en: "Set the rules", zh: "设定规则"}
setup.task.text: {en: "Who may play, how often, and what they draw from.", zh: "规定谁能参与、能参与几次，以及从哪个奖池抽奖。"}
setup.page: {en: "Publish a page", zh: "发布页面"}
setup.page.text: {en: "Drag a wheel and other blocks onto the page that visitors see.", zh: "把转盘等组件拖到访客看到的页面上。"}
setup.page.action: {en: "Open pages", zh: "前往页面"}
overview.visit: {en: "Open the page", zh: "打开活动页"}
overview.participants: {en: "Participants", zh: "参与人数"}
overview.plays: {en: "Plays", zh: "参与次数"}
overview.wins: {en: "Prize wins", zh: "抽中奖品"}
overview.refused: {en: "Refused", zh: "被拒次数"}
overview.refusals: {en: "Refused, by reason", zh: "被拒原因"}
overview.perSecond: {en: "Plays a second", zh: "每秒参与"}
overview.attempts: {en: "Plays, refused ones included", zh: "参与次数（含被拒）"}
overview.chart.text: {en: "The last minute, in the campaign's time zone.", zh: "最近一分钟，按活动时区显示。"}
overview.task: {en: "Task", zh: "任务"}
overview.traffic: {en: "Send sample traffic", zh: "发送示例流量"}
overview.traffic.help: {en: "Sample participants play through the real engine, and use up real stock. It stops after {{.time}}.", zh: "示例用户会通过真实引擎参与，并消耗库存。{{.time}}后自动停止。"}
home.concern.held: {en: "Held rewards are waiting for a review", zh: "有暂扣的奖励等待审核"}
home.concern.entries: {en: "{{.count}} entries are waiting for a review", one: "1 entry is waiting for a review", zh: "{{.count}} 个报名商品等待审核"}
home.concern.month: {en: "Last month has not been closed", zh: "上月尚未结账"}
find.title: {en: "Search", zh: "搜索"}
find.placeholder: {en: "Campaign, participant or order", zh: "活动、用户或订单"}
find.help: {en: "Enter part of a campaign’s name, a nickname or a recent order’s id, or a participant’s or an order’s whole id.", zh: "请输入活动名称、昵称或近期订单号的一部分，或完整的用户 ID、订单号。"}
find.won: {en: "Last won in {{.campaign}}", zh: "最近在“{{.campaign}}”中奖"}
find.order: {en: "{{.status}} · {{.amount}}", zh: "{{.status}} · {{.amount}}"}
home.concern.refused: {en: "“{{.task}}” in {{.campaign}} turned {{.count}} people down", one: "“{{.task}}” in {{.campaign}} turned one person down", zh: "{{.campaign}}的“{{.task}}”拒绝了 {{.count}} 人"}
