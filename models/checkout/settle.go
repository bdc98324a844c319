package checkout

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/catalog"
	"waggle/models/ledger"
	"waggle/models/pricing"
)

// Funded is some of one offer's money, at one funder's cost. A list of them is the data of
// the events of a payment and of a refund. Its JSON is a stored format.
type Funded struct {
	Source   pricing.Source `json:"source"`
	Campaign int64          `json:"campaign"`
	Part     string         `json:"part"`
	Funder   string         `json:"funder,omitempty"`
	Amount   int64          `json:"amount"`
}

// funding adds amounts up. Its keys have no Amount.
type funding struct {
	all    []Funded
	places map[Funded]int
}

func (f *funding) add(hold *Hold, funder string, amount int64) {
	more := Funded{hold.Source, hold.Campaign, hold.Part, funder, 0}
	if f.places == nil {
		f.places = map[Funded]int{}
	}
	if _, seen := f.places[more]; !seen {
		f.places[more], f.all = len(f.all), append(f.all, more)
	}
	f.all[f.places[more]].Amount += amount
}

func (r *orderRow) keep(turn *ledger.Turn, now progress) error {
	stored, err := json.Marshal(now)
	return errors.Join(err, turn.Bound(accountOf(r.WorkspaceID, r.OrderID), 0, string(stored)))
}

func (r *orderRow) advance(turn *ledger.Turn, next progress) error {
	turn.Exec("UPDATE orders SET status = ?, due_milli = ? WHERE number = ?", string(next.Status), next.DueMilli, int64(r.Number))
	return r.keep(turn, next)
}

func (r *orderRow) emit(turn *ledger.Turn, name string, amount int64, funded []Funded) error {
	data, err := json.Marshal(funded)
	turn.Emit(ledger.Event{Name: name, Subject: r.OrderID, Amount: amount, Data: data, Holder: r.Holder, Participant: r.Participant})
	return err
}

// op is a change to the order, which decide makes from its latest progress.
func (r *orderRow) op(kind string, at time.Time, decide func(*ledger.Turn, progress) ([]byte, error)) ledger.Op {
	own := accountOf(r.WorkspaceID, r.OrderID)
	op := ledger.Op{Book: ledger.Book{Workspace: r.WorkspaceID}, Kind: kind, Target: r.Number.String(), Holder: r.Holder, At: at, Accounts: append(r.Terms.Token.Accounts(), own)}
	op.Decide = func(turn *ledger.Turn) ([]byte, error) {
		now, err := progressIn(turn.State(own))
		if err != nil {
			return nil, err
		}
		return decide(turn, now)
	}
	return op
}

func (r *orderRow) withHolds(op ledger.Op) ledger.Op {
	for i := range r.Terms.Holds {
		op.Accounts = append(op.Accounts, r.Terms.Holds[i].accounts()...)
	}
	return op
}

// change runs an operation whose kind is its key, so it happens once, and gives the order as it then is.
func (s *Checkout) change(ctx context.Context, workspace int64, id string, opOf func(*orderRow) ledger.Op) (Order, error) {
	row, err := findRow(s.on.Store.Read(ctx), workspace, id)
	if err != nil {
		return Order{}, err
	}
	op := opOf(&row)
	op.Key = op.Kind
	if _, err := s.on.Ledger.Do(op); err != nil {
		return Order{}, err
	}
	return s.Find(ctx, workspace, id)
}

func closed(status Status) error {
	return fault.New(fault.OrderClosed, "checkout.refusal.closed", "status", i18n.M("order.status."+string(status)))
}

