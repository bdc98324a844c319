block.qrCode: {en: "QR code", zh: "二维码"}
block.qrCode.about: {en: "A code to scan, for this page or any link.", zh: "可扫描的二维码，指向本页或任意链接。"}
block.qrCode.link: {en: "Leads to", zh: "指向"}
block.qrCode.link.help: {en: "With no link, the code leads to this page.", zh: "不设置链接时，二维码指向本页。"}
block.qrCode.caption: {en: "Caption", zh: "说明文字"}
block.qrCode.caption.sample: {en: "Scan to open on your phone", zh: "扫码用手机打开"}
block.qrCode.size: {en: "Size", zh: "大小"}
block.qrCode.size.small: {en: "Small", zh: "小"}
block.qrCode.size.medium: {en: "Medium", zh: "中"}
block.qrCode.size.large: {en: "Large", zh: "大"}
block.qrCode.lacks: {en: "The link is too long to scan. Use one of up to {{.limit}} bytes.", zh: "链接太长，无法扫描。请使用不超过 {{.limit}} 字节的链接。"}

block.share: {en: "Share", zh: "分享"}
block.share.about: {en: "Copies the link, shares it, or makes a poster with a QR code.", zh: "复制链接、分享，或生成带二维码的海报。"}
block.share.title: {en: "Title", zh: "标题"}
block.share.title.sample: {en: "Tell your friends", zh: "分享给好友"}
block.share.text: {en: "Text", zh: "文字"}
block.share.text.sample: {en: "Good luck is better shared.", zh: "好运气，和朋友一起分享。"}
block.share.poster: {en: "Offer a poster", zh: "提供海报"}
block.share.poster.help: {en: "It shows the page's title, description and share picture, in the page's theme.", zh: "海报采用页面主题，显示页面的标题、描述和分享图。"}
block.share.caption: {en: "Words beside the poster's code", zh: "海报二维码旁的文字"}
block.share.caption.sample: {en: "Scan to take part", zh: "扫码参与活动"}
block.share.copy: {en: "Copy link", zh: "复制链接"}
block.share.sheet: {en: "Share", zh: "分享"}
block.share.make: {en: "Poster", zh: "生成海报"}
block.share.inWeChat: {en: "Tap ··· at the top right to send this to a friend or to Moments.", zh: "点击右上角“···”，发送给朋友或分享到朋友圈。"}
block.share.failed: {en: "That did not work. Check your connection and try again.", zh: "操作失败，请检查网络后重试。"}
block.share.yourPoster: {en: "Your poster", zh: "你的海报"}
block.share.longPress: {en: "Press and hold the picture to save or send it.", zh: "长按图片即可保存或发送。"}
block.share.save: {en: "Save picture", zh: "保存图片"}
block.share.close: {en: "Close", zh: "关闭"}
