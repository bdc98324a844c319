field.alt: {en: "Description", zh: "图片描述"}
field.alt.help: {en: "Read out to people who cannot see the picture.", zh: "读屏软件会朗读这段文字。"}
field.caption: {en: "Caption", zh: "配文"}
field.shape: {en: "Shape", zh: "形状"}
field.shape.rounded: {en: "Rounded", zh: "圆角"}
field.shape.square: {en: "Square", zh: "直角"}
field.shape.full: {en: "Full width", zh: "通栏"}
field.ratio: {en: "Shape", zh: "比例"}
field.ratio.wide: {en: "Wide", zh: "横版"}
field.ratio.banner: {en: "Banner", zh: "横幅"}
field.ratio.square: {en: "Square", zh: "方形"}
field.ratio.tall: {en: "Tall", zh: "竖版"}
visit.previous: {en: "Previous", zh: "上一张"}
visit.next: {en: "Next", zh: "下一张"}
visit.pause: {en: "Pause", zh: "暂停"}
form.areas.help: {en: "Drag on the picture to draw an area. Drag an area to move it, or its corner to resize it.", zh: "在图片上拖动即可画出热区；拖动热区可移动，拖动右下角可调整大小。"}

block.hotspots: {en: "Hotspot image", zh: "热区图片"}
block.hotspots.about: {en: "One picture with several areas that are links.", zh: "在一张图片上设置多个可点击的区域。"}
block.hotspots.image: {en: "Picture", zh: "图片"}
block.hotspots.image.sample: {en: "/static/art/img/samples/gifts.svg", zh: "/static/art/img/samples/gifts.svg"}
block.hotspots.alt: {en: "Description", zh: "图片描述"}
block.hotspots.alt.sample: {en: "Three wrapped gifts", zh: "三个礼盒"}
block.hotspots.spots: {en: "Areas", zh: "热区"}
block.hotspots.spots.starter:
  en: |
    - {label: For friends, x: 18, y: 52, width: 18, height: 33}
    - {label: Top pick, x: 37, y: 32, width: 26, height: 53}
    - {label: For family, x: 64, y: 48, width: 19, height: 37}
  zh: |
    - {label: 送好友, x: 18, y: 52, width: 18, height: 33}
    - {label: 人气首选, x: 37, y: 32, width: 26, height: 53}
    - {label: 送家人, x: 64, y: 48, width: 19, height: 37}
block.hotspots.spots.x: {en: "Left %", zh: "左 %"}
block.hotspots.spots.y: {en: "Top %", zh: "上 %"}
block.hotspots.spots.width: {en: "Width %", zh: "宽 %"}
block.hotspots.spots.height: {en: "Height %", zh: "高 %"}
block.hotspots.marks: {en: "Mark areas with", zh: "热区标记"}
block.hotspots.marks.labels: {en: "Labels", zh: "文字"}
block.hotspots.marks.dots: {en: "Dots", zh: "圆点"}
block.hotspots.marks.none: {en: "Nothing", zh: "不显示"}

block.gallery: {en: "Gallery", zh: "图集"}
block.gallery.about: {en: "A grid of pictures that open large.", zh: "多张图片，点击可放大查看。"}
block.gallery.items: {en: "Pictures", zh: "图片"}
block.gallery.items.starter:
  en: |
    - {image: /static/art/img/samples/mountains.svg, alt: Mountains at dusk}
    - {image: /static/art/img/samples/coast.svg, alt: A sailing boat off a beach}
    - {image: /static/art/img/samples/city.svg, alt: A city at night}
    - {image: /static/art/img/samples/fields.svg, alt: A house among fields}
    - {image: /static/art/img/samples/cafe.svg, alt: A cup of coffee}
    - {image: /static/art/img/samples/gifts.svg, alt: Three wrapped gifts}
  zh: |
    - {image: /static/art/img/samples/mountains.svg, alt: 暮色中的群山}
    - {image: /static/art/img/samples/coast.svg, alt: 海滩边的帆船}
    - {image: /static/art/img/samples/city.svg, alt: 城市夜景}
    - {image: /static/art/img/samples/fields.svg, alt: 田野中的小屋}
    - {image: /static/art/img/samples/cafe.svg, alt: 一杯咖啡}
    - {image: /static/art/img/samples/gifts.svg, alt: 三个礼盒}
block.gallery.nth: {en: "Picture {{.number}}", zh: "第 {{.number}} 张图片"}
block.gallery.layout: {en: "Layout", zh: "排列"}
block.gallery.layout.mosaic: {en: "Mosaic", zh: "拼贴"}
block.gallery.layout.two: {en: "Pairs", zh: "两列"}
block.gallery.layout.three: {en: "Threes", zh: "三列"}

