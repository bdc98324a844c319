deal.upTo: {en: "{{.deal}}, up to {{.amount}}", zh: "{{.deal}}，最多减 {{.amount}}"}
field.maxAmount: {en: "At most", zh: "最多减"}
field.maxUnitsPerLine: {en: "Most units in a line", zh: "每行最多件数"}
deal.amountOff: {en: "Amount off", zh: "满减 / 立减"}
deal.amountOff.help: {en: "One amount off all its items together, such as 20 off from 100.", zh: "适用商品合计减去固定金额，如满 100 减 20。"}
deal.amountOff.amount: {en: "Amount off", zh: "减免金额"}
deal.amountOff.phrase: {en: "{{.amount}} off", zh: "减 {{.amount}}"}
deal.percentOff: {en: "Percent off", zh: "折扣"}
deal.percentOff.help: {en: "A percentage off, with a cap if you like.", zh: "按百分比减免，可设置上限。"}
deal.percentOff.percent: {en: "Percent off", zh: "减免百分比"}
deal.percentOff.percent.help: {en: "15 takes 15% off.", zh: "填 15 即 8.5 折。"}
deal.percentOff.phrase: {en: "{{.number}}% off", zh: "{{.number}} 折"}
deal.everyAmountOff: {en: "Every … saves …", zh: "每满减"}
deal.everyAmountOff.help: {en: "Such as every 300 saves 40. Across several shops, it is an allowance.", zh: "如每满 300 减 40。适用于多家店铺时即为跨店满减。"}
deal.everyAmountOff.every: {en: "Every", zh: "每满"}
deal.everyAmountOff.amount: {en: "Saves", zh: "减"}
deal.everyAmountOff.phrase: {en: "{{.amount}} off every {{.every}}", zh: "每满 {{.every}} 减 {{.amount}}"}
deal.tieredAmountOff: {en: "Tiers", zh: "阶梯满减"}
deal.tieredAmountOff.help: {en: "Spend more, save more. Only the highest tier reached counts.", zh: "买得越多减得越多，只按达到的最高档计算。"}
deal.tieredAmountOff.tiers: {en: "Tiers", zh: "档位"}
deal.tieredAmountOff.tiers.add: {en: "Add a tier", zh: "添加档位"}
deal.tieredAmountOff.tiers.minAmount: {en: "From", zh: "满"}
deal.tieredAmountOff.tiers.amount: {en: "Saves", zh: "减"}
deal.tieredAmountOff.phrase: {en: "Up to {{.amount}} off", zh: "最高减 {{.amount}}"}
deal.amountOffPerUnit: {en: "Amount off each unit", zh: "单件直降"}
deal.amountOffPerUnit.help: {en: "The same amount off every unit.", zh: "每件商品减去相同金额。"}
deal.amountOffPerUnit.amount: {en: "Amount off each", zh: "每件减"}
deal.amountOffPerUnit.phrase: {en: "{{.amount}} off each", zh: "每件减 {{.amount}}"}
deal.newUnitPrice: {en: "New unit price", zh: "一口价"}
deal.newUnitPrice.help: {en: "A sale price for every unit that costs more.", zh: "高于此价的商品一律按此价出售。"}
deal.newUnitPrice.price: {en: "Price", zh: "活动价"}
deal.newUnitPrice.phrase: {en: "Only {{.amount}} each", zh: "每件仅 {{.amount}}"}
deal.freeUnits: {en: "Buy some, get some free", zh: "买赠"}
deal.freeUnits.help: {en: "Such as buy 2, get 1 of the same item free.", zh: "如同款商品买 2 送 1。"}
deal.freeUnits.buy: {en: "Buy", zh: "买"}
deal.freeUnits.free: {en: "Get free", zh: "送"}
deal.freeUnits.phrase: {en: "Buy {{.buy}}, get {{.free}} free", zh: "买 {{.buy}} 送 {{.free}}"}
deal.cheapestFree: {en: "Cheapest free", zh: "N 件免一"}
deal.cheapestFree.help: {en: "For every so many units of any of its items, the cheapest is free.", zh: "适用商品每满 N 件，免去最低价的一件。"}
deal.cheapestFree.of: {en: "One in every", zh: "每满几件"}
deal.cheapestFree.phrase: {en: "Cheapest of {{.count}} free", zh: "{{.count}} 件免一"}
deal.freeShipping: {en: "Free shipping", zh: "包邮"}
deal.freeShipping.help: {en: "Takes its items' shipping off.", zh: "免去适用商品的运费。"}
deal.presale: {en: "Presale", zh: "定金预售"}
deal.presale.help: {en: "A deposit now that counts for more, and the balance in a later window.", zh: "先付定金享膨胀，再在指定时间内付尾款。"}
deal.presale.deposit: {en: "Deposit for each unit", zh: "每件定金"}
deal.presale.countsAs: {en: "It counts as", zh: "定金可抵"}
deal.presale.balanceBegins: {en: "Balance from", zh: "尾款开始时间"}
deal.presale.balanceEnds: {en: "Balance until", zh: "尾款截止时间"}
deal.presale.balanceEnds.help: {en: "After this the deposit is forfeited.", zh: "逾期未付，定金不退。"}
deal.presale.phrase: {en: "A {{.deposit}} deposit counts as {{.amount}}", zh: "定金 {{.deposit}} 抵 {{.amount}}"}
deal.error.percent: {en: "Use at most two decimals.", zh: "最多两位小数。"}
deal.error.aboveEvery: {en: "It cannot save more than is spent.", zh: "减免金额不能超过门槛。"}
deal.error.tiers: {en: "Each tier needs its own threshold, and a higher one cannot save less.", zh: "各档门槛不能相同，更高的档位不能减得更少。"}
deal.error.countsAs: {en: "It must count for more than the deposit.", zh: "可抵金额须大于定金。"}

