checkout.title: {en: "Checkout", zh: "订单结算"}
checkout.settings: {en: "Rules and shipping", zh: "规则与运费"}
checkout.error.currency: {en: "This workspace's amounts are in {{.currency}}.", zh: "此工作区的金额以 {{.currency}} 计价。"}
checkout.error.presales: {en: "Exactly one presale must apply to the cart, and {{.count}} do.", zh: "购物车须恰好适用一个预售，当前为 {{.count}} 个。"}
checkout.error.noOrder: {en: "No order has the id “{{.id}}”.", zh: "没有编号为“{{.id}}”的订单。"}
checkout.error.id: {en: "An id needs more than dots, and has no spaces around it.", zh: "编号不能只由句点组成，首尾不能有空格。"}
checkout.error.idTaken: {en: "Another order already has this id.", zh: "已有另一个订单使用此编号。"}
checkout.error.refundIdTaken: {en: "Another refund of this order already has this id.", zh: "此订单已有另一笔退款使用此编号。"}
checkout.error.tooMany: {en: "Only {{.count}} of this line can still be refunded.", zh: "此行只剩 {{.count}} 件可退。"}
checkout.error.fee: {en: "The fee can be at most {{.amount}}, which is what was paid for these units.", zh: "手续费最多为这些商品的实付金额 {{.amount}}。"}
checkout.refusal.price: {en: "The cart now costs {{.amount}}. Quote it again.", zh: "价格已变为 {{.amount}}，请重新询价。"}
checkout.refusal.offerGone: {en: "“{{.name}}” has just been used up. Quote the cart again.", zh: "“{{.name}}”刚刚已被用完，请重新询价。"}
checkout.refusal.closed: {en: "The order's status is “{{.status}}”.", zh: "订单状态为“{{.status}}”。"}
checkout.refusal.depositFirst: {en: "A presale's deposit comes first.", zh: "预售订单须先付定金。"}
checkout.refusal.balanceLater: {en: "The balance cannot be paid yet.", zh: "还未到支付尾款的时间。"}
checkout.refusal.noPresale: {en: "This order is no presale.", zh: "此订单不是预售订单。"}
fault.price_changed: {en: "The price has changed.", zh: "价格已变动。"}
fault.order_closed: {en: "The order is closed.", zh: "订单已关闭。"}
fault.order_paid: {en: "The order is paid. Refund it instead.", zh: "订单已支付，请改为退款。"}
fault.order_unpaid: {en: "The order is not paid.", zh: "订单尚未支付。"}
webhook.event.benefit.lapsed: {en: "A red packet or a coupon expired or was taken back", zh: "红包或优惠券已过期或被收回"}
webhook.event.order.expired: {en: "An unpaid order timed out", zh: "订单超时未支付"}
webhook.event.order.forfeited: {en: "A presale's balance was not paid in time", zh: "预售尾款逾期未付"}
trail.checkout.changed: {en: "Changed the rules of pricing", zh: "修改了计价规则"}

order.all: {en: "Orders", zh: "订单"}
order.one: {en: "Order", zh: "订单"}
order.search: {en: "An order's or a participant's id", zh: "订单号或参与者 ID"}
order.empty: {en: "No orders yet", zh: "还没有订单"}
order.empty.text: {en: "Orders appear when your shop places them through the checkout API. You can try your offers on any cart first.", zh: "商城通过交易 API 下单后，订单会显示在这里。你可以先用任意购物车试算优惠。"}
order.status: {en: "Status", zh: "状态"}
order.anyStatus: {en: "Any status", zh: "全部状态"}
order.status.placed: {en: "Awaiting payment", zh: "待支付"}
order.status.deposited: {en: "Deposit paid", zh: "已付定金"}
order.status.paid: {en: "Paid", zh: "已支付"}
order.partlyRefunded: {en: "Partly refunded", zh: "部分退款"}
order.status.refunded: {en: "Refunded", zh: "已退款"}
order.status.cancelled: {en: "Cancelled", zh: "已取消"}
order.status.expired: {en: "Timed out", zh: "超时关闭"}
order.status.forfeited: {en: "Deposit forfeited", zh: "尾款逾期"}
order.placedAt: {en: "Placed", zh: "下单时间"}
order.heldUntil: {en: "Held until", zh: "支付截止"}
order.saved: {en: "Saved", zh: "优惠"}
refund.all: {en: "Refunds", zh: "退款记录"}
refund.one: {en: "Refund", zh: "退款单"}
refund.units: {en: "Items", zh: "商品"}
refund.offers: {en: "Returned to offers", zh: "退回的优惠"}
refund.kept: {en: "Fee", zh: "手续费"}
refund.cash: {en: "Cash", zh: "退回现金"}
support.item.ordered: {en: "Placed the order {{.order}}", zh: "下单 {{.order}}"}
support.order: {en: "{{.payable}}, after saving {{.saved}}", zh: "应付 {{.payable}}，已优惠 {{.saved}}"}

