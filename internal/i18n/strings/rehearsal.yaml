rehearsal.title: {en: "Rehearsal", zh: "演练"}
rehearsal.new: {en: "New rehearsal", zh: "新的演练"}
rehearsal.new.text: {en: "Plays a copy of the published tasks. Nothing real is spent or sent.", zh: "在已发布任务的副本上进行，不会消耗库存，也不会对外发送任何内容。"}
rehearsal.participants: {en: "Participants", zh: "参与人数"}
rehearsal.playsEach: {en: "Visits by each", zh: "每人到访次数"}
rehearsal.task: {en: "Task", zh: "任务"}
rehearsal.task.help: {en: "With all of them, each visit plays them in order.", zh: "选择全部任务时，每次到访依次参与。"}
rehearsal.shape: {en: "Traffic", zh: "流量形态"}
rehearsal.shape.even: {en: "Steady", zh: "平稳"}
rehearsal.shape.rush: {en: "Opening rush", zh: "开场高峰"}
rehearsal.shape.evenings: {en: "Busy evenings", zh: "晚间高峰"}
rehearsal.shape.finale: {en: "Closing rush", zh: "收官高峰"}
rehearsal.seed: {en: "Seed", zh: "随机种子"}
rehearsal.seed.help: {en: "The same seed gives the same result.", zh: "种子相同，结果相同。"}
rehearsal.run: {en: "Rehearse", zh: "开始演练"}
rehearsal.earlier: {en: "Recent rehearsals", zh: "最近的演练"}
rehearsal.crowd: {en: "{{.participants}} people × {{.visits}} · {{.shape}}", zh: "{{.participants}} 人 × {{.visits}} 次 · {{.shape}}"}
rehearsal.empty: {en: "See the campaign play out before it starts", zh: "上线前，先看看活动会怎样进行"}
rehearsal.empty.text: {en: "Virtual participants play it from start to end in seconds. You see when each prize runs out, and what it all costs.", zh: "虚拟参与者会在几秒内走完整个活动，让你看到每种奖品何时发完、总共花费多少。"}
rehearsal.outdated: {en: "The campaign has changed since this rehearsal.", zh: "本次演练之后，活动已有改动。"}
rehearsal.failed: {en: "The rehearsal did not finish. {{.reason}}", zh: "演练未能完成。{{.reason}}"}
rehearsal.running: {en: "Rehearsing", zh: "正在演练"}
rehearsal.progress: {en: "{{.done}} of {{.all}} plays. You can leave this page.", zh: "已完成 {{.done}} / {{.all}} 次参与。离开本页不影响演练。"}
rehearsal.plays: {en: "Plays", zh: "参与次数"}
rehearsal.wins: {en: "Prizes won", zh: "中奖次数"}
rehearsal.cost: {en: "Cost", zh: "成本"}
rehearsal.cost.note: {en: "Of what has a cost set", zh: "仅含已设置成本的奖励"}
rehearsal.winsOverTime: {en: "Wins over time", zh: "累计中奖"}
rehearsal.costOverTime: {en: "Cost over time", zh: "累计成本"}
rehearsal.otherPrizes: {en: "Other prizes", zh: "其他奖品"}
rehearsal.traffic: {en: "Traffic and refusals", zh: "流量与拒绝"}
rehearsal.attempts: {en: "Attempts", zh: "尝试次数"}
rehearsal.rewards: {en: "Other rewards given", zh: "发出的其他奖励"}
rehearsal.runsOut: {en: "Runs out", zh: "发完时间"}
rehearsal.lasts: {en: "Lasts, with {{.count}} left", zh: "未发完，剩余 {{.count}} 份"}
rehearsal.ranOut: {en: "{{.percent}}% of the way through", zh: "活动进行到 {{.percent}}% 时"}
rehearsal.error.tooMany: {en: "That makes {{.plays}} plays, and the limit is {{.limit}}. Take fewer people, visits or tasks.", zh: "共需 {{.plays}} 次参与，上限为 {{.limit}}。请减少人数、到访次数或任务。"}
rehearsal.error.noTasks: {en: "The campaign has no published task that participants can play.", zh: "本活动还没有可供参与的已发布任务。"}
trail.rehearsal.started: {en: "Started a rehearsal", zh: "开始了演练"}
rehearsal.task.none: {en: "All tasks", zh: "全部任务"}
