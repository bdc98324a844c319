reconcile.title: {en: "Reconciliation", zh: "对账"}
reconcile.lead: {en: "Checks that two accounts of the same thing agree. Copies repair themselves, and no check ever changes money.", zh: "核对同一事项的两份记录是否一致。缓存等副本会自动修复，对账不会改动任何资金。"}
reconcile.checks: {en: "Checks", zh: "核对项"}
reconcile.check: {en: "Check", zh: "核对项"}
reconcile.result: {en: "Result", zh: "结果"}
reconcile.compared: {en: "Compared", zh: "已核对"}
reconcile.found: {en: "Differences found", zh: "发现差异"}
reconcile.ran: {en: "Last run", zh: "上次运行"}
reconcile.always: {en: "As it happens", zh: "实时"}
reconcile.every: {en: "Every {{.time}}", zh: "每 {{.time}}"}
reconcile.hourly: {en: "Every hour", zh: "每小时"}
reconcile.daily: {en: "Every day", zh: "每天"}
reconcile.run: {en: "Run now", zh: "立即运行"}
reconcile.running: {en: "Running", zh: "运行中"}
reconcile.failed: {en: "Could not run", zh: "运行失败"}
reconcile.notYet: {en: "Not run yet", zh: "尚未运行"}
reconcile.agrees: {en: "Agrees", zh: "一致"}
reconcile.differs: {en: "{{.count}} differences", one: "1 difference", zh: "{{.count}} 处差异"}
reconcile.current: {en: "Current", zh: "当前"}
reconcile.past: {en: "Settled", zh: "已处理"}
reconcile.difference: {en: "Difference", zh: "差异"}
reconcile.since: {en: "First seen", zh: "首次发现"}
reconcile.none: {en: "No differences", zh: "没有差异"}
reconcile.none.text: {en: "One that is found is checked again after {{.time}}, and only then raises an alert.", zh: "发现的差异会在 {{.time}}后复核，确认后才告警。"}
reconcile.tooMany: {en: "Only the first {{.limit}} are listed. So many usually means the wrong key or period.", zh: "仅列出前 {{.limit}} 处。差异这么多，通常是关联字段或时间范围选错了。"}
reconcile.state.suspected: {en: "Checking again", zh: "复核中"}
reconcile.state.repairing: {en: "Repairing", zh: "修复中"}
reconcile.state.open: {en: "Needs a person", zh: "待人工处理"}
reconcile.state.accepted: {en: "Accepted", zh: "已确认"}
reconcile.state.repaired: {en: "Repaired", zh: "已自动修复"}
reconcile.state.cleared: {en: "Gone", zh: "已消除"}
reconcile.accept: {en: "Accept", zh: "确认差异"}
reconcile.accept.text: {en: "It stops alarming for as long as its figures stay the same. No balance changes.", zh: "只要数字不变，该差异就不再告警。不会改动任何余额。"}
reconcile.note: {en: "Why it may stand", zh: "原因"}
reconcile.done.accepted: {en: "Accepted.", zh: "已确认。"}
trail.difference.accepted: {en: "Accepted a difference", zh: "确认了对账差异"}

