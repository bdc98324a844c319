fault.customizer_inactive: {en: "This customizer is paused or has been removed.", zh: "该定制师已被暂停或移除。"}
fault.off_duty: {en: "You are off duty. Switch on to grab.", zh: "你当前未在接单，请先打开接单开关。"}
fault.supplier_suspended: {en: "The supplier is suspended.", zh: "该供应商已被停用。"}
fault.tier_not_open: {en: "This request is not open to your tier yet.", zh: "该需求尚未对你的梯队开放。"}
fault.destination_out_of_scope: {en: "The supplier does not serve this destination.", zh: "该目的地不在供应商的业务范围内。"}
fault.theme_out_of_scope: {en: "The supplier does not take this kind of trip.", zh: "供应商不承接此类出行。"}
fault.not_offered: {en: "This request has not been dispatched to you, or the offer has run out.", zh: "该需求未派给你，或派单已过期。"}
fault.request_closed: {en: "This request is closed.", zh: "该需求已结束。"}
fault.full: {en: "Others were quicker: every seat is taken.", zh: "手慢了，名额已被抢完。"}
fault.company_has_seat: {en: "Your company already has a seat.", zh: "你所在的公司已有人接单。"}
fault.daily_cap: {en: "You have reached today's cap of {{.count}}.", zh: "你已达到今日接单上限（{{.count}} 单）。"}
fault.open_cap: {en: "Finish an open request first. The cap is {{.count}}.", zh: "在手订单已达上限（{{.count}} 单），请先完成。"}
fault.supplier_cap: {en: "Your company has reached today's cap of {{.count}}.", zh: "你所在的公司已达到今日上限（{{.count}} 单）。"}
fault.cooling_down: {en: "You gave this request up a short while ago.", zh: "你刚放弃过这一单，请稍后再试。"}
fault.own_request: {en: "Nobody can take their own request.", zh: "不能接自己提交的需求。"}
fault.no_seat: {en: "The customizer holds no seat in this request.", zh: "该定制师未持有此需求的名额。"}
trip.error.tooManyAttempts: {en: "Too many attempts. Wait a moment.", zh: "抢单过于频繁，请稍候。"}
trip.error.tooManyNotes: {en: "A seat can have at most {{.limit}} contacts, handovers and requests for changes.", zh: "每个名额的联系、转交和修改要求合计最多 {{.limit}} 条。"}
trip.error.tooManyRevisions: {en: "A plan can have at most {{.limit}} revisions.", zh: "每个方案最多 {{.limit}} 个版本。"}
trip.error.noColleague: {en: "Choose an active colleague from the same supplier.", zh: "请选择同一供应商的在岗同事。"}
trip.error.colleagueBusy: {en: "{{.name}} has reached the cap on open requests.", zh: "{{.name}} 的在手订单已达上限。"}
trip.error.noPlan: {en: "That plan is not on offer.", zh: "该方案不存在或已撤回。"}
trip.error.revised: {en: "This plan has just been revised. Look at it again.", zh: "该方案刚刚更新，请重新查看。"}
trip.error.unconfirmed: {en: "No plan has been confirmed.", zh: "还没有已确认的方案。"}
trip.error.rated: {en: "This trip has been rated already.", zh: "该订单已评价过。"}
trip.error.paid: {en: "This trip was already paid, under the order “{{.order}}”.", zh: "该订单已支付，订单号为“{{.order}}”。"}

