parts.pools: {en: "Prize pools", zh: "奖池"}
parts.new: {en: "New {{.kind}}", zh: "新建{{.kind}}"}
parts.empty: {en: "{{.section}}: none yet", zh: "还没有{{.section}}"}
parts.key: {en: "Key", zh: "标识"}
parts.key.help: {en: "Its name in files and the API. It cannot be changed later.", zh: "用于文件和 API，创建后不可修改。"}
parts.delete.text: {en: "This cannot be undone. It is refused while a task, a prize or a published page uses it.", zh: "删除后无法恢复。若仍有任务、奖品或已发布页面在使用，则不能删除。"}
parts.done.deleted: {en: "Deleted", zh: "已删除"}

pools.guarantee: {en: "Guaranteed win", zh: "保底"}
pools.guarantee.text: {en: "So that nobody misses for ever.", zh: "避免有人一直不中奖。"}
pools.trait.unlock: {en: "After {{.count}} draws", one: "After 1 draw", zh: "抽满 {{.count}} 次解锁"}
pools.trait.guaranteed: {en: "Sure after {{.count}} misses", one: "Sure after 1 miss", zh: "{{.count}} 次未中保底"}
prizeRewards.open: {en: "Rewards", zh: "奖励内容"}
prizeRewards.title: {en: "What “{{.prize}}” gives", zh: "“{{.prize}}”的奖励内容"}
prizeRewards.add: {en: "Add a reward", zh: "添加奖励"}
prizeRewards.remove: {en: "Remove", zh: "移除"}
prizeRewards.winners: {en: "Winners {{.phrase}}", zh: "中奖者{{.phrase}}"}
prizeRewards.empty: {en: "The winner claims it, and you send it", zh: "由中奖者领取，再由你发放"}
prizeRewards.empty.text: {en: "Add points, a card, a code or another reward, and the prize is given the moment it is won, with nothing to claim or send.", zh: "添加积分、卡片、兑换码等奖励后，奖品会在中奖时立即到账，无需领取或发货。"}

entries.title: {en: "Forms and votes", zh: "表单与投票"}
entries.empty: {en: "Nothing has been handed in", zh: "还没有提交记录"}
entries.empty.text: {en: "Answers arrive here from tasks that record a form or a vote.", zh: "带有“记录表单”或“投票”的任务，其提交内容会显示在这里。"}
entries.at: {en: "When", zh: "时间"}
entries.votes: {en: "{{.count}} votes", one: "1 vote", zh: "共 {{.count}} 票"}
revocations.title: {en: "Taken back", zh: "已收回"}
revocations.empty: {en: "Nothing has been taken back", zh: "还没有收回记录"}
revocations.empty.text: {en: "When an order is refunded or support revokes a reward, this shows what came back and what was already spent.", zh: "订单退款或客服撤销奖励后，这里会显示收回了多少、有多少已被使用。"}
revocations.reward: {en: "Reward", zh: "奖励"}
revocations.why: {en: "Why", zh: "原因"}
revocations.taken: {en: "Taken back", zh: "已收回"}
revocations.kept: {en: "Already used", zh: "已使用"}
revocations.refund: {en: "Order {{.order}} was refunded", zh: "订单 {{.order}} 已退款"}
revocations.byStaff: {en: "{{.author}}: {{.reason}}", zh: "{{.author}}：{{.reason}}"}
support.guest: {en: "Guest {{.id}}", zh: "游客 {{.id}}"}

copy.reuse: {en: "Use it again", zh: "复用活动"}
copy.reuse.text: {en: "The same prizes, tasks and pages, on new dates.", zh: "沿用奖品、任务和页面，换一个时间再办一次。"}
copy.duplicate: {en: "Duplicate", zh: "复制活动"}
copy.title: {en: "Duplicate {{.name}}", zh: "复制“{{.name}}”"}
copy.suggested: {en: "{{.name}} (copy)", zh: "{{.name}}（副本）"}
copy.text: {en: "The new campaign is a draft, with all its stock and no participants. Every date inside it moves along with its start.", zh: "新活动为草稿，库存完整，没有参与记录。其中所有日期都会随开始时间平移。"}
copy.slug: {en: "Address", zh: "活动地址"}
copy.begins: {en: "Begins", zh: "开始时间"}
template.title: {en: "Templates", zh: "模板"}
template.description: {en: "Description", zh: "说明"}
template.save: {en: "Save as a template", zh: "存为模板"}
template.save.text: {en: "The template keeps the campaign as it is published now. Later changes do not reach it.", zh: "模板会保存活动当前已发布的内容，之后的修改不会影响模板。"}
template.use: {en: "Use", zh: "使用"}
template.use.title: {en: "New campaign from {{.name}}", zh: "用“{{.name}}”新建活动"}
template.done: {en: "Template saved", zh: "模板已保存"}
template.empty: {en: "No templates yet", zh: "还没有模板"}
template.empty.text: {en: "Open a campaign's Settings and save it as a template, to start others from it.", zh: "在活动的“设置”中将其存为模板，之后即可用它新建活动。"}
template.delete.text: {en: "Campaigns that were made from it stay as they are.", zh: "用它创建的活动不受影响。"}
archive.title: {en: "Archive", zh: "归档"}
archive.text: {en: "Takes it out of the lists, and pauses it if it could still take plays. Results stay, and winners can still claim.", zh: "从列表中隐藏；若仍可参与，则同时暂停。结果会保留，中奖者仍可领奖。"}
archive.confirm: {en: "Archive {{.name}}?", zh: "归档“{{.name}}”？"}
archive.archived: {en: "Archived", zh: "已归档"}
archive.archived.text: {en: "It is listed only under Archived. Resuming it restores it too.", zh: "仅在“已归档”中显示。恢复运行时会自动取消归档。"}
archive.restore: {en: "Restore", zh: "取消归档"}
archive.done: {en: "Campaign archived", zh: "活动已归档"}
archive.done.restored: {en: "Campaign restored", zh: "已取消归档"}
trail.campaign.archived: {en: "Archived a campaign", zh: "归档了活动"}
trail.campaign.restored: {en: "Restored a campaign", zh: "取消了活动归档"}
trail.template.created: {en: "Saved a template", zh: "保存了模板"}
trail.template.deleted: {en: "Deleted a template", zh: "删除了模板"}
