gallery.title: {en: "Start from a template", zh: "从模板开始"}
gallery.text: {en: "Each comes with its page, tasks and prizes, ready to run. You can change everything afterwards.", zh: "每个模板都配好了页面、任务和奖品，可直接上线，所有内容也都能修改。"}
gallery.blank: {en: "Blank campaign", zh: "空白活动"}
gallery.blank.text: {en: "Only a name and dates. You add the prizes, tasks and pages.", zh: "只填名称和时间，奖品、任务和页面由你来添加。"}
gallery.saved: {en: "Your team's templates", zh: "团队保存的模板"}
gallery.noPage: {en: "No page", zh: "没有页面"}
gallery.noPage.text: {en: "This template has only rules and rewards.", zh: "这个模板只包含规则和奖励。"}
gallery.size: {en: "Size of the preview", zh: "预览尺寸"}
gallery.size.phone: {en: "Phone", zh: "手机"}
gallery.size.desktop: {en: "Desktop", zh: "电脑"}
gallery.preview: {en: "Preview of the page", zh: "页面预览"}
gallery.preview.note: {en: "Scroll and try it. Nothing here is spent or saved.", zh: "可以滚动和试玩，不会消耗奖品，也不会保存。"}
gallery.name: {en: "Name", zh: "名称"}
gallery.slug: {en: "Address", zh: "地址"}
gallery.begins: {en: "Begins", zh: "开始时间"}
gallery.ends: {en: "Ends", zh: "结束时间"}
gallery.language: {en: "Language of the content", zh: "内容语言"}
gallery.language.en: {en: "English", zh: "English"}
gallery.language.zh: {en: "简体中文", zh: "简体中文"}
gallery.use: {en: "Use this template", zh: "使用这个模板"}
gallery.done: {en: "Your campaign is ready. Make it yours, then Publish and Go live.", zh: "活动已创建。改成你想要的样子后，发布页面并上线即可。"}
gallery.error.tooShort: {en: "This template needs at least {{.days}} days, or its last reward could not be earned.", zh: "这个模板至少需要 {{.days}} 天，否则最后的奖励无法获得。"}
