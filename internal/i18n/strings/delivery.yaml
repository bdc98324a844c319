delivery.tab: {en: "Delivery", zh: "投放"}
delivery.error.noPage: {en: "The {{.kind}} “{{.key}}” leads to the page “{{.page}}”, which the campaign would not have.", zh: "{{.kind}}“{{.key}}”指向页面“{{.page}}”，但活动中将没有该页面。"}
delivery.error.oneEnd: {en: "Choose both the start and the end, or neither.", zh: "请同时选择开始和结束时间，或都不选。"}
delivery.error.sameHours: {en: "This must differ from the time at which it starts.", zh: "结束时间不能与开始时间相同。"}

field.ref.channel: {en: "channel", zh: "渠道"}
channel.all: {en: "Channel links", zh: "渠道链接"}
channel.about: {en: "Give each poster, post or partner its own link and QR code. Results then count by channel.", zh: "为每张海报、每篇推文或每个合作方生成专属链接和二维码，效果数据会按渠道统计。"}
channel.new: {en: "New link", zh: "新建链接"}
channel.empty: {en: "No channel links yet", zh: "还没有渠道链接"}
channel.name: {en: "Name", zh: "名称"}
channel.name.help: {en: "Where you hand it out, such as Shop window poster.", zh: "投放位置，例如“门店橱窗海报”。"}
channel.key: {en: "Source", zh: "来源标识"}
channel.key.help: {en: "It ends the link, so it cannot change once codes are printed.", zh: "它会出现在链接末尾，因此创建后不可修改。"}
channel.page: {en: "Leads to the page", zh: "跳转页面"}
channel.qr: {en: "QR code of {{.name}}", zh: "{{.name}}的二维码"}
channel.visitors: {en: "{{.count}} visitors", one: "1 visitor", zh: "{{.count}} 位访客"}
channel.delete.text: {en: "Links and codes that are already out keep working. Results show them by their source, without the name.", zh: "已发出的链接和二维码仍然有效，效果数据中将只显示来源标识。"}
channel.error.reserved: {en: "Waggle uses direct, other, and all that start with slot- or push-. Choose another source than “{{.key}}”.", zh: "direct、other 以及以 slot- 或 push- 开头的标识由系统使用，请不要使用“{{.key}}”。"}

field.ref.placement: {en: "placement", zh: "投放位"}
placement.all: {en: "Placements", zh: "资源位投放"}
placement.about: {en: "Offer this campaign for a slot in your own site or app. Each person sees the best one that is meant for them.", zh: "把活动投放到你的网站或 App 的资源位上，每个人会看到最适合他的一条。"}
placement.new: {en: "New placement", zh: "新建投放"}
placement.empty: {en: "No placements yet", zh: "还没有资源位投放"}
placement.delete.text: {en: "The slot shows the next best placement from now on.", zh: "此后该资源位将展示下一条符合条件的投放。"}
placement.part.what: {en: "What people see", zh: "展示内容"}
placement.part.what.text: {en: "Your site gets these, and draws them in its own style.", zh: "你的网站获取这些内容后，按自己的样式展示。"}
placement.part.who: {en: "Where, and for whom", zh: "位置与人群"}
placement.part.who.text: {en: "Of all that fit a person, the slot shows the one with the highest priority.", zh: "在所有符合条件的投放中，资源位展示优先级最高的一条。"}
placement.part.when: {en: "When", zh: "时间"}
placement.part.when.text: {en: "Left empty, it shows whenever the campaign is live.", zh: "留空则在活动进行期间一直展示。"}
placement.name: {en: "Title", zh: "标题"}
placement.page: {en: "Leads to the page", zh: "跳转页面"}
placement.slot: {en: "Slot", zh: "资源位"}
placement.slot.help: {en: "The name by which your site asks, such as home-banner. Pick one in use, or name a new one.", zh: "你的网站请求时使用的名称，例如 home-banner。可选择已有的，也可新建。"}
placement.audience: {en: "Audience", zh: "人群"}
placement.audience.none: {en: "Everyone", zh: "所有人"}
placement.priority: {en: "Priority", zh: "优先级"}
placement.priority.help: {en: "From 1 to 100. At a tie, the newer campaign wins.", zh: "1 到 100。相同时较新的活动优先。"}
placement.cap: {en: "Most showings for each person", zh: "每人最多展示次数"}
placement.cap.help: {en: "Empty for no cap. With a cap or an audience, only people who are signed in get it.", zh: "留空则不限。设置了次数或人群后，仅向已登录用户展示。"}
placement.per: {en: "Counted", zh: "计数周期"}
placement.per.hour: {en: "an hour", zh: "每小时"}
placement.per.day: {en: "a day", zh: "每天"}
placement.per.week: {en: "a week", zh: "每周"}
placement.per.campaign: {en: "in all", zh: "活动期间"}
placement.paused: {en: "Paused", zh: "暂停投放"}
placement.begins: {en: "Begins", zh: "开始"}
placement.ends: {en: "Ends", zh: "结束"}
placement.from: {en: "Each day from", zh: "每天开始于"}
placement.from.none: {en: "Any time", zh: "不限"}
placement.until: {en: "Until", zh: "每天结束于"}
placement.until.none: {en: "Any time", zh: "不限"}
placement.frequency: {en: "Frequency cap", zh: "频次上限"}
placement.uncapped: {en: "No cap", zh: "不限频次"}
placement.capped: {en: "{{.count}} times {{.period}}", one: "Once {{.period}}", zh: "{{.period}} {{.count}} 次"}
placement.since: {en: "From {{.time}}", zh: "{{.time}} 起"}
placement.till: {en: "Until {{.time}}", zh: "至 {{.time}}"}
placement.daily: {en: "Daily {{.from}}–{{.until}}", zh: "每天 {{.from}}–{{.until}}"}
placement.on: {en: "Showing", zh: "投放中"}