reconcile.kind.books: {en: "The books", zh: "总账"}
reconcile.kind.books.help: {en: "Every account against the journal, and against its awards, red packets, orders and seats.", zh: "核对每个账户与流水，以及中奖记录、红包、订单和席位。"}
reconcile.kind.recent: {en: "New records", zh: "新增记录"}
reconcile.kind.recent.help: {en: "Each win, red packet and payment that is announced, against its stored record.", zh: "核对每条中奖、红包和支付事件是否有对应的记录。"}
reconcile.kind.copies: {en: "Gates and caches", zh: "闸门与缓存"}
reconcile.kind.copies.help: {en: "What Redis and memory hold of running campaigns, against the database.", zh: "核对 Redis 和内存中的活动数据与数据库。"}
reconcile.kind.people-index: {en: "People in OpenSearch", zh: "OpenSearch 用户索引"}
reconcile.kind.people-index.help: {en: "The number of people and their latest events, against the database.", zh: "核对用户数量及最新行为与数据库。"}
reconcile.kind.product-index: {en: "Products in OpenSearch", zh: "OpenSearch 商品索引"}
reconcile.kind.product-index.help: {en: "Every product’s words, against the database.", zh: "核对每个商品的检索词与数据库。"}
reconcile.stale: {en: "A cached copy of {{.campaign}} ({{.part}}) is not what the database has.", zh: "“{{.campaign}}”的缓存（{{.part}}）与数据库不一致。"}
reconcile.shut: {en: "The gate of {{.prize}} in {{.campaign}} turns people away although a unit is due.", zh: "“{{.campaign}}”的{{.prize}}已到放出时间，闸门却仍在拒绝用户。"}
reconcile.people.count: {en: "The index has {{.indexed}} imported people, and the database {{.stored}}.", zh: "索引中有 {{.indexed}} 位导入的用户，数据库中有 {{.stored}} 位。"}
reconcile.people.events: {en: "The index lacks {{.lost}} of the latest {{.checked}} events.", zh: "最新的 {{.checked}} 条行为中，索引缺少 {{.lost}} 条。"}
reconcile.products: {en: "The index lacks {{.wrong}} of {{.checked}} products, or has their words wrong.", zh: "{{.checked}} 个商品中，有 {{.wrong}} 个在索引中缺失或有误。"}
reconcile.unstored.awards: {en: "The award {{.id}} was announced, but is not stored.", zh: "中奖记录 {{.id}} 有事件，但没有存储记录。"}
reconcile.unstored.benefits: {en: "The red packet {{.id}} is not stored with the amount that was announced.", zh: "红包 {{.id}} 没有存储记录，或金额与事件不符。"}
reconcile.unstored.orders: {en: "The order {{.id}} was announced as paid, but is not stored so.", zh: "订单 {{.id}} 有支付事件，但存储的状态不是已支付。"}

