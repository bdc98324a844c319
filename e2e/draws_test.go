package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

// nightFile takes the time of the draw.
const nightFile = `name: Members' night
timezone: UTC
begins: 2020-01-01
ends: 2090-01-01
status: live
guests: true
memberships: {gold: {name: Gold member, benefits: [Lounge access, Late check-out]}}
lotteries: {grand: {name: The grand draw, pool: grand, drawsAt: %s}}
luckyMoments: {lucky: {name: Lucky minute, pool: treats, every: 5s}}
pools:
  grand: {prizes: [{key: trip, name: Flights for two, stock: 1}, {key: case, name: Cabin suitcase, stock: 3}]}
  treats: {prizes: [{key: tea, name: Iced tea, stock: 9}]}
tasks:
  enter: {command: [luckyMoment: lucky], reward: [ticket: {lottery: grand, amount: 2}]}
  join: {reward: [membership: {membership: gold, days: 7}]}
pages:
  home:
    theme: midnight
    blocks:
      - {kind: winnerBarrage, luckyMoment: lucky}
      - {kind: lotteryTicket, lottery: grand, task: enter}
      - {kind: membershipCard, membership: gold, task: join}
      - {kind: lotteryResults, lottery: grand}
`

func TestALotteryIsEnteredDrawnAndVerified(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api, page := n.API(setupKey), browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	putYAML(api, "night", fmt.Sprintf(nightFile, "2089-01-01")).Want(http.StatusOK)
	page.Open(n.URL + "/p/main/night/home")
	page.Click("[data-play=join]")
	page.Click(".outcome-close")
	page.Wait(".member-card strong :: 7 days left")
	page.FullScreenshot("draws-page-open")
	n.Client().Get("/p/main/night/proofs/grand.json").Want(http.StatusNotFound)

	// The first ticket fixes the time, so the draw is brought near only now that the page is ready.
	putYAML(api, "night", fmt.Sprintf(nightFile, time.Now().UTC().Add(10*time.Second).Format(time.DateTime))).Want(http.StatusOK)
	host := api.With("Participant-Id", "host-user")
	host.Post("/campaigns/night/tasks/enter/plays", nil).Want(http.StatusOK)
	page.Click("[data-play=enter]")
	page.Click(".outcome-close")
	page.Wait(".ticket-numbers li :: 000003")
	noted := page.Text(".lottery-seal code")

	host.Post("/campaigns/night/tasks/join/plays", nil).Want(http.StatusOK)
	for path, want := range map[string]string{
		"/memberships":                             `"key":"gold","name":"Gold member","active":true`,
		"/campaigns/night/memberships/gold":        `"daysGiven":14`,
		"/campaigns/night/lotteries/grand/tickets": `"participant":"host-user","first":1,"last":2`,
		"/campaigns/night/lotteries/grand/winners": `"award":`,
		"/campaigns/night/lucky-moments/lucky":     `"prizeName":"Iced tea"`,
	} {
		testenv.Eventually(t, path+" has "+want, func() bool { return strings.Contains(string(host.Get(path).Body), want) })
	}
	testenv.Eventually(t, "the page has the results", func() bool {
		page.Reload()
		page.Wait(".lottery-seal")
		return page.Count(".lottery-tier li") == 2 && page.Count(".barrage li") > 0
	})
	page.Wait(".ticket-win [data-award]")
	page.CheckAccessibility()
	page.FullScreenshot("draws-page-drawn")

	proof, file := string(n.Client().Get("/p/main/night/proofs/grand.json").Want(http.StatusOK).Body), filepath.Join(t.TempDir(), "proof.json")
	for text, want := range map[string]string{
		proof: "The draw holds (winners: 2, tickets: 4)",
		strings.Replace(proof, `"prize":"trip"`, `"prize":"case"`, 1): "place 1 goes to",
		strings.Replace(proof, `"seed":"`, `"seed":"0`, 1):            "not the one that was committed to",
		proof[:len(proof)/2]: "cut short",
	} {
		testenv.Require(t, os.WriteFile(file, []byte(text), 0o600))
		if output, code := n.Run("verify", file, "--commitment", noted); !strings.Contains(output, want) || (code == 0) != (text == proof) {
			t.Errorf("verify exits %d with %q, want %q", code, output, want)
		}
	}

	firstAdminClient(t, n)
	signInAs(page, n, "admin@example.com")
	for path, shown := range map[string]string{
		"": "h2 :: The grand draw", "/lotteries/grand": "td :: Flights for two", "/lucky-moments/lucky": "td :: Iced tea", "/memberships/gold": "td a[href$='timeline?id=host-user']",
	} {
		for _, view := range []struct {
			lang          string
			width, height int
		}{{"en", 1440, 900}, {"zh", 390, 844}} {
			page.Resize(view.width, view.height)
			page.Open(n.URL + "/w/main/campaigns/night/draws" + path + "?lang=" + view.lang)
			page.Wait(shown)
			page.Screenshot("draws-console" + strings.ReplaceAll(path, "/", "-") + "-" + view.lang)
		}
	}
}
