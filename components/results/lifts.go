// Package results owns the screens that tell whether a campaign worked: its funnel and channels, and its experiments.
package results

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/models/experiment"
)

func signed(value float64, text string) string {
	if value < 0 {
		return "−" + text
	}
	return "+" + text
}

func liftText(ctx context.Context, lift float64) string {
	return signed(lift, experiment.Percent(i18n.Of(ctx), math.Abs(lift)))
}

// meanText is a rate, or an amount for each person.
func meanText(ctx context.Context, measure experiment.Measure, mean float64) string {
	if measure == experiment.Revenue {
		return ui.Money(ctx, int64(math.Round(mean)))
	}
	return experiment.Percent(i18n.Of(ctx), mean)
}

func differenceText(ctx context.Context, measure experiment.Measure, difference float64) string {
	if measure == experiment.Revenue {
		return signed(difference, meanText(ctx, measure, math.Abs(difference)))
	}
	return signed(difference, i18n.T(ctx, "experiment.points", "number", strconv.FormatFloat(100*math.Abs(difference), 'f', 1, 64)))
}

// changeText is the lift, or the difference where the baseline is 0.
func changeText(ctx context.Context, measure experiment.Measure, c experiment.Comparison) string {
	switch {
	case c.Lift != nil:
		return liftText(ctx, *c.Lift)
	case c.Difference != 0:
		return differenceText(ctx, measure, c.Difference)
	}
	return "—"
}

func rangeText(ctx context.Context, measure experiment.Measure, c experiment.Comparison) string {
	if within := c.LiftInterval; within != nil {
		return i18n.T(ctx, "experiment.range.of", "low", liftText(ctx, within.Low), "high", liftText(ctx, within.High))
	}
	if within := c.DifferenceInterval; within != nil {
		return i18n.T(ctx, "experiment.range.of", "low", differenceText(ctx, measure, within.Low), "high", differenceText(ctx, measure, within.High))
	}
	return i18n.T(ctx, "experiment.range.none")
}

func signClass(c experiment.Comparison) string {
	return [...]string{"lift-down", "lift-open", "lift-up"}[c.Sign()+1]
}

// reachOf is the lift at the ends of a scale that has 0 in its middle and room for every arm's range.
func reachOf(r experiment.Report) float64 {
	reach := r.Settings.Lift / 100
	for _, arm := range r.Arms {
		if c := arm.Measures[r.Settings.Goal].Against; c != nil && c.LiftInterval != nil {
			reach = max(reach, -c.LiftInterval.Low, c.LiftInterval.High)
		}
	}
	return reach * 1.05
}

func rangeStyle(c experiment.Comparison, reach float64) string {
	at := func(lift float64) float64 { return 50 + 50*lift/reach }
	return fmt.Sprintf("--low:%.1f%%;--high:%.1f%%;--at:%.1f%%", at(c.LiftInterval.Low), at(c.LiftInterval.High), at(*c.Lift))
}

func facts(ctx context.Context, r experiment.Report) []ui.Stat {
	lang := i18n.Of(ctx)
	people := ui.Stat{Label: lang.T("experiment.people"), Value: lang.Number(r.Exposed)}
	if !r.Began.IsZero() {
		people.Note = lang.T("experiment.began", "date", lang.Date(r.Began))
	}
	needed := ui.Stat{Label: lang.T("experiment.needed"), Value: "—", Note: lang.T("experiment.needed.unknown")}
	if r.SampleSize > 0 {
		needed.Value, needed.Note = lang.Number(roundUp(r.SampleSize)), lang.T("experiment.needed.for", "lift", lang.Percent(r.Settings.Lift/100))
	}
	if r.DaysLeft > 0 && (r.Verdict == experiment.Undecided || r.Verdict == experiment.TooEarly) {
		needed.Note = lang.T("experiment.needed.days", "count", r.DaysLeft)
	}
	split := ui.Stat{Label: lang.T("experiment.split"), Value: lang.T("experiment.split.even"), Note: lang.T("experiment.split.p", "p", strconv.FormatFloat(r.SplitP, 'g', 2, 64))}
	if r.Verdict == experiment.Uneven {
		split.Value = lang.T("experiment.split.uneven")
	} else if r.Exposed == 0 {
		split.Value, split.Note = "—", ""
	}
	return []ui.Stat{people, needed, {Label: lang.T("experiment.trafficNow"), Value: lang.Percent(r.Settings.Traffic / 100)}, split}
}

// roundUp keeps two digits of an estimate.
func roundUp(n int64) int64 {
	unit := int64(1)
	for n/unit >= 100 {
		unit *= 10
	}
	return (n + unit - 1) / unit * unit
}
