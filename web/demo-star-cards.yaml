# Cards and friends. Open a link in a private window to be the friend.
name: Star cards
timezone: Asia/Shanghai
status: live
guests: true

cards:
  sun: {name: Sun, image: /static/demo/img/demo/card-sun.svg, weight: 3}
  moon: {name: Moon, image: /static/demo/img/demo/card-moon.svg, weight: 3}
  planet: {name: Planet, image: /static/demo/img/demo/card-planet.svg, weight: 2}
  comet: {name: Comet, image: /static/demo/img/demo/card-comet.svg, weight: 2}
  rocket: {name: Rocket, image: /static/demo/img/demo/card-rocket.svg}

pools:
  set:
    name: For a full set
    release: now
    prizes:
      - {key: suitcase, name: Cabin suitcase, image: /static/demo/img/demo/suitcase.svg, stock: 2000, physical: true}

tasks:
  collect:
    name: Draw a card
    command: [spendChances: {free: 8}]
    reward: [card]
  give:
    name: Give a card
    command: [giveCard]
  exchange:
    name: Swap the set
    command: [spendCards]
    reward: [draw: set]
  invite:
    name: Accept an invitation
    description: You both get two more draws.
    command: [acceptInvitation: {most: 10}]
    reward: [chances: 2, {chances: 2, to: friend}]
  boost:
    name: Boost a friend
    description: Three boosts win you the rare Rocket.
    command: [helpFriend: {needed: 3}]
    reward: [{card: rocket, to: friend, when: helpers == 3}]

pages:
  home:
    title: Star cards
    description: Five cards make a set, and a set wins a suitcase.
    theme: midnight
    blocks:
      - {kind: hero, eyebrow: Star cards, title: Collect the night sky, subtitle: Five cards make a set. A set wins a suitcase., spacing: small}
      - {kind: cardCollection, collect: collect, give: give, exchange: exchange}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: invite, task: invite}
          - {kind: friendBoost, task: boost}
          - {kind: leaderboard, board: invitations}
          - {kind: myPrizes}
      - {kind: share}
      - {kind: rulesSheet, task: exchange, terms: "<p>This is a demonstration. The prizes are not real.</p>"}
