task.name: {en: "Name", zh: "任务名称"}
task.description: {en: "Description", zh: "任务说明"}
task.description.help: {en: "Shown to participants in the task centre.", zh: "在任务中心向参与者展示。"}
task.trigger: {en: "Started by", zh: "触发方式"}
task.trigger.help: {en: "Empty when participants play it. Otherwise an event from your site, such as order.paid, or “task” when only other tasks start it.", zh: "留空表示由参与者发起。也可填写来自你网站的事件（如 order.paid），或填写 task 表示仅由其他任务触发。"}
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
task.error.twice: {en: "A task can have “{{.name}}” only once.", zh: "一个任务中“{{.name}}”只能出现一次。"}
task.error.missing: {en: "This campaign has no task “{{.task}}”.", zh: "本活动中没有任务“{{.task}}”。"}
task.error.taken: {en: "This campaign already has a task “{{.task}}”.", zh: "本活动中已有任务“{{.task}}”。"}
task.error.wouldBreak: {en: "Change the task “{{.task}}” first, or it would stop working: {{.reason}}", zh: "请先修改任务“{{.task}}”，否则它将无法运行：{{.reason}}"}
trail.task.created: {en: "Added a task", zh: "添加了任务"}
trail.task.changed: {en: "Published a task", zh: "发布了任务"}
trail.task.deleted: {en: "Deleted a task", zh: "删除了任务"}
trail.task.drafted: {en: "Began a task's draft", zh: "开始编辑任务草稿"}
trail.task.discarded: {en: "Discarded a task's draft", zh: "放弃了任务草稿"}
task.error.eventName: {en: "An event's name starts with a letter and has only letters, digits and . _ - : such as order.paid.", zh: "事件名须以字母开头，只能包含字母、数字和 . _ - :，例如 order.paid。"}
task.error.triggered: {en: "This task is started by an event or by another task, and cannot be played directly.", zh: "该任务由事件或其他任务触发，不能直接参与。"}
task.error.noFriend: {en: "There is no friend in this task. Add a command such as “Accept an invitation” or “Help a friend”.", zh: "该任务中没有好友。请先添加“接受邀请”或“好友助力”等命令。"}
task.error.noFact: {en: "No earlier step of this task provides “{{.fact}}”.", zh: "本任务前面的步骤没有提供“{{.fact}}”。"}
task.error.trialPlays: {en: "Try from 1 to {{.limit}} plays at once.", zh: "一次可试运行 1 至 {{.limit}} 次。"}

task.sentence: {en: "{{.who}}{{if .when}}, {{.when}},{{end}} {{.does}}{{if .after}}; Waggle then {{.after}}{{end}}.", zh: "{{.who}}{{if .when}}，{{.when}}，{{end}}{{.does}}{{if .after}}；随后系统{{.after}}{{end}}。"}
task.sentence.signedIn: {en: "Signed-in people", zh: "已登录用户"}
task.sentence.anyone: {en: "Visitors", zh: "所有访客"}
task.sentence.byTask: {en: "People whom another task sends here", zh: "由其他任务触发的用户"}
task.sentence.byEvent: {en: "People for whom your site reports {{.event}}", zh: "发生 {{.event}} 事件的用户"}
task.sentence.nothing: {en: "take part, and get nothing", zh: "可以参与，但没有奖励"}
task.sentence.comma: {en: ", ", zh: "，"}
task.sentence.and: {en: " and ", zh: "，并"}

task.review.loop: {en: "These tasks would trigger each other for ever: {{.tasks}}.", zh: "这些任务会无限循环触发：{{.tasks}}。"}
task.review.neverOpens: {en: "The task never opens: its times and the campaign's have no moment in common.", zh: "该任务永远不会开放：它的时间设置与活动时间没有交集。"}
task.review.neverTriggered: {en: "Only another task can start this one, and none does.", zh: "该任务只能由其他任务触发，但目前没有任务会触发它。"}
task.review.needsItself: {en: "The task must be done before it can be done, so nobody can do it.", zh: "该任务要求先完成它自己，因此没有人能完成。"}
task.review.noLimit: {en: "One person can get this reward any number of times. Add a limit, or make each play cost something.", zh: "同一个人可以无限次获得该奖励。请添加次数限制，或让每次参与有所消耗。"}

trigger.error.time: {en: "“{{.text}}” is not an RFC 3339 time, such as 2026-11-11T08:30:00+08:00.", zh: "“{{.text}}”不是 RFC 3339 格式的时间，例如 2026-11-11T08:30:00+08:00。"}
trigger.error.refunded: {en: "The order has been refunded.", zh: "该订单已退款。"}
