package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"waggle/internal/testenv"
)

func TestNumbersMoveAndStockChangesWhileLive(t *testing.T) {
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
	page.Fill("[name=q]", "member-7")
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
