package pricing

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"waggle/internal/field"
	"waggle/internal/money"
)

func amount(t *rapid.T, most int64) field.Money {
	return field.Money(rapid.Int64Range(1, most).Draw(t, "amount"))
}

func anyDeal(t *rapid.T) Deal {
	return rapid.SampledFrom([]Deal{
		AmountOff{amount(t, 3000)}, PercentOff{Percent: float64(rapid.IntRange(1, 100).Draw(t, "percent"))}, everyAmountOff{Every: 1000, Amount: amount(t, 1000)},
		tiered{[]tier{{500, 100}, {3000, 900}}}, amountOffPerUnit{Amount: amount(t, 500)}, NewUnitPrice{Price: amount(t, 900), MaxUnitsPerLine: 2},
		freeUnits{2, 1}, cheapestFree{3}, freeShipping{amount(t, 400)},
	}).Draw(t, "deal")
}

func anyCart(t *rapid.T) Cart {
	pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "choice") }
	cart := Cart{
		Rules:   Rules{pick("parallel", "sequential"), pick("remaining", "original"), pick("remaining", "original")},
		Budgets: map[string]int64{"b": int64(amount(t, 2000))},
	}
	for i := range rapid.IntRange(1, 5).Draw(t, "lines") {
		cart.Lines = append(cart.Lines, Line{ID: fmt.Sprint(i), UnitPrice: amount(t, 2000) - 1, Quantity: int64(amount(t, 4)), Shop: pick("", "s1", "s2")})
		cart.Shipping = append(cart.Shipping, int64(amount(t, 200)-1))
	}
	for i := range rapid.IntRange(0, 9).Draw(t, "offers") {
		offer := Offer{ID: fmt.Sprint(i), Source: Source(pick("promotion", "coupon")), Deal: anyDeal(t), Budget: pick("", "", "", "b")}
		offer.Stacking = Stacking{pick("item", "shop", "platform"), pick("", "x", "y", "z"), new(int64(amount(t, 100)))}
		offer.MinAmount, offer.Scope.Shops = amount(t, 3)/2*amount(t, 6000), slices.DeleteFunc([]string{pick("", "", "s1", "s2")}, func(shop string) bool { return shop == "" })
		cart.Offers = append(cart.Offers, offer)
	}
	return cart
}

// leastPayable tries every way to take at most one offer of each group. Without groups there is no search to trust.
func leastPayable(cart Cart) int64 {
	least := int64(MaxTotal)
	for subset := range 1 << len(cart.Offers) {
		tried, groups, allowed := cart, map[string]bool{}, true
		tried.Offers = nil
		for i, offer := range cart.Offers {
			group, taken := offer.ExclusiveGroup, subset>>i&1 == 1
			if allowed = allowed && (group != "" || taken) && (group == "" || !taken || !groups[group]); taken {
				groups[group], offer.ExclusiveGroup = true, ""
				tried.Offers = append(tried.Offers, offer)
			}
		}
		if allowed {
			least = min(least, Of(tried).Payable)
		}
	}
	return least
}

func TestTheChosenCombinationIsTheBest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			cart := anyCart(t)
			price, used := Of(cart), map[string]int{}
			if least := leastPayable(cart); price.Payable != least || price.Unproven {
				t.Fatalf("it costs %d, and could cost %d", price.Payable, least)
			}
			for _, verdict := range price.Offers {
				group := cart.Offers[slices.IndexFunc(cart.Offers, func(each Offer) bool { return each.ID == verdict.ID })].ExclusiveGroup
				if verdict.Amount > 0 && group != "" {
					if used[group]++; used[group] > 1 {
						t.Fatalf("two offers of %s were used", group)
					}
				}
			}
		}
	})
}

func TestEverySumAddsUpAndNoLineIsNegative(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cart := anyCart(t)
		for i := range rapid.IntRange(0, 13).Draw(t, "packets") {
			cart.Offers = append(cart.Offers, Offer{ID: fmt.Sprint("p", i), Source: RedPacket, Deal: AmountOff{amount(t, 300)}, Funder: "s3"})
		}
		price, byLine, packets := Of(cart), map[string]int64{}, 0
		var byOffer, byFunder, fromBudget int64
		for _, verdict := range price.Offers {
			var shares []int64
			for _, share := range verdict.Shares {
				shares, byLine[share.Line] = append(shares, share.Amount), byLine[share.Line]+share.Amount
			}
			if byOffer += verdict.Amount; money.Sum(shares) != verdict.Amount || (verdict.Amount == 0) == (verdict.Reason == "") {
				t.Fatalf("%+v", verdict)
			}
			if verdict.Source == RedPacket && verdict.Amount > 0 {
				packets++
			} else if slices.ContainsFunc(cart.Offers, func(each Offer) bool { return each.ID == verdict.ID && each.Budget != "" }) {
				fromBudget += verdict.Amount
			}
		}
		for _, line := range price.Lines {
			if line.Payable < 0 || line.Discount+line.RedPackets != byLine[line.ID] || line.Payable != line.Subtotal+line.Shipping-byLine[line.ID] {
				t.Fatalf("%+v has shares of %d", line, byLine[line.ID])
			}
		}
		for _, each := range price.Funders {
			byFunder += each.Amount
		}
		saved := price.Subtotal + price.Shipping - price.Payable
		if saved != byOffer || saved != byFunder || saved != price.Discount+price.RedPackets || packets > MaxPackets || fromBudget > cart.Budgets["b"] {
			t.Fatalf("%+v", price)
		}
	})
}

func TestAChoiceIsKeptAndNoCouponIsWasted(t *testing.T) {
	coupon := func(id string, off field.Money, level, group string) Offer {
		return Offer{ID: id, Source: Coupon, Deal: AmountOff{off}, Stacking: Stacking{Level: level, ExclusiveGroup: group}}
	}
	cart := Cart{Lines: []Line{{ID: "a", UnitPrice: 1000, Quantity: 1}}, Offers: []Offer{coupon("small", 100, "shop", "s"), coupon("all", 1000, "platform", "p"), coupon("half", 500, "platform", "p")}}
	outcome := func() (words string) {
		for _, each := range Of(cart).Offers {
			words += fmt.Sprint(each.ID, ":", each.Amount, each.Reason, " ")
		}
		return words
	}
	if got := outcome(); got != "small:0better_offer all:1000 half:0nothing_left " {
		t.Error(got)
	}
	cart.Offers[2].Chosen = true
	if got := outcome(); got != "small:100 all:0not_chosen half:500 " {
		t.Error(got)
	}
}
