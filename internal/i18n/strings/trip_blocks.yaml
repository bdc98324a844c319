block.group.forms: {en: "Forms", zh: "表单"}
block.tripRequest: {en: "Trip request", zh: "定制需求"}
block.tripRequest.about: {en: "A traveller describes a trip, and customizers grab it.", zh: "客人填写出行需求，由定制师抢单。"}
block.tripRequest.title.usual: {en: "Describe your trip", zh: "说说你的旅行"}
block.tripRequest.theme: {en: "Kind of trip", zh: "出行类型"}
block.tripRequest.theme.ask: {en: "Ask", zh: "由客人选择"}
block.tripRequest.theme.personal: {en: "Personal", zh: "个人"}
block.tripRequest.theme.corporate: {en: "Corporate", zh: "企业"}
block.tripRequest.to: {en: "Destination filled in", zh: "预填目的地"}
block.tripRequest.button: {en: "Button", zh: "按钮文字"}
block.tripRequest.button.usual: {en: "Get my plans", zh: "免费获取方案"}
block.myTripRequests: {en: "My trip requests", zh: "我的定制需求"}
block.myTripRequests.about: {en: "The traveller's requests, with their plans side by side.", zh: "客人的需求，以及可并排比较的方案。"}
block.myTripRequests.title.usual: {en: "My trips", zh: "我的行程"}

visit.trip.notes: {en: "Pace, hotels, things you must see…", zh: "节奏、酒店、必去的地方……"}
visit.trip.privacy: {en: "Only the customizers who take your request see your number.", zh: "只有接单的定制师才能看到你的号码。"}
visit.trip.sent: {en: "Your request is in. A customizer will call you soon.", zh: "需求已提交，定制师会尽快联系你。"}
visit.trip.signIn: {en: "Sign in to send your request.", zh: "登录后即可提交需求。"}
visit.trip.offline: {en: "That did not get through. Check your connection, and send it again.", zh: "发送失败，请检查网络后重试。"}
visit.trip.preview: {en: "A preview sends nothing.", zh: "预览中不会真正提交。"}
visit.trip.none: {en: "Your requests and their plans appear here.", zh: "你的需求和方案会显示在这里。"}
visit.trip.plans: {en: "Plans", zh: "方案"}
visit.trip.preparing: {en: "Working on your plan…", zh: "正在为你设计方案……"}
visit.trip.confirmation: {en: "Choose", zh: "选这个"}
visit.trip.confirmation.text: {en: "Confirm for {{.price}}? The other plans are then closed.", zh: "确认以 {{.price}} 选择此方案？其他方案将关闭。"}
visit.trip.confirmation.send: {en: "Confirm", zh: "确认"}
visit.trip.changes: {en: "Ask for changes", zh: "申请修改"}
visit.trip.changes.send: {en: "Send", zh: "发送"}
visit.trip.asked: {en: "You asked for changes.", zh: "已申请修改。"}
visit.trip.cancellation: {en: "Cancel this request", zh: "取消此需求"}
visit.trip.cancellation.text: {en: "Your customizers stop working on it.", zh: "定制师将不再跟进。"}
visit.trip.cancellation.send: {en: "Yes, cancel it", zh: "确认取消"}
visit.trip.rating: {en: "Rate it, from 1 to 5", zh: "评价（1 到 5 分）"}
visit.trip.rating.send: {en: "Send", zh: "提交"}
visit.trip.rated: {en: "You rated it {{.count}} out of 5.", zh: "你的评分：{{.count}} 分。"}
visit.trip.rating.note: {en: "A few words, if you like", zh: "说说你的感受（选填）"}
visit.trip.arrange: {en: "{{.name}} has been told. Arrange the payment with them.", zh: "已通知{{.name}}，请与对方商定付款事宜。"}
visit.trip.pay: {en: "Pay now", zh: "去支付"}
visit.trip.phase.waiting: {en: "Finding customizers", zh: "正在匹配定制师"}
visit.trip.phase.raised: {en: "Our staff are on it", zh: "专人处理中"}
visit.trip.phase.grabbed: {en: "Plans on their way", zh: "方案设计中"}
visit.trip.phase.planned: {en: "Choose a plan", zh: "请选择方案"}
visit.trip.phase.confirmed: {en: "Confirmed", zh: "已确认"}
visit.trip.phase.paid: {en: "Paid", zh: "已支付"}
visit.trip.phase.cancelled: {en: "Cancelled", zh: "已取消"}
visit.trip.phase.expired: {en: "Expired", zh: "已过期"}
visit.trip.phase.fake: {en: "Closed", zh: "已关闭"}
visit.trip.entry.submitted: {en: "You sent the request", zh: "你提交了需求"}
visit.trip.entry.grabbed: {en: "{{.name}} took it on", zh: "{{.name}} 已接单"}
visit.trip.entry.accepted: {en: "{{.name}} took it on", zh: "{{.name}} 已接单"}
visit.trip.entry.assigned: {en: "{{.name}} took it on", zh: "{{.name}} 已接单"}
visit.trip.entry.planned: {en: "{{.name}} sent a plan", zh: "{{.name}} 发来了方案"}
visit.trip.entry.changesAsked: {en: "You asked {{.name}} for changes", zh: "你请 {{.name}} 修改方案"}
visit.trip.entry.confirmed: {en: "You chose {{.name}}", zh: "你选择了 {{.name}}"}
visit.trip.entry.paid: {en: "Your payment arrived", zh: "支付成功"}
visit.trip.entry.rated: {en: "You rated the trip", zh: "你提交了评价"}
visit.trip.entry.cancelled: {en: "The request was cancelled", zh: "需求已取消"}
visit.trip.entry.expired: {en: "The day of departure passed", zh: "已过出发日期"}
