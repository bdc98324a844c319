tasks.lead: {en: "A task is one thing that people can do, such as spinning a wheel, with its rules and its reward.", zh: "任务是用户可以做的一件事，例如转一次转盘，包含它的规则和奖励。"}
tasks.empty: {en: "No tasks yet", zh: "还没有任务"}
tasks.new: {en: "New task", zh: "新建任务"}
tasks.recipes: {en: "Pick a recipe. It opens as a draft that you can change in every way, and nobody plays it until you publish it.", zh: "选择一个玩法模板。它会作为草稿打开，可随意修改，发布前不会有人参与。"}
tasks.adds: {en: "Also sets up: {{.what}}", zh: "将同时新建：{{.what}}"}
tasks.key.choose: {en: "Choose the task's key yourself", zh: "自定义任务标识"}
tasks.key: {en: "Key", zh: "标识"}
tasks.key.help: {en: "The API knows the task by this. It cannot be changed later.", zh: "API 通过它识别任务，之后不能修改。"}
tasks.delete.text: {en: "Nobody can play it any more. Prizes that were won stay with their winners.", zh: "删除后无法再参与此任务，已中的奖品仍归中奖者所有。"}
tasks.done.deleted: {en: "Task deleted", zh: "任务已删除"}
tasks.done.published: {en: "Task published", zh: "任务已发布"}
tasks.done.discarded: {en: "Draft discarded", zh: "草稿已放弃"}
tasks.done.rolledBack: {en: "The earlier version is published again", zh: "已重新发布较早的版本"}
tasks.state.draft: {en: "Draft", zh: "草稿"}
tasks.state.changed: {en: "Unpublished changes", zh: "有未发布的修改"}
tasks.state.published: {en: "Published · v{{.number}}", zh: "已发布 · v{{.number}}"}

task.startedBy: {en: "Started by", zh: "触发方式"}
task.startedBy.participant: {en: "The participant plays it", zh: "参与者主动参与"}
task.startedBy.event: {en: "An event from your site", zh: "你的网站上报事件"}
task.startedBy.task: {en: "Another task", zh: "由其他任务触发"}
task.event: {en: "Event", zh: "事件名称"}
task.event.help: {en: "The name under which your site reports it, such as order.paid.", zh: "你的网站上报时使用的名称，例如 order.paid。"}
task.request.check: {en: "It must be", zh: "要求"}
task.request.check.required: {en: "Filled in", zh: "必填"}
task.request.check.integer: {en: "A whole number", zh: "整数"}
task.request.check.in: {en: "One of a list", zh: "在列表之中"}
task.request.check.regex: {en: "Like a pattern", zh: "符合格式"}
task.request.check.min: {en: "At least", zh: "不少于"}
task.request.check.max: {en: "At most", zh: "不超过"}
task.request.choices: {en: "Allowed values", zh: "允许的值"}
task.request.choices.help: {en: "A value cannot hold a comma.", zh: "值中不能含有英文逗号。"}
task.request.pattern: {en: "Pattern", zh: "格式"}
task.request.pattern.help: {en: "A regular expression. /^\\d{6}$/ is six digits.", zh: "正则表达式，例如 /^\\d{6}$/ 表示六位数字。"}
task.request.bound: {en: "Limit", zh: "界限"}
task.request.bound.help: {en: "Counts characters, or bounds the number when another rule says that the field is a whole number.", zh: "按字符数计；若另有规则要求该字段为整数，则按数值计。"}

