notice.title: {en: "Notices", zh: "通知"}
notice.lead: {en: "Reach people who are away from the console. Each member chooses their own channels under My notices.", zh: "联系不在控制台的人员。每位成员可在“我的通知”中选择自己的接收方式。"}
notice.channel: {en: "Channel", zh: "渠道"}
notice.allChannels: {en: "All channels", zh: "全部渠道"}
notice.channel.email: {en: "E-mail", zh: "邮件"}
notice.channel.email.text: {en: "Through your own mail server, to members and to anyone else with an address.", zh: "通过您自己的邮件服务器，发给成员及其他有邮箱的人员。"}
notice.channel.wechat: {en: "WeChat", zh: "微信"}
notice.channel.wechat.text: {en: "Template messages from your official account, to members who have bound it.", zh: "通过您的服务号，向已绑定的成员发送模板消息。"}
notice.channel.webhook: {en: "Webhook", zh: "Webhook"}
notice.channel.webhook.text: {en: "For SMS, push or chat of your own. Choose the event “notice” on an endpoint.", zh: "用于您自己的短信、推送或聊天工具。请在接收端勾选 notice 事件。"}
notice.channel.webhook.on: {en: "Each has its own retries and log.", zh: "各接收端有独立的重试和日志。"}
notice.endpoints: {en: "Endpoints", zh: "接收端"}
notice.notSet: {en: "Not set up", zh: "未设置"}
notice.setUp: {en: "Set up", zh: "设置"}
notice.template: {en: "A template with {{.count}} keywords", one: "A template with 1 keyword", zh: "模板含 {{.count}} 个关键词"}
notice.resting: {en: "WeChat's quota is used up. Its notices wait until {{.time}}, or until a test succeeds.", zh: "微信调用额度已用完。微信通知将等到 {{.time}}，或测试成功后再发送。"}
notice.secretKept: {en: "Saved. Leave empty to keep it", zh: "已保存，留空则不修改"}
notice.delete: {en: "Remove", zh: "移除"}
notice.delete.title: {en: "Remove this channel?", zh: "移除该渠道？"}
notice.delete.text: {en: "Its settings and its secret are erased, and notices that are waiting for it are not sent. The log stays.", zh: "其设置和密钥将被清除，等待中的通知不再发送。日志会保留。"}
notice.deleted: {en: "The channel was removed.", zh: "渠道已移除。"}

notice.email.server: {en: "Mail server", zh: "邮件服务器"}
notice.email.server.text: {en: "Your provider lists these as its SMTP settings.", zh: "可在邮件服务商的 SMTP 设置中找到这些信息。"}
notice.email.sender: {en: "Sender", zh: "发件人"}
notice.email.host: {en: "Server", zh: "服务器"}
notice.email.host.usual: {en: "smtp.example.com", zh: "smtp.example.com"}
notice.email.port: {en: "Port", zh: "端口"}
notice.email.port.usual: {en: "Automatic", zh: "自动"}
notice.email.port.help: {en: "587 for STARTTLS, 465 for TLS, 25 for none.", zh: "STARTTLS 为 587，TLS 为 465，不加密为 25。"}
notice.email.security: {en: "Encryption", zh: "加密方式"}
notice.email.security.starttls: {en: "STARTTLS", zh: "STARTTLS"}
notice.email.security.tls: {en: "TLS", zh: "TLS"}
notice.email.security.none: {en: "None", zh: "不加密"}
notice.email.username: {en: "User name", zh: "用户名"}
notice.email.password: {en: "Password", zh: "密码或授权码"}
notice.email.from: {en: "From address", zh: "发件地址"}
notice.email.fromName: {en: "From name", zh: "发件人名称"}
notice.email.language: {en: "Language", zh: "语言"}
notice.email.language.help: {en: "For those who have chosen none.", zh: "用于未选择语言的收件人。"}
notice.email.language.en: {en: "English", zh: "English"}
notice.email.language.zh: {en: "简体中文", zh: "简体中文"}
notice.email.paused: {en: "Pause this channel", zh: "暂停该渠道"}
notice.email.paused.help: {en: "Waiting notices are held, and new ones are not kept for it.", zh: "等待中的通知会保留，新通知不再进入该渠道。"}
notice.email.footer: {en: "You can turn these e-mails off under My notices, in the console's user menu.", zh: "如不想再收到此类邮件，可在控制台用户菜单的“我的通知”中关闭。"}

