package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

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
	staff.Click(inOutline("button"))
	staff.Select(".inspector [name=arm]", "shop-button/b")
	staff.Wait(onCanvas("button") + " .gate-label :: New version")
	staff.Screenshot("results-builder")
	staff.Open(n.URL + tea + "/pages/home/review?arm=shop-button/b")
	staff.Wait(onCanvas("button") + "[data-gate=open]")
	staff.Screenshot("results-preview")

	visitor := browser.New(t, browser.Options{Phone: true})
	visitor.Open(n.URL + "/p/demo/tea-week/home?src=Flyer")
	visitor.Wait("h1 :: Scratch and win")
	visitor.Screenshot("results-page")
	_ = fmt.Sprint(http.StatusOK, strings.ToLower(""), time.Second, testenv.Log)

	staff = demoBrowser(t, n, "viewer", browser.Options{Language: "zh-CN", Phone: true, Dark: true})
	for _, path := range []string{"results", "experiments/thanks"} {
		staff.Open(n.URL + tea + "/" + path)
		inspect(t, staff, "results-zh-"+strings.ReplaceAll(path, "/", "-"))
	}
}
