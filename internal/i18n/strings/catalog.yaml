role.merchant: {en: "Merchant", zh: "商家"}
role.merchant.help: {en: "Merchants keep this shop's products and enter them in sales. They see no other shop.", zh: "商家可维护本店商品并报名活动，看不到其他店铺。"}
campaigns.tab.sale: {en: "Sale", zh: "招商与秒杀"}
catalog.title: {en: "Catalogue", zh: "商品库"}
catalog.filter.shop: {en: "Any shop", zh: "全部店铺"}
catalog.filter.call: {en: "Any call", zh: "全部招商"}
catalog.accepted: {en: "Saved", zh: "已保存"}
catalog.rejected.text: {en: "These rows changed nothing. Mend them and import the file again. At most {{.limit}} are listed.", zh: "这些行没有生效，修改后可重新导入整个文件。最多列出 {{.limit}} 行。"}
catalog.import.product: {en: "Import products", zh: "导入商品"}
catalog.import.product.text: {en: "A CSV or XLSX file with the columns id, shop, title and price, and if you like stock, category, tags, image and link. A known id changes that product, and an empty cell changes nothing.", zh: "CSV 或 XLSX 文件，包含商品编号、店铺编号、商品名称、价格列，可另加库存、类目、标签、图片、链接。编号已存在则更新该商品，空单元格不作改动。"}
catalog.import.shop: {en: "Import shops", zh: "导入店铺"}
catalog.import.shop.text: {en: "A CSV or XLSX file with the columns id and name, and if you like about, image and link. For stores, give each a row with store, address, lat and lon.", zh: "CSV 或 XLSX 文件，包含店铺编号、店铺名称列，可另加简介、图片、链接。每个门店占一行，填写门店、地址、纬度、经度。"}
catalog.error.taken: {en: "The id “{{.id}}” is taken.", zh: "编号“{{.id}}”已被使用。"}
catalog.error.tooManyRows: {en: "A file can have at most {{.limit}} rows.", zh: "一个文件最多 {{.limit}} 行。"}
catalog.error.amount: {en: "“{{.text}}” is no clear amount in this currency. Write it like 1299.", zh: "“{{.text}}”不是此币种的明确金额，请写成 1299 这样的形式。"}
catalog.error.otherCurrency: {en: "“{{.text}}” is not in this workspace's currency, {{.currency}}.", zh: "“{{.text}}”的币种不是本工作区使用的 {{.currency}}。"}
catalog.error.count: {en: "The point in “{{.text}}” could mark thousands or decimals. Write it without one, like {{.whole}}.", zh: "“{{.text}}”中的点可能是千位分隔符，也可能是小数点。请去掉它，写成 {{.whole}} 这样的形式。"}
catalog.error.totals: {en: "This is a row of totals.", zh: "这是合计行。"}
catalog.error.onlyIds: {en: "Only ids were found in the file. Head its other columns with any of: {{.columns}}.", zh: "文件中只读到了编号。其他列请使用以下表头：{{.columns}}。"}
catalog.error.repeated: {en: "Line {{.line}} has the same id.", zh: "与第 {{.line}} 行编号相同。"}

shop.mine: {en: "My shop", zh: "我的店铺"}
shop.all: {en: "Shops", zh: "店铺"}
shop.details: {en: "Shop details", zh: "店铺资料"}
shop.new: {en: "New shop", zh: "新建店铺"}
shop.search: {en: "Search shops", zh: "搜索店铺"}
shop.empty: {en: "No shops yet", zh: "还没有店铺"}
shop.empty.text: {en: "Add the shops that sell on your site. Their merchants can then enter products in your sales.", zh: "添加在你的平台上经营的店铺，商家即可为活动报名商品。"}
catalog.idLine: {en: "Id: {{.id}}", zh: "编号：{{.id}}"}
shop.id: {en: "Id", zh: "店铺编号"}
shop.id.help: {en: "The one that your site sends in a cart's lines.", zh: "与你的网站在购物车中传入的编号一致。"}
shop.about: {en: "About", zh: "简介"}
shop.link: {en: "The shop's page", zh: "店铺链接"}
shop.stores: {en: "Stores", zh: "门店"}
shop.stores.add: {en: "Add a store", zh: "添加门店"}
shop.stores.address: {en: "Address", zh: "地址"}
shop.stores.lat: {en: "Latitude", zh: "纬度"}
shop.stores.lon: {en: "Longitude", zh: "经度"}
shop.error.inUse: {en: "A shop can be deleted once it has no products and no merchants.", zh: "店铺没有商品和商家后才能删除。"}
field.ref.shop: {en: "shop", zh: "店铺"}
merchant.all: {en: "Merchants", zh: "商家账号"}
merchant.none: {en: "Nobody has been invited.", zh: "尚未邀请商家。"}
merchant.invite: {en: "Invite a merchant", zh: "邀请商家"}
merchant.invite.submit: {en: "Make the link", zh: "生成链接"}
merchant.email: {en: "E-mail", zh: "邮箱"}
merchant.remove: {en: "Remove", zh: "移除"}

