package monitor_test

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/ledger"
	"waggle/models/monitor"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `pools: {wheel: {release: now, prizes: [{key: gold, stock: 30}]}}
tasks: {spin: {validator: [auth, {limit: 2}], reward: {draw: wheel}}, visit: {name: Visit}}`

func run(t *testing.T, workers ...func(context.Context)) {
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, work := range workers {
		running.Go(func() { work(ctx) })
	}
	t.Cleanup(func() {
		stop()
		running.Wait()
	})
}

func TestStatsAddUpAcrossNodes(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		nodes := []*enginetest.Engine{e, enginetest.With(t, e.Store, e.Hot)}
		var watcher *monitor.Monitor
		for _, node := range nodes {
			events := ledger.NewEvents(e.Store, testenv.Log(t))
			monitor.KeepTotals(events)
			watcher = monitor.New(e.Store, e.Hot.Counters, node.Pools, node.Tasks, testenv.Log(t))
			node.Tasks.Observe, node.Campaign = watcher.Observe, e.Campaign
			run(t, events.Run, watcher.Run)
		}
		nodes[1].Clock.Advance(time.Hour)
		for i := range 60 {
			request := e.Request(strconv.Itoa(i % 20))
			request.Key = strconv.Itoa(i)
			if _, code := nodes[i%2].Try(request); code == "" {
				nodes[i%2].Want(request, "") // a replay is no new play
			}
		}
		e.Want(e.Request(""), fault.NotSignedIn)
		for _, who := range []string{"0", "new"} {
			visit := e.Request(who)
			visit.Task = "visit"
			e.Want(visit, "")
		}

		var stats monitor.Stats
		testenv.Eventually(t, "every attempt is counted", func() bool {
			stats, _ = watcher.Stats(t.Context(), e.Campaign)
			var attempts int64
			for _, count := range stats.Rates {
				attempts += count
			}
			return attempts == 63 && stats.Plays == 42 && stats.Refused == 21
		})
		spin, visit := stats.Tasks[0], stats.Tasks[1]
		if stats.Participants != 21 || spin.Participants != 20 || spin.Plays != 40 || spin.Wins != 30 || visit.Name != "Visit" || visit.Plays != 2 || visit.Wins != 0 ||
			!slices.Equal(spin.Refusals, []monitor.Refusal{{Code: fault.LimitReached, Count: 20}, {Code: fault.NotSignedIn, Count: 1}}) || stats.Pools[0].Prizes[0].Issued != 30 {
			t.Errorf("the stats are %+v", stats)
		}
		wheel, _ := e.Pools.Get(t.Context(), e.Campaign, "wheel")
		begins := e.Campaign.Begins
		won, err := watcher.Won(t.Context(), e.Campaign, wheel, []time.Time{begins.Add(-time.Second), begins.Add(30 * time.Minute), begins.Add(2 * time.Hour)})
		if err != nil || !slices.Equal(won["gold"], []int64{0, 15, 30}) {
			t.Errorf("wins over time are %v, %v", won, err)
		}
	})
}

func TestSampleTrafficIsRealAndOnlyForTheDemo(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	traffic, actor := monitor.NewTraffic(e.Hot.Cache, e.Campaigns, e.Tasks, e.Pools), e.Actor
	run(t, traffic.Run)
	if err := traffic.Switch(t.Context(), actor, e.Campaign, true); !fault.Is(err, fault.Forbidden) || traffic.IsOn(t.Context(), e.Campaign) {
		t.Fatalf("outside the demo the switch gave %v", err)
	}
	actor.Workspace.Demo = true
	testenv.Require(t, traffic.Switch(t.Context(), actor, e.Campaign, true))
	testenv.Eventually(t, "a sample winner claims", func() bool {
		length, _ := e.Pools.QueueLength(t.Context(), e.Campaign)
		return length > 0 && traffic.IsOn(t.Context(), e.Campaign)
	})
	if testenv.Require(t, traffic.Switch(t.Context(), actor, e.Campaign, false)); traffic.IsOn(t.Context(), e.Campaign) || e.Audit() != "" {
		t.Errorf("it is still on, or the audit found: %s", e.Audit())
	}
}
