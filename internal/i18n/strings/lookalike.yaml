lookalike.error.noSeeds: {en: "There is nobody to start from: the seed audience is empty, or nobody has bought these items.", zh: "没有种子人群：种子人群为空，或还没有人买过这些商品。"}
lookalike.error.nobodyAlike: {en: "Nobody is like the seeds: they share no items with anyone, and their features do not set them apart.", zh: "找不到相似的人：种子人群与其他人没有共同商品，特征上也没有明显区别。"}
lookalike.method.history: {en: "Found by what people bought: each has items in common with the seeds.", zh: "按购买记录找到：这些人与种子人群买过相同的商品。"}
lookalike.method.features: {en: "The seeds have no history in common with anyone, so these people were found by similar features. That is usually less precise.", zh: "种子人群与其他人没有共同的行为记录，因此改按特征相似度查找，准确度通常较低。"}
lookalike.operator.onlyIn: {en: "Keep only an audience", zh: "仅保留某人群"}
lookalike.operator.onlyIn.help: {en: "Such as those who live where you deliver.", zh: "例如配送范围内的人。"}
lookalike.operator.notIn: {en: "Leave out an audience", zh: "排除某人群"}
lookalike.operator.notIn.help: {en: "Such as staff, or those whom you reached last week.", zh: "例如员工，或上周已触达的人。"}
lookalike.operator.activeWithin: {en: "Keep only the recently active", zh: "仅保留近期活跃的人"}
lookalike.operator.activeWithin.help: {en: "By their latest event of the kind that is compared.", zh: "以所比较事件的最近一次为准。"}
lookalike.operator.activeWithin.period: {en: "In the last", zh: "最近"}
lookalike.operator.recency: {en: "Favour the recently active", zh: "近期活跃的人优先"}
lookalike.operator.recency.help: {en: "Likeness counts for less as their latest event gets older.", zh: "距最近一次事件越久，相似度折减越多。"}
lookalike.operator.recency.halfLife: {en: "It halves every", zh: "减半周期"}
lookalike.operator.hostScore: {en: "Rank with your own model", zh: "用自有模型排序"}
lookalike.operator.hostScore.help: {en: "Blends likeness with scores that you have imported. Someone without a score comes last by them.", zh: "把相似度与导入的模型分数加权。没有分数的人在模型排名中垫底。"}
lookalike.operator.hostScore.scores: {en: "Scores", zh: "模型分数"}
lookalike.operator.hostScore.weight: {en: "Their weight, in percent", zh: "模型分数的权重（%）"}
lookalike.operator.hostScore.least: {en: "Lowest score to keep", zh: "保留的最低分数"}
field.audience: {en: "Audience", zh: "人群"}
field.audience.none: {en: "Everyone", zh: "所有人"}
field.ref.audience: {en: "audience", zh: "人群"}
field.ref.scoreSet: {en: "set of scores", zh: "模型分数"}

lookalike.error.oneSeed: {en: "Choose whom to start from: one of an audience, a shop or some items.", zh: "请选择种子人群：人群、店铺或商品，三选一。"}
lookalike.error.itself: {en: "An audience cannot be its own seed.", zh: "不能以本人群自身为种子。"}
lookalike.error.noScores: {en: "There is no set of scores “{{.key}}”.", zh: "没有名为“{{.key}}”的模型分数。"}
lookalike.error.noShop: {en: "The catalogue has no shop “{{.id}}”.", zh: "商品库中没有店铺“{{.id}}”。"}
lookalike.error.notOne: {en: "“{{.name}}” is not a look-alike audience.", zh: "“{{.name}}”不是相似人群。"}
lookalike.seeds: {en: "Start from", zh: "种子人群"}
lookalike.seeds.text: {en: "Waggle finds other people who buy what these do. The seeds themselves are left out.", zh: "系统会找出与这些人购买偏好相近的人，结果不含种子本身。"}
lookalike.seeds.audience: {en: "An audience", zh: "某个人群"}
lookalike.seeds.shop: {en: "A shop's buyers", zh: "店铺买家"}
lookalike.seeds.items: {en: "Items' buyers", zh: "商品买家"}
lookalike.audience: {en: "Seed audience", zh: "种子人群"}
lookalike.audience.none: {en: "Choose…", zh: "请选择…"}
lookalike.shop: {en: "Shop or brand", zh: "店铺或品牌"}
lookalike.shop.none: {en: "Choose…", zh: "请选择…"}
lookalike.items: {en: "Items, as your events name them", zh: "商品（与事件中的商品编号一致）"}
lookalike.items.add: {en: "Add an item", zh: "添加商品"}
lookalike.event: {en: "Compare the event", zh: "比较的事件"}
lookalike.within: {en: "Over the last", zh: "时间范围"}
lookalike.size: {en: "People to find", zh: "目标人数"}
lookalike.operators: {en: "Filter and rank", zh: "过滤与排序"}
lookalike.operators.text: {en: "These run in order, before the best are kept.", zh: "按顺序执行，最后保留排名靠前的人。"}
lookalike.submit: {en: "Save and search", zh: "保存并查找"}
lookalike.running: {en: "Searching. You can leave this page, and the audience keeps its members until the search is done.", zh: "正在查找。可以离开此页，查找完成前人群成员保持不变。"}
lookalike.failed: {en: "The last search failed, and changed nothing. {{.reason}}", zh: "上次查找失败，成员未改变。{{.reason}}"}
lookalike.again: {en: "Search again", zh: "重新查找"}
lookalike.report: {en: "Last search", zh: "上次查找"}
lookalike.report.at: {en: "{{.at}}. The members stay the same until you search again.", zh: "{{.at}}。重新查找前，成员不会变化。"}
lookalike.report.seeds: {en: "Seeds", zh: "种子"}
lookalike.report.recalled: {en: "Similar people", zh: "召回的相似用户"}
lookalike.report.kept: {en: "The best, kept", zh: "最终保留"}

scores.all: {en: "Model scores", zh: "模型分数"}
scores.empty: {en: "No scores yet", zh: "还没有模型分数"}
scores.about: {en: "Import what your own model thinks of each person, such as how likely they are to buy. A look-alike audience can then rank by it.", zh: "导入自有模型给每个人的打分（如购买概率），相似人群即可据此排序。"}
scores.import: {en: "Import scores", zh: "导入分数"}
scores.import.text: {en: "A CSV or XLSX file with the columns “participant” and “score”. A set of the same name is replaced.", zh: "CSV 或 XLSX 文件，含“参与者”和“分数”两列。同名的分数会被替换。"}
scores.done: {en: "Scores imported", zh: "分数已导入"}
scores.delete.text: {en: "Its scores are removed for good.", zh: "这些分数将被永久删除。"}
trail.scores.imported: {en: "Imported model scores", zh: "导入了模型分数"}
trail.scores.deleted: {en: "Deleted model scores", zh: "删除了模型分数"}
