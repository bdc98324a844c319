# Check-ins, tasks and points.
name: Daily club
timezone: Asia/Shanghai
status: live
guests: true

pools:
  treats:
    name: Daily treats
    release: now
    missWeight: 20
    guaranteeAfter: 2
    guaranteePrize: points
    prizes:
      - {key: points, name: 30 points, image: /static/demo/img/demo/points.svg, stock: 100000, weight: 40, reward: [points: 30]}
      - {key: coffee, name: Coffee on us, image: /static/demo/img/demo/coffee.svg, stock: 20000, weight: 20}
      - {key: voucher, name: 15% off, image: /static/demo/img/demo/voucher.svg, stock: 20000, weight: 17}
      - {key: headphones, name: Headset, image: /static/demo/img/demo/headphones.svg, stock: 200, weight: 3, physical: true, unlockAfter: 5}
  coffee:
    name: Coffee for points
    release: now
    prizes:
      - {key: cup, name: A cup of coffee, image: /static/demo/img/demo/coffee.svg, stock: 5000}

tasks:
  check-in:
    name: Check in
    command: [checkIn]
    reward: [points: 20, {chances: 2, when: streak % 3 == 0}]
    afterCommand: [reportStreak]
  password:
    name: Say the secret word
    description: What do bees make?
    validator: [limit: {times: 1}, passphrase: [honey, 蜂蜜]]
    reward: [points: 30, chances: 1]
  newsletter:
    name: Join the newsletter
    validator: [limit: {times: 1}]
    command:
      - recordForm: {fields: [{key: email, name: E-mail, type: email, required: true}]}
    reward: [points: 50]
  order:
    name: Place an order
    trigger: order.paid
    validator: [limit: {times: 3, per: day}]
    reward: [points: 100]
  quiz:
    name: Coffee quiz
    validator:
      - limit: {times: 1}
      - quiz:
          questions:
            - {text: "A coffee bean is really a…", options: [Nut, Seed, Root], answer: 2}
            - {text: "Which has no milk?", options: [Espresso, Latte], answer: 1}
    reward: [points: 40]
  flavour:
    name: Pick our next flavour
    command:
      - vote: {options: [{key: honey, name: Honey and oat}, {key: orange, name: Orange mocha}, {key: sesame, name: Black sesame}]}
    reward: [points: 10]
  play:
    name: Lucky draw
    command: [spendChances: {free: 6}]
    reward: [draw: treats]
  buy-chance:
    name: One more chance
    command: [spendPoints: 20]
    reward: [chances: 1]
  buy-coffee:
    name: A cup of coffee
    command: [spendPoints: 200]
    reward: [draw: coffee]

pages:
  home:
    title: Daily club
    theme: lagoon
    blocks:
      - {kind: hero, eyebrow: Daily club, title: A little treat every day, subtitle: "Check in, finish tasks and spend your points.", spacing: small}
      - {kind: balance}
      - {kind: nineGrid, task: play}
      - {kind: button, label: More games, link: "page:games", look: outline, spacing: small}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: checkInCalendar, task: check-in}
          - {kind: taskCentre, tasks: [check-in, password, newsletter, order]}
          - {kind: quiz, task: quiz}
          - {kind: poll, task: flavour}
          - {kind: pointsExchange, tasks: [buy-chance, buy-coffee]}
          - {kind: milestones, goals: [{at: 50, name: Regular}, {at: 200, name: Insider}, {at: 500, name: Legend}]}
          - {kind: leaderboard}
          - {kind: myPrizes}
      - {kind: rulesSheet, task: play, terms: "<p>This is a demonstration. The prizes are not real.</p>"}
  games:
    title: Daily club games
    blocks:
      - {kind: hero, eyebrow: Daily club, title: Pick your game, spacing: small}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: slotMachine, task: play}
          - {kind: scratchCard, task: play}
          - {kind: goldenEggs, task: play}
          - {kind: flipCards, task: play}
          - {kind: mysteryBox, task: play}
          - {kind: taskButton, task: password}
      - {kind: button, label: Back to the club, link: "page:home", look: outline}
