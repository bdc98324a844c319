template:
  name: {en: Double 11 main venue, zh: 双11主会场}
  about: {en: "Your biggest sale on one page: games, a flash sale and your merchants' deals.", zh: 年度大促一页搞定：互动玩法、秒杀和商家好货。}
  includes:
    - {en: "A call for entries: at least 10% off, 20 products from a shop", zh: 一次招商：至少降价 10%，每店 20 件}
    - {en: "Shelves that fill as you approve entries", zh: 审核通过后自动上架的货架}
    - {en: "Every 300 saves 40, across the shops that join", zh: 跨店每满 300 减 40，商家自愿参加}
    - {en: "Two coupons, and a wheel with 3 free spins a day", zh: 两张优惠券，转盘每天免费抽 3 次}
    - {en: "Red-packet rain every hour, and a flash sale", zh: 每小时一场红包雨，外加一场秒杀}
    - {en: An A/B test of two headlines, zh: 两版头图文案的 A/B 实验}
  days: 11
guests: true

budgets:
  allowance: {name: {en: Allowance, zh: 满减预算}, total: 5000000}
  packets: {name: {en: Red packets, zh: 红包预算}, total: 1100000, perDay: 150000}

promotions:
  allowance: {name: {en: Every 300 saves 40, zh: 每满300减40}, type: everyAmountOff, every: 30000, amount: 4000, budget: allowance, shopShare: 50}

coupons:
  small: {name: {en: Double 11 coupon, zh: 双11通用券}, type: amountOff, amount: 1100, minAmount: 11100, stock: 5000, perPerson: 1, validFor: 11d}
  big: {name: {en: Big basket, zh: 大额神券}, type: amountOff, amount: 11100, minAmount: 111100, stock: 200, perPerson: 1, validFor: 11d}
  lucky: {name: {en: Lucky coupon, zh: 转盘幸运券}, type: amountOff, amount: 500, minAmount: 5000, stock: 5000, validFor: 3d}

redPackets:
  drop:
    name: {en: Rain packet, zh: 红包雨红包}
    bands: [{min: 10, max: 88, weight: 90}, {min: 100, max: 288, weight: 10}]
    budget: packets
    validFor: 3d
    returnUnspent: true
  small: {name: {en: Wheel packet, zh: 转盘红包}, amount: 111, budget: packets, validFor: 3d, returnUnspent: true}
  big: {name: {en: Big wheel packet, zh: 转盘大红包}, amount: 1111, budget: packets, validFor: 3d, returnUnspent: true}

pools:
  wheel:
    name: {en: Wheel prizes, zh: 转盘奖品}
    guaranteeAfter: 2
    guaranteePrize: coupon
    prizes:
      - {key: phone, name: {en: New phone, zh: 旗舰手机}, image: art:prize-phone, stock: 1, percent: 0.1, perPerson: 1, physical: true, claimWithin: 7d, cost: 79900}
      - {key: tote, name: {en: Tote bag, zh: 帆布袋}, image: art:prize-tote, stock: 200, percent: 3, perPerson: 1, physical: true, claimWithin: 7d, cost: 600}
      - {key: big, name: {en: Big packet, zh: 大红包}, image: art:prize-gift, stock: 100, percent: 2, perPerson: 1, reward: [redPacket: big]}
      - {key: coupon, name: {en: Coupon, zh: 幸运券}, image: art:prize-voucher, stock: 5000, percent: 25, reward: [coupon: lucky]}
      - {key: small, name: {en: Red packet, zh: 小红包}, image: art:prize-coins, stock: 3000, percent: 20, reward: [redPacket: small]}

sales:
  headphones: {name: {en: Quiet headphones, zh: 降噪耳机}, image: art:prize-headphones, price: 11100, listPrice: 69900, stock: 111}

experiments:
  headline:
    name: {en: Headline, zh: 头图文案}
    status: running
    goal: play
    arms: [{name: {en: Prices first, zh: 主打低价}}, {name: {en: Prizes first, zh: 主打抽奖}}]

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
  spin:
    name: {en: Spin the wheel, zh: 转盘抽奖}
    command: [spendChances: {free: 3}]
    reward: [draw: wheel]
  rain:
    name: {en: Catch the rain, zh: 抢红包雨}
    validator: [rounds: {every: 1h, lasts: 15m}]
    reward: [redPacket: {packet: drop, count: 2, upTo: 5}]
  rush:
    name: {en: Rush for headphones, zh: 抢耳机}
    validator: [auth, rateLimit: {times: 5, per: second}]
    reward: [saleToken: headphones]

pages:
  home:
    description: {en: "The year's lowest prices, for eleven days.", zh: 全年底价，连续 11 天。}
    theme: shop
    blocks:
      - kind: hero
        artwork: shopping
        eyebrow: {en: Every 300 saves 40, zh: 跨店每满300减40}
        title: {en: Double 11, zh: 双11狂欢节}
        subtitle: {en: "The year's lowest prices, for eleven days.", zh: 全年底价，就在这 11 天}
        spacing: none
        arm: headline/a
      - kind: hero
        artwork: shopping
        eyebrow: {en: Red packets every hour, zh: 整点红包雨}
        title: {en: Double 11, zh: 双11狂欢节}
        subtitle: {en: Three free spins a day. A new phone could be yours., zh: 每天免费抽 3 次，旗舰手机等你拿}
        spacing: none
        arm: headline/b
      - {kind: countdown}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: wheel, task: spin}
          - {kind: redPacketRain, task: rain}
          - {kind: flashSale, task: rush, title: {en: Flash sale, zh: 限时秒杀}}
          - {kind: couponWall, tasks: [small, big]}
          - {kind: wallet}
          - {kind: myPrizes}
      - {kind: shelf, shelf: top, title: {en: Biggest discounts, zh: 爆款直降}}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: cart}
          - {kind: productRanking, shelf: all}
      - {kind: categoryShelf, shelf: all}
      - {kind: shopList, shelf: all}
      - {kind: rulesSheet, task: spin}
      - {kind: share}
