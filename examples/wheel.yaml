# A prize wheel. Times without an offset are in the campaign's time zone.
name: Spring wheel
timezone: Europe/Berlin
begins: 2026-03-01 00:00:00
ends: 2036-04-01 00:00:00
status: live
guests: true

pools:
  wheel:
    hours:                # units are released only by day, and twice as fast in the evening
      - {from: "09:00", to: "18:00"}
      - {from: "18:00", to: "22:00", weight: 2}
    missWeight: 50
    fallback: sticker     # for a pick that has no unit due
    prizes:
      - {key: bike, name: City bike, stock: 10, percent: 0.5, perPerson: 1, physical: true, claimWithin: 7d}
      - {key: voucher, name: 10% off, stock: 20000, weight: 50}
      - {key: sticker, name: Sticker pack, stock: 1000000}

tasks:
  spin:
    name: Spin the wheel
    validator:
      - timeWindow
      - auth
      - rateLimit: {times: 10, per: minute}
      - limit: {times: 3, per: day}
    reward:
      - draw: wheel

pages:
  home:
    title: Spring wheel
    blocks:
      - {kind: hero, title: Spin into spring}
      - {kind: wheel, task: spin}
      - {kind: myPrizes}
      - {kind: rulesSheet, task: spin}
