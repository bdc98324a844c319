package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

const (
	boardPath = "/w/main/board"
	tripsFile = `{name: Trips, timezone: UTC, begins: 2020-01-01, ends: 2090-01-01, status: live, guests: true,
pages: {home: {theme: lagoon, blocks: [{kind: tripRequest}, {kind: myTripRequests}]}}}`
)

// addDesks gives each name a supplier of its own and an account, name@example.com.
func addDesks(t *testing.T, n *node.Node, names ...string) {
	admin := firstAdminClient(t, n)
	for _, name := range names {
		putSupplier(n.API(setupKey), name, map[string]any{"id": name, "name": "Desk " + name, "email": name + "@example.com"})
		joinAsCustomizer(n, admin, name, name)
	}
}

func openBoard(t *testing.T, n *node.Node, name string, options browser.Options) *browser.Page {
	page := browser.New(t, options)
	signInAs(page, n, name+"@example.com")
	page.Wait("html[data-live=open] .board")
	return page
}

// pressGrab waits out the moment in which a card that has just moved ignores presses.
func pressGrab(page *browser.Page) {
	page.WaitFor(`() => new Promise((settled) => setTimeout(settled, 400, true))`)
	page.Click(".trip-card .grab")
}

func sendPlan(page *browser.Page, title, price string) {
	page.Fill("[name=title]", title)
	page.Fill("money-field .input", price)
	page.Fill("[name='days[0].title']", "Temples")
	page.Fill("[name='days[1].title']", "Gardens")
	follow(page, "button :: Send")
}

func TestATripFromRequestThroughTwoBoardsToAPaidPlan(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	addDesks(t, c.nodes[0], "east", "west")
	putYAML(c.apis[0], "trips", tripsFile)
	c.apis[0].Put("/trip-settings", map[string]string{"payUrl": "https://shop.example/pay"}).Want(http.StatusOK)
	east, west := openBoard(t, c.nodes[0], "east", browser.Options{Phone: true}), openBoard(t, c.nodes[1], "west", browser.Options{})
	admin := browser.New(t, browser.Options{})
	signInAs(admin, c.nodes[1], "admin@example.com")
	admin.Open(c.nodes[1].URL + "/w/main/trips")
	admin.Wait("main :: Desk east")

	traveller := browser.New(t, browser.Options{Phone: true})
	traveller.AllowError("422")
	awaitPage(t, c.nodes[1], "/p/main/trips/home", "trip-form")
	traveller.Open(c.nodes[1].URL + "/p/main/trips/home")
	traveller.Fill("[name=from]", "Shanghai")
	traveller.Fill("[name=to]", "京都")
	traveller.SetValue("[name=departs]", "2089-04-02")
	traveller.SetValue("[name=returns]", "2089-04-01")
	traveller.Fill("[name=travellers]", "0")
	traveller.Fill("[name=budget]", "lots")
	traveller.Fill("[name=phone]", "12")
	traveller.Fill("[name=notes]", "<b>Gardens</b>, please")
	traveller.Click(".trip-send button")
	for _, name := range []string{"returns", "travellers", "budget", "phone"} {
		traveller.Wait("[data-ask=" + name + "] .mistake:not(:empty)")
	}
	inspect(t, traveller, "trip-form-refused")
	traveller.SetValue("[name=returns]", "2089-04-03")
	traveller.Fill("[name=travellers]", "2")
	traveller.Fill("[name=budget]", "12,000")
	traveller.Fill("[name=phone]", travellerPhone)
	traveller.Click(".trip-send button")
	traveller.Wait(".own-trip[data-phase=waiting]")

	east.Wait(".trip-card :: <b>Gardens</b>")
	west.Wait(".trip-card :: 12,000")
	inspect(t, east, "board-new-card")
	pressGrab(east)
	west.Wait(".trip-card .seats[aria-label^='1 of 3']")
	pressGrab(west)
	for price, desk := range map[string]*browser.Page{"9,800": east, "11,500.50": west} {
		follow(desk, ".trip-card[data-state=yours] .yours")
		desk.Wait("a.phone :: " + travellerPhone)
		desk.Click("[data-opens=contacts]")
		desk.Fill("#contacts [name=note]", "Agreed on gardens")
		follow(desk, "#contacts [type=submit]")
		follow(desk, "a[href$='/plan']")
		sendPlan(desk, "Gardens for "+price, price)
	}

	traveller.Reload()
	traveller.Wait(".offer :: 11,500.50")
	inspect(t, traveller, "trip-plans")
	traveller.Click(".offer:first-child [data-action=changes] summary")
	traveller.Fill(".offer:first-child textarea", "Add a tea house")
	traveller.Click(".offer:first-child [data-action=changes] button")
	east.Wait("#alerts a :: Shanghai → 京都")
	east.Wait("blockquote :: Add a tea house")
	inspect(t, east, "trip-changes-asked")
	follow(east, "a[href$='/plan']")
	wantWords(t, east, "main", "Add a tea house", "<b>Gardens</b>, please")
	inspect(t, east, "trip-plan-revising")
	sendPlan(east, "Gardens and tea", "9,900")

	traveller.Wait(".offer:first-child :: Gardens and tea")
	traveller.Click(".offer:first-child [data-action=confirmation] summary")
	traveller.Click(".offer:first-child [data-action=confirmation] button")
	const payLink = ".offer a[href^='https://shop.example/pay']"
	traveller.Wait(payLink)
	_, trip, _ := strings.Cut(traveller.Attributes(payLink, "href")[0], "trip=")
	west.Wait("#alerts :: Another plan")
	west.WaitGone("a[href$='/plan']")
	inspect(t, west, "trip-lost")
	c.apis[1].Put("/trip-settings", map[string]string{}).Want(http.StatusOK)
	traveller.Wait(".offer :: Arrange the payment")
	inspect(t, traveller, "trip-confirmed-no-checkout")
	c.apis[1].Post("/trip-requests/"+trip+"/payment", map[string]any{"order": "A1"}).Want(http.StatusOK)
	traveller.Wait(".own-trip[data-phase=paid]")
	traveller.Click("[data-action=rating] summary")
	traveller.Click("[data-action=rating] label :: 5")
	inspect(t, traveller, "trip-rating")
	traveller.Click("[data-action=rating] button")
	traveller.WaitGone("[data-action=rating]")
	awaitExactly(admin, ".funnel dd:last-child b", "1")
	admin.Open(c.nodes[1].URL + "/w/main/trips/requests/" + trip)
	wantWords(t, admin, ".timeline", "Desk east", "Desk west", "Add a tea house", "9,900")
	inspect(t, admin, "trip-paid")
	wantCleanAudit(t, c.nodes[0])
}

