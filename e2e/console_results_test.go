package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"waggle/internal/testenv"
)

func TestNumbersMoveAndStockChangesWhileLive(t *testing.T) {
	t.Parallel()
	f := startFair(t)
	page := f.adminBrowser(t)
	page.AllowError("422")
	page.Open(f.URL + fairPath)
	page.Wait(".live-state :: Updating live")
	f.win(3)
	f.play("member-0").Want(http.StatusConflict)
	for count, want := range map[string]string{"participants": "3", "wins": "3", "issued": "3", "claimed": "3", "remaining": "497"} {
		awaitExactly(page, "[data-count="+count+"]", want)
	}
	awaitExactly(page, "[data-count=refusals]", "No chances left 1")

	follow(page, "a :: Open the pool")
	page.Hover(".chart-point:nth-last-child(2)")
	page.WaitFor(`() => [...document.querySelectorAll(".chart-point:last-child span b")].map((b) => b.textContent).join() === "3,580"`)
	page.Loads(func() { page.Select("[name=span]", "Last hour") })
	page.WaitFor(`() => [...document.querySelectorAll(".chart-point:last-child span b")].map((b) => b.textContent).join() === "3,0"`)
	page.Screenshot("console-last-hour")
	page.Click("[data-prize=mug] button")
	page.Fill("dialog[open] [name=stock]", "2")
	follow(page, "dialog[open] button :: Save")
	page.Wait("dialog[open] .field-error :: below the 3 already issued")
	page.Screenshot("console-stock-refused")
	page.Fill("dialog[open] [name=stock]", "4")
	follow(page, "dialog[open] button :: Save")
	awaitExactly(page, "[data-count=remaining]", "1")
	f.play("latecomer").Want(http.StatusOK)
	awaitExactly(page, "[data-count=remaining]", "None left")

	t.Run("the home screen says what is waiting", func(*testing.T) {
		home := page.NewTab()
		home.Open(f.URL + "/w/main")
		home.Wait(".lines :: “Enamel mug” has run out")
		home.Wait(".lines :: 3 prizes are waiting to be sent")
		home.Click("[popovertarget=user-menu]")
		follow(home, "button :: Sign out")
	})
	page.WaitFor(`() => document.documentElement.dataset.live === "closed"`)
}

func TestAwardsAreFoundAndFulfilled(t *testing.T) {
	t.Parallel()
	f := startFair(t)
	ids := f.win(52)
	page := f.adminBrowser(t)
	wantRows := func(want int) {
		t.Helper()
		if got := page.Count("tbody tr"); got != want {
			t.Fatalf("%s has %d rows, want %d", page.URL(), got, want)
		}
	}
	download := func(label string) (text string) {
		page.Eval(&text, "async (href) => (await fetch(href)).text()", page.Attributes("a :: "+label, "href")[0])
		return text
	}
	page.Open(f.URL + fairPath + "/awards")
	wantRows(50)
	follow(page, "a :: Next page")
	wantRows(2)
	page.Fill("main [name=q]", "member-7")
	page.Loads(func() { page.Press(input.Enter) })
	wantRows(1)
	if found := download("Export CSV"); strings.Count(found, "\n") != 2 || !strings.Contains(found, ids[7]) {
		t.Errorf("the export of one search is %q", found)
	}

	follow(page, "a :: To send")
	page.Fill("tbody tr [name=tracking]", "000731")
	follow(page, "button :: Mark as sent")
	awaitExactly(page, ".segments .count", "51")

	lines := strings.Split(strings.ReplaceAll(download("Export addresses"), "\r", ""), "\n")
	if len(lines) != 53 || !strings.Contains(lines[1], "1 Example Road") {
		t.Fatalf("the export of addresses is %q", lines)
	}
	file := filepath.Join(t.TempDir(), "tracking.csv")
	filledIn := []string{lines[0], lines[1] + "SF1", lines[2] + "SF2", lines[3], lines[2] + "SF3", "nonsense,,,,,,,,SF4"}
	testenv.Require(t, os.WriteFile(file, []byte(strings.Join(filledIn, "\n")), 0o600))
	follow(page, "a :: Import tracking numbers")
	page.Upload("[name=file]", file)
	follow(page, "button :: Import")
	awaitExactly(page, ".stat-value", "2")
	wantRows(2)
	page.Wait("tbody tr:first-child :: Line 3 gives this award another tracking number.")
	page.Wait("tbody tr:last-child :: no such award")
	inspect(t, page, "tracking-report")

	follow(page, ".tabs a :: Results")
	follow(page, "a :: All awards")
	page.Loads(func() { page.Select("[name=status]", "Fulfilled") })
	wantRows(3)
	page.Wait("tbody tr:last-child :: 000731")
	page.Click("tbody tr:last-child button :: Correct the tracking number")
	page.Fill("dialog[open] [name=tracking]", "000732")
	page.Screenshot("console-correction")
	follow(page, "dialog[open] button :: Save")
	wantRows(3)
	if held := f.api.With("Participant-Id", "member-0").Get("/campaigns/fair/my-awards"); !strings.Contains(string(held.Body), `"000732"`) {
		t.Errorf("the winner sees %s", held.Body)
	}
}

