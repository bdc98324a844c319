name: Double joy
timezone: Asia/Shanghai
status: live
guests: true

budgets:
  packets: {name: Red packets, total: 5000000, perDay: 500000, buckets: 4}
  discounts: {name: Discounts, total: 20000000}

redPackets:
  drop:
    name: Rain packet
    bands: [{min: 30, max: 188, weight: 9}, {min: 500, max: 888, weight: 1}, {min: 200, max: 888, group: gold}]
    budget: packets
    validFor: 7d
    returnUnspent: true
  secret: {name: Live-stream packet, amount: 666, budget: packets, perPerson: 1, minAmount: 5000, funder: tea-house}
  friends: {name: Lucky shares, amount: 1888, budget: packets, perPerson: 1, returnUnspent: true}

coupons:
  platform: {name: Double joy, type: amountOff, amount: 2000, minAmount: 20000, stock: 10000, perPerson: 1, code: JOY20}
  tea: {name: Tea house, type: percentOff, percent: 10, maxAmount: 3000, level: shop, scope: {shops: [tea-house]}, stock: 2000, perPerson: 1}
  hotel: {name: Two nights away, type: amountOff, amount: 8000, scope: {categories: [hotel], minNights: 2}, stock: 500, perPerson: 1}

promotions:
  allowance:
    name: Every 300 saves 40
    type: everyAmountOff
    every: 30000
    amount: 4000
    budget: discounts
    shopShare: 50
    scope: {shops: [tea-house, trail-gear]}
  cups: {name: Third cup free, type: freeUnits, buy: 2, level: item, budget: discounts, scope: {products: [cup]}}
  basket: {name: Big basket, type: tieredAmountOff, tiers: [{minAmount: 10000, amount: 500}, {minAmount: 50000, amount: 3000}], budget: discounts}

tasks:
  rain:
    name: Catch the rain
    validator: [rounds: {every: 2m, lasts: 2m}]
    reward: [redPacket: {packet: drop, count: 2, upTo: 5}]
  secret:
    name: Say the passphrase
    validator: [limit: {times: 1}, passphrase: [honey]]
    reward: [redPacket: secret]
  share: {name: Get a packet to share, validator: [limit: {times: 1}], reward: [sharedPacket: friends]}
  open: {name: Open a share, validator: [limit: {times: 3, per: day}], reward: [packetShare: friends]}
  platform: {name: Claim 20 off, validator: [limit: {times: 1}], reward: [coupon: platform]}
  tea: {name: Claim the tea house's coupon, validator: [limit: {times: 1}], reward: [coupon: tea]}
  hotel: {name: Claim the hotel coupon, validator: [limit: {times: 1}], reward: [coupon: hotel]}

pages:
  home:
    theme: lantern
    blocks:
      - {kind: hero, eyebrow: Every two minutes, title: Double joy, subtitle: "Red packets, coupons and a discount across shops.", spacing: none}
      - {kind: redPacketRain, task: rain}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: passphrasePacket, task: secret, text: In this demo it is “honey”.}
          - {kind: redPacket, task: share, share: open, title: Share the luck, text: One packet in five shares.}
          - {kind: couponWall, tasks: [platform, tea, hotel]}
          - {kind: wallet}
          - {kind: cart}
          - {kind: rulesSheet, task: rain}
