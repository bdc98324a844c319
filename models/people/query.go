package people

import (
	"context"
	"errors"
	"time"

	"waggle/internal/fault"
)

// The limits of an answer.
const (
	MaxPage   = 10_000
	MaxSample = 1000
	// chartBars is how many values of a text feature a breakdown shows.
	chartBars = 12
)

// Person is someone and their features: a float64, string, bool or time.Time for each that they have.
type Person struct {
	ID       string         `json:"id"`
	Features map[string]any `json:"features"`
}

// Bucket counts the people with one value or within one range, or the events of one name.
type Bucket struct {
	Label string `json:"label"`
	Count int64  `json:"count"`
}

// Breakdown parts a rule's members by one feature. Other has those whose text is not among the commonest.
type Breakdown struct {
	Column  Column   `json:"column"`
	Buckets []Bucket `json:"buckets"`
	Other   int64    `json:"other"`
	Missing int64    `json:"missing"`
}

// engine is what the embedded index and OpenSearch both do, with the same answers.
type engine interface {
	count(ctx context.Context, q query) (int64, error)
	match(ctx context.Context, q query, id string) (bool, error)
	page(ctx context.Context, q query, after string, limit int, withFeatures bool) ([]Person, error)
	sample(ctx context.Context, q query, size int) ([]Person, error)
	tally(ctx context.Context, q query, column *Column, limit int) (tally, error)
	eventNames(ctx context.Context, q query, limit int) ([]Bucket, error)
}

type query struct {
	plan plan
	// cutoffMilli is where retention ends. Older events count for nothing, whether or not they are deleted yet.
	cutoffMilli int64
}

// tally has the commonest texts in top, or else the count below, between and above the column's edges in bins.
type tally struct {
	total, filled int64
	top           []Bucket
	bins          []int64
}

// ask plans the rule on the workspace's view, and books the time that the answer takes.
func ask[Answer any](ctx context.Context, s *People, workspace int64, rule Rule, need freshness, answer func(*view, query) (Answer, error)) (none Answer, err error) {
	h := s.handleOf(workspace)
	for retried := false; ; retried, need = true, current {
		v, err := s.viewOf(ctx, h, need)
		if err != nil {
			return none, err
		}
		began, now := time.Now(), s.on.Now()
		planned, err := (&planner{people: s, view: v, now: now}).plan(ctx, rule, "rule", 1)
		if err != nil {
			return none, err
		}
		found, err := answer(v, query{planned, v.cutoff(now)})
		if h.book(began); retried || !errors.Is(err, errRetired) {
			return found, err
		}
	}
}

// Check reports the first fault in a rule, such as a feature that the live snapshot lacks.
func (s *People) Check(ctx context.Context, workspace int64, rule Rule) error {
	v, err := s.describe(ctx, workspace, nil)
	if err == nil {
		_, err = (&planner{people: s, view: v, now: s.on.Now()}).plan(ctx, rule, "rule", 1)
	}
	return err
}

// Count is how many known people the rule picks. Like every query but Match, it sees all that had been stored when it began.
func (s *People) Count(ctx context.Context, workspace int64, rule Rule) (int64, error) {
	return ask(ctx, s, workspace, rule, current, func(v *view, q query) (int64, error) { return v.engine.count(ctx, q) })
}

// Match is for a play. A warm embedded index answers it without I/O, and what another node stored may take 1.5 s to count.
// Someone unknown, or the empty id, has no features and no events.
func (s *People) Match(ctx context.Context, workspace int64, rule Rule, id string) (bool, error) {
	return ask(ctx, s, workspace, rule, recent, func(v *view, q query) (bool, error) {
		if id == "" {
			return matchesStranger(q.plan), nil
		}
		return v.engine.match(ctx, q, id)
	})
}

// Members gives ids in byte order, from the one past after. The order holds across snapshots, nodes and engines.
func (s *People) Members(ctx context.Context, workspace int64, rule Rule, after string, limit int) ([]string, error) {
	found, err := s.page(ctx, workspace, rule, after, limit, false)
	ids := make([]string, len(found))
	for i, each := range found {
		ids[i] = each.ID
	}
	return ids, err
}

// Profiles is Members with their features.
func (s *People) Profiles(ctx context.Context, workspace int64, rule Rule, after string, limit int) ([]Person, error) {
	return s.page(ctx, workspace, rule, after, limit, true)
}