product.all: {en: "Products", zh: "商品"}
product.new: {en: "New product", zh: "新建商品"}
product.search: {en: "Title, id, category or tag", zh: "名称、编号、类目或标签"}
product.empty: {en: "No products yet", zh: "还没有商品"}
product.empty.text: {en: "Import the ones that you want to put in a sale, or add them one by one.", zh: "导入准备参加活动的商品，或逐个添加。"}
product.id: {en: "Id", zh: "商品编号"}
product.image: {en: "Picture", zh: "图片"}
product.image.help: {en: "Shown on shelves. A square one looks best.", zh: "显示在货架上，建议使用正方形图片。"}
product.id.help: {en: "The one that the site sends in a cart's lines.", zh: "与网站在购物车中传入的编号一致。"}
product.price: {en: "Price", zh: "价格"}
product.stock: {en: "Stock", zh: "库存"}
product.tags: {en: "Tags", zh: "标签"}
product.tags.add: {en: "Add a tag", zh: "添加标签"}
product.link: {en: "The product's page", zh: "商品链接"}
product.reapproval: {en: "A new title, category, picture or link sends the product's approved entries back for approval.", zh: "修改名称、类目、图片或链接后，已通过的报名需重新审核。"}
product.delete.text: {en: "It leaves every sale and shelf at once.", zh: "它会立即退出所有活动和货架。"}
product.error.noShop: {en: "No shop has the id “{{.id}}”.", zh: "没有编号为“{{.id}}”的店铺。"}
product.error.otherShop: {en: "That is not your shop's id. Leave it empty.", zh: "这不是你的店铺编号，留空即可。"}

parts.calls: {en: "Calls for entries", zh: "招商"}
parts.calls.help: {en: "Merchants enter products at sale prices, under your rules. What you approve is the price at checkout.", zh: "商家按你的规则以活动价报名商品，审核通过的价格即为结算价。"}
field.ref.call: {en: "call", zh: "招商"}
call.new: {en: "New call", zh: "新建招商"}
call.about: {en: "Note to merchants", zh: "商家须知"}
call.opens: {en: "Opens", zh: "报名开始"}
call.opens.help: {en: "Left empty, it opens when you press Go live.", zh: "留空则在活动上线时开始。"}
call.closes: {en: "Closes", zh: "报名截止"}
call.categories: {en: "Only these categories", zh: "限定类目"}
call.categories.add: {en: "Add a category", zh: "添加类目"}
call.minDiscount: {en: "Least discount, %", zh: "最低降幅（%）"}
call.minStock: {en: "Least stock", zh: "最低库存"}
call.maxPerShop: {en: "Most entries from a shop", zh: "每店最多报名数"}
call.allowance: {en: "Cross-shop allowance", zh: "跨店满减"}
call.allowance.help: {en: "This promotion then applies only to the shops that join, and to any that it lists.", zh: "该促销将只适用于加入的店铺，以及促销中已列出的店铺。"}
call.rules: {en: "Rules", zh: "报名要求"}
call.rule.categories: {en: "Only {{.names}}", zh: "限{{.names}}"}
call.rule.discount: {en: "At least {{.count}}% off", zh: "至少降价 {{.count}}%"}
call.rule.stock: {en: "At least {{.count}} in stock", zh: "库存不少于 {{.count}}"}
call.rule.perShop: {en: "At most {{.count}} from a shop", zh: "每店最多 {{.count}} 件"}
call.state.open: {en: "Open", zh: "报名中"}
call.state.closed: {en: "Not open", zh: "未开放"}
call.empty: {en: "No calls for entries", zh: "暂无招商"}
call.empty.text: {en: "They are listed here once an operator opens one, under a campaign's Sale tab.", zh: "运营在活动的“招商与秒杀”中发起招商后，会显示在这里。"}
call.refusal.category: {en: "Its category is not in this call.", zh: "类目不在本次招商范围内。"}
call.refusal.stock: {en: "It needs at least {{.count}} in stock.", zh: "库存须不少于 {{.count}}。"}
call.refusal.price: {en: "The price can be at most {{.amount}}.", zh: "活动价不能高于 {{.amount}}。"}
call.refusal.perShop: {en: "A shop can enter at most {{.count}}.", zh: "每店最多报名 {{.count}} 件。"}
call.refusal.product: {en: "The shop has no product with this id.", zh: "本店没有此编号的商品。"}
call.error.closed: {en: "This call has closed.", zh: "报名已截止。"}
call.error.hasEntries: {en: "“{{.key}}” has entries. Reject them before you remove it.", zh: "“{{.key}}”已有报名，请先全部驳回再删除。"}

