template:
  name: {en: Flash sale, zh: 限时秒杀}
  about: {en: "A crowd, a hundred items, and never one too many.", zh: 万人同抢，一件也不超卖。}
  includes:
    - {en: "100 gold cards, one each, held for 15 minutes", zh: 100 张金卡，每人一张，保留 15 分钟}
    - {en: "A year's membership, given once it is paid for", zh: 付款后自动发放一年会员}
    - {en: Two more sales on a timeline, zh: 另有两场秒杀，按场次展示}
    - {en: "You set each sale's start, and the link to your cashier", zh: 开抢时间和收银台链接由你设置}
  days: 3

memberships:
  gold: {name: {en: Gold card, zh: 黄金会员}}

sales:
  gold-card: {name: {en: "Gold card, one year", zh: 黄金会员年卡}, image: art:prize-voucher, price: 9900, listPrice: 29800, stock: 100, task: deliver}
  headphones: {name: {en: Quiet headphones, zh: 降噪耳机}, image: art:prize-headphones, price: 19900, listPrice: 69900, stock: 30}
  suitcase: {name: {en: Cabin suitcase, zh: 登机箱}, image: art:prize-suitcase, price: 14900, listPrice: 49900, stock: 50}

tasks:
  gold-card:
    name: {en: Rush for a gold card, zh: 抢金卡}
    validator: [auth, rateLimit: {times: 5, per: second}]
    reward: [saleToken: gold-card]
  headphones:
    name: {en: Rush for headphones, zh: 抢耳机}
    validator: [auth, rateLimit: {times: 5, per: second}]
    reward: [saleToken: headphones]
  suitcase:
    name: {en: Rush for a suitcase, zh: 抢登机箱}
    validator: [auth, rateLimit: {times: 5, per: second}]
    reward: [saleToken: suitcase]
  deliver:
    name: {en: Deliver the gold card, zh: 发放金卡}
    trigger: sale.bought
    reward: [membership: {membership: gold, days: 365}]

pages:
  home:
    description: {en: "A few at a price that will not last.", zh: 限量低价，手慢无。}
    theme: neon
    blocks:
      - kind: hero
        artwork: bolts
        eyebrow: {en: While they last, zh: 限时限量}
        title: {en: Flash sale, zh: 整点秒杀}
        subtitle: {en: "Be quick, then take 15 minutes to pay.", zh: 先抢资格，15 分钟内付款即可}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: flashSale, task: gold-card, title: {en: On now, zh: 正在疯抢}}
          - {kind: saleTimeline, tasks: [headphones, suitcase]}
          - {kind: membershipCard, membership: gold}
          - {kind: myPrizes}
          - {kind: rulesSheet, task: gold-card}
      - {kind: share}
