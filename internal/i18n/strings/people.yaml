people.title: {en: "People", zh: "用户画像"}
people.count: {en: "{{.count}} people", one: "1 person", zh: "{{.count}} 人"}
people.features: {en: "Features", zh: "特征"}
people.events: {en: "Events", zh: "事件"}
people.imports: {en: "Imports", zh: "导入记录"}
people.usage: {en: "Usage and settings", zh: "用量与设置"}
people.empty: {en: "Nobody has been imported yet", zh: "还没有导入用户"}
people.empty.text: {en: "Import a file with a row for each person, and columns such as city, tier or spend. Audiences then pick people by those features.", zh: "导入一个每行一位用户的文件，列可以是城市、等级、消费额等。之后即可按这些特征圈选人群。"}
people.search: {en: "Find a person by id", zh: "按 ID 查找用户"}
people.byColumn: {en: "By the column “{{.column}}”", zh: "按“{{.column}}”列识别"}
people.imported: {en: "Imported", zh: "导入日期"}
people.filled: {en: "{{.share}} have a value", zh: "{{.share}} 的用户有值"}
people.chart.loading: {en: "Counting…", zh: "正在统计…"}
people.chart.failed: {en: "The chart could not be loaded.", zh: "图表加载失败。"}
people.chart.other: {en: "All others", zh: "其他"}
people.chart.empty: {en: "Nobody has a value.", zh: "没有用户有这个值。"}
people.unknown: {en: "Nothing is known about this id", zh: "没有这个 ID 的任何数据"}
people.unknown.text: {en: "Ids are compared exactly, capital letters too.", zh: "ID 须完全一致，区分大小写。"}
people.noFeatures: {en: "The live import has no features for this person.", zh: "当前生效的导入中没有该用户的特征。"}
people.millis: {en: "{{.amount}} ms", zh: "{{.amount}} 毫秒"}
people.seconds: {en: "{{.amount}} s", zh: "{{.amount}} 秒"}

people.kind.text: {en: "Text", zh: "文本"}
people.kind.number: {en: "Number", zh: "数字"}
people.kind.date: {en: "Date", zh: "日期"}
people.kind.boolean: {en: "True or false", zh: "是否"}
people.format: {en: "Read as", zh: "读取为"}
people.formatOf: {en: "Read {{.column}} as", zh: "{{.column}} 读取为"}
people.format.auto: {en: "Automatic", zh: "自动识别"}
people.format.found: {en: "{{.kind}} (automatic)", zh: "{{.kind}}（自动识别）"}
people.format.text: {en: "Text", zh: "文本"}
people.format.number: {en: "Number: 1,234.5", zh: "数字：1,234.5"}
people.format.commaNumber: {en: "Number: 1.234,5", zh: "数字：1.234,5"}
people.format.date: {en: "Date: 2027-12-31", zh: "日期：2027-12-31"}
people.format.dayFirst: {en: "Date: 31/12/2027", zh: "日期：31/12/2027"}
people.format.monthFirst: {en: "Date: 12/31/2027", zh: "日期：12/31/2027"}
people.format.boolean: {en: "True or false", zh: "是否（true / false）"}
people.format.skip: {en: "Leave out", zh: "不导入"}

