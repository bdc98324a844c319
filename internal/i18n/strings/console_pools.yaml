pools.lead: {en: "A prize pool holds what a draw can give: the prizes, their stock and their odds.", zh: "奖池决定一次抽奖能抽到什么：奖品、库存和概率。"}
pools.empty: {en: "No prizes yet", zh: "还没有奖品"}
pools.new: {en: "New prize pool", zh: "新建奖池"}
pools.defaultName: {en: "Prize draw", zh: "抽奖奖池"}
pools.open: {en: "Open the pool", zh: "查看奖池"}
pools.edit.title: {en: "Edit “{{.name}}”", zh: "编辑“{{.name}}”"}
pools.save: {en: "Save the pool", zh: "保存奖池"}
pool.prizes.add: {en: "Add a prize", zh: "添加奖品"}
pool.hours.add: {en: "Add hours", zh: "添加时段"}
pools.losing: {en: "When a draw wins nothing", zh: "未中奖时"}
pools.losing.text: {en: "Percentages come off first. Prizes with a weight share the rest with the weight below. If there are no weights, the rest wins nothing.", zh: "先扣除按百分比设置的奖品，剩余概率由按权重设置的奖品与下方的未中奖权重分配；没有任何权重时，剩余概率即为未中奖。"}
pools.when: {en: "When prizes can be won", zh: "奖品何时放出"}
pools.chance: {en: "Chance", zh: "概率"}
pools.chance.weight: {en: "weight", zh: "权重"}
pools.odds: {en: "Odds of each draw", zh: "每次抽奖的概率"}
pools.odds.text: {en: "A prize is won only while one of its units has been released.", zh: "奖品只有在已放出且尚有余量时才会中出。"}
pools.odds.over: {en: "These add up to {{.total}}. Lower them to 100% or less.", zh: "概率之和为 {{.total}}，请调低至 100% 以内。"}
pools.unnamed: {en: "New prize", zh: "新奖品"}
pools.miss: {en: "No prize", zh: "未中奖"}
pools.missOdds: {en: "{{.odds}} of draws pick no prize", zh: "未中奖概率 {{.odds}}"}
pools.prize: {en: "Prize", zh: "奖品"}
pools.allPrizes: {en: "All prizes", zh: "全部奖品"}
pools.stock: {en: "Stock", zh: "库存"}
pools.released: {en: "Released", zh: "已放出"}
pools.issued: {en: "Issued", zh: "已中出"}
pools.claimed: {en: "Claimed", zh: "已领取"}
pools.remaining: {en: "Remaining", zh: "剩余"}
pools.soldOut: {en: "None left", zh: "已发完"}
pools.trait.physical: {en: "Needs delivery", zh: "实物"}
pools.trait.perPerson: {en: "{{.count}} per person", zh: "每人限 {{.count}} 份"}
pools.trait.claimWithin: {en: "Claim within {{.time}}", zh: "{{.time}}内领取"}
pools.chart: {en: "Planned release and actual wins", zh: "计划放出与实际中奖"}
pools.chart.won: {en: "Won", zh: "实际中奖"}
pools.chart.planned: {en: "Planned release", zh: "计划放出"}
pools.span: {en: "Period", zh: "时间范围"}
pools.span.soFar: {en: "So far", zh: "截至目前"}
pools.span.hour: {en: "Last hour", zh: "最近一小时"}
pools.span.whole: {en: "Whole campaign", zh: "整个活动"}
pools.layout.day: {en: "Jan 2", zh: "1月2日"}
pools.layout.hour: {en: "Jan 2, 15:04", zh: "1月2日 15:04"}
pools.restock: {en: "Change stock", zh: "调整库存"}
pools.restock.title: {en: "Stock of “{{.name}}”", zh: "调整“{{.name}}”的库存"}
pools.restock.text: {en: "It takes effect at once. In a pool that spreads its prizes, the units that are left are spread over the time that is left.", zh: "调整立即生效。均匀发放的奖池会把剩余奖品重新分配到剩余时间内。"}
pools.restock.total: {en: "Total stock, including what has been issued", zh: "库存总数（含已中出）"}
pools.delete.text: {en: "Its prizes go with it. A pool that has winners, or that a task draws from, cannot be deleted.", zh: "其中的奖品会一并删除。已有人中奖或仍被任务使用的奖池不能删除。"}
pools.done.created: {en: "Prize pool added", zh: "奖池已添加"}
pools.done.stock: {en: "Stock changed", zh: "库存已调整"}
pools.done.deleted: {en: "Prize pool deleted", zh: "奖池已删除"}
