package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"waggle/components/campaigns"
	"waggle/handlers/visitor"
	"waggle/internal/testenv/browser"
)

func TestAShopperCollectsPacketsAndCoupons(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := browser.New(t, browser.Options{Phone: true})
	page.Open(n.URL + "/p/demo/double-joy/home")
	page.Click("[data-rains]")
	page.WaitFor(`() => document.querySelectorAll(".rain-field img").length > 9`)
	page.Screenshot("money-raining")
	for page.Text("[data-caught]") == "0" {
		var at browser.Point
		page.Eval(&at, `() => {
			const { x, y, width, height } = [...document.querySelectorAll(".rain-field img")].at(-7).getBoundingClientRect();
			return { x: x + width / 2, y: y + height };
		}`)
		page.ClickAt(at)
	}
	page.Click("[data-skips]")
	page.Wait("dialog h2 :: red packets, together")
	page.Screenshot("money-caught")
	closeOutcome(page, "red packet")
	page.Wait(".rain :: Next rain")

	for _, try := range [][2]string{{"wax", "Not quite"}, {"Honey", "A CN¥6.66 red packet"}} {
		page.Fill("[name=passphrase]", try[0])
		page.Press(input.Enter)
		closeOutcome(page, try[1])
	}
	page.Click("[data-kind=couponWall] [data-play=tea]")
	page.Wait("dialog small ::  · ")
	closeOutcome(page, "Tea house")
	page.Wait("[data-kind=couponWall] .stamp :: Claimed")
	page.Wait("[data-kind=wallet] :: 1 coupon")
	page.Click("[data-play=share]")
	closeOutcome(page, "to share with friends")

	friend := browser.New(t, browser.Options{Phone: true, ReducedMotion: true, Language: "zh-CN"})
	friend.Open(page.Text("[data-kind=redPacket] code"))
	friend.Wait("[data-play=open]")
	inspect(t, friend, "money-friend-zh")
	friend.Click("[data-play=open]")
	closeOutcome(friend, "红包")
	page.Click("[data-play=open]")
	closeOutcome(page, "red packet")
	page.Wait("[data-kind=redPacket] :: 2 opened")
	page.Resize(1440, 900)
	inspect(t, page, "money-page")
}

func TestARainThatHasRunDryAndACartsProgress(t *testing.T) {
	t.Parallel()
	p := startParty(t, "[{kind: redPacketRain, task: staff-gift}, {kind: cart, link: /cart}]", "pools:", `redPackets: {one: {amount: 1, stock: 1}}
promotions: {off: {name: Big basket, type: amountOff, amount: 500, minAmount: 5000}}
pools:`, "staff-gift:\n    reward: [draw: wheel]", "staff-gift:\n    reward: [redPacket: one]")
	page, key := p.visitor("en"), fair{p.Node, p.api}.addHostKey()
	page.Wait("[data-kind=cart] :: Your cart is empty")
	ann := asPlayer(p.api, "ann", "1")
	ann.Post("/campaigns/party/tasks/staff-gift/plays", nil).Want(http.StatusOK)
	page.Click("[data-rains]")
	closeOutcome(page, "All gone")
	page.Wait(".rain .standing :: all gone")

	ann.Put("/cart", `{"lines": [{"id": "a", "unitPrice": 1900, "quantity": 2}]}`).Want(http.StatusNoContent)
	page = browser.New(t, browser.Options{Phone: true})
	page.Open(p.URL + "/v/main/enter?token=" + key.sign(t, "ann", time.Minute) + "&next=" + partyPage)
	page.Wait(".cart-next :: Spend $12 more for “Big basket”")
	wantText(t, page, ".cart-total", "$37.99")
	inspect(t, page, "money-cart")
}