field.minAmount: {en: "Least to spend", zh: "使用门槛"}
field.minAmount.help: {en: "On the items that it is for.", zh: "按适用商品的金额计算。"}
field.minQuantity: {en: "Fewest units", zh: "最少件数"}
field.scope: {en: "Applies to", zh: "适用范围"}
field.shops: {en: "Shops", zh: "店铺"}
field.shops.add: {en: "Add a shop", zh: "添加店铺"}
field.products: {en: "Products", zh: "商品"}
field.products.add: {en: "Add a product", zh: "添加商品"}
field.categories: {en: "Categories", zh: "类目"}
field.categories.add: {en: "Add a category", zh: "添加类目"}
field.exceptProducts: {en: "Except these products", zh: "排除商品"}
field.exceptProducts.add: {en: "Leave a product out", zh: "排除一个商品"}
field.destinations: {en: "Destinations", zh: "目的地"}
field.destinations.add: {en: "Add a destination", zh: "添加目的地"}
field.travelFrom: {en: "Travel from", zh: "最早出行日"}
field.travelUntil: {en: "Travel until", zh: "最晚出行日"}
field.blackoutDays: {en: "Blackout days", zh: "不可用日期"}
field.blackoutDays.add: {en: "Add a day", zh: "添加日期"}
field.minNights: {en: "Fewest nights", zh: "最少晚数"}
field.maxNights: {en: "Most nights", zh: "最多晚数"}
field.attributes: {en: "Other attributes", zh: "其他属性"}
field.attributes.add: {en: "Add an attribute", zh: "添加属性"}
field.values: {en: "Is one of", zh: "取值"}
field.level: {en: "Level", zh: "优惠层级"}
field.level.help: {en: "Offers apply in this order, and red packets last.", zh: "按此顺序依次计算，红包最后抵扣。"}
field.level.item: {en: "Item", zh: "单品"}
field.level.shop: {en: "Shop", zh: "店铺"}
field.level.platform: {en: "Platform", zh: "平台"}
field.exclusiveGroup: {en: "Exclusive group", zh: "互斥组"}
field.exclusiveGroup.help: {en: "Of the offers with the same word here, a cart gets only the best.", zh: "同组的优惠只取最划算的一个。"}
field.shopShare: {en: "Shops fund (%)", zh: "店铺承担比例（%）"}
field.shopShare.help: {en: "Of the discount on their own items. If empty, none at the platform's level, and else all.", zh: "各店铺按自家商品分摊到的优惠承担。留空时，平台级为 0，其余为 100。"}
field.error.date: {en: "“{{.text}}” is not a date. Write it as 2027-04-01.", zh: "“{{.text}}”不是有效的日期，请写作 2027-04-01。"}

