fault.awaiting_approval: {en: "The change is waiting for a second person.", zh: "该修改正在等待他人审批。"}
fault.frozen: {en: "Pages and promotions are frozen.", zh: "页面和促销已封版。"}
approval.all: {en: "Approvals", zh: "审批"}
approval.requests: {en: "Requests", zh: "审批单"}
approval.request: {en: "Request", zh: "审批单"}
approval.required: {en: "A second person approves going live, and any rise in cost", zh: "活动上线和任何成本增加须经第二人审批"}
approval.required.help: {en: "Any other admin, operator or finance member can approve. It binds the API too. Pausing never waits.", zh: "可由其他管理员、运营或财务审批，对 API 同样有效。暂停活动无需审批。"}
approval.empty: {en: "Nobody has asked yet", zh: "还没有审批单"}
approval.empty.text: {en: "With approvals on, a change that needs one waits here, with what it would change and cost.", zh: "开启审批后，需要审批的修改会连同变更内容和成本显示在这里。"}
approval.title.live: {en: "Take {{.campaign}} live", zh: "上线“{{.campaign}}”"}
approval.title.cost: {en: "Raise the cost of {{.campaign}}", zh: "提高“{{.campaign}}”的成本"}
approval.state.waiting: {en: "Waiting", zh: "待审批"}
approval.state.approved: {en: "Approved", zh: "已通过"}
approval.state.rejected: {en: "Rejected", zh: "已驳回"}
approval.state.withdrawn: {en: "Withdrawn", zh: "已撤回"}
approval.state.outdated: {en: "Outdated", zh: "已失效"}
approval.asker: {en: "Asked by", zh: "申请人"}
approval.askedBy: {en: "{{.name}} asked on {{.at}}.", zh: "{{.name}} 于 {{.at}} 提交。"}
approval.yours: {en: "Nothing has changed yet. Your change is made as soon as a second person approves it.", zh: "修改尚未生效，经他人审批通过后立即生效。"}
approval.worst: {en: "Worst case", zh: "最高成本"}
approval.worst.before: {en: "Worst case before", zh: "修改前的最高成本"}
approval.worst.after: {en: "Worst case after", zh: "修改后的最高成本"}
approval.unbounded: {en: "and more, without a bound", zh: "另有无上限的部分"}
approval.perPerson: {en: "and {{.amount}} for each participant", zh: "每位用户另加 {{.amount}}"}
approval.rises: {en: "What may cost more", zh: "可能增加成本的项目"}
approval.rise.new: {en: "{{.what}}: {{.units}}", zh: "{{.what}}：{{.units}}"}
approval.rise.change: {en: "{{.what}}: from {{.before}} to {{.after}}", zh: "{{.what}}：由 {{.before}} 改为 {{.after}}"}
approval.rise.longer: {en: "{{.what}}: has no bound, and runs for longer", zh: "{{.what}}：没有上限，且时间延长"}
approval.rise.unpriced: {en: "{{.what}}: new or changed, and no budget bounds its cost", zh: "{{.what}}：新增或已修改，且成本不受预算约束"}
approval.units.unbounded: {en: "no bound", zh: "不限量"}
approval.units.each: {en: "{{.units}} for each participant", zh: "每人 {{.units}} 份"}
approval.units.all: {en: "{{.units}} in all", zh: "共 {{.units}} 份"}
approval.openCampaign: {en: "Open the campaign", zh: "打开活动"}
approval.approve: {en: "Approve", zh: "通过"}
approval.reject: {en: "Reject", zh: "驳回"}
approval.withdraw: {en: "Withdraw", zh: "撤回"}
approval.decline.text: {en: "The campaign stays as it is.", zh: "活动保持不变。"}
approval.note: {en: "Note", zh: "备注"}
approval.done.approved: {en: "Approved. The change has been made.", zh: "已通过，修改已生效。"}
approval.done.declined: {en: "The request is closed.", zh: "审批单已关闭。"}
approval.notice.asked: {en: "{{.name}} is waiting for a second person’s approval.", zh: "{{.name}} 正在等待他人审批。"}
approval.notice.decided: {en: "{{.state}} ({{.name}}). {{.note}}", zh: "{{.state}}（{{.name}}）。{{.note}}"}
approval.notice.off: {en: "Approvals were turned off", zh: "审批已关闭"}
approval.notice.off.body: {en: "{{.name}} turned them off. One person can now take a campaign live and raise its cost.", zh: "{{.name}} 关闭了审批。现在一人即可上线活动或提高成本。"}
approval.error.waiting: {en: "Nothing has changed yet: this needs a second person, and is waiting as request {{.number}} under Approvals.", zh: "修改尚未生效：需要他人审批，已生成 {{.number}} 号审批单。"}
approval.error.tooMany: {en: "{{.limit}} requests are waiting already. Decide some first.", zh: "已有 {{.limit}} 个审批单待处理，请先处理一部分。"}
approval.error.own: {en: "Someone else has to approve your request.", zh: "不能审批自己提交的申请。"}
approval.error.decided: {en: "This request has been decided already.", zh: "该审批单已处理。"}
approval.error.outdated: {en: "The campaign has changed since this was asked for, so nothing was done. Ask for it again.", zh: "提交后活动已被修改，本次未作任何变更。请重新提交。"}
trail.approval.policy: {en: "Switched approvals", zh: "开关了审批"}
trail.approval.asked: {en: "Asked for approval", zh: "提交了审批"}
trail.approval.approved: {en: "Approved a request", zh: "通过了审批"}
trail.approval.rejected: {en: "Rejected a request", zh: "驳回了审批"}
trail.approval.withdrawn: {en: "Withdrew a request", zh: "撤回了审批"}
trail.approval.outdated: {en: "Found a request outdated", zh: "审批单已失效"}

