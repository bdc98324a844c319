package pool_test

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/pool"
)

const day = 24 * time.Hour

func wheel(settings string) string {
	return enginetest.TenDays + "tasks: {spin: {reward: {draw: wheel}}}\npools:\n  wheel: {" + settings + "}\n"
}

// rush plays at once, as so many people, and counts the prizes.
func rush(e *enginetest.Engine, plays, people int) map[string]int {
	var mu sync.Mutex
	var running sync.WaitGroup
	won := map[string]int{}
	for i := range plays {
		running.Go(func() {
			result, _ := e.Try(e.Request(strconv.Itoa(i % people)))
			mu.Lock()
			defer mu.Unlock()
			for _, reward := range result.Rewards {
				won[reward.Prize]++
			}
		})
	}
	running.Wait()
	return won
}

func count(e *enginetest.Engine) pool.Count {
	e.T.Helper()
	found, err := e.Pools.Get(e.T.Context(), e.Campaign, "wheel")
	testenv.Require(e.T, err)
	counts, err := e.Pools.Counts(e.T.Context(), e.Campaign, found)
	testenv.Require(e.T, err)
	return counts[0]
}

func wantNear(t *testing.T, what string, got, want int64) {
	t.Helper()
	if got < want-2 || got > want+2 {
		t.Errorf("%s is %d, want about %d", what, got, want)
	}
}

func TestARushGetsOnlyWhatIsReleasedAndTheLastUnitCanBeWon(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(wheel("prizes: [{key: gold, stock: 100}]"))
		e.Clock.Advance(3 * day)
		won := rush(e, 300, 300)["gold"]
		wantNear(t, "the rush's share after three days of ten", int64(won), 30)
		if got := count(e); got != (pool.Count{Key: "gold", Name: "gold", Stock: 100, Released: int64(won), Issued: int64(won), Remaining: int64(100 - won)}) {
			t.Errorf("%d were won, and the count is %+v", won, got)
		}
		e.Clock.Set(e.Campaign.Ends.Add(-time.Hour))
		if won += rush(e, 300, 300)["gold"]; won != 100 {
			t.Errorf("%d of 100 were won", won)
		}
	})
}

func TestTheGateIsASortedSetThatNothingDependsOn(t *testing.T) {
	redis := testenv.RedisServer(t)
	e := enginetest.With(t, testenv.Embedded(t), testenv.Hot(t, redis.URL))
	e.Apply(wheel("prizes: [{key: gold, stock: 100}]"))
	testenv.Eventually(t, "a play loads the gate", func() bool {
		rush(e, 1, 1)
		size, err := redis.Do("EVAL", "local k = redis.call('KEYS', '*gate*')[1]; return k and redis.call('ZCARD', k) or 0", 0)
		return err == nil && size == int64(100)
	})
	for _, trouble := range []func(){func() {}, func() { _, _ = redis.Do("FLUSHALL") }, redis.Kill} {
		trouble()
		e.Clock.Advance(2 * day)
		if rush(e, 100, 100); count(e).Issued != count(e).Released {
			t.Errorf("the count is %+v", count(e))
		}
	}
	wantNear(t, "issued", count(e).Issued, 60)
}

func TestPlayersWhoAreRefusedHideNoUnit(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(strings.Replace(wheel("prizes: [{key: gold, stock: 30}]"), "spin: {", "spin: {validator: {limit: 1}, ", 1))
	e.Want(e.Request("greedy"), "")
	stop := make(chan struct{})
	var running sync.WaitGroup
	defer running.Wait()
	defer close(stop)
	for range 8 {
		running.Go(func() {
			for {
				select {
				case <-stop:
					return
				default:
					e.Try(e.Request("greedy"))
				}
			}
		})
	}
	for i := range 20 {
		for count(e).Released == count(e).Issued {
			e.Clock.Advance(time.Hour)
		}
		if len(e.Want(e.Request(strconv.Itoa(i)), "").Rewards) != 1 {
			t.Fatalf("honest player %d missed a unit that was due", i)
		}
	}
}

