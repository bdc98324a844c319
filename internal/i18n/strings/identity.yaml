role.admin: {en: "Admin", zh: "管理员"}
role.operator: {en: "Operator", zh: "运营"}
role.support: {en: "Support", zh: "客服"}
role.viewer: {en: "Viewer", zh: "只读成员"}
participant.badId: {en: "A participant's id is UTF-8 text of 1 to {{.limit}} characters.", zh: "参与者 ID 须为 1 至 {{.limit}} 个字符的 UTF-8 文本。"}
profile.nickname: {en: "Nickname", zh: "昵称"}
profile.email: {en: "E-mail", zh: "邮箱"}
profile.phone: {en: "Phone", zh: "电话"}
profile.registeredAt: {en: "Registered", zh: "注册日期"}
profile.groups: {en: "Groups", zh: "分组"}
profile.deviceId: {en: "Device", zh: "设备"}
member.error.already: {en: "{{.email}} is already a member.", zh: "{{.email}} 已是成员。"}
member.error.lastAdmin: {en: "A workspace needs an admin. Make someone else an admin first.", zh: "工作区至少需要一位管理员，请先将其他成员设为管理员。"}
member.error.tooManyInvitations: {en: "At most {{.limit}} invitations can be open. Withdraw some first.", zh: "待接受的邀请最多 {{.limit}} 个，请先撤回一部分。"}
key.error.unknown: {en: "This API key is unknown or has been revoked.", zh: "此 API 密钥不存在或已被吊销。"}
key.error.scope: {en: "“{{.scope}}” is not a scope that you can grant.", zh: "“{{.scope}}”不是你可以授予的权限。"}
key.error.tooMany: {en: "A workspace can have {{.limit}} of these keys. Remove one first.", zh: "每个工作区最多 {{.limit}} 个此类密钥，请先移除一个。"}
token.error.malformed: {en: "This is missing, or is not a JSON Web Token.", zh: "缺少令牌，或不是有效的 JWT。"}
token.error.alg: {en: "Sign the token with HS256.", zh: "请使用 HS256 为令牌签名。"}
token.error.kid: {en: "The token's header names none of this workspace's signing keys.", zh: "令牌头中的 kid 不属于此工作区的任何签名密钥。"}
token.error.signature: {en: "The signature does not match the signing key.", zh: "签名与签名密钥不匹配。"}
token.error.expired: {en: "The token has expired.", zh: "令牌已过期。"}
token.error.early: {en: "The token is not valid yet.", zh: "令牌尚未生效。"}
token.error.exp: {en: "The token needs an expiry, in seconds since 1970 and at most {{.limit}} hours ahead.", zh: "令牌须包含过期时间（Unix 秒），且不得晚于 {{.limit}} 小时之后。"}
trail.workspace.created: {en: "Created the workspace", zh: "创建了工作区"}
trail.workspace.changed: {en: "Changed the workspace's settings", zh: "修改了工作区设置"}
trail.account.renamed: {en: "Changed their name", zh: "修改了姓名"}
trail.account.passwordChanged: {en: "Changed their password", zh: "修改了密码"}
trail.account.passwordReset: {en: "Reset their password by a link", zh: "通过链接重置了密码"}
trail.member.invited: {en: "Invited someone", zh: "邀请了成员"}
trail.member.uninvited: {en: "Withdrew an invitation", zh: "撤回了邀请"}
trail.member.joined: {en: "Joined the workspace", zh: "加入了工作区"}
trail.member.roleChanged: {en: "Changed a member's role", zh: "修改了成员角色"}
trail.member.removed: {en: "Removed a member", zh: "移除了成员"}
trail.key.created: {en: "Created an API key", zh: "创建了 API 密钥"}
trail.key.revoked: {en: "Revoked an API key", zh: "吊销了 API 密钥"}
trail.signingKey.created: {en: "Added a signing key", zh: "添加了签名密钥"}
trail.signingKey.retired: {en: "Retired a signing key", zh: "停用了签名密钥"}