wish.theme: {en: "Kind of trip", zh: "出行类型"}
wish.theme.personal: {en: "Personal", zh: "个人定制"}
wish.theme.corporate: {en: "Corporate", zh: "企业定制"}
wish.from: {en: "From", zh: "出发地"}
wish.to: {en: "To", zh: "目的地"}
wish.departs: {en: "Leaving", zh: "出发日期"}
wish.returns: {en: "Returning", zh: "返程日期"}
wish.travellers: {en: "Travellers", zh: "出行人数"}
wish.budget: {en: "Budget", zh: "预算"}
wish.budgetPer: {en: "The budget is", zh: "预算口径"}
wish.budgetPer.total: {en: "In total", zh: "总预算"}
wish.budgetPer.each: {en: "For each", zh: "人均"}
wish.notes: {en: "Wishes", zh: "其他需求"}
wish.phone: {en: "Phone", zh: "手机号"}
wish.wanted: {en: "Plans you would like", zh: "希望收到几份方案"}
wish.wanted.1: {en: "One", zh: "1 份"}
wish.wanted.2: {en: "Two", zh: "2 份"}
wish.wanted.3: {en: "Three", zh: "3 份"}
wish.error.date: {en: "Write the date year first, such as 2027-04-01.", zh: "请按“2027-04-01”的格式填写日期。"}
wish.error.past: {en: "This date has passed.", zh: "出发日期不能早于今天。"}
wish.error.returnsFirst: {en: "The return is before the departure.", zh: "返程日期不能早于出发日期。"}
wish.error.tooLong: {en: "A trip lasts at most {{.limit}} days.", zh: "行程最长 {{.limit}} 天。"}
wish.error.phone: {en: "A phone number has 7 to 15 digits.", zh: "请填写 7 到 15 位数字的电话号码。"}
wish.error.budget: {en: "Write an amount, such as 5000.", zh: "请填写金额，例如 5000。"}

plan.title: {en: "Title", zh: "方案名称"}
plan.price: {en: "Price for the whole party", zh: "总报价"}
plan.days: {en: "Days", zh: "每日行程"}
plan.days.add: {en: "Add a day", zh: "添加一天"}
plan.days.title: {en: "The day in a line", zh: "当天概要"}
plan.days.text: {en: "Details", zh: "详细安排"}
plan.note: {en: "Note", zh: "备注"}
plan.own: {en: "Plan", zh: "方案"}
plan.day: {en: "Day {{.number}}", zh: "第 {{.number}} 天"}
plan.revision: {en: "Revision {{.number}}", zh: "第 {{.number}} 版"}
plan.write: {en: "Write the plan", zh: "编写方案"}
plan.revise: {en: "Revise the plan", zh: "修改方案"}
plan.reuse: {en: "Start from an earlier plan", zh: "套用以往方案"}
plan.send: {en: "Send to the traveller", zh: "发送给客人"}

board.title: {en: "Board", zh: "抢单大厅"}
board.grab: {en: "Grab", zh: "抢单"}
board.accept: {en: "Accept", zh: "接受派单"}
board.decline: {en: "Decline", zh: "拒绝"}
board.offered: {en: "Dispatched to you. It lapses", zh: "已派给你，过期时间："}
board.yours: {en: "It's yours. Call the traveller", zh: "抢到了，去联系客人"}
board.gone: {en: "This request is no longer free.", zh: "该需求已无名额。"}
board.offline: {en: "No answer. Check your connection, and press again.", zh: "没有响应，请检查网络后重试。"}
board.sort: {en: "Best match first", zh: "按匹配度排序"}
board.none: {en: "No requests for you right now", zh: "暂时没有可抢的需求"}
board.none.text: {en: "New ones appear here by themselves, with a chime.", zh: "有新需求时会自动出现，并有提示音。"}
board.standing.off: {en: "You are off duty, so you cannot grab and get no alerts.", zh: "你当前未在接单，不能抢单，也不会收到提醒。"}
board.standing.paused: {en: "You have been paused. Ask your manager.", zh: "你已被暂停接单，请联系主管。"}
board.standing.suspended: {en: "Your supplier is suspended.", zh: "你所在的供应商已被停用。"}