func TestFallbackAndCaps(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		const settings = "release: now, fallback: pin, prizes: [{key: gold, stock: %d, perPerson: %d}, {key: pin, stock: 1000, perPerson: 4}]"
		want := func(plays, people int, want map[string]int) {
			t.Helper()
			if won := rush(e, plays, people); !maps.Equal(won, want) {
				t.Errorf("won %v, want %v", won, want)
			}
		}
		e.Apply(wheel(fmt.Sprintf(settings, 100, 0)))
		want(10, 5, map[string]int{"gold": 10})
		e.Apply(wheel(fmt.Sprintf(settings, 100, 3))) // the two that each has won already count
		want(100, 5, map[string]int{"gold": 5, "pin": 20})
		e.Apply(wheel(fmt.Sprintf(settings, 17, 3)))
		want(10, 10, map[string]int{"gold": 2, "pin": 3})
		e.Apply(wheel("missWeight: 1, " + strings.Replace(fmt.Sprintf(settings, 17, 3), "stock: 17", "weight: 0, stock: 17", 1)))
		want(50, 50, map[string]int{})
		e.Want(e.Request(""), fault.NotSignedIn)
	})
}

func TestStockChangesWhileLive(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		stock := func(units int64) string { return wheel(fmt.Sprintf("prizes: [{key: gold, stock: %d}]", units)) }
		e.Apply(stock(100))
		e.Clock.Advance(5 * day)
		rush(e, 20, 20)
		released := count(e).Released
		e.Apply(stock(300))
		if now := count(e); now.Released != released || now.Stock != 300 {
			t.Errorf("raising the stock took released from %d to %+v", released, now)
		}
		e.Clock.Advance(day)
		wantNear(t, "released a day after the rise", count(e).Released, 101)

		found, _ := e.Pools.Get(t.Context(), e.Campaign, "wheel")
		planned, err := e.Pools.Planned(t.Context(), e.Campaign, found, []time.Time{e.Campaign.Begins.Add(-day), e.Campaign.Begins.Add(2 * day), e.Campaign.Begins.Add(8 * day), e.Campaign.Ends})
		testenv.Require(t, err)
		for i, want := range []int64{0, 20, 201, 300} {
			wantNear(t, "a point of the plan", planned["gold"][i], want)
		}

		enginetest.WantFault(t, e.TryApply(strings.Replace(stock(19), "name: Test", "name: Renamed", 1)), "line 8: pools.wheel.prizes[0].stock", "below the 20")
		if stored, _ := e.Campaigns.Get(t.Context(), 1, enginetest.Slug); stored.Name != "Test" || count(e).Stock != 300 {
			t.Error("a refused file changed something")
		}
		stale := e.Request("late")
		e.Apply(stock(20))
		if won := e.Want(stale, "").Rewards; len(won) > 0 || count(e).Remaining != 0 {
			t.Errorf("a node that still believes in 300 gave %v", won)
		}
		enginetest.WantFault(t, e.TryApply(wheel("prizes: [{key: other, stock: 1}]")), "pools.wheel", "“gold” has been won")
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays), "pools", "“gold” has been won")
	})
}

func TestThePlanFollowsTheCampaignsWindow(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		file := wheel("prizes: [{key: gold, stock: 100}]")
		e.Clock.Advance(5 * day)
		e.Apply(strings.NewReplacer("live", "draft", "gold", "gone").Replace(file))
		e.Apply(strings.NewReplacer("live", "draft", "100", "10").Replace(file))
		e.Apply(file)
		wantNear(t, "released when a draft goes live half way", count(e).Released, 50)
		e.Apply(strings.Replace(file, "2026-11-11", "2026-11-16", 1))
		e.Clock.Advance(5 * day)
		wantNear(t, "released after an extension", count(e).Released, 75)
	})
}

func TestSettingsThatContradictEachOther(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	const one = "prizes: [{key: a, stock: 1}]"
	for settings, want := range map[string]string{
		"prizes: []":                    "prizes: Add at least 1",
		"prizes: [{key: a}]":            "prizes[0].stock: This is required",
		"prizes: [{key: a, stock: -1}]": "prizes[0].stock: This must be at least 0",
		"prizes: [{key: a, stock: 1}, {key: a, stock: 1}]":                           "prizes[1].key: Another prize",
		"prizes: [{key: a, stock: 1, weight: 1, percent: 1}]":                        "prizes[0].percent: Give a weight or a percentage",
		"prizes: [{key: a, stock: 1, percent: 60}, {key: b, stock: 1, percent: 41}]": "prizes[1].percent: With this one",
		"fallback: b, " + one: "fallback: This pool has no prize “b”",
		"release: now, hours: [{from: '9:00', to: '10:00'}], " + one:               "hours: Daily hours apply only",
		"hours: [{from: '9:00', to: '9:00'}], " + one:                              "hours[0].to: This slot ends when it starts",
		"hours: [{from: '22:00', to: '2:00'}, {from: '1:59', to: '3:00'}], " + one: "hours[1].from: This slot overlaps",
	} {
		enginetest.WantFault(t, e.TryApply(wheel(settings)), "line 8: pools.wheel."+want)
	}
}