notice.wechat.account: {en: "Official account", zh: "服务号"}
notice.wechat.account.text: {en: "It must be a verified service account. In WeChat's console, add this server's address to the IP allow list, and {{.domain}} to the web authorization domains.", zh: "须为已认证的服务号。请在微信后台将本服务器地址加入 IP 白名单，并将 {{.domain}} 设为网页授权域名。"}
notice.wechat.appId: {en: "AppID", zh: "AppID"}
notice.wechat.appSecret: {en: "AppSecret", zh: "AppSecret"}
notice.wechat.apiUrl: {en: "API address", zh: "接口地址"}
notice.wechat.apiUrl.usual: {en: "https://api.weixin.qq.com", zh: "https://api.weixin.qq.com"}
notice.wechat.apiUrl.help: {en: "Only for a proxy of your own. It sees the AppSecret.", zh: "仅在使用自有代理时填写，该代理能看到 AppSecret。"}
notice.wechat.template: {en: "Template", zh: "模板"}
notice.wechat.template.text: {en: "One template carries every notice. Tapping the message opens the notice's link.", zh: "所有通知使用同一个模板。点击消息即可打开通知的链接。"}
notice.wechat.templateId: {en: "Template ID", zh: "模板 ID"}
notice.wechat.keywords: {en: "Keywords", zh: "关键词"}
notice.wechat.keywords.help: {en: "List each one that the template has. A title or a body is cut to WeChat's 20 characters.", zh: "请列出模板中的每个关键词。标题和正文会按微信的限制截取为 20 个字符。"}
notice.wechat.keywords.add: {en: "Add a keyword", zh: "添加关键词"}
notice.wechat.keywords.name: {en: "Keyword", zh: "关键词"}
notice.wechat.keywords.name.usual: {en: "Such as thing1 or time2", zh: "如 thing1 或 time2"}
notice.wechat.keywords.fill: {en: "Filled with", zh: "填入内容"}
notice.wechat.keywords.fill.title: {en: "Title", zh: "标题"}
notice.wechat.keywords.fill.body: {en: "Body", zh: "正文"}
notice.wechat.keywords.fill.time: {en: "Time", zh: "时间"}
notice.wechat.keywords.fill.fixed: {en: "Fixed", zh: "固定"}
notice.wechat.keywords.text: {en: "Fixed text", zh: "固定文字"}
notice.wechat.paused: {en: "Pause this channel", zh: "暂停该渠道"}
notice.wechat.paused.help: {en: "Waiting notices are held, and new ones are not kept for it.", zh: "等待中的通知会保留，新通知不再进入该渠道。"}

notice.to: {en: "To", zh: "收件人"}
notice.send: {en: "Send", zh: "发送"}
notice.test.email: {en: "It goes out at once, and you see the mail server's answer.", zh: "立即发送，并显示邮件服务器的响应。"}
notice.test.wechat: {en: "Give the e-mail address of a member who has bound WeChat under My notices.", zh: "请填写已在“我的通知”中绑定微信的成员的邮箱。"}
notice.test.title: {en: "A test from Waggle", zh: "Waggle 测试通知"}
notice.test.body: {en: "Notices from {{.workspace}} reach you here.", zh: "来自 {{.workspace}} 的通知将发送到这里。"}
notice.sample.title: {en: "A request is waiting", zh: "有一条新需求待处理"}
notice.sample.body: {en: "This is a sample. The demo sent it to nobody.", zh: "这是一条示例，演示环境并未实际发送。"}

