campaigns.title: {en: "Campaigns", zh: "活动"}
campaigns.tab.overview: {en: "Overview", zh: "概览"}
campaigns.tab.pages: {en: "Pages", zh: "页面"}
campaigns.tab.tasks: {en: "Tasks", zh: "任务"}
campaigns.tab.rewards: {en: "Rewards", zh: "奖励"}
campaigns.tab.results: {en: "Results", zh: "结果"}
campaigns.tab.settings: {en: "Settings", zh: "设置"}
campaigns.goLive: {en: "Go live", zh: "上线"}
campaigns.goLive.title: {en: "Take this campaign live?", zh: "上线这个活动？"}
campaigns.goLive.text: {en: "People can play and win during its dates. You can pause it at any time, but you can no longer delete it.", zh: "上线后，用户可在活动时间内参与并中奖。你可以随时暂停，但不能再删除它。"}
campaigns.pause: {en: "Pause", zh: "暂停"}
campaigns.resume: {en: "Resume", zh: "恢复"}
campaigns.window: {en: "{{.begins}} to {{.ends}}, {{.zone}} time", zh: "{{.begins}} 至 {{.ends}}（{{.zone}} 时间）"}
editor.open: {en: "Open a file", zh: "打开文件"}
editor.unreadable: {en: "Choose a UTF-8 text file of at most 2 MB.", zh: "请选择不超过 2 MB 的 UTF-8 文本文件。"}
editor.keys: {en: "Tab indents. Press Esc, then Tab, to move on. Ctrl or ⌘ + S saves.", zh: "Tab 缩进；先按 Esc 再按 Tab 可离开编辑器；Ctrl 或 ⌘ + S 保存。"}
editor.readOnly: {en: "Your role can read this, but not change it.", zh: "你的角色只能查看，不能修改。"}
campaigns.campaign: {en: "Campaign", zh: "活动"}
campaigns.status: {en: "Status", zh: "状态"}
campaigns.begins: {en: "Begins", zh: "开始时间"}
campaigns.ends: {en: "Ends", zh: "结束时间"}
campaigns.search: {en: "Search campaigns", zh: "搜索活动"}
campaigns.empty: {en: "No campaigns yet", zh: "还没有活动"}
campaigns.empty.text: {en: "A campaign holds the prizes, the rules and the pages of one promotion.", zh: "一个活动包含一次营销的奖品、规则和页面。"}
campaigns.new: {en: "New campaign", zh: "新建活动"}
campaigns.new.text: {en: "It starts as a draft. Nobody can play until you take it live.", zh: "新活动是草稿，上线之前没有人能参与。"}
campaigns.create: {en: "Create campaign", zh: "创建活动"}
campaigns.basics: {en: "Name and address", zh: "名称与地址"}
campaigns.schedule: {en: "When and who", zh: "时间与参与者"}
campaigns.slug: {en: "Address", zh: "地址"}
campaigns.slug.help: {en: "Part of the campaign's links. It cannot be changed later.", zh: "会出现在活动链接中，创建后不能修改。"}
campaigns.import: {en: "Import", zh: "导入"}
campaigns.import.title: {en: "Import a campaign", zh: "导入活动"}
campaigns.import.text: {en: "Open or paste a campaign file. If it says “status: live”, the new campaign is live at once.", zh: "打开或粘贴活动文件。如果文件中写有“status: live”，新活动会立即上线。"}
campaigns.file: {en: "Campaign file", zh: "活动文件"}
campaigns.file.text: {en: "Settings, prizes, tasks and pages as one YAML file, to keep, review or copy to another workspace.", zh: "把设置、奖品、任务和页面汇成一个 YAML 文件，便于存档、审阅或复制到其他工作区。"}
campaigns.file.lead: {en: "Saving makes the campaign equal to this file, so a pool, task or page that you take out is deleted. If anything is wrong, nothing changes.", zh: "保存后活动将与此文件完全一致，从文件中去掉的奖池、任务或页面会被删除。只要有一处错误，就不会做任何改动。"}
campaigns.file.open: {en: "Open", zh: "打开"}
campaigns.file.download: {en: "Download", zh: "下载"}
campaigns.stale: {en: "Someone changed this after you opened it. Save again to replace their changes, or open it afresh to see them.", zh: "你打开之后，有人修改了这里的内容。再次保存会覆盖对方的修改；也可以重新打开查看最新内容。"}
campaigns.delete: {en: "Delete this draft", zh: "删除草稿"}
campaigns.delete.title: {en: "Delete “{{.name}}”?", zh: "删除“{{.name}}”？"}
campaigns.delete.text: {en: "Its prizes, tasks and pages go with it. This cannot be undone.", zh: "其中的奖品、任务和页面会一并删除，且无法恢复。"}
campaigns.done.created: {en: "Campaign created", zh: "活动已创建"}
campaigns.done.saved: {en: "Changes saved", zh: "修改已保存"}
campaigns.done.live: {en: "The campaign is on", zh: "活动已上线"}
campaigns.done.paused: {en: "The campaign is paused", zh: "活动已暂停"}
campaigns.done.deleted: {en: "Draft deleted", zh: "草稿已删除"}
