workspace.group: {en: "Workspace", zh: "工作区"}
workspace.settings: {en: "Settings", zh: "设置"}
workspace.settings.text: {en: "What this workspace is called, and how it counts money and days.", zh: "工作区的名称，以及金额和日期的计算方式。"}
workspace.general: {en: "General", zh: "常规"}
role.admin.help: {en: "Everything, including the team, keys and the audit log.", zh: "拥有全部权限，包括团队、密钥和审计日志。"}
role.operator.help: {en: "Builds and runs campaigns, and delivers prizes.", zh: "可创建和运营活动，并发放奖品。"}
role.support.help: {en: "Looks participants up, and grants or revokes rewards within a cap.", zh: "可查询参与者，并在额度内补发或撤销奖励。"}
role.viewer.help: {en: "Sees campaigns and results, but no contacts or addresses.", zh: "可查看活动和结果，看不到联系方式和地址。"}
member.title: {en: "Team", zh: "团队"}
member.lead: {en: "The people who can sign in to this workspace, and what each may do.", zh: "可以登录此工作区的成员及其权限。"}
member.member: {en: "Member", zh: "成员"}
member.email: {en: "E-mail address", zh: "邮箱"}
member.role: {en: "Role", zh: "角色"}
member.role.admin: {en: "Admin", zh: "管理员"}
member.role.operator: {en: "Operator", zh: "运营"}
member.role.support: {en: "Support", zh: "客服"}
member.role.finance: {en: "Finance", zh: "财务"}
member.role.viewer: {en: "Viewer", zh: "只读成员"}
member.joined: {en: "Joined", zh: "加入时间"}
member.you: {en: "You", zh: "我"}
member.invite: {en: "Invite someone", zh: "邀请成员"}
member.invite.text: {en: "You get a link to pass on by chat or e-mail.", zh: "生成邀请链接后，请通过聊天工具或邮件发给对方。"}
member.invite.submit: {en: "Create link", zh: "生成链接"}
member.link: {en: "Send this link to {{.email}}", zh: "请将此链接发送给 {{.email}}"}
member.link.text: {en: "It works once, for 7 days. Copy it now: it is not shown again.", zh: "链接 7 天内有效，仅可使用一次。请立即复制，之后将不再显示。"}
member.invitations: {en: "Open invitations", zh: "待接受的邀请"}
member.expires: {en: "Expires", zh: "过期时间"}
member.withdraw: {en: "Withdraw", zh: "撤回"}
member.withdrawn: {en: "Invitation withdrawn", zh: "邀请已撤回"}
member.changeRole: {en: "Change role", zh: "修改角色"}
member.roleChanged: {en: "Role changed", zh: "角色已修改"}
member.remove: {en: "Remove", zh: "移除"}
member.remove.title: {en: "Remove {{.name}}?", zh: "移除 {{.name}}？"}
member.remove.text: {en: "They lose access to this workspace at once, and their open invitations stop working. API keys that they made keep working until you revoke them.", zh: "对方将立即无法访问此工作区，其发出的邀请也会失效。其创建的 API 密钥在吊销前仍然有效。"}
member.removed: {en: "Member removed", zh: "成员已移除"}
key.title: {en: "API keys", zh: "API 密钥"}
key.new: {en: "New API key", zh: "新建 API 密钥"}
key.create: {en: "Create key", zh: "创建密钥"}
key.name.example: {en: "Where it is used, such as “Shop server”", zh: "用途，如“商城服务端”"}
key.scopes: {en: "Scopes", zh: "权限"}
key.created: {en: "Created", zh: "创建时间"}
key.used: {en: "Last used", zh: "最近使用"}
key.neverUsed: {en: "Never", zh: "从未使用"}
key.made: {en: "The key “{{.name}}” is ready", zh: "密钥“{{.name}}”已创建"}
key.made.text: {en: "Copy it now: it is not shown again. Keep it on your server, never in a page or an app.", zh: "请立即复制，之后将不再显示。密钥只能保存在服务端，切勿放入网页或 App。"}
key.none: {en: "No API keys yet", zh: "还没有 API 密钥"}
key.none.text: {en: "A key lets your own servers play for your users, read awards and manage campaigns.", zh: "有了密钥，你的服务端就可以代用户参与活动、查询中奖记录和管理活动。"}
key.address: {en: "Address of the API", zh: "API 地址"}
key.address.text: {en: "Send the key with each request as “Authorization: Bearer KEY”.", zh: "每次请求都以“Authorization: Bearer KEY”的形式携带密钥。"}
key.revoke: {en: "Revoke", zh: "吊销"}
key.revoke.title: {en: "Revoke “{{.name}}”?", zh: "吊销“{{.name}}”？"}
key.revoke.text: {en: "Every request with this key is refused from now on. This cannot be undone.", zh: "此后使用该密钥的请求都会被拒绝，且无法恢复。"}
key.revoked: {en: "Key revoked", zh: "密钥已吊销"}
key.error.noScopes: {en: "Choose at least one.", zh: "请至少选择一项。"}
"scope.campaigns:read": {en: "Read campaigns", zh: "查看活动"}
"scope.campaigns:write": {en: "Create and change campaigns", zh: "创建和修改活动"}
"scope.awards:read": {en: "Read awards", zh: "查看中奖记录"}
"scope.awards:write": {en: "Deliver prizes, see addresses", zh: "发放奖品、查看地址"}
"scope.participants:act": {en: "Play and claim for participants", zh: "代参与者抽奖和领奖"}
"scope.participants:support": {en: "See timelines, grant and revoke", zh: "查看时间线、补发和撤销奖励"}
"scope.metrics:read": {en: "Read the server's metrics", zh: "读取服务器指标"}
"scope.workspace:manage": {en: "Manage the team, keys and settings", zh: "管理团队、密钥和设置"}
login.title: {en: "Visitor sign-in", zh: "访客登录"}
login.form: {en: "Your site's login", zh: "你的网站登录"}
login.form.text: {en: "Visitors sign in on your own site, and come back to the page that they left.", zh: "访客在你自己的网站登录后，会回到原来的活动页面。"}
login.loginUrl: {en: "Login address", zh: "登录地址"}
login.loginUrl.help: {en: "Waggle adds “return_to”. Your site sends the visitor there, with a signed token added as “token”.", zh: "Waggle 会附加“return_to”参数。你的网站需在该地址后加上签名令牌“token”，再让访客跳转过去。"}
login.guestLimit: {en: "New guests a day from one network address", zh: "同一 IP 每日新增游客上限"}
login.guestLimit.help: {en: "Keeps one person from playing as many guests. Raise it for an event where everyone shares the Wi-Fi.", zh: "防止一个人冒充多位游客。如果线下活动共用 Wi-Fi，请调高此值。"}
login.standIn: {en: "The demo uses a stand-in login until you enter an address here.", zh: "在填写登录地址之前，演示工作区使用替代登录页。"}
login.needsKey: {en: "Nobody can come back from your login until you add a signing key.", zh: "请添加签名密钥，否则访客登录后无法返回活动。"}
login.keys: {en: "Signing keys", zh: "签名密钥"}
login.keys.text: {en: "To rotate: add a key, move your site to it, then retire the old one.", zh: "轮换步骤：添加新密钥，让网站改用新密钥，再停用旧密钥。"}
login.add: {en: "Add key", zh: "添加密钥"}
login.kid: {en: "Key id (kid)", zh: "密钥 ID（kid）"}
login.secret: {en: "Secret", zh: "密钥"}
login.made: {en: "The signing key is ready", zh: "签名密钥已创建"}
login.made.text: {en: "Give both values to your site's engineer. The secret is not shown again.", zh: "请将以下两项交给网站开发人员，密钥之后将不再显示。"}
login.none: {en: "No signing keys yet", zh: "还没有签名密钥"}
login.none.text: {en: "Your site signs a short token with a key to say who a visitor is.", zh: "你的网站用密钥签发短期令牌，以证明访客的身份。"}
login.retire: {en: "Retire", zh: "停用"}
login.retire.title: {en: "Retire the key {{.kid}}?", zh: "停用密钥 {{.kid}}？"}
login.retire.text: {en: "Tokens signed with it are refused, and visitors who came in by it must sign in again. This cannot be undone.", zh: "用它签发的令牌将被拒绝，通过它登录的访客需要重新登录。此操作无法恢复。"}
login.retired: {en: "Key retired", zh: "密钥已停用"}
login.entry: {en: "Linking from your app", zh: "从 App 直接进入"}
login.entry.text: {en: "A user who is already signed in can skip the login. PATH is the page's path, and TOKEN an HS256 JSON Web Token with “kid”, “sub” and “exp”.", zh: "已登录的用户可跳过登录页。PATH 为活动页面的路径，TOKEN 为包含“kid”“sub”和“exp”的 HS256 JWT。"}
profile.title: {en: "Participants", zh: "参与者"}
profile.lead: {en: "The people whom your site has signed in or described. Guests are not listed.", zh: "通过你的网站登录或由其提供资料的用户，不含游客。"}
profile.participant: {en: "Participant", zh: "参与者"}
profile.contacts: {en: "Contacts", zh: "联系方式"}
profile.search: {en: "Name, id, group or contact", zh: "昵称、ID、分组或联系方式"}
profile.search.masked: {en: "Name, id or group", zh: "昵称、ID 或分组"}
profile.none: {en: "No participants yet", zh: "还没有参与者"}
profile.none.text: {en: "People appear here when they sign in through your site, or when your server sends their profile.", zh: "用户通过你的网站登录，或你的服务端提交其资料后，就会显示在这里。"}
profile.none.action: {en: "Set up visitor sign-in", zh: "设置访客登录"}
