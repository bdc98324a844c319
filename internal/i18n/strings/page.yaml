page.description: {en: "Description", zh: "描述"}
page.description.help: {en: "Shown by search engines and in shared links.", zh: "显示在搜索结果和分享链接中。"}
page.theme: {en: "Theme", zh: "主题"}
page.theme.carnival: {en: "Carnival red", zh: "嘉年华红"}
page.theme.midnight: {en: "Midnight violet", zh: "午夜紫"}
page.theme.lagoon: {en: "Lagoon green", zh: "湖水绿"}
page.theme.honey: {en: "Honey gold", zh: "蜜糖金"}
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
page.error.badID: {en: "A block needs an id that no other block on the page has.", zh: "组件需要一个在页面内唯一的 id。"}
page.error.intoItself: {en: "A block cannot go inside itself.", zh: "不能把组件放进它自己里面。"}
page.error.notContainer: {en: "This block cannot hold other blocks.", zh: "该组件不能容纳其他组件。"}
page.error.slugTaken: {en: "This campaign already has a page at “{{.slug}}”.", zh: "本活动已有地址为“{{.slug}}”的页面。"}
page.error.conflict: {en: "{{.name}} has changed this page since you opened it.", zh: "在你打开之后，{{.name}} 修改了这个页面。"}
page.error.unfinished: {en: "{{.count}} things need fixing before this page is published.", one: "One thing needs fixing before this page is published.", zh: "发布前还有 {{.count}} 处需要修正。"}
page.error.inUse: {en: "The published page “{{.page}}” uses the {{.kind}} “{{.text}}”. Change or unpublish that page first.", zh: "已发布的页面“{{.page}}”正在使用{{.kind}}“{{.text}}”，请先修改或下线该页面。"}
media.error.tooManyBytes: {en: "A picture can be at most {{.limit}} MB.", zh: "图片不能超过 {{.limit}} MB。"}
media.error.tooManyPixels: {en: "This picture is {{.width}} × {{.height}}. The limit is {{.limit}} pixels in all.", zh: "这张图片为 {{.width}} × {{.height}}，总像素不能超过 {{.limit}}。"}
media.error.format: {en: "This is not a PNG, JPEG, GIF or WebP picture.", zh: "这不是 PNG、JPEG、GIF 或 WebP 图片。"}
media.error.damaged: {en: "This picture cannot be read. It is damaged, cut short, or an animated WebP.", zh: "无法读取这张图片：文件已损坏、不完整，或是 WebP 动图。"}
media.error.noFile: {en: "Send the picture as the multipart field “file”.", zh: "请通过 multipart 字段“file”上传图片。"}
trail.page.created: {en: "Created a page", zh: "创建了页面"}
trail.page.edited: {en: "Edited a page’s draft", zh: "编辑了页面草稿"}
trail.page.published: {en: "Published a page", zh: "发布了页面"}
trail.page.unpublished: {en: "Unpublished a page", zh: "下线了页面"}
trail.page.deleted: {en: "Deleted a page", zh: "删除了页面"}
trail.media.uploaded: {en: "Uploaded a picture", zh: "上传了图片"}
