template:
  name: {en: Seven-day check-in, zh: 七日签到}
  about: {en: "A daily habit, with a bigger treat at the end of each week.", zh: 每天签到养成习惯，连签七天有大礼。}
  includes:
    - {en: 10 points for each daily check-in, zh: 每日签到得 10 积分}
    - {en: A mystery box on days 3 and 7 of a streak, zh: 连签第 3 天、第 7 天各开一次盲盒}
    - {en: "A shop that swaps points for boxes, coffee and cake", zh: 积分可兑换盲盒、咖啡和蛋糕}
  days: 28
  fewestDays: 7
guests: true

pools:
  boxes:
    name: {en: Mystery box prizes, zh: 盲盒奖品}
    release: now
    fallback: points
    prizes:
      - {key: tumbler, name: {en: Travel tumbler, zh: 随行保温杯}, image: art:prize-tumbler, stock: 100, percent: 3, perPerson: 1, physical: true, claimWithin: 7d, cost: 1500}
      - {key: voucher, name: {en: 15% off, zh: 八五折券}, image: art:prize-voucher, stock: 2000, percent: 47, cost: 150}
      - {key: points, name: {en: 20 points, zh: 20 积分}, image: art:prize-coins, stock: 50000, percent: 50, cost: 2, reward: [points: 20]}
  coffee:
    name: {en: Coffee for points, zh: 积分兑咖啡}
    release: now
    prizes:
      - {key: coffee, name: {en: A cup of coffee, zh: 咖啡一杯}, image: art:prize-coffee, stock: 1000, cost: 400}
  cake:
    name: {en: Cake for points, zh: 积分兑蛋糕}
    release: now
    prizes:
      - {key: cake, name: {en: A slice of cake, zh: 草莓蛋糕}, image: art:prize-cake, stock: 500, cost: 600}

tasks:
  check-in:
    name: {en: Daily check-in, zh: 每日签到}
    command: [checkIn]
    reward:
      - {points: 10}
      - {chances: 1, when: streak % 7 == 3}
      - {chances: 1, when: streak % 7 == 0}
      - {points: 50, when: streak % 7 == 0}
    afterCommand: [reportStreak]
  open-box:
    name: {en: Open a mystery box, zh: 开盲盒}
    command: [spendChances]
    reward: [draw: boxes]
  buy-box:
    name: {en: One mystery box, zh: 盲盒一个}
    command: [spendPoints: 50]
    reward: [chances: 1]
  buy-coffee:
    name: {en: A cup of coffee, zh: 咖啡一杯}
    command: [spendPoints: 120]
    reward: [draw: coffee]
  buy-cake:
    name: {en: A slice of cake, zh: 草莓蛋糕}
    command: [spendPoints: 200]
    reward: [draw: cake]

pages:
  home:
    description: {en: "Check in every day for points, mystery boxes and free coffee.", zh: 每天签到攒积分、开盲盒，连签七天咖啡免费喝。}
    theme: honey
    blocks:
      - kind: hero
        layout: split
        image: art:banner-calendar
        eyebrow: {en: Seven-day check-in, zh: 七日签到}
        title: {en: A treat a day, zh: 天天有好礼}
        subtitle: {en: Check in seven days running and the coffee is on us., zh: 连续签到七天，咖啡我们请}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: checkInCalendar, task: check-in}
              - {kind: balance}
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: heading, size: small, text: {en: A mystery box on days 3 and 7, zh: 第 3 天、第 7 天各开一个盲盒}}
              - {kind: mysteryBox, task: open-box}
              - {kind: prizeShowcase, pool: boxes}
          - {kind: pointsExchange, tasks: [buy-box, buy-coffee, buy-cake]}
          - {kind: myPrizes}
      - {kind: share}
      - {kind: rulesSheet, task: open-box}