entry.all: {en: "Entries", zh: "报名审核"}
entry.none: {en: "No entries yet", zh: "还没有商品报名"}
entry.none.text: {en: "Add shops and invite their merchants. They can enter products once the campaign is live.", zh: "添加店铺并邀请商家，活动上线后商家即可报名。"}
entry.none.shops: {en: "Go to shops", zh: "前往店铺"}
entry.empty: {en: "Open a call for entries", zh: "发起一次招商"}
entry.status.pending: {en: "Waiting", zh: "待审核"}
entry.status.approved: {en: "Approved", zh: "已通过"}
entry.status.rejected: {en: "Rejected", zh: "已驳回"}
entry.price: {en: "Sale price", zh: "活动价"}
entry.listPrice: {en: "Usual price", zh: "原价"}
entry.highest: {en: "At most {{.amount}}", zh: "不高于 {{.amount}}"}
entry.off: {en: "Off", zh: "降幅"}
entry.sold: {en: "Sold", zh: "已售"}
entry.send: {en: "Send entries", zh: "提交报名"}
entry.send.help: {en: "A new price needs approval. An empty one withdraws the product.", zh: "改价需重新审核，清空价格即撤回报名。"}
entry.refused: {en: "{{.count}} products broke a rule, as marked below. The others were entered.", one: "One product broke a rule, as marked below. The others were entered.", zh: "{{.count}} 件商品不符合要求，已在下方标出，其余已提交。"}
entry.chooseShop: {en: "Choose a shop, to enter products on its behalf.", zh: "选择店铺后，可代其报名商品。"}
entry.forShop: {en: "Enter for a shop", zh: "代商家报名"}
entry.allowance: {en: "Join the cross-shop allowance", zh: "参加跨店满减"}
entry.allowance.help: {en: "{{.deal}}. The shop funds {{.share}}% of what comes off its own products.", zh: "{{.deal}}。本店商品分摊到的优惠，由店铺承担 {{.share}}%。"}
entry.thisPage: {en: "This page", zh: "全选本页"}
entry.allPages: {en: "Later pages too", zh: "本页及之后所有页"}
entry.approve: {en: "Approve", zh: "通过"}
entry.reject: {en: "Reject", zh: "驳回"}
entry.reason: {en: "Reason, for the merchant", zh: "驳回原因（商家可见）"}
entry.pin: {en: "Pin", zh: "置顶"}
entry.error.none: {en: "Tick some entries first.", zh: "请先勾选报名。"}
entry.error.reason: {en: "Give the merchant a reason.", zh: "请填写驳回原因。"}
entry.done.sent: {en: "Entries sent", zh: "报名已提交"}
entry.done.approved: {en: "Approved", zh: "已通过"}
entry.done.rejected: {en: "Rejected", zh: "已驳回"}
entry.done.pin: {en: "Pinned. Approved ones now come first on the shelf.", zh: "已置顶，通过审核的商品会排在货架最前。"}
entry.notice.approved: {en: "{{.count}} of your entries were approved", one: "One of your entries was approved", zh: "你有 {{.count}} 件商品通过了审核"}
entry.notice.rejected: {en: "{{.count}} of your entries were rejected", one: "One of your entries was rejected", zh: "你有 {{.count}} 件商品被驳回"}

