recipe.error.unknown: {en: "There is no recipe “{{.name}}”.", zh: "没有名为“{{.name}}”的玩法模板。"}
recipe.prizes: {en: "Prizes", zh: "奖池"}
recipe.gifts: {en: "Gifts", zh: "礼品"}
recipe.prize.first: {en: "First prize", zh: "一等奖"}
recipe.prize.second: {en: "Second prize", zh: "二等奖"}
recipe.prize.gift: {en: "Gift box", zh: "礼盒"}
recipe.card.spring: {en: "Spring", zh: "春"}
recipe.card.summer: {en: "Summer", zh: "夏"}
recipe.card.autumn: {en: "Autumn", zh: "秋"}
recipe.card.winter: {en: "Winter", zh: "冬"}

recipe.blank: {en: "Start from nothing", zh: "从空白开始"}
recipe.blank.help: {en: "An empty pipeline to drag steps into.", zh: "一条空白流程，自己拖入步骤。"}
recipe.blank.name: {en: "New task", zh: "新任务"}
recipe.draw: {en: "Lucky draw", zh: "幸运抽奖"}
recipe.draw.help: {en: "Three draws a day, for a wheel or any other game.", zh: "每天抽三次，适用于转盘等各种游戏。"}
recipe.checkIn: {en: "Daily check-in", zh: "每日签到"}
recipe.checkIn.help: {en: "Points every day, and a draw on every third day running.", zh: "每天得积分，每连续三天抽一次奖。"}
recipe.checkIn.description: {en: "Come back three days running for a draw.", zh: "连续签到三天即可抽奖。"}
recipe.invite: {en: "Invite a friend", zh: "邀请好友"}
recipe.invite.help: {en: "Both get a gift when the friend accepts, for up to ten friends.", zh: "好友接受邀请后双方各得一份礼品，最多邀请十人。"}
recipe.invite.description: {en: "You and your friend each get a gift.", zh: "你和好友各得一份礼品。"}
recipe.help: {en: "Friends help out", zh: "好友助力"}
recipe.help.help: {en: "A gift for whoever gets three friends to help.", zh: "集齐三位好友助力即可领取礼品。"}
recipe.help.description: {en: "Get three friends to help, and the gift is yours.", zh: "邀请三位好友助力，礼品就是你的。"}
recipe.chances: {en: "Draw with earned chances", zh: "用机会抽奖"}
recipe.chances.help: {en: "One free draw a day, and more with chances from other tasks.", zh: "每天免费抽一次，完成其他任务可再抽。"}
recipe.collect: {en: "Collect cards", zh: "集卡"}
recipe.collect.help: {en: "Three random cards a day, some rarer than others.", zh: "每天随机得三张卡，有的卡更稀有。"}
recipe.exchange: {en: "Exchange a set", zh: "集齐兑换"}
recipe.exchange.help: {en: "Hand in one of every card for a gift.", zh: "交出一整套卡片，兑换礼品。"}
recipe.giveCard: {en: "Give a card away", zh: "赠送卡片"}
recipe.giveCard.help: {en: "Lets people send a spare card to a friend.", zh: "把多余的卡片送给好友。"}
recipe.guarantee: {en: "Guaranteed win", zh: "保底必中"}
recipe.guarantee.help: {en: "A win after four misses, and a first prize that unlocks after five draws.", zh: "四次未中后必中，抽满五次解锁一等奖。"}
recipe.shop: {en: "Redeem points", zh: "积分兑换"}
recipe.shop.help: {en: "A gift for 100 points.", zh: "100 积分兑换一份礼品。"}
recipe.order: {en: "Reward an order", zh: "下单有礼"}
recipe.order.help: {en: "A chance for each order that your site reports, taken back on a refund. Pair it with “Draw with earned chances”.", zh: "你的网站每上报一笔订单得一次机会，退款时收回。请搭配“用机会抽奖”使用。"}
recipe.order.description: {en: "Each order earns a chance.", zh: "每下一单得一次机会。"}
recipe.quiz: {en: "Quiz", zh: "答题有奖"}
recipe.quiz.help: {en: "Points for the right answers, once.", zh: "答对得积分，每人一次。"}
recipe.quiz.question: {en: "How many sides has a cell of a honeycomb?", zh: "蜂巢的每一格有几条边？"}
recipe.passphrase: {en: "Secret word", zh: "口令领奖"}
recipe.passphrase.help: {en: "A gift for the word from your stream or poster.", zh: "输入直播或海报上的口令，领取礼品。"}
recipe.passphrase.phrase: {en: "open sesame", zh: "芝麻开门"}
recipe.form: {en: "Sign-up form", zh: "报名表单"}
recipe.form.help: {en: "Collects a name and a phone number, for points.", zh: "填写姓名和手机号，获得积分。"}
recipe.form.name: {en: "Name", zh: "姓名"}
recipe.form.phone: {en: "Phone", zh: "手机号"}
recipe.vote: {en: "Vote", zh: "投票"}
recipe.vote.help: {en: "One vote a day, with a few points for voting.", zh: "每天投一票，投票得积分。"}
recipe.vote.tea: {en: "Tea", zh: "茶"}
recipe.vote.coffee: {en: "Coffee", zh: "咖啡"}
recipe.codes: {en: "Partner code", zh: "合作方券码"}
recipe.codes.help: {en: "One code each, from a list that you import.", zh: "从你导入的券码库中，每人领取一个。"}
recipe.codes.list: {en: "Partner codes", zh: "合作方券码"}
recipe.webhook: {en: "Tell your site", zh: "通知你的网站"}
recipe.webhook.help: {en: "Sends a webhook for each play, so that your site can give its own reward.", zh: "每次参与都发送 Webhook，由你的网站发放自己的奖励。"}
recipe.scheduled: {en: "Scheduled lottery", zh: "定时开奖"}
recipe.scheduled.help: {en: "A ticket a day, and a draw at the end that anyone can verify.", zh: "每天领一张抽奖券，活动结束时开奖，人人可验证。"}
recipe.lottery.name: {en: "The grand draw", zh: "终极大奖"}
recipe.lottery.pool: {en: "Lottery prizes", zh: "开奖奖品"}
recipe.lucky: {en: "Lucky moments", zh: "幸运时刻"}
recipe.lucky.help: {en: "Every half minute, one of those who have just played wins.", zh: "每半分钟，从刚参与的用户中抽出一位幸运儿。"}
recipe.lucky.pool: {en: "Lucky moment prizes", zh: "幸运时刻奖品"}
recipe.membership: {en: "Trial membership", zh: "体验会员"}
recipe.membership.help: {en: "A week as a member, once each.", zh: "每人可领一次，体验一周会员。"}
recipe.membership.name: {en: "VIP", zh: "VIP 会员"}
recipe.budget.name: {en: "Main budget", zh: "活动预算"}
recipe.packet.name: {en: "Lucky money", zh: "幸运红包"}
recipe.coupon.name: {en: "Welcome coupon", zh: "欢迎券"}
recipe.dailyPacket: {en: "Daily red packet", zh: "每日红包"}
recipe.dailyPacket.help: {en: "A random amount each day, out of a budget.", zh: "每天领一个随机金额红包，受预算控制。"}
recipe.rain: {en: "Red-packet rain", zh: "红包雨"}
recipe.rain.help: {en: "A few packets for everyone, in a round each hour.", zh: "每小时一场，每人可抢几个红包。"}
recipe.passphrasePacket: {en: "Passphrase packet", zh: "口令红包"}
recipe.passphrasePacket.help: {en: "A red packet for the word from your stream or poster.", zh: "输入直播或海报上的口令，领取红包。"}
recipe.claimCoupon: {en: "Claim a coupon", zh: "领优惠券"}
recipe.claimCoupon.help: {en: "One coupon for each person, while stocks last.", zh: "每人领一张，领完为止。"}