trip.title: {en: "Trips", zh: "定制游"}
trip.overview: {en: "Overview", zh: "概览"}
trip.requests: {en: "Requests", zh: "需求"}
trip.request: {en: "Request", zh: "需求"}
trip.mine: {en: "My trips", zh: "我的订单"}
trip.ours: {en: "Our trips", zh: "订单"}
trip.state: {en: "State", zh: "状态"}
trip.allStates: {en: "All states", zh: "全部状态"}
trip.search: {en: "Place, phone or id", zh: "目的地、手机号或编号"}
trip.supplier: {en: "Supplier", zh: "供应商"}
trip.customizer: {en: "Customizer", zh: "定制师"}
trip.colleague: {en: "Colleague", zh: "同事"}
trip.traveller: {en: "Traveller", zh: "客人"}
trip.when: {en: "Dates", zh: "日期"}
trip.due: {en: "Due", zh: "截止"}
trip.age: {en: "Waiting for", zh: "已等待"}
trip.order: {en: "Order number", zh: "订单号"}
trip.number: {en: "Reference", zh: "需求编号"}
trip.seats: {en: "Seats", zh: "名额"}
trip.seatsTaken: {en: "{{.taken}} of {{.wanted}} seats taken", zh: "{{.wanted}} 个名额，已占 {{.taken}} 个"}
trip.timeline: {en: "Timeline", zh: "进度记录"}
trip.dates: {en: "{{.departs}}, {{.count}} days", one: "{{.departs}}, 1 day", zh: "{{.departs}}，{{.count}} 天"}
trip.party: {en: "{{.count}} travellers", one: "1 traveller", zh: "{{.count}} 人"}
trip.budget.open: {en: "Open budget", zh: "预算不限"}
trip.budget.total: {en: "{{.amount}} in total", zh: "总预算 {{.amount}}"}
trip.budget.each: {en: "{{.amount}} each", zh: "人均 {{.amount}}"}
trip.match: {en: "Match {{.score}}", zh: "匹配度 {{.score}}"}
trip.matches: {en: "Best matches", zh: "推荐定制师"}
trip.matches.text: {en: "Assigning by hand passes over tiers, scope, duty and caps.", zh: "手动指派不受梯队、业务范围、接单状态和上限限制。"}
trip.outOfScope: {en: "Out of scope", zh: "不在业务范围"}
trip.show.open: {en: "Open", zh: "进行中"}
trip.show.past: {en: "Past", zh: "已结束"}
trip.own.none: {en: "Nothing here", zh: "这里还没有订单"}
trip.own.none.text: {en: "A request appears here once a seat is taken.", zh: "接单后，需求会出现在这里。"}
trip.none: {en: "No requests yet", zh: "还没有需求"}
trip.none.text: {en: "Put the block “Trip request” on a campaign's page, or send requests by the API.", zh: "在活动页面中加入“定制需求”组件，或通过 API 提交。"}
trip.none.action: {en: "Go to campaigns", zh: "前往活动"}
trip.start: {en: "Let travel companies grab trip requests", zh: "让旅行社来抢定制需求"}
trip.start.text: {en: "Add suppliers and invite their customizers. Then put the block “Trip request” on a page.", zh: "先添加供应商并邀请定制师，再把“定制需求”组件放到页面上。"}
trip.lastDays: {en: "Last {{.count}} days", one: "Last day", zh: "最近 {{.count}} 天"}
trip.firstGrab: {en: "Time to first grab", zh: "首次接单用时"}
trip.firstGrab.note: {en: "Median. Nine in ten within {{.time}}", zh: "中位数，九成在 {{.time}}内"}
trip.waitingNow: {en: "Waiting now", zh: "当前待接单"}
trip.onlineNow: {en: "Customizers online", zh: "在线定制师"}
trip.funnel: {en: "Funnel", zh: "转化漏斗"}
trip.concerns: {en: "Waiting and reported", zh: "待接单与被举报"}
trip.concerns.none: {en: "Every open request has a customizer.", zh: "所有进行中的需求都已有人承接。"}
trip.whoIsOnline: {en: "Online", zh: "在线"}
trip.nobodyOnline: {en: "Nobody has the console open.", zh: "目前没有定制师在线。"}
trip.moreOnline: {en: "{{.count}} more", zh: "还有 {{.count}} 位"}
trip.reported.text: {en: "A customizer has reported this request as a fake.", zh: "有定制师举报此需求为虚假需求。"}
trip.stage.waiting: {en: "Submitted", zh: "已提交"}
trip.stage.grabbed: {en: "Grabbed", zh: "已接单"}
trip.stage.planned: {en: "Planned", zh: "已出方案"}
trip.stage.confirmed: {en: "Confirmed", zh: "已确认"}
trip.stage.paid: {en: "Paid", zh: "已支付"}
trip.phase.waiting: {en: "Waiting", zh: "待接单"}
trip.phase.raised: {en: "Needs staff", zh: "待人工处理"}
trip.phase.grabbed: {en: "Grabbed", zh: "已接单"}
trip.phase.planned: {en: "Planned", zh: "已出方案"}
trip.phase.confirmed: {en: "Confirmed", zh: "已确认"}
trip.phase.paid: {en: "Paid", zh: "已支付"}
trip.phase.cancelled: {en: "Cancelled", zh: "已取消"}
trip.phase.expired: {en: "Expired", zh: "已过期"}
trip.phase.fake: {en: "Fake", zh: "虚假需求"}
trip.seat.offered: {en: "Dispatched", zh: "已派单"}
trip.seat.declined: {en: "Declined", zh: "已拒绝"}
trip.seat.ignored: {en: "No answer", zh: "未响应"}
trip.seat.withdrawn: {en: "No longer needed", zh: "已撤回"}
trip.seat.released: {en: "Released", zh: "已放弃"}
trip.seat.missed: {en: "Deadline missed", zh: "已超时"}
trip.seat.reported: {en: "Reported", zh: "已举报"}
trip.seat.won: {en: "Won", zh: "已成单"}
trip.seat.lost: {en: "Not chosen", zh: "未被选中"}
trip.seat.closed: {en: "Closed", zh: "已关闭"}
trip.via.grab: {en: "grabbed", zh: "抢单"}
trip.via.dispatch: {en: "dispatched", zh: "派单"}
trip.via.staff: {en: "assigned", zh: "手动指派"}
trip.via.handover: {en: "handed over", zh: "同事转交"}
trip.next.call: {en: "To contact", zh: "待联系"}
trip.next.call.text: {en: "Call the traveller, then log it to keep your seat.", zh: "请致电客人并记录，以保留名额。"}
trip.next.plan: {en: "To plan", zh: "待出方案"}
trip.next.plan.text: {en: "Send a plan with its days and a price.", zh: "请发送包含每日行程和报价的方案。"}
trip.next.revise: {en: "Changes asked", zh: "待修改"}
trip.next.revise.text: {en: "The traveller would like something different.", zh: "客人希望调整方案。"}
trip.next.wait: {en: "With the traveller", zh: "待客人确认"}
trip.next.wait.text: {en: "They are comparing plans. You can still revise yours.", zh: "客人正在比较方案，你仍可修改。"}
trip.reason.place: {en: "Specialist in {{.name}}", zh: "专做{{.name}}"}
trip.reason.region: {en: "Serves {{.name}}", zh: "覆盖{{.name}}"}
trip.reason.anywhere: {en: "Serves everywhere", zh: "目的地不限"}
trip.reason.personal: {en: "Only personal trips", zh: "专做个人定制"}
trip.reason.corporate: {en: "Only corporate trips", zh: "专做企业定制"}
trip.reason.group: {en: "Suits {{.name}} travellers", zh: "擅长{{.name}}客群"}
trip.reason.free: {en: "Light workload", zh: "在手订单少"}
trip.reason.steady: {en: "Steady workload", zh: "在手订单适中"}
trip.reason.busy: {en: "Heavy workload", zh: "在手订单多"}
trip.reason.unproven: {en: "No record yet", zh: "暂无成单记录"}
trip.reason.winsOften: {en: "Wins often", zh: "成单率高"}
trip.reason.winsSome: {en: "Wins a fair share", zh: "成单率中等"}
trip.reason.winsRarely: {en: "Wins rarely", zh: "成单率低"}

