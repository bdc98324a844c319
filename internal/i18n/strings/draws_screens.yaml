draws.title: {en: "Draws and members", zh: "开奖与会员"}
draws.empty: {en: "No lotteries, lucky moments or memberships", zh: "还没有定时开奖、幸运时刻或会员"}
draws.empty.text: {en: "Add them under Rewards. Their tickets, winners and members appear here.", zh: "在“奖励”中添加后，抽奖券、中奖者和会员会显示在这里。"}
draws.details: {en: "Details", zh: "详情"}
draws.search: {en: "A participant's whole id", zh: "完整的用户 ID"}
draws.participant: {en: "Participant", zh: "用户"}
draws.winners: {en: "Winners", zh: "中奖者"}
draws.tickets: {en: "Tickets", zh: "抽奖券"}
draws.ticket: {en: "Ticket", zh: "券号"}
draws.place: {en: "Place", zh: "名次"}
draws.prizes: {en: "Prizes", zh: "奖品数"}
draws.given: {en: "Given", zh: "发放时间"}
draws.void: {en: "Void", zh: "已作废"}
draws.owed: {en: "Owed", zh: "待补发"}
draws.owed.text: {en: "Prizes not yet given: {{.count}}. If a prize's reward has run out, add more of it. Waggle tries again every minute.", zh: "还有 {{.count}} 份奖品未发出。如果奖品所含的奖励已发完，请补充，系统每分钟重试一次。"}
draws.fair: {en: "A draw that anyone can check", zh: "人人可验证的开奖"}
draws.fair.text: {en: "The secret seed is already fixed, and its hash is public. After the draw, the command “waggle verify” recomputes the winners from the proof file.", zh: "随机种子已提前确定，其哈希值对外公开。开奖后，可用命令“waggle verify”根据证明文件重新算出中奖者。"}
draws.commitment: {en: "Hash of the seed (SHA-256)", zh: "种子哈希（SHA-256）"}
draws.seed: {en: "Seed", zh: "随机种子"}
draws.proof: {en: "Download the proof file", zh: "下载证明文件"}
draws.remaining: {en: "Prizes left", zh: "剩余奖品"}
draws.inRunning: {en: "In the running now", zh: "当前候选人数"}
draws.active: {en: "Members now", zh: "当前会员"}
draws.endingSoon: {en: "Ending within 7 days", zh: "7 天内到期"}
draws.lapsed: {en: "Lapsed", zh: "已过期"}
draws.daysGiven: {en: "Days this campaign gave", zh: "本活动已发天数"}
draws.since: {en: "First joined", zh: "首次加入"}
draws.ends: {en: "Ends", zh: "到期时间"}
draws.noWinners: {en: "No winners yet", zh: "还没有中奖者"}
draws.noTickets: {en: "No tickets yet", zh: "还没有发出抽奖券"}
draws.noMembers: {en: "No members yet", zh: "还没有会员"}

block.lotteryTicket: {en: "Lottery ticket", zh: "抽奖券"}
block.lotteryTicket.about: {en: "The visitor's numbers, the time of the draw, and a button for more.", zh: "显示用户的券号和开奖时间，并可领券。"}
block.lotteryTicket.lottery: {en: "Lottery", zh: "定时开奖"}
block.lotteryTicket.task: {en: "Task that gives tickets", zh: "发券任务"}
block.lotteryTicket.label: {en: "Button text", zh: "按钮文字"}
block.lotteryTicket.label.usual: {en: "Get a ticket", zh: "领取抽奖券"}
block.lotteryTicket.inDraw: {en: "Tickets in the draw", zh: "有效券数"}
block.lotteryTicket.yours: {en: "Your tickets", zh: "你的抽奖券"}
block.lotteryTicket.none: {en: "You have no ticket yet.", zh: "你还没有抽奖券。"}
block.lotteryTicket.spent: {en: "No more tickets for you for now.", zh: "暂时不能再领券了。"}
block.lotteryTicket.drawing: {en: "The winners are being drawn.", zh: "正在开奖，请稍候。"}
block.lotteryTicket.over: {en: "The draw is over.", zh: "本期已开奖。"}
block.lotteryTicket.lost: {en: "Your numbers did not come up this time.", zh: "很遗憾，这次没有中奖。"}
block.lotteryTicket.won: {en: "Ticket {{.number}} wins {{.prize}}!", zh: "券号 {{.number}} 抽中{{.prize}}！"}
block.lotteryTicket.see: {en: "See your prize", zh: "查看奖品"}
block.lotteryResults: {en: "Lottery results", zh: "开奖结果"}
block.lotteryResults.about: {en: "The prizes, their winning tickets, and the proof that the draw was fair.", zh: "显示奖品、中奖券号和公平开奖的证明。"}
block.lotteryResults.lottery: {en: "Lottery", zh: "定时开奖"}
block.lotteryResults.title.usual: {en: "Draw results", zh: "开奖结果"}
block.lotteryResults.waiting: {en: "Winners appear here on {{.time}}.", zh: "中奖名单将于 {{.time}} 公布。"}
block.lotteryResults.more: {en: "These are the first {{.count}} winners. The proof file has them all.", zh: "这里显示前 {{.count}} 名，完整名单见证明文件。"}
block.lotteryResults.sealed: {en: "Keep this. After the draw, it proves that the seed was fixed beforehand.", zh: "请保存此哈希值。开奖后可据此确认种子是提前确定的。"}
block.winnerBarrage: {en: "Winner barrage", zh: "中奖弹幕"}
block.winnerBarrage.about: {en: "The latest winners, drifting across the page.", zh: "最新中奖消息在页面上滚动飘过。"}
block.winnerBarrage.luckyMoment: {en: "Lucky moments", zh: "幸运时刻"}
block.winnerBarrage.luckyMoment.help: {en: "Left empty, it shows all of the campaign's winners.", zh: "留空则显示本活动的所有中奖者。"}
block.winnerBarrage.empty: {en: "The first winner could be you.", zh: "第一位幸运儿也许就是你。"}
block.winnerBarrage.won: {en: "won {{.prize}}", zh: "获得{{.prize}}"}
block.membershipCard: {en: "Membership card", zh: "会员卡"}
block.membershipCard.about: {en: "A membership's benefits, and the visitor's time left.", zh: "显示会员权益和用户的剩余时长。"}
block.membershipCard.membership: {en: "Membership", zh: "会员"}
block.membershipCard.task: {en: "Task that gives days", zh: "发放会员的任务"}
block.membershipCard.label: {en: "Button text", zh: "按钮文字"}
block.membershipCard.label.usual: {en: "Get yours", zh: "立即领取"}
block.membershipCard.left: {en: "{{.count}} days left", one: "1 day left", zh: "剩余 {{.count}} 天"}
block.membershipCard.until: {en: "Until {{.time}}", zh: "有效期至 {{.time}}"}
block.membershipCard.none: {en: "Not a member", zh: "尚未开通"}
block.membershipCard.ended: {en: "Ended on {{.time}}", zh: "已于 {{.time}} 到期"}
