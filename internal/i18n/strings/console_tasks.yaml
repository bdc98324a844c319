tasks.lead: {en: "A task is one thing that people can do, such as spinning a wheel, with its rules and its reward.", zh: "任务是用户可以做的一件事（如转一次转盘），包含参与规则和奖励。"}
tasks.empty: {en: "No tasks yet", zh: "还没有任务"}
tasks.new: {en: "New task", zh: "新建任务"}
tasks.key: {en: "Key", zh: "标识"}
tasks.key.help: {en: "The API knows the task by this. It cannot be changed later.", zh: "API 通过它识别任务，创建后不能修改。"}
tasks.noPool: {en: "This campaign has no prizes yet, so the example gives no reward.", zh: "本活动还没有奖品，因此示例中没有奖励。"}
tasks.rules: {en: "Rules as saved", zh: "当前生效的规则"}
tasks.steps: {en: "Steps", zh: "可用步骤"}
tasks.steps.text: {en: "They run from top to bottom, and the first that fails answers.", zh: "自上而下依次执行，遇到第一个不通过的步骤即返回。"}
tasks.addStep: {en: "Add to the task", zh: "添加到任务"}
tasks.requestRule: {en: "Check a field", zh: "校验字段"}
tasks.requestRule.help: {en: "Checks a value that is sent with the play.", zh: "校验参与时提交的某个字段。"}
tasks.fact.required: {en: "Required.", zh: "必填。"}
tasks.fact.optional: {en: "Optional.", zh: "选填。"}
tasks.fact.default: {en: "Default: {{.value}}.", zh: "默认为 {{.value}}。"}
tasks.fact.choices: {en: "One of: {{.choices}}.", zh: "可选：{{.choices}}。"}
tasks.delete.text: {en: "Nobody can play it any more. Prizes that were won stay with their winners.", zh: "删除后将无法再参与此任务。已中出的奖品不受影响。"}
tasks.done.created: {en: "Task added", zh: "任务已添加"}
tasks.done.deleted: {en: "Task deleted", zh: "任务已删除"}
tasks.example:
  en: |
    name: Spin the wheel

    # Who may play, and how often.
    validator:
      - timeWindow    # during the campaign
      - auth          # signed in, or a guest where guests may play
      - limit: {times: 3, per: day}
  zh: |
    name: 转盘抽奖

    # 谁能参与，能参与几次。
    validator:
      - timeWindow    # 活动期间
      - auth          # 已登录；活动允许游客时，游客也可以
      - limit: {times: 3, per: day}
tasks.example.reward:
  en: "\n# The prize pool to draw from.\nreward:\n  - draw: {{.pool}}\n"
  zh: "\n# 从哪个奖池抽奖。\nreward:\n  - draw: {{.pool}}\n"
