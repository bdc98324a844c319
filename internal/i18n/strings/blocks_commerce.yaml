block.shelf: {en: "Shelf", zh: "商品货架"}
block.shelf.about: {en: "A shelf's products, at their approved prices.", zh: "按审核通过的活动价展示货架商品。"}
block.shelf.title.usual: {en: "On sale", zh: "大促好物"}
block.shelf.layout: {en: "Layout", zh: "排列"}
block.shelf.layout.grid: {en: "Grid", zh: "网格"}
block.shelf.layout.rows: {en: "Rows", zh: "列表"}
block.shelf.empty: {en: "The shelves are being filled. Look again soon.", zh: "好物上架中，稍后再来看看。"}
block.shelf.sold: {en: "{{.count}} sold", zh: "已售 {{.count}}"}
block.shelf.sample.product: {en: "Sample product", zh: "示例商品"}
block.shelf.sample.shop: {en: "Sample shop", zh: "示例店铺"}
block.shelf.sample.store: {en: "Sample store", zh: "示例门店"}
block.productCard: {en: "Product card", zh: "单品卡片"}
block.productCard.about: {en: "One product of a shelf, large. Pin the one that you want.", zh: "大图展示货架上的一件商品，可通过置顶指定。"}
block.productCard.place: {en: "Place on the shelf", zh: "货架第几位"}
block.productRanking: {en: "Product ranking", zh: "热销榜"}
block.productRanking.about: {en: "A shelf's best sellers, by orders paid.", zh: "按已付款销量排列货架商品。"}
block.productRanking.title.usual: {en: "Best sellers", zh: "热销榜"}
block.productRanking.count: {en: "How many", zh: "显示数量"}
block.categoryShelf: {en: "Category shelf", zh: "分类货架"}
block.categoryShelf.about: {en: "A shelf with a tab for each category.", zh: "按类目分页签展示货架商品。"}
block.categoryShelf.title.usual: {en: "Shop by category", zh: "分类逛"}
block.categoryShelf.other: {en: "More", zh: "其他"}
block.shopCard: {en: "Shop card", zh: "店铺卡片"}
block.shopCard.about: {en: "One of a shelf's shops, with three of its products.", zh: "展示货架上的一家店铺及其三件商品。"}
block.shopCard.place: {en: "Which of its shops", zh: "第几家店铺"}
block.shopCard.visit: {en: "Visit", zh: "进店"}
block.shopList: {en: "Shop list", zh: "店铺列表"}
block.shopList.about: {en: "The shops whose products are on a shelf.", zh: "列出货架商品所属的店铺。"}
block.shopList.title.usual: {en: "Shops in the sale", zh: "大促好店"}
block.shopList.count: {en: "How many", zh: "显示数量"}
block.nearbyStores: {en: "Nearby stores", zh: "附近门店"}
block.nearbyStores.about: {en: "The stores of a shelf's shops, nearest first.", zh: "按距离列出货架店铺的门店。"}
block.nearbyStores.title.usual: {en: "Stores near you", zh: "附近门店"}
block.nearbyStores.count: {en: "How many", zh: "显示数量"}
block.nearbyStores.locate: {en: "Find the nearest", zh: "查找最近的门店"}
block.nearbyStores.private: {en: "Your position stays on your device.", zh: "位置信息不会离开你的设备。"}
block.nearbyStores.denied: {en: "Your browser did not give your position.", zh: "浏览器未提供你的位置。"}
block.nearbyStores.none: {en: "These shops sell online only.", zh: "这些店铺仅在线上销售。"}
block.flashSale: {en: "Flash sale", zh: "限时秒杀"}
block.flashSale.about: {en: "One item with its countdown, what is left, and the way to the cashier.", zh: "一件秒杀商品，含倒计时、剩余数量和付款入口。"}
block.flashSale.task: {en: "Task", zh: "任务"}
block.flashSale.title.usual: {en: "Flash sale", zh: "限时秒杀"}
block.flashSale.button: {en: "Button", zh: "按钮文字"}
block.flashSale.button.usual: {en: "Grab one", zh: "马上抢"}
block.flashSale.left: {en: "{{.count}} of {{.stock}} left", zh: "剩余 {{.count}} / {{.stock}}"}
block.flashSale.pay: {en: "Pay now", zh: "去付款"}
block.flashSale.heldUntil: {en: "Held for you until {{.time}}", zh: "为你保留至 {{.time}}"}
block.flashSale.opening: {en: "Opening…", zh: "即将开抢…"}
block.saleTimeline: {en: "Sale timeline", zh: "秒杀场次"}
block.saleTimeline.about: {en: "Several flash sales, in the order in which they start.", zh: "按开抢时间排列多场秒杀。"}
block.saleTimeline.tasks: {en: "Tasks", zh: "任务"}
block.saleTimeline.title.usual: {en: "The line-up", zh: "秒杀场次"}
block.presale: {en: "Presale deposit", zh: "预售定金"}
block.presale.about: {en: "What a deposit counts for, and when the balance is due.", zh: "展示定金膨胀金额和尾款时间。"}
block.presale.promotion: {en: "Presale promotion", zh: "预售促销"}
block.presale.title.usual: {en: "Presale", zh: "预售抢先购"}
block.presale.button: {en: "Button", zh: "按钮文字"}
block.presale.button.usual: {en: "Pay the deposit", zh: "付定金"}
block.presale.balance: {en: "Pay the balance from {{.from}} to {{.until}}", zh: "尾款支付时间：{{.from}} 至 {{.until}}"}
block.presale.lacks: {en: "The promotion “{{.name}}” is not a presale.", zh: "促销“{{.name}}”不是预售。"}
