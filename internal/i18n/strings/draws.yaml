parts.memberships: {en: "Memberships", zh: "会员"}
parts.memberships.help: {en: "Days as a member. Campaigns that use the same key extend the same end date.", zh: "会员时长。使用相同标识的活动会顺延同一个到期时间。"}
field.ref.membership: {en: "membership", zh: "会员"}
granted.membership: {en: "{{.count}} days of {{.name}}", one: "1 day of {{.name}}", zh: "{{.name}} {{.count}} 天"}
step.variable.memberDays: {en: "the days left of each membership", zh: "各会员的剩余天数"}
membership.benefits: {en: "Benefits", zh: "会员权益"}
membership.benefits.help: {en: "Shown on the membership card. Your own site provides them.", zh: "显示在会员卡上，由你的网站兑现。"}
membership.totalDays: {en: "Most days to give", zh: "发放天数上限"}
membership.totalDays.help: {en: "To everyone together, in this campaign. Left empty, there is no cap.", zh: "本活动向所有人发放的总天数，留空表示不限。"}
membership.dayCost: {en: "Cost of one day", zh: "每天成本"}
membership.dayCost.help: {en: "For the worst-case cost.", zh: "用于估算最高成本。"}
membership.error.soldOut: {en: "All of this campaign's days of “{{.name}}” have been given out.", zh: "本活动的“{{.name}}”已发完。"}
membership.error.tooLong: {en: "A membership cannot run more than {{.years}} years ahead.", zh: "会员有效期不能超过 {{.years}} 年。"}
membership.review.days: {en: "Days of “{{.name}}”", zh: "“{{.name}}”的天数"}
membership.review.noCap: {en: "“{{.name}}” has a cost, but no cap on its days.", zh: "“{{.name}}”有成本，但未设置发放天数上限。"}
step.membership: {en: "Membership", zh: "会员"}
step.membership.help: {en: "Gives days as a member, added to any that are left.", zh: "发放会员天数，在剩余时长上顺延。"}
step.membership.membership: {en: "Membership", zh: "会员"}
step.membership.days: {en: "Days", zh: "天数"}
step.membership.phrase: {en: "get {{.count}} days of “{{.name}}”", one: "get a day of “{{.name}}”", zh: "获得 {{.count}} 天“{{.name}}”"}

parts.lotteries: {en: "Lotteries", zh: "定时开奖"}
parts.lotteries.help: {en: "Tickets now, winners at a set time, in a draw that anyone can verify.", zh: "先发抽奖券，到点开奖，结果人人可验证。"}
field.ref.lottery: {en: "lottery", zh: "定时开奖"}
granted.ticket: {en: "{{.count}} tickets for {{.name}}", one: "1 ticket for {{.name}}", zh: "{{.name}}抽奖券 {{.count}} 张"}
step.variable.tickets: {en: "the tickets held in each lottery", zh: "各定时开奖的持券数"}
step.variable.lotteryOpen: {en: "whether each lottery still gives tickets", zh: "各定时开奖是否仍在发券"}
lottery.drawsAt: {en: "Drawn at", zh: "开奖时间"}
lottery.drawsAt.help: {en: "Tickets stop then. Once the first ticket is out, only the lottery's name can change.", zh: "到点即停止发券。发出第一张券后，只能修改名称。"}
lottery.pool: {en: "Prize pool", zh: "奖池"}
lottery.pool.help: {en: "Each unit of its stock has one winner, and its first prize is drawn first. Nothing else can use the pool.", zh: "每份库存对应一名中奖者，按奖品顺序开奖。该奖池不能另作他用。"}
lottery.perPerson: {en: "Most tickets for one person", zh: "每人持券上限"}
lottery.perPerson.help: {en: "Left empty, there is no cap.", zh: "留空表示不限。"}
lottery.maxTickets: {en: "Most tickets in all", zh: "发券总量上限"}
lottery.maxTickets.help: {en: "Left empty: 2,000,000.", zh: "留空为 2,000,000 张。"}
lottery.repeatWinners: {en: "One person can win several prizes", zh: "同一人可多次中奖"}
lottery.phase.open: {en: "Open", zh: "发券中"}
lottery.phase.closed: {en: "Drawing", zh: "开奖中"}
lottery.phase.drawn: {en: "Drawn", zh: "已开奖"}
lottery.error.closed: {en: "“{{.name}}” has closed, and gives no more tickets.", zh: "“{{.name}}”已截止，不再发券。"}
lottery.error.soldOut: {en: "“{{.name}}” has run out of tickets.", zh: "“{{.name}}”的抽奖券已发完。"}
lottery.error.perPerson: {en: "One person can hold at most {{.count}} tickets.", one: "You already have your ticket.", zh: "每人最多持有 {{.count}} 张抽奖券。"}
lottery.error.fixed: {en: "Tickets are out, so this can no longer change.", zh: "抽奖券已发出，此项不能再修改。"}
lottery.error.termsFixed: {en: "Tickets for “{{.name}}” are out, so its time and time zone, and its pool's prizes, their order and their stock can no longer change.", zh: "“{{.name}}”的抽奖券已发出，开奖时间、时区及其奖池的奖品、顺序和库存都不能再修改。"}
lottery.error.hasTickets: {en: "Tickets for “{{.name}}” are out, so it cannot be removed.", zh: "“{{.name}}”的抽奖券已发出，不能删除。"}
lottery.error.noPool: {en: "This needs the prize pool “{{.pool}}”, which the campaign would not have.", zh: "此处需要奖池“{{.pool}}”，但活动中将没有该奖池。"}
lottery.error.poolShared: {en: "“{{.first}}” and “{{.second}}” both use the pool “{{.pool}}”. Give each its own.", zh: "“{{.first}}”和“{{.second}}”都使用了奖池“{{.pool}}”，请各用一个。"}
lottery.error.poolUsed: {en: "Prizes of the pool “{{.pool}}” have already been won. A lottery needs an unused pool.", zh: "奖池“{{.pool}}”已有奖品发出，定时开奖需要未使用过的奖池。"}
lottery.error.tooManyWinners: {en: "A lottery has at most {{.limit}} winners, and the pool “{{.pool}}” has more stock than that.", zh: "定时开奖最多 {{.limit}} 名中奖者，奖池“{{.pool}}”的库存超过了这个数量。"}
lottery.error.notDrawn: {en: "No lottery of that name has been drawn yet.", zh: "该抽奖不存在或尚未开奖。"}
lottery.review.tooEarly: {en: "“{{.name}}” is drawn before the campaign begins.", zh: "“{{.name}}”的开奖时间早于活动开始时间。"}
lottery.review.noTickets: {en: "No task or prize gives tickets for “{{.name}}”.", zh: "没有任务或奖品发放“{{.name}}”的抽奖券。"}
lottery.review.noStock: {en: "The pool of “{{.name}}” has no stock, so nobody can win.", zh: "“{{.name}}”的奖池没有库存，无人能中奖。"}
lottery.review.fewTickets: {en: "“{{.name}}” has {{.winners}} prizes but at most {{.tickets}} tickets.", zh: "“{{.name}}”有 {{.winners}} 份奖品，但最多只发 {{.tickets}} 张券。"}
pool.error.reserved: {en: "This pool's prizes are given out by “{{.name}}”, so a task cannot draw from it.", zh: "该奖池的奖品由“{{.name}}”发放，任务不能从中抽奖。"}
step.ticket: {en: "Lottery ticket", zh: "抽奖券"}
step.ticket.help: {en: "Gives numbered tickets for a lottery that is drawn at a set time.", zh: "发放带编号的抽奖券，到点统一开奖。"}
step.ticket.lottery: {en: "Lottery", zh: "定时开奖"}
step.ticket.phrase: {en: "get {{.count}} tickets for “{{.name}}”", one: "get a ticket for “{{.name}}”", zh: "获得 {{.count}} 张“{{.name}}”抽奖券"}

