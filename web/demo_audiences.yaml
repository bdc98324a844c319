regulars:
  name: Regulars
  about: Bought at least three times in the last 90 days
  parameters: [days]
  rule: {event: purchase, times: 3, within: 90d}
near-stores:
  name: Near the tea houses
  about: Came within walking distance this week
  parameters: [stores, radius, days]
  rule:
    event: visit
    within: 7d
    near:
      - {name: Tea house · Riverside, lat: 31.24, lon: 121.49, meters: 3000}
      - {name: Tea house · West Lake, lat: 30.25, lon: 120.15, meters: 1500}
worth-a-nudge:
  name: Worth a nudge
  about: Good customers who are close by or hesitating, and have not bought lately
  rule:
    all:
      - {feature: tier, op: in, value: [silver, gold, platinum]}
      - any: [{audience: near-stores, with: {radius: 5000}}, {event: cart, within: 14d}]
      - not: {event: purchase, within: 14d}
like-tea-buyers:
  name: Like the tea house's buyers
  about: Have not bought there yet
  lookalike: {shop: tea-house, size: 200, operators: {recency: {halfLife: 60d}}}
