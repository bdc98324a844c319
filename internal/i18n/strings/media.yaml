media.error.tooManyBytes: {en: "A picture can be at most {{.limit}} MB.", zh: "图片不能超过 {{.limit}} MB。"}
media.error.tooManyPixels: {en: "This picture is {{.width}} × {{.height}}. The limit is {{.limit}} pixels in all.", zh: "这张图片为 {{.width}} × {{.height}}，总像素不能超过 {{.limit}}。"}
media.error.format: {en: "This is not a PNG, JPEG, GIF or WebP picture.", zh: "这不是 PNG、JPEG、GIF 或 WebP 图片。"}
media.error.damaged: {en: "This picture cannot be read. It is damaged, cut short, or an animated WebP.", zh: "无法读取这张图片：文件已损坏、不完整，或是 WebP 动图。"}
media.error.noFile: {en: "Send the picture as the multipart field “file”.", zh: "请通过 multipart 字段“file”上传图片。"}
trail.media.uploaded: {en: "Uploaded a picture", zh: "上传了图片"}
