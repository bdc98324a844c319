package lookalike

import (
	"context"
	"maps"
	"math"
	"slices"
	"strconv"

	"waggle/internal/fault"
)

// Profile is one person's features. A missing one is left out.
type Profile struct {
	ID      string
	Numbers map[string]float64
	Texts   map[string]string
}

const (
	// bands is how many ranges of about as many people a numeric feature is cut into.
	bands = 8
	// A text feature with more values than this, such as a name, says nothing of likeness.
	maxValues = 2000
	// sampled is about how many of a numeric feature's values are kept, to find its bands.
	sampled = 4096
	// prior is how many imagined seeds resemble everyone, so that a rare value in a few real ones does not decide.
	prior = 10
)

// tally counts how many people, and how many seeds, have each value of one feature.
type tally struct {
	everyone, seeds map[string]float64
	// Numbers are counted once their bands are known. Sample has every stride-th value.
	sample, ofSeeds, edges []float64
	seen, stride           int
}

func (t *tally) addNumber(value float64, isSeed bool) {
	if isSeed {
		t.ofSeeds = append(t.ofSeeds, value)
	}
	if t.seen%t.stride == 0 {
		t.sample = append(t.sample, value)
	}
	if t.seen++; len(t.sample) == 2*sampled {
		for i := range sampled {
			t.sample[i] = t.sample[2*i]
		}
		t.sample, t.stride = t.sample[:sampled], 2*t.stride
	}
}

func (t *tally) addText(value string, isSeed bool) {
	if len(t.everyone) > maxValues {
		return
	}
	if t.everyone[value]++; isSeed {
		t.seeds[value]++
	}
}

func (t *tally) band(value float64) string {
	at, _ := slices.BinarySearch(t.edges, value)
	return strconv.Itoa(at)
}

// evidence gives, for each value, the logarithm of how much commoner it is among the seeds than among everyone.
func (t *tally) evidence() map[string]float64 {
	slices.Sort(t.sample)
	for band := 1; band < bands && len(t.sample) > 0; band++ {
		t.edges = append(t.edges, t.sample[band*len(t.sample)/bands])
	}
	for _, value := range t.sample {
		t.everyone[t.band(value)]++
	}
	for _, value := range t.ofSeeds {
		t.seeds[t.band(value)]++
	}
	var people, seeds float64
	for value, count := range t.everyone {
		people, seeds = people+count, seeds+t.seeds[value]
	}
	if len(t.everyone) > maxValues || seeds == 0 {
		return nil
	}
	weights := map[string]float64{}
	for value, count := range t.everyone {
		share := count / people
		weights[value] = math.Log((t.seeds[value] + prior*share) / (seeds + prior) / share)
	}
	return weights
}

// similarByFeatures is naive Bayes. It keeps those whose features, taken together, speak for being a seed.
func similarByFeatures(ctx context.Context, source Source, seeds Set) (found []Candidate, err error) {
	tallies, err := tallyFeatures(ctx, source, seeds)
	if err != nil {
		return nil, err
	}
	weights, names := map[string]map[string]float64{}, slices.Sorted(maps.Keys(tallies))
	for name, each := range tallies {
		weights[name] = each.evidence()
	}
	err = source.Profiles(ctx, func(profile Profile) {
		var score float64
		for _, name := range names { // in one order, because a sum of floats depends on it
			if number, has := profile.Numbers[name]; has {
				score += weights[name][tallies[name].band(number)]
			} else if text, has := profile.Texts[name]; has {
				score += weights[name][text]
			}
		}
		if score > 1e-9 && !seeds[profile.ID] {
			found = append(found, Candidate{ID: profile.ID, Score: score})
		}
	})
	if err == nil && len(found) == 0 {
		err = fault.New(fault.Invalid, "lookalike.error.nobodyAlike")
	}
	return found, err
}

func tallyFeatures(ctx context.Context, source Source, seeds Set) (map[string]*tally, error) {
	tallies := map[string]*tally{}
	of := func(name string) *tally {
		if tallies[name] == nil {
			tallies[name] = &tally{everyone: map[string]float64{}, seeds: map[string]float64{}, stride: 1}
		}
		return tallies[name]
	}
	return tallies, source.Profiles(ctx, func(profile Profile) {
		for name, value := range profile.Numbers {
			of(name).addNumber(value, seeds[profile.ID])
		}
		for name, value := range profile.Texts {
			of(name).addText(value, seeds[profile.ID])
		}
	})
}
