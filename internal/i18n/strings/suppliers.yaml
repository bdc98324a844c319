role.customizer: {en: "Customizer", zh: "定制师"}
role.supplier: {en: "Supplier manager", zh: "供应商主管"}
role.supplier.help: {en: "They invite and pause the supplier's customizers, and see its trips.", zh: "可邀请、暂停本供应商的定制师，并查看其订单。"}
"scope.trips:read": {en: "Read trip requests and suppliers", zh: "查看定制需求和供应商"}
"scope.trips:write": {en: "Manage suppliers, and act for customizers", zh: "管理供应商、代定制师操作"}
trail.supplier.saved: {en: "Saved a supplier", zh: "保存了供应商"}
trail.supplier.managersChanged: {en: "Changed a supplier's managers", zh: "修改了供应商主管"}
trail.supplier.personSaved: {en: "Saved a customizer", zh: "保存了定制师"}
trail.supplier.personRemoved: {en: "Removed a customizer", zh: "移除了定制师"}
trail.trips.policyChanged: {en: "Changed the rules for trips", zh: "修改了定制游规则"}
trail.trips.placesChanged: {en: "Changed the list of places", zh: "修改了目的地库"}

supplier.title: {en: "Suppliers", zh: "供应商"}
supplier.team: {en: "Team", zh: "团队"}
supplier.new: {en: "New supplier", zh: "新建供应商"}
supplier.none: {en: "No suppliers yet", zh: "还没有供应商"}
supplier.none.text: {en: "A supplier is a travel company. Its customizers grab the requests for its destinations.", zh: "供应商即旅行社，其定制师可抢对应目的地的需求。"}
supplier.search: {en: "Search by name or destination", zh: "按名称或目的地搜索"}
supplier.slug: {en: "Key, for the API", zh: "标识（用于 API）"}
supplier.terms: {en: "Scope and terms", zh: "业务范围与条件"}
supplier.destinations: {en: "Destinations", zh: "目的地"}
supplier.destinations.help: {en: "Places or whole regions. With none, it serves everywhere.", zh: "可填城市或整个地区。留空表示不限。"}
supplier.destinations.add: {en: "Add a destination", zh: "添加目的地"}
supplier.themes: {en: "Themes", zh: "出行类型"}
supplier.themes.help: {en: "With neither, it takes both.", zh: "都不选表示均可承接。"}
supplier.themes.personal: {en: "Personal", zh: "个人定制"}
supplier.themes.corporate: {en: "Corporate", zh: "企业定制"}
supplier.groups: {en: "Traveller groups it suits", zh: "擅长的用户分组"}
supplier.groups.help: {en: "A traveller in one of these groups is a better match.", zh: "这些分组的用户匹配分更高。"}
supplier.groups.add: {en: "Add a group", zh: "添加分组"}
supplier.dailyCap: {en: "Seats a day", zh: "每日接单上限"}
supplier.dailyCap.help: {en: "Left at 0, the cap under Rules applies.", zh: "填 0 则使用“规则”中的上限。"}
supplier.small: {en: "Small supplier", zh: "小型供应商"}
supplier.small.help: {en: "It sees a share of requests together with tier 1.", zh: "部分需求会与第 1 梯队同时可见。"}
supplier.suspended: {en: "Suspended", zh: "已停用"}
supplier.suspended.help: {en: "Its people take no new requests, and keep the ones they hold.", zh: "不能再接新需求，已接的不受影响。"}
supplier.active: {en: "Active", zh: "正常"}
supplier.online: {en: "Online", zh: "在线"}
supplier.unknownPlace: {en: "“{{.name}}” is not among the places, so only that very name matches it.", zh: "“{{.name}}”不在目的地库中，只有同名目的地才会匹配。"}
supplier.customizers: {en: "Customizers", zh: "定制师"}
supplier.customizers.id: {en: "Id", zh: "编号"}
supplier.customizers.name: {en: "Name", zh: "名称"}
supplier.customizers.tier: {en: "Tier", zh: "梯队"}
supplier.customizers.email: {en: "E-mail", zh: "邮箱"}
supplier.customizers.phone: {en: "Phone", zh: "手机号"}
supplier.customizers.phone.help: {en: "They cannot take a request that has this number.", zh: "不能接使用此号码提交的需求。"}
supplier.customizers.onDuty: {en: "On duty", zh: "接单中"}
supplier.customizers.paused: {en: "Paused", zh: "已暂停"}
supplier.tier: {en: "Tier {{.tier}}", zh: "第 {{.tier}} 梯队"}
supplier.tierWithDelay: {en: "Tier {{.tier}}: sees requests after {{.count}} seconds", one: "Tier {{.tier}}: sees requests after 1 second", zh: "第 {{.tier}} 梯队：{{.count}} 秒后可见"}
supplier.standing.on: {en: "On duty", zh: "接单中"}
supplier.standing.off: {en: "Off duty", zh: "休息中"}
supplier.standing.paused: {en: "Paused", zh: "已暂停"}
supplier.standing.suspended: {en: "Suspended", zh: "已停用"}
supplier.noTeam: {en: "No customizers yet", zh: "还没有定制师"}
supplier.noTeam.text: {en: "Invite the people who will grab requests and write plans.", zh: "邀请负责抢单和出方案的同事。"}
supplier.invite: {en: "Invite a customizer", zh: "邀请定制师"}
supplier.invite.text: {en: "You get a link to pass on. It works once, for seven days.", zh: "你将获得一个链接，请转交对方。链接七天内有效，仅限一次。"}
supplier.link: {en: "Send this link to {{.email}}. It is shown only now.", zh: "请把此链接发给 {{.email}}。链接只显示这一次。"}
supplier.newLink: {en: "New invitation link", zh: "重新生成邀请链接"}
supplier.noAccount: {en: "has not joined", zh: "尚未加入"}
supplier.pause: {en: "Pause", zh: "暂停接单"}
supplier.resume: {en: "Resume", zh: "恢复接单"}
supplier.remove: {en: "Remove", zh: "移除"}
supplier.remove.text: {en: "They lose access at once. A manager can still hand their open trips to a colleague.", zh: "对方将立即失去访问权限。其进行中的订单请转交同事，移除后主管仍可转交。"}
supplier.managers: {en: "Managers", zh: "主管"}
supplier.inviteManager: {en: "Invite a manager", zh: "邀请主管"}
supplier.removeManager.text: {en: "They lose access at once.", zh: "对方将立即失去访问权限。"}
supplier.error.noCustomizer: {en: "There is no customizer with the id “{{.id}}”.", zh: "没有编号为“{{.id}}”的定制师。"}
supplier.error.unattached: {en: "Your account belongs to no supplier. Ask whoever invited you.", zh: "你的账号不属于任何供应商，请联系邀请人。"}
supplier.error.taken: {en: "There is already a supplier with the key “{{.slug}}”.", zh: "已有标识为“{{.slug}}”的供应商。"}
supplier.error.tooMany: {en: "A workspace has at most {{.suppliers}} suppliers and {{.people}} customizers, and a supplier at most {{.team}}.", zh: "每个工作区最多 {{.suppliers}} 家供应商、{{.people}} 名定制师，每家最多 {{.team}} 名。"}
supplier.error.twice: {en: "The id “{{.id}}” is listed twice.", zh: "编号“{{.id}}”重复了。"}
supplier.error.elsewhere: {en: "Another supplier has a customizer with the id “{{.id}}”.", zh: "编号“{{.id}}”已被其他供应商的定制师使用。"}
supplier.error.emailTaken: {en: "{{.email}} already belongs to a customizer or a manager.", zh: "{{.email}} 已被某位定制师或主管使用。"}

