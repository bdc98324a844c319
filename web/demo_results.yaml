name: Tea week
timezone: Asia/Shanghai
status: live
guests: true
experiments:
  headline:
    name: Headline
    status: running
    goal: play
    lift: 30
    arms: [{name: Our story}, {name: Prizes first}]
  thanks:
    name: Thank-you points
    status: running
    goal: order
    lift: 40
    holdout: 20
    arms: [{name: 20 points}, {name: 100 points}]
pools:
  card:
    name: Scratch card
    release: now
    missWeight: 80
    prizes:
      - {key: tin, name: Tin of oolong, stock: 200, weight: 4, cost: 4800}
      - {key: sampler, name: Tea sampler, stock: 2000, weight: 16, cost: 900}
tasks:
  scratch:
    name: Scratch a card
    validator: [timeWindow, {limit: {times: 3, per: day}}]
    reward:
      - draw: card
      - {points: 20, cost: 20, arm: thanks/a}
      - {points: 100, cost: 100, arm: thanks/b}
pages:
  home:
    title: Tea week
    theme: meadow
    blocks:
      - {kind: hero, title: Leaves from the high gardens, subtitle: Picked by hand this spring., spacing: small, arm: headline/a}
      - {kind: hero, title: Scratch and win a tin of oolong, subtitle: Three free cards a day., spacing: small, arm: headline/b}
      - {kind: scratchCard, task: scratch}
      - {kind: button, label: Shop the teas, link: /p/demo/sale-day/home}
      - {kind: prizeShowcase, pool: card}
      - {kind: myPrizes}
      - {kind: share}
      - {kind: rulesSheet, task: scratch}
