package checkout_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/checkout"
	"waggle/models/engine/enginetest"
	"waggle/models/grant"
	"waggle/models/identity"
)

const (
	hundred = "lines: [{id: a, unitPrice: 10000}]"
	shop    = enginetest.TenDays + `budgets: {main: {total: 100000}}
redPackets: {lucky: {amount: 300, stock: 100}}
coupons:
  five: {type: amountOff, amount: 500, stock: 100, perPerson: 2}
  twenty: {type: amountOff, amount: 2000, minAmount: 11200, validFor: 2d}
  tea: {type: percentOff, percent: 10, level: shop, scope: {shops: [tea]}}
  typed: {type: amountOff, amount: 700, code: Spring-7, stock: 2, perPerson: 1}
tasks:
  lucky: {reward: [redPacket: lucky]}
  coupons: {reward: [coupon: five, coupon: twenty, coupon: tea]}
`
)

func outcomes(quote checkout.Quote) string {
	words := make([]string, len(quote.Offers))
	for i, each := range quote.Offers {
		words[i] = fmt.Sprint(each.Name, " ", each.Amount, each.Reason)
	}
	return strings.Join(words, ", ")
}

func status(e *enginetest.Engine, id string) checkout.Status {
	order, err := e.Checkout.Find(e.T.Context(), 1, id)
	testenv.Require(e.T, err)
	return order.Status
}

func codeOf(_ checkout.Order, err error) fault.Code { return fault.CodeOf(err) }

func TestTheBestCouponsOrTheChosenOnes(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(shop)
		five := e.Want(e.Of("coupons", "a", ""), "").Rewards[0].ID.String()
		e.Gets("lucky", "a", "")
		const basket = "lines: [{id: a, unitPrice: 10000}, {id: b, unitPrice: 2000, shop: tea}]"
		for cart, want := range map[string]string{
			hundred: "tea 0out_of_scope, twenty 0spend_more, five 500, lucky 300",
			basket:  "tea 200, twenty 2000, five 0better_offer, lucky 300",
			basket + ", coupons: [" + five + ", w1], redPackets: []": "tea 0not_chosen, twenty 0not_chosen, five 500,  0not_held, lucky 0not_chosen",
			hundred + ", coupons: [], codes: [ｓｐｒｉｎｇ-7 , nope]":      "tea 0out_of_scope, typed 700,  0unknown_code, twenty 0not_chosen, five 0not_chosen, lucky 300",
		} {
			enginetest.Equal(t, outcomes(e.Quote("a", cart)), want)
		}
		e.Apply(strings.Replace(shop, "amount: 500", "amount: 1", 1))
		enginetest.Equal(t, e.Quote("a", hundred).Discount, 500)
	})
}

func TestACouponIsSpentEvenIfItsIdIsAlsoTypedAsACode(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(shop)
	cart := hundred + ", codes: [" + e.Want(e.Of("coupons", "a", ""), "").Rewards[0].ID.String() + "]"
	enginetest.Equal(t, []int64{e.Buy("o1", "a", cart).Discount, e.Buy("o2", "a", cart).Discount}, []int64{500, 0})
	_, err := e.Refund("o1", "id: r, lines: null")
	enginetest.WantFault(t, err, "lines")
	_, code := e.TryPlace(" o3", "a", hundred, 10000)
	enginetest.Equal(t, code, fault.Invalid)
}

func TestAPresaleLeavesItsDepositToPayAndEndsWithItsBalance(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(shop + "promotions: {early: {type: presale, deposit: 1000, countsAs: 3000, balanceBegins: 2026-11-01, balanceEnds: 2026-11-02}}")
	const cart = "presale: true, lines: [{id: a, unitPrice: 2000}]"
	enginetest.Equal(t, e.Place("o1", "a", cart).Presale.Deposit, 1000)
	e.Clock.Advance(24 * time.Hour)
	_, code := e.TryPlace("o2", "a", cart, 1000)
	enginetest.Equal(t, []fault.Code{code, codeOf(e.Checkout.PayDeposit(t.Context(), 1, "o1"))}, []fault.Code{fault.Invalid, fault.OrderClosed})
}

func TestAPacketThatIsTakenBackWhileHeldReturnsToItsBudgetLater(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(strings.Replace(shop, "amount: 300,", "amount: 300, budget: main,", 1))
	given := e.Want(e.Of("lucky", "a", ""), "").Rewards[0]
	e.Place("o", "a", hundred)
	unpaid := func() int64 {
		held, err := e.Checkout.Unpaid(t.Context(), 1, identity.Participant{ID: "a"})
		testenv.Require(t, err)
		return held[given.ID]
	}
	enginetest.Equal(t, unpaid(), 300)
	_, err := e.Grants.Revoke(t.Context(), e.Campaign, identity.Participant{ID: "a"}, given, grant.Why{})
	testenv.Require(t, err)
	enginetest.Equal(t, codeOf(e.Checkout.Cancel(t.Context(), 1, "o")), "")
	enginetest.Equal(t, unpaid(), 0)
	testenv.Require(t, e.Wallets.Expire(t.Context()))
	enginetest.Equal(t, e.Budget("main").Spent, 0)
}