scorecard.text: {en: "Scorecards cover the last {{.count}} days.", one: "Scorecards cover the last day.", zh: "评分基于最近 {{.count}} 天。"}
scorecard.response: {en: "Response time", zh: "响应时间"}
scorecard.planRate: {en: "Plan rate", zh: "出方案率"}
scorecard.winRate: {en: "Win rate", zh: "成单率"}
scorecard.rating: {en: "Rating", zh: "评分"}
scorecard.confirm: {en: "Move to tier {{.tier}}", zh: "调至第 {{.tier}} 梯队"}
scorecard.suggestions: {en: "{{.count}} tier changes suggested", one: "1 tier change suggested", zh: "{{.count}} 项梯队调整建议"}

place.places: {en: "Places", zh: "目的地库"}
place.places.name: {en: "Place", zh: "名称"}
place.places.region: {en: "Lies in", zh: "所属地区"}
place.places.spellings: {en: "Other spellings", zh: "别名"}
place.places.spellings.add: {en: "Add a spelling", zh: "添加别名"}
place.lead: {en: "A request for a place reaches the suppliers of every region around it.", zh: "某地的需求会推送给其所属各级地区的供应商。"}
place.search: {en: "Search places", zh: "搜索目的地"}
place.new: {en: "New place", zh: "新建目的地"}
place.remove: {en: "Remove this place", zh: "移除此目的地"}
place.remove.text: {en: "Places that lie in it move out into the region around it.", zh: "其下的目的地将归入上一级地区。"}
place.removed: {en: "The place was removed.", zh: "已移除目的地。"}
place.error.taken: {en: "“{{.name}}” already stands for {{.other}}.", zh: "“{{.name}}”已用于{{.other}}。"}
place.error.noLetters: {en: "A name needs a letter or a digit.", zh: "名称须包含文字或数字。"}
place.error.circle: {en: "{{.name}} would lie within itself, or more than {{.limit}} regions deep.", zh: "{{.name}}会包含自身，或层级超过 {{.limit}} 层。"}

