package task

import (
	"context"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/step"
)

type timeWindowSettings struct {
	BeginTime field.LocalTime `json:"beginTime"`
	EndTime   field.LocalTime `json:"endTime"`
}

// timeWindow narrows the campaign's own window. A zero time leaves that side as it is.
type timeWindow struct{ first, last time.Time }

func timeWindowKind() step.Kind {
	return step.Define(step.Kind{Name: "timeWindow", Stage: step.Validator, Aliases: className("TimeWindow"), Example: "timeWindow"},
		func(settings timeWindowSettings, node *doc.Node, scope field.Scope) (step.Step, error) {
			window := timeWindow{settings.BeginTime.In(scope.Zone), settings.EndTime.In(scope.Zone)}
			if !window.last.IsZero() && window.last.Before(window.first) {
				return nil, node.FaultAt("endTime", "campaign.error.endsFirst")
			}
			return window, nil
		})
}

func (w timeWindow) Prepare(_ context.Context, play *step.Play) error { return w.Check(play) }

func (w timeWindow) Check(play *step.Play) error {
	switch now := play.Now; {
	// People write 23:59:59 and mean that second too.
	case !now.Before(play.Campaign.Ends), !w.last.IsZero() && !now.Before(w.last.Add(time.Second)):
		return fault.Of(fault.Ended)
	case now.Before(play.Campaign.Begins), now.Before(w.first):
		return fault.Of(fault.NotStarted)
	}
	return nil
}

func (w timeWindow) Describe(lang i18n.Lang) string {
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
