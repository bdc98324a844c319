package hot

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"
)

// memory is the in-process store. It also stands in for Redis during an outage.
type memory struct {
	calls      table[int]
	holders    table[uint64]
	gates      table[[]Unit]
	sums       table[map[string]int64] // a stored map never changes, so readers need no lock
	values     table[[]byte]
	lastHolder atomic.Uint64
}

func newMemory() *memory {
	const unitBytes, sumBytes = 32, 64
	return &memory{
		calls:   newTable[int](nil),
		holders: newTable[uint64](nil),
		gates:   newTable(func(units []Unit) int { return len(units) * unitBytes }),
		sums:    newTable(func(sums map[string]int64) int { return len(sums) * sumBytes }),
		values:  newTable(func(value []byte) int { return len(value) }),
	}
}

func (m *memory) close() {
	m.calls.close()
	m.holders.close()
	m.gates.close()
	m.sums.close()
	m.values.close()
}

func (m *memory) Allow(_ context.Context, key string, limit int, window time.Duration) (retryAfter time.Duration, ok bool) {
	m.calls.update(key, func(calls *entry[int]) {
		if calls.value == 0 {
			calls.until = time.Now().Add(window)
		}
		calls.value++
		if ok = calls.value <= limit; !ok {
			retryAfter = max(time.Until(calls.until), time.Millisecond)
		}
	})
	return retryAfter, ok
}

func (m *memory) Lock(_ context.Context, key string, ttl time.Duration) (release func(), ok bool) {
	me := m.lastHolder.Add(1)
	m.holders.update(key, func(holder *entry[uint64]) {
		if ok = holder.value == 0; ok {
			*holder = entry[uint64]{me, time.Now().Add(ttl)}
		}
	})
	return func() {
		m.holders.update(key, func(holder *entry[uint64]) {
			if holder.value == me {
				*holder = entry[uint64]{}
			}
		})
	}, ok
}

func (u Unit) rounded() Unit { return Unit{u.Number, time.UnixMilli(u.Due.UnixMilli()).UTC()} }

func (u Unit) verdict(now time.Time) Verdict {
	if u.Due.After(now) {
		return NotDue
	}
	return Due
}

func compareUnits(a, b Unit) int {
	return cmp.Or(a.Due.Compare(b.Due), cmp.Compare(a.Number, b.Number))
}

func (m *memory) Load(_ context.Context, name string, units []Unit, ttl time.Duration) {
	sorted := make([]Unit, len(units))
	for i, unit := range units {
		sorted[i] = unit.rounded()
	}
	slices.SortFunc(sorted, compareUnits)
	m.gates.set(name, sorted, ttl)
}

func (m *memory) Peek(_ context.Context, name string, now time.Time) (Unit, Verdict) {
	units, _ := m.gates.get(name)
	if len(units) == 0 {
		return Unit{}, Unknown
	}
	return units[0], units[0].verdict(now)
}

func (m *memory) Remove(_ context.Context, name string, number int64) {
	m.gates.update(name, func(gate *entry[[]Unit]) {
		// A copy, because Peek reads without the lock.
		gate.value = slices.DeleteFunc(slices.Clone(gate.value), func(unit Unit) bool { return unit.Number == number })
	})
}

func (m *memory) Add(_ context.Context, key string, deltas map[string]int64, ttl time.Duration) {
	m.sums.update(key, func(old *entry[map[string]int64]) {
		sums := make(map[string]int64, max(len(old.value), len(deltas)))
		maps.Copy(sums, old.value)
		for name, delta := range deltas {
			sums[name] += delta
		}
		old.value, old.until = sums, time.Now().Add(ttl)
	})
}

func (m *memory) Read(_ context.Context, keys []string) []map[string]int64 {
	groups := make([]map[string]int64, len(keys))
	for i, key := range keys {
		sums, _ := m.sums.get(key)
		groups[i] = make(map[string]int64, len(sums))
		maps.Copy(groups[i], sums)
	}
	return groups
}

func (m *memory) Get(_ context.Context, key string) ([]byte, bool) {
	value, found := m.values.get(key)
	return bytes.Clone(value), found
}

func (m *memory) Set(_ context.Context, key string, value []byte, ttl time.Duration) {
	m.values.set(key, bytes.Clone(value), ttl)
}

func (m *memory) GetAll(ctx context.Context, keys []string) [][]byte {
	values := make([][]byte, len(keys))
	for i, key := range keys {
		values[i], _ = m.Get(ctx, key)
	}
	return values
}

func (m *memory) SetAll(ctx context.Context, values map[string][]byte, ttl time.Duration) {
	for key, value := range values {
		m.Set(ctx, key, value, ttl)
	}
}