func TestStockAndSampleTrafficChangeThroughTheAPI(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	f := fair{n, n.API(setupKey)}
	f.api.With("Content-Type", "application/yaml").Put("/campaigns/fair", fairFile()).Want(http.StatusOK)
	f.win(2)
	const stock = "/campaigns/fair/pools/gifts/prizes/mug/stock"
	for _, body := range []string{`{"stock": 1}`, `{"stock": -1}`, `{"stock": "many"}`, `{}`} {
		if refused := f.api.Put(stock, body).Want(http.StatusUnprocessableEntity); !strings.Contains(string(refused.Body), "stock") {
			t.Errorf("%s is refused with %s", body, refused.Body)
		}
	}
	f.api.Put("/campaigns/fair/pools/gifts/prizes/hat/stock", `{"stock": 3}`).Want(http.StatusNotFound)
	f.api.Put("/campaigns/fair/pools/hats/prizes/mug/stock", `{"stock": 3}`).Want(http.StatusNotFound)
	var pool struct{ Prizes []struct{ Remaining int } }
	if f.api.Put(stock, `{"stock": 3}`).Want(http.StatusOK).JSON(&pool); pool.Prizes[0].Remaining != 1 || pool.Prizes[1].Remaining != 80 {
		t.Errorf("the pool is left with %v", pool.Prizes)
	}
	f.api.Put("/campaigns/fair/pools/gifts/prizes/pin/stock", `{"stock": 0}`).Want(http.StatusOK)
	f.api.Put("/campaigns/fair/traffic", `{"on": true}`).Want(http.StatusForbidden)

	admin := demoClient(t, n, "admin")
	made := postForm(admin, "/w/demo/settings/api-keys", "name", "Tester", "scopes[0]", "campaigns:read", "scopes[1]", "campaigns:write").Want(http.StatusSeeOther)
	shown := withCookies(admin, n.Client().Get(demoLink(t, n, "admin")), made).Get("/w/demo/settings/api-keys")
	demo := n.API(regexp.MustCompile(`wgl_\w{20,}`).FindString(string(shown.Body)))
	demo.Put("/campaigns/golden-getaway/traffic", `{"on": true}`).Want(http.StatusOK)
	testenv.Eventually(t, "sample participants play", func() bool {
		var stats struct{ Plays int }
		demo.Get("/campaigns/golden-getaway/stats").JSON(&stats)
		return stats.Plays > 0
	})
	if answer := demo.Put("/campaigns/golden-getaway/traffic", `{"on": false}`); string(answer.Body) != `{"on":false}` {
		t.Errorf("switching off answered %s", answer.Body)
	}
	if log := string(admin.Get("/w/demo/audit-log.csv").Body); strings.Count(log, "Tester,campaign.traffic") != 2 {
		t.Errorf("the audit log is\n%s", log)
	}
}
