block.lacks.playable: {en: "Visitors cannot play the task “{{.task}}”, because a trigger starts it.", zh: "任务“{{.task}}”由触发器启动，访客无法直接参与。"}
block.lacks.step: {en: "The task “{{.task}}” needs the step “{{.step}}”.", zh: "任务“{{.task}}”需要包含步骤“{{.step}}”。"}
block.rulesSheet.guarantee: {en: "After {{.count}} misses in a row, your next draw is sure to win: {{.prize}} if nothing else, while stock lasts.", one: "After a miss, your next draw is sure to win: {{.prize}} if nothing else, while stock lasts.", zh: "连续 {{.count}} 次未中奖后，下一次必中，保底奖品为“{{.prize}}”（发完即止）。"}
block.rulesSheet.unlock: {en: "{{.prize}} can be won once you have made {{.count}} draws.", one: "{{.prize}} can be won once you have made 1 draw.", zh: "抽奖满 {{.count}} 次后才有机会抽中“{{.prize}}”。"}
block.score.points: {en: "{{.count}} points", one: "1 point", zh: "{{.count}} 积分"}
block.score.invitations: {en: "{{.count}} friends", one: "1 friend", zh: "{{.count}} 位好友"}
block.score.streak: {en: "{{.count}} days", one: "1 day", zh: "{{.count}} 天"}

block.nineGrid: {en: "Nine-square grid", zh: "九宫格"}
block.nineGrid.about: {en: "A light runs around eight squares and stops on the prize.", zh: "灯光绕八个格子转动，停在抽中的奖品上。"}
block.nineGrid.task: {en: "Task", zh: "任务"}
block.nineGrid.button: {en: "Button label", zh: "按钮文字"}
block.nineGrid.button.usual: {en: "Play", zh: "抽奖"}

block.slotMachine: {en: "Slot machine", zh: "老虎机"}
block.slotMachine.about: {en: "Three reels that line up on a win.", zh: "三个滚轮图案一致即中奖。"}
block.slotMachine.task: {en: "Task", zh: "任务"}
block.slotMachine.button: {en: "Button label", zh: "按钮文字"}
block.slotMachine.button.usual: {en: "Spin the reels", zh: "摇一摇"}

block.scratchCard: {en: "Scratch card", zh: "刮刮卡"}
block.scratchCard.about: {en: "Rub the foil away to see the result.", zh: "刮开涂层查看结果。"}
block.scratchCard.task: {en: "Task", zh: "任务"}
block.scratchCard.cover: {en: "Text on the foil", zh: "涂层文字"}
block.scratchCard.cover.usual: {en: "Scratch here", zh: "刮开有惊喜"}
block.scratchCard.reveal: {en: "Scratch it for me", zh: "一键刮开"}

block.flipCards: {en: "Flip cards", zh: "翻牌"}
block.flipCards.about: {en: "Pick a card and turn it over.", zh: "选一张牌翻开。"}
block.flipCards.task: {en: "Task", zh: "任务"}
block.flipCards.count: {en: "How many to pick from", zh: "可选数量"}
block.flipCards.pick: {en: "Flip card {{.number}}", zh: "翻开第 {{.number}} 张牌"}

block.goldenEggs: {en: "Golden eggs", zh: "砸金蛋"}
block.goldenEggs.about: {en: "Pick an egg and crack it.", zh: "选一颗金蛋砸开。"}
block.goldenEggs.task: {en: "Task", zh: "任务"}
block.goldenEggs.count: {en: "How many to pick from", zh: "可选数量"}
block.goldenEggs.pick: {en: "Crack egg {{.number}}", zh: "砸开第 {{.number}} 颗金蛋"}

block.mysteryBox: {en: "Mystery box", zh: "盲盒"}
block.mysteryBox.about: {en: "Pick a box and lift its lid.", zh: "选一个盲盒打开。"}
block.mysteryBox.task: {en: "Task", zh: "任务"}
block.mysteryBox.count: {en: "How many to pick from", zh: "可选数量"}
block.mysteryBox.pick: {en: "Open box {{.number}}", zh: "打开第 {{.number}} 个盲盒"}

block.quiz: {en: "Quiz", zh: "答题"}
block.quiz.about: {en: "A task’s questions. The answers stay on the server.", zh: "展示任务中的题目，答案只保存在服务器。"}
block.quiz.task: {en: "Task", zh: "任务"}
block.quiz.send: {en: "Check my answers", zh: "提交答案"}

