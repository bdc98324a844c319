field.spacing: {en: "Space above and below", zh: "上下间距"}
field.spacing.none: {en: "None", zh: "无"}
field.spacing.small: {en: "Small", zh: "小"}
field.spacing.medium: {en: "Medium", zh: "中"}
field.spacing.large: {en: "Large", zh: "大"}
field.background: {en: "Background", zh: "背景色"}
field.align: {en: "Alignment", zh: "对齐"}
field.align.left: {en: "Left", zh: "居左"}
field.align.center: {en: "Centre", zh: "居中"}
field.align.right: {en: "Right", zh: "居右"}

block.group.layout: {en: "Layout", zh: "布局"}
block.group.content: {en: "Content", zh: "内容"}
block.group.games: {en: "Games", zh: "游戏"}
block.group.engagement: {en: "Engagement", zh: "互动"}
block.group.benefits: {en: "Benefits", zh: "权益"}
block.dropHere: {en: "Drag blocks here", zh: "把组件拖到这里"}
block.lacks.hidden: {en: "Visitors do not see this block.", zh: "访客不会看到这个组件。"}
block.lacks.kind: {en: "This version of Waggle does not have this kind of block.", zh: "当前版本的 Waggle 没有这种组件。"}
block.lacks.choice: {en: "Choose a {{.kind}} in the settings. If there is none yet, add one to the campaign.", zh: "请在设置中选择{{.kind}}；如果还没有，请先在活动中添加。"}
block.lacks.text: {en: "Write some text in the settings.", zh: "请在设置中填写文字。"}
block.lacks.draw: {en: "The task “{{.task}}” draws from no prize pool.", zh: "任务“{{.task}}”没有从任何奖池抽奖。"}

block.section: {en: "Section", zh: "区块"}
block.section.about: {en: "Groups other blocks, on a card or side by side.", zh: "把其他组件组合在卡片上，或并排显示。"}
block.section.surface: {en: "Surface", zh: "底板"}
block.section.surface.card: {en: "Card", zh: "卡片"}
block.section.surface.glass: {en: "Glass", zh: "半透明"}
block.section.surface.none: {en: "None", zh: "无"}
block.section.layout: {en: "Layout", zh: "排列"}
block.section.layout.help: {en: "On a phone, blocks always stack.", zh: "在手机上始终上下排列。"}
block.section.layout.stack: {en: "Stacked", zh: "上下排列"}
block.section.layout.columns: {en: "Two columns", zh: "两栏"}

block.hero: {en: "Hero", zh: "头图"}
block.hero.about: {en: "The big headline that opens a page.", zh: "页面开头的大标题和横幅。"}
block.hero.eyebrow: {en: "Tag line", zh: "标签"}
block.hero.eyebrow.sample: {en: "For a limited time", zh: "限时活动"}
block.hero.title: {en: "Headline", zh: "大标题"}
block.hero.title.sample: {en: "A treat for you", zh: "好礼为你而来"}
block.hero.subtitle: {en: "Text below", zh: "副标题"}
block.hero.subtitle.sample: {en: "The best of the season is here.", zh: "本季好礼，都在这里。"}
block.hero.image: {en: "Logo or picture", zh: "标志或图片"}
block.hero.artwork: {en: "Artwork", zh: "装饰"}
block.hero.artwork.gifts: {en: "Gifts", zh: "礼盒"}
block.hero.button: {en: "Button label", zh: "按钮文字"}
block.hero.link: {en: "Button link", zh: "按钮链接"}
block.hero.layout: {en: "Layout", zh: "版式"}
block.hero.layout.centred: {en: "Centred", zh: "居中"}
block.hero.layout.split: {en: "Split", zh: "图文并排"}
block.hero.layout.photo: {en: "Photo", zh: "通栏大图"}
block.hero.artwork.help: {en: "Shown in the centred layout.", zh: "仅在居中版式下显示。"}
block.hero.artwork.theme: {en: "As the theme", zh: "跟随主题"}
block.hero.artwork.shopping: {en: "Shopping bags", zh: "购物袋"}
block.hero.artwork.lanterns: {en: "Lanterns", zh: "灯笼"}
block.hero.artwork.balloons: {en: "Balloons", zh: "气球"}
block.hero.artwork.travel: {en: "Hot-air balloons", zh: "热气球"}
block.hero.artwork.winter: {en: "Snowmen", zh: "雪人"}
block.hero.artwork.sparkles: {en: "Sparkles", zh: "星芒"}
block.hero.artwork.bolts: {en: "Lightning", zh: "闪电"}
block.hero.artwork.leaves: {en: "Leaves", zh: "枝叶"}
block.hero.artwork.none: {en: "None", zh: "无"}

