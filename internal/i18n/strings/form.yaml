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
