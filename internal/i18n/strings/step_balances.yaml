granted.chances: {en: "{{.count}} chances", one: "1 chance", zh: "{{.count}} 次机会"}
granted.points: {en: "{{.count}} points", one: "1 point", zh: "{{.count}} 积分"}
granted.card: {en: "{{.count}} × {{.name}}", one: "{{.name}}", zh: "{{.name}} × {{.count}}"}
step.variable.chances: {en: "the number of chances", zh: "机会数"}
step.variable.points: {en: "the points balance", zh: "积分余额"}
step.variable.cards: {en: "the copies of each card", zh: "每种卡片的张数"}
step.variable.cardKinds: {en: "the number of different cards", zh: "卡片种类数"}

parts.cards: {en: "Cards", zh: "卡片"}
parts.cards.help: {en: "A set that people collect, give to friends and exchange for a prize.", zh: "供用户收集、转赠并集齐兑奖的一套卡片。"}
field.ref.card: {en: "card", zh: "卡片"}
card.weight: {en: "Weight", zh: "权重"}
card.weight.help: {en: "How often it comes up when a card is given at random, beside the others. 0 is never.", zh: "随机发卡时相对其他卡片的出现几率，0 表示不出现。"}
card.error.none: {en: "This campaign has no cards yet. Add them under Rewards.", zh: "本活动还没有卡片，请先在“奖励”中添加。"}

step.balance: {en: "Has a balance", zh: "余额达标"}
step.balance.help: {en: "Only for people who hold enough points, chances or cards. Nothing is spent.", zh: "仅限积分、机会或卡片达到一定数量的用户，不会扣除。"}
step.balance.atLeast: {en: "At least", zh: "至少"}
step.balance.of: {en: "Of", zh: "类型"}
step.balance.of.points: {en: "Points", zh: "积分"}
step.balance.of.chances: {en: "Chances", zh: "机会"}
step.balance.of.card: {en: "Cards", zh: "卡片"}
step.balance.card: {en: "Card", zh: "卡片"}
step.balance.card.help: {en: "For cards only. Left empty, different cards are counted.", zh: "仅用于卡片。留空则统计卡片种类数。"}
step.balance.cardKinds: {en: "{{.count}} different cards", one: "a card", zh: "{{.count}} 种卡片"}
step.balance.phrase: {en: "holding at least {{.amount}}", zh: "持有至少 {{.amount}}"}
step.balance.rule: {en: "You need to hold at least {{.amount}}.", zh: "需持有至少 {{.amount}}。"}
step.balance.error.card: {en: "A card can be chosen only when the balance is of cards.", zh: "只有类型为卡片时才能选择卡片。"}

step.chances: {en: "Chances", zh: "抽奖机会"}
step.chances.help: {en: "Gives chances, which a task with “Spend chances” uses up.", zh: "发放机会，供带有“消耗机会”的任务使用。"}
step.chances.per: {en: "A fixed number for the", zh: "按周期固定发放"}
step.chances.per.help: {en: "Given once in each period, and gone when it ends. Left empty, they are extra chances that last.", zh: "每个周期只发一次，周期结束即失效。留空则为额外机会，长期有效。"}
step.chances.per.hour: {en: "Hour", zh: "每小时"}
step.chances.per.day: {en: "Day", zh: "每天"}
step.chances.per.week: {en: "Week", zh: "每周"}
step.chances.per.month: {en: "Month", zh: "每月"}
step.chances.phrase: {en: "get {{.count}} chances", one: "get 1 chance", zh: "获得 {{.count}} 次机会"}
step.chances.phrase.fixed: {en: "get {{.count}} chances to use {{.period}}", one: "get 1 chance to use {{.period}}", zh: "获得{{.period}}有效的 {{.count}} 次机会"}