func TestAnOperatorSetsOffersUpAndFinanceClosesThePeriod(t *testing.T) {
	t.Parallel()
	p := startParty(t, "[]")
	firstAdminClient(t, p.Node)
	page := browser.New(t, browser.Options{})
	signInAs(page, p.Node, "admin@example.com")
	const parts = "/w/main/campaigns/party/parts/"
	money := func(key, major string) { page.Fill("[data-key="+key+"] money-field .input", major) }

	page.Open(p.URL + parts + "budgets/_new")
	page.Fill("[name=name]", "Spring")
	money("total", "1,000")
	follow(page, "button :: Save")
	page.Open(p.URL + parts + "promotions")
	follow(page, "a :: New promotion")
	inspect(t, page, "money-kinds")
	follow(page, ".variant :: Every … saves")
	page.Fill("[name=name]", "Allowance")
	money("every", "300")
	money("amount", "400")
	page.Select("[name=budget]", "spring")
	page.Click("summary :: Stacking and funding")
	page.Fill("[name=shopShare]", "25")
	follow(page, "button :: Save")
	page.Wait(".field-error :: cannot save more")
	inspect(t, page, "money-promotion-form")
	money("amount", "40")
	follow(page, "button :: Save")
	page.Wait("td :: $40 off every $300")

	page.Open(p.URL + "/w/main/checkout/simulator")
	money("unitPrice", "288")
	page.Fill("[name='lines[0].shop']", "tea")
	follow(page, "button :: Price it")
	page.Wait("#price :: Spend $12.00 more.")
	page.Fill("[name='lines[0].quantity']", "2")
	follow(page, "button :: Price it")
	page.Wait("#price .stats :: $536.00")
	inspect(t, page, "money-simulated")

	ann := asPlayer(p.api, "ann", "")
	ann.Post("/orders", `{"id": "SO-1", "payable": 53600, "lines": [{"id": "1", "shop": "tea", "unitPrice": 28800, "quantity": 2}]}`).Want(http.StatusCreated)
	ann.Post("/orders/SO-1/payment", nil).Want(http.StatusOK)
	page.Open(p.URL + "/w/main/statements")
	page.Click("button :: Close a period")
	page.SetValue("[name=until]", "2089-01-01T00:00")
	follow(page, "button :: Close and freeze")
	page.Wait(".field-error :: has passed")
	time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second))) // a period ends on a whole second
	page.Open(p.URL + "/w/main/statements")
	page.Click("button :: Close a period")
	follow(page, "button :: Close and freeze")
	ann.Post("/orders/SO-1/refunds", `{"id": "R-1"}`).Want(http.StatusCreated)
	page.Reload()
	wantText(t, page, ".statement-total", "$40.00")
	follow(page, "tr:nth-child(2) .row-link")
	wantText(t, page, "tbody", "$10.00")
	follow(page, "a :: SO-1")
	page.Wait("td :: R-1")
	wantCleanAudit(t, p.Node)
}

func TestEveryMoneyScreenInBothLanguages(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	const joy = "/campaigns/double-joy"
	screens := []string{
		"/checkout", "/checkout/orders/SO-1001", "/checkout/settings", "/checkout/simulator", "/statements", "/statements/0", "/statements/0/entries",
		joy + "/money", joy + "/parts/redPackets", joy + "/parts/redPackets/drop", joy + "/parts/coupons", joy + "/parts/coupons/hotel",
		campaigns.TimelinePath(visitor.StandInParticipant("Honeybee")),
	}
	for device, options := range map[string]browser.Options{"en": {}, "zh-phone-dark": {Language: "zh-CN", Phone: true, Dark: true}} {
		page := demoBrowser(t, n, "admin", options)
		for _, path := range screens {
			page.Open(n.URL + "/w/demo" + path)
			inspect(t, page, "money"+strings.ReplaceAll(strings.TrimPrefix(path, joy), "/", "-")+"-"+device)
		}
		page.Wait("[data-kind=ordered] :: SO-1001")
	}
	demoClient(t, n, "finance").Get("/w/demo/statements/0/entries.csv").Want(http.StatusOK)
}
