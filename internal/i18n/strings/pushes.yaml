field.ref.gift: {en: "reward", zh: "奖励"}
field.ref.goal: {en: "goal", zh: "目标"}
push.all: {en: "Pushes", zh: "推送"}
push.about: {en: "Send a notice or a reward to an audience, once for each person. Try it on a few first, and let the result decide about the rest.", zh: "向人群发送通知或奖励，每人仅一次。可先小范围试发，再由结果决定是否全量。"}
push.new: {en: "New push", zh: "新建推送"}
push.empty: {en: "No pushes yet", zh: "还没有推送"}
push.delete.text: {en: "It has reached nobody, so nothing else changes.", zh: "它尚未发给任何人，删除不会有其他影响。"}
push.use: {en: "the push “{{.push}}” of {{.campaign}}", zh: "{{.campaign}}的推送“{{.push}}”"}
push.noName: {en: "friend", zh: "朋友"}
push.email.footer: {en: "To stop these offers: {{.link}}", zh: "如需退订：{{.link}}"}
push.noAudiences: {en: "A push goes to a saved audience, and there is none yet.", zh: "推送需要发给已保存的人群，目前还没有人群。"}
push.toAudiences: {en: "Make an audience", zh: "新建人群"}

push.part.who: {en: "Who gets it", zh: "发给谁"}
push.part.who.text: {en: "The audience is fixed when the push begins. People who have opted out are passed over.", zh: "人群在推送开始时确定，已退订的人会被跳过。"}
push.part.what: {en: "What they get", zh: "发送内容"}
push.part.what.text: {en: "A notice, a reward or both. Add a variant or a holdout to make it an experiment.", zh: "通知、奖励或两者皆有。添加版本或对照组即可成为实验。"}
push.part.goal: {en: "Goal and trial", zh: "目标与试发"}
push.part.goal.text: {en: "With a trial, the push widens or stops by itself once the trial's time is up.", zh: "设置试发后，观察期结束时推送会自动扩量或停止。"}
push.part.when: {en: "When, and how fast", zh: "时间与速度"}
push.part.when.text: {en: "It sends only while the campaign is live. Quiet hours follow the campaign's time zone.", zh: "仅在活动进行期间发送，免打扰时段按活动时区计算。"}
push.audience: {en: "Audience", zh: "人群"}
push.page: {en: "Link to the page", zh: "链接页面"}
push.page.none: {en: "No link", zh: "不带链接"}
push.language: {en: "Language of the notice", zh: "通知语言"}
push.language.en: {en: "English", zh: "English"}
push.language.zh: {en: "简体中文", zh: "简体中文"}
push.startsAt: {en: "Not before", zh: "最早开始时间"}
push.variants: {en: "Variants", zh: "版本"}
push.variants.add: {en: "Add a variant", zh: "添加版本"}
push.variants.title: {en: "Notice's title", zh: "通知标题"}
push.variants.title.help: {en: "{name} stands for the nickname. Leave it empty to give a reward without a word.", zh: "{name} 代表昵称。留空则只发奖励，不发通知。"}
push.variants.body: {en: "Message", zh: "正文"}
push.variants.reward: {en: "Reward", zh: "奖励"}
push.variants.reward.none: {en: "No reward", zh: "不发奖励"}
push.variants.amount: {en: "How many", zh: "数量"}
push.variants.amount.help: {en: "Points, chances, tickets or days.", zh: "积分、次数、抽奖券数量或会员天数。"}
push.variants.weight: {en: "Weight", zh: "权重"}
push.variants.weight.help: {en: "Its share among the variants.", zh: "在各版本中所占的份额。"}
push.holdout: {en: "Holdout (%)", zh: "对照组（%）"}
push.holdout.help: {en: "They get nothing, which shows what would have happened anyway.", zh: "这些人不会收到推送，用于衡量自然转化。"}
push.goal: {en: "Counts as a conversion", zh: "转化目标"}
push.goal.play: {en: "Plays in this campaign", zh: "参与本活动"}
push.goal.order: {en: "Pays for an order", zh: "支付订单"}
push.goal.event: {en: "Has the event “{{.name}}”", zh: "发生事件“{{.name}}”"}
push.within: {en: "Within", zh: "观察期"}
push.within.help: {en: "After the person's turn. A trial is judged this long after its last notice.", zh: "从发给此人时算起。试发在最后一条发出后经过这段时间进行判定。"}
push.trial: {en: "Trial share (%)", zh: "试发比例（%）"}
push.trial.help: {en: "Empty sends to everyone.", zh: "留空则直接全量发送。"}
push.threshold: {en: "Widen at a conversion rate of (%)", zh: "转化率达到多少时扩量（%）"}
push.perMinute: {en: "People a minute", zh: "每分钟发送人数"}
push.quietFrom: {en: "Quiet from", zh: "免打扰开始"}
push.quietFrom.none: {en: "No quiet hours", zh: "不设免打扰"}
push.quietUntil: {en: "Quiet until", zh: "免打扰结束"}
push.quietUntil.none: {en: "No quiet hours", zh: "不设免打扰"}

