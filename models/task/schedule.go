package task

import (
	"context"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// schedule is open on some weekdays, between two hours. Hours that run past midnight belong to the day on which they start.
type schedule struct {
	Days []string    `json:"days" field:"max=7,options=mon|tue|wed|thu|fri|sat|sun"`
	From field.Clock `json:"from" field:"default=00:00"`
	To   field.Clock `json:"to" field:"default=24:00"`
}

func scheduleKind() step.Kind {
	kind := step.Kind{Name: "schedule", Stage: step.Validator, Icon: "calendar", Example: `schedule: {days: [sat, sun], from: "10:00", to: "22:00"}`}
	return step.Define(kind, func(settings schedule, node *doc.Node, _ field.Scope) (step.Step, error) {
		if settings.From == settings.To {
			return nil, node.FaultAt("to", "pool.error.emptySlot")
		}
		return settings, nil
	})
}

func (s schedule) Prepare(_ context.Context, play *step.Play) error { return refusalOf(s, play) }

func (s schedule) NextOpen(c *campaign.Campaign, from time.Time) time.Time {
	names := [...]string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}
	opens, closes := s.From.Minutes(), s.To.Minutes()
	if closes <= opens {
		closes += 24 * 60
	}
	year, month, today := from.In(c.Zone()).Date()
	for day := today - 1; day <= today+7; day++ {
		at := func(minutes int) time.Time { return time.Date(year, month, day, 0, minutes, 0, 0, c.Zone()) }
		if (len(s.Days) == 0 || slices.Contains(s.Days, names[at(12*60).Weekday()])) && at(closes).After(from) {
			return later(from, at(opens))
		}
	}
	return time.Time{}
}

func (s schedule) Phrase(lang i18n.Lang) string {
	days := make([]string, len(s.Days))
	for i, day := range s.Days {
		days[i] = lang.T("step.schedule.days." + day)
	}
	var from, to field.Clock
	if s.From.Minutes() > 0 || s.To.Minutes() < 24*60 {
		from, to = s.From, s.To
	}
	return lang.T("step.schedule.phrase", "days", lang.List(days), "from", from, "to", to)
}

func (s schedule) Rule(lang i18n.Lang) string {
	return lang.T("step.timeWindow.rule", "when", s.Phrase(lang))
}
