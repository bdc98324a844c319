step.timeWindow: {en: "Time window", zh: "时间窗口"}
step.timeWindow.help: {en: "Open only between two times. With no settings, the campaign's own.", zh: "仅在指定时间段内开放。不设置时沿用活动时间。"}
step.timeWindow.beginTime: {en: "Opens", zh: "开放时间"}
step.timeWindow.endTime: {en: "Closes", zh: "截止时间"}
step.timeWindow.from: {en: "from {{.from}}", zh: "{{.from}} 起"}
step.timeWindow.until: {en: "until {{.until}}", zh: "{{.until}} 前"}
step.timeWindow.between: {en: "from {{.from}} to {{.until}}", zh: "{{.from}} 至 {{.until}}"}
step.timeWindow.rule: {en: "Open {{.when}}.", zh: "开放时间：{{.when}}。"}
step.timeWindow.opens: {en: "Not open just now. It opens on {{.at}}.", zh: "暂未开放，将于 {{.at}} 开放。"}

step.auth: {en: "Signed in", zh: "需要登录"}
step.auth.help: {en: "Needs a participant. Guests pass where the campaign allows them.", zh: "需要识别参与者。活动允许游客时，游客也可通过。"}

step.lock: {en: "One at a time", zh: "防重复提交"}
step.lock.help: {en: "Turns a second tap away while the same person's play is under way.", zh: "同一人的上一次操作未完成时，拒绝再次提交。"}
step.lock.phrase: {en: "one tap at a time", zh: "不可重复提交"}
step.lock.seconds: {en: "Longest wait in seconds", zh: "最长锁定秒数"}

step.limit: {en: "Limit", zh: "次数限制"}
step.limit.help: {en: "How often each person, or everyone together, may play. Periods follow the campaign's time zone.", zh: "每人或所有人合计可参与的次数。周期以活动时区为准。"}
step.limit.times: {en: "Times", zh: "次数"}
step.limit.by: {en: "Counted for", zh: "统计对象"}
step.limit.by.participant: {en: "Each person", zh: "每人"}
step.limit.by.everyone: {en: "Everyone together", zh: "所有人合计"}
step.limit.phrase.participant: {en: "{{.count}} times {{.period}}", one: "once {{.period}}", zh: "{{.period}}限 {{.count}} 次"}
step.limit.phrase.everyone: {en: "while {{.count}} {{.period}} last", zh: "{{.period}}限量 {{.count}} 份"}
step.limit.rule.everyone: {en: "Limited to {{.count}} {{.period}}, first come first served.", zh: "{{.period}}限量 {{.count}} 份，先到先得。"}
step.limit.gone: {en: "All have been taken {{.period}}.", zh: "{{.period}}的名额已抢完。"}
step.limit.rule.hour: {en: "Each person can play {{.count}} times an hour.", one: "Each person can play once an hour.", zh: "每人每小时可参与 {{.count}} 次。"}
step.limit.rule.day: {en: "Each person can play {{.count}} times a day.", one: "Each person can play once a day.", zh: "每人每天可参与 {{.count}} 次。"}
step.limit.rule.week: {en: "Each person can play {{.count}} times a week, counted from Monday.", one: "Each person can play once a week, counted from Monday.", zh: "每人每周（自周一起）可参与 {{.count}} 次。"}
step.limit.rule.month: {en: "Each person can play {{.count}} times a month.", one: "Each person can play once a month.", zh: "每人每月可参与 {{.count}} 次。"}
step.limit.rule.campaign: {en: "Each person can play {{.count}} times in all.", one: "Each person can play once.", zh: "活动期间每人共可参与 {{.count}} 次。"}
step.limit.reached.hour: {en: "You have used this hour's chances.", zh: "本小时的参与次数已用完。"}
step.limit.reached.day: {en: "You have used today's chances.", zh: "今天的参与次数已用完。"}
step.limit.reached.week: {en: "You have used this week's chances.", zh: "本周的参与次数已用完。"}
step.limit.reached.month: {en: "You have used this month's chances.", zh: "本月的参与次数已用完。"}
step.limit.reached.campaign: {en: "You have used all your chances.", zh: "你的参与次数已用完。"}

