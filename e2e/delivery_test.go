package e2e

import (
	"strings"
	"testing"

	"waggle/internal/testenv/browser"
)

func TestAnOperatorDeliversACampaignToAnAudience(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	const tea = "/w/demo/campaigns/tea-week"
	page := demoBrowser(t, n, "admin", browser.Options{})
	follow(page, "a :: Delivery")
	inspect(t, page, "delivery")
	follow(page, "a :: Thank the regulars")
	inspect(t, page, "delivery-experiment")

	page.Open(n.URL + tea + "/delivery")
	follow(page, "a :: New push")
	page.Fill("[name=name]", "Tea time")
	page.Select("[name=audience]", "regulars")
	page.Select("[name='variants[0].reward']", "points")
	page.Fill("[name='variants[0].amount']", "5")
	page.Fill("[name=trial]", "5")
	page.Fill("[name=threshold]", "10")
	page.Fill("[name=perMinute]", "60000")
	page.Select("[name=quietFrom]", "")
	page.Select("[name=quietUntil]", "")
	inspect(t, page, "delivery-push-form")
	follow(page, "button :: Save")
	page.Click("push-view button :: Start")
	follow(page, "dialog[open] button :: Start")
	page.Wait(".badge :: Watching the trial")
	inspect(t, page, "delivery-trial")
	page.Click("push-view button :: Widen now")
	follow(page, "dialog[open] button :: Widen now")
	page.Wait("push-view .badge :: Done")

	page.Open(n.URL + tea + "/delivery/channels")
	follow(page, "a :: New link")
	page.Fill("[name=name]", "Door poster")
	page.Select("[name=page]", "home")
	follow(page, "button :: Save")
	wantSame(t, "the QR code", scanOnScreen(t, page, "[role=img][aria-label*='Door poster']"), n.URL+"/p/demo/tea-week/home?src=door-poster")
	inspect(t, page, "delivery-channels")

	follow(page, "a :: Placements")
	follow(page, "a :: New placement")
	page.Fill("[name=name]", "Tea for regulars")
	page.Select("[name=page]", "home")
	page.Fill("[name=slot]", "home-banner")
	page.Select("[name=audience]", "regulars")
	page.Fill("[name=priority]", "99")
	inspect(t, page, "delivery-placement-form")
	follow(page, "button :: Save")
	inspect(t, page, "delivery-placements")
	page.Open(n.URL + "/w/demo/delivery/slots?q=Honeybee")
	wantText(t, page, "tr :: Tea for regulars", "Shown")
	inspect(t, page, "delivery-slots")

	page.Open(n.URL + tea + "/pages/home")
	page.Click("[data-tab=outline]")
	page.Click(inOutline("button"))
	page.Select(".inspector [name=audience]", "regulars")
	page.Wait(onCanvas("button") + " .gate-label")
	page.Wait(".saving[data-now=saved]")
	page.Click("button :: Publish")
	page.Wait("dialog[open] :: Your page is published")
	visitor := browser.New(t, browser.Options{Phone: true})
	visitor.Open(n.URL + "/p/demo/tea-week/home")
	visitor.Wait("h1")
	visitor.WaitGone("a :: Shop the teas")
	visitor.Open(n.URL + "/p/demo/sale-day/home")
	follow(visitor, "[data-kind=shelf] .good")
	visitor.Fill("[name=nickname]", "Honeybee")
	follow(visitor, "[type=submit]")
	visitor.Open(n.URL + "/p/demo/tea-week/home")
	visitor.Wait("a :: Shop the teas")

	page = demoBrowser(t, n, "operator", browser.Options{Language: "zh-CN", Phone: true, Dark: true})
	for _, path := range []string{"/delivery/slots", "/delivery/opt-outs", "/campaigns/daily-club/delivery/pushes/thank-you"} {
		page.Open(n.URL + "/w/demo" + path)
		inspect(t, page, "delivery-zh-"+path[strings.LastIndex(path, "/")+1:])
	}
}
