field.ref.codeList: {en: "code list", zh: "券码库"}
granted.code: {en: "A code: {{.name}}", zh: "券码：{{.name}}"}
step.code: {en: "Partner code", zh: "合作方券码"}
step.code.help: {en: "Gives the next code of a list, each only once. Sold out while the list is empty.", zh: "从券码库中发放下一个券码，每个只发一次。券码库为空时提示已领完。"}
step.code.list: {en: "Code list", zh: "券码库"}
step.code.list.help: {en: "Lists are under Partner codes, and can be filled later.", zh: "在“合作方券码”中管理，可稍后再导入。"}
step.code.phrase: {en: "get a code from “{{.list}}”", zh: "获得“{{.list}}”的一个券码"}
step.code.rule: {en: "Each play gives one code ({{.list}}), while they last.", zh: "每次可获得一个券码（{{.list}}），领完即止。"}
step.code.refusal: {en: "All the codes have been given out.", zh: "券码已经领完了。"}
step.code.empty: {en: "The list “{{.list}}” has no codes left. Import some under Partner codes, or nobody will get one.", zh: "券码库“{{.list}}”中没有可用的券码。请先在“合作方券码”中导入，否则无法发放。"}

code.title: {en: "Title", zh: "名称"}
code.title.help: {en: "What participants see beside their code.", zh: "参与者领到券码时看到的名称。"}
code.column: {en: "Column of codes", zh: "券码所在列"}
code.encoding: {en: "Encoding", zh: "文件编码"}
code.error.tooManyLists: {en: "A workspace can have {{.limit}} code lists.", zh: "每个工作区最多 {{.limit}} 个券码库。"}
code.error.nameTaken: {en: "There is already a list with the key “{{.name}}”.", zh: "标识为“{{.name}}”的券码库已存在。"}
code.error.issued: {en: "Codes of this list have gone out, so its record stays. You can withdraw the rest.", zh: "该券码库已发放过券码，记录需要保留。你可以撤下剩余的券码。"}
code.error.importing: {en: "An import into this list is running. Try again when it has finished.", zh: "该券码库正在导入，请等导入结束后再试。"}
code.error.listFull: {en: "A list can hold {{.limit}} codes. Import this file into another list.", zh: "每个券码库最多 {{.limit}} 个券码，请导入到其他券码库。"}
code.error.noRows: {en: "The file has no rows below its header.", zh: "表头下方没有任何数据。"}
code.error.noColumn: {en: "The file has no header “{{.column}}”, and nothing in a column of that letter.", zh: "文件中没有名为“{{.column}}”的表头，该列标下也没有内容。"}
code.error.whichColumn: {en: "It is not clear which column holds the codes. Choose one, by its header or its letter.", zh: "无法确定券码在哪一列，请按表头或列标选择。"}
code.error.noFile: {en: "Choose a file.", zh: "请选择文件。"}
code.reason.empty: {en: "The row has no code.", zh: "这一行没有券码。"}
code.reason.tooLong: {en: "The code is longer than {{.limit}} characters.", zh: "券码超过了 {{.limit}} 个字符。"}
code.reason.unprintable: {en: "The code holds a line break or an invisible character.", zh: "券码中含有换行或不可见字符。"}
code.reason.heading: {en: "This looks like a heading. If it is a code, put a row with the word “code” above it.", zh: "这一行看起来是标题。如果它是券码，请在上方加一行表头“券码”。"}
code.reason.footer: {en: "This looks like a total or a dividing line, not a code.", zh: "这一行看起来是合计或分隔线，不是券码。"}
code.reason.repeated: {en: "It repeats line {{.line}}.", zh: "与第 {{.line}} 行重复。"}
code.reason.repeatedElsewhere: {en: "It repeats line {{.line}} of “{{.sheet}}”.", zh: "与“{{.sheet}}”的第 {{.line}} 行重复。"}
code.reason.listed: {en: "The list already has this code.", zh: "券码库中已有该券码。"}
trail.codes.created: {en: "Created a code list", zh: "创建了券码库"}
trail.codes.changed: {en: "Changed a code list", zh: "修改了券码库"}
trail.codes.imported: {en: "Started an import of codes", zh: "发起了券码导入"}
trail.codes.exported: {en: "Exported codes", zh: "导出了券码"}
trail.codes.withdrawn: {en: "Withdrew the remaining codes", zh: "撤下了剩余券码"}
trail.codes.deleted: {en: "Deleted a code list", zh: "删除了券码库"}