freeze.all: {en: "Freezes", zh: "封版"}
freeze.lead: {en: "During a freeze, no campaign goes live, and published pages, promotions, coupons and sale prices stay as they are. Pausing, stock, odds and limits stay open.", zh: "封版期间不能上线活动，已发布的页面、促销、优惠券和活动价保持不变。暂停活动及调整库存、概率、次数不受影响。"}
freeze.empty: {en: "No freeze is planned", zh: "暂无封版计划"}
freeze.empty.text: {en: "Add one before a peak, so that nothing changes by accident.", zh: "在高峰前安排封版，避免误改。"}
freeze.add: {en: "Add a freeze", zh: "新增封版"}
freeze.begins: {en: "Begins", zh: "开始时间"}
freeze.ends: {en: "Ends", zh: "结束时间"}
freeze.on: {en: "In force", zh: "封版中"}
freeze.ahead: {en: "Planned", zh: "未开始"}
freeze.remove: {en: "Call off", zh: "取消封版"}
freeze.remove.text: {en: "Everyone can then change pages and promotions in this window.", zh: "取消后，所有人都可以在该时段修改页面和促销。"}
freeze.override: {en: "Override", zh: "临时解锁"}
freeze.override.text: {en: "You alone get through for {{.time}}. The audit log keeps your reason beside each change.", zh: "仅你本人可在 {{.time}}内修改。审计日志会在每次修改旁记录你的理由。"}
freeze.reason: {en: "Why it cannot wait", zh: "必须立即修改的理由"}
freeze.overriding: {en: "Your override lasts until {{.until}}.", zh: "你的临时解锁有效至 {{.until}}。"}
freeze.done.added: {en: "The freeze is planned.", zh: "已安排封版。"}
freeze.done.removed: {en: "The freeze is called off.", zh: "已取消封版。"}
freeze.done.overridden: {en: "You can make your change now.", zh: "现在可以进行修改了。"}
freeze.error.frozen: {en: "Pages and promotions are frozen until {{.until}} for “{{.name}}”. An admin can override that under Approvals → Freezes.", zh: "因“{{.name}}”，页面和促销封版至 {{.until}}。管理员可在“审批 → 封版”中临时解锁。"}
trail.freeze.added: {en: "Planned a freeze", zh: "安排了封版"}
trail.freeze.removed: {en: "Called a freeze off", zh: "取消了封版"}
trail.freeze.overridden: {en: "Opened an override of the freeze", zh: "临时解锁了封版"}
trail.freeze.passed: {en: "Made a change during a freeze", zh: "在封版期间作了修改"}
