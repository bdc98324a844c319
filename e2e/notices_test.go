package e2e

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
	"waggle/models/notify"
	"waggle/models/notify/notifytest"
)

// bindingLink is what the QR code of a member of the workspace main holds.
func bindingLink(member node.Client) string {
	return regexp.MustCompile(`/wechat/bind\?state=\w+`).FindString(string(member.Get("/w/main/my-notices/wechat/code").Want(http.StatusOK).Body))
}

// returnFromWeChat is where WeChat's authorization would send the phone of openID.
func returnFromWeChat(t *testing.T, authorizeURL, openID string) string {
	t.Helper()
	address, err := url.Parse(authorizeURL)
	testenv.Require(t, err)
	return address.Query().Get("redirect_uri") + "?code=" + notifytest.Code(openID) + "&state=" + address.Query().Get("state")
}

type forwardedNotice struct {
	Kind, Link, Title string
	To                struct{ Email, ID string }
}

func TestATripReachesACustomizerWhoIsAwayByEveryChannel(t *testing.T) {
	t.Parallel()
	box, wechat, forwarded := notifytest.NewMailbox(t, "none"), notifytest.NewWeChat(t), make(chan forwardedNotice, 16)
	host := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ Data forwardedNotice }
		if json.NewDecoder(r.Body).Decode(&message) == nil {
			forwarded <- message.Data
		}
	}))
	defer host.Close()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_ALLOW_PRIVATE": "127.0.0.1"})
	api := n.API(setupKey)
	api.Put("/notice-channels/email", box.Settings).Want(http.StatusOK)
	saved := api.Put("/notice-channels/wechat", wechat.Settings).Want(http.StatusOK)
	if shown := string(saved.Body) + string(api.Get("/notice-channels").Want(http.StatusOK).Body); strings.Contains(shown, wechat.Settings.AppSecret) {
		t.Errorf("the AppSecret is given back: %s", shown)
	}
	api.Post("/webhooks", map[string]any{"name": "sms", "url": host.URL, "events": []string{"notice"}}).Want(http.StatusCreated)
	putSupplier(api, "a", map[string]any{"id": "mei", "tier": 1, "email": "mei@example.com"})
	console := n.Client().With("Cookie", joinAsCustomizer(n, firstAdminClient(t, n), "a", "mei"))
	authorize := regexp.MustCompile(`http[^"]+/connect/oauth2/authorize[^"]+`).Find(n.Client().Get(bindingLink(console)).Want(http.StatusOK).Body)
	n.Client().Get(strings.TrimPrefix(returnFromWeChat(t, html.UnescapeString(string(authorize)), "mei-openid"), n.URL)).Want(http.StatusOK)

	await := func(count int, kind, link string) {
		t.Helper()
		testenv.Eventually(t, kind+" goes out", func() bool { return len(box.Mails()) >= count && len(wechat.Messages()) >= count && len(forwarded) > 0 })
		mail, message, hook := box.Mails()[count-1], wechat.Messages()[count-1], <-forwarded
		if !slices.Equal(mail.To, []string{"mei@example.com"}) || !strings.Contains(mail.Body, link+"\n") || !strings.Contains(mail.Body, "Shanghai → Kyoto") {
			t.Errorf("the mail is %+v", mail)
		}
		if message.To != "mei-openid" || message.URL != link || hook.Kind != kind || hook.Link != link || hook.To.ID != "mei" {
			t.Errorf("WeChat got %+v, and the webhook %+v", message, hook)
		}
		if all := fmt.Sprint(mail.Body, message.Data, hook.Title); strings.Contains(all, travellerPhone) {
			t.Errorf("a notice has the phone number: %s", all)
		}
	}
	trip := askForTrip(api, "traveller", "Kyoto")
	await(1, "trip.opened", n.URL+"/w/main/board#trip-"+trip)

	// WeChat's own browser has no session, so the link must survive signing in.
	phone := browser.New(t, browser.Options{Phone: true})
	phone.Open(wechat.Messages()[0].URL)
	phone.Fill("#email", "mei@example.com")
	phone.Fill("#password", staffPassword)
	phone.Loads(func() { phone.Click("button :: Sign in") })
	wantText(t, phone, ".trip-card:target", "Shanghai → Kyoto")

	wechat.VoidToken()
	grabAs(api, trip, "mei").Want(http.StatusCreated)
	api.With("Participant-Id", "traveller").Post("/trip-requests/"+trip+"/cancellation", nil).Want(http.StatusOK)
	await(2, "trip.closed", n.URL+"/w/main/my-trips/"+trip)
	console.Get("/w/main/my-trips/" + trip).Want(http.StatusOK)
	if calls := wechat.Calls(); calls != (notifytest.Calls{Tokens: 2, Sends: 3}) {
		t.Errorf("with one stale token, WeChat had the calls %+v", calls)
	}
	testenv.Eventually(t, "the log has both messages as sent", func() bool {
		var log struct{ Notices []notify.Delivery }
		api.Get("/notices?channel=wechat&state=sent&q=mei").Want(http.StatusOK).JSON(&log)
		return len(log.Notices) == 2
	})
	console.Get("/w/main/notices").Want(http.StatusForbidden)
}

