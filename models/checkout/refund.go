package checkout

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/ledger"
	"waggle/models/pricing"
)

// PartlyRefunded is the event of a refund that leaves some of its order. Its amount, like that of the last refund's, is the cash.
const PartlyRefunded = "order.partlyRefunded"

// Refunding asks for a refund.
type Refunding struct {
	ID    string      `json:"id" field:"required,max=128,hidden" doc:"The host's own, within the order. Sending it again gives the same refund."`
	Lines []Units     `json:"lines,omitempty" field:"max=500,hidden" doc:"Leave it out for all that is left."`
	Fee   field.Money `json:"fee,omitempty" field:"hidden" doc:"A cancellation fee. It is kept from the cash, and then from red packets."`
}

// Units are some of one line's.
type Units struct {
	ID       string `json:"id" field:"required,max=128"`
	Quantity int64  `json:"quantity" field:"required,min=1"`
}

// Refund is what went back to whom. Its JSON is a stored format.
type Refund struct {
	ID     string     `json:"id"`
	At     time.Time  `json:"at"`
	Lines  []Units    `json:"lines"`
	Cash   int64      `json:"cash" doc:"What the host pays back."`
	Fee    int64      `json:"fee"`
	Offers []Returned `json:"offers" doc:"What went back to each red packet, budget and funder."`
	Whole  bool       `json:"whole" doc:"Nothing of the order is left. Shipping and coupons come back with this refund."`
}

// Returned is one funder's part of one offer.
type Returned struct {
	ID     string         `json:"id"`
	Name   string         `json:"name"`
	Source pricing.Source `json:"source"`
	Funder string         `json:"funder,omitempty"`
	Amount int64          `json:"amount"`
	hold   int
}

var refundsTable = &ledger.Table{Name: "order_refunds", Columns: []string{"order_number", "number", "detail"}}

// Refund returns each source's own share of a Refunding's units.
func (s *Checkout) Refund(ctx context.Context, workspace int64, id string, node *doc.Node) (refund Refund, created bool, err error) {
	row, err := findRow(s.on.Store.Read(ctx), workspace, id)
	if err != nil {
		return refund, false, err
	}
	asked, err := field.For[Refunding]("refund").Read(node, field.Scope{})
	if lines := node.Get("lines"); err == nil && lines != nil && len(asked.Lines) == 0 {
		err = lines.Fault("field.error.tooFewItems", "limit", 1) // a host that found nothing to refund must not refund everything
	}
	if err != nil {
		return refund, false, err
	}
	op := row.withHolds(row.op("refund", s.on.Now(), func(turn *ledger.Turn, now progress) ([]byte, error) { return row.refund(turn, now, asked) }))
	op.Key = asked.ID
	if op.Request, err = json.Marshal(asked); err != nil {
		return refund, false, err
	}
	outcome, err := s.on.Ledger.Do(op)
	if fault.Is(err, fault.KeyReused) {
		err = fault.New(fault.KeyReused, "checkout.error.refundIdTaken")
	} else if err == nil {
		err = json.Unmarshal(outcome.Result, &refund)
	}
	return refund, !outcome.Replayed, err
}

func (r *orderRow) refund(turn *ledger.Turn, now progress, asked Refunding) ([]byte, error) {
	if now.Status != Paid && now.Status != Refunded {
		return nil, fault.Of(fault.OrderUnpaid)
	}
	before := slices.Concat(now.Returned, make([]int64, len(r.Terms.Items)-len(now.Returned)))
	after, err := r.Terms.returning(before, asked.Lines)
	if err != nil {
		return nil, err
	}
	refund := r.Terms.share(before, after)
	refund.ID, refund.At = asked.ID, turn.Now.UTC().Truncate(time.Second)
	if uncovered := refund.keepFee(int64(asked.Fee)); uncovered > 0 {
		return nil, fault.InField("fee", "checkout.error.fee", "amount", r.Terms.Quote.Currency.Text(refund.Fee-uncovered))
	}
	var funded funding
	byHold := make([]int64, len(r.Terms.Holds))
	for _, each := range refund.Offers {
		funded.add(&r.Terms.Holds[each.hold], each.Funder, each.Amount)
		byHold[each.hold] += each.Amount
	}
	for i, amount := range byHold {
		err = errors.Join(err, r.Terms.Holds[i].giveBack(turn, amount, refund.Whole))
	}
	event, next := PartlyRefunded, progress{Status: Paid, Returned: after, Refunds: now.Refunds + 1}
	if refund.Whole {
		event, next.Status, err = Refunded.Event(), Refunded, errors.Join(err, r.Terms.Token.Return(turn))
	}
	detail, unwritten := json.Marshal(refund)
	turn.Insert(refundsTable, int64(r.Number), next.Refunds, string(detail))
	return detail, errors.Join(err, unwritten, r.advance(turn, next), r.emit(turn, event, refund.Cash, funded.all))
}

