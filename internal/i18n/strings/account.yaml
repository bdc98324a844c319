account.name: {en: "Your name", zh: "姓名"}
account.email: {en: "E-mail address", zh: "邮箱"}
account.password: {en: "Password", zh: "密码"}
account.password.text: {en: "A new password signs you out everywhere else.", zh: "设置新密码后，其他设备上的登录将全部失效。"}
account.current: {en: "Current password", zh: "当前密码"}
account.newPassword: {en: "New password", zh: "新密码"}
account.newPassword.help: {en: "At least 10 characters. A few words work well.", zh: "至少 10 个字符，用几个词组成的短语既好记又安全。"}
account.changePassword: {en: "Change password", zh: "修改密码"}
account.passwordChanged: {en: "Password changed", zh: "密码已修改"}
account.profile: {en: "Profile", zh: "个人资料"}
account.profile.text: {en: "You are signed in as {{.email}}.", zh: "当前登录账号为 {{.email}}。"}
account.saved: {en: "Saved", zh: "已保存"}
account.continue: {en: "Continue", zh: "继续"}
account.signIn: {en: "Sign in", zh: "登录"}
account.signIn.lead: {en: "Welcome back to your campaigns.", zh: "欢迎回来，继续管理你的活动。"}
account.signedOut: {en: "Signed out", zh: "已退出登录"}
account.forgot: {en: "Forgot your password?", zh: "忘记密码？"}
account.forgot.text: {en: "Whoever runs this server can make you a link to set a new one, with this command:", zh: "请联系服务器管理员，用以下命令为你生成重置链接："}
account.first: {en: "Welcome to Waggle", zh: "欢迎使用 Waggle"}
account.first.lead: {en: "Create the first admin. You can invite your team afterwards.", zh: "请创建第一位管理员，之后即可邀请团队成员。"}
account.first.submit: {en: "Create account", zh: "创建账号"}
account.first.done: {en: "Account created. Check your currency and time zone.", zh: "账号已创建，请确认货币和时区。"}
account.join: {en: "Join {{.workspace}}", zh: "加入 {{.workspace}}"}
account.join.lead: {en: "You are invited with the role “{{.role}}”.", zh: "你受邀以“{{.role}}”身份加入。"}
account.join.submit: {en: "Accept invitation", zh: "接受邀请"}
account.join.hasAccount: {en: "You already have an account. Enter its password.", zh: "你已有账号，请输入该账号的密码。"}
account.reset: {en: "Set a new password", zh: "设置新密码"}
account.reset.submit: {en: "Save and sign in", zh: "保存并登录"}
account.deadLink: {en: "This link no longer works", zh: "链接已失效"}
account.error.deadLink: {en: "It has been used, withdrawn or has expired. Ask for a new one.", zh: "该链接已被使用、撤回或已过期，请重新获取。"}
account.error.wrongSignIn: {en: "The e-mail address or the password is wrong.", zh: "邮箱或密码不正确。"}
account.error.wrongPassword: {en: "This is not your current password.", zh: "当前密码不正确。"}
account.error.hasAccount: {en: "This address already has an account, and this is not its password.", zh: "该邮箱已有账号，密码不正确。"}
account.error.throttled: {en: "Too many attempts. Try again in {{.count}} minutes.", one: "Too many attempts. Try again in a minute.", zh: "尝试次数过多，请 {{.count}} 分钟后再试。"}
account.error.busy: {en: "Many people are signing in right now. Try again in a moment.", zh: "当前登录人数较多，请稍后再试。"}
account.error.demo: {en: "Demo users have no password and stay in the demo workspace.", zh: "演示账号没有密码，且只能访问演示工作区。"}
account.error.unknown: {en: "No account with a password has the address {{.email}}.", zh: "没有使用邮箱 {{.email}} 的账号。"}
workspace.all: {en: "Workspaces", zh: "工作区"}
workspace.all.lead: {en: "Each workspace has its own campaigns, team and participants, and sees nothing of the others.", zh: "每个工作区都有独立的活动、团队和参与者，彼此互不可见。"}
workspace.none: {en: "You are not in a workspace", zh: "你尚未加入任何工作区"}
workspace.none.text: {en: "Ask an admin to send you an invitation.", zh: "请联系管理员向你发送邀请。"}
workspace.new: {en: "New workspace", zh: "新建工作区"}
workspace.new.text: {en: "For another brand or team. You will be its admin.", zh: "适用于另一个品牌或团队，你将成为其管理员。"}
workspace.create: {en: "Create workspace", zh: "创建工作区"}
workspace.created: {en: "Workspace created", zh: "工作区已创建"}
workspace.yourRole: {en: "Your role", zh: "我的角色"}
workspace.slug: {en: "Address", zh: "地址"}
workspace.slug.help: {en: "Part of every published page's link. It cannot be changed later.", zh: "会出现在所有已发布页面的链接中，创建后不可修改。"}
workspace.currency: {en: "Currency", zh: "货币"}
workspace.currency.help: {en: "Changing it does not convert any amounts.", zh: "更改货币不会换算已有金额。"}
workspace.timezone: {en: "Time zone", zh: "时区"}
workspace.timezone.help: {en: "New campaigns start in this zone.", zh: "新建活动默认使用此时区。"}
workspace.error.mayNotCreate: {en: "Only an admin of the first workspace can create workspaces.", zh: "只有第一个工作区的管理员才能创建工作区。"}
workspace.error.slugTaken: {en: "The address “{{.slug}}” is taken.", zh: "地址“{{.slug}}”已被占用。"}
visitor.standIn.title: {en: "Demo sign-in", zh: "演示登录"}
visitor.standIn.text: {en: "This is a stand-in. In a real workspace, visitors sign in on your own site and come back here.", zh: "这是演示用的替代登录页。在正式工作区中，访客会在你自己的网站登录后返回。"}
visitor.standIn.nickname: {en: "Nickname", zh: "昵称"}
visitor.standIn.nickname.help: {en: "Any will do. The same nickname is the same participant.", zh: "可随意填写，昵称相同即视为同一位参与者。"}
visitor.failed: {en: "We could not sign you in", zh: "登录未成功"}
visitor.failed.text: {en: "Go back and try again. If it keeps happening, show this to the site that sent you.", zh: "请返回重试。如果问题持续出现，请将以下信息反馈给来源网站。"}
visitor.retry: {en: "Sign in again", zh: "重新登录"}
visitor.entered: {en: "You are signed in", zh: "登录成功"}
visitor.entered.text: {en: "You take part as “{{.id}}”. Open the campaign's page to play.", zh: "你将以“{{.id}}”的身份参与，请打开活动页面。"}
visitor.error.tooManyGuests: {en: "Too many guests have joined from your network today. Sign in, or come back tomorrow.", zh: "今天来自你所在网络的游客过多，请登录后参与，或明天再来。"}
visitor.error.noLogin: {en: "The organiser has not set a login up.", zh: "主办方尚未设置登录入口。"}
sso.button: {en: "Sign in with your company account", zh: "使用企业账号登录"}
sso.error.failed: {en: "Your company’s sign-in did not go through. Try again; the server’s log has the cause.", zh: "企业账号登录未成功，请重试。具体原因见服务器日志。"}
sso.error.stale: {en: "That sign-in took too long, or began in another browser. Try again.", zh: "登录已超时，或不是从当前浏览器发起的。请重试。"}
sso.error.noEmail: {en: "Your company’s sign-in gave no verified e-mail address.", zh: "企业账号未提供已验证的邮箱。"}
sso.error.stranger: {en: "Nobody has invited {{.email}} yet. Ask an admin for an invitation.", zh: "{{.email}} 尚未被邀请，请联系管理员。"}
sso.error.otherPerson: {en: "The account {{.email}} belongs to another of your company’s users.", zh: "账号 {{.email}} 已绑定到企业中的另一位用户。"}
trail.account.linked: {en: "Moved to signing in with the company account", zh: "改用企业账号登录"}
