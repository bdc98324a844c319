package pool

import (
	"context"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

// GrantKind is the Kind of what a draw grants.
const GrantKind = "prize"

type drawSettings struct {
	Pool string `json:"pool" field:"required,ref=pool"`
}

type draw struct {
	pools      *Pools
	key, label string
}

// DrawKind is the reward "draw".
func (s *Pools) DrawKind() step.Kind {
	return step.Define(step.Kind{Name: "draw", Stage: step.Reward, Icon: "wheel", Example: "draw: wheel", Grants: GrantKind, Revoke: s.revoke},
		func(settings drawSettings, node *doc.Node, scope field.Scope) (step.Step, error) {
			if owner, reserved := reservedBy(scope, settings.Pool); reserved {
				return nil, node.Fault("pool.error.reserved", "name", owner)
			}
			return draw{s, settings.Pool, scope.Refs.Label("pool", settings.Pool)}, nil
		})
}

func (d draw) Stock() (kind, key string) { return "pool", d.key }

func (d draw) Phrase(lang i18n.Lang) string { return lang.T("step.draw.phrase", "pool", d.label) }

func (draw) Rule(lang i18n.Lang) string { return lang.T("step.draw.rule") }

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

// drawing is one draw. It tries the picked prize, then the guaranteed one, then the fallback, where each has an attempt.
type drawing struct {
	play                         *step.Play
	pool                         *Pool
	picked, guaranteed, fallback *attempt
	// draws and misses are the participant's counts, kept only in pools that need them.
	draws, misses ledger.Account
	// unit is the number of the picked prize's unit that was issued, or -1.
	unit int64
}

// Prepare picks before the ledger, so that a play locks only what it could win, and a plain miss locks nothing.
func (d draw) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	pool, err := d.pools.Get(ctx, play.Campaign, d.key)
	if err != nil {
		return err
	}
	this := &drawing{play: play, pool: pool, unit: -1}
	attemptAt := func(prize *Prize) (prepared *attempt) {
		if prize != nil && err == nil {
			prepared, err = d.pools.newAttempt(ctx, play, pool, prize)
		}
		return prepared
	}
	if picked := pool.pick(play.Roll()); picked != nil {
		if d.pools.admit(ctx, this, picked, play.Now) {
			this.picked = attemptAt(picked)
		}
		if pool.fallback != picked {
			this.fallback = attemptAt(pool.fallback)
		}
	}
	if this.guaranteed = attemptAt(pool.guaranteed); this.guaranteed != nil {
		this.misses = play.Own("misses", pool.Key)
		play.Lock(this.misses)
	}
	if pool.unlocks {
		this.draws = play.Own("draws", pool.Key)
		play.Lock(this.draws)
	}
	if err == nil {
		play.Decide(this.decide)
	}
	return err
}

// admit asks the picked prize's gate, and sees that a unit which is issued leaves it.
func (s *Pools) admit(ctx context.Context, this *drawing, picked *Prize, now time.Time) bool {
	// A gate is loaded for the present, and would misjudge the date of a trial, a rehearsal or a late event.
	if !this.play.IsTapped() {
		return true
	}
	mayWin, gate := s.pass(ctx, picked, now)
	if gate != nil {
		this.play.Finally(func(committed bool) {
			if committed && this.unit >= 0 {
				s.gates.Remove(ctx, *gate, this.unit)
			}
		})
	}
	return mayWin
}

func (d *drawing) decide(turn *ledger.Turn) (err error) {
	var drawn int64
	if d.draws != "" {
		if drawn, err = turn.Balance(d.draws), turn.Move(d.draws, 1); err != nil {
			return err
		}
	}
	if d.unit, err = d.picked.issue(turn, d.play, drawn, true); err != nil {
		return err
	}
	won := d.unit >= 0
	if d.guaranteed != nil {
		if won, err = d.keepGuarantee(turn, drawn, won); err != nil {
			return err
		}
	}
	if !won {
		_, err = d.fallback.issue(turn, d.play, drawn, true)
	}
	return err
}

// keepGuarantee counts a fallback prize as a miss. A promise to the participant outranks the
// release plan, so the guaranteed prize needs stock, but no unit that is due.
func (d *drawing) keepGuarantee(turn *ledger.Turn, drawn int64, won bool) (bool, error) {
	missed := turn.Balance(d.misses)
	if !won && missed >= d.pool.Settings.GuaranteeAfter {
		unit, err := d.guaranteed.issue(turn, d.play, drawn, false)
		if err != nil {
			return false, err
		}
		won = unit >= 0
	}
	if won {
		return true, turn.Move(d.misses, -missed)
	}
	return false, turn.Move(d.misses, 1)
}
