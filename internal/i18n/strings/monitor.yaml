monitor.error.notDemo: {en: "Sample traffic wins real stock, so only the demo workspace can have it.", zh: "示例流量会消耗真实库存，因此仅可用于演示工作区。"}
refusal.not_signed_in: {en: "Not signed in", zh: "未登录"}
refusal.forbidden: {en: "Not allowed", zh: "无权限"}
refusal.not_found: {en: "Not found", zh: "内容不存在"}
refusal.not_started: {en: "Not started", zh: "未开始"}
refusal.ended: {en: "Ended", zh: "已结束"}
refusal.paused: {en: "Paused", zh: "已暂停"}
refusal.limit_reached: {en: "No chances left", zh: "次数已用完"}
refusal.not_enough: {en: "Not enough left", zh: "余量不足"}
refusal.sold_out: {en: "Sold out", zh: "已发完"}
refusal.not_eligible: {en: "Not eligible", zh: "不符合条件"}
refusal.wrong_answer: {en: "Wrong answer", zh: "回答错误"}
refusal.conflict: {en: "Changed meanwhile", zh: "内容已变更"}
refusal.too_large: {en: "Request too large", zh: "请求过大"}
refusal.invalid: {en: "Invalid request", zh: "请求无效"}
refusal.key_reused: {en: "Key reused", zh: "幂等键重复"}
refusal.rate_limited: {en: "Too fast", zh: "过于频繁"}
refusal.busy: {en: "Double tap", zh: "重复提交"}
refusal.overloaded: {en: "Server busy", zh: "服务繁忙"}
refusal.internal: {en: "Server error", zh: "服务错误"}
trail.campaign.traffic: {en: "Switched sample traffic", zh: "开关了示例流量"}
