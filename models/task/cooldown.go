package task

import (
	"context"
	"time"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

type cooldown struct {
	Wait field.Duration `json:"wait" field:"required"`
}

func cooldownKind() step.Kind {
	return step.Plain[cooldown](step.Kind{Name: "cooldown", Stage: step.Validator, Icon: "pause", Once: true, Example: "cooldown: 4h"})
}

// lastPlayed holds the time of the last play, and not of the next, so that an edit applies at once.
func lastPlayed(play *step.Play) ledger.Account { return play.Own("cooldown", play.Task) }

func (c cooldown) readyAt(lastMilli int64) time.Time {
	return time.UnixMilli(lastMilli).Add(c.Wait.Value())
}

func (c cooldown) Prepare(_ context.Context, play *step.Play) error {
	last := lastPlayed(play)
	play.Lock(last)
	play.Decide(func(turn *ledger.Turn) error {
		lastMilli := turn.Balance(last)
		if ready := c.readyAt(lastMilli); turn.Now.Before(ready) {
			shown := ready.Add(time.Minute - time.Millisecond).In(play.Campaign.Zone()) // to the minute, and never too soon
			return fault.New(fault.LimitReached, "step.cooldown.refusal", "at", dateTime(shown))
		}
		return turn.Move(last, turn.Now.UnixMilli()-lastMilli)
	})
	return play.RequireParticipant()
}

func (c cooldown) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	return []ledger.Account{lastPlayed(play)}, func(balance step.Balances) int64 {
		if play.Now.Before(c.readyAt(balance(lastPlayed(play)))) {
			return 0
		}
		return 1
	}
}

func (c cooldown) Cap(in *campaign.Campaign) step.Cap {
	return step.Cap{PerPerson: int64((in.Ends.Sub(in.Begins)-1)/c.Wait.Value()) + 1}
}

func (c cooldown) Phrase(lang i18n.Lang) string {
	return lang.T("step.cooldown.phrase", "wait", lang.Duration(c.Wait.Value()))
}

func (c cooldown) Rule(lang i18n.Lang) string {
	return lang.T("step.cooldown.rule", "wait", lang.Duration(c.Wait.Value()))
}
