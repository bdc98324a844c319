art.banner-calendar: {en: "Check-in calendar", zh: "签到日历"}
art.banner-cards: {en: "Five lucky cards", zh: "五张福卡"}
art.banner-friends: {en: "Two friends", zh: "两个好朋友"}
art.banner-gifts: {en: "Box of prizes", zh: "惊喜礼盒"}
art.banner-lottery: {en: "Lottery machine", zh: "摇奖机"}
art.banner-quiz: {en: "Bright idea", zh: "灵光一现"}
art.banner-trip: {en: "Mountain lake", zh: "湖光山色"}
art.card-blossom: {en: "Blossom card", zh: "梅花卡"}
art.card-fan: {en: "Fan card", zh: "折扇卡"}
art.card-ingot: {en: "Gold ingot card", zh: "元宝卡"}
art.card-koi: {en: "Koi card", zh: "锦鲤卡"}
art.card-lantern: {en: "Lantern card", zh: "灯笼卡"}
art.prize-books: {en: "Books", zh: "图书"}
art.prize-cake: {en: "Cake", zh: "蛋糕"}
art.prize-camera: {en: "Camera", zh: "相机"}
art.prize-coffee: {en: "Coffee", zh: "咖啡"}
art.prize-coins: {en: "Coins", zh: "金币"}
art.prize-flight: {en: "Flight", zh: "机票"}
art.prize-gift: {en: "Gift", zh: "礼盒"}
art.prize-headphones: {en: "Headphones", zh: "耳机"}
art.prize-hotel: {en: "Hotel", zh: "酒店"}
art.prize-phone: {en: "Phone", zh: "手机"}
art.prize-speaker: {en: "Speaker", zh: "音箱"}
art.prize-suitcase: {en: "Suitcase", zh: "行李箱"}
art.prize-teaset: {en: "Tea set", zh: "茶具"}
art.prize-tote: {en: "Tote bag", zh: "帆布袋"}
art.prize-tumbler: {en: "Tumbler", zh: "随行杯"}
art.prize-voucher: {en: "Voucher", zh: "优惠券"}
art.prize-watch: {en: "Watch", zh: "手表"}
