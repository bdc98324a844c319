# A lottery, lucky moments and a membership. It gets its dates when it is created, and the draw comes at its end.
name: Members' night
timezone: Asia/Shanghai
status: live
guests: true

memberships:
  gold:
    name: Gold member
    benefits: [Lounge access, Late check-out, A second ticket every day]
    totalDays: 70000
    dayCost: 10

lotteries:
  grand: {name: The grand draw, pool: grand}

luckyMoments:
  lucky: {name: Lucky minute, pool: treats, within: 10m, perPerson: 3}

pools:
  grand:
    name: Grand draw prizes
    release: now
    prizes:
      - {key: flights, name: Flights for two, image: /static/demo/img/demo/trip.svg, stock: 1, cost: 120000}
      - {key: suitcase, name: Cabin suitcase, image: /static/demo/img/demo/suitcase.svg, stock: 3, physical: true, claimWithin: 14d, cost: 9000}
      - {key: gold-year, name: A year of Gold, image: /static/demo/img/blocks/reward-membership.svg, stock: 10, reward: [membership: {membership: gold, days: 365}]}
  treats:
    name: Lucky minute treats
    release: now
    prizes:
      - {key: coffee, name: Coffee on us, image: /static/demo/img/demo/coffee.svg, stock: 30000}
      - {key: voucher, name: 15% off hotels, image: /static/demo/img/demo/voucher.svg, stock: 60000, weight: 2}

tasks:
  enter:
    name: Take today's ticket
    validator: [auth, limit: {times: 1, per: day}]
    command: [luckyMoment: lucky]
    reward:
      - ticket: grand
      - {ticket: grand, when: memberDays.gold > 0}
  join:
    name: Try Gold for a week
    validator: [auth, limit: {times: 1}]
    command: [luckyMoment: lucky]
    reward: [membership: {membership: gold, days: 7}]

pages:
  home:
    title: Members' night
    description: A free ticket every day, and a lucky winner every half minute.
    theme: noir
    blocks:
      - {kind: hero, eyebrow: Members' night, title: One ticket could fly you there, subtitle: "A free ticket every day, and a lucky winner every half minute.", spacing: small}
      - {kind: winnerBarrage, luckyMoment: lucky, spacing: small}
      - {kind: lotteryTicket, lottery: grand, task: enter, label: Take today's ticket}
      - {kind: membershipCard, membership: gold, task: join, label: Try it free}
      - {kind: lotteryResults, lottery: grand}
      - {kind: myPrizes}
      - {kind: rulesSheet, task: enter, terms: "<p>This is a demonstration. The prizes are not real, and nothing is sent.</p>"}
