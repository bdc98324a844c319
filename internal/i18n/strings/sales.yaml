parts.sales: {en: "Flash sales", zh: "秒杀"}
parts.sales.help: {en: "A few items at a low price. A task gives each winner a token, which they have a short time to pay for.", zh: "少量商品低价抢购。通过任务发放购买资格，中签者须限时付款。"}
field.ref.sale: {en: "flash sale", zh: "秒杀"}
sale.price: {en: "Sale price", zh: "秒杀价"}
sale.listPrice: {en: "Usual price", zh: "原价"}
sale.stock: {en: "Stock", zh: "库存"}
sale.begins: {en: "Starts", zh: "开抢时间"}
sale.ends: {en: "Ends", zh: "结束时间"}
sale.product: {en: "Product's id", zh: "商品编号"}
sale.product.help: {en: "As in your cart's lines. Left empty, it is this sale's key.", zh: "与购物车中的商品编号一致，留空则使用本秒杀的标识。"}
sale.cashier: {en: "Your cashier", zh: "收银台链接"}
sale.cashier.help: {en: "Winners go there to pay, with ?token= added.", zh: "中签者将前往此处付款，链接会带上 ?token=。"}
sale.task: {en: "Task that delivers it", zh: "付款后发放的任务"}
sale.task.help: {en: "It is played for the buyer once they have paid. Give it the trigger sale.bought.", zh: "付款后自动为买家执行，请将其触发事件设为 sale.bought。"}
sale.hold: {en: "Time to pay", zh: "付款时限"}
sale.summary: {en: "{{.price}}: {{.bought}} bought, {{.held}} held, {{.left}} left", zh: "{{.price}}：已售 {{.bought}}，待付款 {{.held}}，剩余 {{.left}}"}
sale.error.listPrice: {en: "It cannot be below the sale price.", zh: "不能低于秒杀价。"}
sale.error.openTask: {en: "Anyone could play “{{.task}}”, which delivers the flash sale “{{.name}}”, without paying. Give that task the trigger sale.bought.", zh: "任务“{{.task}}”用于发放秒杀“{{.name}}”的商品，但任何人不付款也能参与。请把它的触发方式设为事件 sale.bought。"}
sale.error.undelivered: {en: "The order {{.order}} is paid, and its item has not been given: {{.reason}}", zh: "订单 {{.order}} 已付款，但商品尚未发放：{{.reason}}"}
sale.review.runsOut: {en: "“{{.task}}” delivers the flash sale “{{.name}}” out of a stock. Keep at least {{.count}} in it, or a buyer pays and has to wait.", zh: "任务“{{.task}}”从库存中发放秒杀“{{.name}}”的商品。请保证库存不少于 {{.count}}，否则买家付款后需要等待。"}
sale.review.noCashier: {en: "The flash sale “{{.name}}” has no cashier, so winners on its page have nowhere to pay.", zh: "秒杀“{{.name}}”未设置收银台，页面上的中签者将无处付款。"}
sale.refusal.soldOut: {en: "Sold out. What is not paid for in time goes back on sale.", zh: "已抢光。超时未付款的名额会重新开放。"}
sale.token.ordered: {en: "Your order is waiting for payment.", zh: "订单待付款。"}
sale.token.bought: {en: "It is yours.", zh: "已购买。"}
step.saleToken: {en: "Flash sale token", zh: "秒杀资格"}
step.saleToken.help: {en: "Holds one item of a flash sale for the player, until they pay or its time is up.", zh: "为参与者保留一件秒杀商品，直至付款或超时。"}
step.saleToken.sale: {en: "Flash sale", zh: "秒杀"}
step.saleToken.phrase: {en: "get the right to buy “{{.name}}”", zh: "获得“{{.name}}”的购买资格"}
granted.saleToken: {en: "{{.name}}, held for you", zh: "{{.name}}的购买资格"}
fault.token_closed: {en: "This token has been used, or its time is up.", zh: "此购买资格已使用或已过期。"}
checkout.error.noToken: {en: "The participant has no such token.", zh: "该参与者没有此购买资格。"}
checkout.error.tokenProduct: {en: "No line has the token's product, “{{.product}}”.", zh: "购物车中没有此资格对应的商品“{{.product}}”。"}
cashier.title: {en: "Cashier", zh: "收银台"}
cashier.standIn: {en: "This page stands in for your own site's cashier. It places a real order in the demo, and takes no money.", zh: "此页面代替你网站的收银台，会在演示空间中真实下单，但不收取任何费用。"}
cashier.pay: {en: "Pretend to pay", zh: "模拟付款"}
cashier.paid: {en: "Paid. The order is {{.order}}.", zh: "已付款，订单号 {{.order}}。"}
cashier.back: {en: "Back to the sale", zh: "返回会场"}
cashier.missing: {en: "This sale has no cashier yet. Please tell the shop.", zh: "本活动尚未设置收银台，请联系商家。"}

cache.title: {en: "Cache", zh: "缓存"}
cache.lead: {en: "Pages, tasks, offers and products are read from this node's memory, then from Redis, and only then from the database.", zh: "页面、任务、优惠和商品依次从本节点内存、Redis 和数据库读取。"}
cache.empty: {en: "Nothing has been read yet", zh: "尚无读取记录"}
cache.empty.text: {en: "Open a published page, and look again.", zh: "打开一个已发布的页面后再来查看。"}
cache.rates: {en: "Hit rates", zh: "命中率"}
cache.rates.text: {en: "On the node that answered, over all workspaces, since it started.", zh: "本节点启动以来所有工作区的合计。"}
cache.kind: {en: "What", zh: "内容"}
cache.kind.pages: {en: "Pages", zh: "页面"}
cache.kind.tasks: {en: "Tasks", zh: "任务"}
cache.kind.experiments: {en: "Experiments", zh: "实验"}
cache.kind.channels: {en: "Channel links", zh: "渠道链接"}
cache.kind.placements: {en: "Placements", zh: "资源位投放"}
cache.kind.products: {en: "Products' sale prices", zh: "商品活动价"}
cache.kind.shelfProducts: {en: "Shelves' products", zh: "货架商品"}
cache.process: {en: "Memory", zh: "内存"}
cache.redis: {en: "Redis", zh: "Redis 缓存"}
cache.sql: {en: "Database", zh: "数据库"}
cache.hitRate: {en: "Hit rate", zh: "命中率"}
cache.hottest: {en: "Hottest keys", zh: "热点键"}
cache.hottest.text: {en: "This workspace's, from one read in 16.", zh: "本工作区的热点，按十六分之一抽样。"}
cache.reads: {en: "Reads, about", zh: "约读取次数"}