parts.shelves: {en: "Shelves", zh: "货架"}
parts.shelves.help: {en: "A saved filter of approved entries, with an order and pinned products. The Commerce blocks show them.", zh: "对已通过报名的筛选、排序和置顶，供电商组件展示。"}
field.ref.category: {en: "category", zh: "类目"}
field.ref.shelf: {en: "shelf", zh: "货架"}
field.shelf: {en: "Shelf", zh: "货架"}
shelf.sort: {en: "Order", zh: "排序"}
shelf.sort.discount: {en: "Biggest discount", zh: "降幅最大"}
shelf.sort.sales: {en: "Best selling", zh: "销量最高"}
shelf.sort.cheapest: {en: "Cheapest", zh: "价格最低"}
shelf.sort.dearest: {en: "Dearest", zh: "价格最高"}
shelf.sort.newest: {en: "Newest", zh: "最新报名"}
shelf.limit: {en: "Most products", zh: "最多展示"}
shelf.call: {en: "Only this call", zh: "限定招商"}
shelf.search: {en: "Words or tags", zh: "关键词或标签"}
shelf.shop: {en: "Only this shop", zh: "限定店铺"}
shelf.category: {en: "Only this category", zh: "限定类目"}
shelf.maxPrice: {en: "Highest sale price", zh: "活动价上限"}
shelf.pinned: {en: "Pinned products", zh: "置顶商品"}
shelf.pinned.help: {en: "They come first, whatever the filter. Tick them under Entries and press Pin, or add their ids.", zh: "不受筛选限制，排在最前。可在报名审核中勾选后置顶，或填写商品编号。"}
shelf.pinned.add: {en: "Add a product", zh: "添加商品"}

trail.shop.saved: {en: "Saved a shop", zh: "保存了店铺"}
trail.shop.deleted: {en: "Deleted a shop", zh: "删除了店铺"}
trail.shops.imported: {en: "Imported shops", zh: "导入了店铺"}
trail.product.saved: {en: "Saved a product", zh: "保存了商品"}
trail.product.deleted: {en: "Deleted a product", zh: "删除了商品"}
trail.products.imported: {en: "Imported products", zh: "导入了商品"}
trail.merchant.added: {en: "Added a merchant", zh: "添加了商家"}
trail.merchant.removed: {en: "Removed a merchant", zh: "移除了商家"}
trail.entries.sent: {en: "Sent entries", zh: "提交了报名"}
trail.entries.approved: {en: "Approved entries", zh: "通过了报名"}
trail.entries.rejected: {en: "Rejected entries", zh: "驳回了报名"}
catalog.unread: {en: "These columns were not recognized, and changed nothing: {{.columns}}.", zh: "以下列未被识别，其内容未导入：{{.columns}}。"}
entry.logged.count: {en: "Products", zh: "商品数"}
entry.logged.allowance: {en: "Joins the allowance", zh: "参加跨店满减"}
entry.logged.reason: {en: "Reason", zh: "原因"}
entry.logged.products: {en: "Product", zh: "商品"}
entry.logged.products.name: {en: "Title", zh: "商品名称"}
entry.logged.products.listPrice: {en: "Usual price", zh: "原价"}
entry.logged.products.price: {en: "Sale price", zh: "活动价"}
entry.logged.products.status: {en: "Status", zh: "状态"}
entry.logged.products.status.pending: {en: "Waiting", zh: "待审核"}
entry.logged.products.status.approved: {en: "Approved", zh: "已通过"}
entry.logged.products.status.rejected: {en: "Rejected", zh: "已驳回"}
product.link.help: {en: "Where shoppers go to buy it. Without one, a shelf shows the product and leads nowhere.", zh: "用户点击后前往购买的页面。不填写时，货架只展示商品，无法点击。"}
