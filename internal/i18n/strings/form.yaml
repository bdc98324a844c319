form.choose: {en: "Choose…", zh: "请选择…"}
form.none: {en: "None", zh: "无"}
form.inZone: {en: "{{.zone}} time.", zh: "按 {{.zone}} 时间。"}
form.seconds: {en: "seconds", zh: "秒"}
form.minutes: {en: "minutes", zh: "分钟"}
form.hours: {en: "hours", zh: "小时"}
form.days: {en: "days", zh: "天"}
form.unit: {en: "{{.label}}: unit", zh: "{{.label}}：单位"}
form.add: {en: "Add", zh: "添加"}
form.moveUp: {en: "Move up", zh: "上移"}
form.moveDown: {en: "Move down", zh: "下移"}
form.remove: {en: "Remove", zh: "移除"}
form.automatic: {en: "Automatic", zh: "自动"}
form.pickColor: {en: "{{.label}}: pick a colour", zh: "{{.label}}：选择颜色"}
form.upload: {en: "Upload", zh: "上传"}
form.uploading: {en: "Uploading…", zh: "正在上传…"}
form.uploadFailed: {en: "The picture could not be sent. Check your connection and try again.", zh: "图片上传失败，请检查网络后重试。"}
form.removeImage: {en: "Remove the picture", zh: "移除图片"}
form.bold: {en: "Bold", zh: "加粗"}
form.italic: {en: "Italic", zh: "斜体"}
form.heading: {en: "Heading", zh: "小标题"}
form.bullets: {en: "Bulleted list", zh: "项目列表"}
form.numbers: {en: "Numbered list", zh: "编号列表"}
form.link: {en: "Link", zh: "链接"}
form.linkAddress: {en: "Address of the link. Leave it empty to remove the link.", zh: "链接地址，留空则取消链接。"}
form.applyLink: {en: "Apply the link", zh: "应用链接"}
form.notMoney: {en: "Write an amount such as {{.example}}.", zh: "请填写金额，例如 {{.example}}。"}
form.always: {en: "Always", zh: "始终生效"}
form.variable: {en: "{{.label}}: what to compare", zh: "{{.label}}：比较对象"}
form.comparison: {en: "{{.label}}: comparison", zh: "{{.label}}：比较方式"}
form.number: {en: "{{.label}}: number", zh: "{{.label}}：数值"}
form.atLeast: {en: "is at least", zh: "不少于"}
form.is: {en: "is exactly", zh: "等于"}
form.multipleOf: {en: "is a multiple of", zh: "每满"}
form.atMost: {en: "is at most", zh: "不超过"}
form.above: {en: "is above", zh: "大于"}
form.below: {en: "is below", zh: "小于"}
form.isNot: {en: "is not", zh: "不等于"}
form.writeExpression: {en: "Write an expression instead", zh: "改为手写表达式"}
form.pickCondition: {en: "Pick from a list instead", zh: "改为从列表选择"}
form.link.leadsTo: {en: "{{.label}}: where it leads", zh: "{{.label}}：跳转到"}
form.link.address: {en: "A web or app address", zh: "网址或 App 地址"}
form.link.page: {en: "Page: {{.name}}", zh: "页面：{{.name}}"}
form.link.bookmark: {en: "On this page: {{.name}}", zh: "本页位置：{{.name}}"}
form.link.top: {en: "The top of this page", zh: "本页顶部"}
