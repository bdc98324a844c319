package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

func TestFromAMerchantsEntryToAPurchase(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	merchant := demoBrowser(t, n, "merchant", browser.Options{})
	inspect(t, merchant, "sale-my-shop")
	follow(merchant, ".row-link :: Oolong")
	merchant.Upload("image-field [type=file]", fileOf(t, "tea.png", pngOf(t, 400, 400)))
	merchant.Wait("image-field img[src^='/media/']")
	inspect(t, merchant, "sale-product")
	follow(merchant, ".save-bar [type=submit]")
	follow(merchant, "a :: Calls for entries")
	follow(merchant, ".row-link")
	const price = "[data-product=oolong] money-field .input"
	merchant.Fill(price, "160")
	follow(merchant, "button :: Send entries")
	merchant.Wait(".field-error :: at most CN¥151.20")
	inspect(t, merchant, "sale-enter")
	merchant.Fill(price, "68")
	follow(merchant, "button :: Send entries")

	staff := demoBrowser(t, n, "admin", browser.Options{})
	staff.Open(n.URL + "/w/demo/media")
	follow(staff, ".picture :: tea.png")
	staff.Wait(".picture-uses :: Oolong")
	staff.Open(n.URL + "/w/demo/campaigns/sale-day/sale?status=pending")
	staff.Click("[data-product=oolong] input")
	inspect(t, staff, "sale-entries")
	follow(staff, "button :: Approve")
	staff.Click("#tick-all")
	staff.Fill("[name=reason]", "The picture is blurred")
	follow(staff, "button :: Reject")
	merchant.Reload()
	merchant.Wait("[data-product=oolong] :: Approved")
	merchant.Wait("[data-product=cake] :: The picture is blurred")

	shopper := browser.New(t, browser.Options{Phone: true})
	shopper.Open(n.URL + "/p/demo/sale-day/home")
	follow(shopper, "[data-kind=shelf] .good :: Oolong")
	shopper.Fill("[name=nickname]", "Shelf browser")
	follow(shopper, "[type=submit]")
	shopper.Wait(".card :: Main venue")
	follow(shopper, "button :: Pretend to pay")
	shopper.Wait(".card p :: −CN¥100.00")
	wantText(t, shopper, "#payable", "CN¥63.00") // another demo campaign's promotion takes 5 more off
	follow(shopper, "a :: Back to the sale")
	shopper.Click("[data-play=rush]")
	shopper.Wait("dialog :: held for you")
	shopper.Screenshot("sale-won")
	follow(shopper, "dialog a :: Pay now")
	follow(shopper, "button :: Pretend to pay")
	inspect(t, shopper, "sale-cashier")
	follow(shopper, "a :: Back to the sale")
	shopper.Wait("[data-kind=flashSale] :: It is yours")
	shopper.Click("button[data-category=Travel]")
	shopper.Wait("[data-kind=categoryShelf] .good :: Cabin suitcase")
	shopper.Resize(1440, 900)
	inspect(t, shopper, "sale-page")

	staff.Open(n.URL + "/w/demo/audit-log?action=entries.approved")
	follow(staff, ".row-link")
	wantWords(t, staff, ".changes", "Oolong", "Sale price", "CN¥68", "Approved")
	staff.Open(n.URL + "/w/demo/support?q=Shelf+browser")
	follow(staff, ".row-link")
	staff.Wait(".timeline-reward :: Bought")
	staff.Open(n.URL + "/w/demo/statements/0/entries")
	staff.Wait("td :: Main venue")
	staff.Open(n.URL + "/w/demo/checkout")
	follow(staff, "tbody tr:nth-child(2) .row-link")
	staff.Wait(".cell-note :: Tea house")

	staff.Open(n.URL + "/w/demo/campaigns/sale-day/parts/shelves/_new")
	staff.Fill("[name=name]", "For the road")
	staff.Select("[name=shop]", "trail-gear")
	staff.Select("[name=category]", "Travel")
	inspect(t, staff, "sale-shelf")
	follow(staff, ".save-bar [type=submit]")
	staff.Wait(".row-link :: For the road")

	staff.Open(n.URL + "/w/demo/risk")
	inspect(t, staff, "sale-decisions")
	follow(staff, "button :: Release")
	staff.Open(n.URL + "/w/demo/risk/scenes/rush")
	staff.Select("[name='rules[0].test']", "accountAge")
	staff.WaitGone("[name='rules[0].limit']")
	inspect(t, staff, "sale-scene")
	follow(staff, "button :: Save")
	staff.Wait(".scene-rules :: younger than")
	staff = demoBrowser(t, n, "admin", browser.Options{Language: "zh-CN", Phone: true, Dark: true})
	for _, path := range []string{"catalog/shop?id=tea-house", "campaigns/sale-day/sale", "campaigns/sale-day/parts/sales", "cache"} {
		staff.Open(n.URL + "/w/demo/" + path)
		inspect(t, staff, "sale-zh-"+strings.NewReplacer("/", "-", "?", "-").Replace(path))
	}
	wantCleanAudit(t, n)
}

