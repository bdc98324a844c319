block.group.commerce: {en: "Commerce", zh: "电商"}
block.lacks.benefit: {en: "The task “{{.task}}” gives no coupon or red packet of this campaign.", zh: "任务“{{.task}}”没有发放本活动的优惠券或红包。"}
visit.gotPackets: {en: "{{.count}} red packets, together", zh: "抢到 {{.count}} 个红包，共"}

block.coupon: {en: "Coupon", zh: "优惠券"}
block.coupon.about: {en: "One coupon or red packet, with a button that claims it.", zh: "一张优惠券或一个红包，点击即可领取。"}
block.coupon.task: {en: "Task", zh: "任务"}
block.coupon.task.help: {en: "One with the reward “Coupon” or “Red packet”.", zh: "请选择带有“优惠券”或“红包”奖励的任务。"}
block.coupon.button: {en: "Button", zh: "按钮文字"}
block.coupon.button.usual: {en: "Claim", zh: "领取"}
block.coupon.link: {en: "Where to use it", zh: "使用链接"}
block.coupon.validFor: {en: "Valid for {{.length}}", zh: "领取后 {{.length}}内有效"}
block.coupon.claimed: {en: "Claimed", zh: "已领取"}
block.coupon.closed.sold_out: {en: "All gone", zh: "已抢光"}
block.coupon.closed.not_started: {en: "Soon", zh: "即将开始"}
block.coupon.closed.ended: {en: "Ended", zh: "已结束"}
block.coupon.closed.paused: {en: "Paused", zh: "已暂停"}

block.couponWall: {en: "Coupon wall", zh: "领券中心"}
block.couponWall.about: {en: "Several coupons, each claimed by itself.", zh: "多张优惠券，可分别领取。"}
block.couponWall.tasks: {en: "Tasks", zh: "任务"}
block.couponWall.tasks.help: {en: "One for each coupon.", zh: "每张优惠券对应一个任务。"}
block.couponWall.title: {en: "Title", zh: "标题"}
block.couponWall.title.usual: {en: "Coupons", zh: "领券中心"}
block.couponWall.link: {en: "Where to use them", zh: "使用链接"}

block.newcomerPack: {en: "Newcomer pack", zh: "新人礼包"}
block.newcomerPack.about: {en: "All the coupons and red packets of one task, claimed together.", zh: "一个任务的全部优惠券和红包，一键领取。"}
block.newcomerPack.task: {en: "Task", zh: "任务"}
block.newcomerPack.task.help: {en: "Give it the validator “Newcomer” to keep it for new people.", zh: "为任务加上“新用户”校验，即可仅限新人领取。"}
block.newcomerPack.title: {en: "Title", zh: "标题"}
block.newcomerPack.title.usual: {en: "Your welcome pack", zh: "新人专享礼包"}
block.newcomerPack.button: {en: "Button", zh: "按钮文字"}
block.newcomerPack.button.usual: {en: "Claim them all", zh: "一键领取"}
block.newcomerPack.signIn: {en: "Sign in to claim", zh: "登录领取"}
block.newcomerPack.link: {en: "Where to use them", zh: "使用链接"}

block.redPacket: {en: "Red packet", zh: "拆红包"}
block.redPacket.about: {en: "A red packet to open, or to share with friends.", zh: "点击拆开红包，也可分享给好友。"}
block.redPacket.task: {en: "Task", zh: "任务"}
block.redPacket.share: {en: "Task that opens a share", zh: "领取一份的任务"}
block.redPacket.share.help: {en: "Only for a red packet that is shared with friends.", zh: "仅用于分享给好友的拼手气红包。"}
block.redPacket.title: {en: "Title", zh: "标题"}
block.redPacket.title.usual: {en: "A red packet for you", zh: "送你一个红包"}
block.redPacket.text.sample: {en: "Good fortune, and money off your next order.", zh: "恭喜发财，下单直接抵扣。"}
block.redPacket.text: {en: "Text", zh: "祝福语"}
block.redPacket.button: {en: "On the seal", zh: "按钮文字"}
block.redPacket.button.usual: {en: "Open", zh: "開"}
block.redPacket.link: {en: "Where to use it", zh: "使用链接"}
block.redPacket.from: {en: "From {{.name}}", zh: "{{.name}} 分享的红包"}
block.redPacket.opened: {en: "{{.amount}} in {{.shares}} shares, {{.opened}} opened", zh: "共 {{.amount}}，已领 {{.opened}}/{{.shares}} 份"}
block.redPacket.send: {en: "Send this link to friends.", zh: "把链接发给好友，一起拼手气。"}
block.redPacket.tooLate: {en: "Your friend's red packet is empty.", zh: "手慢了，好友的红包已领完。"}

