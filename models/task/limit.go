package task

import (
	"context"
	"fmt"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

type limit struct {
	Times int64  `json:"times" field:"required,min=1"`
	Per   string `json:"per" field:"options=hour|day|week|month|campaign,default=campaign"`
}

func limitKind() step.Kind {
	return step.Define(step.Kind{Name: "limit", Stage: step.Validator, Aliases: className("Limit"), Example: "limit: {times: 3, per: day}"},
		func(settings limit, _ *doc.Node, _ field.Scope) (step.Step, error) { return settings, nil })
}

// Allowance names the account by task and local period, and not by Times, so that an edit resets nobody.
func (l limit) Allowance(play *step.Play) (ledger.Account, int64) {
	return step.BookOf(play.Campaign).Personal("limit", play.Task, l.period(play.Now.In(play.Campaign.Zone())), play.Holder), l.Times
}

func (l limit) period(local time.Time) string {
	switch l.Per {
	case "hour":
		return local.Format("2006-01-02T15")
	case "day":
		return local.Format(time.DateOnly)
	case "week":
		year, week := local.ISOWeek()
		return fmt.Sprintf("%d-W%02d", year, week)
	case "month":
		return local.Format("2006-01")
	}
	return "all"
}

func (l limit) Prepare(_ context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	used, times := l.Allowance(play)
	// Two limits over one period share an account, and the first of them counts the play.
	counts := play.Lock(used)
	play.Decide(func(turn *ledger.Turn) error {
		if counts {
			if err := turn.Move(used, 1); err != nil {
				return err
			}
		}
		if turn.Balance(used) > times {
			return fault.New(fault.LimitReached, "step.limit.reached."+l.Per)
		}
		return nil
	})
	return nil
}

func (l limit) Describe(lang i18n.Lang) string {
	return lang.T("step.limit.rule."+l.Per, "count", l.Times)
}
