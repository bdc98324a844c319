name: Coffee break
timezone: Asia/Shanghai
status: live
guests: true
tasks:
  voucher:
    name: Get a coffee voucher
    validator: [timeWindow, {limit: {times: 1, per: campaign}}]
    reward:
      - code: partner
pages:
  home:
    title: Coffee break
    theme: honey
    blocks:
      - {kind: hero, title: Coffee is on us}
      - {kind: partnerCode, task: voucher, title: One free coffee, text: Show your code at the counter. One for each person.}
      - {kind: rulesSheet, task: voucher}
