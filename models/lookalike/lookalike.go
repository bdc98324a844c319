// Package lookalike owns how people like some others are found: recall by what they bought, or else
// by their features, and then the operators that filter and rank them. It stores nothing.
package lookalike

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"waggle/internal/fault"
)

// Method is how candidates were recalled. The string "lookalike.method.<method>" explains it.
type Method string

// The methods are part of the API.
const (
	ByHistory  Method = "history"
	ByFeatures Method = "features"
)

// Set is some people, by id.
type Set map[string]bool

// Source is what one workspace knows.
type Source interface {
	// History is who has bought, or otherwise touched, which items.
	History(ctx context.Context) (*History, error)
	// Profiles visits everyone's features. It is called twice, and only when history is of no use.
	Profiles(ctx context.Context, visit func(Profile)) error
	Members(ctx context.Context, audience string) (Set, error)
	// Scores are those that the host's model gave, by person.
	Scores(ctx context.Context, name string) (map[string]float64, error)
}

// Candidate is someone who is like the seeds.
type Candidate struct {
	ID string
	// Score is above 0. Only its order means anything.
	Score float64
	// Last is the time of their latest event in the history, and zero if they have none.
	Last time.Time
}

// Search asks for people like the members of Audience, or like those who have any of Items in their history.
type Search struct {
	Audience  string
	Items     []string
	Size      int
	Operators []Operator
	Now       time.Time
}

// Report says how a search went. Its JSON is a stored format.
type Report struct {
	Method   Method  `json:"method" doc:"history, or features when the seeds have no items in common with anyone."`
	Seeds    int64   `json:"seeds"`
	Recalled int64   `json:"recalled"`
	Stages   []Stage `json:"stages,omitempty"`
	Kept     int64   `json:"kept"`
}

// Stage is how many candidates one operator left.
type Stage struct {
	Operator string `json:"operator"`
	Left     int64  `json:"left"`
}

// Recall keeps more than was asked for, so that operators have some to drop and to move up.
const recallFactor, leastRecalled = 10, 10_000

// Find gives the best candidates first. No seed is among them.
func Find(ctx context.Context, source Source, search Search) (found []Candidate, report Report, err error) {
	history, err := source.History(ctx)
	if err != nil {
		return nil, report, err
	}
	seeds := history.Buyers(search.Items)
	if search.Audience != "" {
		if seeds, err = source.Members(ctx, search.Audience); err != nil {
			return nil, report, err
		}
	}
	if report = (Report{Method: ByHistory, Seeds: int64(len(seeds))}); len(seeds) == 0 {
		return nil, report, fault.New(fault.Invalid, "lookalike.error.noSeeds")
	}
	if found = history.similarTo(seeds); len(found) == 0 {
		report.Method = ByFeatures
		if found, err = similarByFeatures(ctx, source, seeds); err != nil {
			return nil, report, err
		}
		history.date(found)
	}
	found = best(found, max(search.Size*recallFactor, leastRecalled))
	report.Recalled = int64(len(found))
	for _, operator := range search.Operators {
		if found, err = operator.apply(ctx, Round{source, search.Now}, found); err != nil {
			return nil, report, err
		}
		found = best(found, len(found))
		report.Stages = append(report.Stages, Stage{operator.Name, int64(len(found))})
	}
	found = best(found, search.Size)
	report.Kept = int64(len(found))
	return found, report, nil
}

// best breaks ties by id, so that the same data gives the same people on any node.
func best(candidates []Candidate, limit int) []Candidate {
	slices.SortFunc(candidates, func(a, b Candidate) int { return cmp.Or(cmp.Compare(b.Score, a.Score), strings.Compare(a.ID, b.ID)) })
	return candidates[:min(limit, len(candidates))]
}