trip.do.contacts: {en: "Log a contact", zh: "记录联系"}
trip.do.contacts.text: {en: "Only your company and staff read this.", zh: "仅本公司和平台人员可见。"}
trip.do.handovers: {en: "Hand over", zh: "转交同事"}
trip.do.handovers.text: {en: "The seat passes on with its plan and its deadline.", zh: "名额连同方案和截止时间一并转交。"}
trip.do.handovers.alone: {en: "There is no active colleague to hand it to.", zh: "没有可转交的在岗同事。"}
trip.do.releases: {en: "Give up", zh: "放弃此单"}
trip.do.releases.text: {en: "The seat goes back to the pool. Without a plan, it counts against your plan rate.", zh: "名额将回到抢单池。若未出方案，会影响出方案率。"}
trip.do.reports: {en: "Report as a fake", zh: "举报虚假需求"}
trip.do.reports.text: {en: "You give the seat up at no cost to your scorecard, and staff look into it.", zh: "你将放弃此名额，不影响评分，平台会跟进核实。"}
trip.do.assignments: {en: "Assign", zh: "指派"}
trip.do.verdict: {en: "Close as a fake", zh: "判为虚假需求"}
trip.do.verdict.text: {en: "The request is closed for good, and counts against none of its customizers.", zh: "需求将被关闭，且不计入任何定制师的评分。"}
trip.do.clear: {en: "It is real", zh: "确认为真实需求"}
trip.do.closure: {en: "Cancel the request", zh: "取消需求"}
trip.do.closure.text: {en: "Its customizers are told. This cannot be undone.", zh: "将通知相关定制师，且无法撤销。"}
trip.do.payment: {en: "Mark as paid", zh: "标记为已支付"}
trip.do.payment.text: {en: "Your site usually reports this by the API. It cannot be undone.", zh: "通常由你的网站通过 API 上报，且无法撤销。"}
trip.done.contacts: {en: "The contact was logged.", zh: "已记录。"}
trip.done.plans: {en: "The plan was sent.", zh: "方案已发送。"}
trip.done.handovers: {en: "The trip was handed over.", zh: "已转交。"}
trip.done.releases: {en: "The seat is back in the pool.", zh: "名额已回到抢单池。"}
trip.done.reports: {en: "Staff will look into it.", zh: "已举报，平台会跟进。"}
trip.done.assignments: {en: "The seat was assigned.", zh: "已指派。"}
trip.done.verdict: {en: "The report is settled.", zh: "已处理。"}
trip.done.closure: {en: "The request was cancelled.", zh: "需求已取消。"}
trip.done.payment: {en: "The trip is marked as paid.", zh: "已标记为已支付。"}