block.poll: {en: "Poll", zh: "投票"}
block.poll.about: {en: "A task’s vote, with the results so far.", zh: "展示任务中的投票和当前结果。"}
block.poll.task: {en: "Task", zh: "任务"}
block.poll.title.usual: {en: "Have your say", zh: "投票"}
block.poll.results: {en: "Show results", zh: "显示结果"}
block.poll.results.voted: {en: "After voting", zh: "投票后"}
block.poll.results.always: {en: "Always", zh: "始终"}
block.poll.results.never: {en: "Never", zh: "不显示"}
block.poll.votes: {en: "{{.count}} votes · {{.share}}", one: "1 vote · {{.share}}", zh: "{{.count}} 票 · {{.share}}"}
block.poll.vote: {en: "Vote", zh: "投票"}
block.poll.yours: {en: "Your vote", zh: "已投"}

block.taskCentre: {en: "Task centre", zh: "任务中心"}
block.taskCentre.about: {en: "A list of tasks, with what each gives.", zh: "任务列表及各自的奖励。"}
block.taskCentre.title.usual: {en: "Tasks", zh: "做任务领奖励"}
block.taskCentre.tasks: {en: "Tasks", zh: "任务"}
block.taskCentre.tasks.help: {en: "Any visitor can play a task that is listed here, unless a trigger starts it.", zh: "除由触发器启动的任务外，访客都可直接参与这里列出的任务。"}
block.taskCentre.go: {en: "Go", zh: "去完成"}
block.taskCentre.done: {en: "Done", zh: "已完成"}
block.taskCentre.notYet: {en: "Not yet", zh: "未完成"}
block.taskCentre.times: {en: "Done × {{.count}}", zh: "已完成 {{.count}} 次"}

block.taskButton: {en: "Task button", zh: "任务按钮"}
block.taskButton.about: {en: "Plays any task, and asks for what it needs, such as a passphrase.", zh: "执行任意任务，并询问所需信息，例如口令。"}
block.taskButton.task: {en: "Task", zh: "任务"}
block.taskButton.label: {en: "Label", zh: "按钮文字"}

block.checkInCalendar: {en: "Check-in calendar", zh: "签到日历"}
block.checkInCalendar.about: {en: "This month’s check-ins and the streak.", zh: "本月签到记录和连续天数。"}
block.checkInCalendar.task: {en: "Task", zh: "任务"}
block.checkInCalendar.title.usual: {en: "Daily check-in", zh: "每日签到"}
block.checkInCalendar.streak: {en: "{{.count}} days in a row", one: "1 day in a row", zh: "已连续签到 {{.count}} 天"}
block.checkInCalendar.month: {en: "January 2006", zh: "2006年1月"}
block.checkInCalendar.weekdays: {en: "MTWTFSS", zh: "一二三四五六日"}
block.checkInCalendar.day: {en: "Checked in on {{.date}}", zh: "{{.date}}已签到"}
block.checkInCalendar.done: {en: "Checked in. See you tomorrow!", zh: "今日已签到，明天再来！"}
block.checkInCalendar.button: {en: "Check in", zh: "立即签到"}

block.balance: {en: "Balance", zh: "余额"}
block.balance.about: {en: "The visitor’s points and earned chances.", zh: "访客的积分和已获得的机会。"}
block.balance.show: {en: "Show", zh: "显示"}
block.balance.show.both: {en: "Both", zh: "全部"}
block.balance.show.points: {en: "Points", zh: "积分"}
block.balance.show.chances: {en: "Chances", zh: "机会"}

block.invite: {en: "Invite", zh: "邀请好友"}
block.invite.about: {en: "A personal link, the invitation to accept, and who has joined.", zh: "专属邀请链接、接受邀请和已加入的好友。"}
block.invite.task: {en: "Task", zh: "任务"}
block.invite.title.usual: {en: "Invite friends", zh: "邀请好友"}
block.invite.from: {en: "{{.name}} has invited you", zh: "{{.name}} 邀请你参加"}
block.invite.accept: {en: "Accept invitation", zh: "接受邀请"}
block.invite.how: {en: "Send your link to friends who have not joined yet.", zh: "把专属链接发给还没参加的好友。"}
block.invite.joined: {en: "{{.count}} friends have joined", one: "1 friend has joined", zh: "已有 {{.count}} 位好友加入"}
block.invite.badLink: {en: "Your friend’s link is not complete. Ask them to send it again.", zh: "好友的链接不完整，请让对方重新发送。"}
block.invite.signIn: {en: "Sign in to get your link.", zh: "登录后获取专属链接。"}
block.invite.link: {en: "Get my link", zh: "获取我的链接"}

block.friendBoost: {en: "Friend boost", zh: "好友助力"}
block.friendBoost.about: {en: "Friends help a visitor toward a goal.", zh: "好友帮访客助力，达成目标。"}
block.friendBoost.task: {en: "Task", zh: "任务"}
block.friendBoost.title.usual: {en: "Friend boost", zh: "好友助力"}
block.friendBoost.from: {en: "{{.name}} needs your help", zh: "{{.name}} 需要你的助力"}
block.friendBoost.help: {en: "Give a boost", zh: "帮 TA 助力"}
block.friendBoost.helped: {en: "You have helped", zh: "你已助力"}
block.friendBoost.how: {en: "Send your link to friends, and fill the bar.", zh: "把链接发给好友，集满助力。"}
block.friendBoost.progress: {en: "{{.count}} of {{.needed}}", zh: "{{.count}} / {{.needed}}"}

