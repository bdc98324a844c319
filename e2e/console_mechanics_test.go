package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

const club = "/w/main/campaigns/club"

// startClub adds a campaign of several mechanics to the fair, and signs its first admin in.
func startClub(t *testing.T) (fair, *browser.Page) {
	t.Helper()
	f := startFair(t)
	file := strings.Replace(fairFile(), "Spring fair", "Coffee club", 1)
	putYAML(f.api, "club", strings.Replace(file, "claimWithin: 7d", "claimWithin: 7d, cost: 1250", 1)+`  paid: {name: Order, trigger: order.paid, reward: [{points: 50}]}
  sign: {name: Daily check-in, command: checkIn, reward: [{points: 10}]}
  buy: {name: Free coffee, command: {spendPoints: 30}}
  poll: {name: Next flavour, command: {vote: [{key: tea, name: Jasmine tea}, {key: mocha, name: Mocha}]}}
`).Want(http.StatusOK)
	return f, f.adminBrowser(t)
}

func (f fair) playClub(who, task string, fields any) int {
	return f.api.With("Participant-Id", who).Post("/campaigns/club/tasks/"+task+"/plays", fields).Status
}

func (f fair) sendEvent(t *testing.T, name string) {
	t.Helper()
	event := map[string]string{"participant": "u1", "name": name, "order": "A-1001", "at": time.Now().Format(time.RFC3339)}
	started := f.api.Post("/events", map[string]any{"events": []any{event}}).Want(http.StatusAccepted)
	testenv.Eventually(t, "the event is acted on", func() bool {
		return strings.Contains(string(f.api.Get(strings.TrimPrefix(started.Header.Get("Location"), "/api/v1")).Body), `"done"`)
	})
}

func wantWords(t *testing.T, page *browser.Page, selector string, words ...string) {
	t.Helper()
	text := page.Text(selector)
	for _, each := range words {
		if !strings.Contains(text, each) || strings.Contains(text, i18n.MissingMark) {
			t.Errorf("%s says %q, which lacks %q or a string", selector, text, each)
		}
	}
}

func TestSupportFindsSomeoneAndPutsThingsRight(t *testing.T) {
	t.Parallel()
	f, page := startClub(t)
	f.api.Put("/participants/u1", map[string]string{"nickname": "Sample member", "phone": "13800001234"}).Want(http.StatusOK)
	f.sendEvent(t, "order.paid")
	for _, task := range []string{"buy", "spin", "spin", "sign"} {
		f.playClub("u1", task, nil)
	}
	f.playClub("u1", "poll", map[string]string{"choice": "tea"})
	f.sendEvent(t, "order.refunded")
	testenv.Eventually(t, "the refusal is logged", func() bool {
		return strings.Contains(string(f.api.Get("/support/timeline?id=u1").Body), "limit_reached")
	})

	page.Open(f.URL + "/w/main/support")
	page.Fill("main [name=q]", "+86 138 0000 1234")
	follow(page, ".finder button")
	inspect(t, page, "support-search")
	follow(page, ".row-link")
	wantWords(t, page, ".timeline", "Refused by “Lucky draw”", "You have used all your chances.", "30 of 50 taken back", "Order A-1001 was refunded", "the streak is 1")

	page.Click("[data-opens=grant]")
	page.Select("#grant select", "Daily check-in: get 10 points")
	page.Fill("#grant-reason", "The app was down")
	inspect(t, page, "support-grant")
	follow(page, "#grant [type=submit]")
	wantWords(t, page, "[data-kind=granted]", "10 points", "The app was down")
	page.Click("[data-kind=granted] [data-opens]")
	page.Fill("[data-kind=granted] textarea", "Granted twice")
	follow(page, "[data-kind=granted] [type=submit]")
	wantWords(t, page, "[data-kind=granted]", "10 of 10 taken back")
	inspect(t, page, "support-timeline")

	page.Open(f.URL + club + "/taken-back")
	wantWords(t, page, "tbody", "50 points", "Granted twice")
	inspect(t, page, "taken-back")
	page.Open(f.URL + club + "/entries?lang=zh")
	wantWords(t, page, "main", "Jasmine tea · 1", "共 1 票")
	inspect(t, page, "entries")
	wantCleanAudit(t, f.Node)
}

func TestAnOperatorMakesACardAPrizeRehearsesAndCopies(t *testing.T) {
	t.Parallel()
	f, page := startClub(t)
	page.Open(f.URL + club + "/parts/cards/_new")
	page.Fill("[name=name]", "Golden bean")
	inspect(t, page, "part-form")
	follow(page, ".save-bar [type=submit]")
	wantWords(t, page, "tbody", "golden-bean")
	inspect(t, page, "parts")

	page.Open(f.URL + club + "/pools/gifts")
	follow(page, "[data-prize=pin] a")
	page.Click("[popovertarget=add-reward]")
	page.Click("[data-opens=add-card]")
	page.Select("#add-card select", "Golden bean")
	follow(page, "#add-card [type=submit]")
	inspect(t, page, "prize-rewards")
	page.Open(f.URL + club + "/pools/gifts/edit")
	page.Fill("[name=guaranteeAfter]", "2")
	page.Select("[name=guaranteePrize]", "Bee pin")
	inspect(t, page, "pool-form")
	follow(page, ".save-bar [type=submit]")
	wantWords(t, page, "[data-prize=pin]", "Sure after 2 misses", "Winners get the card “Golden bean”")

	page.Open(f.URL + club + "/rehearsal")
	page.Fill("[name=participants]", "700")
	page.Fill("[name=playsEach]", "2")
	follow(page, ".with-aside [type=submit]")
	wantWords(t, page, "[data-prize=mug] [data-count=issued]", "500")
	wantWords(t, page, ".stats", "6,250.00")
	inspect(t, page, "rehearsal")

	page.Open(f.URL + club + "/settings")
	inspect(t, page, "settings")
	follow(page, "a[href$='/template']")
	follow(page, ".save-bar [type=submit]")
	inspect(t, page, "templates")
	follow(page, ".lines a")
	inspect(t, page, "from-template")
	follow(page, ".save-bar [type=submit]")
	if copied := string(f.api.Get("/campaigns/coffee-club-2").Want(http.StatusOK).Body); !strings.Contains(copied, `"draft"`) || !strings.Contains(copied, "golden-bean") {
		t.Errorf("the copy is %s", copied)
	}
	page.Open(f.URL + club + "/settings")
	page.Click("[data-opens=archive]")
	follow(page, "#archive [type=submit]")
	if status := f.playClub("u1", "sign", nil); status != http.StatusConflict {
		t.Errorf("an archived campaign answered %d", status)
	}
}