func TestAnOrderHoldsAllOrNothingAndEveryCallCanBeRepeated(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(shop)
		e.Gets("coupons", "a", "")
		for range 12 {
			e.Gets("lucky", "a", "")
		}
		before, ctx := e.Holds("a"), t.Context()
		_, code := e.TryPlace("o/1 ?", "a", hundred, 6499)
		enginetest.Equal(t, fmt.Sprint(code, e.Holds("a")), "price_changed"+before)
		for range 2 {
			order, code := e.TryPlace("o/1 ?", "a", hundred, 6500)
			enginetest.Equal(t, fmt.Sprint(code, order.Status, order.RedPackets, strings.Count(e.Holds("a"), "used")), "placed3000 11")
		}
		_, code = e.TryPlace("o/1 ?", "b", hundred, 10000)
		enginetest.Equal(t, code, fault.KeyReused)
		for range 2 {
			enginetest.Equal(t, codeOf(e.Checkout.Cancel(ctx, 1, "o/1 ?")), "")
			enginetest.Equal(t, e.Holds("a"), before)
		}
		enginetest.Equal(t, codeOf(e.Checkout.Pay(ctx, 1, "o/1 ?")), fault.OrderClosed)
		enginetest.Equal(t, codeOf(e.Checkout.Pay(ctx, 1, "O/1 ?")), fault.NotFound)

		e.Buy("o2", "a", hundred)
		enginetest.Equal(t, []fault.Code{codeOf(e.Checkout.Pay(ctx, 1, "o2")), codeOf(e.Checkout.Cancel(ctx, 1, "o2"))}, []fault.Code{"", fault.OrderPaid})
		before = e.Holds("a")
		e.Place("o3", "a", hundred)
		e.Clock.Advance(30 * time.Minute)
		testenv.Require(t, e.Checkout.Expire(ctx))
		enginetest.Equal(t, fmt.Sprint(status(e, "o2"), status(e, "o3"), e.Holds("a")), "paidexpired"+before)
	})
}

func TestALimitIsOnePersonsAndComesBackWithACancellation(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(shop + "promotions: {once: {type: amountOff, amount: 100, perPerson: 1, ends: 2026-11-02}}")
		const cart = hundred + ", codes: [SPRING-7]"
		e.Place("o1", "a", cart)
		enginetest.Equal(t, outcomes(e.Quote("a", cart)), "once 0limit_reached, typed 0limit_reached")
		enginetest.Equal(t, outcomes(e.Buy("o2", "b", cart).Quote), "once 100, typed 700")
		enginetest.Equal(t, outcomes(e.Quote("c", cart)), "once 100, typed 0sold_out")
		enginetest.Equal(t, codeOf(e.Checkout.Cancel(t.Context(), 1, "o1")), "")
		enginetest.Equal(t, outcomes(e.Quote("a", cart)), "once 100, typed 700")
		e.Clock.Advance(24 * time.Hour)
		enginetest.Equal(t, outcomes(e.Quote("a", cart)), "typed 700")
	})
}

func TestRacingOrdersGetExactlyWhatABudgetCovers(t *testing.T) {
	enginetest.Race(t, shop+"promotions: {ten: {type: amountOff, amount: 10000, budget: main}}", func(nodes [2]*enginetest.Engine) {
		place := func(i int) fault.Code {
			_, code := nodes[i%2].TryPlace(fmt.Sprint("o", i), fmt.Sprint(i), hundred, 0)
			return code
		}
		enginetest.Equal(t, enginetest.AtOnce(200, place), map[fault.Code]int{"": 10, fault.PriceChanged: 190})
		enginetest.Equal(t, outcomes(nodes[0].Quote("late", hundred)), "ten 0budget_spent")

		// Some are cancelled while others spend, and both changes count.
		placed, err := nodes[0].Checkout.Orders(t.Context(), 1, checkout.Filter{Limit: 20})
		testenv.Require(t, err)
		codes := enginetest.AtOnce(30, func(i int) fault.Code {
			if i%3 == 0 {
				return codeOf(nodes[i%2].Checkout.Cancel(t.Context(), 1, placed[i/3].OrderID))
			}
			return place(1000 + i)
		})
		enginetest.Equal(t, nodes[1].Budget("main").Spent, int64(codes[""]-10)*10000)
	})
}

