# The demo campaign. It gets its dates when it is created.
name: Golden getaway
timezone: Asia/Shanghai
status: live
guests: true

pools:
  wheel:
    name: Getaway prizes
    missWeight: 25
    prizes:
      - {key: flights, name: Flights for two, image: /static/demo/img/demo/trip.svg, stock: 20, weight: 1, perPerson: 1}
      - {key: coffee, name: Coffee on us, image: /static/demo/img/demo/coffee.svg, stock: 60000, weight: 18}
      - {key: suitcase, name: Cabin suitcase, image: /static/demo/img/demo/suitcase.svg, stock: 1500, weight: 6, perPerson: 1, physical: true, claimWithin: 7d}
      - {key: voucher, name: 15% off hotels, image: /static/demo/img/demo/voucher.svg, stock: 80000, weight: 22}
      - {key: headphones, name: Travel headset, image: /static/demo/img/demo/headphones.svg, stock: 800, weight: 4, perPerson: 1, physical: true, claimWithin: 7d}
      - {key: points, name: 500 points, image: /static/demo/img/demo/points.svg, stock: 120000, weight: 24}

tasks:
  spin:
    name: Spin the wheel
    validator:
      - timeWindow
      - auth
      - limit: {times: 5, per: day}
    reward:
      - draw: wheel

pages:
  home:
    title: Golden getaway
    description: Five free spins a day, for flights, luggage and more.
    blocks:
      - kind: hero
        eyebrow: Golden getaway
        title: Spin for your next trip
        subtitle: Five free spins a day. Flights for two could be yours.
        spacing: small
      - {kind: wheel, task: spin}
      - {kind: countdown, spacing: small}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: prizeShowcase, pool: wheel}
              - {kind: winnerList}
          - kind: section
            surface: none
            spacing: none
            blocks:
              - {kind: myPrizes}
              - kind: rulesSheet
                task: spin
                terms: <p>This is a demonstration. The prizes are not real, and nothing is sent.</p>
      - {kind: button, label: Back to the wheel, look: outline, spacing: small}
