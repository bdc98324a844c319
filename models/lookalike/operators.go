package lookalike

import (
	"context"
	"math"
	"slices"

	"waggle/internal/field"
)

type onlyIn struct {
	Audience string `json:"audience" field:"required,ref=audience,open"`
}

func (o onlyIn) Apply(ctx context.Context, round Round, candidates []Candidate) ([]Candidate, error) {
	members, err := round.Members(ctx, o.Audience)
	return slices.DeleteFunc(candidates, func(each Candidate) bool { return !members[each.ID] }), err
}

type notIn onlyIn

func (o notIn) Apply(ctx context.Context, round Round, candidates []Candidate) ([]Candidate, error) {
	members, err := round.Members(ctx, o.Audience)
	return slices.DeleteFunc(candidates, func(each Candidate) bool { return members[each.ID] }), err
}

type activeWithin struct {
	Period field.Duration `json:"period" field:"default=30d"`
}

func (o activeWithin) Apply(_ context.Context, round Round, candidates []Candidate) ([]Candidate, error) {
	since := round.Now.Add(-o.Period.Value())
	return slices.DeleteFunc(candidates, func(each Candidate) bool { return each.Last.Before(since) }), nil
}

type recency struct {
	HalfLife field.Duration `json:"halfLife" field:"default=30d"`
}

// Apply stops halving after a while, so that those who were never seen keep their order.
func (o recency) Apply(_ context.Context, round Round, candidates []Candidate) ([]Candidate, error) {
	const mostHalvings = 20
	for i, each := range candidates {
		halvings := round.Now.Sub(each.Last).Hours() / o.HalfLife.Value().Hours()
		candidates[i].Score *= math.Exp2(-min(max(halvings, 0), mostHalvings))
	}
	return candidates, nil
}

type hostScore struct {
	Scores string   `json:"scores" field:"required,ref=scoreSet,open"`
	Weight int64    `json:"weight" field:"min=1,max=100,default=50"`
	Least  *float64 `json:"least,omitempty" field:"min=-1000000000000"`
}

// Apply blends places and not values, because a model's scores can be on any scale. Someone without a score comes last by it.
func (o hostScore) Apply(ctx context.Context, round Round, candidates []Candidate) ([]Candidate, error) {
	scores, err := round.Scores(ctx, o.Scores)
	if o.Least != nil {
		candidates = slices.DeleteFunc(candidates, func(each Candidate) bool {
			score, has := scores[each.ID]
			return !has || score < *o.Least
		})
	}
	ours, theirs := make([]float64, len(candidates)), make([]float64, len(candidates))
	for i, each := range candidates {
		score, has := scores[each.ID]
		if ours[i], theirs[i] = each.Score, score; !has {
			theirs[i] = math.Inf(-1)
		}
	}
	ours, theirs = places(ours), places(theirs)
	for i := range candidates {
		candidates[i].Score = ours[i]*float64(100-o.Weight) + theirs[i]*float64(o.Weight)
	}
	return candidates, err
}

// places counts from 1 for the lowest value. Equal values share a place.
func places(values []float64) []float64 {
	sorted, found := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, value := range values {
		below, _ := slices.BinarySearch(sorted, value)
		found[i] = float64(below + 1)
	}
	return found
}
