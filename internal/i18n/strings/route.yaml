route.noKey: {en: "Send an API key as “Authorization: Bearer KEY”.", zh: "请以“Authorization: Bearer KEY”的形式提供 API 密钥。"}
route.noScope: {en: "This API key lacks the scope “{{.scope}}”.", zh: "此 API 密钥没有“{{.scope}}”权限。"}
route.crossOrigin: {en: "This request came from another site, so it was refused.", zh: "该请求来自其他网站，已被拒绝。"}
route.compressed: {en: "Send the body uncompressed.", zh: "请发送未压缩的请求体。"}
route.badMultipart: {en: "The multipart form cannot be read.", zh: "无法读取 multipart 表单。"}
route.bodyTooLarge: {en: "The request is too large: a body may have {{.body}} MB, and an upload {{.upload}} MB.", zh: "请求过大：请求体上限 {{.body}} MB，上传文件上限 {{.upload}} MB。"}
route.headersTooLarge: {en: "The request's headers are larger than {{.limit}} KB.", zh: "请求头超过 {{.limit}} KB。"}
