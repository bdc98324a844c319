package checkout

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
)

// Placing is a cart that the participant has agreed to pay for.
type Placing struct {
	ID string `json:"id" field:"required,max=128,hidden" doc:"The host's own. Sending it again gives the same order."`
	Cart
	Payable field.Money    `json:"payable" field:"required,hidden" doc:"What the participant was quoted."`
	HoldFor field.Duration `json:"holdFor,omitempty" doc:"In place of the workspace's."`
}

var placingSchema = sync.OnceValue(func() field.Typed[Placing] { return field.For[Placing]("cart") })

// Place makes an order of a Placing, which holds all of its offers or none. Created is false when it was there already.
func (s *Checkout) Place(ctx context.Context, workspace identity.Workspace, who identity.Participant, node *doc.Node) (order Order, created bool, err error) {
	asked, err := placingSchema().Read(node, field.Scope{})
	if err = asked.complete(node, workspace, err); err != nil {
		return order, false, err
	}
	if strings.Trim(asked.ID, ".") == "" || asked.ID != node.Get("id").Scalar() { // it could not be found by its address
		return order, false, node.FaultAt("id", "checkout.error.id")
	}
	request, err := json.Marshal([]any{who.ID, asked})
	if err != nil {
		return order, false, err
	}
	// The key has no holder, because an id is one order whoever it is for. Even a refusal goes
	// to the ledger: a retry finds its own offers taken, and its key's first answer outranks that.
	op := ledger.Op{
		Book: ledger.Book{Workspace: workspace.ID}, Kind: "order", Key: asked.ID, Request: request, At: s.on.Now(), Accounts: []ledger.Account{accountOf(workspace.ID, asked.ID)},
	}
	row, refusal := s.prepare(ctx, workspace, who, asked, &op)
	if refusal != nil {
		op.Decide = func(*ledger.Turn) ([]byte, error) { return nil, refusal }
	}
	outcome, err := s.on.Ledger.Do(op)
	switch {
	case fault.Is(err, fault.KeyReused):
		return order, false, fault.New(fault.KeyReused, "checkout.error.idTaken")
	case err != nil:
		return order, false, err
	case outcome.Replayed:
		order, err = s.Find(ctx, workspace.ID, asked.ID)
		return order, false, err
	}
	row.Number = outcome.ID
	return row.order(), true, nil
}

// prepare prices the cart, and completes op.
func (s *Checkout) prepare(ctx context.Context, workspace identity.Workspace, who identity.Participant, asked Placing, op *ledger.Op) (*orderRow, error) {
	now, noShopper := s.shopperNow(ctx, workspace.ID, who)
	settings, noSettings := s.Settings(ctx, workspace.ID)
	if err := errors.Join(noShopper, noSettings); err != nil {
		return nil, err
	}
	quote, m, err := s.quote(ctx, workspace, now, asked.Cart)
	if err != nil {
		return nil, err
	} else if quote.Payable != int64(asked.Payable) {
		return nil, fault.New(fault.PriceChanged, "checkout.refusal.price", "amount", quote.Currency.Text(quote.Payable))
	}
	row := &orderRow{
		Summary:     Summary{OrderID: asked.ID, Participant: who.ID, Status: Placed, Payable: quote.Payable, Saved: quote.Discount + quote.RedPackets},
		WorkspaceID: workspace.ID, Holder: who.Holder(workspace.ID), Terms: terms{Items: asked.Lines, Quote: quote, Token: m.token},
		DueMilli: now.at.Add(cmp.Or(asked.HoldFor, settings.HoldFor).Value()).Truncate(time.Second).UnixMilli(),
	}
	if m.token != nil {
		row.DueMilli, op.Accounts = min(row.DueMilli, m.token.Expires.UnixMilli()), append(op.Accounts, m.token.Accounts()...)
	}
	used := row.Terms.used()
	sources := make([]*source, len(used))
	for i, verdict := range used {
		sources[i] = m.sourceOf(verdict)
		row.Terms.Holds = append(row.Terms.Holds, sources[i].Hold)
		op.Accounts = append(append(op.Accounts, sources[i].accounts()...), sources[i].purse.Accounts()...)
	}
	stored, err := json.Marshal(row.Terms)
	op.Decide = func(turn *ledger.Turn) ([]byte, error) {
		if err := m.token.Order(turn); err != nil {
			return nil, err
		}
		for i, from := range sources {
			if err := from.take(turn, used[i].Amount); fault.CodeOf(err).IsRefusal() {
				return nil, fault.New(fault.PriceChanged, "checkout.refusal.offerGone", "name", used[i].Name)
			} else if err != nil {
				return nil, err
			}
		}
		turn.Insert(ordersTable, int64(turn.ID), row.WorkspaceID, row.OrderID, row.Holder, row.Participant, string(Placed), row.Payable, row.Saved, row.DueMilli, string(stored))
		return nil, row.keep(turn, progress{Status: Placed, DueMilli: row.DueMilli})
	}
	return row, err
}

func (from *source) take(turn *ledger.Turn, amount int64) error {
	switch {
	case from.Claim == nil:
		return errors.Join(from.Count.Take(turn), from.purse.Spend(turn, amount))
	case from.Source == pricing.Coupon:
		return from.Claim.Spend(turn, 1)
	}
	return from.Claim.Spend(turn, amount)
}