field.ref.leftColumn: {en: "column", zh: "列"}
field.ref.rightColumn: {en: "column", zh: "列"}
field.ref.campaign: {en: "campaign", zh: "活动"}
comparison.new: {en: "New check", zh: "新建核对项"}
comparison.new.lead: {en: "Choose two sources. Next you say which rows belong together, and what must be equal.", zh: "先选择两个数据源，再设置如何关联、哪些内容必须相等。"}
comparison.edit: {en: "Edit the check", zh: "编辑核对项"}
comparison.next: {en: "Next", zh: "下一步"}
comparison.uploadFirst: {en: "To compare with a partner’s statement, upload it first.", zh: "如需与合作方账单核对，请先上传账单。"}
comparison.left: {en: "Left source", zh: "左侧数据源"}
comparison.right: {en: "Right source", zh: "右侧数据源"}
comparison.sides: {en: "Left: {{.left}} · Right: {{.right}}", zh: "左侧：{{.left}} · 右侧：{{.right}}"}
comparison.summary: {en: "{{.left}} against {{.right}}.", zh: "核对{{.left}}与{{.right}}。"}
comparison.leftKey: {en: "Left key", zh: "左侧关联字段"}
comparison.rightKey: {en: "Right key", zh: "右侧关联字段"}
comparison.rightKey.help: {en: "Rows with the same text in their keys belong together.", zh: "关联字段内容相同的行视为同一笔。"}
comparison.pairs: {en: "Columns that must be equal", zh: "必须相等的列"}
comparison.pairs.left: {en: "Left", zh: "左侧"}
comparison.pairs.right: {en: "Right", zh: "右侧"}
comparison.expression: {en: "What else must hold", zh: "其他必须成立的条件"}
comparison.expression.help: {en: "Such as left.payable * 100 == right[\"Amount in cents\"].", zh: "例如 left.payable * 100 == right[\"金额（分）\"]。"}
comparison.names: {en: "In an expression, left has {{.left}}, and right has {{.right}}.", zh: "表达式中，left 可用 {{.left}}；right 可用 {{.right}}。"}
comparison.rules: {en: "Rules", zh: "规则"}
comparison.extra: {en: "Rows without a partner", zh: "单边记录"}
comparison.extra.neither: {en: "Are differences", zh: "均为差异"}
comparison.extra.left: {en: "Are fine on the left", zh: "允许仅左侧有"}
comparison.extra.right: {en: "Are fine on the right", zh: "允许仅右侧有"}
comparison.extra.both: {en: "Are fine on both sides", zh: "两侧均允许"}
comparison.addUp: {en: "Add up rows that share a key", zh: "关联字段相同的行先汇总"}
comparison.addUp.help: {en: "Otherwise a key that appears twice is a difference.", zh: "否则重复出现即为差异。"}
comparison.every: {en: "Runs", zh: "运行频率"}
comparison.every.never: {en: "On upload, or by hand", zh: "上传账单时或手动"}
comparison.every.hour: {en: "Also every hour", zh: "另外每小时一次"}
comparison.every.day: {en: "Also every day", zh: "另外每天一次"}
comparison.scope: {en: "Which of our records", zh: "我方记录的范围"}
comparison.scope.text: {en: "Orders and refunds go by when the order was placed, and belong to no campaign.", zh: "订单和退款按下单时间筛选，且不属于任何活动。"}
comparison.campaign: {en: "Campaign", zh: "活动"}
comparison.from: {en: "From", zh: "开始时间"}
comparison.until: {en: "Until", zh: "结束时间"}
comparison.saveAndRun: {en: "Save and run", zh: "保存并运行"}
comparison.delete.text: {en: "Its differences go with it.", zh: "其差异记录将一并删除。"}
comparison.source.awards: {en: "Awards", zh: "中奖记录"}
comparison.source.benefits: {en: "Red packets and coupons", zh: "红包和优惠券"}
comparison.source.orders: {en: "All orders", zh: "全部订单"}
comparison.source.paidOrders: {en: "Paid orders", zh: "已支付订单"}
comparison.source.refunds: {en: "Refunds", zh: "退款"}
comparison.source.entries: {en: "Offers used in orders", zh: "订单优惠明细"}
comparison.source.codes: {en: "Issued codes of {{.name}}", zh: "“{{.name}}”的已发券码"}
comparison.source.statement: {en: "Statement {{.name}}", zh: "账单 {{.name}}"}
comparison.column.id: {en: "Id", zh: "编号"}
comparison.column.participant: {en: "Participant", zh: "用户"}
comparison.column.campaign: {en: "Campaign", zh: "活动"}
comparison.column.prize: {en: "Prize", zh: "奖品"}
comparison.column.status: {en: "Status", zh: "状态"}
comparison.column.tracking: {en: "Tracking number", zh: "物流单号"}
comparison.column.kind: {en: "Kind", zh: "类型"}
comparison.column.offer: {en: "Offer", zh: "优惠"}
comparison.column.amount: {en: "Amount", zh: "金额"}
comparison.column.spent: {en: "Spent", zh: "已使用"}
comparison.column.lapsed: {en: "Expired", zh: "已过期"}
comparison.column.order: {en: "Order", zh: "订单号"}
comparison.column.payable: {en: "Payable", zh: "应付金额"}
comparison.column.saved: {en: "Saved", zh: "优惠金额"}
comparison.column.refund: {en: "Refund", zh: "退款单号"}
comparison.column.cash: {en: "Cash paid back", zh: "退回现金"}
comparison.column.fee: {en: "Fee", zh: "手续费"}
comparison.column.funder: {en: "Funded by", zh: "出资方"}
comparison.column.redeemed: {en: "Redeemed", zh: "核销金额"}
comparison.column.refunded: {en: "Refunded", zh: "退回金额"}
comparison.column.code: {en: "Code", zh: "券码"}
comparison.difference: {en: "{{.key}}: {{.fact}}", zh: "{{.key}}：{{.fact}}"}
comparison.onlyIn: {en: "is in {{.source}}, but not in {{.other}}.", zh: "{{.source}}中有，{{.other}}中没有。"}
comparison.repeated: {en: "is in {{.source}} {{.times}} times.", zh: "在{{.source}}中出现了 {{.times}} 次。"}
comparison.unequal: {en: "{{.leftColumn}} is “{{.left}}”, but {{.rightColumn}} is “{{.right}}”.", zh: "{{.leftColumn}}为“{{.left}}”，而{{.rightColumn}}为“{{.right}}”。"}
comparison.noNumber: {en: "{{.leftColumn}} is “{{.left}}”, but {{.rightColumn}} is “{{.right}}”. One of them is no number, or could be read in two ways.", zh: "{{.leftColumn}}为“{{.left}}”，而{{.rightColumn}}为“{{.right}}”。其中一个不是数字，或有两种读法。"}
comparison.untrue: {en: "the expression does not hold for {{.values}}.", zh: "表达式不成立：{{.values}}。"}
comparison.unworkable: {en: "with {{.values}}: {{.reason}}", zh: "{{.values}}：{{.reason}}"}
comparison.badRow: {en: "{{.source}}, line {{.line}}: {{.reason}}", zh: "{{.source}}第 {{.line}} 行：{{.reason}}"}
comparison.noKey: {en: "its key is empty.", zh: "关联字段为空。"}
comparison.error.noSource: {en: "There is no source “{{.key}}”. If it is a statement, upload it.", zh: "没有数据源“{{.key}}”。如为账单，请先上传。"}
comparison.error.noColumn: {en: "{{.source}} has no column “{{.column}}”.", zh: "{{.source}}中没有“{{.column}}”列。"}
comparison.error.codeIsKey: {en: "Codes can be spent, so they are compared only as the key.", zh: "兑换码可以被使用，因此只能作为关联键来比对。"}
comparison.error.tooLong: {en: "{{.source}} has more than {{.limit}} rows. Compare a shorter period.", zh: "{{.source}}超过 {{.limit}} 行，请缩小时间范围。"}
trail.comparison.saved: {en: "Saved a check", zh: "保存了核对项"}
trail.comparison.deleted: {en: "Deleted a check", zh: "删除了核对项"}