push.gift.coupon: {en: "Coupon: {{.name}}", zh: "优惠券：{{.name}}"}
push.gift.redPacket: {en: "Red packet: {{.name}}", zh: "红包：{{.name}}"}
push.gift.code: {en: "Code: {{.name}}", zh: "兑换码：{{.name}}"}
push.gift.membership: {en: "Days of {{.name}}", zh: "会员天数：{{.name}}"}
push.gift.ticket: {en: "Lottery tickets: {{.name}}", zh: "抽奖券：{{.name}}"}
push.gift.draw: {en: "A draw from {{.name}}", zh: "抽奖一次：{{.name}}"}
push.gift.points: {en: "Points", zh: "积分"}
push.gift.chances: {en: "Chances to play", zh: "参与次数"}

push.status: {en: "Status", zh: "状态"}
push.state.draft: {en: "Draft", zh: "草稿"}
push.state.gathering: {en: "Gathering people", zh: "正在圈人"}
push.state.trying: {en: "Sending the trial", zh: "试发中"}
push.state.watching: {en: "Watching the trial", zh: "观察中"}
push.state.sending: {en: "Sending", zh: "发送中"}
push.state.done: {en: "Done", zh: "已完成"}
push.state.stopped: {en: "Stopped", zh: "已停止"}
push.hold.paused: {en: "Paused", zh: "已暂停"}
push.hold.paused.text: {en: "It is paused. Resumed, it goes on where it left off.", zh: "推送已暂停，恢复后会从中断处继续。"}
push.hold.campaignNotLive: {en: "Waiting for the campaign", zh: "等待活动开始"}
push.hold.campaignNotLive.text: {en: "It goes on by itself once the campaign is live.", zh: "活动进行时，推送会自动继续。"}
push.hold.scheduled: {en: "Scheduled", zh: "已定时"}
push.hold.scheduled.text: {en: "It begins by itself when its time comes.", zh: "到达设定时间后会自动开始。"}
push.hold.quietHours: {en: "Quiet hours", zh: "免打扰时段"}
push.hold.quietHours.text: {en: "Nothing is sent in quiet hours. It goes on by itself at {{.until}}.", zh: "免打扰时段内不发送，将于 {{.until}} 自动继续。"}
push.watching: {en: "The trial is out. On {{.time}} the push widens if {{.threshold}} have converted, and stops otherwise.", zh: "试发已完成。{{.time}} 时若转化率达到 {{.threshold}} 则自动扩量，否则停止。"}
push.decision.passed: {en: "The trial converted {{.rate}}, and {{.threshold}} was needed, so the push widened to everyone.", zh: "试发转化率为 {{.rate}}，达到了 {{.threshold}} 的门槛，已扩量至全部人群。"}
push.decision.fellShort: {en: "The trial converted {{.rate}}, and {{.threshold}} was needed, so the push stopped.", zh: "试发转化率为 {{.rate}}，未达到 {{.threshold}} 的门槛，推送已停止。"}
push.decision.widenedByHand: {en: "Staff widened it before the trial was judged.", zh: "工作人员在试发判定前手动扩量。"}
push.decision.stoppedByHand: {en: "Staff stopped it.", zh: "工作人员手动停止了推送。"}
push.decision.campaignEnded: {en: "The campaign ended before everyone had their turn.", zh: "活动已结束，部分人未发送。"}
push.nextRound: {en: "This is round {{.round}}. It goes only to people who have not had their turn yet.", zh: "这是第 {{.round}} 轮，只会发给此前未轮到的人。"}
push.cannotTell: {en: "Notices cannot go out: no mail server is on, and no webhook takes notices. Rewards are still given.", zh: "通知暂时无法发出：邮件服务未开启，也没有接收通知的 Webhook。奖励仍会发放。"}
push.trouble.reward: {en: "It paused itself, because a reward could not be given: {{.reason}} Mend that and resume. Nobody has lost their turn.", zh: "推送已自动暂停，因为奖励无法发放：{{.reason}} 处理后恢复即可，不会遗漏任何人。"}
push.trouble.audience: {en: "It paused itself, because the audience could not be read: {{.reason}}", zh: "推送已自动暂停，因为无法读取人群：{{.reason}}"}

