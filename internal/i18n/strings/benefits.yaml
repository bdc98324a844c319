parts.gives: {en: "Gives", zh: "内容"}
parts.section.limits: {en: "Limits", zh: "数量与预算"}
parts.section.limits.text: {en: "How much can be given", zh: "最多发放多少"}
parts.section.validity: {en: "Dates", zh: "有效期"}
parts.section.validity.text: {en: "When it can be used", zh: "何时可以使用"}
parts.section.scope: {en: "People and items", zh: "适用人群与商品"}
parts.section.scope.text: {en: "Everyone and everything, unless you narrow it", zh: "不限定则适用于所有人和全部商品"}
parts.section.stacking: {en: "Stacking and funding", zh: "叠加与出资"}
parts.section.stacking.text: {en: "How it goes with other offers, and who pays", zh: "如何与其他优惠叠加，由谁承担"}
parts.error.inUse: {en: "“{{.key}}” is still used by “{{.user}}”.", zh: "“{{.key}}”仍被“{{.user}}”使用。"}
field.stock: {en: "Stock", zh: "总数量"}
field.stock.help: {en: "Leave it empty for no limit.", zh: "留空表示不限。"}
field.perPerson: {en: "Most for one person", zh: "每人最多"}
field.budget: {en: "Budget", zh: "预算"}
field.validFor: {en: "Valid for", zh: "领取后有效"}
field.validFor.help: {en: "With no end at all, 30 days.", zh: "未设置任何期限时为 30 天。"}
field.validFrom: {en: "Not before", zh: "生效时间"}
field.validUntil: {en: "Not after", zh: "失效时间"}
field.packet: {en: "Red packet", zh: "红包"}
supply.refusal.perPerson: {en: "You have had all {{.count}} that one person can.", one: "You have already had this one.", zh: "每人限领 {{.count}} 个，你已领过。"}
supply.error.belowGiven: {en: "{{.count}} have been given already.", one: "One has been given already.", zh: "已经发放了 {{.count}} 个。"}

parts.budgets: {en: "Budgets", zh: "预算"}
parts.budgets.help: {en: "The most that red packets and promotions can cost. It is never exceeded, and you can raise it at any time.", zh: "红包和促销的花费上限。绝不会超支，可随时追加。"}
field.ref.budget: {en: "budget", zh: "预算"}
budget.total: {en: "Total", zh: "总额"}
budget.perDay: {en: "Most in a day", zh: "每日上限"}
budget.buckets: {en: "Buckets", zh: "分桶数"}
budget.buckets.help: {en: "Splits it by participant. An empty bucket draws on the rest, so most budgets need none.", zh: "按参与者拆分预算，桶用完后会使用其余部分。通常无需设置。"}
budget.review: {en: "The budget “{{.name}}”", zh: "预算“{{.name}}”"}
budget.error.given: {en: "“{{.key}}” has given something out, so it cannot be removed.", zh: "“{{.key}}”已有发放记录，不能删除。"}
budget.error.belowSpent: {en: "{{.amount}} has been spent already.", zh: "已经花费了 {{.amount}}。"}

