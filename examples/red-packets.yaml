# A rain of red packets, a coupon and a promotion, under one budget. Amounts are in minor units.
name: Red packets
timezone: Asia/Shanghai
begins: 2026-01-01
ends: 2036-01-01
status: live

budgets:
  main: {total: 1000000, perDay: 100000}

redPackets:
  lucky: {min: 10, max: 888, budget: main, validFor: 3d, returnUnspent: true}

coupons:
  stay: {type: percentOff, percent: 12.5, maxAmount: 5000, stock: 500, perPerson: 1, scope: {categories: [hotel], minNights: 2, blackoutDays: [2027-02-06]}}

promotions:
  tiers: {type: tieredAmountOff, tiers: [{minAmount: 10000, amount: 1000}, {minAmount: 30000, amount: 4000}], budget: main}

tasks:
  rain:
    validator: [rounds: {at: ["12:00", "20:00"], lasts: 10m}]
    reward: [redPacket: {packet: lucky, count: 2, upTo: 5}]
  coupon:
    reward: [coupon: stay]
