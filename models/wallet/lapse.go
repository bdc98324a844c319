package wallet

import (
	"context"
	"encoding/json"
	"errors"

	"waggle/models/budget"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Lapsed is the event of what was left of a benefit when it expired or was taken back.
// Its subject is the benefit's kind, its amount what was left, and its data the step.Granted.
const Lapsed = "benefit.lapsed"

// charge is where the benefit's money came from. The day's cap gets nothing back.
func (b *Benefit) charge() budget.Charge {
	if b.Terms.Budget == "" {
		return budget.Charge{}
	}
	return budget.Charge{Spent: budget.Account(b.book(), b.Terms.Budget)}
}

func (b *Benefit) book() ledger.Book {
	return ledger.Book{Workspace: b.WorkspaceID, Campaign: b.CampaignID}
}

func (b *Benefit) lapse(turn *ledger.Turn, returnTo budget.Charge) (left int64, err error) {
	claim := b.Claim()
	if left = claim.Left(turn); left == 0 {
		return 0, nil
	}
	detail, err := json.Marshal(b.Granted())
	turn.Emit(ledger.Event{Name: Lapsed, Subject: b.Kind, Amount: left, Data: detail, Holder: b.Holder, Participant: b.Participant, Guest: b.Guest})
	return left, errors.Join(err, claim.move(turn, "lapsed", left), returnTo.Return(turn, left))
}

// Expire closes the benefits whose time is over. Any number of nodes may run it.
func (s *Wallets) Expire(ctx context.Context) error {
	for {
		now := s.now()
		due, err := s.find(ctx, s.store.Read(ctx).Where("due_milli BETWEEN 1 AND ?", now.UnixMilli()).Order("due_milli").Limit(ledger.MaxBatch/2))
		if err != nil {
			return err
		}
		started := make([]ledger.Started, len(due))
		for i := range due {
			b, returnTo := &due[i], budget.Charge{}
			if b.Terms.ReturnUnspent || b.Revoked {
				returnTo = b.charge()
			}
			started[i] = s.ledger.Start(ledger.Op{
				Book: b.book(), Kind: "expire", Target: b.ID.String(), Holder: b.Holder, At: now,
				Accounts: append(b.Claim().Accounts(), returnTo.Accounts()...), Guests: b.Owner().AsGuest(b.WorkspaceID),
				Decide: func(turn *ledger.Turn) ([]byte, error) {
					_, err := b.lapse(turn, returnTo)
					return nil, err
				},
			})
		}
		for _, each := range started {
			// A guest who has just signed in is found again under their new name.
			if _, failed := each.Wait(); !errors.As(failed, new(ledger.MergedError)) {
				err = errors.Join(err, failed)
			}
		}
		if err != nil || len(due) < ledger.MaxBatch/2 {
			return err
		}
	}
}

// Revoke is the step.Revoker of every benefit. It ends the benefit too, so that what a refund puts back later lapses.
func (s *Wallets) Revoke(ctx context.Context, play *step.Play, granted step.Granted) (func(*ledger.Turn) (int64, error), error) {
	b, err := s.Find(ctx, granted.ID)
	if err != nil {
		return nil, err
	}
	play.Lock(append(b.Claim().Accounts(), b.charge().Accounts()...)...)
	return func(turn *ledger.Turn) (int64, error) {
		turn.Exec("UPDATE benefits SET revoked = TRUE, ends_milli = ? WHERE id = ?", min(b.EndsMilli, turn.Now.UnixMilli()), int64(b.ID))
		return b.lapse(turn, b.charge())
	}, nil
}
