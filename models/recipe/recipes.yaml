# $name stands for the key of the supply of that name, $ends for the campaign's end, and anything else for the string recipe.<name>.

# A supply's parts are added to its section when the campaign has nothing of its kind or, with exact, not its first part.
supplies:
  pool:
    ref: pool
    section: pools
    parts:
      prizes: |
        name: $prizes
        missWeight: 6
        prizes:
          - {key: first, name: $prize.first, stock: 10, weight: 1}
          - {key: second, name: $prize.second, stock: 200, weight: 3}
  giftPool:
    ref: pool
    section: pools
    exact: true
    parts:
      gifts: |
        name: $gifts
        release: now
        prizes:
          - {key: gift, name: $prize.gift, stock: 100}
  fairPool:
    ref: pool
    section: pools
    exact: true
    parts:
      guaranteed: |
        name: $guarantee
        release: now
        missWeight: 16
        guaranteeAfter: 4
        guaranteePrize: second
        prizes:
          - {key: first, name: $prize.first, stock: 10, weight: 1, unlockAfter: 5}
          - {key: second, name: $prize.second, stock: 1000, weight: 3}
  cards:
    ref: card
    section: cards
    parts:
      spring: "{name: $card.spring, weight: 4}"
      summer: "{name: $card.summer, weight: 4}"
      autumn: "{name: $card.autumn, weight: 4}"
      winter: "{name: $card.winter, weight: 1}"
  budget:
    ref: budget
    section: budgets
    parts:
      main: "{name: $budget.name, total: 100000}"
  redPacket:
    ref: redPacket
    section: redPackets
    needs: [budget]
    parts:
      lucky: "{name: $packet.name, min: 10, max: 200, budget: $budget, validFor: 7d, returnUnspent: true}"
  coupon:
    ref: coupon
    section: coupons
    parts:
      welcome: "{name: $coupon.name, type: amountOff, amount: 500, minAmount: 5000, stock: 1000, perPerson: 1, validFor: 7d}"
  lotteryPool:
    ref: pool
    section: pools
    exact: true
    parts:
      lottery-prizes: |
        name: $lottery.pool
        release: now
        prizes:
          - {key: first, name: $prize.first, stock: 1}
          - {key: second, name: $prize.second, stock: 10}
  lottery:
    ref: lottery
    section: lotteries
    needs: [lotteryPool]
    parts:
      grand: '{name: $lottery.name, pool: $lotteryPool, drawsAt: "$ends"}'
  luckyPool:
    ref: pool
    section: pools
    exact: true
    parts:
      lucky-prizes: |
        name: $lucky.pool
        release: now
        prizes:
          - {key: gift, name: $prize.gift, stock: 100}
  luckyMoments:
    ref: luckyMoment
    section: luckyMoments
    needs: [luckyPool]
    parts:
      lucky: "{name: $lucky, pool: $luckyPool}"
  memberships:
    ref: membership
    section: memberships
    parts:
      vip: "{name: $membership.name, totalDays: 7000}"
  codeList:
    ref: codeList
    parts:
      partner:
  # Only an admin knows the address, so the task names an endpoint that may come later.
  endpoint:
    ref: endpoint
    later: true
    parts:
      host:

