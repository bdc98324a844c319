template:
  name: {en: Red-packet rain, zh: 红包雨}
  about: {en: "A crowd on the hour, every hour, under a hard budget.", zh: 整点红包雨聚人气，总预算绝不超支。}
  includes:
    - {en: "A round every hour, with 2 to 5 packets for each person", zh: 每小时一场，每人可抢 2 至 5 个红包}
    - {en: "Mostly small amounts, and now and then a large one", zh: 小额为主，偶有大额}
    - {en: A red packet to share with four friends, zh: 可与 4 位好友分享的拼手气红包}
    - {en: "Budgets with daily caps, to which unspent money returns", zh: 预算每日限额，过期金额自动退回}
  days: 7
guests: true

budgets:
  rain: {name: {en: Rain budget, zh: 红包雨预算}, total: 700000, perDay: 150000}
  friends: {name: {en: Sharing budget, zh: 拼手气预算}, total: 300000, perDay: 60000}

redPackets:
  drop:
    name: {en: Rain packet, zh: 红包雨红包}
    bands: [{min: 10, max: 88, weight: 90}, {min: 100, max: 288, weight: 9}, {min: 888, max: 888, weight: 1}]
    budget: rain
    validFor: 3d
    returnUnspent: true
  friends: {name: {en: Lucky shares, zh: 拼手气红包}, amount: 888, budget: friends, perPerson: 1, validFor: 3d, returnUnspent: true}

tasks:
  rain:
    name: {en: Catch the rain, zh: 抢红包雨}
    validator: [rounds: {every: 1h, lasts: 15m}]
    reward: [redPacket: {packet: drop, count: 2, upTo: 5}]
  share:
    name: {en: Get a packet to share, zh: 发拼手气红包}
    validator: [limit: {times: 1}]
    reward: [sharedPacket: {packet: friends, shares: 5}]
  open:
    name: {en: Open a share, zh: 领一份红包}
    validator: [limit: {times: 3, per: day}]
    reward: [packetShare: friends]

pages:
  home:
    description: {en: "Red packets fall every hour. Catch yours.", zh: 整点红包雨，快来抢。}
    theme: noir
    backdrop: fireworks
    blocks:
      - kind: hero
        artwork: lanterns
        eyebrow: {en: "Every hour, on the hour", zh: 每天整点开抢}
        title: {en: Red-packet rain, zh: 天降红包雨}
        subtitle: {en: "Money off your next order, falling from the sky.", zh: 手快有手慢无，下单直接抵扣}
        spacing: none
      - {kind: redPacketRain, task: rain}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - kind: redPacket
            task: share
            share: open
            title: {en: Share the luck, zh: 拼手气红包}
            text: {en: "One packet in five shares. Who gets the most?", zh: 一个红包分五份，看谁手气最佳}
          - {kind: wallet}
          - kind: rulesSheet
            task: rain
            terms:
              en: "<p>Nine packets in ten hold 0.10 to 0.88, and one in a hundred holds 8.88. Each is valid for 3 days. The rain stops when the day's budget is spent.</p>"
              zh: <p>九成红包为 0.10 至 0.88，百分之一为 8.88，均在 3 天内有效。当日预算发完即止。</p>
          - {kind: share}
