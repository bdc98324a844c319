package e2e

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
	"waggle/models/notify/notifytest"
	"waggle/models/signin/signintest"
)

const codeBlocks = "[{kind: wheel, task: spin}, {kind: myPrizes}, {kind: signIn}, {kind: reminder, event: The drop, at: 2089-06-01 20:00}]"

// startCodeParty has a mail server and an SMS endpoint, which codes do not use yet.
func startCodeParty(t *testing.T) (party, *notifytest.Mailbox, *signintest.SMS) {
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_ALLOW_PRIVATE": "127.0.0.1"})
	p, box, sms := party{n, t, n.API(setupKey)}, notifytest.NewMailbox(t, "none"), signintest.NewSMS(t)
	p.apply(codeBlocks, ", physical: true", "")
	p.api.Put("/notice-channels/email", box.Settings).Want(http.StatusOK)
	var endpoint struct{ Secret string }
	p.api.Post("/webhooks", map[string]string{"name": "sms", "url": sms.URL}).Want(http.StatusCreated).JSON(&endpoint)
	sms.Secret.Store(endpoint.Secret)
	return p, box, sms
}

func (p party) sendCodes() {
	p.api.Put("/workspace/one-time-codes", `{"email": true, "smsEndpoint": "sms", "callingCodes": ["+86"]}`).Want(http.StatusOK)
}

func TestAGuestSignsInByCodeAndAsksForAReminder(t *testing.T) {
	t.Parallel()
	p, box, sms := startCodeParty(t)
	admin := firstAdminClient(t, p.Node)
	if canvas := string(admin.Get(partyBuilder + "/canvas").Body); !strings.Contains(canvas, "No way to send a code") || !strings.Contains(canvas, "only the calendar file") {
		t.Errorf("the builder does not say that nothing is set up: %s", canvas)
	}
	p.Client().Post(partyPage+"/sign-in/b3/codes", `{"contact": "ann@example.com"}`).Want(http.StatusNotFound)

	staff := browser.New(t, browser.Options{})
	signInAs(staff, p.Node, "admin@example.com")
	staff.Open(p.URL + "/w/main/settings/visitors")
	staff.Click("#one-time-codes label :: Send by e-mail")
	follow(staff, "#one-time-codes footer button")
	awaitPage(t, p.Node, partyPage+"/live", "E-mail address")
	p.sendCodes()

	page := p.visitor("en")
	page.AllowError("422")
	page.AllowError("401")
	page.Click(".wheel-hub")
	page.Wait("dialog h2 :: Enamel mug")
	page.Click(".outcome-close")
	page.Fill(".sign-in [name=contact]", "ann@example")
	page.Click(".sign-in .pill")
	page.Wait(".sign-in .mistake :: Enter an e-mail address or")
	page.Fill(".sign-in [name=contact]", " Ann@Example.com ")
	page.Click(".sign-in .pill")
	page.Wait(".sign-in .code-sent :: ann@example.com")
	code := signintest.LastCode(box)
	page.Type(string('0'+(code[0]-'0'+1)%10) + code[1:])
	page.Wait(".sign-in .mistake :: 4 more tries")
	inspect(t, page, "sign-in-code")
	page.Type(code)
	page.Wait(".sign-in .code-done :: a•••@example.com")
	page.Wait("[data-kind=myPrizes] :: Enamel mug")

	winner := csvRecords(t, p.api.Get("/campaigns/party/awards.csv"))[0]["participant"]
	if profile := string(p.api.Get("/participants/" + url.PathEscape(winner)).Want(http.StatusOK).Body); !strings.Contains(profile, `"ann@example.com"`) {
		t.Errorf("the winner is %s", profile)
	}
	asPlayer(p.api, winner, "second").Post(playsOf("party"), nil).Want(http.StatusOK)
	asPlayer(p.api, winner, "third").Post(playsOf("party"), nil).Want(http.StatusConflict)

	page.Click(".reminder [data-remind-proven] button")
	page.Wait(".reminder .code-done :: 15 minutes before")
	inspect(t, page, "sign-in-done")
	page.Reload()
	page.Click(".reminder [data-cancel-reminder]")
	page.Wait(".reminder [data-remind-proven]")

	// Signing out makes no new guest, and every way to sign in leads to the block.
	page.Click("[data-sign-out]")
	page.Wait(".standing a[href='#sign-in-b3']")
	page.Click(".wheel-hub")
	page.Click("dialog a :: Sign in")
	page.WaitFor(`() => document.activeElement.matches(".sign-in [name=contact]") && !document.querySelector("dialog[open]")`)

	page.Fill(".reminder [name=contact]", "１３８ 0013 8000")
	page.Click(".reminder .pill")
	page.Wait(".reminder .code-sent :: +8613800138000")
	page.Type(sms.Texts()[0].Data.Code)
	page.Wait(".reminder .code-done :: 8000")
	calendar := node.NewClient(t, "").Get(page.Attributes(".reminder-calendar", "href")[0]).Want(http.StatusOK)
	if !strings.Contains(string(calendar.Body), "DTSTART:20890601T200000Z") {
		t.Errorf("the calendar file is %s", calendar.Body)
	}
	if listed := csvRecords(t, p.api.Get("/campaigns/party/reminders.csv")); len(listed) != 1 || !strings.HasSuffix(listed[0]["contact"], "+8613800138000") {
		t.Errorf("the reminders are %v", listed)
	}
	staff.Open(p.URL + "/w/main/campaigns/party/reminders")
	staff.Wait("td :: The drop")
	inspect(t, staff, "reminders")

	p.apply(strings.Replace(codeBlocks, "2089-06-01 20:00", time.Now().UTC().Add(10*time.Minute).Format(time.DateTime), 1), ", physical: true", "")
	testenv.Eventually(t, "the reminder", func() bool { return len(sms.Texts()) == 2 })
	if text := sms.Texts()[1].Data; !strings.Contains(text.Text, "The drop starts at") || text.Link != p.URL+partyPage {
		t.Errorf("the reminder is %+v", text)
	}
	kept := p.Stderr() + string(p.api.Get("/notices").Body) + string(p.api.Get("/webhooks/sms/deliveries").Body)
	if regexp.MustCompile(`\b(` + code + "|" + sms.Texts()[0].Data.Code + `)\b`).MatchString(kept) {
		t.Errorf("a code is in %s", kept)
	}
	wantCleanAudit(t, p.Node)
}