parts.redPackets: {en: "Red packets", zh: "红包"}
parts.redPackets.help: {en: "Money for the wallet, of a fixed or a random amount. A task gives them out.", zh: "存入卡包的固定或随机金额，通过任务发放。"}
field.ref.redPacket: {en: "red packet", zh: "红包"}
redPacket.amount: {en: "Fixed amount", zh: "固定金额"}
redPacket.amount.help: {en: "Or leave it empty, and give a range or bands.", zh: "也可留空，改用随机范围或金额档位。"}
redPacket.min: {en: "Random, from", zh: "随机金额下限"}
redPacket.max: {en: "Random, up to", zh: "随机金额上限"}
redPacket.bands: {en: "Bands", zh: "金额档位"}
redPacket.bands.help: {en: "One is drawn by weight. A band with a group or an audience is only for its members, who get none of the common bands.", zh: "按权重抽取一档。指定了分组或人群的档位只用于其成员，他们不再使用通用档位。"}
redPacket.bands.add: {en: "Add a band", zh: "添加档位"}
redPacket.bands.min: {en: "From", zh: "下限"}
redPacket.bands.max: {en: "Up to", zh: "上限"}
redPacket.bands.weight: {en: "Weight", zh: "权重"}
redPacket.bands.group: {en: "Group", zh: "分组"}
redPacket.funder: {en: "Paid for by", zh: "出资店铺"}
redPacket.funder.help: {en: "A shop's id. Leave it empty for the platform.", zh: "填写店铺 ID，留空表示平台。"}
redPacket.returnUnspent: {en: "What expires goes back to the budget", zh: "过期未用的金额退回预算"}
packet.range: {en: "{{.least}} to {{.most}}", zh: "{{.least}} – {{.most}}"}
packet.error.oneWay: {en: "Give one of these: a fixed amount, a range, or bands without a group.", zh: "固定金额、随机范围、不限分组的档位，请三选一。"}
packet.error.range: {en: "The least must be above zero, and no more than the most.", zh: "下限须大于零，且不超过上限。"}
packet.error.unbounded: {en: "Choose a budget or give a stock, so that the cost has a bound.", zh: "请选择预算或填写总数量，以限定花费。"}
packet.error.packetOrBudget: {en: "Choose a red packet, or else a budget with a range.", zh: "请选择一个红包，或选择预算并填写金额范围。"}
promotion.unlimited: {en: "{{.summary}} · No limit to its cost", zh: "{{.summary}} · 花费不设上限"}
packet.error.upTo: {en: "It cannot be less than the count.", zh: "不能小于个数。"}
packet.error.major: {en: "Give a multiple of {{.least}} {{.currency}}.", zh: "请填写 {{.least}} {{.currency}} 的整数倍。"}
packet.refusal.allGone: {en: "The red packets are all gone.", zh: "红包已经抢完了。"}
packet.refusal.noPot: {en: "No red packet is being shared here.", zh: "这里还没有可领的分享红包。"}
packet.refusal.opened: {en: "You have opened this red packet already.", zh: "你已经领过这个红包了。"}
granted.redPacket: {en: "A {{.amount}} red packet", zh: "{{.amount}} 红包"}
granted.sharedPacket: {en: "{{.amount}} to share with friends", zh: "{{.amount}} 拼手气红包"}
granted.coupon: {en: "{{.name}}", zh: "{{.name}}"}
granted.hostCoupon: {en: "{{.name}}", zh: "{{.name}}"}
step.redPacket: {en: "Red packet", zh: "红包"}
step.redPacket.help: {en: "Puts one or more of the campaign's red packets into the wallet.", zh: "向卡包发放一个或多个活动红包。"}
step.redPacket.count: {en: "How many", zh: "个数"}
step.redPacket.upTo: {en: "Most packets, at random", zh: "随机个数上限"}
step.redPacket.budget: {en: "Or straight from a budget", zh: "或直接从预算发放"}
step.redPacket.budget.help: {en: "It then has no conditions, and lasts 30 days.", zh: "这样发放的红包没有使用门槛，30 天内有效。"}
step.redPacket.min: {en: "From the budget, at least", zh: "从预算发放的最小金额"}
step.redPacket.max: {en: "From the budget, at most", zh: "从预算发放的最大金额"}
step.redPacket.phrase: {en: "get {{.count}} red packets “{{.name}}”", one: "get the red packet “{{.name}}”", zh: "获得 {{.count}} 个“{{.name}}”"}
step.redPacket.phrase.some: {en: "get {{.least}} to {{.most}} red packets “{{.name}}”", zh: "获得 {{.least}} 至 {{.most}} 个“{{.name}}”"}
step.stockRedPacket: {en: "Fixed red packet", zh: "定额库存红包"}
step.stockRedPacket.help: {en: "A fixed amount with a stock of its own, and nothing else to set up.", zh: "固定金额，自带库存，无需其他设置。"}
step.stockRedPacket.amount: {en: "Amount", zh: "金额"}
step.stockRedPacket.stock: {en: "Stock", zh: "库存"}
step.stockRedPacket.phrase: {en: "get a {{.amount}} red packet", zh: "获得 {{.amount}} 红包"}
step.sharedPacket: {en: "Red packet to share", zh: "拼手气红包"}
step.sharedPacket.help: {en: "Gives a red packet that friends open in random shares.", zh: "发放一个可分享的红包，好友各领随机一份。"}
step.sharedPacket.shares: {en: "Shares", zh: "份数"}
step.sharedPacket.phrase: {en: "get “{{.name}}” to share among {{.count}}", zh: "获得可供 {{.count}} 人领取的“{{.name}}”"}
step.packetShare: {en: "Share of a red packet", zh: "领取拼手气红包"}
step.packetShare.help: {en: "Opens one share of a friend's red packet, or of one's own.", zh: "领取好友或自己分享的红包中的一份。"}
step.packetShare.phrase: {en: "get a share of “{{.name}}”", zh: "领取一份“{{.name}}”"}
step.rounds: {en: "Rounds", zh: "场次"}
step.rounds.help: {en: "Opens for a while at set times of each day. Everyone plays once in a round.", zh: "每天定时开放一段时间，每人每场限玩一次。"}
step.rounds.at: {en: "Start times", zh: "开场时间"}
step.rounds.at.add: {en: "Add a time", zh: "添加时间"}
step.rounds.every: {en: "Or every", zh: "或每隔"}
step.rounds.every.help: {en: "Counted from midnight.", zh: "从零点起算。"}
step.rounds.lasts: {en: "Each lasts", zh: "每场时长"}
step.rounds.phrase: {en: "once in each round of {{.lasts}}, at {{.at}}", zh: "每天 {{.at}} 开场，每场 {{.lasts}}，限一次"}
step.rounds.phrase.every: {en: "once in each round of {{.lasts}}, every {{.every}}", zh: "每 {{.every}}一场，每场 {{.lasts}}，限一次"}
step.rounds.rule: {en: "You can play {{.when}}.", zh: "{{.when}}。"}
step.rounds.refusal: {en: "You have played this round. Come back for the next.", zh: "本场已参与，下一场再来吧。"}
step.rounds.error.when: {en: "Give start times, or else an interval from a minute to a day.", zh: "请填写开场时间，或 1 分钟至 1 天的间隔，二选一。"}
step.rounds.error.overlap: {en: "A round must end before the next starts.", zh: "每场须在下一场开始前结束。"}

