privacy.title: {en: "Privacy", zh: "隐私"}
privacy.takesPushes: {en: "Takes pushes", zh: "接收推送"}
privacy.export: {en: "Export data", zh: "导出数据"}
privacy.erase: {en: "Erase", zh: "删除个人数据"}
privacy.askAdmin: {en: "An admin can erase their data.", zh: "管理员可以删除其个人数据。"}
privacy.erase.title: {en: "Erase {{.name}}?", zh: "删除 {{.name}} 的个人数据？"}
privacy.erase.text: {en: "Their profile, addresses, answers, features, events and notices are deleted for good. They lose the points, coupons and red packets that they hold.", zh: "其资料、地址、表单答案、特征、事件和通知将被永久删除，持有的积分、优惠券和红包也将失效。"}
privacy.erase.kept: {en: "Wins, orders and amounts stay in the books under a random name, so totals do not change. If they come back they start afresh, with new limits.", zh: "中奖、订单和金额会以随机名称保留在账目中，各项合计不变。此人再次参与时将视为新用户，次数限制重新计算。"}
privacy.erase.sure: {en: "I understand that this cannot be undone", zh: "我了解此操作无法撤销"}
privacy.done.erased: {en: "Erased.", zh: "已删除。"}
privacy.owed.prize: {en: "{{.count}} prizes are waiting to be sent to their address. Mark them as fulfilled first.", one: "A prize is waiting to be sent to their address. Mark it as fulfilled first.", zh: "还有 {{.count}} 件奖品等待寄往其地址，请先标记为已发货。"}
privacy.owed.trip: {en: "They have {{.count}} open trip requests. Cancel or finish them first.", one: "They have an open trip request. Cancel or finish it first.", zh: "此人还有 {{.count}} 个未结束的定制需求，请先取消或完成。"}
support.item.pushed: {en: "Rewarded by the push “{{.task}}”", zh: "通过推送“{{.task}}”获得奖励"}
trail.participant.exported: {en: "Exported a participant's data", zh: "导出了参与者数据"}
trail.participant.erased: {en: "Erased a participant", zh: "删除了参与者的个人数据"}
trail.participant.optedOut: {en: "Opted a participant out of pushes", zh: "为参与者退订了推送"}
trail.participant.optedIn: {en: "Let a participant take pushes again", zh: "为参与者恢复了推送"}