func TestAGuestKeepsTheirPrizeByEveryWayIn(t *testing.T) {
	t.Parallel()
	p, box, host := startCodeParty(t)
	p.sendCodes()
	p.api.Put("/webhooks/sms", map[string]any{"url": host.URL, "events": []string{"guest.merged"}}).Want(http.StatusOK)
	key := fair{p.Node, p.api}.addHostKey()
	wantPrizes := func(id string, want int) {
		t.Helper()
		var held struct{ Awards []struct{} }
		if p.api.With("Participant-Id", id).Get("/campaigns/party/my-awards").JSON(&held); len(held.Awards) != want {
			t.Errorf("%s has %d prizes, want %d", id, len(held.Awards), want)
		}
	}

	guest := p.guest()
	won := guest.With("Idempotency-Key", "first").Post(partyPlays, nil).Want(http.StatusOK)
	// A link from elsewhere may carry a stranger's token, so it moves nothing until the guest agrees.
	fromAway := guest.With("Sec-Fetch-Site", "cross-site")
	asked := fromAway.Get("/v/main/enter?next=" + partyPage + "&token=" + key.sign(t, "ann", time.Minute)).Want(http.StatusOK)
	wantPrizes("ann", 0)
	agreed := html.UnescapeString(regexp.MustCompile(`/v/main/enter[^"]*guest=\w+`).FindString(string(asked.Body)))
	ann := withCookies(p.Client(), fromAway.Get(agreed).Want(http.StatusSeeOther))
	guest.Get("/v/main/enter?next=/&token=" + key.sign(t, "bob", time.Minute)).Want(http.StatusSeeOther)
	for _, retrying := range []node.Client{ann, guest} {
		if again := retrying.With("Idempotency-Key", "first").Post(partyPlays, nil).Want(http.StatusOK); string(again.Body) != string(won.Body) {
			t.Errorf("a retry got %s", again.Body)
		}
	}
	guest.Post(partyPlays, nil).Want(http.StatusUnauthorized)
	wantPrizes("ann", 1)
	wantPrizes("bob", 0)
	testenv.Eventually(t, "the host hears of it", func() bool { return len(host.Texts()) == 1 })
	if told := host.Texts()[0].Data; told.Participant != "ann" || told.GuestID == "" {
		t.Errorf("the host was told %+v", told)
	}

	// In a frame there are no cookies, and the passes travel in a header.
	const header = "Waggle-Passes"
	passes := url.Values{"waggle_guest_main": {strings.TrimPrefix(p.guest().Header("Cookie"), "waggle_guest_main=")}}
	framed := func(path, body string, status int) {
		t.Helper()
		changes, err := url.ParseQuery(p.Client().With(header, passes.Encode()).Post(partyPage+path, body).Want(status).Header.Get(header))
		testenv.Require(t, err)
		for name := range changes {
			passes.Set(name, changes.Get(name))
		}
	}
	framed("/tasks/spin/plays", "{}", http.StatusOK)
	framed("/reminders/b4", "{}", http.StatusUnauthorized)
	framed("/sign-in/b3/codes", `{"contact": "cat@example.com"}`, http.StatusOK)
	framed("/sign-in/b3", `{"contact": "cat@example.com", "code": "`+signintest.LastCode(box)+`"}`, http.StatusOK)
	framed("/tasks/spin/plays", "{}", http.StatusOK)
	framed("/tasks/spin/plays", "{}", http.StatusConflict)
	framed("/sign-out", "{}", http.StatusOK)
	framed("/tasks/spin/plays", "{}", http.StatusUnauthorized)
	wantCleanAudit(t, p.Node)
}

