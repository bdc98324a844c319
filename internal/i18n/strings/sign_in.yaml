block.signIn: {en: "Sign-in", zh: "登录"}
block.signIn.about: {en: "Visitors sign in with a code sent by e-mail or SMS, and keep what they won as guests.", zh: "访客通过邮件或短信验证码登录，并保留以游客身份获得的奖品。"}
block.signIn.title.usual: {en: "Your account", zh: "我的账号"}
block.signIn.text: {en: "Text", zh: "说明文字"}
block.signIn.text.sample: {en: "Sign in to keep your prizes on any device.", zh: "登录后，换设备也能查看你的奖品。"}
block.signIn.by: {en: "Send the code by", zh: "验证码发送方式"}
block.signIn.by.help: {en: "An admin sets these up in Settings → Visitor sign-in.", zh: "由管理员在“设置 → 访客登录”中开通。"}
block.signIn.by.either: {en: "Either", zh: "均可"}
block.signIn.by.email: {en: "E-mail", zh: "邮件"}
block.signIn.by.phone: {en: "SMS", zh: "短信"}
block.signIn.button: {en: "Button", zh: "按钮文字"}
block.signIn.button.usual: {en: "Send me a code", zh: "获取验证码"}
block.signIn.note: {en: "Small print", zh: "附注"}
block.lacks.ways.either: {en: "No way to send a code is set up. An admin can turn on e-mail or SMS in Settings → Visitor sign-in.", zh: "尚未开通任何验证码发送方式。管理员可在“设置 → 访客登录”中开通邮件或短信。"}
block.lacks.ways.email: {en: "Codes by e-mail are not set up. An admin can turn them on in Settings → Visitor sign-in.", zh: "尚未开通邮件验证码。管理员可在“设置 → 访客登录”中开通。"}
block.lacks.ways.phone: {en: "Codes by SMS are not set up. An admin can turn them on in Settings → Visitor sign-in.", zh: "尚未开通短信验证码。管理员可在“设置 → 访客登录”中开通。"}

visit.account.signedIn: {en: "You are signed in", zh: "已登录"}
visit.account.signOut: {en: "Sign out", zh: "退出登录"}
visit.account.elsewhere: {en: "Sign in another way", zh: "其他登录方式"}
visit.code.contact.either: {en: "E-mail address or mobile number", zh: "手机号或邮箱"}
visit.code.contact.email: {en: "E-mail address", zh: "邮箱"}
visit.code.contact.phone: {en: "Mobile number", zh: "手机号"}
visit.code.example.either: {en: "you@example.com or +{{.code}}…", zh: "手机号（默认 +{{.code}}）或邮箱"}
visit.code.example.email: {en: "you@example.com", zh: "请输入邮箱"}
visit.code.example.phone: {en: "+{{.code}}…", zh: "请输入手机号（默认 +{{.code}}）"}
visit.code.sent: {en: "We sent a code to", zh: "验证码已发送至"}
visit.code.shown: {en: "The demo sends nothing. Your code is", zh: "演示环境不会真正发送。你的验证码是"}
visit.code.code: {en: "{{.count}}-digit code", zh: "{{.count}} 位验证码"}
visit.code.resend: {en: "Send again", zh: "重新发送"}
visit.code.back: {en: "Change", zh: "修改"}
visit.code.offline: {en: "That did not get through. Check your connection, and try again.", zh: "请求未送达，请检查网络后重试。"}
visit.code.preview: {en: "A preview sends nothing, and changes nothing.", zh: "预览中不会发送或更改任何内容。"}

signin.message.for.signIn: {en: "sign in", zh: "登录"}
signin.message.for.reminder: {en: "set a reminder", zh: "设置提醒"}
signin.message.title: {en: "{{.code}} is your {{.name}} code", zh: "{{.code}} 是你的{{.name}}验证码"}
signin.message.body:
  en: "Enter it to {{.purpose}}. It works once, for {{.minutes}} minutes. Share it with nobody.\n\nIf you did not ask for it, you can ignore this message."
  zh: "验证码用于{{.purpose}}，{{.minutes}} 分钟内有效，仅可使用一次。请勿告诉他人。\n\n如非本人操作，请忽略本邮件。"
signin.message.sms:
  en: "{{.code}} is your code to {{.purpose}} at {{.name}}. It works for {{.minutes}} minutes. Share it with nobody."
  zh: "验证码 {{.code}}，用于{{.name}}{{.purpose}}，{{.minutes}} 分钟内有效。请勿告诉他人。"

