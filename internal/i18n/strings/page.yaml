page.description: {en: "Description", zh: "描述"}
page.description.help: {en: "Shown by search engines and in shared links.", zh: "显示在搜索结果和分享链接中。"}
page.shareImage: {en: "Share picture", zh: "分享图片"}
page.shareImage.help: {en: "Shown beside the link in chats and on social sites, and on the poster.", zh: "分享到聊天或社交平台时显示，也用于分享海报。"}
page.language: {en: "Language", zh: "语言"}
page.language.help: {en: "For buttons, messages and rules. Your own text stays as you wrote it.", zh: "用于按钮、提示和规则。你填写的文字保持原样。"}
page.language.visitor: {en: "The visitor’s own", zh: "跟随访客的浏览器语言"}
page.language.en: {en: "English", zh: "英语"}
page.language.zh: {en: "Simplified Chinese", zh: "简体中文"}
page.state.unpublished: {en: "Not published", zh: "未发布"}
page.state.published: {en: "Published", zh: "已发布"}
page.state.changed: {en: "Unpublished changes", zh: "有未发布的修改"}
page.error.tooManyPages: {en: "A campaign holds at most {{.limit}} pages.", zh: "每个活动最多 {{.limit}} 个页面。"}
page.error.tooManyBlocks: {en: "A page holds at most {{.limit}} blocks.", zh: "每个页面最多 {{.limit}} 个组件。"}
page.error.tooDeep: {en: "Blocks nest at most {{.limit}} deep.", zh: "组件最多嵌套 {{.limit}} 层。"}
page.error.tooManyBytes: {en: "A page’s text and settings come to at most {{.limit}} MB.", zh: "页面的文字和设置合计不能超过 {{.limit}} MB。"}
page.error.noBlock: {en: "That block is no longer on the page.", zh: "该组件已不在页面上。"}
page.error.noSource: {en: "That section or version has been deleted.", zh: "该模块或版本已被删除。"}
page.error.badID: {en: "A block needs an id that no other block on the page has.", zh: "组件需要一个在页面内唯一的 id。"}
page.error.intoItself: {en: "A block cannot go inside itself.", zh: "不能把组件放进它自己里面。"}
page.error.notContainer: {en: "This block cannot hold other blocks.", zh: "该组件不能容纳其他组件。"}
page.error.slugTaken: {en: "This campaign already has a page at “{{.slug}}”.", zh: "本活动已有地址为“{{.slug}}”的页面。"}
page.error.conflict: {en: "{{.name}} has changed this page since you opened it.", zh: "在你打开之后，{{.name}} 修改了这个页面。"}
page.error.unfinished: {en: "{{.count}} things need fixing before this page is published.", one: "One thing needs fixing before this page is published.", zh: "发布前还有 {{.count}} 处需要修正。"}
page.error.inUse: {en: "The published page “{{.page}}” uses the {{.kind}} “{{.text}}”. Change or unpublish that page first.", zh: "已发布的页面“{{.page}}”正在使用{{.kind}}“{{.text}}”，请先修改或下线该页面。"}
trail.page.created: {en: "Created a page", zh: "创建了页面"}
trail.page.edited: {en: "Edited a page’s draft", zh: "编辑了页面草稿"}
trail.page.published: {en: "Published a page", zh: "发布了页面"}
trail.page.unpublished: {en: "Unpublished a page", zh: "下线了页面"}
trail.page.deleted: {en: "Deleted a page", zh: "删除了页面"}
field.anchor: {en: "Bookmark", zh: "位置名称"}
field.anchor.help: {en: "Names this place for links, menus and tabs.", zh: "用于链接、导航和标签页。"}
field.hideOn: {en: "Hide on", zh: "在这些设备上隐藏"}
field.hideOn.phone: {en: "Phones", zh: "手机"}
field.hideOn.tablet: {en: "Tablets", zh: "平板"}
field.hideOn.desktop: {en: "Desktops", zh: "电脑"}
field.showFrom: {en: "Show from", zh: "开始显示"}
field.showUntil: {en: "Show until", zh: "停止显示"}
block.group.navigation: {en: "Navigation", zh: "导航"}
page.error.sameThing: {en: "{{.name}} has just changed the same thing.", zh: "{{.name}} 刚刚修改了同一处内容。"}
page.error.outdated: {en: "Version {{.number}} no longer fits the campaign. {{.reason}} Copy it to the draft, and put that right.", zh: "版本 {{.number}} 已与活动不匹配。{{.reason}}请将它复制到草稿后修正。"}
page.error.inSchedule: {en: "The page “{{.page}}” is scheduled to go up with the {{.kind}} “{{.text}}”. Change or clear its schedule first.", zh: "定时发布的页面“{{.page}}”正在使用{{.kind}}“{{.text}}”，请先修改或取消定时。"}
page.use.version: {en: "{{.campaign}}: a version of the page {{.key}}", zh: "{{.campaign}}：页面 {{.key}} 的历史版本"}
page.use.schedule: {en: "{{.campaign}}: the scheduled page {{.key}}", zh: "{{.campaign}}：定时发布的页面 {{.key}}"}
page.use.section: {en: "The saved section {{.name}}", zh: "已保存的模块 {{.name}}"}
trail.page.rolledBack: {en: "Rolled a page back", zh: "回滚了页面"}
trail.page.scheduled: {en: "Changed a page’s schedule", zh: "修改了页面的定时"}