func (s *People) page(ctx context.Context, workspace int64, rule Rule, after string, limit int, withFeatures bool) ([]Person, error) {
	return ask(ctx, s, workspace, rule, current, func(v *view, q query) (found []Person, err error) {
		for more := true; more && len(found) < limit; {
			wanted := min(limit-len(found), MaxPage)
			some, err := v.engine.page(ctx, q, after, wanted, withFeatures)
			if err != nil {
				return nil, err
			}
			if found, more = append(found, some...), len(some) == wanted; more {
				after = some[wanted-1].ID
			}
		}
		return found, nil
	})
}

// Sample draws members by a hash of their id, so it stays the same while they do.
func (s *People) Sample(ctx context.Context, workspace int64, rule Rule, size int) ([]Person, error) {
	return ask(ctx, s, workspace, rule, current, func(v *view, q query) ([]Person, error) {
		return v.engine.sample(ctx, q, min(max(size, 1), MaxSample))
	})
}

// Columns lists the features of the live snapshot, without warming the index.
func (s *People) Columns(ctx context.Context, workspace int64) ([]Column, error) {
	v, err := s.describe(ctx, workspace, nil)
	if err != nil {
		return nil, err
	}
	return v.columns, nil
}

// Breakdown parts the rule's members by a feature, for a chart.
func (s *People) Breakdown(ctx context.Context, workspace int64, rule Rule, feature string) (Breakdown, error) {
	return s.breakdown(ctx, workspace, rule, feature, chartBars)
}

// Values lists a feature's commonest texts, or its few numbers. It has none for a feature of many numbers.
func (s *People) Values(ctx context.Context, workspace int64, feature string, limit int) ([]Bucket, error) {
	found, err := s.breakdown(ctx, workspace, Rule{}, feature, min(max(limit, 1), MaxSample))
	if found.Column.Kind != Text && !found.Column.Discrete {
		return nil, err
	}
	return found.Buckets, err
}

func (s *People) breakdown(ctx context.Context, workspace int64, rule Rule, feature string, limit int) (Breakdown, error) {
	return ask(ctx, s, workspace, rule, current, func(v *view, q query) (Breakdown, error) {
		column, err := v.column(feature, "feature")
		if err != nil {
			return Breakdown{}, err
		}
		counted, err := v.engine.tally(ctx, q, column, limit)
		found := Breakdown{Column: *column, Buckets: counted.top, Other: counted.filled, Missing: counted.total - counted.filled}
		if column.Kind != Text {
			found.Buckets = column.bars(counted.bins, v.zone)
		}
		for _, each := range found.Buckets {
			found.Other -= each.Count
		}
		return found, err
	})
}

// EventNames counts the indexed events by name, the commonest first.
func (s *People) EventNames(ctx context.Context, workspace int64) ([]Bucket, error) {
	return ask(ctx, s, workspace, Rule{}, current, func(v *view, q query) ([]Bucket, error) { return v.engine.eventNames(ctx, q, MaxSample) })
}

func (v *view) column(name, path string) (*Column, error) {
	if column := v.byName[name]; column != nil {
		return column, nil
	}
	// A later file may spell a header in another case, which must not break the rules that are saved.
	for i := range v.columns {
		if sameName(v.columns[i].Name, name) {
			return &v.columns[i], nil
		}
	}
	return nil, fault.InField(path, "people.rule.unknownFeature", "feature", name)
}

func (c *Column) valueOf(number float64, zone *time.Location) any {
	switch c.Kind {
	case Date:
		return time.UnixMilli(int64(number)).In(zone)
	case Boolean:
		return number == 1
	}
	return number
}

// Spell writes a feature's value as a rule would: a date alone if it has no time of day.
func Spell(value any) string {
	moment, isDate := value.(time.Time)
	switch {
	case value == nil:
		return ""
	case isDate && moment.Format("15:04:05.000") == "00:00:00.000":
		return moment.Format(time.DateOnly)
	}
	return spell(value)
}

func (c *Column) bars(bins []int64, zone *time.Location) []Bucket {
	edge := func(at int) string { return Spell(c.valueOf(c.Edges[at], zone)) }
	bars := []Bucket{}
	for at, count := range bins {
		switch {
		case len(c.Edges) == 0, c.Discrete && at == 0:
		case c.Discrete:
			bars = append(bars, Bucket{edge(at - 1), count})
		case at == 0:
			bars = append(bars, Bucket{"< " + edge(0), count})
		case at == len(c.Edges):
			bars = append(bars, Bucket{"≥ " + edge(at-1), count})
		default:
			bars = append(bars, Bucket{edge(at-1) + " – " + edge(at), count})
		}
	}
	return bars
}
