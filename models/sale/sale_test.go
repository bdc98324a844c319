package sale_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/checkout"
	"waggle/models/engine/enginetest"
	"waggle/models/task"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func file(sale string) string {
	return enginetest.TenDays + "guests: true\nsales: {card: {price: 900, task: deliver, " + sale + `}}
tasks:
  rush: {reward: [saleToken: card]}
  picky: {validator: [expression: participant == "last"], reward: [saleToken: card]}
  deliver: {trigger: sale.bought, reward: [points: 7]}`
}

func stands(e *enginetest.Engine) string {
	found, err := e.Sales.Standing(e.T.Context(), e.Campaign, "card")
	testenv.Require(e.T, err)
	return fmt.Sprintf("%d held, %d bought, %d left", found.Held, found.Bought, found.Left)
}

func keyed(e *enginetest.Engine, who string) task.Request {
	request := e.Of("rush", who, "")
	request.Key = "k"
	return request
}

func cartOf(e *enginetest.Engine, who string) string {
	return "lines: [{id: a, product: card, unitPrice: 3000, quantity: 2}], saleToken: " + e.Want(keyed(e, who), "").Rewards[0].ID.String()
}

func codeOf(_ checkout.Order, err error) fault.Code { return fault.CodeOf(err) }

func TestOnlyAsManyAsThereAreTokensReachTheLedger(t *testing.T) {
	enginetest.Race(t, file("stock: 20"), func(nodes [2]*enginetest.Engine) {
		codes := make([]fault.Code, 3000)
		outcomes := enginetest.AtOnce(len(codes), func(i int) fault.Code {
			for codes[i] = fault.Overloaded; codes[i] == fault.Overloaded; {
				_, codes[i] = nodes[i%2].Try(keyed(nodes[i%2], fmt.Sprint(i)))
			}
			return codes[i]
		})
		enginetest.Equal(t, outcomes, map[fault.Code]int{"": 20, fault.SoldOut: 2980})
		if reached := nodes[0].Ledger.Load().Operations + nodes[1].Ledger.Load().Operations; reached > 200 {
			t.Errorf("%d plays reached the ledger", reached)
		}
		for i, code := range codes {
			if answer, err := nodes[(i+1)%2].Tasks.Play(t.Context(), keyed(nodes[0], fmt.Sprint(i))); answer.Replayed != (code == "") || fault.CodeOf(err) != code {
				t.Fatalf("%d first got %q, and from the other node %v", i, code, err)
			}
		}
	})
}

func TestThoseWhoAreRefusedHideNoToken(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file("stock: 1"))
	outcomes := enginetest.AtOnce(40, func(i int) fault.Code {
		return e.Code("picky", map[bool]string{true: "last", false: fmt.Sprint(i)}[i == 39], "")
	})
	enginetest.Equal(t, []int{outcomes[""], outcomes[fault.NotEligible] + outcomes[fault.SoldOut]}, []int{1, 39})
}

func TestATokenIsBoughtOnceOrGoesBackOnSale(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file("stock: 4, hold: 5m"))
		ctx, carts := t.Context(), map[string]string{}
		for _, who := range []string{"buys", "cancels", "dawdles", "leaves"} {
			carts[who] = cartOf(e, who)
		}
		enginetest.Equal(t, []fault.Code{e.Code("rush", "buys", ""), e.Code("rush", "late", "")}, []fault.Code{fault.LimitReached, fault.SoldOut})
		_, stolen := e.TryPlace("x", "late", carts["buys"], 3900)
		_, other := e.TryPlace("x", "buys", strings.Replace(carts["buys"], "product: card", "product: tv", 1), 3900)
		enginetest.Equal(t, []fault.Code{stolen, other}, []fault.Code{fault.Invalid, fault.Invalid})
		placed := enginetest.AtOnce(6, func(i int) fault.Code {
			order, code := e.TryPlace(fmt.Sprint("o", i), "buys", carts["buys"], 3900)
			if code == "" {
				return codeOf(e.Checkout.Pay(ctx, 1, order.ID))
			}
			return code
		})
		enginetest.Equal(t, placed, map[fault.Code]int{"": 1, fault.TokenClosed: 5})
		e.Place("c", "cancels", carts["cancels"])
		e.Place("d", "dawdles", carts["dawdles"])
		enginetest.Equal(t, fmt.Sprint(codeOf(e.Checkout.Cancel(ctx, 1, "c")), stands(e)), "2 held, 1 bought, 1 left")

		e.Clock.Advance(5 * time.Minute)
		_, late := e.TryPlace("l", "leaves", carts["leaves"], 3900)
		testenv.Require(t, e.Sales.Expire(ctx))
		testenv.Require(t, e.Checkout.Expire(ctx))
		enginetest.Equal(t, fmt.Sprint(late, " ", codeOf(e.Checkout.Pay(ctx, 1, "d")), " ", stands(e)), "token_closed order_closed 0 held, 1 bought, 3 left")
		testenv.Eventually(t, "a token is sold again", func() bool { return e.Code("rush", "late", "") == "" })
	})
}

