code.lists: {en: "Partner codes", zh: "合作方券码"}
code.lists.lead: {en: "Vouchers and gift cards from your partners. Any campaign can give them out, and each code goes out once.", zh: "合作方提供的优惠券、礼品卡等。任何活动都可以发放，每个券码只发一次。"}
code.lists.search: {en: "Search lists", zh: "搜索券码库"}
code.lists.none: {en: "No code lists yet", zh: "还没有券码库"}
code.lists.none.text: {en: "Make a list, import a partner's spreadsheet, and add the reward “Partner code” to a task.", zh: "新建券码库，导入合作方的表格，再给任务添加“合作方券码”奖励。"}
code.new: {en: "New list", zh: "新建券码库"}
code.create: {en: "Create list", zh: "创建"}
code.name: {en: "Key", zh: "标识"}
code.name.help: {en: "How tasks and the API name the list. It cannot be changed.", zh: "任务和 API 用它来引用券码库，创建后不可修改。"}
code.list: {en: "List", zh: "券码库"}
code.remaining: {en: "Remaining", zh: "剩余"}
code.issued: {en: "Given out", zh: "已发放"}
code.total: {en: "In all", zh: "总数"}
code.used: {en: "Used", zh: "发放进度"}
code.used.of: {en: "{{.issued}} of {{.total}} given out", zh: "已发放 {{.issued}} / {{.total}}"}
code.noneLeft: {en: "None left", zh: "无剩余"}
code.none: {en: "This list has no codes", zh: "券码库还是空的"}
code.none.text: {en: "Until it has some, tasks that give from it are sold out.", zh: "导入券码之前，使用它的任务会提示已领完。"}
code.rename: {en: "Change the title", zh: "修改名称"}
code.withdraw: {en: "Withdraw the rest", zh: "撤下剩余券码"}
code.withdraw.text: {en: "Every code that has not gone out is removed, and tasks that give from this list are sold out. Export first if you need them.", zh: "所有未发放的券码将被移除，使用该券码库的任务会提示已领完。如需保留，请先导出。"}
code.withdrawn: {en: "The remaining codes were removed.", zh: "剩余券码已撤下。"}
code.delete: {en: "Delete the list", zh: "删除券码库"}
code.delete.text: {en: "Its codes and reports are removed for good. Tasks that give from it are sold out.", zh: "其中的券码和导入报告将被永久删除，使用它的任务会提示已领完。"}
code.deleted: {en: "The list was deleted.", zh: "券码库已删除。"}
code.import: {en: "Import codes", zh: "导入券码"}
code.import.text: {en: "You will see how the file is read before anything is added.", zh: "正式导入前会先显示预览。"}
code.import.start: {en: "Start the import", zh: "开始导入"}
code.import.started: {en: "The import has started. It goes on if you leave this page.", zh: "已开始导入，离开本页也不会中断。"}
code.import.running: {en: "Importing", zh: "导入中"}
code.import.done: {en: "Imported", zh: "已导入"}
code.import.failed: {en: "Nothing imported", zh: "未导入"}
code.import.read: {en: "{{.count}} rows read", one: "1 row read", zh: "已读取 {{.count}} 行"}
code.imports: {en: "Imports", zh: "导入记录"}
code.file: {en: "File", zh: "文件"}
code.file.limits: {en: "XLSX or CSV, up to {{.size}} MB and {{.rows}} rows.", zh: "XLSX 或 CSV，最大 {{.size}} MB、{{.rows}} 行。"}
code.error.oneFile: {en: "Send one file, with at most a column and an encoding.", zh: "每次只能上传一个文件，另可附带列和编码。"}
code.preview: {en: "Preview", zh: "预览"}
code.preview.lead: {en: "Check that the highlighted cells are the codes. Any that the list already has will be left out.", zh: "请确认高亮的单元格就是券码。券码库中已有的券码不会重复导入。"}
code.preview.rows: {en: "First rows", zh: "前几行"}
code.column.auto: {en: "Find it by its header", zh: "按表头自动识别"}
code.line: {en: "Line", zh: "行号"}
code.outcome: {en: "Read as", zh: "识别结果"}
code.skipped: {en: "Skipped", zh: "跳过"}
code.state: {en: "Status", zh: "状态"}
code.rows: {en: "Rows", zh: "总行数"}
code.accepted: {en: "Accepted", zh: "成功"}
code.rejected: {en: "Rejected", zh: "被拒"}
code.started: {en: "Started", zh: "开始时间"}
code.why: {en: "Reason", zh: "原因"}
code.report: {en: "Download the report", zh: "下载报告"}
code.report.title: {en: "Rejected rows", zh: "被拒的行"}
code.report.text: {en: "Showing {{.shown}} of {{.total}}. The report has them all, and can be imported once it is corrected.", zh: "显示 {{.shown}} 行，共 {{.total}} 行。报告包含全部内容，修正后可直接再次导入。"}
code.report.clean: {en: "Every row was accepted.", zh: "所有行均已成功导入。"}
code.code: {en: "Code", zh: "券码"}
code.participant: {en: "Participant", zh: "参与者"}
code.campaign: {en: "Campaign", zh: "活动"}
code.issuedAt: {en: "Given", zh: "发放时间"}
code.notIssued: {en: "Not given out", zh: "未发放"}
code.latest: {en: "Latest codes given out", zh: "最近发放的券码"}
code.latest.none: {en: "None has gone out yet", zh: "还没有发放过"}
code.latest.none.text: {en: "Add the reward “Partner code” to a task or a prize, and choose this list.", zh: "给任务或奖品添加“合作方券码”奖励，并选择这个券码库。"}
code.search: {en: "Look up a code", zh: "查找券码"}
code.notFound: {en: "The list has no such code", zh: "没有找到这个券码"}
code.notFound.text: {en: "Type the whole code, with its capitals.", zh: "请输入完整的券码，并区分大小写。"}
code.export.all: {en: "All codes", zh: "全部券码"}

