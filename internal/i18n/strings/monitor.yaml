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
refusal.customizer_inactive: {en: "Customizer inactive", zh: "定制师已停用"}
refusal.off_duty: {en: "Off duty", zh: "未在岗"}
refusal.supplier_suspended: {en: "Supplier suspended", zh: "供应商已停用"}
refusal.tier_not_open: {en: "Tier not open yet", zh: "梯队未开放"}
refusal.destination_out_of_scope: {en: "Destination not served", zh: "目的地不在范围"}
refusal.theme_out_of_scope: {en: "Theme not served", zh: "主题不在范围"}
refusal.not_offered: {en: "Not offered", zh: "未派给该定制师"}
refusal.request_closed: {en: "Request closed", zh: "需求已关闭"}
refusal.full: {en: "No seats left", zh: "席位已满"}
refusal.company_has_seat: {en: "Company has a seat", zh: "同公司已有席位"}
refusal.daily_cap: {en: "Daily cap", zh: "达到每日上限"}
refusal.open_cap: {en: "Too many open", zh: "在手需求过多"}
refusal.supplier_cap: {en: "Supplier’s cap", zh: "达到供应商上限"}
refusal.cooling_down: {en: "Cooling down", zh: "冷却中"}
refusal.own_request: {en: "Own request", zh: "本人的需求"}
refusal.no_seat: {en: "Holds no seat", zh: "没有席位"}
refusal.price_changed: {en: "Price changed", zh: "价格已变化"}
refusal.order_closed: {en: "Order closed", zh: "订单已关闭"}
refusal.order_paid: {en: "Order already paid", zh: "订单已支付"}
refusal.order_unpaid: {en: "Order unpaid", zh: "订单未支付"}
refusal.token_closed: {en: "Token used or lapsed", zh: "资格已失效"}
trail.campaign.traffic: {en: "Switched sample traffic", zh: "开关了示例流量"}
