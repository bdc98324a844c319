package cache_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"waggle/internal/cache"
	"waggle/internal/fault"
	"waggle/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestACrowdMakesOneQueryAndTheNextNodeNone(t *testing.T) {
	shared := testenv.Hot(t, testenv.Redis(t))
	var asked atomic.Int64
	for _, want := range []string{"[{product 297 0 3}]", "[{product 297 3 0}]"} {
		tiers, own := cache.NewTiers(shared.Cache), cache.New[string, string](cache.Bounds{Size: 10})
		var crowd sync.WaitGroup
		for range 100 {
			crowd.Go(func() {
				keys := []string{"a", "absent", "b"}
				for _, key := range keys {
					tiers.Look(cache.Key{Workspace: 1, Kind: "product", Name: key})
				}
				got, err := own.GetAll(t.Context(), keys, func(ctx context.Context, keys []string) ([]string, error) {
					return cache.Fetch(ctx, tiers, "product", keys, func(missing []string) (values []string, _ error) {
						for _, key := range missing {
							asked.Add(1)
							values = append(values, strings.ToUpper(strings.TrimSuffix(key, "absent")))
						}
						return values, nil
					})
				})
				if err != nil || !slices.Equal(got, []string{"A", "", "B"}) {
					t.Errorf("got %q and %v", got, err)
				}
			})
		}
		crowd.Wait()
		if got := fmt.Sprint(tiers.Report(1, 9).Rates); got != want || asked.Load() != 3 {
			t.Errorf("the rates are %s after %d keys were queried, want %s", got, asked.Load(), want)
		}
		if len(tiers.Report(1, 2).Hottest) != 2 || len(tiers.Report(2, 9).Hottest) != 0 {
			t.Errorf("the hottest are %v, and another workspace's %v", tiers.Report(1, 2), tiers.Report(2, 9))
		}
	}
}

func TestQueriesPastTheCapWaitAndAreThenRefused(t *testing.T) {
	tiers, release := cache.NewTiers(nil), make(chan struct{})
	var started, running sync.WaitGroup
	for range cache.MaxQueries {
		started.Add(1)
		running.Go(func() {
			_, _ = cache.FetchOne(t.Context(), tiers, "page", "slow", func() (int, error) { started.Done(); <-release; return 1, nil })
		})
	}
	started.Wait()
	late, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := cache.FetchOne(late, tiers, "page", "next", func() (int, error) { return 1, nil }); !fault.Is(err, fault.Overloaded) {
		t.Errorf("one more query gave %v", err)
	}
	close(release)
	running.Wait()
}
