template:
  name: {en: Newcomer pack, zh: 新人礼包}
  about: {en: "Turn a new account into a first order, and a second.", zh: 让新用户下首单，再下第二单。}
  includes:
    - {en: "Two coupons and a red packet, once for each new account", zh: 两张券加一个红包，新用户限领一次}
    - {en: "Your site must send each account's registration date", zh: 需由你的网站提供账号注册时间}
    - {en: "A wall of coupons for everyone", zh: 人人可领的领券中心}
    - {en: "The wallet, and a cart that shows the next discount", zh: 卡包，以及显示凑单进度的购物车}
  days: 30
guests: true

budgets:
  welcome: {name: {en: Welcome budget, zh: 新人预算}, total: 500000}

redPackets:
  welcome: {name: {en: Welcome money, zh: 新人红包}, amount: 500, budget: welcome, perPerson: 1, validFor: 7d, returnUnspent: true}

coupons:
  first: {name: {en: First order, zh: 首单立减}, type: amountOff, amount: 1500, minAmount: 6000, stock: 1000, perPerson: 1, validFor: 7d}
  second: {name: {en: Come back soon, zh: 复购专享}, type: amountOff, amount: 1000, minAmount: 8000, stock: 1000, perPerson: 1, validFor: 30d}
  weekly: {name: {en: For everyone, zh: 全场通用}, type: amountOff, amount: 500, minAmount: 5000, stock: 5000, perPerson: 1, validFor: 7d}
  big: {name: {en: Big basket, zh: 囤货专享}, type: amountOff, amount: 3000, minAmount: 20000, stock: 500, perPerson: 1, validFor: 7d}

tasks:
  pack:
    name: {en: Claim the welcome pack, zh: 领取新人礼包}
    validator: [newParticipant: 7d, limit: {times: 1}]
    reward: [coupon: first, coupon: second, redPacket: welcome]
  weekly:
    name: {en: Claim the coupon for everyone, zh: 领取通用券}
    validator: [limit: {times: 1}]
    reward: [coupon: weekly]
  big:
    name: {en: Claim the big-basket coupon, zh: 领取囤货券}
    validator: [limit: {times: 1}]
    reward: [coupon: big]

pages:
  home:
    description: {en: "New here? Your first order is partly on us.", zh: 新人专享，首单立减。}
    theme: lagoon
    blocks:
      - kind: hero
        artwork: shopping
        eyebrow: {en: New members only, zh: 新用户专享}
        title: {en: Welcome aboard, zh: 新人见面礼}
        subtitle: {en: "Three gifts for your first week with us.", zh: 注册 7 天内可领，三重好礼一次到手}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: newcomerPack, task: pack}
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: couponWall, tasks: [weekly, big]}
              - {kind: cart}
          - {kind: wallet}
          - {kind: rulesSheet, task: pack}
      - {kind: share}
