package task

import (
	"context"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

type timeWindowSettings struct {
	BeginTime field.LocalTime `json:"beginTime"`
	EndTime   field.LocalTime `json:"endTime"`
}

// timeWindow narrows the campaign's own window. A zero time leaves that side as it is.
type timeWindow struct{ first, last time.Time }

func timeWindowKind() step.Kind {
	return step.Define(step.Kind{Name: "timeWindow", Stage: step.Validator, Icon: "clock", Aliases: className("TimeWindow"), Example: "timeWindow"},
		func(settings timeWindowSettings, node *doc.Node, scope field.Scope) (step.Step, error) {
			window := timeWindow{settings.BeginTime.In(scope.Zone), settings.EndTime.In(scope.Zone)}
			if !window.last.IsZero() && window.last.Before(window.first) {
				return nil, node.FaultAt("endTime", "campaign.error.endsFirst")
			}
			return window, nil
		})
}

func (w timeWindow) Prepare(_ context.Context, play *step.Play) error { return refusalOf(w, play) }

func (w timeWindow) NextOpen(c *campaign.Campaign, from time.Time) time.Time {
	next := later(from, later(c.Begins, w.first))
	// People write 23:59:59 and mean that second too.
	if !next.Before(c.Ends) || !w.last.IsZero() && !next.Before(w.last.Add(time.Second)) {
		return time.Time{}
	}
	return next
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// refusalOf is nil while the window is open.
func refusalOf(window step.Window, play *step.Play) error {
	c := play.Campaign
	switch next := window.NextOpen(c, play.Now); {
	case next.Equal(play.Now):
		return nil
	case next.IsZero() || !next.Before(c.Ends):
		return fault.Of(fault.Ended)
	case play.Now.Before(c.Begins):
		return fault.Of(fault.NotStarted)
	default:
		return fault.New(fault.NotStarted, "step.timeWindow.opens", "at", dateTime(next.In(c.Zone())))
	}
}

func dateTime(moment time.Time) i18n.Text {
	return i18n.Lazy(func(lang i18n.Lang) string { return lang.DateTime(moment) })
}

func (w timeWindow) Phrase(lang i18n.Lang) string {
	switch {
	case w.first.IsZero() && w.last.IsZero():
		return ""
	case w.last.IsZero():
		return lang.T("step.timeWindow.from", "from", lang.DateTime(w.first))
	case w.first.IsZero():
		return lang.T("step.timeWindow.until", "until", lang.DateTime(w.last))
	}
	return lang.T("step.timeWindow.between", "from", lang.DateTime(w.first), "until", lang.DateTime(w.last))
}

func (w timeWindow) Rule(lang i18n.Lang) string {
	if when := w.Phrase(lang); when != "" {
		return lang.T("step.timeWindow.rule", "when", when)
	}
	return ""
}
