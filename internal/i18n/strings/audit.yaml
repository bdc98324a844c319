audit.title: {en: "Audit log", zh: "审计日志"}
audit.lead: {en: "Every change that staff and API keys have made in this workspace.", zh: "成员和 API 密钥在此工作区所做的全部变更。"}
audit.search: {en: "Search the log", zh: "搜索日志"}
audit.action: {en: "Change", zh: "操作"}
audit.allActions: {en: "All changes", zh: "全部操作"}
audit.target: {en: "Subject", zh: "对象"}
audit.actor: {en: "By", zh: "操作人"}
audit.time: {en: "When", zh: "时间"}
audit.kind.key: {en: "API key", zh: "API 密钥"}
audit.kind.system: {en: "Automatic", zh: "系统"}
audit.setting: {en: "Value", zh: "内容"}
audit.order: {en: "Order", zh: "顺序"}
audit.before: {en: "Before", zh: "变更前"}
audit.after: {en: "After", zh: "变更后"}
audit.noValues: {en: "This entry has no values to compare.", zh: "此记录没有可对比的内容。"}
audit.none: {en: "Nothing has changed yet", zh: "还没有任何变更"}
audit.none.text: {en: "Changes to campaigns, the team and keys are listed here, with what they were before.", zh: "活动、团队和密钥的变更及其原值都会记录在这里。"}
audit.switch.true: {en: "On", zh: "开"}
audit.switch.false: {en: "Off", zh: "关"}
audit.more: {en: "{{.count}} more values are not shown. The API has them all.", zh: "另有 {{.count}} 项未显示，可通过 API 查看全部。"}
audit.worst.fixed: {en: "Worst case", zh: "最坏情况成本"}
audit.worst.perPerson: {en: "Worst case for each participant", zh: "每位参与者的最坏情况成本"}
audit.value.accepted: {en: "Accepted rows", zh: "接受的行数"}
audit.value.alert: {en: "Alert", zh: "告警"}
audit.value.all: {en: "All of", zh: "全部满足"}
audit.value.any: {en: "Any of", zh: "任一满足"}
audit.value.asker: {en: "Asked by", zh: "申请人"}
audit.value.at: {en: "When", zh: "时间"}
audit.value.author: {en: "By", zh: "操作人"}
audit.value.blocks: {en: "Blocks", zh: "组件"}
audit.value.bytes: {en: "Size in bytes", zh: "大小（字节）"}
audit.value.campaign: {en: "Campaign", zh: "活动"}
audit.value.channels: {en: "Channel links", zh: "渠道链接"}
audit.value.codes: {en: "Codes", zh: "券码数"}
audit.value.converted: {en: "Converted", zh: "转化人数"}
audit.value.currency: {en: "Currency", zh: "币种"}
audit.value.deliveries: {en: "Deliveries", zh: "投递数"}
audit.value.difference: {en: "Difference", zh: "差异"}
audit.value.draft: {en: "Draft", zh: "草稿"}
audit.value.encoding: {en: "Encoding", zh: "编码"}
audit.value.event: {en: "Event", zh: "事件"}
audit.value.experiments: {en: "Experiments", zh: "实验"}
audit.value.expires: {en: "Expires", zh: "过期时间"}
audit.value.feature: {en: "Feature", zh: "特征"}
audit.value.file: {en: "File", zh: "文件"}
audit.value.for: {en: "Handled by", zh: "处理方"}
audit.value.freeze: {en: "Freeze", zh: "封网"}
audit.value.guest: {en: "Guest", zh: "游客"}
audit.value.halfLife: {en: "Half-life", zh: "半衰期"}
audit.value.height: {en: "Height", zh: "高度"}
audit.value.idColumn: {en: "Column of ids", zh: "ID 列"}
audit.value.kept: {en: "Kept", zh: "未收回"}
audit.value.kind: {en: "Kind", zh: "类型"}
audit.value.lat: {en: "Latitude", zh: "纬度"}
audit.value.listed: {en: "Members", zh: "人数"}
audit.value.lon: {en: "Longitude", zh: "经度"}
audit.value.meters: {en: "Metres", zh: "距离（米）"}
audit.value.near: {en: "Near", zh: "附近"}
audit.value.not: {en: "Not", zh: "不满足"}
audit.value.note: {en: "Note", zh: "备注"}
audit.value.number: {en: "Number", zh: "编号"}
audit.value.on: {en: "Turned on", zh: "已开启"}
audit.value.op: {en: "Comparison", zh: "比较方式"}
audit.value.params: {en: "Shared settings", zh: "公共参数"}
audit.value.participant: {en: "Participant", zh: "参与者"}
audit.value.people: {en: "People", zh: "人数"}
audit.value.place: {en: "Place", zh: "序号"}
audit.value.placements: {en: "Placements", zh: "资源位投放"}
audit.value.places: {en: "Places", zh: "地点"}
audit.value.pool: {en: "Prize pool", zh: "奖池"}
audit.value.prize: {en: "Prize", zh: "奖品"}
audit.value.radius: {en: "Radius", zh: "半径"}
audit.value.reason: {en: "Reason", zh: "原因"}
audit.value.rejected: {en: "Rejected rows", zh: "拒绝的行数"}
audit.value.remaining: {en: "Remaining", zh: "剩余"}
audit.value.repeated: {en: "Repeated rows", zh: "重复的行数"}
audit.value.request: {en: "Request", zh: "申请"}
audit.value.restoredFrom: {en: "Restored from version", zh: "恢复自版本"}
audit.value.reward: {en: "Reward", zh: "奖励"}
audit.value.rewards: {en: "Reward", zh: "奖励"}
audit.value.rows: {en: "Rows", zh: "行数"}
audit.value.rule: {en: "Rule", zh: "规则"}
audit.value.scene: {en: "Scene", zh: "场景"}
audit.value.size: {en: "Size", zh: "规模"}
audit.value.status: {en: "Status", zh: "状态"}
audit.value.taken: {en: "Taken back", zh: "已收回"}
audit.value.task: {en: "Task", zh: "任务"}
audit.value.times: {en: "Times", zh: "次数"}
audit.value.tracking: {en: "Tracking number", zh: "物流单号"}
audit.value.unbounded: {en: "Has costs without a bound", zh: "有无上限的成本"}
audit.value.url: {en: "Address", zh: "地址"}
audit.value.value: {en: "Value", zh: "值"}
audit.value.version: {en: "Version", zh: "版本"}
audit.value.width: {en: "Width", zh: "宽度"}
audit.value.within: {en: "Within", zh: "时间范围"}
audit.value.yaml: {en: "Definition", zh: "定义"}