price.subtotal: {en: "List price", zh: "商品原价"}
price.shipping: {en: "Shipping", zh: "运费"}
price.plusShipping: {en: "and {{.amount}} shipping", zh: "另加运费 {{.amount}}"}
price.discount: {en: "Discounts", zh: "促销与优惠券"}
price.payable: {en: "Total", zh: "应付"}
price.byLine: {en: "By line", zh: "商品明细"}
price.byFunder: {en: "Who funds it", zh: "出资方"}
price.item: {en: "Item", zh: "商品"}
price.line: {en: "Line {{.id}}", zh: "第 {{.id}} 行"}
price.offers: {en: "Offers", zh: "优惠"}
price.offer: {en: "Offer", zh: "优惠"}
price.outcome: {en: "Outcome", zh: "结果"}
price.platform: {en: "Platform", zh: "平台"}
price.noOffers: {en: "No offer applies.", zh: "没有生效的优惠。"}
price.presale: {en: "A deposit of {{.deposit}} first, then {{.balance}} from {{.begins}} to {{.ends}}.", zh: "先付定金 {{.deposit}}，再于 {{.begins}} 至 {{.ends}} 付尾款 {{.balance}}。"}
simulator.title: {en: "Simulator", zh: "优惠试算"}
simulator.open: {en: "Open the simulator", zh: "去试算"}
simulator.text: {en: "See what a cart costs on any date, and why. Nothing is held or spent.", zh: "查看任意时间的购物车价格及其原因，不会占用或消耗任何优惠。"}
simulator.more: {en: "Travel and shipping", zh: "出行与运费"}
simulator.run: {en: "Price it", zh: "计算价格"}

money.title: {en: "Money", zh: "资金"}
money.empty: {en: "This campaign gives no money", zh: "此活动没有发放资金"}
money.empty.text: {en: "Add a budget, then red packets, coupons or promotions under Rewards. Their cost shows here.", zh: "在“奖励”中添加预算以及红包、优惠券或促销，花费会显示在这里。"}
money.export: {en: "Export packets and coupons", zh: "导出红包和优惠券"}
money.given: {en: "Given", zh: "发放数"}
money.spentOf: {en: "{{.spent}} of {{.total}}", zh: "{{.spent}} / {{.total}}"}
money.left: {en: "{{.amount}} left", zh: "剩余 {{.amount}}"}
money.today: {en: "Today:", zh: "今日："}
money.changeBudget: {en: "Change", zh: "调整"}

role.finance: {en: "Finance", zh: "财务"}
role.finance.help: {en: "Sees campaigns, results and orders, and closes periods into statements.", zh: "可查看活动、结果和订单，并结账生成对账单。"}
"scope.finance:manage": {en: "Read statements and close periods", zh: "查看对账单并结账"}
"scope.people:manage": {en: "Import features, send events and keep audiences", zh: "导入特征、上报事件并管理人群"}
statement.all: {en: "Statements", zh: "对账单"}
statement.lead: {en: "What red packets, coupons and promotions have cost, and what is still owed to shoppers.", zh: "红包、优惠券和促销的花费，以及尚未核销的余额。"}
statement.period: {en: "Period", zh: "账期"}
statement.open: {en: "Open period", zh: "当前账期"}
statement.numbered: {en: "Statement {{.number}}", zh: "第 {{.number}} 期对账单"}
statement.start: {en: "The start", zh: "最初"}
statement.now: {en: "now", zh: "现在"}
statement.changing: {en: "Still changing", zh: "未结账"}
statement.closedBy: {en: "Closed by {{.name}}", zh: "已由 {{.name}} 结账"}
statement.campaign: {en: "Campaign", zh: "活动"}
statement.funder: {en: "Funder", zh: "出资方"}
statement.opening: {en: "Opening", zh: "期初"}
statement.issued: {en: "Issued", zh: "发放"}
statement.redeemed: {en: "Redeemed", zh: "核销"}
statement.refunded: {en: "Refunded", zh: "退回"}
statement.expired: {en: "Expired", zh: "过期"}
statement.outstanding: {en: "Outstanding", zh: "期末"}
statement.total: {en: "Total", zh: "合计"}
statement.method: {en: "A red packet is issued when it is given. A coupon's or a promotion's discount is issued when its order is paid, and a refund takes that back.", zh: "红包在领取时计为发放。优惠券和促销在订单支付时计为发放，退款时冲回。"}
statement.entries: {en: "Entries", zh: "明细"}
statement.exportEntries: {en: "Export entries", zh: "导出明细"}
statement.empty: {en: "Nothing moved in this period", zh: "本期没有变动"}
statement.empty.text: {en: "Red packets, payments and refunds are entered here as they happen.", zh: "红包、支付和退款会实时记入这里。"}
statement.close: {en: "Close a period", zh: "结账"}
statement.close.text: {en: "Its statement can never change. Later refunds fall in the next period.", zh: "对账单生成后不可更改，之后的退款计入下一期。"}
statement.freeze: {en: "Close and freeze", zh: "结账并冻结"}
statement.until: {en: "Up to", zh: "截止时间"}
statement.done: {en: "The period is closed.", zh: "已结账。"}
statement.error.future: {en: "Choose a time that has passed.", zh: "请选择一个已过去的时间。"}
statement.error.closed: {en: "The last statement already goes past this time.", zh: "上一期对账单已覆盖此时间。"}
trail.statement.closed: {en: "Closed a period", zh: "完成了结账"}