notice.log: {en: "Log", zh: "发送日志"}
notice.log.text: {en: "The last 30 days, with up to {{.limit}} of each outcome.", zh: "保留最近 30 天，每种结果最多 {{.limit}} 条。"}
notice.log.none: {en: "No notices yet", zh: "还没有通知"}
notice.log.none.text: {en: "Once a channel is on, each notice is listed here with how it went.", zh: "启用渠道后，每条通知及其发送结果都会显示在这里。"}
notice.search: {en: "Recipient, title or kind", zh: "收件人、标题或类型"}
notice.notice: {en: "Notice", zh: "通知"}
notice.link: {en: "Link", zh: "链接"}
notice.kind: {en: "Kind", zh: "类型"}
notice.id: {en: "Message ID", zh: "消息 ID"}
notice.queuedAt: {en: "Queued", zh: "入队时间"}
notice.next: {en: "Next attempt", zh: "下次尝试"}
notice.queued: {en: "Queued to be sent again.", zh: "已加入队列，将重新发送。"}
notice.queuedNone: {en: "Nothing was queued. Those that failed have expired, or their channel is off.", zh: "没有可重发的通知：失败的通知已过期，或其渠道未启用。"}
notice.state: {en: "State", zh: "状态"}
notice.state.pending: {en: "Waiting", zh: "等待中"}
notice.state.sent: {en: "Sent", zh: "已发送"}
notice.state.failed: {en: "Failed", zh: "失败"}
notice.state.expired: {en: "Expired", zh: "已过期"}
notice.state.expired.text: {en: "It was not sent: its time ran out, or its channel was removed.", zh: "未发送：已超过有效期，或其渠道已被移除。"}
notice.state.forwarded: {en: "Forwarded", zh: "已转交"}
notice.state.forwarded.text: {en: "It was queued for the webhook endpoints. Their logs have its attempts, under the same message ID.", zh: "已转交给 Webhook 接收端。可在其日志中按同一消息 ID 查看投递情况。"}

notice.accepted: {en: "Accepted", zh: "已接收"}
notice.coded: {en: "{{.words}} ({{.code}})", zh: "{{.words}}（{{.code}}）"}
notice.failure.secret: {en: "The saved secret cannot be read. Enter it again", zh: "无法读取已保存的密钥，请重新填写"}
notice.failure.left: {en: "They are no longer a member", zh: "对方已不是成员"}
notice.failure.unwanted: {en: "They have turned this channel off", zh: "对方已关闭该渠道"}
notice.failure.address: {en: "That is not an e-mail address", zh: "邮箱地址无效"}
notice.failure.login: {en: "The mail server refused the user name or password", zh: "邮件服务器拒绝了用户名或密码"}
notice.failure.rejected: {en: "The mail server refused it", zh: "邮件服务器拒收"}
notice.failure.deferred: {en: "The mail server asked to try later", zh: "邮件服务器要求稍后重试"}
notice.failure.encryption: {en: "The mail server does not offer this encryption on this port", zh: "邮件服务器在该端口不支持所选的加密方式"}
notice.failure.notWeChat: {en: "The answer was not WeChat's", zh: "收到的不是微信接口的响应"}
notice.failure.busy: {en: "WeChat is busy", zh: "微信系统繁忙"}
notice.failure.token: {en: "WeChat refused a new access token too", zh: "更新后的 access_token 仍被微信拒绝"}
notice.failure.credentials: {en: "WeChat refused the AppID or AppSecret", zh: "微信拒绝了 AppID 或 AppSecret"}
notice.failure.allowList: {en: "This server is not on the account's IP allow list", zh: "本服务器不在服务号的 IP 白名单中"}
notice.failure.tooFast: {en: "WeChat asked for a pause", zh: "调用过于频繁，微信要求稍后再试"}
notice.failure.repeated: {en: "WeChat took it for a repeat of the last minute's message", zh: "微信判定其与一分钟内的消息重复"}
notice.failure.content: {en: "WeChat objects to its wording, or is reviewing it", zh: "消息内容未通过微信校验，或正在审核"}
notice.failure.quota: {en: "The account's daily quota is used up", zh: "服务号当日额度已用完"}
notice.failure.notFollowing: {en: "This WeChat does not follow the official account, or declines its messages", zh: "该微信未关注服务号，或拒收其消息"}
notice.failure.template: {en: "WeChat does not know the template, or has blocked it", zh: "模板不存在或已被微信限制"}
notice.failure.keywords: {en: "The keywords do not fit the template", zh: "关键词与模板不符"}
notice.failure.notEntitled: {en: "The account may not send template messages", zh: "该账号没有模板消息权限"}
notice.failure.refused: {en: "WeChat refused it", zh: "微信拒绝了该请求"}