block.carousel: {en: "Carousel", zh: "轮播图"}
block.carousel.about: {en: "Pictures that take turns, each with its own link.", zh: "轮流展示多张图片，每张都可设置链接。"}
block.carousel.items: {en: "Slides", zh: "图片"}
block.carousel.items.starter:
  en: |
    - {image: /static/art/img/samples/mountains.svg, alt: Mountains at dusk, caption: Into the hills}
    - {image: /static/art/img/samples/coast.svg, alt: A sailing boat off a beach, caption: By the sea}
    - {image: /static/art/img/samples/city.svg, alt: A city at night, caption: City lights}
  zh: |
    - {image: /static/art/img/samples/mountains.svg, alt: 暮色中的群山, caption: 山野之间}
    - {image: /static/art/img/samples/coast.svg, alt: 海滩边的帆船, caption: 海边假日}
    - {image: /static/art/img/samples/city.svg, alt: 城市夜景, caption: 都市夜色}
block.carousel.seconds: {en: "Seconds for each slide", zh: "每张停留秒数"}
block.carousel.seconds.help: {en: "With 0, slides move only by hand.", zh: "填 0 则只能手动切换。"}

block.video: {en: "Video", zh: "视频"}
block.video.about: {en: "A video file, or one on YouTube, Vimeo, Bilibili or Tencent Video.", zh: "视频文件，或哔哩哔哩、腾讯视频、YouTube、Vimeo 上的视频。"}
block.video.address: {en: "Address", zh: "视频地址"}
block.video.address.help: {en: "The video’s page, or an MP4 or WebM file. A video site is contacted only when the visitor presses play.", zh: "视频页面的网址，或 MP4、WebM 文件的地址。访客点击播放后才会连接视频网站。"}
block.video.poster: {en: "Cover picture", zh: "封面"}
block.video.poster.sample: {en: "/static/art/img/samples/coast.svg", zh: "/static/art/img/samples/coast.svg"}
block.video.title: {en: "Caption", zh: "配文"}
block.video.title.sample: {en: "A look at what is in store", zh: "精彩抢先看"}
block.video.play: {en: "Play the video {{.title}}", zh: "播放视频 {{.title}}"}
block.video.lacks: {en: "Paste the video’s address in the settings.", zh: "请在设置中粘贴视频地址。"}
block.video.unknown: {en: "This {{.host}} address names no single video. Open the video, and copy the address from the browser.", zh: "这个 {{.host}} 网址没有指向具体的视频。请打开视频后，从浏览器地址栏复制网址。"}

block.noticeTicker: {en: "Notice ticker", zh: "滚动公告"}
block.noticeTicker.about: {en: "Short notices that take turns on one line.", zh: "在一行中轮流显示简短的公告。"}
block.noticeTicker.items: {en: "Notices", zh: "公告"}
block.noticeTicker.items.starter:
  en: |
    - {text: New offers arrive every day.}
    - {text: Remember to claim what you win.}
  zh: |
    - {text: 每天都有新优惠，记得常来看看。}
    - {text: 中奖后请及时领取奖品。}

block.steps: {en: "Steps", zh: "步骤"}
block.steps.about: {en: "How to take part, in numbered steps.", zh: "分步说明如何参与。"}
block.steps.title.usual: {en: "How it works", zh: "参与方式"}
block.steps.items: {en: "Steps", zh: "步骤"}
block.steps.items.starter:
  en: |
    - {title: Join in, text: It only takes a moment.}
    - {title: Try your luck, text: See the result right away.}
    - {title: Claim your prize, text: We take care of the rest.}
  zh: |
    - {title: 参与活动, text: 只需片刻即可加入。}
    - {title: 试试手气, text: 结果马上揭晓。}
    - {title: 领取奖品, text: 剩下的交给我们。}
block.steps.layout: {en: "Layout", zh: "排列"}
block.steps.layout.down: {en: "Down", zh: "纵向"}
block.steps.layout.across: {en: "Across", zh: "横向"}

