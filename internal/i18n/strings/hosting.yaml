hosting.domain: {en: "Domain", zh: "域名"}
hosting.domain.title: {en: "Your own domain", zh: "自有域名"}
hosting.domain.text: {en: "Pages open there at short addresses, and links and QR codes use it. The console and the API stay here.", zh: "页面可通过该域名的短地址打开，链接和二维码也会使用它。控制台和 API 仍在当前地址。"}
hosting.domain.domain: {en: "Domain", zh: "域名"}
hosting.domain.domain.help: {en: "A name that serves nothing else, such as win.example.com.", zh: "专用于活动页面的域名，例如 win.example.com。"}
hosting.domain.add: {en: "Add domain", zh: "添加域名"}
hosting.domain.remove: {en: "Remove", zh: "移除"}
hosting.domain.remove.title: {en: "Remove {{.name}}?", zh: "移除 {{.name}}？"}
hosting.domain.remove.text: {en: "Links and QR codes with this domain stop working, and guests who played there can no longer reach their prizes. Take it out of your DNS and proxy as well.", zh: "使用该域名的链接和二维码将失效，在该域名下参与的游客也将无法再查看奖品。请同时从 DNS 和反向代理中移除它。"}
hosting.domain.removed: {en: "The domain is removed.", zh: "域名已移除。"}
hosting.domain.verified: {en: "The domain is verified.", zh: "域名已验证。"}
hosting.domain.live.text: {en: "A campaign's home page is at {{.address}}. Earlier links still work.", zh: "活动首页的地址是 {{.address}}。之前的链接仍然有效。"}
hosting.state.claimed: {en: "Not verified", zh: "待验证"}
hosting.state.verified: {en: "Not tested", zh: "待测试"}
hosting.state.live: {en: "Live", zh: "已启用"}
hosting.step.done: {en: "Done", zh: "已完成"}
hosting.prove: {en: "Prove that it is yours", zh: "验证域名归属"}
hosting.prove.text: {en: "Add this TXT record at your DNS provider. It can take a few minutes to show.", zh: "请在域名服务商处添加这条 TXT 记录，生效可能需要几分钟。"}
hosting.prove.name: {en: "Name", zh: "主机记录"}
hosting.prove.value: {en: "Value", zh: "记录值"}
hosting.prove.verify: {en: "Verify", zh: "验证"}
hosting.point: {en: "Point it at Waggle", zh: "将域名指向 Waggle"}
hosting.point.text: {en: "Add a CNAME or A record that leads to the proxy in front of Waggle. The proxy holds the certificate and must pass the Host header on. With nginx:", zh: "添加 CNAME 或 A 记录，指向 Waggle 前面的反向代理。代理负责证书，并且必须转发 Host 请求头。以 nginx 为例："}
hosting.test: {en: "See that it works", zh: "测试是否可用"}
hosting.test.text: {en: "Once this page opens, the domain is live and new links use it.", zh: "测试页能打开后，域名即启用，新的链接都会使用它。"}
hosting.test.open: {en: "Open the test page", zh: "打开测试页"}
hosting.test.works: {en: "{{.name}} works", zh: "{{.name}} 已可用"}
hosting.test.works.text: {en: "It leads to your pages, and new links use it. You can close this tab.", zh: "该域名已指向你的页面，新的链接都会使用它。现在可以关闭此标签页。"}
hosting.test.lost: {en: "Waggle was reached, but not as your domain", zh: "已连接到 Waggle，但未识别出你的域名"}
hosting.test.lost.text: {en: "The request came for “{{.name}}”. Verify the domain first, and have your proxy pass the Host header on.", zh: "收到的请求域名是“{{.name}}”。请先验证域名，并让反向代理转发 Host 请求头。"}

hosting.embedding: {en: "Embedding", zh: "嵌入"}
hosting.embedding.title: {en: "Sites that may embed your pages", zh: "允许嵌入页面的网站"}
hosting.embedding.text: {en: "Visitors can play inside these sites, even where third-party cookies are blocked. No other site can show your pages in a frame.", zh: "访客可以在这些网站内直接参与，即使浏览器屏蔽了第三方 Cookie。其他网站无法嵌入你的页面。"}
hosting.embedding.origins: {en: "Allowed sites", zh: "允许的网站"}
hosting.embedding.origins.help: {en: "Such as https://www.example.com. Each subdomain needs its own entry.", zh: "例如 https://www.example.com。每个子域名需单独添加。"}
hosting.embedding.origins.add: {en: "Add a site", zh: "添加网站"}
hosting.snippet: {en: "Snippet", zh: "嵌入代码"}
hosting.snippet.text: {en: "Paste it where the page should appear. Each published page has its own, in its campaign's Pages tab.", zh: "粘贴到需要显示页面的位置。每个已发布页面的代码可在活动的“页面”标签中找到。"}