notice.error.host: {en: "Give only the server's name, such as smtp.example.com.", zh: "请只填写服务器名称，如 smtp.example.com。"}
notice.error.username: {en: "A password needs a user name.", zh: "填写密码时须同时填写用户名。"}
notice.error.password: {en: "Enter the password. A saved one is not kept for another server or user.", zh: "请填写密码。更换服务器或用户名后，不会沿用已保存的密码。"}
notice.error.clearPassword: {en: "A password is never sent unencrypted. Choose STARTTLS or TLS.", zh: "密码不会以明文发送，请选择 STARTTLS 或 TLS。"}
notice.error.appSecret: {en: "Enter the AppSecret. A saved one is not kept for another AppID or API address.", zh: "请填写 AppSecret。更换 AppID 或接口地址后，不会沿用已保存的密钥。"}
notice.error.apiUrl: {en: "Give an http or https address, without a password or a query.", zh: "请填写 http 或 https 地址，不含密码和查询参数。"}
notice.error.keyword: {en: "Give its name as in the template, such as thing1.", zh: "请填写模板中的关键词名称，如 thing1。"}
notice.error.keywordTwice: {en: "This keyword is already listed.", zh: "该关键词已存在。"}
notice.error.fill: {en: "WeChat would refuse that in {{.name}}. A title or a body needs a keyword of the type thing.", zh: "微信不接受在 {{.name}} 中填入该内容。标题和正文须使用 thing 类型的关键词。"}
notice.error.keywordText: {en: "WeChat would refuse this text in {{.name}}. It takes text such as {{.example}}.", zh: "微信不接受在 {{.name}} 中填入这段文字。可填写的内容如：{{.example}}。"}
notice.error.text: {en: "Enter the text.", zh: "请填写文字。"}
notice.error.off: {en: "That channel is paused or not set up.", zh: "该渠道已暂停或尚未设置。"}
notice.error.taken: {en: "This notice has already gone out.", zh: "该通知已经发出。"}
notice.error.unreachable.email: {en: "{{.email}} has turned e-mail off under My notices.", zh: "{{.email}} 已在“我的通知”中关闭邮件。"}
notice.error.unreachable.wechat: {en: "{{.email}} is not a member who has bound WeChat.", zh: "{{.email}} 不是已绑定微信的成员。"}
notice.error.ticket: {en: "It is old or has been used. Open My notices in the console for a new one.", zh: "二维码已过期或已被使用，请在控制台的“我的通知”中重新获取。"}
notice.error.authorization: {en: "WeChat did not confirm who you are: {{.reason}}.", zh: "微信未能确认您的身份：{{.reason}}。"}
notice.error.noOpenID: {en: "WeChat did not say who you are. Open the full page in WeChat, and try again.", zh: "微信未返回您的身份。请在微信中打开完整网页后重试。"}