push.kind.plain: {en: "To everyone at once", zh: "直接全量"}
push.kind.staged: {en: "Staged rollout", zh: "分阶段发送"}
push.kind.experiment: {en: "Experiment", zh: "实验"}
push.kind.stagedExperiment: {en: "Staged experiment", zh: "分阶段实验"}
push.progress: {en: "Progress", zh: "进度"}
push.handled: {en: "{{.handled}} of {{.people}}", zh: "{{.handled}} / {{.people}}"}
push.people: {en: "{{.count}} people", one: "1 person", zh: "{{.count}} 人"}
push.heldOut: {en: "{{.count}} held out", zh: "对照组 {{.count}} 人"}
push.fate.sent: {en: "Sent", zh: "已发送"}
push.fate.heldOut: {en: "Holdout", zh: "对照组"}
push.converted: {en: "Converted", zh: "已转化"}
push.passedOver: {en: "Passed over", zh: "已跳过"}
push.passedOver.note: {en: "{{.optedOut}} opted out · {{.unreachable}} no address · {{.refused}} at a limit", zh: "退订 {{.optedOut}} · 无地址 {{.unreachable}} · 达上限 {{.refused}}"}
push.towards: {en: "Trial against its threshold", zh: "试发转化与门槛"}
push.trialRate: {en: "{{.converted}} of {{.people}} is {{.rate}}. It needs {{.threshold}}.", zh: "{{.converted}} / {{.people}}，即 {{.rate}}，门槛为 {{.threshold}}。"}
push.variant: {en: "Variant {{.letter}}", zh: "版本 {{.letter}}"}
push.silent: {en: "No notice", zh: "不发通知"}
push.group: {en: "Group", zh: "分组"}
push.size: {en: "People", zh: "人数"}
push.rate: {en: "Rate", zh: "转化率"}
push.lift: {en: "Lift", zh: "提升"}
push.baseline: {en: "Baseline", zh: "基准"}
push.between: {en: "{{.low}} to {{.high}}", zh: "{{.low}} 至 {{.high}}"}
push.plan: {en: "Plan", zh: "计划"}
push.goalWithin: {en: "{{.goal}}, within {{.time}}", zh: "{{.time}}内{{.goal}}"}
push.rollout: {en: "{{.share}} first, then the rest if {{.threshold}} convert", zh: "先发 {{.share}}，转化率达 {{.threshold}} 后发给其余人"}
push.speed: {en: "Pace", zh: "速度"}
push.aMinute: {en: "{{.count}} people a minute", one: "1 person a minute", zh: "每分钟 {{.count}} 人"}
push.pace: {en: "Change the pace", zh: "调整速度"}
push.recipients: {en: "Recipients", zh: "发送明细"}
push.past: {en: "Earlier rounds", zh: "此前各轮"}
push.round: {en: "Round", zh: "轮次"}