func awaitSockets(t *testing.T, n *node.Node, count int) {
	t.Helper()
	testenv.Eventually(t, fmt.Sprint(count, " sockets are open"), func() bool {
		metrics := n.Client().With("Authorization", "Bearer "+setupKey).Get("/metrics")
		return strings.Contains(string(metrics.Body), fmt.Sprintf("\nwaggle_live_sockets %d\n", count))
	})
}

func awaitCards(trips []string, tabs ...*browser.Page) {
	for _, tab := range tabs {
		tab.WaitFor(`(want) => document.documentElement.dataset.live === "open" &&
			[...document.querySelectorAll(".trip-card:not([data-state=gone])")].map((card) => card.id.slice(5)).sort().join() === want.sort().join()`, trips)
	}
}

func TestThreeTabsShareOneSocketThroughAClosedOwnerAndARestart(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	addDesks(t, n, "east", "west")
	owner := openBoard(t, n, "east", browser.Options{})
	second, third := owner.NewTab(), owner.NewTab()
	for _, tab := range []*browser.Page{second, third} {
		tab.AllowError("WebSocket")
		tab.Open(n.URL + boardPath)
	}
	first := askForTrip(api, "one", "Kyoto")
	awaitCards([]string{first}, owner, second, third)
	awaitSockets(t, n, 1)
	if alerts := [...]int{owner.Count(".alert"), second.Count(".alert"), third.Count(".alert")}; alerts != [...]int{0, 0, 1} {
		t.Errorf("the tabs have %v pop-ups, and only the last was in use", alerts)
	}

	testenv.Require(t, owner.Rod.Close())
	later := askForTrip(api, "two", "Osaka")
	awaitCards([]string{first, later}, second, third)
	awaitSockets(t, n, 1)

	n.Kill()
	second.Wait("html[data-live=retrying]")
	third.Wait("html[data-live=retrying]")
	n.Start()
	api.With("Participant-Id", "one").Post("/trip-requests/"+first+"/cancellation", nil).Want(http.StatusOK)
	afterwards := askForTrip(api, "three", "Tokyo")
	awaitCards([]string{later, afterwards}, second, third)
	awaitSockets(t, n, 1)

	third.Open(n.URL + "/w/main/my-trips")
	elsewhere := askForTrip(api, "four", "Nara")
	third.Wait("#alerts a[href$='" + elsewhere + "'] :: Nara")

	grabAs(api, later, "west").Want(http.StatusCreated)
	second.Loads(func() {
		third.Rod.MustSetCookies()
		signInAs(third, n, "west@example.com")
	})
	second.Wait(".board :: Supplier west")
	awaitCards([]string{afterwards, elsewhere}, second, third)
	awaitSockets(t, n, 1)
}