partnerStatement.all: {en: "Partners’ statements", zh: "合作方账单"}
partnerStatement.lead: {en: "Files from a payment provider, a courier or a supplier. Upload the next one under the same name, and its checks run again.", zh: "来自支付机构、物流公司或供应商的文件。以同一名称上传新账单，相关核对项会自动重新运行。"}
partnerStatement.empty: {en: "No statements yet", zh: "还没有账单"}
partnerStatement.empty.text: {en: "Upload a CSV or XLSX file, and compare it with your own records.", zh: "上传 CSV 或 XLSX 文件，与我方记录核对。"}
partnerStatement.upload: {en: "Upload a statement", zh: "上传账单"}
partnerStatement.file: {en: "File", zh: "文件"}
partnerStatement.name: {en: "Name", zh: "名称"}
partnerStatement.name.help: {en: "Such as payments. It replaces a statement of the same name.", zh: "例如 payments。同名账单会被替换。"}
partnerStatement.keyColumn: {en: "A column’s header", zh: "任一列的表头"}
partnerStatement.keyColumn.help: {en: "Such as Order no. Needed only if other lines stand above the header.", zh: "例如“订单号”。仅当表头上方还有其他内容时需要填写。"}
partnerStatement.encoding: {en: "Encoding", zh: "编码"}
partnerStatement.columns: {en: "Columns", zh: "列"}
partnerStatement.rows: {en: "Rows", zh: "行数"}
partnerStatement.added: {en: "Uploaded", zh: "上传时间"}
partnerStatement.compare: {en: "Compare", zh: "去核对"}
partnerStatement.done: {en: "Uploaded. Checks that use it are running.", zh: "已上传，相关核对项正在运行。"}
partnerStatement.delete.text: {en: "Checks that use it cannot run until you upload another of this name.", zh: "在上传同名账单之前，相关核对项将无法运行。"}
trail.partnerStatement.added: {en: "Uploaded a partner’s statement", zh: "上传了合作方账单"}
trail.partnerStatement.deleted: {en: "Deleted a partner’s statement", zh: "删除了合作方账单"}
