pool.name: {en: "Pool name", zh: "奖池名称"}
pool.release: {en: "Release", zh: "发放方式"}
pool.release.help: {en: "Spreading gives every unit its own release time, so an early rush cannot empty the pool.", zh: "均匀发放时，每份奖品都有各自的放出时间，开场的人潮不会把奖池抽空。"}
pool.release.even: {en: "Spread over the campaign", zh: "在活动期间均匀发放"}
pool.release.now: {en: "All at once", zh: "一次全部放出"}
pool.hours: {en: "Daily hours", zh: "每日发放时段"}
pool.hours.help: {en: "Release units only in these hours. With none, all day.", zh: "仅在这些时段放出奖品。不设置则全天发放。"}
pool.hours.from: {en: "From", zh: "开始"}
pool.hours.to: {en: "To", zh: "结束"}
pool.hours.weight: {en: "Pace", zh: "速度"}
pool.hours.weight.help: {en: "A slot with 2 releases twice as fast as one with 1.", zh: "速度为 2 的时段，放出速度是 1 的两倍。"}
pool.missWeight: {en: "Weight of winning nothing", zh: "未中奖权重"}
pool.missWeight.help: {en: "Counted beside the prizes' weights.", zh: "与各奖品的权重一同计算。"}
pool.fallback: {en: "Fallback prize", zh: "兜底奖品"}
pool.fallback.help: {en: "Given when the prize that was picked has no unit due, or the person has had their share.", zh: "抽中的奖品暂无可发放的份数，或已达每人上限时，改发此奖品。"}
pool.prizes: {en: "Prizes", zh: "奖品"}
pool.prizes.key: {en: "Key", zh: "标识"}
pool.prizes.key.help: {en: "Names the prize in exports and the API.", zh: "用于导出文件和 API。"}
pool.prizes.name: {en: "Prize name", zh: "奖品名称"}
pool.prizes.stock: {en: "Stock", zh: "库存"}
pool.prizes.weight: {en: "Weight", zh: "权重"}
pool.prizes.percent: {en: "Percentage", zh: "概率（%）"}
pool.prizes.perPerson: {en: "Most per person", zh: "每人上限"}
pool.prizes.perPerson.help: {en: "Leave empty for no cap.", zh: "留空表示不限。"}
pool.prizes.physical: {en: "Needs a delivery address", zh: "实物奖品，需要收货地址"}
pool.prizes.claimWithin: {en: "Claim within", zh: "领取期限"}
pool.prizes.claimWithin.help: {en: "Leave empty for no deadline.", zh: "留空表示不限。"}
pool.prizes.unclaimed: {en: "If not claimed in time", zh: "逾期未领取时"}
pool.prizes.unclaimed.restock: {en: "Return it to stock", zh: "退回库存"}
pool.prizes.unclaimed.forfeit: {en: "Let it lapse", zh: "直接作废"}
pool.error.keyTwice: {en: "Another prize in this pool already has the key “{{.prize}}”.", zh: "此奖池中已有奖品使用标识“{{.prize}}”。"}
pool.error.weightAndPercent: {en: "Give a weight or a percentage, not both.", zh: "权重和概率只能填写一项。"}
pool.error.over100: {en: "With this one, the percentages add up to more than 100.", zh: "加上此项后，概率之和超过了 100%。"}
pool.error.fallback: {en: "This pool has no prize “{{.prize}}”.", zh: "此奖池中没有奖品“{{.prize}}”。"}
pool.error.hoursNow: {en: "Daily hours apply only when release is spread over the campaign.", zh: "仅在均匀发放时才能设置每日发放时段。"}
pool.error.emptySlot: {en: "This slot ends when it starts. For the whole day, write 00:00 to 24:00.", zh: "此时段的开始和结束相同。全天请填写 00:00 至 24:00。"}
pool.error.overlap: {en: "This slot overlaps an earlier one.", zh: "此时段与前面的时段重叠。"}
pool.error.missing: {en: "This campaign has no prize pool “{{.pool}}”.", zh: "本活动中没有奖池“{{.pool}}”。"}
pool.error.taken: {en: "This campaign already has a prize pool “{{.pool}}”.", zh: "本活动中已有奖池“{{.pool}}”。"}
pool.error.hasAwards: {en: "The prize “{{.prize}}” has been won, so it cannot be removed. To stop giving it, set its weight to 0.", zh: "奖品“{{.prize}}”已有人抽中，不能删除。如需停止发放，请将其权重设为 0。"}
pool.error.belowIssued: {en: "Stock cannot go below the {{.issued}} already issued.", zh: "库存不能低于已发放的 {{.issued}} 份。"}
trail.pool.created: {en: "Added a prize pool", zh: "添加了奖池"}
trail.pool.changed: {en: "Changed a prize pool", zh: "修改了奖池"}
trail.pool.deleted: {en: "Deleted a prize pool", zh: "删除了奖池"}

