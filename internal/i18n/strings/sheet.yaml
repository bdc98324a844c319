sheet.empty: {en: "The file is empty.", zh: "文件是空的。"}
sheet.tooLarge: {en: "The file is larger than {{.limit}} MB. Split it into smaller files.", zh: "文件超过 {{.limit}} MB，请拆分后再导入。"}
sheet.tooLargeUnpacked: {en: "The workbook holds more than {{.limit}} MB of data. Split it, or save it as CSV.", zh: "工作簿的数据超过 {{.limit}} MB，请拆分或另存为 CSV。"}
sheet.tooManyRows: {en: "The file has more than {{.limit}} rows. Split it into smaller files.", zh: "文件超过 {{.limit}} 行，请拆分后再导入。"}
sheet.longLine: {en: "This row is longer than {{.limit}} MB.", zh: "这一行超过了 {{.limit}} MB。"}
sheet.oldWorkbook: {en: "This is an old .xls workbook, or it has a password. Save it as .xlsx or CSV without a password.", zh: "这是旧版 .xls 文件或设有密码的工作簿，请另存为不带密码的 .xlsx 或 CSV。"}
sheet.badWorkbook: {en: "The file is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.", zh: "文件已损坏或不是 Excel 工作簿，请另存为 .xlsx 或 CSV。"}
sheet.unknownEncoding: {en: "“{{.encoding}}” is not a known encoding. Choose one of {{.choices}}.", zh: "无法识别编码“{{.encoding}}”，请从 {{.choices}} 中选择。"}
sheet.wrongEncoding: {en: "The file is not {{.encoding}} text. Choose the encoding that it was saved in (Excel in Chinese uses GB18030), or save it as .xlsx.", zh: "文件不是 {{.encoding}} 编码的文本。请选择保存时所用的编码（中文版 Excel 通常为 GB18030），或另存为 .xlsx。"}
sheet.noHeader: {en: "The file needs a header row with these columns: {{.columns}}. Separate cells with commas, semicolons or tabs.", zh: "文件的表头缺少以下列：{{.columns}}。单元格之间请用逗号、分号或制表符分隔。"}
sheet.repeatedColumn: {en: "More than one column could be “{{.column}}”. Remove or rename the others.", zh: "有多列都可能是“{{.column}}”，请删除或重命名多余的列。"}
sheet.notedColumn: {en: "It is not clear whether the column “{{.header}}” is “{{.column}}”. If it is, check its unit and remove the note in brackets. If not, rename it.", zh: "无法确定“{{.header}}”列是否就是“{{.column}}”。如果是，请核对单位并删去括号中的说明；如果不是，请改用其他列名。"}
sheet.decimalID: {en: "“{{.value}}” was saved as a decimal number, and would not match “{{.whole}}”. Export the column as text.", zh: "“{{.value}}”被存成了小数，与“{{.whole}}”对不上。请将该列按文本导出。"}
sheet.badLetter: {en: "“{{.letter}}” is not a column letter such as A or B.", zh: "“{{.letter}}”不是有效的列标（如 A、B）。"}
sheet.openQuote: {en: "A quoted cell does not end where it should. Check this row's quotation marks.", zh: "带引号的单元格没有正确结束，请检查这一行的引号。"}
sheet.strayQuote: {en: "A cell has a stray quotation mark. Remove it, or save the file again from a spreadsheet.", zh: "单元格中有多余的引号。请将其删除，或用表格软件重新保存文件。"}
sheet.extraCells: {en: "This row has more cells than the header. Put quotation marks around any cell that holds a separator.", zh: "这一行的单元格比表头多。含有分隔符的单元格请加上引号。"}
sheet.lostDigits: {en: "The spreadsheet turned this into the number {{.value}} and lost its last digits. Format the column as text, then enter the value again.", zh: "表格软件把它存成了数字 {{.value}}，末尾几位已丢失。请先将该列设为文本格式，再重新输入。"}
sheet.failedFormula: {en: "The cell holds the formula error {{.value}}.", zh: "单元格中是公式错误 {{.value}}。"}
sheet.noColumn: {en: "The file has no column “{{.column}}”. Its columns are: {{.columns}}.", zh: "文件中没有“{{.column}}”列。现有的列：{{.columns}}。"}
sheet.noRows: {en: "The file has a header, but no rows.", zh: "文件只有表头，没有数据行。"}
sheet.tooManyColumns: {en: "The file has more than {{.limit}} columns.", zh: "文件超过 {{.limit}} 列。"}
sheet.tableTooLarge: {en: "The file is larger than {{.limit}} MB. Compress it with gzip, or save it as Parquet.", zh: "文件超过 {{.limit}} MB，请用 gzip 压缩，或另存为 Parquet。"}
sheet.tableTooLargeUnpacked: {en: "The file unpacks to more than {{.limit}} MB. Leave out the columns that no audience needs.", zh: "文件解压后超过 {{.limit}} MB，请去掉人群用不到的列。"}
sheet.tableTooLong: {en: "The file has more than {{.limit}} rows.", zh: "文件超过 {{.limit}} 行。"}
sheet.badGzip: {en: "The gzip file is damaged or cut short. Compress it again.", zh: "gzip 文件已损坏或不完整，请重新压缩。"}
sheet.badParquet: {en: "The Parquet file is damaged, cut short or encrypted. Export it again.", zh: "Parquet 文件已损坏、不完整或已加密，请重新导出。"}
sheet.twoHeaders: {en: "This row is a header, and so is “{{.header}}” above it, so the rows between them could be titles or data. Delete the titles, or keep just one header.", zh: "此行是表头，而上方的“{{.header}}”也像表头，无法判断两者之间的行是标题还是数据。请删除标题行，或只保留一个表头。"}
