field.ref.experiment: {en: "experiment", zh: "实验"}
field.ref.arm: {en: "experiment arm", zh: "实验分组"}
experiment.title: {en: "Experiments", zh: "实验"}
experiment.help: {en: "Give different people different blocks, rewards or pushes, and learn which works.", zh: "给不同的人不同的组件、奖励或推送，看看哪种更有效。"}
experiment.empty: {en: "No experiments yet", zh: "还没有实验"}
experiment.new: {en: "New experiment", zh: "新建实验"}
experiment.edit: {en: "Edit", zh: "编辑"}
experiment.goal: {en: "Goal", zh: "目标"}
experiment.goal.help: {en: "What decides the winner. Only what people do after they meet their arm counts.", zh: "用来判定胜负。只统计进入分组之后的行为。"}
experiment.goal.click: {en: "Click rate", zh: "点击率"}
experiment.goal.play: {en: "Play rate", zh: "参与率"}
experiment.goal.win: {en: "Win rate", zh: "中奖率"}
experiment.goal.claim: {en: "Claim rate", zh: "领奖率"}
experiment.goal.order: {en: "Order rate", zh: "下单率"}
experiment.goal.revenue: {en: "Revenue a person", zh: "人均收入"}
experiment.arms: {en: "Arms", zh: "分组"}
experiment.arms.help: {en: "The versions to try. The first is the control, which the others are compared with.", zh: "要比较的各个版本。第一个是对照组，其余分组都与它比较。"}
experiment.arms.weight: {en: "Weight", zh: "权重"}
experiment.holdout: {en: "Holdout (%)", zh: "留出组（%）"}
experiment.holdout.help: {en: "These people get nothing of any arm, which shows what happens without it.", zh: "这部分人不会得到任何分组的内容，用来观察不做干预时的表现。"}
experiment.traffic: {en: "Traffic (%)", zh: "流量（%）"}
experiment.traffic.help: {en: "The share of people who take part. Raise it at any time: nobody changes arm.", zh: "参加实验的人数占比。可随时调高，已有的人不会换组。"}
experiment.lift: {en: "Smallest lift worth finding (%)", zh: "值得发现的最小提升（%）"}
experiment.lift.help: {en: "10 means from a rate of 20% to one of 22%. Half the lift needs four times the people.", zh: "填 10 表示从 20% 提升到 22%。提升减半，所需人数约为四倍。"}
experiment.expected: {en: "Expected rate (%)", zh: "预计转化率（%）"}
experiment.expected.help: {en: "A guess for the control. It gives an estimate of the people needed before there is any data.", zh: "对照组的估计值，用于在还没有数据时估算所需人数。"}
experiment.section.people: {en: "Who takes part", zh: "参加人群"}
experiment.section.plan: {en: "How sensitive it is", zh: "灵敏度"}
experiment.status: {en: "Status", zh: "状态"}
experiment.status.draft: {en: "Draft", zh: "草稿"}
experiment.status.running: {en: "Running", zh: "进行中"}
experiment.status.stopped: {en: "Stopped", zh: "已停止"}
experiment.heldOut: {en: "Holdout", zh: "留出组"}
experiment.arm: {en: "Arm", zh: "分组"}
experiment.people: {en: "People", zh: "人数"}
experiment.planned: {en: "{{.share}} planned", zh: "计划 {{.share}}"}
experiment.baseline: {en: "Baseline", zh: "基准"}
experiment.observed: {en: "Lift", zh: "提升"}
experiment.range: {en: "Likely range", zh: "可能范围"}
experiment.range.of: {en: "{{.low}} to {{.high}}", zh: "{{.low}} 至 {{.high}}"}
experiment.range.none: {en: "Too little data", zh: "数据不足"}
experiment.range.help: {en: "The ranges hold with 95% confidence, however often you look.", zh: "范围的置信度为 95%，无论查看多少次都成立。"}
experiment.points: {en: "{{.number}} pts", zh: "{{.number}} 个百分点"}
experiment.others: {en: "All measures", zh: "全部指标"}
experiment.others.help: {en: "For context. Among many measures, one may stand out by chance.", zh: "仅供参考。指标多了，个别差异可能出于偶然。"}
experiment.measure: {en: "Measure", zh: "指标"}
experiment.costEach: {en: "Cost a person", zh: "人均成本"}
experiment.overHoldout: {en: "Arms over holdout", zh: "各组对比留出组"}
experiment.began: {en: "Since {{.date}}", zh: "自 {{.date}}"}
experiment.needed: {en: "People needed", zh: "所需人数"}
experiment.needed.for: {en: "To find a lift of {{.lift}}", zh: "以发现 {{.lift}} 的提升"}
experiment.needed.unknown: {en: "Known after the first conversions", zh: "有转化后才能估算"}
experiment.needed.days: {one: "About {{.count}} more day", en: "About {{.count}} more days", zh: "约还需 {{.count}} 天"}
experiment.split: {en: "Split", zh: "分流"}
experiment.split.even: {en: "As planned", zh: "符合计划"}
experiment.split.uneven: {en: "Uneven", zh: "不均衡"}
experiment.split.p: {en: "Sample-ratio check: p = {{.p}}", zh: "样本比例检验：p = {{.p}}"}
experiment.trafficNow: {en: "Traffic", zh: "流量"}
experiment.verdict: {en: "Verdict", zh: "结论"}
experiment.verdict.uneven: {en: "Uneven split", zh: "分流不均"}
experiment.verdict.tooEarly: {en: "Too early to tell", zh: "为时尚早"}
experiment.verdict.undecided: {en: "No winner yet", zh: "尚未分出胜负"}
experiment.verdict.winner: {en: "A winner", zh: "已有胜出组"}
experiment.verdict.baselineWins: {en: "The baseline wins", zh: "基准组胜出"}
experiment.verdict.noGain: {en: "No gain", zh: "没有明显提升"}
experiment.explain.uneven: {en: "Do not trust these numbers: the arms are further from their planned sizes than chance explains. Look for something that loses or adds people in one arm.", zh: "请勿采信这些数字：各组人数与计划的偏差已超出偶然范围。请检查是否有某一组漏记或多记了人。"}
experiment.explain.tooEarly: {en: "It is too early to tell. Each arm needs at least 100 people and about 10 conversions.", zh: "现在下结论为时尚早。每组至少需要 100 人和约 10 次转化。"}
experiment.explain.undecided: {en: "There is no winner yet. The differences from “{{.baseline}}” could still be chance.", zh: "尚未分出胜负。与“{{.baseline}}”的差异仍可能出于偶然。"}
experiment.explain.winner: {en: "“{{.arm}}” does better than “{{.baseline}}”, by more than chance explains.", zh: "“{{.arm}}”优于“{{.baseline}}”，差异已超出偶然范围。"}
experiment.explain.winner.by: {en: "“{{.arm}}” does {{.lift}} better than “{{.baseline}}”. The true gain is very likely between {{.low}} and {{.high}}.", zh: "“{{.arm}}”比“{{.baseline}}”高 {{.lift}}。真实提升很可能在 {{.low}} 到 {{.high}} 之间。"}
experiment.explain.baselineWins: {en: "Keep “{{.baseline}}”. It does better than every other arm, by more than chance explains.", zh: "建议保留“{{.baseline}}”。它优于其他所有分组，差异已超出偶然范围。"}
experiment.explain.noGain: {en: "No arm does as much as {{.worth}} better than “{{.baseline}}”. Running on is unlikely to change that.", zh: "没有哪个分组能比“{{.baseline}}”高出 {{.worth}}，继续实验也很难改变这一点。"}
experiment.how: {en: "Before you start, say what each arm gets. In the page builder, choose an arm under a block's Visibility. In a task, choose one on a reward.", zh: "开始之前，请先设置各分组的内容：在页面编辑器中，于组件的“可见性”里选择分组；在任务中，为奖励选择分组。"}
experiment.start: {en: "Start", zh: "开始"}
experiment.resume: {en: "Run again", zh: "继续实验"}
experiment.stop: {en: "Stop", zh: "停止"}
experiment.stop.title: {en: "Stop this experiment?", zh: "停止这个实验？"}
experiment.stop.text: {en: "Its results stay as they are, and everyone gets the arm that you choose.", zh: "实验结果将保持不变，所有人都会得到你选择的分组。"}
experiment.keep: {en: "Everyone gets", zh: "所有人得到"}
experiment.kept: {en: "Everyone now gets “{{.arm}}”.", zh: "现在所有人都得到“{{.arm}}”。"}
experiment.delete.text: {en: "Its results go too. Blocks that name one of its arms are no longer shown.", zh: "实验结果会一并删除，选用了其分组的组件将不再显示。"}
experiment.done.running: {en: "The experiment is running", zh: "实验已开始"}
experiment.done.stopped: {en: "The experiment has stopped", zh: "实验已停止"}
experiment.error.alone: {en: "One arm has nothing to be compared with. Add another, or a holdout.", zh: "只有一个分组，无从比较。请再加一个分组，或设置留出组。"}
experiment.error.fixed: {en: "This cannot change once people are in the experiment. Start a new one.", zh: "已有人进入实验，此项不能再改。请新建一个实验。"}
experiment.error.running: {en: "The experiment {{.key}} is running. Stop it before you remove it and its results.", zh: "实验 {{.key}} 正在进行。请先停止，再删除它及其结果。"}
experiment.error.converted: {en: "More cannot convert than were exposed.", zh: "转化人数不能多于曝光人数。"}
step.modifier.arm: {en: "Experiment arm", zh: "实验分组"}
step.modifier.arm.help: {en: "Only people in this arm get it.", zh: "只有该分组的人会得到。"}
step.phrase.inArm: {en: "{{.phrase}} (in “{{.arm}}”)", zh: "{{.phrase}}（限“{{.arm}}”）"}
step.verdict.otherArm: {en: "The participant is in another arm.", zh: "该参与者在其他分组。"}
field.arm: {en: "Experiment arm", zh: "实验分组"}
field.arm.none: {en: "Everyone", zh: "所有人"}
step.modifier.arm.none: {en: "Everyone", zh: "所有人"}
block.gate.for: {en: "Only for {{.audience}}", zh: "仅限{{.audience}}"}
block.gate.notFor: {en: "Not for {{.audience}}", zh: "排除{{.audience}}"}
block.conditional.when.inAudience: {en: "To the audience under Visibility", zh: "所选人群中的访客"}
block.conditional.when.outsideAudience: {en: "To all but the audience under Visibility", zh: "所选人群之外的访客"}
preview.audience: {en: "In the audience", zh: "所属人群"}
preview.audience.none: {en: "None", zh: "无"}
preview.arm: {en: "In the arm", zh: "所在实验分组"}
preview.arm.none: {en: "As those outside the experiment", zh: "与未参加实验的人相同"}
experiment.sample.control: {en: "As it is", zh: "原版"}
experiment.sample.variant: {en: "New version", zh: "新版"}
experiment.goal.is: {en: "Goal: {{.goal}}", zh: "目标：{{.goal}}"}
experiment.stop.submit: {en: "Stop the experiment", zh: "停止实验"}