block.cardCollection: {en: "Card collection", zh: "集卡"}
block.cardCollection.about: {en: "Collect cards, ask friends for them, and exchange the set.", zh: "收集卡片、向好友索要，集齐后兑换。"}
block.cardCollection.title.usual: {en: "My cards", zh: "我的卡片"}
block.cardCollection.collect: {en: "Task that gives a card", zh: "抽卡任务"}
block.cardCollection.give: {en: "Task that gives a card to a friend", zh: "赠卡任务"}
block.cardCollection.exchange: {en: "Task that takes the set", zh: "兑换任务"}
block.cardCollection.lacks: {en: "Add cards to the campaign first.", zh: "请先为活动添加卡片。"}
block.cardCollection.from: {en: "{{.name}} is asking for a card. Can you spare one?", zh: "{{.name}} 想要一张卡片，送 TA 一张吧？"}
block.cardCollection.progress: {en: "{{.count}} of {{.all}} collected", zh: "已集 {{.count}} / {{.all}} 种"}
block.cardCollection.send: {en: "Give", zh: "赠送"}
block.cardCollection.how: {en: "Missing one? Send this link to ask a friend.", zh: "还差一张？把链接发给好友索要。"}

block.pointsExchange: {en: "Points exchange", zh: "积分兑换"}
block.pointsExchange.about: {en: "Tasks that cost points, as a small shop.", zh: "把消耗积分的任务展示为兑换商店。"}
block.pointsExchange.title.usual: {en: "Spend your points", zh: "积分兑换"}
block.pointsExchange.tasks: {en: "Tasks that spend points", zh: "消耗积分的任务"}
block.pointsExchange.held: {en: "You have {{.count}} points", one: "You have 1 point", zh: "你有 {{.count}} 积分"}
block.pointsExchange.short: {en: "{{.count}} more to go", zh: "还差 {{.count}} 积分"}
block.pointsExchange.limit: {en: "Limit reached", zh: "已达上限"}
block.pointsExchange.button: {en: "Exchange", zh: "兑换"}

block.leaderboard: {en: "Leaderboard", zh: "排行榜"}
block.leaderboard.about: {en: "The best by points, invitations or streak, with names masked.", zh: "按积分、邀请数或连续签到排名，姓名已脱敏。"}
block.leaderboard.title.usual: {en: "Leaderboard", zh: "排行榜"}
block.leaderboard.count: {en: "Places shown", zh: "显示名次数"}
block.leaderboard.you: {en: "You", zh: "我"}
block.leaderboard.empty: {en: "The top spot is still free.", zh: "榜首虚位以待。"}

block.milestones: {en: "Milestone progress", zh: "里程碑进度"}
block.milestones.about: {en: "Goals on the way, each with an optional reward.", zh: "阶段目标，每个可附带奖励。"}
block.milestones.title.usual: {en: "Milestones", zh: "里程碑"}
block.milestones.goals: {en: "Goals", zh: "目标"}
block.milestones.goals.at: {en: "Score to reach", zh: "达成数值"}
block.milestones.goals.name: {en: "Name", zh: "名称"}
block.milestones.goals.task: {en: "Task that gives its reward", zh: "发放奖励的任务"}
block.milestones.goals.task.help: {en: "Give the task its own validators and limit. The block only hides the button.", zh: "请为该任务设置校验和次数限制；组件只负责隐藏按钮。"}
block.milestones.level: {en: "Level {{.number}}", zh: "第 {{.number}} 级"}
block.milestones.sofar: {en: "{{.score}} so far", zh: "已累计 {{.score}}"}
block.milestones.reached: {en: "Reached", zh: "已达成"}
block.leaderboard.board: {en: "Measure", zh: "统计项"}
block.leaderboard.board.help: {en: "A streak counts only in a task that reports it.", zh: "连续签到仅在任务上报连签天数时计入。"}
block.leaderboard.board.points: {en: "Points earned", zh: "累计积分"}
block.leaderboard.board.invitations: {en: "Invitations", zh: "邀请人数"}
block.leaderboard.board.streak: {en: "Longest streak", zh: "最长连签"}
block.milestones.board: {en: "Measure", zh: "统计项"}
block.milestones.board.help: {en: "A streak counts only in a task that reports it.", zh: "连续签到仅在任务上报连签天数时计入。"}
block.milestones.board.points: {en: "Points earned", zh: "累计积分"}
block.milestones.board.invitations: {en: "Invitations", zh: "邀请人数"}
block.milestones.board.streak: {en: "Longest streak", zh: "最长连签"}
