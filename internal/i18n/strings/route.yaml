route.noKey: {en: "Send an API key as “Authorization: Bearer KEY”.", zh: "请以“Authorization: Bearer KEY”的形式提供 API 密钥。"}
route.noScope: {en: "This API key lacks the scope “{{.scope}}”.", zh: "此 API 密钥没有“{{.scope}}”权限。"}
route.crossOrigin: {en: "This request came from another site, so it was refused.", zh: "该请求来自其他网站，已被拒绝。"}
route.compressed: {en: "Send the body uncompressed.", zh: "请发送未压缩的请求体。"}
route.badMultipart: {en: "The multipart form cannot be read.", zh: "无法读取 multipart 表单。"}
route.bodyTooLarge: {en: "The request is too large. The limit is {{.body}} MB, 30 MB for a picture, {{.upload}} MB for another upload, {{.codes}} MB for an import or a list, or {{.people}} MB for a file of people.", zh: "请求过大。上限为 {{.body}} MB，图片为 30 MB，其他上传文件为 {{.upload}} MB，导入文件和名单为 {{.codes}} MB，用户文件为 {{.people}} MB。"}
route.headersTooLarge: {en: "The request's headers are larger than {{.limit}} KB.", zh: "请求头超过 {{.limit}} KB。"}
route.noFile: {en: "Choose a file to import. The API takes it as the multipart field “file”.", zh: "请选择要导入的文件。通过 API 上传时，请使用 multipart 字段“file”。"}