pricing.source.promotion: {en: "Promotion", zh: "促销"}
pricing.source.coupon: {en: "Coupon", zh: "优惠券"}
pricing.source.redPacket: {en: "Red packet", zh: "红包"}
pricing.needs.amount: {en: "On {{.amount}} or more", zh: "满 {{.amount}} 可用"}
pricing.needs.units: {en: "{{.count}} or more", zh: "满 {{.count}} 件"}
pricing.needs.scope: {en: "Selected items", zh: "限部分商品"}
pricing.needs.audience: {en: "Selected customers", zh: "限部分用户"}
pricing.reason.not_in_audience: {en: "It is for other customers.", zh: "你不在此优惠的适用人群内。"}
pricing.error.audience: {en: "A preview is for nobody in particular, so it cannot test an audience. Use a simulation.", zh: "预览不针对具体用户，无法判断人群，请改用模拟试算。"}
pricing.needs.nothing: {en: "No minimum", zh: "无门槛"}
pricing.unknownKind: {en: "This kind of discount is no longer installed.", zh: "此优惠类型已不可用。"}
pricing.applied: {en: "Saves {{.amount}}.", zh: "已优惠 {{.amount}}。"}
pricing.reason.out_of_scope: {en: "It is for other items.", zh: "没有适用的商品。"}
pricing.reason.spend_more: {en: "Spend {{.amount}} more.", zh: "还差 {{.amount}}。"}
pricing.reason.buy_more: {en: "Add {{.count}} more.", zh: "还差 {{.count}} 件。"}
pricing.reason.nothing_left: {en: "There is nothing left for it to take off.", zh: "已没有可抵扣的金额。"}
pricing.reason.better_offer: {en: "A better offer was used.", zh: "已使用更划算的优惠。"}
pricing.reason.not_chosen: {en: "It was not chosen.", zh: "未选择使用。"}
pricing.reason.budget_spent: {en: "Its budget is used up.", zh: "预算已用完。"}
pricing.reason.too_many_packets: {en: "An order takes at most 10 red packets.", zh: "每单最多使用 10 个红包。"}
pricing.reason.not_started: {en: "It cannot be used yet.", zh: "尚未生效。"}
pricing.reason.ended: {en: "It has expired.", zh: "已过期。"}
pricing.reason.sold_out: {en: "None are left.", zh: "名额已用完。"}
pricing.reason.limit_reached: {en: "It has been used as often as one person may.", zh: "已达到每人使用上限。"}
pricing.reason.unknown_code: {en: "No coupon has this code.", zh: "优惠码不存在。"}
pricing.reason.not_held: {en: "It is not in the wallet, or it has been used.", zh: "不在卡包中，或已被使用。"}
pricing.error.lineTwice: {en: "Another line has the id “{{.id}}”.", zh: "已有一行的 id 是“{{.id}}”。"}
pricing.error.noLine: {en: "No line has the id “{{.id}}”.", zh: "没有 id 为“{{.id}}”的行。"}
pricing.error.tooDear: {en: "A cart can come to at most {{.limit}} minor units.", zh: "购物车总额最多为 {{.limit}}（最小货币单位）。"}
pricing.error.attributes: {en: "Give at most {{.limit}} names, each with a text.", zh: "请提供不超过 {{.limit}} 个属性名及其文本值。"}
pricing.error.regionTwice: {en: "An earlier rate is already for this region.", zh: "前面已有适用于该地区的运费。"}
pricing.error.template: {en: "No shipping template has the key “{{.key}}”.", zh: "没有标识为“{{.key}}”的运费模板。"}
pricing.error.region: {en: "The template “{{.key}}” does not deliver to “{{.region}}”.", zh: "运费模板“{{.key}}”不配送到“{{.region}}”。"}

