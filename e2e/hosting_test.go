package e2e

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
	"waggle/models/notify/notifytest"
)

func TestPagesWorkWhereTheyAreOpened(t *testing.T) {
	t.Parallel()
	p := startHostedParty(t, node.Env{"WAGGLE_ALLOW_PRIVATE": "127.0.0.1"})
	p.api.Put("/workspace/visitors", map[string]any{"loginUrl": p.URL + "/login", "guestLimit": 50}).Want(http.StatusOK)
	domain := strings.Replace(p.URL, "127.0.0.1", "win.localhost", 1)
	if !t.Run("an admin sets them up", func(t *testing.T) { p.in(t).setUpHosting(domain) }) {
		return
	}
	t.Run("on the domain, with a poster", func(t *testing.T) { p.in(t).shareFrom(domain) })
	t.Run("embedded", func(t *testing.T) { p.in(t).playEmbedded(domain) })
	p.publish("guests: true", "guests: false")
	t.Run("in an app", func(t *testing.T) { p.in(t).playInAnApp(domain) })
	t.Run("in WeChat", func(t *testing.T) { p.in(t).playInWeChat(domain) })
}

func (p hostedParty) setUpHosting(domain string) {
	t, page := p.t, browser.New(p.t, browser.Options{})
	firstAdminClient(t, p.Node)
	signInAs(page, p.Node, "admin@example.com")
	page.Open(p.URL + "/w/main/settings/domain")
	page.Fill("[name=domain]", "example.com/win")
	follow(page, "button :: Add domain")
	inspect(t, page, "domain-refused")
	page.Fill("[name=domain][aria-invalid]", domain)
	follow(page, "button :: Add domain")
	inspect(t, page, "domain-claimed")
	follow(page, "button :: Verify")
	back := page.URL()
	page.Open(page.Attributes("a :: Open the test page", "href")[0])
	page.Wait("h1 :: win.localhost works")
	page.Resize(390, 844)
	page.Open(back + "?lang=zh")
	page.Wait(".badge :: 已启用")
	inspect(t, page, "domain-live-phone")

	page.Resize(1440, 900)
	page.Open(p.URL + "/w/main/settings/embedding")
	page.Fill("[name='origins[0]']", "www.example.com")
	follow(page, "button :: Save")
	wantText(t, page, "[name='origins[0]']", "https://www.example.com")
	inspect(t, page, "embedding")
	follow(page, "a :: WeChat")
	page.Click("label :: Share card")
	follow(page, ".wechat-pages button :: Save")
	page.Wait(".wechat-pages :: official account first")
	page.Fill("[name=appId]", "wx1")
	page.Fill("[name=appSecret]", "a secret")
	follow(page, "button :: Save")
	wantText(t, page, "[name=appId]", "wx1")
	inspect(t, page, "wechat-pages")
}

func (p hostedParty) shareFrom(domain string) {
	t, page := p.t, browser.New(p.t, browser.Options{Phone: true, ReducedMotion: true})
	page.Open(domain + "/party")
	wantSame(t, "the QR block's code", scanOnScreen(t, page, ".qr-code"), domain+"/party")
	page.Wait("[data-joins]")
	page.Screenshot("share")
	wantSame(t, "loading the poster's code before it is asked for", hasLoaded(page, "poster.js"), false)
	page.Click("[data-share=poster]")
	page.Wait("dialog.poster a[download]")
	link := page.Attributes("[data-share-link]", "data-share-link")[0]
	if got := scan(t, page.Attributes(".poster a", "href")[0]); got != link || !strings.HasPrefix(link, domain+"/party?friend=") {
		t.Errorf("the poster leads to %s, and the link to %s", got, link)
	}
	page.Screenshot("poster")
	page.CheckAccessibility()
	page.Click(".poster button")
	page.Click(".wheel-hub")
	page.Wait("dialog h2 :: Enamel mug")
	page.Click(".outcome-close")

	follow(page, "a :: 规则")
	wantSame(t, "the second page", page.URL(), domain+"/party/rules")
	wantSame(t, "the code of a link to a page", scanOnScreen(t, page, ".qr-code"), domain+"/party/home")
	page.Open(page.URL() + "?lang=zh")
	page.Click("[data-share=poster]")
	page.Wait("dialog.poster")
	page.Screenshot("poster-zh")
	p.posterShowsTheSharePicture(page, domain)
	for text, want := range map[string]string{
		"冬日大转盘，好礼等你":            "冬日大转|盘，好礼|等你",
		"抽奖，好礼等你":               "抽奖，|好礼等你",
		"来赢大奖「好礼」":              "来赢大奖|「好礼」",
		"最高可得Pro一台":             "最高可得|Pro一台",
		"a bee in a big hat on": "a bee|in a|big…",
	} {
		var lines []string
		page.Eval(&lines, `async (text) => (await import("/static/any/js/visit/wrap.js")).wrap(text, (line) => line.length, 5, 3)`, text)
		wantSame(t, "the wrapping", strings.Join(lines, "|"), want)
	}
}

