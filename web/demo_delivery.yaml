# By campaign. The demo starts and runs the pushes itself, in the hours before now.
daily-club:
  channels:
    shop-window: {name: Shop window poster, page: home}
    receipt: {name: Till receipt, page: home}
    newsletter: {name: Weekly newsletter, page: games}
  placements:
    regulars: {name: A treat for our regulars, text: Check in today and draw for free., image: /static/demo/img/samples/cafe.svg, page: home, slot: home-banner, audience: regulars, priority: 80, cap: 3}
    after-paying: {name: Your order earned points, text: See what they buy., page: home, slot: after-payment}
  pushes:
    thank-you:
      name: Thank the regulars
      audience: regulars
      page: home
      variants:
        - {title: "A free draw for you, {name}", body: Thank you for coming back. Your next draw is on us., reward: chances, amount: 1}
        - {title: Three draws on us, body: They are waiting in the Daily club., reward: chances, amount: 3}
      holdout: 25
      goal: offer.used
      within: 4h
      trial: 30
      threshold: 10
      perMinute: 6000
    new-games:
      name: Show the new games
      audience: regulars
      page: games
      variants: [{title: Six new games, body: Here is a chance to try one., reward: chances, amount: 1}]
      goal: offer.opened
      within: 4h
      trial: 20
      threshold: 15
      perMinute: 6000
    weekend:
      name: Weekend double
      audience: regulars
      page: home
      variants: [{title: "Two extra draws, {name}", body: They are yours for the weekend., reward: chances, amount: 2}]
      trial: 20
      threshold: 10
      quietFrom: "21:00"
      quietUntil: "09:00"
summer-sale:
  channels:
    metro: {name: Metro station poster, page: home}
  placements:
    everyone: {name: Summer is on sale, text: "Beaches, peaks and city breaks, for less.", image: /static/demo/img/samples/coast.svg, page: home, slot: home-banner}
coffee-break:
  placements:
    mornings: {name: Coffee is on us, text: One free cup for each person., page: home, slot: home-banner, priority: 60, cap: 1, from: "07:00", until: "11:00"}
