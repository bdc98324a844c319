package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

func TestFromAnExperimentToItsResults(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	const tea = "/w/demo/campaigns/tea-week"
	staff := demoBrowser(t, n, "operator", browser.Options{})
	staff.Open(n.URL + tea)
	follow(staff, "a :: Results")
	inspect(t, staff, "results-summary")
	follow(staff, "a :: Experiments")
	inspect(t, staff, "results-experiments")
	follow(staff, "a :: Headline")
	staff.Wait(".verdict :: “Prizes first” does")
	inspect(t, staff, "results-winner")
	staff.Click("button :: Stop")
	follow(staff, "button :: Stop the experiment")
	staff.Wait(".verdict :: Everyone now gets “Prizes first”")

	staff.Open(n.URL + tea + "/experiments")
	follow(staff, "a :: New experiment")
	staff.Fill("[name=name]", "Shop button")
	staff.Select("[name=goal]", "click")
	staff.Fill("[name='arms[1].weight']", "999999")
	staff.Fill("[name='arms[0].weight']", "0.01")
	staff.Fill("[name=expected]", "15")
	inspect(t, staff, "results-form")
	follow(staff, "button :: Save")
	inspect(t, staff, "results-draft")
	follow(staff, "button :: Start")
	follow(staff, "a :: Edit")
	staff.Fill("[name=name]", "The shop's button")
	follow(staff, "button :: Save")
	staff.Wait(".badge :: Running")

	staff.Open(n.URL + tea + "/pages/home")
	staff.Click("[data-tab=outline]")
	staff.Click(inOutline("button"))
	staff.Select(".inspector [name=arm]", "shop-button/b")
	staff.Wait(onCanvas("button") + " .gate-label :: New version")
	staff.Screenshot("results-builder")
	staff.Wait(".saving[data-now=saved]")
	staff.Click("button :: Publish")
	staff.Wait("dialog[open] :: Your page is published")
	staff.Open(n.URL + tea + "/pages/home/review")
	staff.Wait(onCanvas("hero") + "[data-gate=open] :: Scratch and win")
	staff.WaitGone(onCanvas("button"))
	staff.Select("[name=arm]", "shop-button/b")
	follow(staff, "button :: Show again")
	staff.Wait(onCanvas("button") + "[data-gate=open]")
	staff.Screenshot("results-preview")

	visitor := browser.New(t, browser.Options{Phone: true})
	visitor.Open(n.URL + "/p/demo/tea-week/home?src=Flyer")
	visitor.Wait("h1 :: Scratch and win")
	visitor.WaitGone("h1 :: high gardens")
	visitor.Screenshot("results-page")
	follow(visitor, "a :: Shop the teas")
	// The channel outlasts the link.
	visitor.Open(n.URL + "/p/demo/tea-week/home")
	visitor.Click("[data-kind=scratchCard] button")
	visitor.Wait("dialog[open]")
	api := demoClient(t, n, "viewer")
	testenv.Eventually(t, "the flyer's visitor is counted", func() bool {
		rows := csvRecords(t, api.Get(tea+"/results.csv?channel=flyer"))
		return len(rows) == 1 && fmt.Sprint([]string{rows[0]["views"], rows[0]["visitors"], rows[0]["clicks"], rows[0]["plays"]}) == "[2 1 2 1]"
	})
	staff.Open(n.URL + tea + "/experiments/shop-button")
	if row := strings.Join(strings.Fields(staff.Text("tbody tr :: New version")), " "); !strings.Contains(row, "New version 1 100% planned 100%") {
		t.Errorf("the arm's row reads %q", row)
	}

	staff = demoBrowser(t, n, "viewer", browser.Options{Language: "zh-CN", Phone: true, Dark: true})
	for _, path := range []string{"results", "experiments/thanks"} {
		staff.Open(n.URL + tea + "/" + path)
		inspect(t, staff, "results-zh-"+strings.ReplaceAll(path, "/", "-"))
	}
}

func TestResultsThroughTheAPI(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	ann := asPlayer(p.api, "ann", "first")
	ann.With("Channel", "no spaces").Post(playsOf("party"), nil).Want(http.StatusUnprocessableEntity)
	ann.With("Channel", "App").Post(playsOf("party"), nil).Want(http.StatusOK)
	p.api.Get("/campaigns/party/results?from=2026-02-02&to=2026-02-01").Want(http.StatusUnprocessableEntity)
	testenv.Eventually(t, "her win counts for the app", func() bool {
		var report struct{ Totals struct{ Wins int } }
		p.api.Get("/campaigns/party/results?channel=app&days=2").Want(http.StatusOK).JSON(&report)
		return report.Totals.Wins == 1
	})

	var analysis struct {
		SplitP float64
		Arms   []struct{ Lift, Z float64 }
	}
	p.api.Post("/experiments/analyze", `{"arms": [{"name": "No e-mail", "weight": 1, "exposed": 21306, "converted": 2262},
		{"name": "Men's", "weight": 1, "exposed": 21307, "converted": 3894}, {"name": "Women's", "weight": 1, "exposed": 21387, "converted": 3238}]}`).Want(http.StatusOK).JSON(&analysis)
	if got := fmt.Sprintf("%.3f %.4f %.3f", analysis.SplitP, analysis.Arms[1].Lift, analysis.Arms[2].Z); got != "0.904 0.7214 13.949" {
		t.Errorf("Hillstrom's experiment gave %s", got)
	}
	p.api.Post("/experiments/analyze", `{"arms": [{"exposed": 0, "converted": 0}, {"exposed": 9, "converted": 0}]}`).Want(http.StatusOK)
	for _, arms := range []string{`{"exposed": 5, "converted": 6}`, `{"exposed": -1, "converted": 0}`, `{"weight": 0, "exposed": 5, "converted": 1}`} {
		if answer := p.api.Post("/experiments/analyze", `{"arms": [{"exposed": 5, "converted": 1}, `+arms+"]}"); !strings.Contains(string(answer.Want(http.StatusUnprocessableEntity).Body), "arms[1]") {
			t.Errorf("%s gave %s", arms, answer.Body)
		}
	}
}