block.partnerCode: {en: "Partner code", zh: "合作方券码"}
block.partnerCode.about: {en: "Gives a code from a list, and keeps the visitor's codes ready to copy.", zh: "领取券码，并显示已领到的券码供复制。"}
block.partnerCode.task: {en: "Task", zh: "任务"}
block.partnerCode.task.help: {en: "One with the reward “Partner code”.", zh: "请选择带有“合作方券码”奖励的任务。"}
block.partnerCode.title: {en: "Title", zh: "标题"}
block.partnerCode.title.usual: {en: "A gift from our partner", zh: "合作方专属福利"}
block.partnerCode.text: {en: "How to use it", zh: "使用说明"}
block.partnerCode.text.sample: {en: "Copy your code, and enter it at checkout.", zh: "复制券码，结算时输入即可使用。"}
block.partnerCode.image: {en: "Partner's logo", zh: "合作方标志"}
block.partnerCode.button: {en: "Button", zh: "按钮文字"}
block.partnerCode.button.usual: {en: "Get my code", zh: "领取券码"}
block.partnerCode.link: {en: "Where to use it", zh: "使用链接"}
block.partnerCode.use: {en: "Use it now", zh: "去使用"}

webhook.title: {en: "Webhooks", zh: "Webhook"}
webhook.lead: {en: "Tell your own systems what happens in campaigns, or let them check a play first. Every call is signed.", zh: "把活动中发生的事通知你的业务系统，或先由它核验参与资格。每次调用都带有签名。"}
webhook.new: {en: "Add endpoint", zh: "添加接收端"}
webhook.none: {en: "No endpoints yet", zh: "还没有接收端"}
webhook.none.text: {en: "An endpoint is an address on your server that takes Waggle's messages.", zh: "接收端是你的服务器上用来接收 Waggle 消息的地址。"}
webhook.endpoint: {en: "Endpoint", zh: "接收端"}
webhook.name: {en: "Name", zh: "名称"}
webhook.name.help: {en: "How tasks name it: small letters, digits and hyphens. It cannot be changed.", zh: "任务用它来引用接收端，可用小写字母、数字和连字符，创建后不可修改。"}
webhook.events.help: {en: "With none, it serves only the tasks that name it.", zh: "不勾选时，仅供指定了它的任务使用。"}
webhook.events.none: {en: "No events. It serves only the tasks that name it.", zh: "未订阅事件，仅供指定了它的任务使用。"}
webhook.added: {en: "The endpoint was added. Give its secret to your service.", zh: "接收端已添加，请把密钥配置到你的业务系统。"}
webhook.isOn: {en: "On", zh: "已启用"}
webhook.isPaused: {en: "Paused", zh: "已暂停"}
webhook.isOff: {en: "Turned off", zh: "已停用"}
webhook.turnOn: {en: "Turn on", zh: "启用"}
webhook.pause: {en: "Pause", zh: "暂停"}
webhook.edit: {en: "Edit", zh: "编辑"}
webhook.where: {en: "Address and events", zh: "地址与事件"}
webhook.secret: {en: "Signing secret", zh: "签名密钥"}
webhook.secret.text: {en: "Any Standard Webhooks library checks calls with it.", zh: "可用任意 Standard Webhooks 库配合它来验签。"}
webhook.reveal: {en: "Show the secret", zh: "查看密钥"}
webhook.rotate: {en: "Rotate the secret", zh: "轮换密钥"}
webhook.rotate.text: {en: "Calls are signed with both secrets for 24 hours. Give your service the new one before then.", zh: "接下来 24 小时内会同时使用新旧密钥签名，请在此期间更新业务系统的密钥。"}
webhook.rotated: {en: "There is a new secret. The old one works for 24 hours.", zh: "已生成新密钥，旧密钥在 24 小时内仍然有效。"}
webhook.delete: {en: "Delete the endpoint", zh: "删除接收端"}
webhook.delete.text: {en: "Its log and the messages that are waiting are removed. Tasks that ask it will fail.", zh: "它的发送记录和待发送消息将被删除，询问它的任务会失败。"}
webhook.deleted: {en: "The endpoint was deleted.", zh: "接收端已删除。"}
webhook.test: {en: "Send a test", zh: "发送测试"}
webhook.log: {en: "Deliveries", zh: "发送记录"}
webhook.log.text: {en: "Kept for 30 days, up to {{.limit}} delivered and as many failed.", zh: "保留 30 天，已送达和失败的各保留最近 {{.limit}} 条。"}
webhook.log.none: {en: "Nothing has been sent yet", zh: "还没有发送过消息"}
webhook.log.none.text: {en: "Send a test to see that your service answers.", zh: "可以发送一条测试消息，确认业务系统能正常响应。"}
webhook.all: {en: "All", zh: "全部"}
webhook.message: {en: "Message", zh: "消息"}
webhook.answer: {en: "Answer", zh: "响应"}
webhook.lastAnswer: {en: "Last answer", zh: "最近响应"}
webhook.attempts: {en: "Attempts", zh: "尝试"}
webhook.took: {en: "Took", zh: "耗时"}
webhook.time: {en: "Time", zh: "时间"}
webhook.next: {en: "Next attempt:", zh: "下次尝试："}
webhook.resend: {en: "Send again", zh: "重发"}
webhook.resendFailed: {en: "Send the failed again", zh: "重发失败的消息"}
webhook.queued: {en: "Queued to be sent again.", zh: "已加入重发队列。"}