slot.all: {en: "Slots", zh: "资源位"}
slot.about: {en: "See what someone would get in each slot right now, and why. Looking counts against no cap.", zh: "查看某人此刻在各资源位会看到什么及其原因。查看不计入频次。"}
slot.empty.text: {en: "Add one under a campaign's Delivery tab. Each slot then appears here, with who would see what.", zh: "在活动的“投放”页签中新建后，这里会显示各资源位及每个人会看到的内容。"}
slot.try: {en: "See what a person would get", zh: "查看某人会看到什么"}
slot.search: {en: "A person's nickname or id", zh: "昵称或 ID"}
slot.nobody: {en: "Not signed in", zh: "未登录访客"}
slot.member: {en: "{{.id}}, of {{.audience}}", zh: "{{.id}}（{{.audience}}）"}
slot.gets: {en: "{{.name}} would see", zh: "{{.name}} 将看到"}
slot.gets.nobody: {en: "Someone who is not signed in would see", zh: "未登录访客将看到"}
slot.nothing: {en: "Nothing to show", zh: "没有可展示的内容"}
slot.placement: {en: "Placement", zh: "投放内容"}
slot.why: {en: "Verdict", zh: "结果"}
slot.seen: {en: "Seen {{.seen}} of {{.cap}}", zh: "已展示 {{.seen}}/{{.cap}} 次"}
slot.verdict.shown: {en: "Shown", zh: "展示"}
slot.verdict.outranked: {en: "Fits, but is outranked", zh: "符合条件，但排序靠后"}
slot.verdict.notLive: {en: "Campaign not live", zh: "活动未在进行"}
slot.verdict.paused: {en: "Paused", zh: "已暂停"}
slot.verdict.early: {en: "Not begun", zh: "尚未开始"}
slot.verdict.over: {en: "Over", zh: "已结束"}
slot.verdict.outOfHours: {en: "Outside its hours", zh: "不在投放时段"}
slot.verdict.unpublished: {en: "Page not published", zh: "页面未发布"}
slot.verdict.anonymous: {en: "Needs sign-in", zh: "需要登录"}
slot.verdict.notInAudience: {en: "Not in the audience", zh: "不在人群内"}
slot.verdict.capped: {en: "Cap reached", zh: "已达频次上限"}

optOut.all: {en: "Opt-outs", zh: "退订名单"}
optOut.about: {en: "These people get no pushes, neither notices nor rewards. Every notice has a link to opt out, and your site can report opt-outs too.", zh: "这些人不会收到任何推送（通知或奖励）。每条通知都带有退订链接，你的网站也可以上报退订。"}
optOut.empty: {en: "Nobody has opted out", zh: "还没有人退订"}
optOut.search: {en: "A participant's whole id", zh: "完整的参与者 ID"}
optOut.by: {en: "Recorded by", zh: "来源"}
optOut.by.person: {en: "The person", zh: "本人"}
optOut.by.host: {en: "Your site", zh: "你的网站"}
optOut.by.staff: {en: "Staff", zh: "工作人员"}
optOut.at: {en: "Since", zh: "时间"}
optOut.add: {en: "Add people", zh: "添加退订"}
optOut.add.text: {en: "Paste a list from another tool. For one person, their timeline under Support has a switch.", zh: "可粘贴其他工具中的名单。单个用户也可在客服时间线中切换。"}
optOut.ids: {en: "Participants' ids, one on each line", zh: "参与者 ID，每行一个"}
optOut.remove: {en: "Take off the list", zh: "移出名单"}
optOut.remove.text: {en: "They can get pushes again. Do this only if they have asked for it.", zh: "此人将可再次收到推送。请仅在其本人要求时操作。"}
optOut.error.line: {en: "Line {{.line}} is no id. An id has up to {{.limit}} characters.", zh: "第 {{.line}} 行不是有效的 ID，ID 最多 {{.limit}} 个字符。"}
optOut.error.count: {en: "Give from 1 to {{.limit}} ids.", zh: "请填写 1 到 {{.limit}} 个 ID。"}
optOut.error.link: {en: "This link is not whole. Open it from the message again.", zh: "链接不完整，请从消息中重新打开。"}
optOut.own.in: {en: "Stop these offers?", zh: "不再接收优惠推送？"}
optOut.own.in.text: {en: "You get offers and gifts from {{.name}}. You can stop them here, and change your mind at any time.", zh: "你目前会收到 {{.name}} 的优惠和礼品推送。可在此退订，也可随时恢复。"}
optOut.own.do: {en: "Unsubscribe", zh: "退订"}
optOut.own.out: {en: "You are unsubscribed", zh: "已退订"}
optOut.own.out.text: {en: "{{.name}} will push no more offers or gifts to you. What you already have stays yours.", zh: "{{.name}} 不会再向你推送优惠或礼品，已获得的奖励不受影响。"}
optOut.own.undo: {en: "Subscribe again", zh: "恢复订阅"}
