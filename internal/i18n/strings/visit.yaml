visit.preview: {en: "Preview. Plays here are pretend, and spend no prizes.", zh: "预览模式：抽奖仅为模拟，不消耗奖品。"}
visit.missing: {en: "Nothing here right now", zh: "页面暂时无法访问"}
visit.missing.text: {en: "This page is not open yet, or it has been taken down. Check the link, or come back later.", zh: "该页面尚未开放或已下线。请检查链接，或稍后再来。"}
visit.needsScript: {en: "Turn on JavaScript to take part.", zh: "请启用 JavaScript 后参与。"}
visit.needsCookies: {en: "Allow cookies for this site, so that your prizes can be kept for you.", zh: "请允许本站使用 Cookie，以便为你保存奖品。"}
visit.partOffline: {en: "Waiting for a connection…", zh: "正在等待网络连接…"}
visit.signIn: {en: "Sign in", zh: "登录"}
visit.retry: {en: "Try again", zh: "重试"}
visit.ok: {en: "OK", zh: "知道了"}
visit.miss: {en: "Not this time", zh: "差一点就中了"}
visit.miss.text: {en: "Thank you for playing. Better luck next time!", zh: "感谢参与，祝你下次好运！"}

visit.standing.scheduled: {en: "Opens {{.time}}", zh: "{{.time}} 开始"}
visit.standing.signIn: {en: "Sign in to play.", zh: "登录后即可参与"}
visit.standing.open: {en: "Good luck!", zh: "祝你好运！"}
visit.standing.left: {en: "{{.count}} chances left", one: "1 chance left", zh: "还有 {{.count}} 次机会"}
visit.standing.none: {en: "No chances left for now", zh: "机会已用完"}
visit.standing.toClaim: {en: "{{.count}} prizes to claim", one: "Claim your prize", zh: "{{.count}} 个奖品待领取"}

visit.setback.not_started: {en: "Not open yet", zh: "还没开始"}
visit.setback.not_started.text: {en: "You are early. Come back when it starts.", zh: "你来早啦，开始后再来吧。"}
visit.setback.paused: {en: "Taking a short break", zh: "暂停一下"}
visit.setback.paused.text: {en: "The campaign is paused. This play was not counted.", zh: "活动暂停中，本次不消耗机会。"}
visit.setback.ended: {en: "That’s a wrap", zh: "已经结束啦"}
visit.setback.ended.text: {en: "Play has ended. Thank you for coming.", zh: "抽奖已结束，感谢你的关注。"}
visit.setback.sold_out: {en: "All gone", zh: "已经发完啦"}
visit.setback.sold_out.text: {en: "Every prize has found its winner.", zh: "所有奖品都已送出。"}
visit.setback.limit_reached: {en: "No chances left", zh: "机会用完啦"}
visit.setback.limit_reached.text: {en: "You have used all your chances for now.", zh: "你的参与次数暂时用完了。"}
visit.setback.not_signed_in: {en: "Sign in to play", zh: "登录后参与"}
visit.setback.not_signed_in.text: {en: "We need to know who you are, to keep your prizes for you.", zh: "登录后，我们才能为你保存奖品。"}
visit.setback.offline: {en: "No connection", zh: "网络不给力"}
visit.setback.offline.text: {en: "Check your connection and try again. It will not cost you another chance.", zh: "请检查网络后重试，不会重复消耗机会。"}
visit.setback.overloaded: {en: "It’s busy right now", zh: "现在有点挤"}
visit.setback.overloaded.text: {en: "Try again in a moment. It will not cost you another chance.", zh: "请稍后重试，不会重复消耗机会。"}
visit.setback.other: {en: "That didn’t work", zh: "没有成功"}
visit.setback.other.text: {en: "Reload the page and try again.", zh: "请刷新页面后重试。"}

visit.award.issued: {en: "Claim", zh: "领取"}
visit.award.claimed: {en: "Claimed", zh: "已领取"}
visit.award.fulfilled: {en: "Sent", zh: "已发放"}
visit.award.expired: {en: "Expired", zh: "已过期"}
visit.award.issued.lead: {en: "You won!", zh: "恭喜中奖！"}
visit.award.claimed.lead: {en: "It’s yours", zh: "领取成功"}
visit.award.fulfilled.lead: {en: "Sent to you", zh: "奖品已发放"}
visit.award.expired.lead: {en: "The time to claim has passed", zh: "已超过领取期限"}
visit.claim: {en: "Claim my prize", zh: "立即领取"}
visit.claim.address: {en: "Where should we send it?", zh: "请填写收货信息"}
visit.claim.by: {en: "Claim by {{.time}}", zh: "请在 {{.time}} 前领取"}
visit.claim.offline: {en: "That did not get through. Check your connection and try again.", zh: "提交未成功，请检查网络后重试。"}
visit.claimed.physical: {en: "We will send it to the address you gave.", zh: "我们会把奖品寄到你填写的地址。"}
visit.claimed.virtual: {en: "Your claim is recorded. There is nothing more to do.", zh: "已为你登记领取，无需其他操作。"}

visit.done: {en: "Done!", zh: "完成！"}
visit.done.text: {en: "Thank you for taking part.", zh: "感谢你的参与。"}
visit.got: {en: "You got", zh: "恭喜获得"}
visit.got.besides: {en: "No prize this time, but you got", zh: "虽未中奖，但你获得了"}
visit.pretend: {en: "On the published page, visitors {{.rewards}}.", zh: "在正式页面上，访客将{{.rewards}}。"}
visit.until: {en: "Until {{.time}}", zh: "有效期至 {{.time}}"}
visit.copy: {en: "Copy", zh: "复制"}
visit.copied: {en: "Copied", zh: "已复制"}
visit.send: {en: "Send", zh: "提交"}
visit.optional: {en: "(optional)", zh: "（选填）"}
visit.fact.streak: {en: "{{.count}} days in a row", one: "Day 1 of your streak", zh: "已连续签到 {{.count}} 天"}
visit.fact.correct: {en: "{{.count}} right answers", one: "1 right answer", zh: "答对 {{.count}} 题"}
visit.fact.helpers: {en: "Your friend now has {{.count}} boosts", one: "You gave the first boost", zh: "好友已获得 {{.count}} 次助力"}
visit.setback.not_enough: {en: "Not enough yet", zh: "还差一点"}
visit.setback.not_enough.text: {en: "Earn some more, and come back.", zh: "再攒一些就可以啦。"}
visit.setback.not_eligible: {en: "This one is locked", zh: "暂时无法参与"}
visit.setback.not_eligible.text: {en: "See the rules for who can take part.", zh: "参与条件请见活动规则。"}
visit.setback.wrong_answer: {en: "Not quite", zh: "不太对哦"}
visit.setback.wrong_answer.text: {en: "Have another look, and try again.", zh: "再想一想，然后重试。"}
visit.setback.invalid: {en: "Something is not right", zh: "信息有误"}
visit.setback.invalid.text: {en: "Check what you entered, and try again.", zh: "请检查填写的内容后重试。"}