composer.back: {en: "Back to tasks", zh: "返回任务列表"}
composer.view: {en: "View", zh: "视图"}
composer.view.visual: {en: "Visual", zh: "可视化"}
composer.view.yaml: {en: "YAML", zh: "YAML"}
composer.pane: {en: "Panel", zh: "面板"}
composer.pane.steps: {en: "Steps", zh: "步骤"}
composer.pane.settings: {en: "Settings", zh: "设置"}
composer.pane.try: {en: "Try it", zh: "试运行"}
composer.saved: {en: "Saved", zh: "已保存"}
composer.saving: {en: "Saving…", zh: "正在保存…"}
composer.unsaved: {en: "Not saved", zh: "未保存"}
composer.undo: {en: "Undo", zh: "撤销"}
composer.redo: {en: "Redo", zh: "重做"}
composer.up: {en: "Move up (Alt+↑)", zh: "上移（Alt+↑）"}
composer.down: {en: "Move down (Alt+↓)", zh: "下移（Alt+↓）"}
composer.remove: {en: "Remove the step (Delete)", zh: "移除步骤（Delete）"}
composer.search: {en: "Search steps", zh: "搜索步骤"}
composer.noMatch: {en: "No step matches.", zh: "没有匹配的步骤。"}
composer.paletteHint: {en: "Drag a step into the pipeline, or click it to add it.", zh: "把步骤拖入流程，或点击添加。"}
composer.pipeline: {en: "Pipeline", zh: "流程"}
composer.lane.request: {en: "Request", zh: "请求"}
composer.lane.validator: {en: "Validators", zh: "校验"}
composer.lane.command: {en: "Commands", zh: "动作"}
composer.lane.reward: {en: "Rewards", zh: "奖励"}
composer.lane.afterCommand: {en: "After", zh: "后续"}
composer.lane.request.help: {en: "What must be sent", zh: "需要提交什么"}
composer.lane.validator.help: {en: "Who may play, and when", zh: "谁能参与，何时参与"}
composer.lane.command.help: {en: "What they do", zh: "他们做什么"}
composer.lane.reward.help: {en: "What they get", zh: "他们得到什么"}
composer.lane.afterCommand.help: {en: "What happens next", zh: "之后发生什么"}
composer.rule: {en: "Check a field", zh: "检查字段"}
composer.rule.help: {en: "Checks a value that is sent with the play.", zh: "检查参与时提交的某个值。"}
composer.unknown: {en: "Unknown step", zh: "未知步骤"}
composer.unknown.help: {en: "This step has no form. Remove it, or mend it in the YAML view.", zh: "此步骤没有表单，请移除它，或在 YAML 视图中修改。"}
composer.head: {en: "This task", zh: "任务信息"}
composer.head.help: {en: "The API knows it as “{{.key}}”.", zh: "它在 API 中的标识是“{{.key}}”。"}
composer.start.participant: {en: "Starts when a participant plays it", zh: "参与者参与时开始"}
composer.start.event: {en: "Starts when your site reports {{.event}}", zh: "你的网站上报 {{.event}} 时开始"}
composer.start.task: {en: "Starts when another task triggers it", zh: "被其他任务触发时开始"}
composer.options: {en: "Options", zh: "选项"}
composer.inParams: {en: "These settings are kept under “params” in the YAML, and stay there.", zh: "这些设置写在 YAML 的“params”下，修改后仍保留在那里。"}
composer.missing: {en: "This step needs something that has not been set up yet: {{.what}}.", zh: "此步骤需要的内容尚未创建：{{.what}}。"}
composer.missing.action: {en: "Add it under Rewards", zh: "前往“奖励”添加"}
composer.cost: {en: "{{.amount}} each", zh: "每次 {{.amount}}"}
composer.inWords: {en: "In plain words", zh: "一句话说明"}
composer.broken: {en: "{{.count}} things need mending before this task can run.", one: "One thing needs mending before this task can run.", zh: "还有 {{.count}} 处需要修改，任务才能运行。"}
composer.unreadable: {en: "The YAML cannot be shown as cards. Mend it in the YAML view.", zh: "这段 YAML 无法显示为卡片，请在 YAML 视图中修改。"}
composer.toYAML: {en: "Open the YAML", zh: "打开 YAML"}
composer.error.noCard: {en: "That step is no longer in the task.", zh: "该步骤已不在任务中。"}
composer.error.noKind: {en: "There is no step “{{.name}}”.", zh: "没有名为“{{.name}}”的步骤。"}
composer.conflict: {en: "Someone else has changed this task since you opened it.", zh: "你打开之后，有人修改了此任务。"}
composer.conflict.theirs: {en: "Load their version", zh: "载入对方的版本"}
composer.conflict.mine: {en: "Keep mine", zh: "保留我的版本"}
composer.offline: {en: "Waggle cannot be reached. Your changes wait in this tab, and are saved as soon as it answers.", zh: "无法连接 Waggle。你的修改保留在此标签页中，恢复后会自动保存。"}
composer.signedOut: {en: "You have been signed out. Sign in in another tab, and your changes here will be saved.", zh: "你已退出登录。在另一个标签页登录后，这里的修改会自动保存。"}
composer.signIn: {en: "Sign in", zh: "登录"}

composer.try.help: {en: "Runs the draft against today's stock and balances. Nothing is stored or sent.", zh: "按当前的库存和余额运行草稿，不保存也不发送任何内容。"}
composer.try.as: {en: "Play as", zh: "参与身份"}
composer.try.as.participant: {en: "A signed-in participant", zh: "已登录的参与者"}
composer.try.as.guest: {en: "A guest", zh: "游客"}
composer.try.as.nobody: {en: "Someone who is not signed in", zh: "未登录的访客"}
composer.try.participant: {en: "Participant's id", zh: "参与者 ID"}
composer.try.at: {en: "Starting", zh: "开始时间"}
composer.try.days: {en: "Days running", zh: "连续天数"}
composer.try.playsEach: {en: "Plays a day", zh: "每天次数"}
composer.try.given: {en: "Extra balances to start with", zh: "额外的初始余额"}
composer.try.points: {en: "Points", zh: "积分"}
composer.try.chances: {en: "Chances", zh: "机会"}
composer.try.cards: {en: "Copies of each card", zh: "每种卡片张数"}
composer.try.fields: {en: "Sent with each play", zh: "每次提交的内容"}
composer.try.friend: {en: "A friend's code, or any participant's id.", zh: "好友码，或任意参与者的 ID。"}
composer.try.run: {en: "Run", zh: "运行"}
composer.try.plays: {en: "Plays", zh: "参与记录"}
composer.try.summary: {en: "{{.passed}} of {{.total}} went through", zh: "{{.total}} 次中通过 {{.passed}} 次"}
composer.try.pick: {en: "Pick a play to see it on the cards.", zh: "选择一次参与，在卡片上查看结果。"}
composer.try.nothing: {en: "Went through, with no reward", zh: "通过，未获得奖励"}
composer.try.missed: {en: "Nothing this time", zh: "本次未获得"}
composer.try.unmet: {en: "Its condition is not met", zh: "不满足生效条件"}
composer.try.forFriend: {en: "{{.what}} for the friend", zh: "好友获得{{.what}}"}
composer.try.fact: {en: "{{.name}}: {{.value}}", zh: "{{.name}}：{{.value}}"}

