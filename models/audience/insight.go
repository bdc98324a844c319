package audience

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"waggle/internal/i18n"
	"waggle/models/people"
)

const shownCharts, shownBars, sampleSize = 2, 6, 5

// Insight is what the builder shows of a rule's members.
type Insight struct {
	Count, Everyone int64
	// Clauses has the count of each part of the rule's outermost group, taken alone.
	Clauses []int64
	Columns []people.Column
	Charts  []Chart
	Sample  []people.Person
}

// Chart parts the members by one feature.
type Chart struct {
	Column string
	Bars   []Bar
}

// Bar counts the members with one value, or within one range.
type Bar struct {
	Label i18n.Text
	Count int64
}

// Describe charts the features that are named, and picks others in place of those that are unknown.
func (s *Audiences) Describe(ctx context.Context, workspace int64, rule people.Rule, charted []string) (found Insight, err error) {
	known := s.on.People
	if found.Count, err = known.Count(ctx, workspace, rule); err != nil {
		return found, err
	}
	var failed [3]error
	found.Everyone, failed[0] = known.Count(ctx, workspace, people.Rule{})
	found.Sample, failed[1] = known.Sample(ctx, workspace, rule, sampleSize)
	found.Columns, failed[2] = known.Columns(ctx, workspace)
	err = errors.Join(failed[:]...)
	group := cmp.Or(rule.Not, &rule)
	for _, clause := range slices.Concat(group.All, group.Any) {
		count, uncounted := known.Count(ctx, workspace, clause)
		found.Clauses, err = append(found.Clauses, count), cmp.Or(err, uncounted)
	}
	for _, name := range chartable(found.Columns, charted) {
		parted, unparted := known.Breakdown(ctx, workspace, rule, name)
		found.Charts, err = append(found.Charts, chartOf(parted)), cmp.Or(err, unparted)
	}
	return found, err
}

func chartable(columns []people.Column, asked []string) (names []string) {
	for _, name := range asked {
		if slices.ContainsFunc(columns, func(column people.Column) bool { return column.Name == name }) {
			names = append(names, name)
		}
	}
	for _, column := range columns {
		if !slices.Contains(names, column.Name) {
			names = append(names, column.Name)
		}
	}
	return names[:min(len(names), shownCharts)]
}

func chartOf(parted people.Breakdown) Chart {
	chart, buckets := Chart{Column: parted.Column.Name}, parted.Buckets
	for len(buckets) > 0 && buckets[0].Count == 0 {
		buckets = buckets[1:]
	}
	for len(buckets) > 0 && buckets[len(buckets)-1].Count == 0 {
		buckets = buckets[:len(buckets)-1]
	}
	for i, each := range buckets {
		switch {
		case parted.Column.Kind == people.Text && i >= shownBars:
			parted.Other += each.Count
		case parted.Column.Kind == people.Boolean:
			chart.Bars = append(chart.Bars, Bar{i18n.M("audience.insight.is." + each.Label), each.Count})
		default:
			chart.Bars = append(chart.Bars, Bar{i18n.Verbatim(each.Label), each.Count})
		}
	}
	for _, rest := range []Bar{{i18n.M("audience.insight.other"), parted.Other}, {i18n.M("audience.insight.missing"), parted.Missing}} {
		if rest.Count > 0 {
			chart.Bars = append(chart.Bars, rest)
		}
	}
	return chart
}