func TestFiftyThousandRaceOnTwoNodesForAHundredTokens(t *testing.T) {
	c := startCluster(t)
	file := func(hold string) string {
		return "{name: Rush, status: live, begins: 2020-01-01, ends: 2099-01-01, sales: {card: {stock: 100, price: 1, hold: " + hold + "}}, tasks: {spin: {reward: [saleToken: card]}}}"
	}
	var stands struct{ Held, Lapsed int }
	race := func(first, count int) (won int64) {
		var wins, begun atomic.Int64
		stampede(count, func(i int) {
			if begun.Add(1) == 50 {
				_, err := c.redis.Do("FLUSHALL")
				testenv.Require(t, err)
			}
			player := asPlayer(c.apis[i%2], fmt.Sprint(first+i), "k")
			answer := player.Post(playsOf("rush"), nil)
			for answer.Status == http.StatusServiceUnavailable {
				answer = player.Post(playsOf("rush"), nil)
			}
			if answer.Status == http.StatusOK {
				wins.Add(1)
			} else if !strings.Contains(string(answer.Body), "sold_out") {
				t.Errorf("%d: %s", answer.Status, answer.Body)
			}
		})
		c.apis[1].Get("/campaigns/rush/sales/card").Want(http.StatusOK).JSON(&stands)
		return wins.Load()
	}
	putYAML(c.apis[0], "rush", file("1s"))
	if won := race(0, 100); won != 100 {
		t.Fatalf("%d of the first hundred won", won)
	}
	testenv.Eventually(t, "their tokens lapse", func() bool {
		c.apis[1].Get("/campaigns/rush/sales/card").JSON(&stands)
		return stands.Lapsed == 100
	})
	for _, api := range c.apis {
		putYAML(api, "rush", file("1h"))
	}
	if won := race(100, 50_000); won != 100 || stands.Held != 100 {
		t.Errorf("%d won, and the sale is %+v", won, stands)
	}
	wantCleanAudit(t, c.nodes[0])
}

func TestAShopperSignsInWhereTheyWereAndSeesEachWinOnce(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	postForm(demoClient(t, n, "operator"), "/w/demo/campaigns/_import", "slug", "once", "source", `name: Once
begins: 2020-01-01
ends: 2090-01-01
status: live
coupons: {five: {name: Five off, type: amountOff, amount: 500, stock: 9}}
pools: {sure: {release: now, prizes: [{key: luck, name: Lucky ticket, stock: 9, reward: [coupon: five]}]}}
tasks: {spin: {reward: [draw: sure]}}
pages: {home: {blocks: [&gap {kind: spacer, height: 200}, *gap, *gap, *gap, *gap, *gap, {kind: taskButton, task: spin}, {kind: myPrizes}, *gap]}}
`).Want(http.StatusSeeOther)
	page := browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	page.Open(n.URL + "/p/demo/once/home")
	follow(page, "[data-kind=myPrizes] a")
	page.Fill("[name=nickname]", "Returner")
	follow(page, "[type=submit]")
	page.WaitFor(`() => scrollY > 500`)
	page.Click("[data-play=spin]")
	page.Click("dialog .pill[data-close]")
	page.Wait("[data-kind=myPrizes] li :: Five off")
	wantSame(t, "the rows of one win", page.Count("[data-kind=myPrizes] li"), 1)
}

func TestAWinnerIsOfferedNoCashierThatDoesNotExist(t *testing.T) {
	t.Parallel()
	p := startParty(t, "[{kind: flashSale, task: rush}]", "tasks:\n", "sales: {card: {price: 100, stock: 9}}\ntasks:\n  rush: {reward: [saleToken: card]}\n")
	site := fair{p.Node, p.api}
	ann := withCookies(p.Client(), site.enterWith(site.addHostKey().sign(t, "ann", time.Minute)))
	won := string(ann.Post(partyPage+"/tasks/rush/plays", nil).Want(http.StatusOK).Body)
	if !strings.Contains(won, "no cashier yet") || strings.Contains(won, "cashier/order") {
		t.Errorf("the winner was shown %s", won)
	}
}
