template:
  name: {en: Lottery night, zh: 开奖之夜}
  about: {en: "Tickets all week, and one grand draw that anyone can verify.", zh: 每天领抽奖码，到点开奖，结果人人可验证。}
  includes:
    - {en: "A free ticket each day, and one for each friend", zh: 每天免费领一个抽奖码，邀请好友再得一个}
    - {en: "26 winners, drawn when the campaign ends", zh: 活动结束时自动开奖，共 26 个名额}
    - {en: A public proof that the draw was fair, zh: 公开的开奖凭证，公平可查}
  days: 7
guests: true

lotteries:
  grand: {name: {en: The grand draw, zh: 压轴大奖}, pool: grand}

pools:
  grand:
    name: {en: Grand draw prizes, zh: 开奖奖品}
    release: now
    prizes:
      - {key: hotel, name: {en: A weekend away, zh: 周末度假套餐}, image: art:prize-hotel, stock: 1, claimWithin: 14d, unclaimed: forfeit, cost: 90000}
      - {key: watch, name: {en: Smart watch, zh: 智能手表}, image: art:prize-watch, stock: 5, physical: true, claimWithin: 14d, unclaimed: forfeit, cost: 19900}
      - {key: speaker, name: {en: Party speaker, zh: 蓝牙音箱}, image: art:prize-speaker, stock: 20, physical: true, claimWithin: 14d, unclaimed: forfeit, cost: 5900}

tasks:
  enter:
    name: {en: Take today's ticket, zh: 领取今日抽奖码}
    validator: [limit: {times: 1, per: day}]
    reward: [ticket: grand]
  invite:
    name: {en: Accept an invitation, zh: 接受邀请}
    description: {en: "Send your link to a friend. When they accept, you each get another ticket.", zh: 把专属链接发给好友，好友接受邀请后，你们各得一个抽奖码。}
    command: [acceptInvitation: {most: 5}]
    reward: [{ticket: grand}, {ticket: grand, to: friend}]

pages:
  home:
    description: {en: Take a free ticket every day. One of them wins a weekend away., zh: 每天免费领抽奖码，周末度假大奖等你揭晓。}
    theme: midnight
    blocks:
      - kind: hero
        layout: split
        image: art:banner-lottery
        eyebrow: {en: Lottery night, zh: 开奖之夜}
        title: {en: Your lucky night, zh: 好运就在今夜}
        subtitle: {en: A free ticket every day. One wins a weekend away., zh: 每天免费领抽奖码，度假大奖等你揭晓}
        spacing: none
      - {kind: countdown}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: lotteryTicket, lottery: grand, task: enter, label: {en: Take today's ticket, zh: 领取今日抽奖码}}
              - {kind: invite, task: invite, title: {en: Get more tickets, zh: 邀好友，多领码}}
          - {kind: lotteryResults, lottery: grand}
          - {kind: myPrizes}
          - {kind: share}
      - {kind: rulesSheet, task: enter}
