awards.all: {en: "All awards", zh: "中奖记录"}
awards.queue: {en: "To send", zh: "待发货"}
awards.empty: {en: "Nobody has won yet", zh: "还没有人中奖"}
awards.empty.text: {en: "Every prize that is won shows here, from the win to its delivery.", zh: "每一份中出的奖品都会显示在这里，从中奖到发货全程可查。"}
awards.search: {en: "Participant or award id", zh: "用户 ID 或中奖编号"}
awards.noMatches: {en: "Search for a whole id, or clear a filter.", zh: "请输入完整的 ID 或编号，或清除筛选条件。"}
awards.anyStatus: {en: "Any status", zh: "全部状态"}
awards.winner: {en: "Winner", zh: "中奖人"}
awards.guest: {en: "Guest", zh: "游客"}
awards.wonAt: {en: "Won", zh: "中奖时间"}
awards.claimBy: {en: "Until {{.time}}", zh: "{{.time}} 前领取"}
awards.correct: {en: "Correct the tracking number", zh: "修改快递单号"}
awards.correct.text: {en: "The winner sees it beside their prize.", zh: "中奖人会在奖品旁看到此单号。"}
queue.empty: {en: "Nothing to send", zh: "没有待发货的奖品"}
queue.empty.text: {en: "A prize shows here once its winner has claimed it, oldest first.", zh: "中奖人领取后，奖品会按中奖先后显示在这里。"}
queue.export: {en: "Export addresses", zh: "导出收货地址"}
queue.import: {en: "Import tracking numbers", zh: "导入快递单号"}
queue.to: {en: "Send to", zh: "收件信息"}
queue.claimedAt: {en: "Claimed", zh: "领取时间"}
queue.fulfil: {en: "Mark as sent", zh: "标记已发出"}
queue.done: {en: "Marked as sent", zh: "已标记为发出"}
tracking.text: {en: "Export the addresses, fill in the column “tracking”, and bring the file back here. Any file with the columns “id” and “tracking” will do. Each row with a number is marked as sent.", zh: "导出收货地址，填好“tracking”列后在这里导入；也可以使用任何含“中奖编号”和“快递单号”两列的文件。填有单号的行会被标记为已发出。"}
tracking.file: {en: "CSV or Excel file", zh: "CSV 或 Excel 文件"}
tracking.encoding: {en: "Encoding", zh: "文件编码"}
tracking.encoding.help: {en: "Only for CSV. Excel on a Chinese system saves GB18030.", zh: "仅对 CSV 有效。中文版 Excel 通常保存为 GB18030。"}
tracking.changed: {en: "Sent or corrected", zh: "已发出或已更正"}
tracking.unchanged: {en: "Empty or already known", zh: "未填写或无变化"}
tracking.rejected: {en: "Rejected rows", zh: "未导入的行"}
tracking.rejected.text: {en: "Mend these and import the file again. The other rows will not be counted twice.", zh: "修正后可再次导入整个文件，其他行不会被重复处理。"}
tracking.row: {en: "Row", zh: "位置"}
tracking.line: {en: "Line {{.line}}", zh: "第 {{.line}} 行"}
tracking.id: {en: "Award id", zh: "中奖编号"}
tracking.reason: {en: "Reason", zh: "原因"}
