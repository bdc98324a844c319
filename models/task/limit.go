package task

import (
	"context"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

type limit struct {
	Times int64       `json:"times" field:"required,min=1"`
	Per   step.Period `json:"per" field:"options=hour|day|week|month|campaign,default=campaign"`
	By    string      `json:"by" field:"options=participant|everyone,default=participant"`
}

func limitKind() step.Kind {
	return step.Plain[limit](step.Kind{Name: "limit", Stage: step.Validator, Icon: "shield", Aliases: className("Limit"), Example: "limit: {times: 3, per: day}"})
}

func (l limit) isShared() bool { return l.By == "everyone" }

// used is named by task and local period, and not by Times, so that an edit resets nobody.
func (l limit) used(play *step.Play) ledger.Account {
	if l.isShared() {
		return step.BookOf(play.Campaign).Shared("limit", play.Task, l.Per.Name(play.Local()))
	}
	return play.Own("limit", play.Task, l.Per.Name(play.Local()))
}

func (l limit) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	used := l.used(play)
	return []ledger.Account{used}, func(balance step.Balances) int64 { return l.Times - balance(used) }
}

func (l limit) Cap(c *campaign.Campaign) step.Cap {
	plays := step.Times(l.Times, l.Per.CountIn(c))
	if l.isShared() {
		return step.Cap{Total: plays}
	}
	return step.Cap{PerPerson: plays}
}

func (l limit) Prepare(_ context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	used := l.used(play)
	// Two limits over one period share an account, and the first of them counts the play.
	counts := play.Lock(used)
	play.Decide(func(turn *ledger.Turn) error {
		if counts {
			if err := turn.Move(used, 1); err != nil {
				return err
			}
		}
		switch {
		case turn.Balance(used) <= l.Times:
			return nil
		case l.isShared():
			return fault.New(fault.SoldOut, "step.limit.gone", "period", i18n.M("step.period.this."+string(l.Per)))
		}
		return fault.New(fault.LimitReached, "step.limit.reached."+string(l.Per))
	})
	return nil
}

func (l limit) Phrase(lang i18n.Lang) string {
	return lang.T("step.limit.phrase."+l.By, "count", l.Times, "period", i18n.M("step.period."+string(l.Per)))
}

func (l limit) Rule(lang i18n.Lang) string {
	if l.isShared() {
		return lang.T("step.limit.rule.everyone", "count", l.Times, "period", i18n.M("step.period."+string(l.Per)))
	}
	return lang.T("step.limit.rule."+string(l.Per), "count", l.Times)
}