block.passphrasePacket: {en: "Passphrase packet", zh: "口令红包"}
block.passphrasePacket.about: {en: "A red packet that opens to the right words.", zh: "输入正确口令即可领取的红包。"}
block.passphrasePacket.task: {en: "Task", zh: "任务"}
block.passphrasePacket.task.help: {en: "One with a passphrase and a red packet.", zh: "请选择带有口令校验和红包奖励的任务。"}
block.passphrasePacket.title: {en: "Title", zh: "标题"}
block.passphrasePacket.title.usual: {en: "Know the passphrase?", zh: "口令红包"}
block.passphrasePacket.button: {en: "Button", zh: "按钮文字"}
block.passphrasePacket.button.usual: {en: "Open it", zh: "拆红包"}
block.passphrasePacket.link: {en: "Where to use it", zh: "使用链接"}
block.passphrasePacket.field: {en: "Passphrase", zh: "输入口令"}

block.redPacketRain: {en: "Red-packet rain", zh: "红包雨"}
block.redPacketRain.about: {en: "Packets fall in timed rounds. The server decides how many each visitor gets.", zh: "定时开抢的红包雨，个数和金额由服务器决定。"}
block.redPacketRain.task: {en: "Task", zh: "任务"}
block.redPacketRain.task.help: {en: "One with the validator “Rounds” and a red packet.", zh: "请选择带有“场次”校验和红包奖励的任务。"}
block.redPacketRain.button: {en: "Button", zh: "按钮文字"}
block.redPacketRain.button.usual: {en: "Catch the rain", zh: "开抢红包雨"}
block.redPacketRain.seconds: {en: "Seconds of rain", zh: "动画秒数"}
block.redPacketRain.tap: {en: "Tap the packets!", zh: "快点红包！"}
block.redPacketRain.skip: {en: "Skip", zh: "跳过"}
block.redPacketRain.next: {en: "Next rain", zh: "下一场"}
block.redPacketRain.coming: {en: "Here it comes…", zh: "马上开始…"}

block.wallet: {en: "Wallet", zh: "我的卡包"}
block.wallet.about: {en: "The visitor's red packets and coupons, from every campaign.", zh: "访客在所有活动中获得的红包和优惠券。"}
block.wallet.title: {en: "Title", zh: "标题"}
block.wallet.title.usual: {en: "My wallet", zh: "我的卡包"}
block.wallet.link: {en: "Where to use them", zh: "使用链接"}
block.wallet.use: {en: "Use", zh: "去使用"}
block.wallet.from: {en: "From {{.time}}", zh: "{{.time}} 起可用"}
block.wallet.held: {en: "On hold", zh: "占用中"}
block.wallet.unpaid: {en: "An unpaid order holds {{.amount}}", zh: "待付款订单占用 {{.amount}}"}
block.wallet.empty: {en: "Your red packets and coupons will be kept here.", zh: "领到的红包和优惠券会放在这里。"}
block.wallet.guest: {en: "Sign in to use them at checkout.", zh: "登录后即可在结算时使用。"}

block.cart: {en: "Cart", zh: "购物车凑单"}
block.cart.about: {en: "The cart that your shop reports, with progress to the next discount.", zh: "显示商城同步的购物车，以及距下一档优惠的进度。"}
block.cart.title: {en: "Title", zh: "标题"}
block.cart.title.usual: {en: "Your cart", zh: "我的购物车"}
block.cart.button: {en: "Button", zh: "按钮文字"}
block.cart.button.usual: {en: "Check out", zh: "去结算"}
block.cart.link: {en: "Your checkout", zh: "结算链接"}
block.cart.empty: {en: "Your cart is empty.", zh: "购物车还是空的。"}
block.cart.units: {en: "{{.count}} items", one: "1 item", zh: "共 {{.count}} 件"}
block.cart.saved: {en: "you save {{.amount}}", zh: "已优惠 {{.amount}}"}
block.cart.spendMore: {en: "Spend {{.amount}} more for “{{.name}}”", zh: "再买 {{.amount}} 可享“{{.name}}”"}
block.cart.buyMore: {en: "Add {{.count}} more for “{{.name}}”", zh: "再买 {{.count}} 件可享“{{.name}}”"}
