media.title: {en: "Media", zh: "素材库"}
media.search: {en: "Search by name", zh: "按名称搜索"}
media.empty: {en: "No pictures yet", zh: "还没有图片"}
media.empty.text: {en: "Pictures that you add here, or upload for a page or a prize, can be used in every campaign.", zh: "在这里添加的图片，以及为页面、奖品上传的图片，都可以在所有活动中使用。"}
media.drop: {en: "Drop or paste pictures here", zh: "把图片拖到这里，或直接粘贴"}
media.drop.limits: {en: "JPEG, PNG, GIF or WebP, up to {{.limit}} MB each. Location and camera details are removed.", zh: "支持 JPEG、PNG、GIF 和 WebP，每张不超过 {{.limit}} MB。位置和相机信息会被自动移除。"}
media.chooseFiles: {en: "Choose files", zh: "选择文件"}
media.uploaded: {en: "Added", zh: "已添加"}
media.choose: {en: "Choose from library", zh: "从素材库选择"}
media.choose.title: {en: "Choose a picture", zh: "选择图片"}
media.choose.failed: {en: "The library could not be opened. Check your connection and try again.", zh: "无法打开素材库，请检查网络后重试。"}
media.field.hint: {en: "You can also drop or paste a picture here", zh: "也可以把图片拖到这里，或直接粘贴"}
media.yours: {en: "Your pictures", zh: "我的图片"}
media.artwork: {en: "Built-in artwork", zh: "内置插画"}
media.more: {en: "Show more", zh: "显示更多"}
media.details: {en: "Details", zh: "图片信息"}
media.size: {en: "Size", zh: "大小"}
media.added: {en: "Added", zh: "添加时间"}
media.uses: {en: "Where it is used", zh: "使用位置"}
media.uses.none: {en: "Nothing uses this picture.", zh: "这张图片尚未被使用。"}
media.uses.kept: {en: "A picture cannot be deleted while anything uses it, drafts and earlier versions included.", zh: "图片被使用时不能删除，草稿和历史版本中的使用也算在内。"}
media.use.pool: {en: "{{.campaign}}: prize pool “{{.key}}”", zh: "{{.campaign}}：奖池“{{.key}}”"}
media.use.part: {en: "{{.campaign}}: card “{{.key}}”", zh: "{{.campaign}}：卡片“{{.key}}”"}
media.use.task: {en: "{{.campaign}}: task “{{.key}}”", zh: "{{.campaign}}：任务“{{.key}}”"}
media.use.page: {en: "{{.campaign}}: page “{{.key}}”", zh: "{{.campaign}}：页面“{{.key}}”"}
media.use.template: {en: "Template “{{.name}}”", zh: "模板“{{.name}}”"}
media.delete.text: {en: "Its link will stop working, also where it was copied outside Waggle. This cannot be undone.", zh: "删除后图片链接将失效，复制到 Waggle 之外的链接也是如此。此操作无法撤销。"}
media.done.deleted: {en: "The picture was deleted", zh: "图片已删除"}
media.error.tooManyBytes: {en: "A picture can be at most {{.limit}} MB.", zh: "图片不能超过 {{.limit}} MB。"}
media.error.tooManyPixels: {en: "This picture is {{.width}} × {{.height}}. The limit for its format is {{.limit}} pixels in all.", zh: "这张图片为 {{.width}} × {{.height}}，该格式的总像素不能超过 {{.limit}}。"}
media.error.format: {en: "This is not a PNG, JPEG, GIF or WebP picture.", zh: "这不是 PNG、JPEG、GIF 或 WebP 图片。"}
media.error.empty: {en: "This file is empty.", zh: "这是一个空文件。"}
media.error.heic: {en: "This is a HEIC photo, which most browsers cannot show. Export it as JPEG and upload that.", zh: "这是 HEIC 照片，多数浏览器无法显示。请导出为 JPEG 后再上传。"}
media.error.avif: {en: "AVIF is not supported. Export the picture as JPEG, PNG or WebP.", zh: "暂不支持 AVIF，请导出为 JPEG、PNG 或 WebP。"}
media.error.svg: {en: "SVG is not accepted, because it can carry scripts. Export it as PNG and upload that.", zh: "SVG 可能包含脚本，不能上传。请导出为 PNG 后再上传。"}
media.error.animatedWebP: {en: "Animated WebP is not supported. Export the animation as GIF.", zh: "暂不支持 WebP 动图，请导出为 GIF。"}
media.error.damaged: {en: "This picture cannot be read: it is damaged or cut short. Export it again.", zh: "无法读取这张图片：文件已损坏或不完整，请重新导出。"}
media.error.noFile: {en: "Send the picture as the multipart field “file”.", zh: "请通过 multipart 字段“file”上传图片。"}
media.error.used: {en: "This picture is still in use. {{.place}}", zh: "这张图片仍在使用中。{{.place}}"}
trail.media.uploaded: {en: "Uploaded a picture", zh: "上传了图片"}
trail.media.deleted: {en: "Deleted a picture", zh: "删除了图片"}
media.error.perDay: {en: "You have uploaded {{.limit}} pictures within a day, which is the most. Try again tomorrow, or give the pictures’ addresses in an import.", zh: "一天内最多上传 {{.limit}} 张图片。请明天再试，或在导入文件中填写图片地址。"}
media.use.product: {en: "The product “{{.name}}”", zh: "商品“{{.name}}”"}
media.use.shop: {en: "The shop “{{.name}}”", zh: "店铺“{{.name}}”"}