func (p hostedParty) playInAnApp(domain string) {
	t, page := p.t, browser.New(p.t, browser.Options{Phone: true, ReducedMotion: true})
	_, err := page.Rod.EvalOnNewDocument(`
		window.heard = {};
		const channel = (name) => ({ postMessage: (json) => { heard[name] = JSON.parse(json) } });
		Object.assign(window, { WaggleSignIn: channel("signIn"), WaggleShare: channel("share"), open: null });
		window.webkit = { messageHandlers: { WagglePoster: channel("poster"), WagglePlay: channel("play") } };
		delete AbortSignal.timeout;
		delete Navigator.prototype.clipboard;
		for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new Error("denied") } });`)
	testenv.Require(t, err)
	heard := func(path string) (text string) {
		page.WaitFor(`() => heard.` + path)
		page.Eval(&text, `() => heard.`+path)
		return text
	}
	page.Open(domain + "/party?from=app")
	page.Click(".standing a :: Sign in")
	entry := heard("signIn?.returnTo") + "&token=" + p.key.sign(t, "app-user", time.Minute)
	page.Loads(func() { page.Eval(nil, `(entry) => location.replace(entry)`, entry) })
	wantSame(t, "the page after signing in", page.URL(), domain+"/party?from=app")
	page.Click("[data-share=link]")
	page.Wait("[data-share=link] :: Copied")
	page.Click("[data-share=sheet]")
	page.Click("[data-share=poster]")
	if link := heard("share?.url"); !strings.Contains(link, "?friend=") || scan(t, heard("poster?.image")) != link {
		t.Errorf("the app was given %s, or a poster of another link", link)
	}
	page.Click(".wheel-hub")
	wantSame(t, "the prize that the app heard of", heard("play?.prize"), "mug")
	wantSame(t, "the app's user having won", slices.Contains(p.winners(), "app-user"), true)
}

func (p hostedParty) playInWeChat(domain string) {
	t, wechat := p.t, notifytest.NewWeChat(p.t)
	p.api.Put("/notice-channels/wechat", wechat.Settings).Want(http.StatusOK)
	p.api.Put("/hosting/wechat", `{"signIn": "userinfo", "shareCard": true}`).Want(http.StatusOK)
	outside := browser.New(t, browser.Options{Phone: true})
	outside.Open(domain + "/party")
	outside.Wait(".standing a[href*='/sign-in']")
	wantSame(t, "loading WeChat's code elsewhere", hasLoaded(outside, "wechat") || hasLoaded(outside, "jweixin"), false)

	page := browser.New(t, browser.Options{Phone: true, ReducedMotion: true, Language: "zh-CN", UserAgent: notifytest.UserAgent})
	wechat.SignInAs("o-1")
	start := domain + "/party?from=singlemessage&note=a%20b"
	page.Open(start + "#top")
	page.WaitFor(`(link) => window.wx?.cards.updateTimelineShareData?.link === link`, domain+"/party")
	follow(page, ".standing a")
	follow(page, "#decline")
	page.Wait("main :: 你没有同意授权登录")
	follow(page, "a[href*='/wechat']")
	allowed := page.Attributes("#allow", "href")[0]
	outside.Open(allowed)
	outside.Wait("main :: started in another browser")
	follow(page, "#allow")
	page.Open(allowed)
	wantSame(t, "the page after signing in, and loading the return again", page.URL(), start)
	page.WaitFor(`() => {
		const card = window.wx?.cards.updateAppMessageShareData;
		return card?.link.includes("?friend=") && card.title === "Garden party" && card.desc.startsWith("Two spins");
	}`)
	page.Click("[data-share=sheet]")
	page.Wait(".share-note :: 右上角")
	page.Box(".share-note")
	page.Screenshot("share-wechat")
	page.Click(".wheel-hub")
	page.Wait("dialog h2 :: Enamel mug")
	id := "wechat:" + wechat.Settings.AppID + ":"
	var profile struct{ Nickname string }
	p.api.Get("/participants/" + url.PathEscape(id+"o-1")).Want(http.StatusOK).JSON(&profile)
	wantSame(t, "the nickname", profile.Nickname, "微信o-1")

	p.api.Put("/hosting/wechat", `{"signIn": "base", "shareCard": true}`).Want(http.StatusOK)
	wechat.SignInAs("o-2")
	page.Open(domain + "/v/main/sign-out?next=/party")
	follow(page, ".standing a")
	page.Click(".wheel-hub")
	page.Wait("dialog h2 :: Enamel mug")
	if winners := p.winners(); !slices.Contains(winners, id+"o-1") || !slices.Contains(winners, id+"o-2") {
		t.Errorf("the winners are %v", winners)
	}
	wantSame(t, "the number of tickets fetched", wechat.Calls().Tickets, 1)
	for _, address := range []string{p.URL + "/p/other/party/home", p.URL + "/w/main", p.URL + ".evil.test" + partyPage, "https://evil.test" + partyPage} {
		p.at("").Get(partyPage + "/wechat?url=" + url.QueryEscape(address)).Want(http.StatusUnprocessableEntity)
	}
}

func (p hostedParty) posterShowsTheSharePicture(page *browser.Page, domain string) {
	const picture = "/static/any/img/demo/trip.svg"
	p.publish("    blocks:\n", "    shareImage: "+picture+"\n    blocks:\n")
	awaitPage(p.t, p.Node, partyPage, `property="og:image" content="`+domain+picture+`"`)
	page.Open(domain + "/party")
	page.Click("[data-share=poster]")
	page.Wait("dialog.poster")
	wantSame(p.t, "loading the share picture", hasLoaded(page, picture), true)
	wantSame(p.t, "the code beside a picture", scan(p.t, page.Attributes(".poster a", "href")[0]), page.Attributes("[data-share-link]", "data-share-link")[0])
	page.Screenshot("poster-picture")
}
