package pool

import (
	"context"

	"waggle/internal/fault"
	"waggle/models/ledger"
	"waggle/models/step"
)

// The events of an award. Their subject is "<pool>/<prize>/<award>". The amount of AwardIssued is the prize's cost.
const (
	AwardIssued  = "award.issued"
	AwardClaimed = "award.claimed"
	AwardExpired = "award.expired"
)

func subject(pool, prize string, award ledger.ID) string {
	return pool + "/" + prize + "/" + award.String()
}

// attempt is one prize that a play may get.
type attempt struct {
	prize *Prize
	// held counts the participant's wins of a capped prize.
	held ledger.Account
	// earlier counts them from the awards, because wins before the cap was set moved no account.
	earlier int64
	// rewards gives those of an instant prize.
	rewards step.Part
	// id is that of the award last made.
	id ledger.ID
}

// newAttempt is nil for a prize whose rewards have already refused.
func (s *Pools) newAttempt(ctx context.Context, play *step.Play, pool *Pool, prize *Prize) (_ *attempt, err error) {
	try := &attempt{prize: prize}
	if play.Lock(prize.stock); len(prize.Rewards) > 0 {
		play.Lock(claimedAccount(step.BookOf(play.Campaign), pool.Key, prize.Key))
		if try.rewards, err = play.Apart(func() error { return step.PrepareAll(ctx, play, prize.Rewards) }); err != nil {
			return nil, unlessRefusal(err)
		}
	}
	if prize.PerPerson == 0 {
		return try, nil
	}
	try.held = play.Own("won", pool.Key, prize.Key)
	if play.Lock(try.held); pool.cappedLate {
		err = heldBy(s.store.Read(ctx), play.Campaign, play.Holder).Where("pool = ? AND prize = ?", pool.Key, prize.Key).Count(&try.earlier).Error
	}
	return try, err
}

// unlessRefusal makes a reward's refusal, such as an empty code list, a prize that is not won.
func unlessRefusal(err error) error {
	if fault.CodeOf(err).IsRefusal() {
		return nil
	}
	return err
}

// issue gives the next unit if the participant may have it, and otherwise -1. Drawn counts their earlier draws.
func (a *attempt) issue(turn *ledger.Turn, play *step.Play, drawn int64, onlyIfDue bool) (unit int64, err error) {
	if a == nil || drawn < a.prize.UnlockAfter {
		return -1, nil
	}
	stock := turn.State(a.prize.stock)
	if stock.Balance >= stock.Ceiling {
		return -1, nil
	}
	current, err := a.prize.planFrom(stock.Terms)
	if err != nil || onlyIfDue && !current.isDue(stock.Balance, turn.Now) {
		return -1, err
	}
	if err := play.Attempt(turn, func(turn *ledger.Turn) error { return a.award(turn, play) }); err != nil {
		return -1, unlessRefusal(err)
	}
	return stock.Balance, nil
}

func (a *attempt) award(turn *ledger.Turn, play *step.Play) error {
	prize := a.prize
	if a.held != "" {
		counted := turn.Balance(a.held)
		wins := max(counted, a.earlier)
		if wins >= prize.PerPerson {
			return fault.Of(fault.LimitReached)
		}
		if err := turn.Move(a.held, wins+1-counted); err != nil {
			return err
		}
	}
	if err := turn.Move(prize.stock, 1); err != nil {
		return err
	}
	c, id, nowMilli, claimBy, status := play.Campaign, turn.NewID(), turn.Now.UnixMilli(), int64(0), Issued
	if a.id = id; prize.ClaimWithin != "" {
		claimBy = turn.Now.Add(prize.ClaimWithin.Value()).UnixMilli()
		turn.Insert(deadlinesTable, claimBy, int64(id), c.WorkspaceID, c.ID, prize.Unclaimed == "restock")
	}
	if a.rewards != nil {
		status = Fulfilled
	}
	turn.Insert(awardsTable, c.ID, int64(id), play.Holder, play.Participant.ID, play.Participant.Guest, prize.Pool, prize.Key, string(status), nowMilli, claimBy)
	play.Emit(turn, ledger.Event{Name: AwardIssued, Subject: subject(prize.Pool, prize.Key, id), Amount: int64(prize.Cost)})
	play.Announce(step.Granted{Kind: GrantKind, ID: id, Pool: prize.Pool, Prize: prize.Key, Name: prize.Label()})
	if a.rewards == nil {
		return nil
	}
	turn.Insert(deliveriesTable, c.ID, int64(id), "", "", "", "", nowMilli, nowMilli)
	if err := turn.Move(claimedAccount(step.BookOf(c), prize.Pool, prize.Key), 1); err != nil {
		return err
	}
	return a.rewards(turn)
}

// revoke returns an award that has not been claimed to stock.
func (s *Pools) revoke(ctx context.Context, play *step.Play, granted step.Granted) (func(*ledger.Turn) (int64, error), error) {
	award, err := s.Award(ctx, play.Campaign, granted.ID)
	if err != nil {
		return nil, err
	}
	book := step.BookOf(play.Campaign)
	settled, stock := settledAccount(book, award.ID), stockAccount(book, award.Prize.Pool, award.Prize.Key)
	play.Lock(settled, stock)
	return func(turn *ledger.Turn) (int64, error) {
		if award.Status != Issued || turn.Balance(settled) > 0 {
			return 0, nil
		}
		if err := turn.Move(stock, -1); err != nil {
			return 0, err
		}
		return 1, settle(turn, book, award.ID, award.claimByMilli(), Returned)
	}, nil
}
