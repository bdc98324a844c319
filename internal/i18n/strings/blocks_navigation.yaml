field.label: {en: "Label", zh: "文字"}
field.link: {en: "Link", zh: "链接"}
field.links: {en: "Links", zh: "链接"}
field.items: {en: "Items", zh: "内容"}
field.text: {en: "Text", zh: "文字"}
field.logo: {en: "Logo", zh: "标志"}
field.side: {en: "Corner", zh: "位置"}
field.side.right: {en: "Right", zh: "右下角"}
field.side.left: {en: "Left", zh: "左下角"}
field.icon: {en: "Icon", zh: "图标"}
field.icon.help: {en: "A picture takes its place.", zh: "设置图片后将取代图标。"}
field.icon.gift: {en: "Gift", zh: "礼物"}
field.icon.home: {en: "Home", zh: "首页"}
field.icon.bag: {en: "Shopping bag", zh: "购物袋"}
field.icon.tag: {en: "Price tag", zh: "标签"}
field.icon.ticket: {en: "Ticket", zh: "票券"}
field.icon.trophy: {en: "Trophy", zh: "奖杯"}
field.icon.wheel: {en: "Wheel", zh: "转盘"}
field.icon.task: {en: "Tasks", zh: "任务"}
field.icon.wallet: {en: "Wallet", zh: "钱包"}
field.icon.star: {en: "Star", zh: "星星"}
field.icon.heart: {en: "Heart", zh: "爱心"}
field.icon.bolt: {en: "Lightning", zh: "闪电"}
field.icon.calendar: {en: "Calendar", zh: "日历"}
field.icon.user: {en: "Person", zh: "个人"}
field.icon.team: {en: "Friends", zh: "好友"}
field.icon.chat: {en: "Chat", zh: "对话"}
field.icon.phone: {en: "Phone", zh: "手机"}
field.icon.mail: {en: "Letter", zh: "邮件"}
field.icon.pin: {en: "Place", zh: "地点"}
field.icon.truck: {en: "Delivery", zh: "配送"}
field.icon.suitcase: {en: "Suitcase", zh: "行李箱"}
field.icon.info: {en: "Information", zh: "说明"}

block.topBar: {en: "Top bar", zh: "顶部导航"}
block.topBar.about: {en: "Your logo or name, a few links and a button.", zh: "标志或名称、链接和按钮。"}
block.topBar.title: {en: "Name", zh: "名称"}
block.topBar.title.help: {en: "With no logo and no name, the campaign’s name is shown.", zh: "不设置标志和名称时，显示活动名称。"}
block.topBar.links.starter:
  en: |
    - {label: Offers}
    - {label: Prizes}
    - {label: Help}
  zh: |
    - {label: 优惠}
    - {label: 奖品}
    - {label: 帮助}
block.topBar.button: {en: "Button label", zh: "按钮文字"}
block.topBar.button.sample: {en: "Shop now", zh: "去逛逛"}
block.topBar.link: {en: "Button link", zh: "按钮链接"}
block.topBar.sticky: {en: "Stay at the top of the screen", zh: "固定在屏幕顶部"}

block.anchorNav: {en: "Section menu", zh: "楼层导航"}
block.anchorNav.about: {en: "Links to the page’s bookmarks, and follows the scroll.", zh: "跳转到页面中的各个位置，并随滚动高亮。"}
block.anchorNav.name: {en: "On this page", zh: "本页内容"}
block.anchorNav.hint: {en: "This menu lists the page’s bookmarks. Select a block, and give it one under Visibility.", zh: "此导航会列出页面中的位置名称。请选中一个组件，为它填写“位置名称”。"}
block.anchorNav.sticky: {en: "Stay at the top of the screen", zh: "固定在屏幕顶部"}

block.bottomTabs: {en: "Bottom tabs", zh: "底部导航"}
block.bottomTabs.about: {en: "Up to five links at the bottom of the screen, as in an app. The current page is marked.", zh: "像 App 一样固定在底部，最多五项，并高亮当前页面。"}
block.bottomTabs.name: {en: "Pages", zh: "页面导航"}
block.bottomTabs.items.starter:
  en: |
    - {label: Home, icon: home}
    - {label: Offers, icon: tag}
    - {label: Prizes}
    - {label: Me, icon: user}
  zh: |
    - {label: 首页, icon: home}
    - {label: 优惠, icon: tag}
    - {label: 奖品}
    - {label: 我的, icon: user}

block.iconGrid: {en: "Icon grid", zh: "图标导航"}
block.iconGrid.about: {en: "Shortcuts, each with an icon or a picture.", zh: "一组带图标或图片的快捷入口。"}
block.iconGrid.items.starter:
  en: |
    - {label: Deals, icon: bolt}
    - {label: Coupons, icon: ticket}
    - {label: Prizes}
    - {label: New in, icon: bag}
  zh: |
    - {label: 限时抢购, icon: bolt}
    - {label: 领券, icon: ticket}
    - {label: 抽好礼}
    - {label: 新品, icon: bag}
block.iconGrid.across: {en: "In a row", zh: "每行个数"}
block.iconGrid.across.three: {en: "Three", zh: "三个"}
block.iconGrid.across.four: {en: "Four", zh: "四个"}
block.iconGrid.across.five: {en: "Five", zh: "五个"}
block.iconGrid.surface: {en: "Surface", zh: "底板"}
block.iconGrid.surface.card: {en: "Card", zh: "卡片"}
block.iconGrid.surface.glass: {en: "Glass", zh: "半透明"}
block.iconGrid.surface.none: {en: "None", zh: "无"}

block.floatingButton: {en: "Floating button", zh: "悬浮按钮"}
block.floatingButton.about: {en: "A link that stays in the corner of the screen.", zh: "始终悬浮在屏幕角落的链接。"}
block.floatingButton.label: {en: "Label", zh: "文字"}
block.floatingButton.label.sample: {en: "My prizes", zh: "我的奖品"}

block.backToTop: {en: "Back to top", zh: "返回顶部"}
block.backToTop.about: {en: "Appears in the corner once the visitor has scrolled down.", zh: "访客向下滚动后出现在屏幕角落。"}

block.footer: {en: "Footer", zh: "页脚"}
block.footer.about: {en: "Your name, links and small print.", zh: "名称、链接、版权和备案信息。"}
block.footer.title: {en: "Name", zh: "名称"}
block.footer.links.starter:
  en: |
    - {label: Terms}
    - {label: Privacy}
    - {label: Contact}
  zh: |
    - {label: 活动条款}
    - {label: 隐私政策}
    - {label: 联系我们}
block.footer.text: {en: "Small print", zh: "附注"}
block.footer.text.sample: {en: "Offers apply while the campaign runs and stocks last.", zh: "优惠仅限活动期间，数量有限，送完即止。"}
