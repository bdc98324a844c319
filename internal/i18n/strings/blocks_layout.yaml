# A string that ends in "starter" is YAML: what a new container or list holds.
block.lacks.items: {en: "Add an item in the settings.", zh: "请在设置中添加一项。"}
block.dock.top: {en: "Stays at the top of the screen", zh: "固定在屏幕顶部"}
block.dock.bottom: {en: "Stays at the bottom of the screen", zh: "固定在屏幕底部"}
block.dock.corner: {en: "Floats in the corner of the screen", zh: "悬浮在屏幕角落"}

block.columns: {en: "Columns", zh: "分栏"}
block.columns.about: {en: "Puts the blocks inside it side by side. Use a section to stack several in one column.", zh: "将其中的组件并排显示。一栏里要放多个组件时，请先放入区块。"}
block.columns.split: {en: "Columns", zh: "栏数"}
block.columns.split.two: {en: "Two", zh: "两栏"}
block.columns.split.three: {en: "Three", zh: "三栏"}
block.columns.split.four: {en: "Four", zh: "四栏"}
block.columns.split.wideLeft: {en: "Two, the left one wider", zh: "两栏，左宽右窄"}
block.columns.split.wideRight: {en: "Two, the right one wider", zh: "两栏，左窄右宽"}
block.columns.phone: {en: "On a phone", zh: "在手机上"}
block.columns.phone.stack: {en: "Stacked", zh: "上下排列"}
block.columns.phone.pairs: {en: "In pairs", zh: "每行两个"}
block.columns.phone.swipe: {en: "Swiped", zh: "左右滑动"}
block.columns.level: {en: "Line up", zh: "垂直对齐"}
block.columns.level.stretch: {en: "Same height", zh: "等高"}
block.columns.level.top: {en: "Top", zh: "顶部"}
block.columns.level.middle: {en: "Middle", zh: "居中"}
block.columns.starter:
  en: |
    - {kind: section, blocks: [{kind: heading, text: "Free to join", size: small}, {kind: richText, text: "<p>No purchase is needed to take part.</p>", align: center, spacing: small}]}
    - {kind: section, blocks: [{kind: heading, text: "Instant results", size: small}, {kind: richText, text: "<p>See what you have won right away.</p>", align: center, spacing: small}]}
    - {kind: section, blocks: [{kind: heading, text: "Easy to claim", size: small}, {kind: richText, text: "<p>Claim your prize on this page.</p>", align: center, spacing: small}]}
  zh: |
    - {kind: section, blocks: [{kind: heading, text: "免费参与", size: small}, {kind: richText, text: "<p>无需消费，人人都能参加。</p>", align: center, spacing: small}]}
    - {kind: section, blocks: [{kind: heading, text: "即时开奖", size: small}, {kind: richText, text: "<p>中没中奖，马上揭晓。</p>", align: center, spacing: small}]}
    - {kind: section, blocks: [{kind: heading, text: "轻松领取", size: small}, {kind: richText, text: "<p>奖品在本页即可领取。</p>", align: center, spacing: small}]}

block.tabs: {en: "Tabs", zh: "标签页"}
block.tabs.about: {en: "Shows one of the blocks inside it at a time. Each block’s bookmark is its tab.", zh: "每次只显示其中一个组件，标签名取自各组件的位置名称。"}
block.tabs.hint: {en: "A block’s bookmark is its label. Click a label twice to change it.", zh: "标题即组件的“位置名称”，点击两次即可修改"}
block.tabs.look: {en: "Look", zh: "样式"}
block.tabs.look.pills: {en: "Buttons", zh: "按钮"}
block.tabs.look.line: {en: "Underlined", zh: "下划线"}
block.tabs.starter:
  en: |
    - {kind: section, anchor: "Today", blocks: [{kind: richText, text: "<p>A new offer opens every morning. Drag any block into this tab.</p>"}]}
    - {kind: section, anchor: "This week", blocks: [{kind: richText, text: "<p>Our most popular picks, all week long.</p>"}]}
    - {kind: section, anchor: "Members", blocks: [{kind: richText, text: "<p>Extra treats for those who sign in.</p>"}]}
  zh: |
    - {kind: section, anchor: "今日特惠", blocks: [{kind: richText, text: "<p>每天早上上新。可以把任意组件拖进这个标签页。</p>"}]}
    - {kind: section, anchor: "本周精选", blocks: [{kind: richText, text: "<p>人气好物，整周优惠。</p>"}]}
    - {kind: section, anchor: "会员专享", blocks: [{kind: richText, text: "<p>登录后还有更多惊喜。</p>"}]}

block.accordion: {en: "Accordion", zh: "折叠面板"}
block.accordion.about: {en: "Folds each block inside it below its bookmark. Good for questions and answers.", zh: "把每个组件折叠在它的位置名称之下，适合常见问题。"}
block.accordion.firstOpen: {en: "Start with the first one open", zh: "默认展开第一项"}
block.accordion.single: {en: "Open one at a time", zh: "每次只展开一项"}
block.accordion.starter:
  en: |
    - {kind: richText, anchor: "Who can take part?", text: "<p>Everyone is welcome while the campaign runs.</p>"}
    - {kind: richText, anchor: "How do I claim a prize?", text: "<p>Choose Claim when you win, and follow the steps.</p>"}
    - {kind: richText, anchor: "Where can I get help?", text: "<p>Write to us, and we will answer as soon as we can.</p>"}
  zh: |
    - {kind: richText, anchor: "谁可以参加？", text: "<p>活动期间，所有人都可以参加。</p>"}
    - {kind: richText, anchor: "奖品怎么领取？", text: "<p>中奖后点击领取，按提示操作即可。</p>"}
    - {kind: richText, anchor: "遇到问题怎么办？", text: "<p>请联系客服，我们会尽快回复。</p>"}

