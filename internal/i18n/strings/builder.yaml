pages.about: {en: "Pages are what visitors open to play. Build one from blocks, then publish it.", zh: "访客通过页面参与活动。用组件搭建页面，然后发布。"}
pages.empty: {en: "No pages yet", zh: "还没有页面"}
pages.new: {en: "New page", zh: "新建页面"}
pages.create: {en: "Create and edit", zh: "创建并编辑"}
pages.slug: {en: "Address", zh: "地址"}
pages.slug.help: {en: "The last part of the page’s link. It cannot be changed later.", zh: "页面链接的最后一段，创建后不能修改。"}
pages.edit: {en: "Edit", zh: "编辑"}
pages.open: {en: "Open", zh: "打开"}
pages.copyLink: {en: "Copy link", zh: "复制链接"}
pages.unpublish: {en: "Unpublish", zh: "下线"}
pages.unpublish.title: {en: "Unpublish “{{.page}}”?", zh: "下线“{{.page}}”？"}
pages.unpublish.text: {en: "Its link stops working, and nobody can play or claim from it. The draft stays.", zh: "链接将失效，访客无法再通过它参与或领奖。草稿会保留。"}
pages.delete: {en: "Delete", zh: "删除"}
pages.delete.title: {en: "Delete “{{.page}}”?", zh: "删除“{{.page}}”？"}
pages.delete.text: {en: "The page and its draft are gone for good, and its link stops working. Prizes already won are kept.", zh: "页面及其草稿将被永久删除，链接随之失效。已中的奖品不受影响。"}
pages.done.unpublished: {en: "The page is unpublished.", zh: "页面已下线。"}
pages.done.deleted: {en: "The page is deleted.", zh: "页面已删除。"}
pages.spread: {en: "QR code and embedding", zh: "二维码与嵌入"}
pages.noWayToSpend: {en: "Guests must sign in to spend coupons and red packets, or to join a flash sale, and cannot yet. Have an admin add your site’s login under Settings, or add a Sign-in block.", zh: "游客需要登录才能使用优惠券和红包、参加秒杀，但目前没有登录途径。请让管理员在设置中填写网站的登录地址，或添加“登录”组件。"}
pages.noWayIn: {en: "Visitors must sign in to play, but have no way to. Add a Sign-in block, allow guests in the campaign’s settings, or have an admin add your site’s login under Settings.", zh: "访客需要登录才能参与，但目前没有登录途径。请添加“登录”组件、在活动设置中允许游客参与，或请管理员在设置中填写你网站的登录地址。"}
pages.campaignIsDraft: {en: "This campaign is still a draft. Visitors can open its published pages once it goes live.", zh: "活动仍是草稿，上线后访客才能打开已发布的页面。"}

builder.back: {en: "Back to pages", zh: "返回页面列表"}
builder.pane: {en: "Panel", zh: "面板"}
builder.blocks: {en: "Blocks", zh: "组件"}
builder.outline: {en: "Outline", zh: "大纲"}
builder.settings: {en: "Settings", zh: "设置"}
builder.search: {en: "Search blocks", zh: "搜索组件"}
builder.noMatch: {en: "No block matches.", zh: "没有匹配的组件。"}
builder.paletteHint: {en: "Drag a block in, or click to add it.", zh: "把组件拖到页面上，或点击添加。"}
builder.canvas: {en: "The page", zh: "页面画布"}
builder.device: {en: "Screen size", zh: "屏幕尺寸"}
builder.device.phone: {en: "Phone", zh: "手机"}
builder.device.tablet: {en: "Tablet", zh: "平板"}
builder.device.desktop: {en: "Desktop", zh: "电脑"}
builder.saved: {en: "Saved", zh: "已保存"}
builder.saving: {en: "Saving…", zh: "保存中…"}
builder.unsaved: {en: "Not saved", zh: "未保存"}
builder.tools: {en: "The selected block", zh: "所选组件"}
builder.drag: {en: "Drag to move", zh: "拖动以移动"}
builder.pageSettings: {en: "Page and theme", zh: "页面与主题"}
builder.section.style: {en: "Style", zh: "样式"}
builder.section.visibility: {en: "Visibility", zh: "可见性"}
builder.preview: {en: "Preview", zh: "预览"}
builder.publish: {en: "Publish", zh: "发布"}
builder.published: {en: "Your page is published", zh: "页面已发布"}
builder.published.text: {en: "Further edits stay in the draft until you publish again.", zh: "之后的修改会保存在草稿中，再次发布后才生效。"}
builder.keepEditing: {en: "Keep editing", zh: "继续编辑"}
builder.toCampaign: {en: "Next: go live", zh: "下一步：上线活动"}
builder.supplies.task.none: {en: "This block needs a task. Start one from a recipe, publish it, and come back to choose it.", zh: "此组件需要一个任务。请从玩法模板新建并发布任务，再回到这里选择。"}
builder.supplies.task.edit: {en: "Edit the tasks", zh: "编辑任务"}
builder.supplies.pool.none: {en: "This block needs a prize pool. Add one, and come back to choose it.", zh: "此组件需要一个奖池。请先新建奖池，再回到这里选择。"}
builder.supplies.pool.edit: {en: "Edit the prizes", zh: "编辑奖品"}
builder.pageSettings.about: {en: "Select a block on the page to edit it. Click its text again to type there.", zh: "在页面上选中组件即可编辑，再次点击文字可直接输入。"}
builder.publishAnyway: {en: "Publish anyway", zh: "仍然发布"}
builder.conflict: {en: "Your change is not saved yet.", zh: "你的修改尚未保存。"}
builder.conflict.theirs: {en: "Keep theirs", zh: "保留对方的"}
builder.conflict.mine: {en: "Keep mine", zh: "保留我的"}
builder.offline: {en: "The server cannot be reached. Your changes are kept in this browser, and saved as soon as it is back.", zh: "无法连接服务器。你的修改保存在此浏览器中，连接恢复后会自动保存。"}
builder.signedOut: {en: "You have been signed out. Your changes are kept in this browser, and saved once you sign in again.", zh: "登录已过期。你的修改保存在此浏览器中，重新登录后会自动保存。"}
builder.forbidden: {en: "Your changes are kept in this browser, and saved if you can edit this page again.", zh: "你的修改保存在此浏览器中，恢复编辑权限后会自动保存。"}
builder.colleague: {en: "{{.name}} is editing this page too", zh: "{{.name}} 也在编辑此页面"}
builder.colleague.self: {en: "You have this page open in another tab", zh: "你在另一个标签页中也打开了此页面"}

