package hot_test

import (
	"context"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"waggle/internal/hot"
	"waggle/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const brief = 50 * time.Millisecond

func noon() time.Time { return time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC) }

// successes runs attempt 200 times, 20 at once.
func successes(attempt func() bool) int64 {
	var count atomic.Int64
	var racers sync.WaitGroup
	for range 20 {
		racers.Go(func() {
			for range 10 {
				if attempt() {
					count.Add(1)
				}
			}
		})
	}
	racers.Wait()
	return count.Load()
}

func allows(ctx context.Context, store *hot.Store, key string, limit int, window time.Duration) bool {
	_, ok := store.Limiter.Allow(ctx, key, limit, window)
	return ok
}

func locks(ctx context.Context, store *hot.Store, key string) bool {
	_, ok := store.Locks.Lock(ctx, key, time.Hour)
	return ok
}

func TestLimiter(t *testing.T) {
	eachStore(t, func(t *testing.T, store *hot.Store) {
		ctx := t.Context()
		if got := successes(func() bool { return allows(ctx, store, "a", 7, time.Hour) }); got != 7 {
			t.Errorf("a limit of 7 allowed %d", got)
		}
		if wait, ok := store.Limiter.Allow(ctx, "a", 7, time.Hour); ok || wait < 50*time.Minute || wait > time.Hour {
			t.Errorf("past the limit: wait %v, ok %v", wait, ok)
		}
		if !allows(ctx, store, "A", 1, time.Hour) || allows(ctx, store, "none", 0, time.Hour) {
			t.Error("another key must be free, and a limit of 0 closed")
		}
		allows(ctx, store, "b", 1, 4*brief)
		testenv.Eventually(t, "the window ends despite refusals", func() bool { return allows(ctx, store, "b", 1, 4*brief) })
	})
}

func TestLocks(t *testing.T) {
	eachStore(t, func(t *testing.T, store *hot.Store) {
		ctx := t.Context()
		if got := successes(func() bool { return locks(ctx, store, "raced") }); got != 1 {
			t.Errorf("%d holders at once", got)
		}
		releaseRefused, _ := store.Locks.Lock(ctx, "raced", time.Hour)
		releaseRefused()
		if locks(ctx, store, "raced") {
			t.Error("a refused caller released the lock")
		}

		request, end := context.WithCancel(ctx)
		release, _ := store.Locks.Lock(request, "a", time.Hour)
		end()
		release()
		if !locks(ctx, store, "a") {
			t.Error("release did nothing after its context ended")
		}
	})
}

func TestLateReleaseLeavesTheNextHolder(t *testing.T) {
	check := func(t *testing.T, first, second *hot.Store) {
		releaseLate, _ := first.Locks.Lock(t.Context(), "a", brief)
		testenv.Eventually(t, "the lock expires", func() bool { return locks(t.Context(), second, "a") })
		releaseLate()
		if locks(t.Context(), first, "a") {
			t.Error("the first holder released the second one's lock")
		}
	}
	eachStore(t, func(t *testing.T, store *hot.Store) { check(t, store, store) })
	t.Run("two nodes", func(t *testing.T) {
		url := testenv.Redis(t)
		check(t, testenv.Hot(t, url), testenv.Hot(t, url))
	})
}

func wantFirst(t *testing.T, store *hot.Store, now time.Time, want hot.Unit, wantVerdict hot.Verdict) {
	t.Helper()
	if unit, verdict := store.Gates.Peek(t.Context(), "gate", now); unit != want || verdict != wantVerdict {
		t.Errorf("got %v and verdict %d, want %v and %d", unit, verdict, want, wantVerdict)
	}
}

func TestGateOrder(t *testing.T) {
	eachStore(t, func(t *testing.T, store *hot.Store) {
		ctx, now := t.Context(), noon()
		nine, ten := hot.Unit{Number: 9, Due: now}, hot.Unit{Number: 10, Due: now}
		early := hot.Unit{Number: math.MaxInt64}
		late := hot.Unit{Due: now.Add(time.Millisecond)}
		wantFirst(t, store, now, hot.Unit{}, hot.Unknown)

		store.Gates.Load(ctx, "gate", []hot.Unit{{Number: 77, Due: now}}, time.Hour)
		store.Gates.Load(ctx, "gate", []hot.Unit{late, ten, early, nine}, time.Hour)
		for _, unit := range []hot.Unit{early, nine, ten} {
			wantFirst(t, store, now, unit, hot.Due)
			wantFirst(t, store, now, unit, hot.Due)
			store.Gates.Remove(ctx, "gate", unit.Number)
			store.Gates.Remove(ctx, "gate", unit.Number)
		}
		wantFirst(t, store, now, late, hot.NotDue)
		wantFirst(t, store, late.Due, late, hot.Due)
		store.Gates.Remove(ctx, "gate", late.Number)
		wantFirst(t, store, now, hot.Unit{}, hot.Unknown)
	})
}

