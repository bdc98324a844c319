doc.tooManyBytes: {en: "The text is larger than {{.limit}} MB.", zh: "内容超过 {{.limit}} MB。"}
doc.tooDeep: {en: "Values are nested more than {{.limit}} levels deep.", zh: "嵌套超过 {{.limit}} 层。"}
doc.tooManyNodes: {en: "There are more than {{.limit}} values, counting what aliases stand for.", zh: "值的数量（含别名展开）超过 {{.limit}} 个。"}
doc.tooManyEntries: {en: "One map has more than {{.limit}} keys.", zh: "同一层级的键超过 {{.limit}} 个。"}
doc.notUTF8: {en: "The text is not UTF-8. Save it with the UTF-8 encoding and try again.", zh: "内容不是 UTF-8 编码，请以 UTF-8 保存后重试。"}
doc.badJSON: {en: "This is not valid JSON ({{.reason}}).", zh: "不是有效的 JSON（{{.reason}}）。"}
doc.badYAML: {en: "This is not valid YAML ({{.reason}}).", zh: "不是有效的 YAML（{{.reason}}）。"}
doc.severalDocuments: {en: "A second document starts here, but a file holds only one.", zh: "这里开始了第二个文档，但一个文件只能包含一个。"}
doc.repeatedKey: {en: "The key “{{.key}}” appears twice.", zh: "键“{{.key}}”重复出现。"}
doc.unknownAlias: {en: "No anchor named “{{.name}}” comes before this alias.", zh: "此别名之前没有名为“{{.name}}”的锚点。"}
doc.badInputName: {en: "The form field “{{.name}}” does not fit the others.", zh: "表单字段“{{.name}}”与其他字段冲突。"}