builder.shortcuts: {en: "Keyboard shortcuts", zh: "键盘快捷键"}
builder.shortcuts.text: {en: "On a Mac, use ⌘ for Ctrl and ⌥ for Alt. While you type on the page, Tab goes to the block’s next text.", zh: "在 Mac 上用 ⌘ 代替 Ctrl、⌥ 代替 Alt。在页面上输入时，按 Tab 跳到该组件的下一处文字。"}
builder.withKeys: {en: "{{.label}} ({{.keys}})", zh: "{{.label}}（{{.keys}}）"}
builder.command.search: {en: "Find a block to add", zh: "查找要添加的组件"}
builder.command.walk: {en: "Select the block above or below", zh: "选中上一个或下一个组件"}
builder.command.outer: {en: "Select the container", zh: "选中外层容器"}
builder.command.inner: {en: "Select the first block inside", zh: "选中容器内的第一个组件"}
builder.command.type: {en: "Edit the text", zh: "编辑文字"}
builder.command.settings: {en: "Go to the settings, and back", zh: "前往设置或返回"}
builder.command.up: {en: "Move up", zh: "上移"}
builder.command.down: {en: "Move down", zh: "下移"}
builder.command.duplicate: {en: "Duplicate", zh: "创建副本"}
builder.command.copy: {en: "Copy", zh: "复制"}
builder.command.cut: {en: "Cut", zh: "剪切"}
builder.command.paste: {en: "Paste", zh: "粘贴"}
builder.command.saveSection: {en: "Save for other pages", zh: "保存为模块"}
builder.command.remove: {en: "Remove", zh: "删除"}
builder.command.undo: {en: "Undo", zh: "撤销"}
builder.command.redo: {en: "Redo", zh: "重做"}
builder.command.deselect: {en: "Stop typing, or select the page", zh: "结束输入，或选中整个页面"}
builder.command.publish: {en: "Publish", zh: "发布"}

builder.says.unreachable: {en: "The server cannot be reached. Try again in a moment.", zh: "无法连接服务器，请稍后重试。"}
builder.says.copied: {en: "Copied: %s. Paste it on any page.", zh: "已复制：%s。可粘贴到任意页面。"}
builder.says.cut: {en: "Cut: %s. Paste it on any page.", zh: "已剪切：%s。可粘贴到任意页面。"}
builder.says.nothingCopied: {en: "Copy a block or a picture first.", zh: "请先复制一个组件或图片。"}
builder.says.removed: {en: "Removed: %s", zh: "已删除：%s"}
builder.says.placed: {en: "%s, %s of %s in %s", zh: "%s，第 %s 个，共 %s 个，位于%s"}
builder.says.uploading: {en: "Uploading %s…", zh: "正在上传 %s…"}
builder.says.changedBy: {en: "%s has just changed this page.", zh: "%s 刚刚修改了此页面。"}
builder.says.recovered: {en: "Your unsaved changes from last time are saved now.", zh: "上次未保存的修改现已保存。"}
builder.says.noText: {en: "This block’s text is in its settings.", zh: "该组件的文字请在设置中修改。"}
builder.says.restored: {en: "The draft is now that version. Undo brings the earlier draft back.", zh: "草稿已替换为该版本，撤销可恢复之前的草稿。"}

savedSection.all: {en: "Saved sections", zh: "已保存的模块"}
savedSection.name: {en: "Name", zh: "名称"}
savedSection.save: {en: "Save as a section", zh: "保存为模块"}
savedSection.save.text: {en: "It joins the palette of every campaign. Pages get a copy, so later edits do not reach them.", zh: "它会出现在所有活动的组件面板中。页面得到的是副本，之后的修改互不影响。"}
savedSection.done: {en: "Saved. It is at the top of the palette.", zh: "已保存，可在组件面板顶部找到。"}
savedSection.delete: {en: "Delete “{{.name}}”", zh: "删除“{{.name}}”"}
savedSection.delete.text: {en: "It leaves everyone’s palette. Pages keep their copies.", zh: "它将从所有人的组件面板中消失，页面上的副本不受影响。"}
savedSection.done.deleted: {en: "The section is deleted.", zh: "模块已删除。"}
savedSection.error.tooMany: {en: "A workspace keeps at most {{.limit}} sections. Delete one first.", zh: "每个工作区最多保存 {{.limit}} 个模块，请先删除一个。"}
trail.section.saved: {en: "Saved a section", zh: "保存了模块"}
trail.section.deleted: {en: "Deleted a saved section", zh: "删除了已保存的模块"}
page.review.unpublished: {en: "No page is published, so visitors have nothing to open.", zh: "还没有发布任何页面，访客将无法打开活动。"}