block.heading: {en: "Heading", zh: "标题"}
block.heading.about: {en: "A title for the part that follows.", zh: "为下面的内容加一个标题。"}
block.heading.text: {en: "Text", zh: "文字"}
block.heading.text.sample: {en: "How it works", zh: "活动玩法"}
block.heading.size: {en: "Size", zh: "字号"}
block.heading.size.small: {en: "Small", zh: "小"}
block.heading.size.medium: {en: "Medium", zh: "中"}
block.heading.size.large: {en: "Large", zh: "大"}

block.richText: {en: "Rich text", zh: "富文本"}
block.richText.about: {en: "Paragraphs, lists and links.", zh: "段落、列表和链接。"}
block.richText.text: {en: "Text", zh: "文字"}
block.richText.text.sample: {en: "<p>Taking part is <b>free</b>. Play, see what you have won, and claim it on this page.</p>", zh: "<p><b>免费</b>参与，即抽即中，中奖后可直接在本页领取。</p>"}

block.image: {en: "Image", zh: "图片"}
block.image.about: {en: "A picture or a banner, with an optional link.", zh: "图片或横幅，可附带链接。"}
block.image.lacks: {en: "Upload a picture in the settings.", zh: "请在设置中上传图片。"}
block.image.image: {en: "Picture", zh: "图片"}
block.image.alt: {en: "Description", zh: "图片描述"}
block.image.alt.help: {en: "Read out to people who cannot see the picture.", zh: "读屏软件会朗读这段文字。"}
block.image.alt.sample: {en: "A festive banner", zh: "节日横幅"}
block.image.image.sample: {en: "/static/art/img/blocks/banner.svg", zh: "/static/art/img/blocks/banner.svg"}

block.button: {en: "Button", zh: "按钮"}
block.button.about: {en: "A link to your site or to another page.", zh: "跳转到你的网站或其他页面。"}
block.button.lacks: {en: "The page “{{.page}}” is not published.", zh: "页面“{{.page}}”尚未发布。"}
block.button.label: {en: "Label", zh: "文字"}
block.button.label.sample: {en: "Join in", zh: "立即参与"}
block.button.link: {en: "Link", zh: "链接"}
block.button.link.help: {en: "With no link, the button goes to the top.", zh: "不填链接时，点击后回到顶部。"}
block.button.look: {en: "Look", zh: "样式"}
block.button.look.solid: {en: "Solid", zh: "实心"}
block.button.look.outline: {en: "Outline", zh: "描边"}
block.button.wide: {en: "Full width", zh: "撑满宽度"}

block.countdown: {en: "Countdown", zh: "倒计时"}
block.countdown.about: {en: "The time left until the start, the end or a moment of your choice.", zh: "距离开始、结束或指定时刻的剩余时间。"}
block.countdown.label: {en: "Label", zh: "说明文字"}
block.countdown.until: {en: "Count down to", zh: "倒计时至"}
block.countdown.until.help: {en: "Leave empty for the campaign’s start, then its end.", zh: "留空则先倒数到活动开始，再倒数到活动结束。"}
block.countdown.begins: {en: "Starts", zh: "开始时间"}
block.countdown.ends: {en: "Ends", zh: "结束时间"}
block.countdown.over: {en: "Time is up", zh: "时间已到"}
block.countdown.unit.days: {en: "days", zh: "天"}
block.countdown.unit.hours: {en: "hours", zh: "时"}
block.countdown.unit.minutes: {en: "min", zh: "分"}
block.countdown.unit.seconds: {en: "sec", zh: "秒"}

