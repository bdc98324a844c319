task.name: {en: "Name", zh: "任务名称"}
task.request: {en: "Request rules", zh: "请求规则"}
task.request.field: {en: "Field", zh: "字段"}
task.request.rule: {en: "Rule", zh: "规则"}
task.request.rule.help: {en: "One of: required, integer, in:[a,b], regex:/…/, min:N, max:N.", zh: "可用：required、integer、in:[a,b]、regex:/…/、min:N、max:N。"}
task.request.method: {en: "Read from", zh: "取值位置"}
task.request.method.post: {en: "The body", zh: "请求体"}
task.request.method.get: {en: "The query string", zh: "查询参数"}
task.request.message: {en: "Message", zh: "提示语"}
task.request.message.help: {en: "Shown when the rule fails.", zh: "不符合规则时显示。"}
task.request.notInteger: {en: "Enter a whole number.", zh: "请输入整数。"}
task.request.notIn: {en: "Choose one of: {{.choices}}.", zh: "请从以下选项中选择：{{.choices}}。"}
task.request.noMatch: {en: "This is not in the expected form.", zh: "格式不正确。"}
task.request.notObject: {en: "Send the request's fields as a JSON object or a form.", zh: "请以 JSON 对象或表单提交请求字段。"}
task.rule.anyone: {en: "Anyone can take part, with no account needed.", zh: "任何人均可参与，无需登录。"}
task.rule.signedIn: {en: "Sign in to take part.", zh: "登录后即可参与。"}
task.error.rule: {en: "“{{.rule}}” is not a rule. Use one of: required, integer, in:[a,b], regex:/…/, min:N, max:N.", zh: "“{{.rule}}”不是有效的规则。可用：required、integer、in:[a,b]、regex:/…/、min:N、max:N。"}
task.error.regex: {en: "The pattern cannot be used: {{.reason}}", zh: "正则表达式无法使用：{{.reason}}"}
task.error.oneStep: {en: "Write each step as its own list item: a name, or “name: settings” with the settings indented below it.", zh: "每个步骤单独写成一个列表项：只写名称，或写成“名称: 设置”并将设置缩进在其下。"}
task.error.wrongStage: {en: "“{{.name}}” belongs under “{{.stage}}”.", zh: "“{{.name}}”应写在“{{.stage}}”下。"}
task.error.noKinds: {en: "“{{.name}}” is not known: there are no steps for “{{.stage}}”.", zh: "无法识别“{{.name}}”：“{{.stage}}”下没有可用的步骤。"}
task.error.twice: {en: "A task can have “{{.name}}” only once.", zh: "一个任务中“{{.name}}”只能出现一次。"}
task.error.missing: {en: "This campaign has no task “{{.task}}”.", zh: "本活动中没有任务“{{.task}}”。"}
task.error.taken: {en: "This campaign already has a task “{{.task}}”.", zh: "本活动中已有任务“{{.task}}”。"}
task.error.wouldBreak: {en: "Change the task “{{.task}}” first, or it would stop working: {{.reason}}", zh: "请先修改任务“{{.task}}”，否则它将无法运行：{{.reason}}"}
trail.task.created: {en: "Added a task", zh: "添加了任务"}
trail.task.changed: {en: "Changed a task", zh: "修改了任务"}
trail.task.deleted: {en: "Deleted a task", zh: "删除了任务"}

step.stage.validator: {en: "Validators", zh: "校验器"}
step.stage.command: {en: "Command", zh: "命令"}
step.stage.reward: {en: "Rewards", zh: "奖励"}
step.stage.afterCommand: {en: "After-command", zh: "后置命令"}

step.timeWindow: {en: "Time window", zh: "时间窗口"}
step.timeWindow.help: {en: "Open only between two times. With no settings, the campaign's own.", zh: "仅在指定时间段内开放。不设置时沿用活动时间。"}
step.timeWindow.beginTime: {en: "Opens", zh: "开放时间"}
step.timeWindow.endTime: {en: "Closes", zh: "截止时间"}
step.timeWindow.from: {en: "Open from {{.from}}.", zh: "{{.from}} 起开放。"}
step.timeWindow.until: {en: "Open until {{.until}}.", zh: "{{.until}} 截止。"}
step.timeWindow.between: {en: "Open from {{.from}} to {{.until}}.", zh: "开放时间：{{.from}} 至 {{.until}}。"}

step.auth: {en: "Signed in", zh: "需要登录"}
step.auth.help: {en: "Needs a participant. Guests pass where the campaign allows them.", zh: "需要识别参与者。活动允许游客时，游客也可通过。"}

step.lock: {en: "One at a time", zh: "防重复提交"}
step.lock.help: {en: "Turns a second tap away while the same person's play is under way.", zh: "同一人的上一次操作未完成时，拒绝再次提交。"}
step.lock.seconds: {en: "Longest wait in seconds", zh: "最长锁定秒数"}

step.limit: {en: "Limit per person", zh: "每人限次"}
step.limit.help: {en: "How often each person may play. Periods follow the campaign's time zone.", zh: "每人可参与的次数。周期以活动时区为准。"}
step.limit.times: {en: "Times", zh: "次数"}
step.limit.per: {en: "Per", zh: "周期"}
step.limit.per.hour: {en: "Hour", zh: "每小时"}
step.limit.per.day: {en: "Day", zh: "每天"}
step.limit.per.week: {en: "Week", zh: "每周"}
step.limit.per.month: {en: "Month", zh: "每月"}
step.limit.per.campaign: {en: "Whole campaign", zh: "整个活动"}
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
step.rateLimit.help: {en: "Slows down those who try too fast. Put it before a limit, where it costs least.", zh: "限制过于频繁的尝试。放在“每人限次”之前开销最小。"}
step.rateLimit.times: {en: "Attempts", zh: "次数"}
step.rateLimit.per: {en: "Per", zh: "周期"}
step.rateLimit.per.second: {en: "Second", zh: "每秒"}
step.rateLimit.per.minute: {en: "Minute", zh: "每分钟"}
step.rateLimit.per.hour: {en: "Hour", zh: "每小时"}
step.rateLimit.by: {en: "Counted for", zh: "统计对象"}
step.rateLimit.by.participant: {en: "Each participant", zh: "每位参与者"}
step.rateLimit.by.address: {en: "Each network address", zh: "每个网络地址"}
step.rateLimit.by.task: {en: "Everyone together", zh: "所有人合计"}
