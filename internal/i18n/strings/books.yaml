books.difference: {en: "{{.subject}} {{.fact}}", zh: "{{.subject}} {{.fact}}"}
books.account: {en: "account {{.name}}", zh: "账户 {{.name}}"}
books.operation: {en: "operation {{.id}}", zh: "操作 {{.id}}"}
books.order: {en: "order “{{.id}}”", zh: "订单“{{.id}}”"}
books.trip: {en: "trip request {{.id}}", zh: "定制需求 {{.id}}"}
books.ofCampaign: {en: "{{.thing}} of campaign {{.campaign}} (workspace {{.workspace}})", zh: "活动 {{.campaign}}（工作区 {{.workspace}}）的{{.thing}}"}
books.prize: {en: "prize {{.key}}", zh: "奖品 {{.key}}"}
books.lottery: {en: "lottery {{.key}}", zh: "定时开奖 {{.key}}"}
books.moments: {en: "lucky moments {{.key}}", zh: "幸运时刻 {{.key}}"}

books.unreadable: {en: "has the unreadable move “{{.move}}”", zh: "有无法读取的变动“{{.move}}”"}
books.outOfBounds: {en: "holds {{.balance}}, which is out of its bounds", zh: "余额为 {{.balance}}，超出了上下限"}
books.balance: {en: "holds {{.stored}}, but the journal gives {{.journal}}", zh: "余额为 {{.stored}}，而流水合计为 {{.journal}}"}
books.ceiling: {en: "has the ceiling {{.stored}}, but the journal gives {{.journal}}", zh: "上限为 {{.stored}}，而流水合计为 {{.journal}}"}
books.missing: {en: "is missing, but the journal gives {{.journal}}", zh: "不存在，而流水合计为 {{.journal}}"}
books.count: {en: "holds {{.balance}}, but there are {{.rows}} {{.what}}", zh: "余额为 {{.balance}}，而{{.what}}为 {{.rows}}"}
books.damaged: {en: "is damaged: {{.reason}}", zh: "已损坏：{{.reason}}"}
books.otherWinners: {en: "has other winners than its seed and its tickets give", zh: "的中奖者与种子和奖券算出的不符"}
books.unpaid: {en: "has {{.winners}} winners without their award", zh: "有 {{.winners}} 位中奖者没有中奖记录"}
books.winners: {en: "has {{.winners}} winners, but its pool has {{.awards}} awards", zh: "有 {{.winners}} 位中奖者，而奖池有 {{.awards}} 条中奖记录"}
books.wins: {en: "have {{.wins}} wins, but {{.awards}} awards", zh: "中奖 {{.wins}} 次，而中奖记录有 {{.awards}} 条"}
books.codes: {en: "holds {{.balance}}, but there are {{.rows}} issued codes, numbered below {{.beyond}}", zh: "余额为 {{.balance}}，而已发券码有 {{.rows}} 个，序号小于 {{.beyond}}"}
books.repeats: {en: "has a list that repeats {{.codes}} codes", zh: "的券码库中有 {{.codes}} 个重复券码"}
books.overspent: {en: "is for a benefit of {{.amount}} that has {{.spent}} spent and {{.lapsed}} lapsed", zh: "对应的权益面额为 {{.amount}}，却已使用 {{.spent}}、已失效 {{.lapsed}}"}
books.status: {en: "is {{.status}}, but its account says {{.terms}}", zh: "状态为 {{.status}}，而其账户记录为 {{.terms}}"}
books.prize.stock: {en: "has {{.rows}} in stock, but its account gives {{.account}}", zh: "库存为 {{.rows}}，而账户记录为 {{.account}}"}
books.prize.awards: {en: "has {{.rows}} awards, but its account gives {{.account}}", zh: "有 {{.rows}} 条中奖记录，而账户记录为 {{.account}}"}
books.prize.claimed: {en: "has {{.rows}} claimed awards, but its account gives {{.account}}", zh: "已领取 {{.rows}} 份，而账户记录为 {{.account}}"}
books.prize.deliveries: {en: "has {{.rows}} deliveries, but its account gives {{.account}}", zh: "有 {{.rows}} 条发货记录，而账户记录为 {{.account}}"}
books.unwatched: {en: "has {{.awards}} awards that would never expire", zh: "有 {{.awards}} 条中奖记录永远不会过期"}
books.orphans: {en: "has awards, but does not exist", zh: "已不存在，却有中奖记录"}
books.seats: {en: "has {{.seats}} seats from {{.suppliers}} suppliers, and {{.plans}} confirmed plans", zh: "有来自 {{.suppliers}} 家供应商的 {{.seats}} 个席位，已确认方案 {{.plans}} 个"}

books.rows.tickets: {en: "tickets", zh: "奖券数"}
books.rows.luckyWins: {en: "lucky wins", zh: "幸运时刻中奖数"}
books.rows.memberSeconds: {en: "seconds to the member’s end date", zh: "会员到期时间的秒数"}
books.rows.gone: {en: "spent or lapsed in its row", zh: "记录中已使用或已失效的金额"}
books.rows.seatsTaken: {en: "seats taken", zh: "已抢席位数"}
books.rows.seatsHeld: {en: "seats held", zh: "在手席位数"}
books.rows.friends: {en: "friends", zh: "好友数"}
books.rows.stage: {en: "as its token’s stage", zh: "资格所处的阶段"}
books.rows.tokens: {en: "tokens out", zh: "已发资格数"}