block.spacer: {en: "Spacer", zh: "留白"}
block.spacer.about: {en: "Empty room between blocks.", zh: "在组件之间留出空白。"}
block.spacer.height: {en: "Height in pixels", zh: "高度（像素）"}

block.divider: {en: "Divider", zh: "分隔线"}
block.divider.about: {en: "A line between parts of the page, with a few words if you like.", zh: "分隔页面的不同部分，可附带文字。"}
block.divider.look: {en: "Look", zh: "样式"}
block.divider.look.ornament: {en: "Ornament", zh: "装饰"}
block.divider.look.line: {en: "Line", zh: "实线"}
block.divider.look.dots: {en: "Dots", zh: "点线"}

block.stickyBar: {en: "Sticky bar", zh: "固定栏"}
block.stickyBar.about: {en: "Keeps a few words and a button at the edge of the screen.", zh: "把文字和按钮固定在屏幕边缘。"}
block.stickyBar.edge: {en: "Edge", zh: "位置"}
block.stickyBar.edge.bottom: {en: "Bottom", zh: "底部"}
block.stickyBar.edge.top: {en: "Top", zh: "顶部"}
block.stickyBar.starter:
  en: |
    - {kind: richText, text: "<p><b>Ends soon.</b> Don’t miss out.</p>"}
    - {kind: button, label: Join in}
  zh: |
    - {kind: richText, text: "<p><b>限时活动</b>，先到先得</p>"}
    - {kind: button, label: 立即参与}

block.popup: {en: "Popup", zh: "弹窗"}
block.popup.about: {en: "Shows its blocks over the page. A link to its bookmark always opens it.", zh: "在页面上方弹出其中的组件。指向其位置名称的链接随时可以打开它。"}
block.popup.title.sample: {en: "A welcome gift", zh: "见面礼"}
block.popup.opens: {en: "Opens", zh: "弹出时机"}
block.popup.opens.arrival: {en: "On arrival", zh: "进入页面时"}
block.popup.opens.delay: {en: "After a delay", zh: "停留一段时间后"}
block.popup.opens.link: {en: "Only by a link", zh: "仅通过链接"}
block.popup.seconds: {en: "The delay, in seconds", zh: "停留时间（秒）"}
block.popup.again: {en: "Opens by itself", zh: "自动弹出频率"}
block.popup.again.help: {en: "Counted in each browser. A preview opens it every time.", zh: "按浏览器计算。预览时每次都会弹出。"}
block.popup.again.never: {en: "Once", zh: "仅一次"}
block.popup.again.daily: {en: "Once a day", zh: "每天一次"}
block.popup.again.always: {en: "Every visit", zh: "每次访问"}
block.popup.hint.arrival: {en: "Pops up on arrival", zh: "进入页面时弹出"}
block.popup.hint.delay: {en: "Pops up after {{.count}} seconds", one: "Pops up after {{.count}} second", zh: "{{.count}} 秒后弹出"}
block.popup.hint.link: {en: "Pops up from a link to its bookmark", zh: "点击指向其位置名称的链接时弹出"}
block.popup.unreachable: {en: "Give this popup a bookmark, so that a link can open it", zh: "请为弹窗设置位置名称，链接才能打开它"}
block.popup.starter:
  en: |
    - {kind: image, image: /static/art/img/samples/gifts.svg, alt: Three wrapped gifts, spacing: small}
    - {kind: richText, text: "<p>Thank you for stopping by. Something is waiting for you.</p>", align: center, spacing: small}
    - {kind: button, label: Take a look, wide: true, spacing: small}
  zh: |
    - {kind: image, image: /static/art/img/samples/gifts.svg, alt: 三个礼盒, spacing: small}
    - {kind: richText, text: "<p>欢迎光临，一份好礼正等着你。</p>", align: center, spacing: small}
    - {kind: button, label: 去看看, wide: true, spacing: small}

block.conditional: {en: "Conditional", zh: "条件显示"}
block.conditional.about: {en: "Shows its blocks only at some times, or only to some visitors.", zh: "只在特定时间或对特定访客显示其中的组件。"}
block.conditional.hint: {en: "Shown: {{.when}}", zh: "显示条件：{{.when}}"}
block.conditional.when: {en: "Show", zh: "显示条件"}
block.conditional.when.help: {en: "Blocks for signed-in visitors are hidden from others, but are in the page’s source. Keep secrets out of them.", zh: "仅对登录访客显示的内容仍包含在页面源代码中，请勿放入保密信息。"}
block.conditional.when.during: {en: "While the campaign runs", zh: "活动进行中"}
block.conditional.when.before: {en: "Before the campaign starts", zh: "活动开始前"}
block.conditional.when.after: {en: "After the campaign ends", zh: "活动结束后"}
block.conditional.when.between: {en: "Between the times under Visibility", zh: "在设定的显示时间内"}
block.conditional.when.signedIn: {en: "To visitors who are signed in", zh: "已登录的访客"}
block.conditional.when.signedOut: {en: "To visitors who are not signed in", zh: "未登录的访客"}
block.conditional.starter:
  en: |
    - {kind: heading, text: Now on}
  zh: |
    - {kind: heading, text: 火热进行中}