push.do.start: {en: "Start", zh: "开始推送"}
push.do.pause: {en: "Pause sending", zh: "暂停发送"}
push.do.resume: {en: "Resume sending", zh: "恢复发送"}
push.do.widen: {en: "Widen now", zh: "立即扩量"}
push.do.stop: {en: "Stop", zh: "停止"}
push.do.revise: {en: "Revise and try again", zh: "修改后再试"}
push.start.title: {en: "Start this push?", zh: "开始推送？"}
push.start.text: {en: "The audience has {{.count}} people now. What is sent cannot be called back, but you can pause at any time.", one: "The audience has 1 person now. What is sent cannot be called back.", zh: "人群目前有 {{.count}} 人。已发出的内容无法撤回，但可随时暂停。"}
push.start.trial: {en: "The audience has {{.count}} people now. {{.share}} of them get it first, and the rest by itself if the trial passes.", zh: "人群目前有 {{.count}} 人。先发给其中 {{.share}}，试发达标后自动发给其余人。"}
push.widen.title: {en: "Send to everyone now?", zh: "立即发给全部人群？"}
push.widen.text: {en: "The rest of the audience gets it, whatever the trial would have shown.", zh: "无论试发结果如何，其余人都将收到推送。"}
push.stop.title: {en: "Stop this push?", zh: "停止推送？"}
push.stop.text: {en: "Nobody else gets it. You can then revise it, and try it on people who have not had it.", zh: "不再发给其他人。之后可以修改，再发给尚未收到的人。"}
push.done.start: {en: "The push has started.", zh: "推送已开始。"}
push.done.pause: {en: "The push is paused.", zh: "推送已暂停。"}
push.done.resume: {en: "The push goes on.", zh: "推送已恢复。"}
push.done.widen: {en: "The push now goes to everyone.", zh: "已扩量至全部人群。"}
push.done.stop: {en: "The push has stopped.", zh: "推送已停止。"}
push.done.revise: {en: "Change what you like, then start it again.", zh: "修改后即可再次开始。"}

push.error.empty: {en: "Give a title for the notice, or choose a reward and leave the message empty.", zh: "请填写通知标题，或选择奖励并将正文留空。"}
push.error.gift: {en: "“{{.text}}” is no reward that a push can give. Use points, chances, or a kind and a key such as coupon:welcome.", zh: "“{{.text}}”不是推送可发放的奖励。请使用 points、chances，或 coupon:welcome 这样的类型加标识。"}
push.error.threshold: {en: "A trial needs the rate at which it widens.", zh: "试发需要设置扩量门槛。"}
push.error.within: {en: "This must be from 1 second to 30 days.", zh: "须在 1 秒到 30 天之间。"}
push.error.afterEnd: {en: "The campaign is over by then.", zh: "届时活动已经结束。"}
push.error.state: {en: "That cannot be done while the push's state is “{{.state}}”.", zh: "推送状态为“{{.state}}”时无法执行此操作。"}
push.error.started: {en: "A push that has started is kept, as the record of who has had it.", zh: "已开始的推送会作为发送记录保留，不能删除。"}
push.error.inFlight: {en: "Its last batch is still on its way. Try again in a moment.", zh: "最后一批仍在发送，请稍后再试。"}
push.error.ownEvents: {en: "Plays and orders are not being recorded as events, so nobody could convert. Turn that on in the settings under People, or choose another goal.", zh: "参与和订单目前未记录为事件，无法统计转化。请在用户数据的设置中开启，或选择其他目标。"}
push.error.noOutlet: {en: "Notices have no way out. Turn on a mail server under Notices, or let a webhook take notices.", zh: "通知没有可用的发送渠道。请在“通知”中开启邮件服务，或让某个 Webhook 接收通知。"}

trail.push.created: {en: "Made a push", zh: "新建了推送"}
trail.push.changed: {en: "Changed a push", zh: "修改了推送"}
trail.push.deleted: {en: "Deleted a push", zh: "删除了推送"}
trail.push.started: {en: "Started a push", zh: "开始了推送"}
trail.push.pause: {en: "Paused a push", zh: "暂停了推送"}
trail.push.resume: {en: "Resumed a push", zh: "恢复了推送"}
trail.push.widen: {en: "Widened a push", zh: "对推送进行了扩量"}
trail.push.stop: {en: "Stopped a push", zh: "停止了推送"}
trail.push.revise: {en: "Reopened a stopped push", zh: "重新编辑了已停止的推送"}
trail.push.passed: {en: "Widened a push whose trial passed", zh: "试发达标，推送已扩量"}
trail.push.fellShort: {en: "Stopped a push whose trial fell short", zh: "试发未达标，推送已停止"}
