step.checkIn: {en: "Check in", zh: "签到"}
step.checkIn.help: {en: "Once a day, counting days in a row. A reward can depend on the streak.", zh: "每天一次，并统计连续天数。奖励可按连续天数发放。"}
step.checkIn.phrase: {en: "check in once a day", zh: "每日签到"}
step.checkIn.rule: {en: "Check in once a day. Miss a day, and your streak starts again.", zh: "每天可签到一次，断签后连续天数重新计算。"}
step.checkIn.refusal: {en: "You have already checked in today.", zh: "今天已经签到过了。"}
step.variable.streak: {en: "the streak", zh: "连续签到天数"}
step.variable.checkIns: {en: "the number of check-ins", zh: "累计签到天数"}
step.reportStreak: {en: "Report the streak", zh: "上报连续签到"}
step.reportStreak.help: {en: "Sends the event checkin.streak, which webhooks can pass on to your site.", zh: "发出 checkin.streak 事件，可通过 Webhook 通知你的网站。"}
step.reportStreak.phrase: {en: "reports the streak", zh: "上报连续签到天数"}

referral.friend: {en: "Friend code", zh: "好友码"}
referral.error.code: {en: "This is nobody's friend code. Ask your friend for their link again.", zh: "好友码无效，请让好友重新分享链接。"}
referral.error.self: {en: "This is your own link. Send it to a friend.", zh: "这是你自己的链接，请分享给好友。"}
step.acceptInvitation: {en: "Accept an invitation", zh: "接受邀请"}
step.acceptInvitation.help: {en: "Played by someone who opened a friend's link. Rewards can go to either side.", zh: "由打开好友链接的人参与，奖励可发给任意一方。"}
step.acceptInvitation.most: {en: "Most that one person can invite", zh: "每人最多邀请人数"}
step.acceptInvitation.most.help: {en: "Left empty: any number.", zh: "留空表示不限。"}
step.acceptInvitation.phrase: {en: "accept a friend's invitation", zh: "接受好友邀请"}
step.acceptInvitation.rule: {en: "You can accept one invitation, before you invite anyone yourself.", zh: "每人只能接受一次邀请，且须在自己邀请他人之前。"}
step.acceptInvitation.rule.most: {en: "You can accept one invitation, before you invite anyone yourself. You can invite up to {{.count}}.", zh: "每人只能接受一次邀请，且须在自己邀请他人之前。每人最多邀请 {{.count}} 人。"}
step.acceptInvitation.again: {en: "You have already accepted an invitation.", zh: "你已经接受过邀请了。"}
step.acceptInvitation.inviter: {en: "You have invited others, so you cannot be invited yourself.", zh: "你已邀请过他人，不能再接受邀请。"}
step.acceptInvitation.full: {en: "Your friend has used all their invitations.", zh: "好友的邀请名额已用完。"}
step.variable.invitees: {en: "the number that the friend has invited", zh: "好友已邀请人数"}

step.helpFriend: {en: "Help a friend", zh: "好友助力"}
step.helpFriend.help: {en: "Each person can help a friend once, until the friend has enough helpers.", zh: "每人可为同一位好友助力一次，助力人数满后结束。"}
step.helpFriend.needed: {en: "Helpers needed", zh: "所需助力人数"}
step.helpFriend.phrase: {en: "help a friend who needs {{.count}} helpers", one: "help a friend", zh: "为好友助力（需 {{.count}} 人）"}
step.helpFriend.rule: {en: "You need {{.count}} friends to help. Each can help you once.", one: "You need one friend to help.", zh: "需 {{.count}} 位好友助力，每位好友只能为你助力一次。"}
step.helpFriend.again: {en: "You have already helped this friend.", zh: "你已经为这位好友助力过了。"}
step.helpFriend.full: {en: "Your friend already has all the help they need.", zh: "好友的助力已经满了。"}
step.variable.helpers: {en: "the number of helpers", zh: "助力人数"}

step.giveCard: {en: "Give a card to a friend", zh: "转赠卡片"}
step.giveCard.help: {en: "Moves one of the participant's cards to a friend.", zh: "把参与者的一张卡片转给好友。"}
step.giveCard.phrase: {en: "give a card to a friend", zh: "把一张卡片送给好友"}

step.recordForm: {en: "Record a form", zh: "记录表单"}
step.recordForm.help: {en: "Keeps the answers to your questions, for you to read and export.", zh: "保存用户填写的内容，可查看和导出。"}
step.recordForm.fields: {en: "Fields", zh: "字段"}
step.recordForm.fields.type: {en: "Type", zh: "类型"}
step.recordForm.fields.type.text: {en: "Short text", zh: "单行文本"}
step.recordForm.fields.type.long: {en: "Long text", zh: "多行文本"}
step.recordForm.fields.type.number: {en: "Number", zh: "数字"}
step.recordForm.fields.type.phone: {en: "Phone", zh: "电话"}
step.recordForm.fields.type.email: {en: "E-mail", zh: "邮箱"}
step.recordForm.fields.type.choice: {en: "Choice", zh: "单选"}
step.recordForm.fields.required: {en: "Required", zh: "必填"}
step.recordForm.fields.options: {en: "Options of a choice", zh: "单选的选项"}
step.recordForm.phrase: {en: "fill in a form of {{.count}} fields", one: "fill in a form", zh: "填写表单（{{.count}} 项）"}
form.error.keyTwice: {en: "The key “{{.key}}” is used twice.", zh: "标识“{{.key}}”重复了。"}
form.error.phone: {en: "Enter a phone number, in digits.", zh: "请输入正确的电话号码。"}

step.vote: {en: "Vote", zh: "投票"}
step.vote.help: {en: "Counts a vote for one of your options.", zh: "为其中一个选项投票。"}
step.vote.options: {en: "Options", zh: "选项"}
step.vote.again: {en: "People may vote again", zh: "允许重复投票"}
step.vote.again.help: {en: "Then add a limit, such as once a day.", zh: "开启后请添加次数限制，例如每天一次。"}
step.vote.phrase: {en: "vote for one of {{.count}} options", zh: "在 {{.count}} 个选项中投票"}
step.vote.rule: {en: "Each person has one vote.", zh: "每人限投一票。"}
step.vote.refusal: {en: "You have already voted.", zh: "你已经投过票了。"}
step.vote.error.choice: {en: "Choose one of the options.", zh: "请选择一个选项。"}