notice.own: {en: "My notices", zh: "我的通知"}
notice.own.lead: {en: "How {{.workspace}} reaches you when you are away.", zh: "设置不在控制台时，{{.workspace}} 如何通知您。"}
notice.own.email: {en: "Send me notices by e-mail", zh: "通过邮件接收通知"}
notice.own.language: {en: "Language of notices", zh: "通知语言"}
notice.own.language.help: {en: "For WeChat too.", zh: "同样适用于微信。"}
notice.own.language.en: {en: "English", zh: "English"}
notice.own.language.zh: {en: "简体中文", zh: "简体中文"}
notice.own.noEmail: {en: "An admin has not set up e-mail yet.", zh: "管理员尚未设置邮件渠道。"}
notice.own.noWeChat: {en: "An admin has not set up WeChat yet.", zh: "管理员尚未设置微信渠道。"}
notice.own.paused: {en: "An admin has paused this channel.", zh: "管理员已暂停该渠道。"}
notice.own.follow: {en: "Notices arrive only while you follow the official account.", zh: "关注服务号后才能收到通知。"}
notice.own.bind: {en: "Bind WeChat", zh: "绑定微信"}
notice.own.bound: {en: "Bound", zh: "已绑定"}
notice.own.notBound: {en: "Not bound", zh: "未绑定"}
notice.own.boundAt: {en: "Bound on", zh: "绑定于"}
notice.own.unbind: {en: "Unbind", zh: "解除绑定"}
notice.own.unbind.title: {en: "Unbind WeChat?", zh: "解除微信绑定？"}
notice.own.unbind.text: {en: "No more notices go to it. You can bind it, or another, at any time.", zh: "该微信将不再收到通知。您可以随时重新绑定。"}
notice.own.unbound: {en: "WeChat was unbound.", zh: "已解除微信绑定。"}
notice.own.test: {en: "Send me a test", zh: "给我发条测试"}
notice.own.testSent: {en: "The test was sent.", zh: "测试通知已发送。"}
notice.own.testFailed: {en: "The test failed. The reason is under your latest notices.", zh: "测试失败，原因见“最近的通知”。"}
notice.own.recent: {en: "Latest notices", zh: "最近的通知"}

notice.code.loading: {en: "Making your code…", zh: "正在生成二维码…"}
notice.code.failed: {en: "The code could not be made. Close this and try again.", zh: "二维码生成失败，请关闭后重试。"}
notice.code.expired: {en: "The code has expired. Close this and open it again for a new one.", zh: "二维码已过期，请关闭后重新打开。"}
notice.code.label: {en: "A QR code that binds WeChat", zh: "用于绑定微信的二维码"}
notice.code.scan: {en: "Scan it with WeChat within {{.count}} minutes. Whoever does gets your notices.", zh: "请在 {{.count}} 分钟内用微信扫码。扫码的微信将收到您的通知，请勿转发。"}
notice.code.phone: {en: "On this phone? Send the link to yourself in WeChat, and tap it there.", zh: "正在用手机？请把链接发到自己的微信中，再点击打开。"}
notice.code.copy: {en: "Copy the link", zh: "复制链接"}
notice.bind.text: {en: "This WeChat will get the notices of {{.name}} in {{.workspace}}. Go on only if that is you.", zh: "该微信将接收 {{.name}} 在 {{.workspace}} 的通知。请确认是您本人后再继续。"}
notice.bind.go: {en: "Bind this WeChat", zh: "绑定当前微信"}
notice.bind.done: {en: "WeChat is bound", zh: "绑定成功"}
notice.bind.done.text: {en: "It gets the notices of {{.name}} in {{.workspace}}. You can close this page.", zh: "{{.name}} 在 {{.workspace}} 的通知将发送到所绑定的微信。现在可以关闭本页。"}
notice.bind.expired: {en: "This code no longer works", zh: "二维码已失效"}

trail.notice.channelSaved: {en: "Saved a notice channel", zh: "保存了通知渠道"}
trail.notice.secretSet: {en: "Set a notice channel's secret", zh: "设置了通知渠道的密钥"}
trail.notice.channelDeleted: {en: "Removed a notice channel", zh: "移除了通知渠道"}
trail.notice.tested: {en: "Sent a test notice", zh: "发送了测试通知"}
trail.notice.resent: {en: "Sent notices again", zh: "重新发送了通知"}
trail.notice.bound: {en: "Bound WeChat", zh: "绑定了微信"}
trail.notice.unbound: {en: "Unbound WeChat", zh: "解除了微信绑定"}
