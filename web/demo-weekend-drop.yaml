# Play as a guest, sign in by a code to keep the prizes, and ask for a reminder.
name: Weekend drop
timezone: Asia/Shanghai
status: live
guests: true

pools:
  boxes:
    name: Early boxes
    release: now
    prizes:
      - {key: points, name: 50 points, image: /static/demo/img/demo/points.svg, stock: 100000, weight: 45, reward: [points: 50]}
      - {key: voucher, name: 15% off, image: /static/demo/img/demo/voucher.svg, stock: 50000, weight: 35}
      - {key: coffee, name: Coffee on us, image: /static/demo/img/demo/coffee.svg, stock: 20000, weight: 20}

tasks:
  open:
    name: Open a box
    validator: [limit: {times: 3, per: day}]
    reward: [draw: boxes]

pages:
  home:
    title: Weekend drop
    theme: midnight
    blocks:
      - {kind: hero, eyebrow: Weekend drop, title: Open a box while you wait, subtitle: Three a day until the big drop. No account needed to start., spacing: small}
      - {kind: mysteryBox, task: open}
      - {kind: myPrizes}
      - {kind: signIn, title: Keep your prizes, text: "Sign in, and everything you have won follows you to any device."}
      - {kind: reminder, title: Be there first, event: The big drop, text: We will tell you just before the doors open., note: "One message, and nothing else."}
      - {kind: rulesSheet, task: open}
