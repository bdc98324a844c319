template:
  name: {en: Lucky wheel, zh: 幸运大转盘}
  about: {en: "Free spins every day, for a crowd that keeps coming back.", zh: 每天免费抽奖，聚人气、促回访。}
  includes:
    - {en: "3 free spins a day, and 2 more for each friend", zh: 每天免费抽 3 次，每邀请一位好友加 2 次}
    - {en: "6 prizes, released evenly until the end", zh: 6 种奖品，在活动期间均匀放出}
    - {en: A sure win after 4 misses in a row, zh: 连续 4 次未中奖，下次必中}
  days: 14
guests: true

pools:
  wheel:
    name: {en: Wheel prizes, zh: 转盘奖品}
    guaranteeAfter: 4
    guaranteePrize: voucher
    prizes:
      - {key: phone, name: {en: New phone, zh: 旗舰手机}, image: art:prize-phone, stock: 2, percent: 0.1, perPerson: 1, physical: true, claimWithin: 7d, cost: 79900}
      - {key: watch, name: {en: Smart watch, zh: 智能手表}, image: art:prize-watch, stock: 10, percent: 0.4, perPerson: 1, physical: true, claimWithin: 7d, cost: 19900}
      - {key: headphones, name: {en: Headset, zh: 无线耳机}, image: art:prize-headphones, stock: 30, percent: 1, perPerson: 1, physical: true, claimWithin: 7d, cost: 7900}
      - {key: tote, name: {en: Tote bag, zh: 帆布袋}, image: art:prize-tote, stock: 200, percent: 3.5, perPerson: 1, physical: true, claimWithin: 7d, cost: 600}
      - {key: coffee, name: {en: Free coffee, zh: 咖啡一杯}, image: art:prize-coffee, stock: 600, percent: 10, perPerson: 2, cost: 400}
      - {key: voucher, name: {en: 10% off, zh: 九折券}, image: art:prize-voucher, stock: 10000, percent: 30, cost: 100}

tasks:
  spin:
    name: {en: Spin the wheel, zh: 转盘抽奖}
    command: [spendChances: {free: 3}]
    reward: [draw: wheel]
  invite:
    name: {en: Accept an invitation, zh: 接受邀请}
    description: {en: "Send your link to a friend. When they accept, you each get 2 more spins.", zh: 把专属链接发给好友，好友接受邀请后，你们各得 2 次抽奖机会。}
    command: [acceptInvitation: {most: 5}]
    reward: [{chances: 2}, {chances: 2, to: friend}]

pages:
  home:
    description: {en: "Three free spins a day, for a new phone, a smart watch and more.", zh: 每天 3 次免费机会，旗舰手机、智能手表等你来抽。}
    theme: carnival
    blocks:
      - kind: hero
        layout: split
        image: art:banner-gifts
        eyebrow: {en: The big giveaway, zh: 感恩回馈季}
        title: {en: Spin to win, zh: 转出好运来}
        subtitle: {en: Three free spins every day. A new phone could be yours., zh: 每天 3 次免费机会，旗舰手机等你带回家}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: wheel, task: spin}
          - {kind: prizeShowcase, pool: wheel}
      - {kind: countdown}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: invite, task: invite, title: {en: Get more spins, zh: 邀好友，加机会}}
          - {kind: winnerList, count: 3}
          - {kind: myPrizes}
          - {kind: share}
      - {kind: rulesSheet, task: spin}
