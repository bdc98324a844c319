name: Sale day
timezone: Asia/Shanghai
status: live

memberships:
  gold: {name: Gold card}

budgets:
  shared: {name: Allowance and presale, total: 5000000}

promotions:
  allowance: {name: Every 500 saves 30, type: everyAmountOff, every: 50000, amount: 3000, budget: shared, shopShare: 50}
  presale: {name: Pocket phone, type: presale, deposit: 10000, countsAs: 40000, budget: shared, scope: {products: [phone]}}

calls:
  main: {name: Main venue, about: Bright pictures on a plain ground are approved soonest., minDiscount: 10, minStock: 50, maxPerShop: 10, allowance: allowance}

shelves:
  top: {name: Biggest discounts, limit: 4, pinned: [tumbler]}
  all: {name: Everything, sort: sales}

sales:
  gold-card: {name: "Gold card, one year", image: /static/art/img/art/prize-voucher.svg, price: 9900, listPrice: 29800, stock: 100, task: deliver}
  watch: {name: Sports watch, image: /static/art/img/art/prize-watch.svg, price: 39900, listPrice: 129900, stock: 20}
  camera: {name: Instant camera, image: /static/art/img/art/prize-camera.svg, price: 29900, listPrice: 89900, stock: 10}

tasks:
  rush:
    name: Rush for a gold card
    validator: [auth, rateLimit: {times: 5, per: second}, risk: rush]
    reward: [saleToken: gold-card]
  watch:
    name: Rush for a watch
    validator: [auth, risk: rush]
    reward: [saleToken: watch]
  camera:
    name: Rush for a camera
    validator: [auth, risk: rush]
    reward: [saleToken: camera]
  deliver:
    name: Deliver the gold card
    trigger: sale.bought
    reward: [membership: {membership: gold, days: 365}]
  bonus:
    name: Welcome points
    validator: [auth, limit: {times: 1}, risk: rush]
    reward: [points: 100]

pages:
  home:
    description: Flash sales, and the shelves that merchants have filled.
    theme: carnival
    blocks:
      - {kind: hero, artwork: bolts, eyebrow: Every 500 saves 30 across shops, title: Sale day, subtitle: Low prices from three shops., spacing: none}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - kind: section
            surface: none
            spacing: none
            blocks: [{kind: flashSale, task: rush}, {kind: membershipCard, membership: gold}]
          - {kind: saleTimeline, tasks: [watch, camera]}
      - {kind: shelf, shelf: top}
      - {kind: categoryShelf, shelf: all}
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: productCard, shelf: all}
          - {kind: presale, promotion: presale, image: /static/art/img/art/prize-phone.svg}
          - {kind: productRanking, shelf: all, count: 3}
          - {kind: shopCard, shelf: all}
          - {kind: shopList, shelf: all}
          - {kind: nearbyStores, shelf: all}