func TestTheDemoShowsItsCodes(t *testing.T) {
	t.Parallel()
	const home = "/p/demo/weekend-drop/home"
	n := startDemo(t)
	page := browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	page.Open(n.URL + home + "?lang=zh")
	page.Fill(".sign-in [name=contact]", "13800138000")
	page.Click(".sign-in .pill")
	page.Wait(".sign-in .code-shown")
	inspect(t, page, "sign-in-demo")
	page.Type(page.Text(".sign-in .code-shown b"))
	page.Wait(".sign-in .code-done :: 已登录")

	guest := withCookies(n.Client(), n.Client().Post(home+"/tasks/open/plays", nil).Want(http.StatusTemporaryRedirect))
	guest.Post(home+"/tasks/open/plays", nil).Want(http.StatusOK)
	postForm(guest, "/v/demo/sign-in?next="+home, "nickname", "Newcomer").Want(http.StatusSeeOther)
	viewer := demoClient(t, n, "viewer")
	if awards := string(viewer.Get("/w/demo/campaigns/weekend-drop/awards.csv").Body); !strings.Contains(awards, "demo:Newcomer") {
		t.Errorf("the awards are %s", awards)
	}
	if listed := csvRecords(t, viewer.Get("/w/demo/campaigns/weekend-drop/reminders.csv")); len(listed) != 6 || listed[0]["contact"] != "s•••@example.com" {
		t.Errorf("a viewer exports %v", listed)
	}

	staff := demoBrowser(t, n, "admin", browser.Options{})
	staff.Open(n.URL + "/w/demo/campaigns/weekend-drop/pages/home/preview")
	staff.Fill(".reminder [name=contact]", "ann@example.com")
	staff.Click(".reminder .pill")
	staff.Wait(".reminder .mistake :: A preview sends nothing")
	staff.Open(n.URL + "/w/demo/settings/visitors")
	inspect(t, staff, "sign-in-settings")
}
