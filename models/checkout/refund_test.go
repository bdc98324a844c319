package checkout_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/checkout"
	"waggle/models/engine/enginetest"
)

func TestARefundReturnsEachSourcesShareLessTheFee(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(shop + "promotions: {off: {type: amountOff, amount: 1000, budget: main, minAmount: 30000}}")
		want := func(order, asked string, cash int64) {
			t.Helper()
			refund, err := e.Refund(order, asked)
			testenv.Require(t, err)
			enginetest.Equal(t, refund.Cash, cash)
		}
		refused := func(order, asked string, words ...string) {
			t.Helper()
			_, err := e.Refund(order, asked)
			enginetest.WantFault(t, err, words...)
		}
		const one = "lines: [{id: a, quantity: 1}]"
		e.Buy("o", "a", "lines: [{id: a, unitPrice: 10000, quantity: 3}]")
		for range 2 {
			want("o", "id: r1, "+one, 9666)
			enginetest.Equal(t, e.Budget("main").Spent, 666)
		}
		partly := func() string {
			listed, err := e.Checkout.Orders(t.Context(), 1, checkout.Filter{Part: "O", Limit: 9})
			testenv.Require(t, err)
			return fmt.Sprint(len(listed), listed[0].PartlyRefunded)
		}
		enginetest.Equal(t, partly(), "1 true")
		refused("o", "id: r1", "Another refund")
		refused("o", "id: r2, lines: [{id: a, quantity: 1}, {id: a, quantity: 2}]", "lines[1].quantity", "Only 1")
		refused("o", "id: r2, lines: [{id: b, quantity: 1}]", "lines[0].id")
		refused("o", "id: r2, lines: []", "lines")
		refused("o", "id: r2, fee: 9668, "+one, "fee", "$96.67")
		want("o", "id: r2", 29000-9666)
		refused("o", "id: r3", "Refunded")
		enginetest.Equal(t, partly(), "1 false")

		e.Gets("coupons", "b", "")
		e.Gets("lucky", "b", "")
		e.Place("unpaid", "c", hundred)
		refused("unpaid", "id: r", "not paid")
		enginetest.Equal(t, e.Buy("small", "b", "lines: [{id: a, unitPrice: 450, quantity: 2}]").Payable, 100)
		want("small", "id: r1, fee: 80, "+one, 0)
		enginetest.Equal(t, e.Holds("b"), "twenty 1 usable, tea 1 usable, lucky 120 usable, five 0 used")
		want("small", "id: r2", 50)
		enginetest.Equal(t, e.Holds("b"), "twenty 1 usable, five 1 usable, tea 1 usable, lucky 270 usable")
	})
}

func TestRefundsInAnyOrderAddUpToWhatWasPaid(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + `budgets: {main: {total: 1000000}}
redPackets: {lucky: {min: 1, max: 40, stock: 100000}}
promotions:
  third: {type: cheapestFree, of: 3, level: item, budget: main}
  some: {type: percentOff, percent: 33.33, shopShare: 40, budget: main}
  post: {type: freeShipping, maxAmount: 4, budget: main}
tasks: {lucky: {reward: [redPacket: {packet: lucky, count: 2}]}}`)
	_, err := e.Checkout.SaveSettings(t.Context(), e.Actor, e.Parse("shipping: [{key: post, rates: [{firstFee: 7, furtherFee: 1}]}]"))
	testenv.Require(t, err)
	var run int
	rapid.Check(t, func(t *rapid.T) {
		run++
		id, lines := fmt.Sprint(run), []string{}
		var units []string
		for i := range rapid.IntRange(1, 3).Draw(t, "lines") {
			quantity := rapid.IntRange(1, 4).Draw(t, "quantity")
			lines = append(lines, fmt.Sprintf("{id: l%d, unitPrice: %d, quantity: %d, shop: s%d, shipping: post}", i, rapid.IntRange(0, 60).Draw(t, "price"), quantity, i%2))
			units = append(units, strings.Fields(strings.Repeat(fmt.Sprintf("{id:\"l%d\",quantity:1} ", i), quantity))...)
		}
		e.Gets("lucky", id, "")
		held := e.Holds(id)
		order, back := e.Buy(id, id, "lines: ["+strings.Join(lines, ",")+"]"), map[string]int64{}
		for units = rapid.Permutation(units).Draw(t, "order"); len(units) > 0; {
			count := rapid.IntRange(1, len(units)).Draw(t, "count")
			refund, err := e.Refund(id, fmt.Sprintf("id: r%d, lines: [%s]", len(units), strings.ReplaceAll(strings.Join(units[:count], ","), ":", ": ")))
			if units = units[count:]; err != nil || refund.Cash < 0 || refund.Whole != (len(units) == 0) {
				t.Fatalf("%+v, %v", refund, err)
			}
			back["cash"] += refund.Cash
			for _, each := range refund.Offers {
				back["by "+each.Funder] += each.Amount
			}
		}
		for _, each := range order.Funders {
			if back["by "+each.Funder] != each.Amount {
				t.Fatalf("%v went back for %+v", back, order.Funders)
			}
		}
		if back["cash"] != order.Payable || e.Holds(id) != held || e.Budget("main").Spent != 0 {
			t.Fatalf("%v went back for %d, and the wallet went from %s to %s", back, order.Payable, held, e.Holds(id))
		}
	})
	enginetest.Equal(t, e.Audit(), "")
}

func TestRacingRefundsNeverPassWhatWasBought(t *testing.T) {
	enginetest.Race(t, shop, func(nodes [2]*enginetest.Engine) {
		nodes[0].Buy("o", "a", "lines: [{id: a, unitPrice: 100, quantity: 5}]")
		codes := enginetest.AtOnce(20, func(i int) fault.Code {
			_, err := nodes[i%2].Refund("o", fmt.Sprintf("id: r%d, lines: [{id: a, quantity: 1}]", i))
			return fault.CodeOf(err)
		})
		enginetest.Equal(t, codes, map[fault.Code]int{"": 5, fault.Invalid: 15})
		e := nodes[0]
		testenv.Require(t, e.Store.Read(t.Context()).Exec("UPDATE orders SET status = 'paid'").Error)
		if !strings.Contains(e.Audit(), "order “o” is paid") {
			t.Errorf("the audit passed a changed row: %s", e.Audit())
		}
		testenv.Require(t, e.Store.Read(t.Context()).Exec("UPDATE orders SET status = 'refunded'").Error)
	})
}
