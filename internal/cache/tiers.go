package cache

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"waggle/internal/fault"
)

const (
	// MaxQueries is how many loads of one node may be in SQL at once. The rest wait, until their time is up.
	MaxQueries = 8
	sharedFor  = 10 * time.Minute
	// One look in sampleEvery counts toward the hottest keys, of which about maxTracked are kept.
	sampleEvery = 16
	maxTracked  = 2000
)

// Shared is the level that all nodes have in common.
type Shared interface {
	// GetAll has nil for each key that is missing.
	GetAll(ctx context.Context, keys []string) [][]byte
	SetAll(ctx context.Context, values map[string][]byte, ttl time.Duration)
}

// Tiers is what stands behind a node's own caches: the shared level, and then SQL. A nil one is SQL alone.
// A key names a version of its value, so an edit makes new keys, and nothing has to be taken out.
type Tiers struct {
	shared  Shared
	queries chan struct{}
	kinds   sync.Map

	mu   sync.Mutex
	heat map[Key]int64
}

// Key names something for admins, without its version.
type Key struct {
	Workspace int64  `json:"-"`
	Kind      string `json:"kind"`
	Name      string `json:"name"`
}

type counts struct{ looks, shared, sql atomic.Int64 }

// NewTiers takes nil for a node that shares nothing.
func NewTiers(shared Shared) *Tiers {
	return &Tiers{shared: shared, queries: make(chan struct{}, MaxQueries), heat: map[Key]int64{}}
}

func (t *Tiers) countsOf(kind string) *counts {
	found, known := t.kinds.Load(kind)
	if !known {
		found, _ = t.kinds.LoadOrStore(kind, &counts{})
	}
	return found.(*counts)
}

// Look counts one read, whichever level answers it.
func (t *Tiers) Look(key Key) {
	if t == nil || t.countsOf(key.Kind).looks.Add(1)%sampleEvery != 1 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for len(t.heat) >= maxTracked {
		for each, heat := range t.heat {
			if t.heat[each] = heat / 2; heat < 2*sampleEvery {
				delete(t.heat, each)
			}
		}
	}
	t.heat[key] += sampleEvery
}

// Fetch reads keys that the node lacks, as JSON from the shared level, and the rest with one call of query.
// Query gives a value for each key, in order. The zero T stands for an absent one, and is kept like any other.
func Fetch[T any](ctx context.Context, t *Tiers, kind string, keys []string, query func(missing []string) ([]T, error)) ([]T, error) {
	if t == nil {
		return query(keys)
	}
	values, stored := make([]T, len(keys)), make([][]byte, len(keys))
	if t.shared != nil {
		stored = t.shared.GetAll(ctx, keys)
	}
	var missing []string
	var places []int
	for i := range keys {
		if json.Unmarshal(stored[i], &values[i]) != nil {
			missing, places = append(missing, keys[i]), append(places, i)
		}
	}
	if t.countsOf(kind).shared.Add(int64(len(keys) - len(missing))); len(missing) == 0 {
		return values, nil
	}
	select {
	case t.queries <- struct{}{}:
		defer func() { <-t.queries }()
	case <-ctx.Done():
		return nil, fault.Of(fault.Overloaded).Because(ctx.Err())
	}
	t.countsOf(kind).sql.Add(int64(len(missing)))
	found, err := query(missing)
	encoded := make(map[string][]byte, len(missing))
	for i := 0; i < len(missing) && err == nil; i++ {
		if values[places[i]] = found[i]; t.shared != nil {
			encoded[missing[i]], err = json.Marshal(found[i])
		}
	}
	if err == nil && t.shared != nil {
		t.shared.SetAll(ctx, encoded, sharedFor)
	}
	return values, err
}

// FetchOne is Fetch for one key.
func FetchOne[T any](ctx context.Context, t *Tiers, kind, key string, query func() (T, error)) (value T, err error) {
	values, err := Fetch(ctx, t, kind, []string{key}, func([]string) ([]T, error) {
		found, err := query()
		return []T{found}, err
	})
	if err == nil {
		value = values[0]
	}
	return value, err
}

// Rate says which level answered one kind's reads, since the node started.
type Rate struct {
	Kind    string `json:"kind"`
	Process int64  `json:"process"`
	Shared  int64  `json:"redis"`
	SQL     int64  `json:"sql"`
}

// Heat is about how often a key was read. Older reads fade as new keys arrive.
type Heat struct {
	Key
	Reads int64 `json:"reads"`
}

// Report is how one node's caches do.
type Report struct {
	Rates   []Rate `json:"rates" doc:"Of the node that answered, over all workspaces."`
	Hottest []Heat `json:"hottest" doc:"This workspace's, sampled."`
}

// Report lists at most so many of the workspace's keys.
func (t *Tiers) Report(workspace int64, most int) Report {
	report := Report{[]Rate{}, []Heat{}}
	for kind, value := range t.kinds.Range {
		own := value.(*counts)
		shared, sql := own.shared.Load(), own.sql.Load()
		report.Rates = append(report.Rates, Rate{kind.(string), max(0, own.looks.Load()-shared-sql), shared, sql})
	}
	t.mu.Lock()
	heat := maps.Clone(t.heat)
	t.mu.Unlock()
	for key, reads := range heat {
		if key.Workspace == workspace {
			report.Hottest = append(report.Hottest, Heat{key, reads})
		}
	}
	slices.SortFunc(report.Rates, func(a, b Rate) int { return cmp.Compare(a.Kind, b.Kind) })
	slices.SortFunc(report.Hottest, func(a, b Heat) int {
		return cmp.Or(cmp.Compare(b.Reads, a.Reads), cmp.Compare(a.Kind+a.Name, b.Kind+b.Name))
	})
	report.Hottest = report.Hottest[:min(most, len(report.Hottest))]
	return report
}
