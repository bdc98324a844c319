ui.skip: {en: "Skip to content", zh: "跳到正文"}
ui.menu: {en: "Menu", zh: "菜单"}
ui.navigation: {en: "Main", zh: "主导航"}
ui.breadcrumb: {en: "Breadcrumb", zh: "当前位置"}
ui.tabs: {en: "Sections", zh: "分区"}
ui.allWorkspaces: {en: "All workspaces", zh: "全部工作区"}
ui.account: {en: "Your account", zh: "我的账号"}
ui.otherLanguage: {en: "简体中文", zh: "English"}
ui.signOut: {en: "Sign out", zh: "退出登录"}
ui.more: {en: "More actions", zh: "更多操作"}
ui.actions: {en: "Actions", zh: "操作"}
ui.copy: {en: "Copy", zh: "复制"}
ui.copied: {en: "Copied", zh: "已复制"}
ui.close: {en: "Close", zh: "关闭"}
ui.cancel: {en: "Cancel", zh: "取消"}
ui.save: {en: "Save", zh: "保存"}
ui.edit: {en: "Edit", zh: "编辑"}
ui.delete: {en: "Delete", zh: "删除"}
ui.all: {en: "All", zh: "全部"}
ui.export: {en: "Export CSV", zh: "导出 CSV"}
ui.optional: {en: "Optional", zh: "选填"}
ui.paging: {en: "Pages of this list", zh: "分页"}
ui.firstPage: {en: "First page", zh: "第一页"}
ui.nextPage: {en: "Next page", zh: "下一页"}
ui.noMatches: {en: "Nothing matches", zh: "没有符合条件的结果"}
ui.noMatches.text: {en: "Try other words, or clear a filter.", zh: "换个关键词，或清除筛选条件试试。"}
ui.live.connecting: {en: "Connecting…", zh: "正在连接…"}
ui.live.open: {en: "Updating live", zh: "实时更新中"}
ui.live.retrying: {en: "Reconnecting…", zh: "正在重新连接…"}
ui.live.closed: {en: "Disconnected. Reload to continue.", zh: "连接已断开，请刷新页面。"}
ui.error.status: {en: "Error {{.status}}", zh: "错误 {{.status}}"}
ui.error.home: {en: "Back to home", zh: "返回首页"}
ui.error.missing: {en: "Page not found", zh: "页面不存在"}
ui.error.denied: {en: "No access", zh: "无权访问"}
ui.error.refused: {en: "That did not work", zh: "操作未完成"}
ui.error.broken: {en: "Something went wrong", zh: "出错了"}
nav.people: {en: "Customers", zh: "用户"}
nav.commerce: {en: "Commerce", zh: "交易"}
nav.finance: {en: "Finance", zh: "财务"}
