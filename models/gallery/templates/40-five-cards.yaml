template:
  name: {en: Collect five cards, zh: 集五福卡}
  about: {en: "A festival hunt in which friends trade the cards they lack.", zh: 节日集卡，好友互赠，集齐抽大奖。}
  includes:
    - {en: "3 card draws a day, and one rare card", zh: 每天抽 3 张卡，锦鲤卡最稀有}
    - {en: Friends can give each other spare cards, zh: 多余的卡可以送给好友}
    - {en: Each full set is swapped for a prize, zh: 每集齐一套即可兑换一份奖品}
  days: 14
  fewestDays: 2
guests: true

cards:
  lantern: {name: {en: Lantern, zh: 团圆福}, image: art:card-lantern, weight: 5}
  blossom: {name: {en: Blossom, zh: 迎春福}, image: art:card-blossom, weight: 5}
  fan: {name: {en: Fan, zh: 如意福}, image: art:card-fan, weight: 5}
  ingot: {name: {en: Gold, zh: 招财福}, image: art:card-ingot, weight: 4}
  koi: {name: {en: Koi, zh: 锦鲤福}, image: art:card-koi, weight: 1}

pools:
  set:
    name: {en: For a full set, zh: 集齐好礼}
    release: now
    fallback: voucher
    prizes:
      - {key: teaset, name: {en: Celadon tea set, zh: 青瓷茶具}, image: art:prize-teaset, stock: 50, percent: 3, perPerson: 1, physical: true, claimWithin: 7d, cost: 6800}
      - {key: hamper, name: {en: Festive gift box, zh: 新春礼盒}, image: art:prize-gift, stock: 300, percent: 17, perPerson: 1, physical: true, claimWithin: 7d, cost: 1800}
      - {key: voucher, name: {en: 20% off, zh: 八折券}, image: art:prize-voucher, stock: 8000, percent: 80, cost: 200}

tasks:
  collect:
    name: {en: Draw a card, zh: 抽福卡}
    command: [spendChances: {free: 3}]
    reward: [card]
  give:
    name: {en: Give a card, zh: 赠送福卡}
    command: [giveCard]
  exchange:
    name: {en: Swap the set, zh: 集齐兑奖}
    command: [spendCards]
    reward: [draw: set]

pages:
  home:
    description: {en: "Draw three cards a day, trade with friends, and swap a full set for a prize.", zh: 每天抽 3 张福卡，和好友互赠，集齐五福兑好礼。}
    theme: lantern
    blocks:
      - kind: hero
        layout: split
        image: art:banner-cards
        eyebrow: {en: Festival of fortune, zh: 新春纳福}
        title: {en: Five lucky cards, zh: 集五福 迎好运}
        subtitle: {en: Collect all five and swap them for a festive prize., zh: 集齐五张福卡，兑换新春好礼}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: cardCollection, collect: collect, give: give, exchange: exchange}
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: prizeShowcase, pool: set}
              - {kind: myPrizes}
              - {kind: share}
      - {kind: rulesSheet, task: exchange}