cart.lines: {en: "Cart", zh: "购物车"}
cart.lines.add: {en: "Add an item", zh: "添加商品"}
field.id: {en: "Id", zh: "编号"}
field.unitPrice: {en: "Unit price", zh: "单价"}
field.quantity: {en: "Quantity", zh: "数量"}
field.product: {en: "Product", zh: "商品"}
field.shop: {en: "Shop", zh: "店铺"}
field.category: {en: "Category", zh: "类目"}
field.destination: {en: "Destination", zh: "目的地"}
field.date: {en: "Travel date", zh: "出行日期"}
field.nights: {en: "Nights", zh: "晚数"}
field.shipping: {en: "Shipping template", zh: "运费模板"}
field.grams: {en: "Grams each", zh: "单件克重"}
cart.region: {en: "Ships to", zh: "收货地区"}
cart.codes: {en: "Typed codes", zh: "优惠码"}
cart.codes.add: {en: "Add a code", zh: "添加优惠码"}
cart.presale: {en: "Buy as a presale", zh: "按预售购买"}
cart.at: {en: "On this date", zh: "模拟时间"}
cart.at.help: {en: "Leave it empty for now.", zh: "留空表示现在。"}
cart.participant: {en: "Participant", zh: "参与者"}
cart.participant.help: {en: "Their id, to use their wallet and limits.", zh: "填写其 ID，即按其卡包和限额计算。"}
cart.withCoupons: {en: "With these coupons", zh: "假设持有的优惠券"}
cart.withCoupons.add: {en: "Add a coupon", zh: "添加优惠券"}
field.ref.lentCoupon: {en: "coupon", zh: "优惠券"}
cart.drafts: {en: "Count drafts and paused campaigns", zh: "包含草稿和已暂停的活动"}
cart.holdFor: {en: "Time to pay", zh: "支付时限"}
cart.holdFor.help: {en: "An unpaid order then gives its coupons, red packets and budget back.", zh: "超时未支付的订单会退回优惠券、红包和预算。"}
cart.rules: {en: "When offers stack", zh: "优惠叠加规则"}
cart.rules.thresholds: {en: "A threshold sees", zh: "门槛依据"}
cart.rules.thresholds.parallel: {en: "List prices", zh: "原价（平行）"}
cart.rules.thresholds.sequential: {en: "What is left", zh: "折后价（递进）"}
cart.rules.percentBase: {en: "A percentage is taken of", zh: "折扣基数"}
cart.rules.percentBase.remaining: {en: "What is left", zh: "折后价"}
cart.rules.percentBase.original: {en: "List prices", zh: "原价"}
cart.rules.allocation: {en: "An amount is shared out by", zh: "分摊依据"}
cart.rules.allocation.remaining: {en: "What is left", zh: "折后价"}
cart.rules.allocation.original: {en: "List prices", zh: "原价"}
cart.shipping: {en: "Shipping templates", zh: "运费模板"}
cart.shipping.help: {en: "A cart's line names one by its key. One shop's lines with one template are a parcel.", zh: "购物车的每一行通过标识指定模板。同一店铺、同一模板的商品合并为一个包裹。"}
cart.shipping.add: {en: "Add a template", zh: "添加模板"}
cart.shipping.by: {en: "Charged by", zh: "计费方式"}
cart.shipping.by.piece: {en: "Piece", zh: "按件"}
cart.shipping.by.weight: {en: "Gram", zh: "按克"}
cart.shipping.rates: {en: "Rates", zh: "运费"}
cart.shipping.rates.add: {en: "Add a rate", zh: "添加运费"}
cart.shipping.rates.regions: {en: "Regions", zh: "地区"}
cart.shipping.rates.regions.help: {en: "Such as CN or CN-XJ. With none, everywhere else.", zh: "如 CN 或 CN-XJ。留空表示其他所有地区。"}
cart.shipping.rates.regions.add: {en: "Add a region", zh: "添加地区"}
cart.shipping.rates.first: {en: "The first", zh: "首件 / 首重"}
cart.shipping.rates.firstFee: {en: "Cost", zh: "首费"}
cart.shipping.rates.further: {en: "Each further", zh: "续件 / 续重"}
cart.shipping.rates.furtherFee: {en: "Costs", zh: "续费"}
cart.shipping.rates.freeAbove: {en: "Free from", zh: "满额包邮"}