func TestBoardsComeBackWhenTheSamePersonSignsInAgain(t *testing.T) {
	t.Parallel() // most of it is a wait for the next heartbeat
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	addDesks(t, n, "east")
	owner := openBoard(t, n, "east", browser.Options{})
	second := owner.NewTab()
	owner.Rod.MustEval(`() => fetch("/sign-out", { method: "POST" }).then(() => {})`)
	owner.Wait("html[data-live=closed]")
	signInAs(second, n, "east@example.com")
	awaitCards([]string{askForTrip(n.API(setupKey), "one", "Kyoto")}, owner, second)
	awaitSockets(t, n, 1)
}

func TestTabsThatCannotShareEachKeepASocketAndReplaceASilentOne(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	addDesks(t, n, "east")
	first := openBoard(t, n, "east", browser.Options{})
	tabs := []*browser.Page{first, first.NewTab()}
	for _, tab := range tabs {
		// Loopback counts as secure, so the locks are taken away by hand. The long timer is kept, to be rung early.
		tab.Rod.MustEvalOnNewDocument(`delete Navigator.prototype.locks;
			const wait = setTimeout;
			window.setTimeout = (then, ms) => { if (ms > 30000) window.fallSilent = then; return wait(then, ms); }`)
		tab.Open(n.URL + boardPath)
	}
	early := askForTrip(n.API(setupKey), "one", "Kyoto")
	awaitCards([]string{early}, tabs...)
	awaitSockets(t, n, 2)
	if state := first.Rod.MustEval(`() => { fallSilent(); return document.documentElement.dataset.live; }`).Str(); state != "retrying" {
		t.Errorf("a silent link is %q", state)
	}
	awaitCards([]string{early, askForTrip(n.API(setupKey), "two", "Osaka")}, tabs...)
	awaitSockets(t, n, 2)
}

func TestALostRaceSaysSoOnItsCard(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	addDesks(t, n, "east")
	putSupplier(api, "west", map[string]any{"id": "west"})
	page := browser.New(t, browser.Options{Phone: true})
	page.AllowError("409")
	// A socket that never opens keeps the card as stale as a slow link would.
	page.Rod.MustEvalOnNewDocument(`window.WebSocket = class { close() {} }`)
	var trip struct{ ID string }
	day := time.Now().AddDate(0, 1, 0).Format(time.DateOnly)
	api.With("Participant-Id", "one").Post("/trip-requests", map[string]any{
		"from": "Shanghai", "to": "Kyoto", "departs": day, "returns": day, "travellers": 1, "phone": travellerPhone, "wanted": 1,
	}).Want(http.StatusCreated).JSON(&trip)
	signInAs(page, n, "east@example.com")
	grabAs(api, trip.ID, "west").Want(http.StatusCreated)
	pressGrab(page)
	page.Wait(".trip-card[data-state=refused] .verdict :: taken")
	inspect(t, page, "board-lost-race")
}

func TestEveryTripScreenInBothLanguages(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	for device, options := range map[string]browser.Options{"en": {}, "zh-phone-dark": {Language: "zh-CN", Phone: true, Dark: true}} {
		visit := func(page *browser.Page, paths ...string) {
			for _, path := range paths {
				if strings.HasPrefix(path, "/") {
					page.Open(n.URL + "/w/demo" + path)
				} else {
					follow(page, path)
				}
				inspect(t, page, strings.NewReplacer("/", "", " ", "").Replace(strings.Split(strings.TrimPrefix(page.URL(), n.URL+"/w/demo"), "?")[0])+"-"+device)
			}
		}
		visit(demoBrowser(t, n, "operator", options), "/trips", "/trips/requests", "tbody tr:last-child .row-link", "/trips/suppliers", "tbody .row-link", "/trips/places", "/trips/settings")
		visit(demoBrowser(t, n, "supplier", options), "/supplier", "/supplier-trips?show=past")
		desk := demoBrowser(t, n, "customizer", options)
		visit(desk, "/board")
		pressGrab(desk)
		visit(desk, ".trip-card[data-state=yours] .yours", "a[href$='/plan']", "/my-trips")
		desk.Open(n.URL + "/p/demo/tailor-made/home")
		desk.Wait(".trip-send button")
		inspect(t, desk, "trip-page-"+device)
	}
}