parts.luckyMoments: {en: "Lucky moments", zh: "幸运时刻"}
parts.luckyMoments.help: {en: "Every so often, one of the people who have just played wins a prize.", zh: "每隔一小段时间，从刚参与过的用户中抽出一名获奖者。"}
field.ref.luckyMoment: {en: "series of lucky moments", zh: "幸运时刻"}
luckyMoment.pool: {en: "Prize pool", zh: "奖池"}
luckyMoment.pool.help: {en: "Each winner gets one of its prizes, by their weights, until the stock is gone. Nothing else can use the pool.", zh: "每名获奖者按权重获得一份奖品，发完为止。该奖池不能另作他用。"}
luckyMoment.every: {en: "A winner about every", zh: "开奖间隔约"}
luckyMoment.within: {en: "Among those who played in the last", zh: "参与时间范围（最近）"}
luckyMoment.within.help: {en: "Plays count in tasks that have the step “Enter lucky moments”.", zh: "只统计带有“参加幸运时刻”步骤的任务。"}
luckyMoment.perPerson: {en: "Most wins for one person", zh: "每人中奖上限"}
luckyMoment.perPerson.help: {en: "0 sets no cap.", zh: "0 表示不限。"}
luckyMoment.from: {en: "From", zh: "开始时间"}
luckyMoment.from.help: {en: "Left empty: when the campaign begins.", zh: "留空则从活动开始时算起。"}
luckyMoment.until: {en: "Until", zh: "结束时间"}
luckyMoment.until.help: {en: "Left empty: when the campaign ends.", zh: "留空则到活动结束为止。"}
luckyMoment.error.tooOften: {en: "This must be at least 5 seconds.", zh: "不能短于 5 秒。"}
luckyMoment.error.within: {en: "This must be from 10 seconds to 24 hours.", zh: "须在 10 秒到 24 小时之间。"}
luckyMoment.review.neverOpens: {en: "No moment of “{{.name}}” falls within the campaign.", zh: "“{{.name}}”在活动期间内不会开奖。"}
luckyMoment.review.runsOut: {en: "“{{.name}}” has {{.stock}} prizes for about {{.moments}} moments, so it may stop early.", zh: "“{{.name}}”约有 {{.moments}} 次开奖，但只有 {{.stock}} 份奖品，可能提前结束。"}
luckyMoment.review.noEntries: {en: "No task has the step that enters people in “{{.name}}”.", zh: "没有任务带有参加“{{.name}}”的步骤。"}
step.luckyMoment: {en: "Enter lucky moments", zh: "参加幸运时刻"}
step.luckyMoment.help: {en: "Puts the participant among those from whom the next lucky moments are drawn.", zh: "让用户进入接下来幸运时刻的候选名单。"}
step.luckyMoment.luckyMoment: {en: "Lucky moments", zh: "幸运时刻"}
step.luckyMoment.phrase: {en: "enter “{{.name}}”", zh: "参加“{{.name}}”"}
step.luckyMoment.rule: {en: "Playing enters you in “{{.name}}”, which picks its winners from those who have just played.", zh: "参与即进入“{{.name}}”，获奖者从刚参与过的用户中抽出。"}
