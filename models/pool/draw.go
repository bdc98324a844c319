package pool

import (
	"context"
	"math/rand/v2"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

// The events of an award. Their subject is "<pool>/<prize>/<award>".
const (
	AwardIssued  = "award.issued"
	AwardClaimed = "award.claimed"
	AwardExpired = "award.expired"
)

type drawSettings struct {
	Pool string `json:"pool" field:"required,ref=pool"`
}

type draw struct {
	pools *Pools
	key   string
}

// DrawKind is the reward "draw".
func (s *Pools) DrawKind() step.Kind {
	return step.Define(step.Kind{Name: "draw", Stage: step.Reward, Example: "draw: wheel"},
		func(settings drawSettings, _ *doc.Node, _ field.Scope) (step.Step, error) {
			return draw{s, settings.Pool}, nil
		})
}

// PoolKey lets a task say what it draws from.
func (d draw) PoolKey() string { return d.key }

func (draw) Describe(lang i18n.Lang) string { return lang.T("step.draw.rule") }

// pick takes a number in [0, 1), and is nil for a miss.
func (p *Pool) pick(roll float64) *Prize {
	var last *Prize
	for _, prize := range p.Prizes {
		if prize.Odds > 0 {
			if last, roll = prize, roll-prize.Odds; roll < 0 {
				return prize
			}
		}
	}
	if p.MissOdds == 0 { // rounding left a sliver
		return last
	}
	return nil
}

// Prepare picks before the ledger, so that a play locks one prize and its fallback, and a miss locks none.
func (d draw) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	pool, err := d.pools.Get(ctx, play.Campaign, d.key)
	if err != nil {
		return err
	}
	picked := pool.pick(rand.Float64())
	if picked == nil {
		return nil
	}
	var attempts []attempt
	mayWin, gate := d.pools.pass(ctx, picked, play.Now)
	for _, prize := range pool.candidates(picked, mayWin) {
		try, err := d.pools.newAttempt(ctx, play, pool, prize)
		if err != nil {
			return err
		}
		attempts = append(attempts, try)
	}
	var won *Prize
	var unit int64
	play.Decide(func(turn *ledger.Turn) (err error) {
		for _, try := range attempts {
			unit = turn.Balance(try.prize.stock)
			if won, err = try.issue(turn, play); won != nil || err != nil {
				break
			}
		}
		return err
	})
	if gate != nil {
		play.Finally(func(committed bool) {
			if committed && won == picked {
				d.pools.gates.Remove(ctx, *gate, unit)
			}
		})
	}
	return nil
}

func (p *Pool) candidates(picked *Prize, mayWin bool) []*Prize {
	candidates := make([]*Prize, 0, 2)
	if mayWin {
		candidates = append(candidates, picked)
	}
	if p.fallback != nil && p.fallback != picked {
		candidates = append(candidates, p.fallback)
	}
	return candidates
}

// attempt is one prize that a play may get.
type attempt struct {
	prize *Prize
	// held counts the participant's wins of a capped prize.
	held ledger.Account
	// earlier counts them from the awards, because wins before the cap was set moved no account.
	earlier int64
}

func (s *Pools) newAttempt(ctx context.Context, play *step.Play, pool *Pool, prize *Prize) (attempt, error) {
	try := attempt{prize: prize}
	play.Lock(prize.stock)
	if prize.PerPerson == 0 {
		return try, nil
	}
	try.held = step.BookOf(play.Campaign).Personal("won", pool.Key, prize.Key, play.Holder)
	if play.Lock(try.held); !pool.cappedLate {
		return try, nil
	}
	err := heldBy(s.store.Read(ctx), play.Campaign, play.Holder).Where("pool = ? AND prize = ?", pool.Key, prize.Key).Count(&try.earlier).Error
	return try, err
}

// issue gives the next unit if it is due and the participant may have it, and otherwise nil.
func (a attempt) issue(turn *ledger.Turn, play *step.Play) (*Prize, error) {
	prize := a.prize
	stock := turn.State(prize.stock)
	if stock.Balance >= stock.Ceiling {
		return nil, nil
	}
	current, err := prize.planFrom(stock.Terms)
	if err != nil || !current.isDue(stock.Balance, turn.Now) {
		return nil, err
	}
	if a.held != "" {
		counted := turn.Balance(a.held)
		wins := max(counted, a.earlier)
		if wins >= prize.PerPerson {
			return nil, nil
		}
		if err := turn.Move(a.held, wins+1-counted); err != nil {
			return nil, err
		}
	}
	if err := turn.Move(prize.stock, 1); err != nil {
		return nil, err
	}
	c, id, claimBy := play.Campaign, turn.NewID(), int64(0)
	if prize.ClaimWithin != "" {
		claimBy = turn.Now.Add(prize.ClaimWithin.Value()).UnixMilli()
		turn.Insert(deadlinesTable, claimBy, int64(id), c.WorkspaceID, c.ID, prize.Unclaimed == "restock")
	}
	turn.Insert(awardsTable, c.ID, int64(id), play.Holder, play.Participant.ID, play.Participant.Guest,
		prize.Pool, prize.Key, string(Issued), turn.Now.UnixMilli(), claimBy)
	turn.Emit(AwardIssued, subject(prize.Pool, prize.Key, id))
	play.Grant(step.Granted{Kind: "prize", ID: id, Pool: prize.Pool, Prize: prize.Key, Name: prize.Label()})
	return prize, nil
}

func subject(pool, prize string, award ledger.ID) string {
	return pool + "/" + prize + "/" + award.String()
}
