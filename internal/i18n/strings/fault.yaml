fault.not_signed_in: {en: "Please sign in first.", zh: "请先登录。"}
fault.forbidden: {en: "You do not have permission to do this.", zh: "你没有执行此操作的权限。"}
fault.not_found: {en: "There is nothing at this address.", zh: "找不到你要的内容。"}
fault.not_started: {en: "This campaign has not started yet.", zh: "活动尚未开始。"}
fault.ended: {en: "This campaign has ended.", zh: "活动已结束。"}
fault.paused: {en: "This campaign is paused for now.", zh: "活动已暂停，请稍后再来。"}
fault.limit_reached: {en: "You have used all your chances.", zh: "你的参与次数已用完。"}
fault.not_enough: {en: "There is not enough left.", zh: "剩余数量不足。"}
fault.sold_out: {en: "Everything has been given out.", zh: "已全部发完。"}
fault.not_eligible: {en: "You cannot take part in this one.", zh: "你暂不符合参与条件。"}
fault.wrong_answer: {en: "That is not right. Try again.", zh: "回答不正确，请再试一次。"}
fault.conflict: {en: "Someone else changed this first. Reload and try again.", zh: "内容已被他人修改，请刷新后重试。"}
fault.too_large: {en: "The request is too large.", zh: "请求内容过大。"}
fault.invalid: {en: "The request is not valid.", zh: "请求无效。"}
fault.key_reused: {en: "This Idempotency-Key was already used for a different request.", zh: "该 Idempotency-Key 已用于另一个不同的请求。"}
fault.rate_limited: {en: "Too many attempts. Please wait a moment.", zh: "操作太频繁，请稍后再试。"}
fault.busy: {en: "Your last play is still under way. Please wait a moment.", zh: "上一次操作还在处理中，请稍候。"}
fault.overloaded: {en: "We are very busy right now. Please try again in a moment.", zh: "当前参与人数过多，请稍后重试。"}
fault.internal: {en: "Something went wrong on our side. Please try again.", zh: "服务出了点问题，请重试。"}
fault.atField: {en: "{{.field}}: {{.message}}", zh: "{{.field}}：{{.message}}"}
fault.atLine: {en: "line {{.line}}: {{.message}}", zh: "第 {{.line}} 行：{{.message}}"}