signin.error.contact.either: {en: "Enter an e-mail address or a whole mobile number.", zh: "请输入正确的手机号或邮箱。"}
signin.error.contact.email: {en: "Enter an e-mail address, such as you@example.com.", zh: "请输入正确的邮箱，例如 you@example.com。"}
signin.error.contact.phone: {en: "Enter a whole mobile number.", zh: "请输入完整的手机号。"}
signin.error.country: {en: "We can text only numbers that start with {{.codes}}.", zh: "仅支持以 {{.codes}} 开头的号码。"}
signin.error.wait: {en: "A code was sent a moment ago. Try again in {{.count}} seconds.", one: "A code was sent a moment ago. Try again in a second.", zh: "刚刚已发送过验证码，请 {{.count}} 秒后再试。"}
signin.error.perContact: {en: "Too many codes were sent there today. Try again tomorrow.", zh: "今日验证码发送次数已达上限，请明天再试。"}
signin.error.perAddress: {en: "Too many codes were asked for from your network. Try again later.", zh: "当前网络获取验证码过于频繁，请稍后再试。"}
signin.error.perDay: {en: "We cannot send more codes right now. Try again later.", zh: "暂时无法发送更多验证码，请稍后再试。"}
signin.error.unsent: {en: "The code could not be sent. Try again in a moment.", zh: "验证码发送失败，请稍后再试。"}
signin.error.refused: {en: "A code cannot be delivered there. Check what you typed.", zh: "无法向该号码或邮箱发送验证码，请检查后重试。"}
signin.error.digits: {en: "Enter the {{.count}} digits of the code.", zh: "请输入 {{.count}} 位数字验证码。"}
signin.error.wrong: {en: "That is not the code. You have {{.count}} more tries.", one: "That is not the code. You have one more try.", zh: "验证码不正确，还可以尝试 {{.count}} 次。"}
signin.error.attempts: {en: "That is not the code, and it was the last try. Ask for a new one.", zh: "验证码不正确，且尝试次数已用完。请重新获取。"}
signin.error.expired: {en: "This code no longer works. Ask for a new one.", zh: "验证码已失效，请重新获取。"}
signin.error.gone: {en: "This is no longer available. Reload the page.", zh: "该功能已不可用，请刷新页面。"}
signin.error.callingCode: {en: "Enter a country’s calling code, such as 86 or 44.", zh: "请输入国家或地区的电话区号，例如 86 或 852。"}
signin.error.noCallingCode: {en: "Add the calling code of at least one country that SMS may go to.", zh: "请至少添加一个允许发送短信的国家或地区区号。"}

signin.card: {en: "One-time codes and reminders", zh: "验证码与提醒"}
signin.card.text: {en: "How the sign-in and reminder blocks reach visitors. They need no login of your own.", zh: "“登录”和“开场提醒”组件联系访客的方式，无需接入你自己的登录系统。"}
signin.card.noMail: {en: "No e-mail goes out, because the mail server is missing or paused.", zh: "邮件服务器未设置或已暂停，目前无法发送邮件。"}
signin.card.noEndpoint: {en: "No SMS goes out, because the endpoint is gone or turned off.", zh: "接收端已删除或已停用，目前无法发送短信。"}
signin.card.demo: {en: "In the demo, a code that cannot be sent is shown on the page.", zh: "在演示工作区中，无法发送的验证码会直接显示在页面上。"}
signin.card.mail: {en: "Mail server", zh: "邮件服务器"}
signin.card.endpoints: {en: "Webhook endpoints", zh: "Webhook 接收端"}
signin.email: {en: "Send by e-mail", zh: "通过邮件发送"}
signin.email.help: {en: "Through the mail server under Notices.", zh: "使用“通知”中设置的邮件服务器。"}
signin.smsEndpoint: {en: "Send SMS through", zh: "短信接收端"}
signin.smsEndpoint.help: {en: "A webhook endpoint that passes “sms.code” and “sms.reminder” on to your SMS service.", zh: "由该 Webhook 接收端将“sms.code”和“sms.reminder”转交给你的短信服务。"}
signin.callingCodes: {en: "Calling codes for SMS", zh: "允许发送短信的区号"}
signin.callingCodes.help: {en: "Such as 86 or 44. Other countries get no SMS. The first is assumed when a visitor types none.", zh: "例如 86 或 852，其他地区不发送短信。访客未输入区号时，默认使用第一个。"}
signin.perAddress: {en: "Codes an hour for one network address", zh: "同一 IP 每小时验证码上限"}
signin.perAddress.help: {en: "Raise it for an event where everyone shares the Wi-Fi.", zh: "线下活动共用 Wi-Fi 时请调高。"}
signin.perDay: {en: "Codes a day in all", zh: "每日验证码总上限"}
signin.perDay.help: {en: "Caps what a flood of requests can cost you.", zh: "用于控制恶意请求造成的费用。"}
trail.signin.changed: {en: "Changed how one-time codes are sent", zh: "修改了验证码发送设置"}