func TestGateTakesThousandsOfUnitsAndExpires(t *testing.T) {
	eachStore(t, func(t *testing.T, store *hot.Store) {
		units := make([]hot.Unit, 5000)
		for i := range units {
			units[i] = hot.Unit{Number: int64(i), Due: noon().Add(time.Duration(5000-i) * time.Second)}
		}
		store.Gates.Load(t.Context(), "gate", units, time.Hour)
		wantFirst(t, store, noon(), units[4999], hot.NotDue)

		store.Gates.Load(t.Context(), "gate", units[:2], 50*time.Millisecond)
		testenv.Eventually(t, "the gate expires", func() bool {
			store.Gates.Remove(t.Context(), "gate", 0)
			_, verdict := store.Gates.Peek(t.Context(), "gate", noon())
			return verdict == hot.Unknown
		})
	})
}

func TestCounters(t *testing.T) {
	eachStore(t, func(t *testing.T, store *hot.Store) {
		ctx := t.Context()
		successes(func() bool {
			store.Counters.Add(ctx, "a", map[string]int64{"plays": 2, "stock": -1}, time.Hour)
			return true
		})
		got := store.Counters.Read(ctx, []string{"missing", "a"})
		if want := []map[string]int64{{}, {"plays": 400, "stock": -200}}; !slices.EqualFunc(got, want, maps.Equal) {
			t.Errorf("read %v, want %v", got, want)
		}
		store.Counters.Add(ctx, "a", map[string]int64{"plays": 1}, brief)
		testenv.Eventually(t, "the sums expire", func() bool { return len(store.Counters.Read(ctx, []string{"a"})[0]) == 0 })
	})
}

func TestCache(t *testing.T) {
	eachStore(t, func(t *testing.T, store *hot.Store) {
		ctx, value := t.Context(), []byte("\x00\xff蜂")
		store.Cache.Set(ctx, "a", value, time.Hour)
		value[0] = 'x'
		if got, found := store.Cache.Get(ctx, "a"); !found || string(got) != "\x00\xff蜂" {
			t.Errorf("got %q, %v", got, found)
		}
		store.Cache.Set(ctx, "empty", nil, time.Hour)
		if _, found := store.Cache.Get(ctx, "empty"); !found {
			t.Error("an empty value is still a value")
		}
		store.Cache.Set(ctx, "a", value, brief)
		testenv.Eventually(t, "the value expires", func() bool {
			_, found := store.Cache.Get(ctx, "a")
			return !found
		})
		if err := store.Ping(ctx); err != nil {
			t.Errorf("a miss counted as an outage: %v", err)
		}
	})
}

// inbox records what a subscriber heard.
type inbox struct {
	mu       sync.Mutex
	messages []string
	gaps     atomic.Int64
	cancel   func()
}

func subscribe(store *hot.Store, topic string) *inbox {
	box := &inbox{}
	box.cancel = store.Bus.Subscribe(topic, func(payload []byte) {
		box.mu.Lock()
		defer box.mu.Unlock()
		box.messages = append(box.messages, string(payload))
	}, func() { box.gaps.Add(1) })
	return box
}

func (b *inbox) heard(want ...string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Equal(b.messages, want)
}

func TestBus(t *testing.T) {
	eachStore(t, func(t *testing.T, store *hot.Store) {
		stays, leaves, other := subscribe(store, "a"), subscribe(store, "a"), subscribe(store, "b")
		store.Bus.Publish(t.Context(), "a", []byte("one"))
		leaves.cancel()
		store.Bus.Publish(t.Context(), "a", []byte("two"))
		if !stays.heard("one", "two") || !leaves.heard("one") || !other.heard() {
			t.Errorf("heard %q, %q and %q", stays.messages, leaves.messages, other.messages)
		}
	})
}