composer.publish: {en: "Publish", zh: "发布"}
composer.publish.title: {en: "Publish version {{.number}}", zh: "发布第 {{.number}} 版"}
composer.publish.live: {en: "The campaign is running, so participants get this version within a second.", zh: "活动正在进行，参与者将在一秒内用上此版本。"}
composer.publish.later: {en: "Participants get this version once the campaign is running.", zh: "活动开始后，参与者将使用此版本。"}
composer.publish.anyway: {en: "Publish anyway", zh: "仍然发布"}
composer.publish.blocked: {en: "This task cannot be published yet", zh: "此任务暂时无法发布"}
composer.publish.nothing: {en: "There is nothing to publish", zh: "没有需要发布的修改"}
composer.publish.stale: {en: "The task has changed since you looked. This is how it stands now.", zh: "任务在你查看之后已被修改，这是它现在的内容。"}
composer.discard: {en: "Discard the draft", zh: "放弃草稿"}
composer.discard.text: {en: "The task goes back to how it is published.", zh: "任务将恢复为已发布的内容。"}
composer.discard.new: {en: "This task was never published, so it is deleted.", zh: "此任务从未发布，将被删除。"}
composer.delete: {en: "Delete the task", zh: "删除任务"}
composer.diff: {en: "Changes to the YAML", zh: "YAML 的改动"}
composer.diff.added: {en: "Added", zh: "新增"}
composer.diff.removed: {en: "Removed", zh: "删除"}
composer.before: {en: "Before", zh: "修改前"}
composer.after: {en: "After", zh: "修改后"}
composer.history: {en: "Version history", zh: "版本历史"}
composer.history.of: {en: "Versions of {{.task}}", zh: "“{{.task}}”的版本"}
composer.history.version: {en: "Version {{.number}}", zh: "第 {{.number}} 版"}
composer.history.current: {en: "Published", zh: "当前版本"}
composer.history.none: {en: "Never published", zh: "尚未发布过"}
composer.history.none.text: {en: "Each time you publish the task, its version is kept here.", zh: "每次发布任务，其版本都会保存在这里。"}
composer.history.latest: {en: "These are the latest {{.count}} versions.", zh: "这里是最近的 {{.count}} 个版本。"}
composer.rollBack: {en: "Roll back to this version", zh: "回滚到此版本"}
composer.rollBack.text: {en: "It is published again as a new version, with these changes. Rewards that were given stay, and so does any draft.", zh: "它将作为新版本重新发布，改动如下。已发放的奖励和现有草稿不受影响。"}
composer.rollBack.submit: {en: "Roll back", zh: "回滚"}

check.title: {en: "Check and cost", zh: "检查与成本"}
check.lead: {en: "Looks at everything that is published in this campaign. Drafts are not counted.", zh: "检查此活动中所有已发布的内容，不含草稿。"}
check.loading: {en: "Checking the campaign…", zh: "正在检查活动…"}
check.failed: {en: "The check could not be loaded.", zh: "未能载入检查结果。"}
check.findings: {en: "Findings", zh: "检查结果"}
check.clean: {en: "The check found nothing wrong.", zh: "检查未发现问题。"}
check.draft: {en: "Its draft has not been published.", zh: "它的草稿尚未发布。"}
check.details: {en: "See the whole check", zh: "查看完整检查"}
check.worstCase: {en: "Worst-case cost", zh: "最高支出"}
check.worstCase.note: {en: "If every reward is given out", zh: "按所有奖励全部发出计算"}
check.ownCost: {en: "Prizes from pools are not in this figure. “Check and cost” counts them for the whole campaign.", zh: "此数字不含奖池中的奖品，它们在“检查与成本”中按整个活动计算。"}
check.perPerson: {en: "More for each participant", zh: "每位参与者另计"}
check.unbounded: {en: "No limit", zh: "无上限"}
check.unbounded.note: {en: "{{.amount}}, and rewards that have no limit", zh: "{{.amount}}，另有无上限的奖励"}
check.unpriced: {en: "{{.count}} rewards have no cost set, and count as free.", one: "One reward has no cost set, and counts as free.", zh: "有 {{.count}} 项奖励未填写成本，按 0 计算。"}
check.rewards: {en: "What can be given out", zh: "可能发出的奖励"}
check.what: {en: "Reward", zh: "奖励"}
check.units: {en: "At most", zh: "最多"}
check.each: {en: "Cost each", zh: "单次成本"}
check.total: {en: "Worst case", zh: "最高支出"}
check.aPerson: {en: "{{.amount}} a person", zh: "每人 {{.amount}}"}