people.import: {en: "Import people", zh: "导入用户"}
people.import.text: {en: "The file needs a header, and a row for each person. You will see how its columns are read before anything changes.", zh: "文件须有表头，每行一位用户。正式导入前，你可以先查看各列的读取方式。"}
people.import.limits: {en: "CSV, XLSX or Parquet, also under gzip. Up to {{.limit}} MB.", zh: "支持 CSV、XLSX、Parquet 及其 gzip 压缩文件，最大 {{.limit}} MB。"}
people.import.preview: {en: "Upload and preview", zh: "上传并预览"}
people.idColumn: {en: "Id column", zh: "ID 列"}
people.idColumn.help: {en: "The id by which your site knows each person.", zh: "你的网站用来识别用户的 ID。"}
people.priority: {en: "Priority", zh: "优先级"}
people.priority.help: {en: "All workspaces' imports run one at a time.", zh: "所有工作区的导入会逐个执行。"}
people.priority.low: {en: "Low", zh: "低"}
people.priority.normal: {en: "Normal", zh: "普通"}
people.priority.high: {en: "High", zh: "高"}
people.column: {en: "Column", zh: "列"}
people.columns: {en: "Columns", zh: "各列"}
people.examples: {en: "Examples", zh: "示例"}
people.withValue: {en: "People with a value", zh: "有值的人数"}
people.newColumn: {en: "New", zh: "新增"}
people.previewed: {en: "From the first {{.rows}} of about {{.all}} rows. The import checks them all.", zh: "根据约 {{.all}} 行中的前 {{.rows}} 行预览，导入时会检查全部行。"}
people.previewed.all: {en: "From all {{.count}} rows.", one: "From the file's one row.", zh: "根据全部 {{.count}} 行预览。"}
people.dropped: {en: "This import lacks {{.features}}. Audiences that use a missing feature stop working until they are changed.", zh: "本次导入缺少{{.features}}。用到这些特征的人群在修改前将无法使用。"}
people.start: {en: "Replace the features", zh: "导入并替换特征"}
people.discard: {en: "Discard", zh: "放弃"}
people.discard.text: {en: "The uploaded file is deleted. The live features stay as they are.", zh: "已上传的文件将被删除，当前生效的特征不受影响。"}
people.failed: {en: "This import failed, and changed nothing.", zh: "本次导入失败，现有数据未受任何影响。"}
people.importing: {en: "Importing {{.file}}", zh: "正在导入 {{.file}}"}
people.importing.text: {en: "Audiences use the old features until all the new ones are ready. You can leave this page.", zh: "新特征全部就绪前，人群仍使用旧特征。你可以离开此页面。"}
people.progress: {en: "{{.done}} of about {{.all}} rows", zh: "已读取 {{.done}} 行，共约 {{.all}} 行"}
people.progress.queued: {en: "Waiting for its turn", zh: "正在排队"}
people.progress.opening: {en: "Opening the file", zh: "正在打开文件"}
people.live: {en: "Audiences now use these features. The import took {{.time}}.", zh: "人群现已使用这些特征。导入用时 {{.time}}。"}
people.seeFeatures: {en: "See the features", zh: "查看特征"}
people.uploaded: {en: "Uploaded", zh: "上传时间"}
people.stage: {en: "State", zh: "状态"}
people.stage.draft: {en: "Not started", zh: "未开始"}
people.stage.queued: {en: "Waiting", zh: "排队中"}
people.stage.building: {en: "Importing", zh: "导入中"}
people.stage.live: {en: "Live", zh: "生效中"}
people.stage.replaced: {en: "Replaced", zh: "已替换"}
people.stage.failed: {en: "Failed", zh: "失败"}
people.error.noFile: {en: "Choose a file.", zh: "请选择文件。"}
people.error.formats: {en: "Send a JSON object that gives columns their formats.", zh: "请发送一个 JSON 对象，为各列指定格式。"}

people.event: {en: "Event", zh: "事件"}
people.event.details: {en: "Item, order or place", zh: "商品、订单或位置"}
people.event.amount: {en: "Amount", zh: "金额"}
people.event.at: {en: "Time", zh: "时间"}
people.events.any: {en: "All events", zh: "全部事件"}
people.events.all: {en: "See all {{.count}}", one: "See it in the list", zh: "查看全部 {{.count}} 条"}
people.events.empty: {en: "No events yet", zh: "还没有事件"}
people.events.empty.text: {en: "Your site sends purchases, carts, clicks and visits to POST /api/v1/events. From now on, plays and paid orders appear here by themselves.", zh: "你的网站可通过 POST /api/v1/events 发送购买、加购、点击和到店事件。从现在起，参与记录和已支付订单会自动出现在这里。"}

people.index: {en: "Index", zh: "索引"}
people.index.text: {en: "The index is warmed before a campaign starts, and released after {{.time}} without a query.", zh: "索引会在活动开始前预热，连续 {{.time}} 无查询后释放。"}
people.index.warm: {en: "Warm", zh: "已预热"}
people.index.released: {en: "Released", zh: "已释放"}
people.index.warmNow: {en: "Warm now", zh: "立即预热"}
people.engine.embedded: {en: "In this node's memory", zh: "位于本节点内存"}
people.engine.opensearch: {en: "In OpenSearch", zh: "位于 OpenSearch"}
people.usage.storage: {en: "Storage", zh: "存储"}
people.usage.listed: {en: "Entries on lists", zh: "名单条目"}
people.usage.queries: {en: "Queries", zh: "查询次数"}
people.usage.queries.text: {en: "Counts, charts and checks of one person, by day in UTC", zh: "计数、图表与单人判断，按 UTC 日统计"}
people.usage.time: {en: "Compute", zh: "计算耗时"}
people.usage.time.text: {en: "Milliseconds on all nodes, by day in UTC", zh: "所有节点合计的毫秒数，按 UTC 日统计"}
people.usage.answering: {en: "Answering", zh: "查询"}
people.usage.building: {en: "Building", zh: "构建"}
people.settings: {en: "Settings of events", zh: "事件设置"}
people.settings.retentionDays: {en: "Days to keep events", zh: "事件保留天数"}
people.settings.retentionDays.help: {en: "Older events match no rule, and are deleted for good within a minute.", zh: "更早的事件不再匹配任何规则，并会在一分钟内被永久删除。"}
people.settings.ownEvents: {en: "Record plays and paid orders", zh: "记录参与和已支付订单"}
people.settings.ownEvents.help: {en: "They become the events play, order and purchase. Guests are left out.", zh: "它们会成为 play、order 和 purchase 事件，不含访客。"}
people.settings.importedOnly: {en: "Index only imported people's events", zh: "仅索引已导入用户的事件"}
people.settings.importedOnly.help: {en: "For a brand that is sent everyone's events. The others are still stored, and count once an import brings their person in.", zh: "适用于会收到全站事件的品牌。其他人的事件仍会保存，待其被导入后即生效。"}
