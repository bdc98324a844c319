template:
  name: {en: Custom trip, zh: 定制旅行}
  about: {en: "Travellers describe a trip, and your suppliers compete to plan it.", zh: 旅客提交需求，定制师抢单出方案。}
  includes:
    - {en: A request form that feeds your suppliers' grab board, zh: 需求表单直达供应商的抢单大厅}
    - {en: "Up to 3 plans to compare, confirm and rate", zh: 最多 3 套方案，可比较、确认和评价}
    - {en: One scratch card of travel perks for each person, zh: 每人一张旅行福利刮刮卡}
  days: 30
guests: true

pools:
  perks:
    name: {en: Travel perks, zh: 旅行福利}
    fallback: voucher
    prizes:
      - {key: flight, name: {en: Flight upgrade, zh: 免费升舱}, image: art:prize-flight, stock: 5, percent: 1, cost: 30000}
      - {key: suitcase, name: {en: Cabin suitcase, zh: 登机箱}, image: art:prize-suitcase, stock: 40, percent: 4, physical: true, claimWithin: 7d, cost: 9000}
      - {key: voucher, name: {en: 5% off a trip, zh: 行程九五折券}, image: art:prize-voucher, stock: 5000, percent: 95, cost: 500}

tasks:
  scratch:
    name: {en: Scratch for a travel perk, zh: 刮旅行福利}
    validator: [limit: {times: 1}]
    reward: [draw: perks]

pages:
  home:
    description: {en: "Tell us where and when, and compare up to three plans made for you.", zh: 告诉我们去哪儿、何时出发，最多三位定制师为你免费出方案。}
    theme: voyage
    blocks:
      - kind: hero
        layout: split
        image: art:banner-trip
        eyebrow: {en: Tailor-made travel, zh: 私人定制旅行}
        title: {en: "Your trip, your way", zh: 旅行由你定义}
        subtitle: {en: Tell us where and when. Up to three specialists each send a plan., zh: 说出你的想法，最多三位定制师为你出方案}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: tripRequest}
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: myTripRequests}
              - {kind: heading, size: small, text: {en: A little something for the journey, zh: 出发前，刮一份旅行好礼}}
              - {kind: scratchCard, task: scratch}
              - {kind: prizeShowcase, pool: perks}
          - {kind: myPrizes}
          - {kind: share}
      - {kind: rulesSheet, task: scratch}