func TestNoticesAreSetUpAndWeChatIsBoundInBothLanguages(t *testing.T) {
	t.Parallel()
	box, wechat := notifytest.NewMailbox(t, "none"), notifytest.NewWeChat(t)
	n := node.Start(t, node.Env{"WAGGLE_ALLOW_PRIVATE": "127.0.0.1"}, "--demo")
	here := n.URL + "/w/demo"
	page := demoBrowser(t, n, "admin", browser.Options{})
	page.AllowError("status of 4")

	follow(page, "nav a :: Notices")
	wantText(t, page, ".table", "does not follow the official account")
	inspect(t, page, "notices-overview-en")

	follow(page, "[data-channel=email] a :: Edit")
	page.Fill("[name=host]", box.Settings.Host)
	page.Fill("[name=port]", fmt.Sprint(box.Settings.Port))
	page.Click("label :: None")
	page.Click("label :: Pause this channel")
	inspect(t, page, "notices-email-en")
	follow(page, "button :: Save")
	page.Click("[data-channel=email] button :: Send a test")
	follow(page, "dialog button :: Send")
	wantText(t, page, ".table", "Accepted")
	inspect(t, page, "notices-delivery-en")
	if mails := box.Mails(); len(mails) != 1 || !strings.Contains(mails[0].Body, here+"/my-notices") {
		t.Errorf("the mails are %+v", mails)
	}

	page.Open(here + "/notices/wechat")
	for name, value := range map[string]string{"appId": wechat.Settings.AppID, "apiUrl": wechat.Settings.APIURL, "templateId": wechat.Settings.TemplateID} {
		page.Fill("[name="+name+"]", value)
	}
	page.Click("label :: Pause this channel")
	follow(page, "button :: Save")
	wantText(t, page, "main", "Enter the AppSecret")
	inspect(t, page, "notices-wechat-en")
	page.Fill("[name=appSecret]", wechat.Settings.AppSecret)
	follow(page, "button :: Save")
	wantText(t, page, "[data-channel=wechat]", wechat.Settings.AppID)

	page.Open(here + "/my-notices")
	page.Click("button :: Bind WeChat")
	page.Wait("svg.qr")
	inspect(t, page, "notices-code-en")
	phone := browser.New(t, browser.Options{Language: "zh-CN", Phone: true, Dark: true})
	phone.Open(page.Attributes("wechat-code [data-copy]", "data-copy")[0])
	wantText(t, phone, "main", "Demo admin")
	inspect(t, phone, "notices-bind-zh")
	page.Loads(func() {
		phone.Open(returnFromWeChat(t, phone.Attributes("a :: 绑定当前微信", "href")[0], "admin-openid"))
	})
	wantText(t, phone, "main", "绑定成功")
	follow(page, "[data-channel=wechat] button :: Send me a test")
	if got := wechat.Messages(); len(got) != 1 || got[0].To != "admin-openid" || got[0].Data["thing1"].Value != "Waggle 测试通知" {
		t.Errorf("WeChat got %+v", got)
	}
	inspect(t, page, "notices-own-en")

	phone.Open(n.URL + demoLink(t, n, "admin"))
	for _, screen := range []struct{ name, path, words string }{
		{"overview", "/notices", "发送日志"}, {"email", "/notices/email", "邮件服务器"}, {"wechat", "/notices/wechat", "关键词"},
		{"delivery", "/notices/log/1", "未关注服务号"}, {"own", "/my-notices", "已绑定"},
	} {
		phone.Open(here + screen.path)
		wantText(t, phone, "main", screen.words)
		inspect(t, phone, "notices-"+screen.name+"-zh")
	}
	phone.Click("[data-channel=wechat] button :: 解除绑定")
	follow(phone, "dialog button :: 解除绑定")
	wantText(t, phone, "[data-channel=wechat]", "未绑定")
}
