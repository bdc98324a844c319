template:
  name: {en: Quiz, zh: 有奖问答}
  about: {en: "Teach people something, and reward those who get it right.", zh: 寓教于乐，答对即可翻牌赢奖。}
  includes:
    - {en: "3 questions, whose answers never reach the browser", zh: 3 道题目，答案只保存在服务器}
    - {en: "A full score earns 2 card flips, once for each person", zh: 全部答对得 2 次翻牌机会，每人限一次}
    - {en: Wrong answers can be tried again, zh: 答错可以重新作答}
  days: 14
guests: true

pools:
  cards:
    name: {en: Quiz prizes, zh: 答题奖品}
    fallback: voucher
    prizes:
      - {key: headphones, name: {en: Study headset, zh: 降噪耳机}, image: art:prize-headphones, stock: 10, percent: 1, perPerson: 1, physical: true, claimWithin: 7d, cost: 7900}
      - {key: books, name: {en: Book bundle, zh: 精选图书}, image: art:prize-books, stock: 100, percent: 9, perPerson: 1, physical: true, claimWithin: 7d, cost: 2500}
      - {key: voucher, name: {en: 10% off, zh: 九折券}, image: art:prize-voucher, stock: 10000, percent: 90, cost: 100}

tasks:
  quiz:
    name: {en: Three quick questions, zh: 三题挑战}
    validator:
      - limit: {times: 1}
      - rateLimit: {times: 5, per: minute}
      - quiz:
          questions:
            - text: {en: "Which planet is closest to the Sun?", zh: 离太阳最近的行星是哪一颗？}
              options: {en: [Venus, Mercury, Mars], zh: [金星, 水星, 火星]}
              answer: 2
            - text: {en: "How many hearts does an octopus have?", zh: 章鱼有几颗心脏？}
              options: {en: [One, Two, Three], zh: [一颗, 两颗, 三颗]}
              answer: 3
            - text: {en: "How does a honeybee tell the hive where flowers are?", zh: 蜜蜂怎样告诉同伴花在哪里？}
              options: {en: [It dances, It whistles, It glows], zh: [跳舞, 吹口哨, 发光]}
              answer: 1
    reward: [chances: 2]
  flip:
    name: {en: Flip a card, zh: 翻牌抽奖}
    command: [spendChances]
    reward: [draw: cards]

pages:
  home:
    description: {en: "Get three questions right, then flip a card for your prize.", zh: 答对三道题，翻牌赢好礼。}
    theme: frost
    backdrop: dots
    blocks:
      - kind: hero
        layout: split
        image: art:banner-quiz
        eyebrow: {en: The one-minute quiz, zh: 一分钟挑战}
        title: {en: Think you know?, zh: 答题赢好礼}
        subtitle: {en: "Get three questions right, then flip a card for your prize.", zh: 三道小题考考你，全对就能翻牌抽奖}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: quiz, task: quiz}
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: heading, size: small, text: {en: All three right? Flip a card, zh: 三题全对，翻牌领奖}}
              - {kind: flipCards, task: flip}
              - {kind: prizeShowcase, pool: cards}
              - {kind: myPrizes}
      - {kind: share}
      - {kind: rulesSheet, task: flip}