recipes:
  blank:
    icon: plus
    key: task
    task: |
      name: $blank.name
  draw:
    icon: wheel
    key: spin
    needs: [pool]
    task: |
      name: $draw
      validator:
        - auth
        - limit: {times: 3, per: day}
      reward:
        - draw: $pool
  checkIn:
    icon: calendar
    key: check-in
    needs: [pool]
    task: |
      name: $checkIn
      description: $checkIn.description
      command:
        - checkIn
      reward:
        - points: 10
        - draw: $pool
          when: streak % 3 == 0
      afterCommand:
        - reportStreak
  invite:
    icon: mail
    key: invite
    needs: [giftPool]
    task: |
      name: $invite
      description: $invite.description
      command:
        - acceptInvitation: {most: 10}
      reward:
        - draw: $giftPool
        - draw: $giftPool
          to: friend
  help:
    icon: team
    key: help
    needs: [giftPool]
    task: |
      name: $help
      description: $help.description
      command:
        - helpFriend: {needed: 3}
      reward:
        - draw: $giftPool
          to: friend
          when: helpers == 3
  chances:
    icon: play
    key: draw
    needs: [pool]
    task: |
      name: $chances
      command:
        - spendChances: {free: 1, per: day}
      reward:
        - draw: $pool
  collect:
    icon: layers
    key: collect
    needs: [cards]
    task: |
      name: $collect
      validator:
        - limit: {times: 3, per: day}
      reward:
        - card
  exchange:
    icon: trophy
    key: exchange
    needs: [cards, giftPool]
    task: |
      name: $exchange
      command:
        - spendCards
      reward:
        - draw: $giftPool
  dailyPacket:
    icon: wallet
    key: packet
    needs: [redPacket]
    task: |
      name: $dailyPacket
      validator:
        - limit: {times: 1, per: day}
      reward:
        - redPacket: $redPacket
  rain:
    icon: wallet
    key: rain
    needs: [redPacket]
    task: |
      name: $rain
      validator:
        - rounds: {every: 1h, lasts: 15m}
      reward:
        - redPacket: {packet: $redPacket, count: 2, upTo: 5}
  passphrasePacket:
    icon: key
    key: secret-packet
    needs: [redPacket]
    task: |
      name: $passphrasePacket
      validator:
        - rateLimit: {times: 10, per: minute}
        - limit: {times: 1}
        - passphrase: [$passphrase.phrase]
      reward:
        - redPacket: $redPacket
  claimCoupon:
    icon: ticket
    key: coupon
    needs: [coupon]
    task: |
      name: $claimCoupon
      validator:
        - limit: {times: 1}
      reward:
        - coupon: $coupon
  giveCard:
    icon: gift
    key: give-card
    needs: [cards]
    task: |
      name: $giveCard
      command:
        - giveCard
  guarantee:
    icon: shield
    key: sure-draw
    needs: [fairPool]
    task: |
      name: $guarantee
      validator:
        - limit: {times: 5, per: day}
      reward:
        - draw: $fairPool
  scheduled:
    icon: clock
    key: ticket
    needs: [lottery]
    task: |
      name: $scheduled
      validator:
        - limit: {times: 1, per: day}
      reward:
        - ticket: $lottery
  lucky:
    icon: bolt
    key: lucky
    needs: [luckyMoments]
    task: |
      name: $lucky
      command:
        - luckyMoment: $luckyMoments
  membership:
    icon: user
    key: join
    needs: [memberships]
    task: |
      name: $membership
      validator:
        - limit: {times: 1}
      reward:
        - membership: {membership: $memberships, days: 7}
  shop:
    icon: sparkle
    key: redeem
    needs: [giftPool]
    task: |
      name: $shop
      command:
        - spendPoints: 100
      reward:
        - draw: $giftPool
  order:
    icon: truck
    key: order
    task: |
      name: $order
      description: $order.description
      trigger: order.paid
      validator:
        - limit: {times: 5, per: day}
      reward:
        - chances: 1
  codes:
    icon: copy
    key: code
    needs: [codeList]
    task: |
      name: $codes
      validator:
        - limit: {times: 1}
      reward:
        - code: $codeList
  webhook:
    icon: link
    key: notify
    needs: [endpoint]
    task: |
      name: $webhook
      validator:
        - limit: {times: 1, per: day}
      afterCommand:
        - sendWebhook: $endpoint
  quiz:
    icon: info
    key: quiz
    task: |
      name: $quiz
      validator:
        - limit: {times: 1}
        - quiz:
            questions:
              - text: $quiz.question
                options: ["4", "6", "8"]
                answer: 2
      reward:
        - points: 20
  passphrase:
    icon: key
    key: passphrase
    needs: [giftPool]
    task: |
      name: $passphrase
      validator:
        - rateLimit: {times: 10, per: minute}
        - limit: {times: 1}
        - passphrase: [$passphrase.phrase]
      reward:
        - draw: $giftPool
  form:
    icon: file
    key: sign-up
    task: |
      name: $form
      validator:
        - limit: {times: 1}
      command:
        - recordForm:
            fields:
              - {key: name, name: $form.name, required: true}
              - {key: phone, name: $form.phone, type: phone, required: true}
      reward:
        - points: 20
  vote:
    icon: list
    key: vote
    task: |
      name: $vote
      validator:
        - limit: {times: 1, per: day}
      command:
        - vote:
            options:
              - {key: tea, name: $vote.tea}
              - {key: coffee, name: $vote.coffee}
      reward:
        - points: 5