trip.entry.submitted: {en: "The request was submitted", zh: "客人提交了需求"}
trip.entry.opened: {en: "Opened to tier {{.amount}}", zh: "对第 {{.amount}} 梯队开放"}
trip.entry.dispatched: {en: "Dispatched to {{.name}}", zh: "派单给 {{.name}}"}
trip.entry.declined: {en: "{{.name}} declined", zh: "{{.name}} 拒绝了派单"}
trip.entry.ignored: {en: "{{.name}} did not answer in time", zh: "{{.name}} 未按时响应派单"}
trip.entry.raised: {en: "Nobody took it, so it was raised to staff", zh: "无人承接，已转人工处理"}
trip.entry.grabbed: {en: "{{.name}} grabbed a seat", zh: "{{.name}} 抢单成功"}
trip.entry.accepted: {en: "{{.name}} accepted the dispatch", zh: "{{.name}} 接受了派单"}
trip.entry.assigned: {en: "{{.by}} assigned it to {{.name}}", zh: "{{.by}} 指派给 {{.name}}"}
trip.entry.handedOver: {en: "Handed over from {{.by}} to {{.name}}", zh: "由 {{.by}} 转交给 {{.name}}"}
trip.entry.contacted: {en: "{{.name}} contacted the traveller", zh: "{{.name}} 联系了客人"}
trip.entry.remindedToCall: {en: "{{.name}} was reminded to call", zh: "已提醒 {{.name}} 联系客人"}
trip.entry.remindedToPlan: {en: "{{.name}} was reminded of the plan", zh: "已提醒 {{.name}} 发送方案"}
trip.entry.missed: {en: "{{.name}} missed a deadline, and lost the seat", zh: "{{.name}} 超时，名额已收回"}
trip.entry.released: {en: "{{.name}} gave the seat up", zh: "{{.name}} 放弃了此单"}
trip.entry.reported: {en: "{{.name}} reported it as a fake", zh: "{{.name}} 举报为虚假需求"}
trip.entry.cleared: {en: "{{.by}} found it real", zh: "{{.by}} 确认为真实需求"}
trip.entry.fake: {en: "{{.by}} closed it as a fake", zh: "{{.by}} 判为虚假需求"}
trip.entry.planned: {en: "{{.name}} sent a plan for {{.price}}", zh: "{{.name}} 发送了方案，报价 {{.price}}"}
trip.entry.changesAsked: {en: "The traveller asked {{.name}} for changes", zh: "客人请 {{.name}} 修改方案"}
trip.entry.confirmed: {en: "The traveller confirmed the plan by {{.name}}, for {{.price}}", zh: "客人确认了 {{.name}} 的方案，{{.price}}"}
trip.entry.lost: {en: "{{.name}} was told that another plan was chosen", zh: "已告知 {{.name}} 客人选择了其他方案"}
trip.entry.closed: {en: "{{.name}} was told that it is closed", zh: "已告知 {{.name}} 需求已关闭"}
trip.entry.paid: {en: "The trip was paid", zh: "订单已支付"}
trip.entry.rated: {en: "The traveller rated it {{.amount}} out of 5", zh: "客人评分 {{.amount}} 分（满分 5 分）"}
trip.entry.cancelled: {en: "The request was cancelled", zh: "需求已取消"}
trip.entry.expired: {en: "The day of departure passed", zh: "已过出发日期"}

