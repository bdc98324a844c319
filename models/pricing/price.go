package pricing

import (
	"cmp"
	"maps"
	"slices"

	"waggle/internal/money"
)

// Of prices a cart whose lines CheckLines has passed.
func Of(cart Cart) Price {
	r := receipt{till: newTill(&cart), funded: map[string]int64{}}
	r.Lines, r.Offers = make([]PricedLine, len(cart.Lines)), make([]Verdict, 0, len(cart.Offers))
	for i := range cart.Lines {
		r.Lines[i] = PricedLine{ID: cart.Lines[i].ID, Subtotal: r.left[i], Shipping: r.shipping[i]}
	}
	entries, packets := enter(&cart)
	groups := group(entries)
	// What comes before the first choice is the same in every combination, and makes the search's bounds tighter.
	for len(entries) > 0 && entries[0].group == 0 {
		r.ring(entries[0], "")
		entries = entries[1:]
	}
	taken, proven := choose(r.till, entries, groups)
	for at, e := range entries {
		if e.group == 0 || taken[at] {
			r.ring(e, "")
		} else {
			r.ring(e, BetterOffer)
		}
	}
	r.ringPackets(packets)
	r.Unproven = !proven
	return r.total()
}

// enter orders the offers, and sets the red packets apart.
func enter(cart *Cart) (entries, packets []*entry) {
	lines, all := indexOf(cart.Lines), make([]entry, len(cart.Offers))
	for at := range cart.Offers {
		e := &all[at]
		e.Offer = &cart.Offers[at]
		if e.lines, e.barred = lines.linesFor(e.Offer), e.Barred; len(e.lines) == 0 {
			e.barred = OutOfScope
		}
		for _, i := range e.lines {
			e.units += cart.Lines[i].Quantity
		}
		if e.Source == RedPacket {
			packets = append(packets, e)
		} else {
			entries = append(entries, e)
		}
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return a.rank() - b.rank() })
	return entries, packets
}

// group numbers the exclusive groups from 1. Where the participant has chosen, the rest of the group is out.
func group(entries []*entry) (count int) {
	numbers, chosen := map[string]int{}, map[string]int{}
	for _, e := range entries {
		if e.Chosen && e.barred == "" && e.ExclusiveGroup != "" {
			chosen[e.ExclusiveGroup]++
		}
	}
	for _, e := range entries {
		switch picks := chosen[e.ExclusiveGroup]; {
		case e.ExclusiveGroup == "" || e.barred != "" || e.Chosen && picks == 1:
		case !e.Chosen && picks > 0:
			e.barred = NotChosen
		default:
			numbers[e.ExclusiveGroup] = cmp.Or(numbers[e.ExclusiveGroup], len(numbers)+1)
			e.group = numbers[e.ExclusiveGroup]
		}
	}
	return len(numbers)
}

// receipt writes a Price down as the offers are applied for good.
type receipt struct {
	*till
	Price
	funded map[string]int64
}

// ring uses the offer if it can be used, unless there is a reason to pass it over.
func (r *receipt) ring(e *entry, passOver Reason) (used bool) {
	made := r.measure(e)
	verdict := Verdict{ID: e.ID, Name: e.Name, Source: e.Source, Reason: cmp.Or(made.reason, passOver)}
	if used = verdict.Reason == ""; used || verdict.Reason == SpendMore || verdict.Reason == BuyMore {
		verdict.SpendMore, verdict.BuyMore = made.SpendMore, made.BuyMore
	}
	if used {
		r.take(e, &made)
		verdict.Amount, verdict.Shares = made.amount, r.share(e, &made)
	}
	r.Offers = append(r.Offers, verdict)
	return used
}

func (r *receipt) share(e *entry, made *effect) []Share {
	byShops := made.Each
	if percent := e.ShopPercent(); percent == 0 {
		byShops = nil
	} else if percent < 100 {
		byShops = money.Split(money.Portion(made.amount, percent, 100), made.Each)
	}
	shares := make([]Share, 0, len(e.lines))
	var byFunder int64
	for at, i := range e.lines {
		line, rest := &r.cart.Lines[i], made.Each[at]
		if e.Source == RedPacket {
			r.Lines[i].RedPackets += rest
		} else {
			r.Lines[i].Discount += rest
		}
		if byShops != nil && byShops[at] > 0 && line.Shop != "" {
			shares, rest = append(shares, Share{line.ID, byShops[at], made.OffShipping, line.Shop}), rest-byShops[at]
			r.funded[line.Shop] += byShops[at]
		}
		if rest > 0 {
			shares, byFunder = append(shares, Share{line.ID, rest, made.OffShipping, e.Funder}), byFunder+rest
		}
	}
	if byFunder > 0 {
		r.funded[e.Funder] += byFunder
	}
	return shares
}

// ringPackets spends them in their order. Of more than a cart can use, it takes those that give most.
func (r *receipt) ringPackets(packets []*entry) {
	if len(packets) > MaxPackets {
		for _, e := range packets {
			if made := r.measure(e); made.reason == "" {
				e.most = made.amount
			}
		}
		slices.SortStableFunc(packets, func(a, b *entry) int { return cmp.Compare(b.most, a.most) })
	}
	var passOver Reason
	var used int
	for _, e := range packets {
		if r.ring(e, passOver) {
			used++
		}
		if used == MaxPackets {
			passOver = TooManyPackets
		}
	}
}

func (r *receipt) total() Price {
	for i := range r.Lines {
		line := &r.Lines[i]
		line.Payable = r.left[i] + r.shipping[i]
		r.Subtotal, r.Shipping, r.Payable = r.Subtotal+line.Subtotal, r.Shipping+line.Shipping, r.Payable+line.Payable
		r.Discount, r.RedPackets = r.Discount+line.Discount, r.RedPackets+line.RedPackets
	}
	r.Funders = make([]Funding, 0, len(r.funded))
	for _, funder := range slices.Sorted(maps.Keys(r.funded)) {
		r.Funders = append(r.Funders, Funding{funder, r.funded[funder]})
	}
	return r.Price
}