block.rulesSheet: {en: "Rules sheet", zh: "活动规则"}
block.rulesSheet.about: {en: "The dates, limits and real odds, written from the task.", zh: "根据任务自动生成时间、次数限制和真实中奖概率。"}
block.rulesSheet.task: {en: "Task", zh: "任务"}
block.rulesSheet.title.usual: {en: "Rules and odds", zh: "活动规则"}
block.rulesSheet.terms: {en: "Further terms", zh: "补充条款"}
block.rulesSheet.window: {en: "The campaign runs from {{.begins}} to {{.ends}}.", zh: "活动时间：{{.begins}} 至 {{.ends}}。"}
block.rulesSheet.prize: {en: "Prize", zh: "奖品"}
block.rulesSheet.stock: {en: "In all", zh: "总数"}
block.rulesSheet.odds: {en: "Odds", zh: "概率"}
block.rulesSheet.miss: {en: "No prize", zh: "未中奖"}
block.rulesSheet.caveat: {en: "Odds are for one play, while the prize is available. A prize cannot be won when it has run out, when its next unit is not yet released, or past its limit for one person.", zh: "以上为奖品可发放时单次抽奖的概率。奖品已发完、下一份尚未投放或已达每人上限时，无法抽中该奖品。"}
block.rulesSheet.fallback: {en: "Such a play wins {{.prize}} instead, while that is available.", zh: "此时改为发放“{{.prize}}”（发完即止）。"}

block.wheel: {en: "Wheel", zh: "大转盘"}
block.wheel.about: {en: "A lucky wheel that plays a task and lands on the prize.", zh: "幸运抽奖转盘：执行任务并停在抽中的奖品上。"}
block.wheel.task: {en: "Task", zh: "任务"}
block.wheel.task.help: {en: "The wheel shows the prizes of the pool that this task draws from.", zh: "转盘上显示该任务所抽奖池中的奖品。"}
block.wheel.button: {en: "Button label", zh: "按钮文字"}
block.wheel.button.usual: {en: "Spin", zh: "抽奖"}
block.wheel.miss: {en: "Label for no prize", zh: "未中奖时的文字"}
block.wheel.miss.usual: {en: "Next time", zh: "谢谢参与"}
block.wheel.others: {en: "More prizes", zh: "更多奖品"}

block.prizeShowcase: {en: "Prize showcase", zh: "奖品展示"}
block.prizeShowcase.about: {en: "A pool’s prizes, with their pictures.", zh: "展示奖池中的奖品和图片。"}
block.prizeShowcase.pool: {en: "Prize pool", zh: "奖池"}
block.prizeShowcase.title.usual: {en: "What you can win", zh: "丰厚奖品"}
block.prizeShowcase.showStock: {en: "Show how many there are in all", zh: "显示奖品总数"}
block.prizeShowcase.stock: {en: "{{.count}} in all", zh: "共 {{.count}} 份"}

block.winnerList: {en: "Winner list", zh: "中奖名单"}
block.winnerList.about: {en: "The latest wins, with names masked.", zh: "最新的中奖记录，姓名已脱敏。"}
block.winnerList.title.usual: {en: "Latest winners", zh: "中奖名单"}
block.winnerList.count: {en: "Winners shown", zh: "显示条数"}
block.winnerList.anonymous: {en: "Player ***{{.tag}}", zh: "用户 ***{{.tag}}"}
block.winnerList.ago: {en: "{{.time}} ago", zh: "{{.time}}前"}
block.winnerList.now: {en: "just now", zh: "刚刚"}
block.winnerList.empty: {en: "Nobody has won yet. You could be the first.", zh: "还没有人中奖，快来争当第一个吧。"}

block.myPrizes: {en: "My prizes", zh: "我的奖品"}
block.myPrizes.about: {en: "The visitor’s own prizes, to claim and to track.", zh: "访客自己的奖品，可领取和查看物流。"}
block.myPrizes.title.usual: {en: "My prizes", zh: "我的奖品"}
block.myPrizes.empty: {en: "What you win will be waiting here.", zh: "抽中的奖品会出现在这里。"}
block.myPrizes.signIn: {en: "Sign in to see your prizes.", zh: "登录后查看你的奖品。"}
block.myPrizes.tracking: {en: "Tracking number", zh: "快递单号"}
block.myPrizes.won: {en: "Won on {{.date}}", zh: "{{.date}}中奖"}