step.draw: {en: "Prize draw", zh: "抽奖"}
step.draw.help: {en: "Draws once from a prize pool.", zh: "从奖池中抽取一次。"}
step.draw.pool: {en: "Prize pool", zh: "奖池"}
step.draw.rule: {en: "Each play draws for a prize.", zh: "每次参与可抽奖一次。"}

award.recipient: {en: "Recipient", zh: "收件人"}
award.phone: {en: "Phone", zh: "手机号"}
award.address: {en: "Delivery address", zh: "收货地址"}
award.tracking: {en: "Tracking number", zh: "快递单号"}
award.status.issued: {en: "Not claimed yet", zh: "待领取"}
award.status.claimed: {en: "Claimed", zh: "已领取"}
award.status.fulfilled: {en: "Fulfilled", zh: "已发出"}
award.status.returned: {en: "Returned to stock", zh: "已退回库存"}
award.status.expired: {en: "Lapsed", zh: "已过期"}
award.error.missing: {en: "There is no such award in this campaign.", zh: "本活动中没有这条中奖记录。"}
award.error.placeholder: {en: "“{{.value}}” is no tracking number. Leave the cell empty if the prize has not been sent, or write a note for the winner.", zh: "“{{.value}}”不是快递单号。尚未发货请留空，或填写给中奖者看的说明。"}
award.error.tooLate: {en: "The time to claim this prize has run out.", zh: "已超过领取期限。"}
award.error.claimedBefore: {en: "This prize has already been claimed, with another address.", zh: "该奖品已用另一个地址领取。"}
award.error.notClaimed: {en: "This campaign has no claimed award with this id.", zh: "本活动中没有此编号的已领取奖品。"}
award.error.repeated: {en: "Line {{.line}} gives this award another tracking number.", zh: "第 {{.line}} 行已为此奖品填写了另一个单号。"}
award.error.tooManyRows: {en: "The file has more than {{.limit}} rows. Split it, and import each part.", zh: "文件超过 {{.limit}} 行，请拆分后分别导入。"}
trail.award.fulfilled: {en: "Fulfilled an award", zh: "发出了奖品"}
trail.award.imported: {en: "Imported tracking numbers", zh: "导入了快递单号"}
step.draw.phrase: {en: "draw from {{.pool}}", zh: "从“{{.pool}}”抽奖"}
granted.prize: {en: "{{.name}}", zh: "{{.name}}"}
pool.guaranteeAfter: {en: "Guaranteed win after this many misses", zh: "连续未中奖多少次后保底"}
pool.guaranteeAfter.help: {en: "Misses in a row by one person. The fallback prize counts as a miss.", zh: "同一人连续未中奖的次数，兜底奖品按未中奖计。"}
pool.guaranteePrize: {en: "Guaranteed prize", zh: "保底奖品"}
pool.guaranteePrize.help: {en: "Given while it has stock, even ahead of its release.", zh: "只要有库存就发放，不受投放节奏限制。"}
pool.prizes.unlockAfter: {en: "Unlocks after this many draws", zh: "抽奖满多少次后解锁"}
pool.prizes.unlockAfter.help: {en: "A person cannot win it until they have drawn so often.", zh: "每人抽奖达到该次数后才可能抽中。"}
pool.prizes.cost: {en: "Cost of each", zh: "单份成本"}
pool.prizes.cost.help: {en: "Used only to work out the worst case.", zh: "仅用于估算最高支出。"}
pool.error.instantClaim: {en: "A prize with rewards is given at once, so it cannot be physical or have a time to claim.", zh: "带奖励的奖品会立即发放，不能设为实物或设置领取期限。"}
pool.error.drawInPrize: {en: "A prize cannot be another draw. Give a chance instead.", zh: "奖品不能是再次抽奖，请改为发放抽奖机会。"}
pool.error.wouldBreak: {en: "Change the prize “{{.prize}}” first, or it would stop working: {{.reason}}", zh: "请先修改奖品“{{.prize}}”，否则它将无法发放：{{.reason}}"}
pool.review.noOdds: {en: "Nobody can win “{{.prize}}”: its odds are 0.", zh: "“{{.prize}}”的概率为 0，没有人能抽中。"}
