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
field.ref.audience: {en: "audience", zh: "人群"}
field.ref.scoreSet: {en: "set of scores", zh: "模型分数"}
