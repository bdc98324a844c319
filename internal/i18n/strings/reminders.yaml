block.reminder: {en: "Reminder", zh: "开场提醒"}
block.reminder.about: {en: "Visitors ask for an e-mail or SMS shortly before the start, or add it to their calendar.", zh: "访客可预约开场前的邮件或短信提醒，也可添加到日历。"}
block.reminder.title.usual: {en: "Get a reminder", zh: "预约提醒"}
block.reminder.text: {en: "Text", zh: "说明文字"}
block.reminder.text.sample: {en: "We will send you one message just before it starts.", zh: "开始前我们会给你发送一条提醒。"}
block.reminder.event: {en: "What starts", zh: "提醒事项"}
block.reminder.event.help: {en: "Leave empty for the campaign’s name.", zh: "留空则使用活动名称。"}
block.reminder.at: {en: "When it starts", zh: "开始时间"}
block.reminder.at.help: {en: "Leave empty for the campaign’s start. The block goes from the page then.", zh: "留空则使用活动开始时间。到点后该组件会自动隐藏。"}
block.reminder.before: {en: "Remind ahead by", zh: "提前多久提醒"}
block.reminder.by: {en: "Remind by", zh: "提醒方式"}
block.reminder.by.help: {en: "An admin sets these up in Settings → Visitor sign-in.", zh: "由管理员在“设置 → 访客登录”中开通。"}
block.reminder.by.either: {en: "Either", zh: "均可"}
block.reminder.by.email: {en: "E-mail", zh: "邮件"}
block.reminder.by.phone: {en: "SMS", zh: "短信"}
block.reminder.button: {en: "Button", zh: "按钮文字"}
block.reminder.button.usual: {en: "Remind me", zh: "提醒我"}
block.reminder.note: {en: "Small print", zh: "附注"}
block.reminder.noWays: {en: "Visitors get only the calendar file until an admin turns on e-mail or SMS in Settings → Visitor sign-in.", zh: "管理员在“设置 → 访客登录”中开通邮件或短信之前，访客只能添加到日历。"}

# A layout of Go’s time package.
visit.reminder.month: {en: "Jan", zh: "1月"}
visit.reminder.confirm: {en: "Confirm", zh: "确认预约"}
visit.reminder.to: {en: "It goes to {{.contact}}.", zh: "提醒将发送至 {{.contact}}。"}
visit.reminder.set: {en: "We will remind you {{.ahead}} before", zh: "已预约，将提前{{.ahead}}提醒"}
visit.reminder.cancel: {en: "Cancel", zh: "取消提醒"}
visit.reminder.soon: {en: "It starts soon, so stay close.", zh: "马上开始，请不要走开。"}
visit.reminder.calendar: {en: "Add to calendar", zh: "添加到日历"}

reminder.error.late: {en: "It starts too soon for a reminder.", zh: "即将开始，已无法预约提醒。"}
reminder.message.soon: {en: "{{.name}} starts at {{.time}}", zh: "{{.name}}将于 {{.time}} 开始"}
reminder.message.begun: {en: "{{.name}} has started", zh: "{{.name}}已经开始"}
reminder.message.title: {en: "Reminder: {{.news}}", zh: "提醒：{{.news}}"}
reminder.message.body: {en: "{{.link}}\n\nYou asked for this reminder, and will get no other.", zh: "{{.link}}\n\n这是你预约的提醒，之后不会再发送。"}
reminder.message.sms: {en: "{{.news}}. {{.link}}", zh: "你预约的{{.news}}。{{.link}}"}

reminder.title: {en: "Reminders", zh: "提醒预约"}
reminder.state.waiting: {en: "Waiting", zh: "待发送"}
reminder.state.sent: {en: "Sent", zh: "已发送"}
reminder.state.missed: {en: "Missed", zh: "已错过"}
reminder.contact: {en: "Contact", zh: "联系方式"}
reminder.event: {en: "For", zh: "提醒事项"}
reminder.due: {en: "Goes out", zh: "发送时间"}
reminder.createdAt: {en: "Asked", zh: "预约时间"}
reminder.export: {en: "Export", zh: "导出"}
reminder.none: {en: "Nobody has asked for a reminder", zh: "还没有人预约提醒"}
reminder.none.text: {en: "Add a reminder block to a page, and visitors can ask to be told before the start.", zh: "在页面中添加“开场提醒”组件后，访客即可预约。"}
reminder.unsendable: {en: "These cannot go out until an admin turns on e-mail or SMS in Settings → Visitor sign-in.", zh: "管理员在“设置 → 访客登录”中开通邮件或短信之前，这些提醒无法发送。"}
reminder.remove: {en: "Remove", zh: "移除"}
reminder.remove.title: {en: "Remove the reminder for {{.contact}}?", zh: "移除 {{.contact}} 的提醒？"}
reminder.remove.text: {en: "Their contact is deleted from this list, and a reminder that is waiting is not sent.", zh: "该联系方式将从列表中删除，尚未发送的提醒不再发送。"}
reminder.removed: {en: "Reminder removed", zh: "提醒已移除"}
trail.reminder.removed: {en: "Removed a reminder", zh: "移除了提醒预约"}
trail.reminder.exported: {en: "Exported reminders", zh: "导出了提醒预约"}
