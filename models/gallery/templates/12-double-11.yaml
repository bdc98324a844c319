template:
  name: {en: Double 11 main venue, zh: 双11主会场}
  about: {en: "The front page of your biggest sale, filled by your merchants.", zh: 年度大促的主会场，商品由商家报名。}
  includes:
    - {en: "A call for entries: at least 10% off, 20 products from a shop", zh: 一次招商：至少降价 10%，每店 20 件}
    - {en: "Shelves that fill as you approve entries", zh: 审核通过后自动上架的货架}
    - {en: "Every 300 saves 40, across the shops that join", zh: 跨店每满 300 减 40，商家自愿参加}
    - {en: "Two coupons, best sellers and the cart's progress", zh: 两张优惠券、热销榜和凑单进度}
  days: 11
guests: true

budgets:
  allowance: {name: {en: Allowance, zh: 满减预算}, total: 5000000}

promotions:
  allowance: {name: {en: Every 300 saves 40, zh: 每满300减40}, type: everyAmountOff, every: 30000, amount: 4000, budget: allowance, shopShare: 50}

coupons:
  small: {name: {en: Double 11, zh: 双11通用券}, type: amountOff, amount: 1100, minAmount: 11100, stock: 5000, perPerson: 1, validFor: 11d}
  big: {name: {en: Big basket, zh: 大额神券}, type: amountOff, amount: 11100, minAmount: 111100, stock: 200, perPerson: 1, validFor: 11d}

calls:
  main: {name: {en: Main venue, zh: 主会场招商}, minDiscount: 10, minStock: 20, maxPerShop: 20, allowance: allowance}

shelves:
  top: {name: {en: Biggest discounts, zh: 爆款直降}, limit: 8}
  all: {name: {en: Everything, zh: 全部商品}, sort: sales, limit: 60}

tasks:
  small:
    name: {en: Claim the Double 11 coupon, zh: 领取通用券}
    validator: [limit: {times: 1}]
    reward: [coupon: small]
  big:
    name: {en: Claim the big-basket coupon, zh: 领取大额券}
    validator: [limit: {times: 1}]
    reward: [coupon: big]

pages:
  home:
    description: {en: "The year's lowest prices, for eleven days.", zh: 全年底价，连续 11 天。}
    theme: shop
    blocks:
      - kind: hero
        artwork: shopping
        eyebrow: {en: Every 300 saves 40 across shops, zh: 跨店每满300减40}
        title: {en: Double 11, zh: 双11狂欢节}
        subtitle: {en: "The year's lowest prices, for eleven days.", zh: 全年底价，就在这 11 天}
        spacing: none
      - {kind: countdown}
      - {kind: shelf, shelf: top, title: {en: Biggest discounts, zh: 爆款直降}}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: couponWall, tasks: [small, big]}
              - {kind: cart}
          - {kind: productRanking, shelf: all}
      - {kind: categoryShelf, shelf: all}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: shopList, shelf: all}
          - {kind: wallet}
          - {kind: rulesSheet, task: small}
      - {kind: share}