step.spendChances: {en: "Spend chances", zh: "消耗机会"}
step.spendChances.help: {en: "Each play uses up a chance. Free plays go first, then chances that would lapse.", zh: "每次参与消耗机会。先用免费次数，再用即将失效的机会。"}
step.spendChances.free: {en: "Free plays in each period", zh: "每个周期的免费次数"}
step.spendChances.phrase: {en: "spend {{.count}} chances{{if .free}} (with {{.free}} free {{.period}}){{end}}", one: "spend a chance{{if .free}} (with {{.free}} free {{.period}}){{end}}", zh: "消耗 {{.count}} 次机会{{if .free}}（{{.period}}免费 {{.free}} 次）{{end}}"}
step.spendChances.rule: {en: "{{if .free}}You have {{.free}} free {{.period}}. After that, each{{else}}Each{{end}} play uses {{.count}} chances.", one: "{{if .free}}You have {{.free}} free {{.period}}. After that, each{{else}}Each{{end}} play uses one chance.", zh: "{{if .free}}{{.period}}可免费参与 {{.free}} 次，之后{{end}}每次参与消耗 {{.count}} 次机会。"}
step.spendChances.refusal: {en: "You have no chances left.", zh: "你的机会已用完。"}

step.points: {en: "Points", zh: "积分"}
step.points.help: {en: "Gives points, to spend in this campaign.", zh: "发放可在本活动中使用的积分。"}
step.points.formula: {en: "Formula", zh: "计算公式"}
step.points.formula.help: {en: "Optional, such as request.amount / 100. It is rounded down, and never gives more than “How many”.", zh: "可选，例如 request.amount / 100。结果向下取整，且不超过“数量”。"}
step.points.phrase: {en: "get {{.count}} points", one: "get 1 point", zh: "获得 {{.count}} 积分"}
step.points.phrase.upTo: {en: "get up to {{.count}} points", zh: "获得最多 {{.count}} 积分"}

step.spendPoints: {en: "Spend points", zh: "消耗积分"}
step.spendPoints.help: {en: "Each play costs points.", zh: "每次参与扣除积分。"}
step.spendPoints.phrase: {en: "spend {{.count}} points", one: "spend 1 point", zh: "消耗 {{.count}} 积分"}
step.spendPoints.rule: {en: "It costs {{.count}} points.", one: "It costs 1 point.", zh: "每次消耗 {{.count}} 积分。"}
step.spendPoints.refusal: {en: "You need {{.count}} more points.", one: "You need 1 more point.", zh: "还差 {{.count}} 积分。"}

step.card: {en: "Card", zh: "卡片"}
step.card.help: {en: "Gives one of the campaign's cards: a chosen one, or one at random.", zh: "发放本活动的一张卡片，可指定或随机。"}
step.card.card: {en: "Card", zh: "卡片"}
step.card.card.help: {en: "Left empty: one at random, by the cards' weights.", zh: "留空则按权重随机发放。"}
step.card.phrase: {en: "get {{.count}} of {{if .card}}the card “{{.card}}”{{else}}a random card{{end}}", one: "get {{if .card}}the card “{{.card}}”{{else}}a random card{{end}}", zh: "获得 {{.count}} 张{{if .card}}“{{.card}}”{{else}}随机卡片{{end}}"}

step.spendCards: {en: "Spend cards", zh: "消耗卡片"}
step.spendCards.help: {en: "Exchanges a set of cards: all of them, or none.", zh: "兑换一组卡片：要么全部扣除，要么都不扣。"}
step.spendCards.cards: {en: "Cards", zh: "卡片"}
step.spendCards.cards.help: {en: "With none listed, one of each.", zh: "不选表示每种各一张。"}
step.spendCards.phrase: {en: "hand in {{.cards}}", zh: "交出{{.cards}}"}
step.spendCards.phrase.set: {en: "hand in a full set of cards", zh: "交出一整套卡片"}
step.spendCards.rule: {en: "Collect {{.cards}} to exchange them.", zh: "集齐{{.cards}}即可兑换。"}
step.spendCards.refusal: {en: "You do not have “{{.card}}”.", zh: "你还没有“{{.card}}”。"}
