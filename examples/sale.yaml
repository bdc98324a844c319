# A flash sale, and a call for entries with a shelf. Amounts are in minor units.
name: Big sale
status: live
begins: 2026-01-01
ends: 2099-01-01

memberships:
  gold: {name: Gold}

sales:
  gold-card: {name: Gold card, stock: 100, price: 9900, listPrice: 29800, hold: 10m, cashier: "https://shop.example.com/pay", task: deliver}

calls:
  main: {minDiscount: 10, minStock: 50, maxPerShop: 20}

shelves:
  top: {sort: discount, limit: 12}

tasks:
  rush:
    validator: [auth, rateLimit: {times: 5, per: second}]
    reward: [saleToken: gold-card]
  deliver:
    trigger: sale.bought
    reward: [membership: {membership: gold, days: 365}]

pages:
  home:
    blocks: [{kind: flashSale, task: rush}, {kind: shelf, shelf: top}]