hosting.weChat: {en: "WeChat", zh: "微信"}
hosting.weChat.title: {en: "Pages inside WeChat", zh: "微信内的页面"}
hosting.weChat.text: {en: "In WeChat's console, add {{.name}} as a web authorization domain and as a JS interface domain.", zh: "请在微信公众平台将 {{.name}} 添加为网页授权域名和 JS 接口安全域名。"}
hosting.weChat.account.text: {en: "A verified service account, the same one that carries notices. Add this server's address to its IP allow list.", zh: "须为已认证的服务号，与通知共用同一个。请将本服务器地址加入它的 IP 白名单。"}
hosting.weChat.signIn: {en: "Sign in with WeChat", zh: "微信登录"}
hosting.weChat.signIn.help: {en: "Inside WeChat it replaces your own login. These participants are separate from your site's.", zh: "在微信内将取代你自己的登录。这些参与者与你网站的用户相互独立。"}
hosting.weChat.signIn.off: {en: "Off", zh: "关闭"}
hosting.weChat.signIn.base: {en: "Silently", zh: "静默授权"}
hosting.weChat.signIn.userinfo: {en: "With nickname", zh: "获取昵称"}
hosting.weChat.shareCard: {en: "Share card", zh: "分享卡片"}
hosting.weChat.shareCard.help: {en: "Shared links show the page's title, description and share picture, and carry the visitor's friend code.", zh: "分享出去的链接会显示页面的标题、描述和分享图，并带上访客的邀请码。"}
hosting.weChat.verifyFile: {en: "Verification file", zh: "校验文件名"}
hosting.weChat.verifyFile.help: {en: "The name of the file that WeChat gives you, such as MP_verify_AbC123.txt.", zh: "微信提供的文件名，例如 MP_verify_AbC123.txt。"}
hosting.weChat.verifyText: {en: "Text in the file", zh: "校验文件内容"}
hosting.weChat.needsDomain: {en: "WeChat looks for this file at the root of a domain, so add your own domain first.", zh: "微信会在域名根目录下查找校验文件，请先添加自有域名。"}
hosting.weChat.failed: {en: "WeChat did not sign you in", zh: "微信登录未成功"}
hosting.weChat.back: {en: "Back to the page", zh: "返回页面"}

hosting.spread: {en: "Share", zh: "分享"}
hosting.spread.link: {en: "Link", zh: "链接"}
hosting.spread.code: {en: "QR code of the page", zh: "页面二维码"}
hosting.spread.download: {en: "Download QR code", zh: "下载二维码"}
hosting.spread.embed: {en: "Embed in your site", zh: "嵌入到你的网站"}
hosting.spread.embed.none: {en: "An admin must first allow your site, in Settings → Embedding.", zh: "需要管理员先在“设置 → 嵌入”中添加你的网站。"}
hosting.spread.embed.on: {en: "It works on {{.origins}}.", zh: "可用于 {{.origins}}。"}

hosting.error.domain: {en: "Enter a domain such as win.example.com, with no path. Write a name in another script as punycode.", zh: "请输入形如 win.example.com 的域名，不要带路径。中文域名请填写 Punycode 形式。"}
hosting.error.console: {en: "That is the console's own address. Choose another name.", zh: "这是控制台自己的地址，请换一个域名。"}
hosting.error.noRecord: {en: "DNS does not have this value at {{.record}} yet. Check the record, and try again in a few minutes.", zh: "在 {{.record}} 还没有查到该记录值。请检查记录，几分钟后再试。"}
hosting.error.taken: {en: "Another workspace uses {{.name}}. Remove it there first.", zh: "{{.name}} 已被另一个工作区使用，请先在那里移除。"}
hosting.error.origin: {en: "Enter one site such as https://www.example.com, with no path or *.", zh: "请输入一个网站，例如 https://www.example.com，不要带路径或 *。"}
hosting.error.verifyFile: {en: "Enter the file's whole name, such as MP_verify_AbC123.txt.", zh: "请输入完整的文件名，例如 MP_verify_AbC123.txt。"}
hosting.error.verifyText: {en: "Open the file and paste its text here.", zh: "请打开文件，把其中的内容粘贴到这里。"}
hosting.error.noAccount: {en: "Save a WeChat official account first.", zh: "请先保存微信服务号。"}
hosting.error.reservedId: {en: "Ids that start with {{.prefix}} are kept for WeChat's sign-in.", zh: "以 {{.prefix}} 开头的 ID 保留给微信登录使用。"}
hosting.error.state: {en: "This sign-in was started in another browser, or too long ago.", zh: "这次登录是在其他浏览器中发起的，或已超时。"}
hosting.error.declined: {en: "You did not allow the sign-in.", zh: "你没有同意授权登录。"}
hosting.error.otherPage: {en: "That is not this page's address.", zh: "这不是本页面的地址。"}
hosting.error.ticket: {en: "WeChat gave no ticket for the share card: {{.reason}}", zh: "未能从微信获取分享卡片所需的票据：{{.reason}}"}

trail.hosting.domainSet: {en: "Added a domain", zh: "添加了域名"}
trail.hosting.domainVerified: {en: "Verified a domain", zh: "验证了域名"}
trail.hosting.domainLive: {en: "Made a domain live", zh: "启用了域名"}
trail.hosting.domainRemoved: {en: "Removed a domain", zh: "移除了域名"}
trail.hosting.embeddingSaved: {en: "Changed who may embed pages", zh: "修改了允许嵌入页面的网站"}
trail.hosting.weChatSaved: {en: "Changed the pages' WeChat settings", zh: "修改了页面的微信设置"}