step.rateLimit: {en: "Rate limit", zh: "频率限制"}
step.rateLimit.help: {en: "Slows down those who try too fast. Put it before a limit, where it costs least.", zh: "限制过于频繁的尝试。放在“次数限制”之前开销最小。"}
step.rateLimit.times: {en: "Attempts", zh: "次数"}
step.rateLimit.per: {en: "Per", zh: "周期"}
step.rateLimit.per.second: {en: "Second", zh: "每秒"}
step.rateLimit.per.minute: {en: "Minute", zh: "每分钟"}
step.rateLimit.per.hour: {en: "Hour", zh: "每小时"}
step.rateLimit.by: {en: "Counted for", zh: "统计对象"}
step.rateLimit.by.participant: {en: "Each participant", zh: "每位参与者"}
step.rateLimit.by.address: {en: "Each network address", zh: "每个网络地址"}
step.rateLimit.by.task: {en: "Everyone together", zh: "所有人合计"}
step.rateLimit.phrase: {en: "with at most {{.count}} attempts {{.period}}", one: "with at most one attempt {{.period}}", zh: "{{.period}}最多尝试 {{.count}} 次"}

step.schedule: {en: "Weekdays and hours", zh: "星期与时段"}
step.schedule.help: {en: "Open only on some days of the week, or at some hours of each day.", zh: "仅在每周的某几天或每天的某个时段开放。"}
step.schedule.days: {en: "Days", zh: "星期"}
step.schedule.days.help: {en: "With none chosen, every day.", zh: "不选表示每天。"}
step.schedule.days.mon: {en: "Monday", zh: "周一"}
step.schedule.days.tue: {en: "Tuesday", zh: "周二"}
step.schedule.days.wed: {en: "Wednesday", zh: "周三"}
step.schedule.days.thu: {en: "Thursday", zh: "周四"}
step.schedule.days.fri: {en: "Friday", zh: "周五"}
step.schedule.days.sat: {en: "Saturday", zh: "周六"}
step.schedule.days.sun: {en: "Sunday", zh: "周日"}
step.schedule.from: {en: "From", zh: "开始"}
step.schedule.to: {en: "To", zh: "结束"}
step.schedule.to.help: {en: "A time before “From” runs past midnight.", zh: "早于开始时间表示跨过午夜。"}
step.schedule.phrase: {en: "{{if .days}}on {{.days}}{{else}}every day{{end}}{{if .from}} from {{.from}} to {{.to}}{{end}}", zh: "{{if .days}}每{{.days}}{{else}}每天{{end}}{{if .from}} {{.from}} 至 {{.to}}{{end}}"}

step.cooldown: {en: "Cooldown", zh: "冷却时间"}
step.cooldown.help: {en: "Makes each person wait after a play before the next.", zh: "每人参与后需等待一段时间才能再次参与。"}
step.cooldown.wait: {en: "Wait", zh: "等待时长"}
step.cooldown.phrase: {en: "at least {{.wait}} apart", zh: "每次至少间隔 {{.wait}}"}
step.cooldown.rule: {en: "After each play, wait {{.wait}} for the next.", zh: "每次参与后需间隔 {{.wait}}。"}
step.cooldown.refusal: {en: "You can play again on {{.at}}.", zh: "{{.at}} 后可再次参与。"}

step.taskDone: {en: "Another task done", zh: "已完成其他任务"}
step.taskDone.help: {en: "Only for people who have completed another task.", zh: "仅限已完成另一个任务的用户。"}
step.taskDone.task: {en: "Task", zh: "任务"}
step.taskDone.times: {en: "At least this many times", zh: "至少完成次数"}
step.taskDone.phrase: {en: "after doing “{{.task}}” {{.count}} times{{if .period}} {{.period}}{{end}}", one: "after doing “{{.task}}”{{if .period}} {{.period}}{{end}}", zh: "{{.period}}完成“{{.task}}” {{.count}} 次后"}
step.taskDone.rule: {en: "First do “{{.task}}” {{.count}} times{{if .period}} {{.period}}{{end}}.", one: "First do “{{.task}}”{{if .period}} {{.period}}{{end}}.", zh: "需{{.period}}先完成“{{.task}}” {{.count}} 次。"}

step.newParticipant: {en: "New participant", zh: "新用户"}
step.newParticipant.help: {en: "Only for people who registered lately, by the date that your site gives. Guests never pass.", zh: "仅限近期注册的用户，以你的网站提供的注册日期为准。游客不能通过。"}
step.newParticipant.within: {en: "Registered within", zh: "注册时间不超过"}
step.newParticipant.within.help: {en: "Left empty: since the campaign began.", zh: "留空表示活动开始后注册。"}
step.newParticipant.phrase: {en: "if they registered {{if .within}}in the last {{.within}}{{else}}during the campaign{{end}}", zh: "{{if .within}}注册不满 {{.within}}{{else}}在活动期间注册{{end}}"}
step.newParticipant.rule: {en: "Only for people who registered {{if .within}}in the last {{.within}}{{else}}during the campaign{{end}}.", zh: "仅限{{if .within}}注册不满 {{.within}}{{else}}活动期间注册{{end}}的新用户。"}
step.newParticipant.refusal: {en: "This one is for new members only.", zh: "仅限新用户参与。"}

