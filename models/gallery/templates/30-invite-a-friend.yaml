template:
  name: {en: Invite a friend, zh: 邀请有礼}
  about: {en: "Word of mouth, with a prize for both sides.", zh: 老带新，邀请人和好友都有奖。}
  includes:
    - {en: A golden egg for both friends at each invitation, zh: 每次成功邀请，双方各砸一次金蛋}
    - {en: Gifts for reaching 3 and 10 friends, zh: 邀满 3 人、10 人另有好礼}
    - {en: "A leaderboard, and at most 10 friends each", zh: 邀请排行榜，每人最多邀请 10 位}
  days: 21
guests: true

pools:
  eggs:
    name: {en: Golden egg prizes, zh: 金蛋奖品}
    fallback: voucher
    prizes:
      - {key: camera, name: {en: Instant camera, zh: 复古相机}, image: art:prize-camera, stock: 10, percent: 1, perPerson: 1, physical: true, claimWithin: 7d, cost: 8900}
      - {key: cake, name: {en: Cake for two, zh: 双人蛋糕}, image: art:prize-cake, stock: 400, percent: 19, perPerson: 1, cost: 900}
      - {key: voucher, name: {en: 20% off, zh: 八折券}, image: art:prize-voucher, stock: 10000, percent: 80, cost: 200}
  three:
    name: {en: For three friends, zh: 邀满三人礼}
    release: now
    prizes:
      - {key: tote, name: {en: Tote bag, zh: 帆布袋}, image: art:prize-tote, stock: 300, physical: true, cost: 600}
  ten:
    name: {en: For ten friends, zh: 邀满十人礼}
    release: now
    prizes:
      - {key: tumbler, name: {en: Travel tumbler, zh: 随行保温杯}, image: art:prize-tumbler, stock: 100, physical: true, cost: 1500}

tasks:
  invite:
    name: {en: Accept an invitation, zh: 接受邀请}
    description: {en: "Send your link. When a friend accepts, you each get a golden egg.", zh: 把专属链接发给好友，好友接受邀请后，你们各得一次砸金蛋机会。}
    command: [acceptInvitation: {most: 10}]
    reward:
      - {chances: 1}
      - {chances: 1, to: friend}
      - {draw: three, to: friend, when: invitees == 3}
      - {draw: ten, to: friend, when: invitees == 10}
  crack:
    name: {en: Crack a golden egg, zh: 砸金蛋}
    command: [spendChances: {free: 1, per: campaign}]
    reward: [draw: eggs]

pages:
  home:
    description: {en: "Join me, and we each get a golden egg to crack.", zh: 接受我的邀请，我们一起砸金蛋、赢好礼。}
    theme: blossom
    blocks:
      - kind: hero
        layout: split
        image: art:banner-friends
        eyebrow: {en: Invite a friend, zh: 邀请有礼}
        title: {en: Better together, zh: 好礼一起拿}
        subtitle: {en: "Bring a friend along, and you both get a prize.", zh: 叫上好朋友，你一份，TA 也有一份}
        spacing: none
      - kind: section
        surface: none
        layout: columns
        blocks:
          - {kind: invite, task: invite}
          - kind: milestones
            board: invitations
            goals: [{at: 3, name: {en: Tote bag, zh: 帆布袋}}, {at: 10, name: {en: Travel tumbler, zh: 随行保温杯}}]
          - {kind: goldenEggs, task: crack}
          - {kind: prizeShowcase, pool: eggs}
          - {kind: leaderboard, board: invitations, count: 5}
          - {kind: myPrizes}
      - {kind: share}
      - {kind: rulesSheet, task: crack}