parts.coupons: {en: "Coupons", zh: "优惠券"}
parts.coupons.help: {en: "Discounts that people hold, or type as a code. A task gives them out.", zh: "可领取或凭码使用的优惠，通过任务发放。"}
field.ref.coupon: {en: "coupon", zh: "优惠券"}
coupon.code: {en: "Code to type", zh: "优惠码"}
coupon.code.help: {en: "Anyone who types it at checkout gets the discount, within the same limits.", zh: "结算时输入即可使用，同样受数量限制。"}
coupon.review.noStock: {en: "The coupon “{{.name}}” has no stock limit.", zh: "优惠券“{{.name}}”没有数量上限。"}
step.coupon: {en: "Coupon", zh: "优惠券"}
step.coupon.help: {en: "Puts one of the campaign's coupons into the wallet.", zh: "向卡包发放一张活动优惠券。"}
step.coupon.coupon: {en: "Coupon", zh: "优惠券"}
step.coupon.phrase: {en: "get the coupon “{{.name}}”", zh: "获得优惠券“{{.name}}”"}
step.hostCoupon: {en: "Your site's coupon", zh: "自有券中心发券"}
step.hostCoupon.help: {en: "Asks your own coupon centre to issue one, until it answers.", zh: "通知你的券中心发券，失败会自动重试。"}
step.hostCoupon.endpoint: {en: "Endpoint", zh: "接收端"}
step.hostCoupon.serial: {en: "Serial", zh: "券批次号"}
step.hostCoupon.channel: {en: "Channel", zh: "渠道"}

parts.promotions: {en: "Promotions", zh: "促销"}
parts.promotions.help: {en: "Discounts that every cart gets by itself, while the campaign is live.", zh: "活动进行期间，购物车自动享受的优惠。"}
field.ref.promotion: {en: "promotion", zh: "促销"}
promotion.begins: {en: "From", zh: "开始时间"}
promotion.begins.help: {en: "Leave both empty for the whole campaign.", zh: "都留空表示整个活动期间。"}
promotion.ends: {en: "Until", zh: "结束时间"}
promotion.stock: {en: "Most orders", zh: "最多订单数"}
promotion.perPerson: {en: "Most orders for one person", zh: "每人最多订单数"}
promotion.review.noBudget: {en: "The promotion “{{.name}}” has no budget, so its cost has no bound.", zh: "促销“{{.name}}”没有预算，花费没有上限。"}

wallet.title: {en: "Wallet", zh: "卡包"}
wallet.packets: {en: "{{.count}} red packets", one: "1 red packet", zh: "{{.count}} 个红包"}
wallet.coupons: {en: "{{.count}} coupons", one: "1 coupon", zh: "{{.count}} 张优惠券"}
wallet.spent: {en: "{{.amount}} spent", zh: "已用 {{.amount}}"}
wallet.state.usable: {en: "Usable", zh: "可使用"}
wallet.state.upcoming: {en: "Not yet valid", zh: "未生效"}
wallet.state.used: {en: "Used", zh: "已使用"}
wallet.state.expired: {en: "Expired", zh: "已过期"}
workspace.error.currencyInUse: {en: "Red packets, coupons or orders exist in the present currency, so it cannot change. Use a new workspace.", zh: "已有以当前货币计价的红包、优惠券或订单，不能更改。请新建工作区。"}