// Pay uses the order's offers for good. It succeeds for as long as they are held, even a moment past the order's time.
func (s *Checkout) Pay(ctx context.Context, workspace int64, id string) (Order, error) {
	return s.change(ctx, workspace, id, func(r *orderRow) ledger.Op {
		var funded funding
		for i, verdict := range r.Terms.used() {
			for _, share := range verdict.Shares {
				funded.add(&r.Terms.Holds[i], share.Funder, share.Amount)
			}
		}
		return r.op("pay", s.on.Now(), func(turn *ledger.Turn, now progress) ([]byte, error) {
			switch presale := r.Terms.Quote.Presale; {
			case now.Status != Placed && now.Status != Deposited:
				return nil, closed(now.Status)
			case presale != nil && now.Status == Placed:
				return nil, fault.New(fault.OrderUnpaid, "checkout.refusal.depositFirst")
			case presale != nil && turn.Now.Before(presale.BalanceBegins):
				return nil, fault.New(fault.NotStarted, "checkout.refusal.balanceLater")
			}
			return nil, errors.Join(r.advance(turn, progress{Status: Paid}), r.emit(turn, Paid.Event(), r.Payable, funded.all), r.Terms.Token.Buy(turn, r.OrderID), r.reportSold(turn))
		})
	})
}

func (r *orderRow) reportSold(turn *ledger.Turn) error {
	units := map[string]int64{}
	for _, line := range r.Terms.Items {
		if line.Product != "" {
			units[line.Product] += line.Quantity
		}
	}
	data, err := json.Marshal(units)
	if len(units) > 0 {
		turn.Emit(ledger.Event{Name: catalog.Sold, Subject: r.OrderID, Data: data})
	}
	return err
}

// PayDeposit keeps a presale's offers held until its balance is due.
func (s *Checkout) PayDeposit(ctx context.Context, workspace int64, id string) (Order, error) {
	return s.change(ctx, workspace, id, func(r *orderRow) ledger.Op {
		return r.op("deposit", s.on.Now(), func(turn *ledger.Turn, now progress) ([]byte, error) {
			switch {
			case r.Terms.Quote.Presale == nil:
				return nil, fault.New(fault.Conflict, "checkout.refusal.noPresale")
			case now.Status != Placed:
				return nil, closed(now.Status)
			case !turn.Now.Before(r.Terms.Quote.Presale.BalanceEnds):
				return nil, closed(Expired)
			}
			return nil, r.advance(turn, progress{Status: Deposited, DueMilli: r.Terms.Quote.Presale.BalanceEnds.UnixMilli()})
		})
	})
}

// Cancel gives an unpaid order's offers back. A deposit is then the host's to return.
func (s *Checkout) Cancel(ctx context.Context, workspace int64, id string) (Order, error) {
	return s.change(ctx, workspace, id, func(r *orderRow) ledger.Op {
		return r.withHolds(r.op("cancel", s.on.Now(), func(turn *ledger.Turn, now progress) ([]byte, error) {
			switch now.Status {
			case Paid, Refunded:
				return nil, fault.Of(fault.OrderPaid)
			case Placed, Deposited:
				return nil, r.release(turn, Cancelled)
			default:
				return nil, nil
			}
		}))
	})
}

func (r *orderRow) release(turn *ledger.Turn, as Status) (err error) {
	for i, verdict := range r.Terms.used() {
		err = errors.Join(err, r.Terms.Holds[i].giveBack(turn, verdict.Amount, true))
	}
	return errors.Join(err, r.Terms.Token.Return(turn), r.advance(turn, progress{Status: as}), r.emit(turn, as.Event(), r.Payable, nil))
}

// Expire closes the orders whose time is over. Any number of nodes may run it.
func (s *Checkout) Expire(ctx context.Context) error {
	const atOnce = 100
	for {
		var due []orderRow
		at := s.on.Now()
		err := s.on.Store.Read(ctx).Where("due_milli BETWEEN 1 AND ?", at.UnixMilli()).Order("due_milli").Limit(atOnce).Find(&due).Error
		started := make([]ledger.Started, len(due))
		for i := range due {
			r := &due[i]
			started[i] = s.on.Ledger.Start(r.withHolds(r.op("timeOut", at, func(turn *ledger.Turn, now progress) ([]byte, error) {
				if now.DueMilli != r.DueMilli {
					return nil, fault.Of(fault.OrderClosed)
				}
				return nil, r.release(turn, map[Status]Status{Placed: Expired, Deposited: Forfeited}[now.Status])
			})))
		}
		for _, each := range started {
			if _, failed := each.Wait(); !fault.Is(failed, fault.OrderClosed) {
				err = errors.Join(err, failed)
			}
		}
		if err != nil || len(due) < atOnce {
			return err
		}
	}
}
