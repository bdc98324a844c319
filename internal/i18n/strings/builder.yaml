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
pages.noWayIn: {en: "Visitors must sign in to play, but the page has no login to send them to. Allow guests in the campaign’s settings, or have an admin add your site’s login in the workspace’s settings.", zh: "访客需要登录才能参与，但页面没有可跳转的登录地址。请在活动设置中允许游客参与，或请管理员在工作区设置中填写你网站的登录地址。"}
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
builder.command.undo: {en: "Undo (Ctrl+Z)", zh: "撤销（Ctrl+Z）"}
builder.command.redo: {en: "Redo (Ctrl+Shift+Z)", zh: "重做（Ctrl+Shift+Z）"}
builder.command.up: {en: "Move up (Alt+↑)", zh: "上移（Alt+↑）"}
builder.command.down: {en: "Move down (Alt+↓)", zh: "下移（Alt+↓）"}
builder.command.duplicate: {en: "Duplicate (Ctrl+D)", zh: "复制（Ctrl+D）"}
builder.command.remove: {en: "Remove (Delete)", zh: "删除（Delete）"}
builder.pageSettings: {en: "Page and theme", zh: "页面与主题"}
builder.pageSettings.about: {en: "Select a block on the page to edit it.", zh: "在页面上选中组件即可编辑。"}
builder.section.style: {en: "Style", zh: "样式"}
builder.section.visibility: {en: "Visibility", zh: "可见性"}
builder.preview: {en: "Preview", zh: "预览"}
builder.publish: {en: "Publish", zh: "发布"}
builder.publishAnyway: {en: "Publish without them", zh: "仍然发布"}
builder.findings: {en: "Some blocks are not ready", zh: "有些组件还没准备好"}
builder.findings.text: {en: "Visitors would not see these. Choose one to fix it.", zh: "访客将看不到以下组件，点击即可前往修正。"}
builder.published: {en: "Your page is published", zh: "页面已发布"}
builder.published.text: {en: "Further edits stay in the draft until you publish again.", zh: "之后的修改会保存在草稿中，再次发布后才生效。"}
builder.keepEditing: {en: "Keep editing", zh: "继续编辑"}
builder.toCampaign: {en: "Back to the campaign", zh: "返回活动"}
builder.conflict: {en: "Your latest changes are not saved yet.", zh: "你最近的修改尚未保存。"}
builder.conflict.theirs: {en: "Drop mine and reload", zh: "放弃我的修改并刷新"}
builder.conflict.mine: {en: "Apply mine on top", zh: "在其基础上应用我的修改"}
builder.offline: {en: "The server cannot be reached. Keep this tab open: your changes are saved as soon as it is back.", zh: "无法连接服务器。请不要关闭此标签页，连接恢复后会自动保存你的修改。"}
builder.signedOut: {en: "You have been signed out. Sign in again in this tab, and your changes will be saved.", zh: "登录已过期。请在此标签页重新登录，你的修改随后会自动保存。"}
builder.unreachable: {en: "The server cannot be reached. Try again in a moment.", zh: "无法连接服务器，请稍后重试。"}
