package approval_test

import (
	"strings"
	"testing"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
)

const withSale = file + "sales: {card: {stock: 5, price: 9999}}\nmemberships: {vip: {totalDays: 100}}\n"

func TestARiseThatNoStatedCostShowsWaitsToo(t *testing.T) {
	o := open(enginetest.New(t, testenv.Embedded(t)))
	o.Apply(withSale)
	o.require()
	for old, replacement := range map[string]string{
		"price: 9999":                           "price: 1",
		"totalDays: 100":                        "name: VIP",
		"cup, stock: 10, cost: 300}, {key: pen": "pen, stock: 10, cost: 300}, {key: cup",
	} {
		if err := o.TryApply(strings.Replace(withSale, old, replacement, 1)); !fault.Is(err, fault.AwaitingApproval) {
			t.Errorf("%s gave %v", replacement, err)
		}
	}
}

func TestAFreezeLocksASalesPriceButNotItsStock(t *testing.T) {
	o := open(enginetest.New(t, testenv.Embedded(t)))
	o.Apply(withSale)
	_, err := o.approvals.AddFreeze(t.Context(), o.bob, o.Parse("{name: Peak, begins: 2026-10-30, ends: 2026-11-03}"))
	testenv.Require(t, err)
	enginetest.WantFault(t, o.TryApply(strings.Replace(withSale, "stock: 5, price: 9999", "stock: 6, price: 1", 1)), "frozen")
	o.Apply(strings.Replace(withSale, "stock: 5,", "stock: 6,", 1))
}
