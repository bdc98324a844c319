package pricing

import (
	"maps"

	"waggle/internal/money"
)

// entry is an offer with what it has to do with one cart.
type entry struct {
	*Offer
	lines []int
	units int64
	// barred is the offer's own, or one that the cart gives it.
	barred Reason
	// group is 0 for an offer that always applies.
	group int
	// most bounds its discount, and later that of its group's later offers.
	most, later int64
}

// till is a cart part of the way through its offers.
type till struct {
	cart *Cart
	// left is what is still to pay for each line, and shipping for its shipping.
	left, shipping []int64
	budgets        map[string]int64

	items         []Item
	weights, room []int64
}

func newTill(cart *Cart) *till {
	t := &till{cart: cart, left: make([]int64, len(cart.Lines)), shipping: make([]int64, len(cart.Lines)), budgets: maps.Clone(cart.Budgets)}
	for i := range cart.Lines {
		t.left[i] = cart.Lines[i].Total()
	}
	copy(t.shipping, cart.Shipping)
	return t
}

// effect is what an offer would do now.
type effect struct {
	Cut
	amount int64
	reason Reason
}

// measure leaves the sharing out for take, which must follow it before the next measure.
func (t *till) measure(e *entry) (made effect) {
	if e.barred != "" {
		return effect{reason: e.barred}
	}
	basket := t.basket(e)
	switch {
	case basket.Spent < int64(e.MinAmount):
		return effect{Cut: Cut{SpendMore: int64(e.MinAmount) - basket.Spent}, reason: SpendMore}
	case e.units < e.MinQuantity:
		return effect{Cut: Cut{BuyMore: e.MinQuantity - e.units}, reason: BuyMore}
	}
	made.Cut = e.Deal.Discount(basket)
	t.weigh(e, made.OffShipping)
	if len(made.Each) == len(e.lines) {
		for i := range made.Each {
			made.Each[i] = max(0, min(made.Each[i], t.room[i]))
		}
		made.amount = money.Sum(made.Each)
	} else {
		made.Each, made.amount = nil, max(0, min(made.Shared, money.Sum(t.room)))
	}
	made.reason = t.refusal(e, made)
	return made
}

func (t *till) refusal(e *entry, made effect) Reason {
	switch {
	case e.Budget != "" && made.amount > t.budgets[e.Budget]:
		return BudgetSpent
	case made.amount > 0:
		return ""
	case money.Sum(t.room) > 0 && made.SpendMore > 0:
		return SpendMore
	case money.Sum(t.room) > 0 && made.BuyMore > 0:
		return BuyMore
	}
	return NothingLeft
}

func (t *till) basket(e *entry) Basket {
	var listed, left int64
	t.items = t.items[:0]
	for _, i := range e.lines {
		line := &t.cart.Lines[i]
		t.items = append(t.items, Item{int64(line.UnitPrice), line.Quantity, t.left[i]})
		listed, left = listed+line.Total(), left+t.left[i]
	}
	basket := Basket{Items: t.items, Spent: listed, Base: left}
	if t.cart.Rules.Thresholds == "sequential" {
		basket.Spent = left
	}
	if t.cart.Rules.PercentBase == "original" {
		basket.Base = listed
	}
	return basket
}

func (t *till) payable(shipping bool) []int64 {
	if shipping {
		return t.shipping
	}
	return t.left
}

func (t *till) weigh(e *entry, shipping bool) {
	t.room, t.weights = t.room[:0], t.weights[:0]
	payable, byListPrice := t.payable(shipping), !shipping && t.cart.Rules.Allocation == "original"
	for _, i := range e.lines {
		weight := payable[i]
		if byListPrice {
			weight = t.cart.Lines[i].Total()
		}
		t.room, t.weights = append(t.room, payable[i]), append(t.weights, weight)
	}
}

// take applies what measure has just found, and sets its Each.
func (t *till) take(e *entry, made *effect) {
	if made.Each == nil {
		made.Each = money.Fill(made.amount, t.weights, t.room)
	}
	t.move(e, made, -1)
}

func (t *till) undo(e *entry, made *effect) { t.move(e, made, 1) }

func (t *till) move(e *entry, made *effect, sign int64) {
	payable := t.payable(made.OffShipping)
	for at, i := range e.lines {
		payable[i] += sign * made.Each[at]
	}
	if e.Budget != "" {
		t.budgets[e.Budget] += sign * made.amount
	}
}
