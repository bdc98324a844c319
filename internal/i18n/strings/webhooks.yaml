field.ref.endpoint: {en: "endpoint", zh: "接收端"}
step.callHost: {en: "Ask your service", zh: "询问业务系统"}
step.callHost.help: {en: "Your own service passes or refuses each play before anything is given. Trials and rehearsals pass without asking.", zh: "发放前由你的业务系统决定是否放行。试运行和演练不会真正调用，直接通过。"}
step.callHost.endpoint: {en: "Endpoint", zh: "接收端"}
step.callHost.endpoint.help: {en: "An admin adds endpoints under Webhooks.", zh: "接收端由管理员在“Webhook”中添加。"}
step.callHost.seconds: {en: "Seconds to wait", zh: "等待秒数"}
step.callHost.seconds.help: {en: "With no answer by then, the participant is asked to try again.", zh: "超时未响应时，会提示参与者重试。"}
step.callHost.phrase: {en: "are checked by “{{.endpoint}}”", zh: "经“{{.endpoint}}”核验"}
step.callHost.unavailable: {en: "We could not check this just now. Please try again in a moment.", zh: "暂时无法完成核验，请稍后再试。"}
step.callHost.unreachable: {en: "The endpoint “{{.endpoint}}” is missing or off, so every play will fail. An admin can set it up under Webhooks.", zh: "接收端“{{.endpoint}}”不存在或已停用，所有参与都会失败。请管理员在“Webhook”中设置。"}
step.sendWebhook: {en: "Send a webhook", zh: "发送 Webhook"}
step.sendWebhook.help: {en: "Tells your service of the play and its rewards, and retries until it has heard.", zh: "把本次参与及奖励通知你的业务系统，失败后自动重试。"}
step.sendWebhook.endpoint: {en: "Endpoint", zh: "接收端"}
step.sendWebhook.endpoint.help: {en: "An admin adds endpoints under Webhooks.", zh: "接收端由管理员在“Webhook”中添加。"}
step.sendWebhook.type: {en: "Message type", zh: "消息类型"}
step.sendWebhook.type.help: {en: "How your service tells this message from others.", zh: "业务系统据此区分不同的消息。"}
step.sendWebhook.badType: {en: "Use letters, digits and “_”, in parts joined by dots, such as quiz.passed.", zh: "只能使用字母、数字和“_”，各部分用点连接，如 quiz.passed。"}
step.sendWebhook.phrase: {en: "sends a webhook to “{{.endpoint}}”", zh: "向“{{.endpoint}}”发送 Webhook"}
step.sendWebhook.unreachable: {en: "The endpoint “{{.endpoint}}” is missing or off, so nothing will be sent. An admin can set it up under Webhooks.", zh: "接收端“{{.endpoint}}”不存在或已停用，不会发送任何消息。请管理员在“Webhook”中设置。"}

webhook.url: {en: "Address", zh: "接收地址"}
webhook.events: {en: "Events", zh: "订阅事件"}
webhook.paused: {en: "Paused", zh: "暂停"}
webhook.error.url: {en: "Write an address that starts with https:// or http://, with no user name or password in it.", zh: "请填写以 https:// 或 http:// 开头的地址，且不要包含用户名或密码。"}
webhook.error.tooMany: {en: "A workspace can have {{.limit}} endpoints.", zh: "每个工作区最多 {{.limit}} 个接收端。"}
webhook.error.nameTaken: {en: "There is already an endpoint named “{{.name}}”.", zh: "名为“{{.name}}”的接收端已存在。"}
webhook.error.off: {en: "This endpoint is off. Turn it on, then send again.", zh: "该接收端已停用，请先启用再重发。"}
webhook.error.fieldsTooLarge: {en: "This task takes at most {{.limit}} KB of fields.", zh: "该任务的请求字段不能超过 {{.limit}} KB。"}
webhook.failure.private: {en: "The address is in a private network. Whoever runs Waggle can allow it with WAGGLE_ALLOW_PRIVATE.", zh: "该地址属于内网。如需访问，请运维人员通过 WAGGLE_ALLOW_PRIVATE 放行。"}
webhook.failure.timeout: {en: "No answer in time", zh: "响应超时"}
webhook.failure.name: {en: "The host name was not found", zh: "域名无法解析"}
webhook.failure.certificate: {en: "The certificate is not trusted", zh: "证书不受信任"}
webhook.failure.connection: {en: "The connection failed", zh: "连接失败"}
webhook.failure.secret: {en: "The secret cannot be read. Rotate it.", zh: "无法读取密钥，请轮换密钥。"}
webhook.failure.redirect: {en: "{{.status}}: redirects are not followed", zh: "{{.status}}：不会跟随重定向"}
webhook.off.paused: {en: "This endpoint is paused. New events are not kept for it, and tasks that ask it fail.", zh: "该接收端已暂停。新事件不会为它保留，询问它的任务会失败。"}
webhook.off.gone: {en: "Waggle turned this endpoint off, because it answered 410 Gone.", zh: "该接收端返回了 410 Gone，已被自动停用。"}
webhook.off.failing: {en: "Waggle turned this endpoint off, because it took nothing for three days.", zh: "该接收端连续三天未能接收任何消息，已被自动停用。"}
webhook.off.backlogged: {en: "Waggle turned this endpoint off, because too many messages were waiting for it.", zh: "该接收端积压的消息过多，已被自动停用。"}
webhook.state.pending: {en: "Waiting", zh: "待发送"}
webhook.state.delivered: {en: "Delivered", zh: "已送达"}
webhook.state.failed: {en: "Failed", zh: "失败"}
webhook.event.task.played: {en: "Someone played a task", zh: "有人完成了任务"}
webhook.event.reward.granted: {en: "A reward other than a prize was given", zh: "发放了奖品以外的奖励"}
webhook.event.reward.revoked: {en: "A reward was taken back", zh: "奖励被收回"}
webhook.event.award.issued: {en: "A prize was won", zh: "有人中奖"}
webhook.event.award.claimed: {en: "A prize was claimed", zh: "奖品已领取"}
webhook.event.award.expired: {en: "A prize was not claimed in time", zh: "奖品逾期未领"}
webhook.event.checkin.streak: {en: "A task reported a streak", zh: "任务上报了连续签到"}
webhook.event.form.submitted: {en: "A form was filled in", zh: "有人提交了表单"}
webhook.event.friend.joined: {en: "An invitation was accepted", zh: "邀请被接受"}
webhook.event.friend.helped: {en: "A friend helped", zh: "好友完成助力"}
webhook.event.notice: {en: "A notice for someone who is away", zh: "发给不在线人员的通知"}
webhook.event.friend.gave: {en: "A friend gave a card", zh: "好友赠送了卡片"}
trail.webhook.created: {en: "Added a webhook endpoint", zh: "添加了 Webhook 接收端"}
trail.webhook.changed: {en: "Changed a webhook endpoint", zh: "修改了 Webhook 接收端"}
trail.webhook.deleted: {en: "Deleted a webhook endpoint", zh: "删除了 Webhook 接收端"}
trail.webhook.rotated: {en: "Rotated an endpoint's secret", zh: "轮换了接收端密钥"}
trail.webhook.revealed: {en: "Viewed an endpoint's secret", zh: "查看了接收端密钥"}
trail.webhook.resent: {en: "Sent webhooks again", zh: "重发了 Webhook"}
trail.webhook.tested: {en: "Sent a test webhook", zh: "发送了测试 Webhook"}
trail.webhook.turnedOff: {en: "Turned a webhook endpoint off", zh: "停用了 Webhook 接收端"}