trip.news.opened: {en: "New trip request", zh: "有新的定制需求"}
trip.news.dispatched: {en: "A request was dispatched to you", zh: "你有一个新派单"}
trip.news.assigned: {en: "A request was assigned to you", zh: "平台给你指派了一单"}
trip.news.handedOver: {en: "A colleague handed you a trip", zh: "同事转交给你一单"}
trip.news.remindedToCall: {en: "Time to call the traveller", zh: "请尽快联系客人"}
trip.news.remindedToPlan: {en: "Your plan is due soon", zh: "方案即将到期"}
trip.news.missed: {en: "You missed a deadline", zh: "你有一单已超时"}
trip.news.changesAsked: {en: "The traveller asks for changes", zh: "客人希望修改方案"}
trip.news.confirmed: {en: "Your plan was chosen", zh: "客人选择了你的方案"}
trip.news.lost: {en: "Another plan was chosen", zh: "客人选择了其他方案"}
trip.news.closed: {en: "A request of yours was closed", zh: "你有一单已关闭"}
trip.news.paid: {en: "Your trip was paid", zh: "客人已支付"}
trip.news.raised: {en: "Nobody has taken a request", zh: "有需求无人承接"}
trip.news.reported: {en: "A request was reported as a fake", zh: "有需求被举报为虚假"}
trip.notice.body: {en: "{{.route}}, {{.departs}}, party of {{.count}}", zh: "{{.route}}，{{.departs}} 出发，{{.count}} 人"}
webhook.event.trip.submitted: {en: "A trip request was submitted", zh: "提交了定制需求"}
webhook.event.trip.planned: {en: "A trip plan was sent", zh: "发送了定制方案"}
webhook.event.trip.confirmed: {en: "A trip plan was confirmed, and awaits payment", zh: "定制方案已确认，等待支付"}
webhook.event.trip.cancelled: {en: "A trip request was cancelled", zh: "定制需求已取消"}
webhook.event.lottery.drawn: {en: "A lottery was drawn", zh: "定时开奖已开奖"}
