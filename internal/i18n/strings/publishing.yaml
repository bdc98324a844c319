check.open: {en: "Check the page", zh: "检查页面"}
check.stops: {en: "This page cannot be published yet", zh: "页面暂时无法发布"}
check.stops.text: {en: "Choose a line to go to its block.", zh: "点击任意一项即可前往对应组件。"}
check.warns: {en: "Worth a look before you publish", zh: "发布前建议先看一下"}
check.warns.text: {en: "Choose a line to go to its block.", zh: "点击任意一项即可前往对应组件。"}
check.passes: {en: "Ready to publish", zh: "可以发布"}
check.passes.text: {en: "No broken links, missing references or pictures without a description were found.", zh: "没有发现失效的链接、缺失的引用或缺少说明的图片。"}
check.unfinished: {en: "Must be fixed", zh: "必须修正"}
check.unseen: {en: "Visitors will not see these", zh: "访客将看不到"}
check.brokenLink: {en: "Links that lead nowhere", zh: "失效的链接"}
check.missingAlt: {en: "Pictures without a description", zh: "缺少说明的图片"}
check.setting: {en: "{{.setting}}: {{.reason}}", zh: "{{.setting}}：{{.reason}}"}
check.endsFirst: {en: "It stops showing before it starts.", zh: "停止显示的时间早于开始时间。"}
check.over: {en: "Its time is over.", zh: "显示时间已过。"}
check.hiddenEverywhere: {en: "It is hidden on every size of screen.", zh: "它在所有尺寸的屏幕上都被隐藏。"}
check.noAlt: {en: "People who cannot see the picture are told nothing.", zh: "看不到图片的访客将无法了解其内容。"}
check.noLink: {en: "“{{.label}}” has no link.", zh: "“{{.label}}”还没有设置链接。"}
check.closedPage: {en: "The page “{{.page}}” is not published.", zh: "页面“{{.page}}”尚未发布。"}
check.noBookmark: {en: "No block has the bookmark “{{.name}}”.", zh: "没有位置名称为“{{.name}}”的组件。"}
check.noScheme: {en: "“{{.link}}” needs https:// in front.", zh: "“{{.link}}”前面需要加上 https://。"}
check.web.untried: {en: "{{.count}} links lead to other sites.", one: "One link leads to another site.", zh: "有 {{.count}} 个链接指向其他网站。"}
check.web.try: {en: "Try them", zh: "测试链接"}
check.web.tried: {en: "{{.count}} links to other sites were tried.", one: "The link to another site was tried.", zh: "已测试 {{.count}} 个指向其他网站的链接。"}
check.web.tooMany: {en: "At most {{.limit}} different links can be tried.", zh: "最多只能测试 {{.limit}} 个不同的链接。"}
check.web.private: {en: "{{.link}} is on a private network, which visitors cannot reach.", zh: "{{.link}} 位于内网，访客无法访问。"}
check.web.timeout: {en: "{{.link}} did not answer in time.", zh: "{{.link}} 响应超时。"}
check.web.name: {en: "{{.link}} names a site that does not exist.", zh: "{{.link}} 的域名不存在。"}
check.web.certificate: {en: "{{.link}} has a certificate that is not valid.", zh: "{{.link}} 的证书无效。"}
check.web.connection: {en: "{{.link}} could not be reached.", zh: "无法连接 {{.link}}。"}
check.web.status: {en: "{{.link}} answered with the error {{.status}}.", zh: "{{.link}} 返回了错误 {{.status}}。"}