func TestTwoOrdersRaceForOnePacketAndAPaymentRacesItsTimeOut(t *testing.T) {
	enginetest.Race(t, shop, func(nodes [2]*enginetest.Engine) {
		for round := range 15 {
			who := fmt.Sprint("p", round)
			nodes[0].Gets("lucky", who, "")
			var id string
			codes := enginetest.AtOnce(2, func(i int) fault.Code {
				order, code := nodes[i].TryPlace(fmt.Sprint(who, "-", i), who, hundred, 9700)
				if code == "" {
					id = order.ID
				}
				return code
			})
			enginetest.Equal(t, codes, map[fault.Code]int{"": 1, fault.PriceChanged: 1})

			nodes[0].Clock.Advance(time.Hour)
			nodes[1].Clock.Advance(time.Hour)
			codes = enginetest.AtOnce(2, func(i int) fault.Code {
				if i == 0 {
					return fault.CodeOf(nodes[0].Checkout.Expire(t.Context()))
				}
				return codeOf(nodes[1].Checkout.Pay(t.Context(), 1, id))
			})
			want := map[int]string{2: "paid lucky 0 used", 1: "expired lucky 300 usable"}[codes[""]]
			enginetest.Equal(t, fmt.Sprint(status(nodes[0], id), " ", nodes[1].Holds(who)), want)
		}
	})
}

func TestAPresaleTakesADepositThenTheBalanceOrForfeits(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(shop + `promotions:
  early: {type: presale, deposit: 1000, countsAs: 3000, ends: 2026-11-05, balanceBegins: 2026-11-10, balanceEnds: 2026-11-12, budget: main, scope: {products: [tv]}}`)
		const cart = "lines: [{id: a, unitPrice: 50000, quantity: 2, product: tv}, {id: b, unitPrice: 100}]"
		ctx := t.Context()
		enginetest.Equal(t, e.Quote("a", cart).Payable, 100100)
		_, code := e.TryPlace("none", "a", hundred+", presale: true", 10000)
		enginetest.Equal(t, code, fault.Invalid)
		for _, id := range []string{"kept", "left"} {
			order := e.Place(id, id, cart+", presale: true")
			enginetest.Equal(t, []int64{order.Payable, order.Presale.Deposit}, []int64{96100, 2000})
			steps := []fault.Code{codeOf(e.Checkout.Pay(ctx, 1, id)), codeOf(e.Checkout.PayDeposit(ctx, 1, id)), codeOf(e.Checkout.PayDeposit(ctx, 1, id)), codeOf(e.Checkout.Pay(ctx, 1, id))}
			enginetest.Equal(t, steps, []fault.Code{fault.OrderUnpaid, "", "", fault.NotStarted})
		}
		e.Clock.Advance(10 * 24 * time.Hour)
		testenv.Require(t, e.Checkout.Expire(ctx))
		enginetest.Equal(t, codeOf(e.Checkout.Pay(ctx, 1, "kept")), "")
		e.Clock.Advance(24 * time.Hour)
		testenv.Require(t, e.Checkout.Expire(ctx))
		enginetest.Equal(t, fmt.Sprint(status(e, "kept"), status(e, "left"), e.Budget("main").Spent), "paidforfeited4000")
	})
}

func TestListedPricesAgreeWithQuotesAndASimulationLooksAhead(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(shop + "promotions: {now: {type: percentOff, percent: 5, level: item}, later: {type: amountOff, amount: 1, begins: 2026-11-09}}")
	e.Gets("coupons", "a", "")
	e.Gets("lucky", "a", "")
	items := []string{"{id: a, unitPrice: 199}", "{id: b, unitPrice: 11200}", "{id: c, unitPrice: 4000, quantity: 2, shop: tea}"}
	listed, err := e.Checkout.List(t.Context(), 1, identity.Participant{ID: "a"}, e.Parse("items: ["+strings.Join(items, ",")+"]"))
	testenv.Require(t, err)
	for i, item := range items {
		quote := e.Quote("a", "lines: ["+item+"]")
		enginetest.Equal(t, []int64{listed[i].Price, listed[i].Payable}, []int64{quote.Subtotal - quote.Discount, quote.Payable})
	}
	_, quote, err := e.Checkout.Simulate(t.Context(), e.Actor.Workspace, e.Parse("{at: 2026-11-10, withCoupons: [test/five], "+hundred+"}"))
	testenv.Require(t, err)
	enginetest.Equal(t, outcomes(quote), "now 500, later 1, five 500")
}

func TestAPaidOrderStartsTasksAndItsRefundTakesTheirRewardsBack(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(shop + "  thanks: {trigger: order.paid, reward: [redPacket: lucky]}")
	e.Work()
	e.Buy("o", "a", hundred)
	testenv.Eventually(t, "the payment earns a packet", func() bool { return e.Holds("a") == "lucky 300 usable" })
	_, err := e.Refund("o", "id: r")
	testenv.Require(t, err)
	testenv.Eventually(t, "the refund takes it back", func() bool { return e.Holds("a") == "lucky 0 expired" })
}
