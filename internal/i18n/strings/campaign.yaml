campaign.name: {en: "Name", zh: "活动名称"}
campaign.timezone: {en: "Time zone", zh: "时区"}
campaign.timezone.help: {en: "Dates, daily limits and release hours follow this zone.", zh: "日期、每日限次和发放时段均以此时区为准。"}
campaign.begins: {en: "Begins", zh: "开始时间"}
campaign.ends: {en: "Ends", zh: "结束时间"}
campaign.guests: {en: "Guests may play", zh: "允许游客参与"}
campaign.guests.help: {en: "Visitors can take part without signing in to your site.", zh: "访客无需登录你的网站即可参与。"}
campaign.status: {en: "Status", zh: "状态"}
campaign.status.draft: {en: "Draft", zh: "草稿"}
campaign.status.live: {en: "Live", zh: "已上线"}
campaign.status.paused: {en: "Paused", zh: "已暂停"}
campaign.phase.draft: {en: "Draft", zh: "草稿"}
campaign.phase.scheduled: {en: "Scheduled", zh: "未开始"}
campaign.phase.live: {en: "Live", zh: "进行中"}
campaign.phase.paused: {en: "Paused", zh: "已暂停"}
campaign.phase.ended: {en: "Ended", zh: "已结束"}
campaign.error.endsFirst: {en: "The end must come after the beginning.", zh: "结束时间必须晚于开始时间。"}
campaign.error.slugTaken: {en: "Another campaign already has the address “{{.slug}}”.", zh: "已有活动使用地址“{{.slug}}”。"}
campaign.error.notDraft: {en: "Only a draft can be deleted. Pause this campaign instead.", zh: "只能删除草稿，请改为暂停此活动。"}
campaign.error.emptyFile: {en: "The file is empty. A campaign needs at least name, begins and ends.", zh: "文件为空。活动至少需要 name、begins 和 ends。"}
trail.campaign.created: {en: "Created a campaign", zh: "创建了活动"}
trail.campaign.changed: {en: "Changed a campaign's settings", zh: "修改了活动设置"}
trail.campaign.live: {en: "Took a campaign live", zh: "上线了活动"}
trail.campaign.paused: {en: "Paused a campaign", zh: "暂停了活动"}
trail.campaign.deleted: {en: "Deleted a campaign", zh: "删除了活动"}