schedule.open: {en: "Schedule…", zh: "定时上下线…"}
schedule.title: {en: "Schedule", zh: "定时上下线"}
schedule.text: {en: "Either time may stay empty. Clear one to call it off.", zh: "两个时间都可以留空，清空即取消。"}
schedule.publishAt: {en: "Publish at", zh: "发布时间"}
schedule.publishAt.help: {en: "The draft goes up as it is now. After further edits, save the schedule again. Publishing sooner calls it off.", zh: "届时发布的是当前的草稿。之后如有修改，请重新保存定时。提前发布会取消此定时。"}
schedule.takeDownAt: {en: "Take down at", zh: "下线时间"}
schedule.takeDownAt.help: {en: "Its link stops working, and nobody can play or claim from it.", zh: "届时链接失效，访客无法再通过它参与或领奖。"}
schedule.up: {en: "Goes up {{.time}}", zh: "{{.time}} 发布"}
schedule.earlierDraftUp: {en: "An earlier draft goes up {{.time}}", zh: "{{.time}} 发布较早的草稿"}
schedule.down: {en: "Comes down {{.time}}", zh: "{{.time}} 下线"}
schedule.willReplace: {en: "An earlier draft is scheduled, and will replace this version. Save or clear the schedule if you do not want that.", zh: "有一份较早的草稿已设置定时发布，届时会替换此版本。如不需要，请重新保存或清空定时。"}
schedule.done: {en: "The schedule is saved.", zh: "定时已保存。"}
schedule.done.none: {en: "Nothing is scheduled.", zh: "已取消定时。"}
schedule.error.past: {en: "Choose a time that is still to come.", zh: "请选择一个将来的时间。"}
schedule.error.notUp: {en: "The page would not be published at that time.", zh: "届时页面并未处于发布状态。"}

history.title: {en: "Versions", zh: "历史版本"}
history.text: {en: "Each publication is kept as it was. A rollback publishes one again, and leaves the draft alone.", zh: "每次发布都会原样保留。回滚会重新发布该版本，不影响草稿。"}
history.draft: {en: "Draft", zh: "草稿"}
history.version: {en: "Version {{.number}}", zh: "版本 {{.number}}"}
history.live: {en: "Live", zh: "线上"}
history.restoredFrom: {en: "Back to version {{.number}}", zh: "回滚自版本 {{.number}}"}
history.newest: {en: "Newest", zh: "最新"}
history.older: {en: "Older", zh: "更早"}
history.first: {en: "What it holds", zh: "页面内容"}
history.since: {en: "Changes since", zh: "对比版本"}
history.same: {en: "Nothing differs.", zh: "没有差异。"}
history.picture: {en: "The picture", zh: "图片"}
history.switch.true: {en: "On", zh: "开"}
history.switch.false: {en: "Off", zh: "关"}
history.toDraft: {en: "Copy to the draft", zh: "复制到草稿"}
history.rollBack: {en: "Roll back to version {{.number}}", zh: "回滚到版本 {{.number}}"}
history.rolledBack: {en: "Visitors see version {{.number}} again.", zh: "访客现在看到的是版本 {{.number}}。"}
page.difference.added: {en: "Added", zh: "新增"}
page.difference.removed: {en: "Removed", zh: "删除"}
page.difference.moved: {en: "Moved", zh: "移动"}
page.difference.changed: {en: "Changed", zh: "修改"}

preview.as: {en: "See it as", zh: "预览身份"}
preview.as.participant: {en: "Signed in", zh: "已登录用户"}
preview.as.guest: {en: "A guest", zh: "游客"}
preview.at: {en: "On this date", zh: "预览时间"}
preview.at.help: {en: "Leave it empty for now.", zh: "留空表示现在。"}
preview.apply: {en: "Show again", zh: "刷新预览"}
preview.back: {en: "Back to the builder", zh: "返回编辑器"}
preview.phone: {en: "Open it on a phone", zh: "在手机上打开"}
preview.code: {en: "QR code of the preview’s link", zh: "预览链接的二维码"}
preview.expires: {en: "Anyone with the link sees the latest draft, with no sign-in, until", zh: "任何人无需登录即可通过此链接查看最新草稿，有效期至"}
preview.local: {en: "This address opens only on this computer. For a phone, open the console by an address that the phone can reach.", zh: "此地址只能在这台电脑上打开。如需在手机上预览，请通过手机能访问的地址打开控制台。"}
preview.over: {en: "This preview is over", zh: "预览已结束"}
preview.over.text: {en: "Its link has expired. Ask for a new one.", zh: "链接已过期，请重新获取。"}