block.table: {en: "Table", zh: "表格"}
block.table.about: {en: "Rows and columns, pasted from a spreadsheet.", zh: "可直接从电子表格粘贴的表格。"}
block.table.title: {en: "Title", zh: "标题"}
block.table.title.sample: {en: "Spend more, save more", zh: "多买多省"}
block.table.cells: {en: "Cells", zh: "表格内容"}
block.table.cells.help: {en: "Copy cells in a spreadsheet and paste them here. Or type a row on each line, with | between its cells.", zh: "在电子表格中复制单元格后粘贴到这里；也可以每行输入一条，用 | 分隔各列。"}
block.table.cells.sample: {en: "Spend | Save | Gift\n100 | 10 | Sticker set\n200 | 30 | Tote bag\n500 | 100 | Gift box", zh: "消费满 | 立减 | 赠品\n100 | 10 | 贴纸套装\n200 | 30 | 帆布袋\n500 | 100 | 精美礼盒"}
block.table.header: {en: "The first row is a header", zh: "首行作为表头"}
block.table.tooLarge: {en: "A table can have {{.rows}} rows and {{.columns}} columns at most.", zh: "表格最多 {{.rows}} 行、{{.columns}} 列。"}

block.testimonial: {en: "Testimonials", zh: "用户评价"}
block.testimonial.about: {en: "What your customers say, in their own words.", zh: "展示顾客的真实评价。"}
block.testimonial.items: {en: "Quotes", zh: "评价"}
block.testimonial.items.starter:
  en: |
    - {text: "Put a customer’s own words here. A sentence or two works best.", name: Their name, about: What they bought, stars: 5}
    - {text: "Add a second voice, about something else that people love.", name: Their name, about: Where they are from, stars: 5}
  zh: |
    - {text: 在这里放上顾客的原话，一两句话效果最好。, name: 顾客昵称, about: 购买的商品, stars: 5}
    - {text: 再添加一条评价，说说大家喜欢的其他方面。, name: 顾客昵称, about: 所在城市, stars: 5}
block.testimonial.items.about: {en: "Below the name", zh: "补充说明"}
block.testimonial.items.stars: {en: "Stars (0 for none)", zh: "星级（0 为不显示）"}
block.testimonial.rated: {en: "Rated {{.count}} of 5", zh: "{{.count}} 星，满分 5 星"}

block.contactCard: {en: "Contact card", zh: "联系方式"}
block.contactCard.about: {en: "How to reach you. One tap calls, writes or opens the map.", zh: "电话、邮箱和地址，点击即可联系。"}
block.contactCard.title.usual: {en: "Get in touch", zh: "联系我们"}
block.contactCard.text: {en: "Text", zh: "说明"}
block.contactCard.text.sample: {en: "Questions about the campaign or a prize? We are glad to help.", zh: "对活动或奖品有疑问？欢迎随时联系。"}
block.contactCard.phone: {en: "Phone", zh: "电话"}
block.contactCard.email: {en: "E-mail", zh: "邮箱"}
block.contactCard.email.sample: {en: "help@example.com", zh: "help@example.com"}
block.contactCard.wechat: {en: "WeChat", zh: "微信"}
block.contactCard.hours: {en: "Hours", zh: "服务时间"}
block.contactCard.hours.sample: {en: "Monday to Friday, 9:00 to 18:00", zh: "周一至周五 9:00–18:00"}
block.contactCard.address: {en: "Address", zh: "地址"}
block.contactCard.map: {en: "Link to a map", zh: "地图链接"}
block.contactCard.image: {en: "Picture, such as your QR code", zh: "图片（如客服二维码）"}

block.form: {en: "Form", zh: "表单"}
block.form.about: {en: "Asks a task’s questions. The answers are under the campaign’s Results.", zh: "收集任务中设置的问题，答案可在活动的结果页查看。"}
block.form.task: {en: "Task", zh: "任务"}
block.form.task.help: {en: "The questions are those of the task’s step that records a form.", zh: "问题来自该任务中记录表单的步骤。"}
block.form.text: {en: "Introduction", zh: "说明"}
block.form.text.sample: {en: "It takes less than a minute.", zh: "一分钟即可填完。"}
block.form.button: {en: "Button label", zh: "按钮文字"}
block.form.button.usual: {en: "Send", zh: "提交"}
block.form.thanks: {en: "Thank-you", zh: "提交后的提示"}
block.form.thanks.usual: {en: "Thank you. We have your answers.", zh: "提交成功，感谢参与。"}
block.form.hint: {en: "Once it is sent, visitors see:", zh: "提交后访客将看到："}
block.form.spent: {en: "You cannot send this form again for now.", zh: "暂时无法再次提交。"}
form.areas.name: {en: "Area", zh: "热区"}
block.rulesSheet.of: {en: "These rules are for “{{.task}}”.", zh: "以下为“{{.task}}”的规则。"}