// returning counts each line's refunded units once the asked ones are too.
func (t *terms) returning(before []int64, asked []Units) ([]int64, error) {
	after := slices.Clone(before)
	if len(asked) == 0 {
		for i := range after {
			after[i] = t.Items[i].Quantity
		}
	}
	for i, units := range asked {
		at := slices.IndexFunc(t.Items, func(line pricing.Line) bool { return line.ID == units.ID })
		if at < 0 {
			return nil, fault.InField(doc.Join(doc.Index("lines", i), "id"), "pricing.error.noLine", "id", units.ID)
		}
		if left := t.Items[at].Quantity - after[at]; units.Quantity > left {
			return nil, fault.InField(doc.Join(doc.Index("lines", i), "quantity"), "checkout.error.tooMany", "count", left)
		}
		after[at] += units.Quantity
	}
	if slices.Equal(before, after) {
		return nil, closed(Refunded)
	}
	return after, nil
}

// share deals each line's money out to its units like cards, one source after another and the cash last.
// So every unit comes to exactly its price, no source's part is negative, and the parts add up whatever the order of refunds.
func (t *terms) share(before, after []int64) Refund {
	refund, places := Refund{Whole: true, Lines: []Units{}, Offers: []Returned{}}, make(map[string]int, len(t.Items))
	for i, line := range t.Items {
		if places[line.ID] = i; after[i] > before[i] {
			refund.Lines, refund.Cash = append(refund.Lines, Units{line.ID, after[i] - before[i]}), refund.Cash+int64(line.UnitPrice)*(after[i]-before[i])
		}
		refund.Whole = refund.Whole && after[i] == line.Quantity
	}
	if refund.Whole {
		refund.Cash += t.Quote.Shipping
	}
	dealt := make([]int64, len(t.Items))
	toReturned := func(i int) int64 {
		rounds, rest := dealt[i]/t.Items[i].Quantity, dealt[i]%t.Items[i].Quantity
		return rounds*(after[i]-before[i]) + min(rest, after[i]) - min(rest, before[i])
	}
	for hold, verdict := range t.used() {
		byFunder := map[string]int{}
		for _, share := range verdict.Shares {
			amount, i := share.Amount, places[share.Line]
			if !share.Shipping {
				earlier := toReturned(i)
				dealt[i] += share.Amount
				amount = toReturned(i) - earlier
			}
			if amount > 0 && (!share.Shipping || refund.Whole) {
				refund.add(Returned{verdict.ID, verdict.Name, verdict.Source, share.Funder, amount, hold}, byFunder)
			}
		}
	}
	return refund
}

// add keeps in places where each funder's part of this offer is.
func (r *Refund) add(part Returned, places map[string]int) {
	r.Cash -= part.Amount
	if at, seen := places[part.Funder]; seen {
		r.Offers[at].Amount += part.Amount
	} else {
		places[part.Funder], r.Offers = len(r.Offers), append(r.Offers, part)
	}
}

// keepFee takes from what is the participant's own, and gives how much of the fee that does not cover.
func (r *Refund) keepFee(fee int64) (uncovered int64) {
	r.Fee, uncovered, r.Cash = fee, max(0, fee-r.Cash), max(0, r.Cash-fee)
	for i := range r.Offers {
		if part := &r.Offers[i]; part.Source == pricing.RedPacket {
			part.Amount, uncovered = max(0, part.Amount-uncovered), max(0, uncovered-part.Amount)
		}
	}
	r.Offers = slices.DeleteFunc(r.Offers, func(each Returned) bool { return each.Amount == 0 })
	return uncovered
}
