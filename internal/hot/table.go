package hot

import (
	"time"

	"github.com/maypok86/otter/v2"
)

const (
	// tableBytes bounds each table. Past it, the least useful entries are forgotten.
	tableBytes = 64 << 20
	// entryBytes is roughly what an entry costs besides its key and its value.
	entryBytes = 160
)

// entry is a value with its expiry. The zero entry is a missing one.
type entry[V any] struct {
	value V
	until time.Time
}

func (e entry[V]) alive() bool { return time.Now().Before(e.until) }

// table is a bounded map whose entries expire.
type table[V any] struct {
	cache *otter.Cache[string, entry[V]]
}

// newTable takes a function that estimates a value's bytes, or nil for small values.
func newTable[V any](size func(V) int) table[V] {
	return table[V]{otter.Must(&otter.Options[string, entry[V]]{
		MaximumWeight: tableBytes,
		Weigher: func(key string, each entry[V]) uint32 {
			bytes := entryBytes + len(key)
			if size != nil {
				bytes += size(each.value)
			}
			return uint32(min(bytes, tableBytes+1))
		},
		ExpiryCalculator: otter.ExpiryWritingFunc(func(each otter.Entry[string, entry[V]]) time.Duration {
			return max(time.Until(each.Value.until), time.Millisecond)
		}),
	})}
}

func (t table[V]) get(key string) (V, bool) {
	found, _ := t.cache.GetIfPresent(key)
	if !found.alive() {
		var none V
		return none, false
	}
	return found.value, true
}

func (t table[V]) set(key string, value V, ttl time.Duration) {
	t.cache.Set(key, entry[V]{value, time.Now().Add(ttl)})
}

// update runs change alone on key's entry, which is zero when missing or expired,
// and drops the entry if change leaves it so.
func (t table[V]) update(key string, change func(*entry[V])) {
	t.cache.Compute(key, func(current entry[V], _ bool) (entry[V], otter.ComputeOp) {
		if !current.alive() {
			current = entry[V]{}
		}
		change(&current)
		if !current.alive() {
			return current, otter.InvalidateOp
		}
		return current, otter.WriteOp
	})
}

func (t table[V]) close() { t.cache.StopAllGoroutines() }