func TestADeliveryIsOnlyForBuyersAndWaitsForStock(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	enginetest.WantFault(t, e.TryApply(strings.Replace(file("stock: 2"), "trigger: sale.bought, ", "", 1)), "without paying")
	stocked := func(units int) string {
		return strings.Replace(file("stock: 2"), "points: 7", "redPacket: gift", 1) + fmt.Sprintf("\nredPackets: {gift: {amount: 50, stock: %d}}", units)
	}
	e.Apply(stocked(1))
	carts := map[string]string{"a": cartOf(e, "a"), "b": cartOf(e, "b")}
	e.Work()
	e.Buy("first", "a", carts["a"])
	testenv.Eventually(t, "the first item is given", func() bool { return e.Holds("a") != "" })
	e.Buy("second", "b", carts["b"])
	testenv.Eventually(t, "the second has been tried", func() bool {
		var waiting int64
		testenv.Require(t, e.Store.Read(t.Context()).Table("jobs").Where("state = 'running' AND attempts > 1").Count(&waiting).Error)
		return waiting > 0
	})
	e.Apply(stocked(2))
	testenv.Eventually(t, "the second item is given", func() bool { return e.Holds("b") != "" })
}

func TestPayingDeliversEvenAfterTheEndAndARefundUndoesIt(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file("stock: 1"))
	e.Work()
	e.Clock.Set(e.Campaign.Ends.Add(-time.Minute))
	cart := cartOf(e, "a")
	e.Clock.Advance(2 * time.Minute)
	e.Buy("o", "a", cart)
	testenv.Eventually(t, "the item is given", func() bool { return e.Wallet("a").Points == 7 })
	_, err := e.Refund("o", "id: r")
	testenv.Require(t, err)
	testenv.Eventually(t, "the item is taken back", func() bool { return e.Wallet("a").Points == 0 })
	enginetest.Equal(t, stands(e), "0 held, 0 bought, 1 left")
}

func TestASaleWaitsForItsStartAndForAnAccount(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file("stock: 1, begins: 2026-11-02, ends: 2026-11-03"))
	guest := e.Of("rush", "g", "")
	guest.Participant.Guest = true
	e.Want(keyed(e, "a"), fault.NotStarted)
	enginetest.Equal(t, e.Ledger.Load().Operations, 0)
	e.Clock.Advance(24 * time.Hour)
	e.Want(guest, fault.NotSignedIn)
	first := e.Want(keyed(e, "a"), "")
	e.Clock.Advance(24 * time.Hour)
	e.Want(keyed(e, "b"), fault.Ended)
	enginetest.Equal(t, e.Want(keyed(e, "a"), "").ID, first.ID)
	enginetest.WantFault(t, e.TryApply(file("stock: 1, listPrice: 1")), "listPrice")
	enginetest.WantFault(t, e.TryApply(strings.Split(file("stock: 1"), "  deliver:")[0]), "deliver")
}

func TestTheExampleRuns(t *testing.T) {
	source, err := os.ReadFile("../../examples/sale.yaml")
	testenv.Require(t, err)
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(strings.Split(string(source), "pages:")[0])
	enginetest.Equal(t, e.Gets("rush", "a", ""), "Gold card, held for you")
}