step.allowList: {en: "Allow list", zh: "白名单"}
step.allowList.help: {en: "Only for the people and groups that you list.", zh: "仅限名单中的用户和分组参与。"}
step.allowList.phrase: {en: "if they are among {{.who}}", zh: "仅限{{.who}}"}
step.denyList: {en: "Deny list", zh: "黑名单"}
step.denyList.help: {en: "Keeps out the people and groups that you list.", zh: "禁止名单中的用户和分组参与。"}
step.denyList.phrase: {en: "except {{.who}}", zh: "排除{{.who}}"}
step.list.people: {en: "{{.count}} listed people", one: "1 listed person", zh: "名单中的 {{.count}} 人"}
step.list.groups: {en: "the groups {{.groups}}", one: "the group {{.groups}}", zh: "分组 {{.groups}}"}
field.ids: {en: "Participants", zh: "参与者"}
field.ids.help: {en: "One id on each line. A column can be pasted from a spreadsheet.", zh: "每行一个 ID，可直接从表格粘贴一列。"}
field.groups: {en: "Groups", zh: "分组"}
field.groups.help: {en: "As your site names them in a participant's profile.", zh: "与你的网站在参与者资料中提供的分组名一致。"}

step.passphrase: {en: "Passphrase", zh: "口令"}
step.passphrase.help: {en: "Asks for a secret phrase. Letter case and spaces do not matter.", zh: "要求输入口令，不区分大小写和空格。"}
step.passphrase.phrases: {en: "Phrases that pass", zh: "有效口令"}
step.passphrase.phrase: {en: "with the passphrase", zh: "输入正确口令"}
step.passphrase.rule: {en: "You need the passphrase.", zh: "需输入正确的口令。"}
step.passphrase.refusal: {en: "That is not the passphrase.", zh: "口令不正确。"}

step.quiz: {en: "Quiz", zh: "答题"}
step.quiz.help: {en: "Asks questions, each with one right answer.", zh: "回答问题，每题有一个正确答案。"}
step.quiz.questions: {en: "Questions", zh: "题目"}
step.quiz.questions.text: {en: "Question", zh: "问题"}
step.quiz.questions.options: {en: "Options", zh: "选项"}
step.quiz.questions.answer: {en: "The right option's number", zh: "正确选项的序号"}
step.quiz.pass: {en: "Right answers needed", zh: "需答对题数"}
step.quiz.pass.help: {en: "Left empty: all. Someone who falls short can try again. For one attempt only, set 0, add a limit, and give the reward only when enough answers are right.", zh: "留空表示全部答对，未达标可重答。若只允许作答一次，请填 0 并添加次数限制，再把答对题数设为奖励的生效条件。"}
step.quiz.phrase: {en: "with {{.needed}} of {{.count}} answers right", one: "with the right answer", zh: "{{.count}} 题中答对 {{.needed}} 题"}
step.quiz.phrase.any: {en: "after answering {{.count}} questions", one: "after answering a question", zh: "回答 {{.count}} 道题后"}
step.quiz.rule: {en: "Get {{.needed}} of {{.count}} questions right.", one: "Get the question right.", zh: "{{.count}} 题中需答对 {{.needed}} 题。"}
step.variable.correct: {en: "the number of right answers", zh: "答对题数"}

step.expression: {en: "Expression", zh: "表达式"}
step.expression.help: {en: "Any condition on the request, the task's params and the participant's balances.", zh: "针对请求、任务参数和参与者余额的任意条件。"}
step.expression.condition: {en: "Condition", zh: "条件"}
step.expression.phrase: {en: "if {{.condition}}", zh: "满足 {{.condition}}"}

step.triggerTask: {en: "Trigger another task", zh: "触发其他任务"}
step.triggerTask.help: {en: "Plays another task for the same person, once this play has committed.", zh: "本次参与提交后，为同一用户执行另一个任务。"}
step.triggerTask.task: {en: "Task", zh: "任务"}
step.triggerTask.phrase: {en: "starts “{{.task}}”", zh: "触发“{{.task}}”"}