policy.title: {en: "Rules", zh: "规则"}
policy.section.routing: {en: "Routing", zh: "分单"}
policy.section.routing.text: {en: "A request goes to the grab pool, or is dispatched to the best matches. If nobody takes it, it is raised to staff.", zh: "需求会进入抢单池，或直接派给最匹配的定制师。无人承接时转人工处理。"}
policy.section.tiers: {en: "Tiered release", zh: "分梯队放单"}
policy.section.tiers.text: {en: "Everyone in a tier sees a request at the same moment.", zh: "同一梯队的定制师在同一时刻看到需求。"}
policy.section.caps: {en: "Caps", zh: "上限"}
policy.section.caps.text: {en: "A cap of 0 is none.", zh: "填 0 表示不限。"}
policy.section.after: {en: "After the grab", zh: "接单之后"}
policy.section.after.text: {en: "A reminder goes out when a quarter of the time is left. A missed deadline puts the seat back in the pool.", zh: "剩余四分之一时间时提醒，超时则名额回到抢单池。"}
policy.rules: {en: "Routing rules", zh: "分单规则"}
policy.rules.help: {en: "The first that fits decides. With none that fits, the request goes to the pool.", zh: "按顺序取第一条符合的规则；都不符合则进入抢单池。"}
policy.rules.add: {en: "Add a rule", zh: "添加规则"}
policy.rules.theme: {en: "Theme", zh: "出行类型"}
policy.rules.theme.any: {en: "Any", zh: "不限"}
policy.rules.theme.personal: {en: "Personal", zh: "个人"}
policy.rules.theme.corporate: {en: "Corporate", zh: "企业"}
policy.rules.route: {en: "Goes to", zh: "去向"}
policy.rules.route.pool: {en: "Grab pool", zh: "抢单池"}
policy.rules.route.dispatch: {en: "Dispatch", zh: "派单"}
policy.rules.destination: {en: "Place or region", zh: "目的地或地区"}
policy.rules.minBudget: {en: "Total budget from", zh: "总预算下限"}
policy.rules.maxBudget: {en: "Total budget up to", zh: "总预算上限"}
policy.dispatchTo: {en: "Suppliers in a dispatch", zh: "每次派给几家供应商"}
policy.grabWithin: {en: "Dispatch if not grabbed within", zh: "无人抢单多久后派单"}
policy.acceptWithin: {en: "Time to accept a dispatch", zh: "派单响应时限"}
policy.tier1Delay: {en: "Tier 1's delay, in seconds", zh: "第 1 梯队延迟（秒）"}
policy.tier2Delay: {en: "Tier 2's delay, in seconds", zh: "第 2 梯队延迟（秒）"}
policy.tier3Delay: {en: "Tier 3's delay, in seconds", zh: "第 3 梯队延迟（秒）"}
policy.newTier: {en: "Tier of people whom a manager invites", zh: "主管邀请的新人所在梯队"}
policy.earlyPercent: {en: "Requests that small suppliers see early, in %", zh: "对小型供应商提前开放的比例（%）"}
policy.dailyCap: {en: "Seats a day for a customizer", zh: "每位定制师每日接单上限"}
policy.openCap: {en: "Open requests for a customizer", zh: "每位定制师在手订单上限"}
policy.supplierCap: {en: "Seats a day for a supplier", zh: "每家供应商每日接单上限"}
policy.attempts: {en: "Grab attempts a minute", zh: "每分钟抢单次数上限"}
policy.coolDown: {en: "Wait before retaking a seat that was given up", zh: "放弃后多久可再抢同一单"}
policy.contactWithin: {en: "Time to contact the traveller", zh: "联系客人时限"}
policy.planWithin: {en: "Time from contact to plan", zh: "联系后出方案时限"}
policy.payUrl: {en: "Your checkout", zh: "收银台地址"}
policy.payUrl.help: {en: "The Pay button leads here, with the request's id as “trip”.", zh: "“去支付”会跳转到此地址，并带上参数 trip（需求编号）。"}
policy.error.budgets: {en: "This is below the budget that the rule starts from.", zh: "上限不能低于下限。"}
policy.error.delays: {en: "A tier cannot see requests before the one above it.", zh: "不能早于上一梯队。"}
