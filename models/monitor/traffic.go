package monitor

import (
	"context"
	crand "crypto/rand"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

const (
	// TrafficLasts is when sample traffic stops by itself.
	TrafficLasts = 10 * time.Minute
	trafficTick  = 200 * time.Millisecond
	// maxSamplePlays bounds the sample plays that are under way on one node.
	maxSamplePlays = 64
)

// Traffic sends sample participants through the real engine, in the demo workspace only.
// The switch is in the hot store, so any node can show it and turn it off.
type Traffic struct {
	// Observe, if set, hears of each sample play, as of one that came over the network.
	Observe func(workspace int64, refusal fault.Code, took time.Duration)

	switches  hot.Cache
	campaigns *campaign.Campaigns
	tasks     *task.Tasks
	pools     *pool.Pools
	started   chan trafficRun
	slots     chan struct{}
}

// trafficRun goes on while the switch holds its token.
type trafficRun struct {
	campaign *campaign.Campaign
	token    string
}

// NewTraffic makes a switch that does nothing until Run.
func NewTraffic(switches hot.Cache, campaigns *campaign.Campaigns, tasks *task.Tasks, pools *pool.Pools) *Traffic {
	return &Traffic{switches: switches, campaigns: campaigns, tasks: tasks, pools: pools, started: make(chan trafficRun, 16), slots: make(chan struct{}, maxSamplePlays)}
}

func switchKey(c *campaign.Campaign) string { return "traffic/" + strconv.FormatInt(c.ID, 10) }

// IsOn reports whether the campaign is being sent sample traffic.
func (t *Traffic) IsOn(ctx context.Context, c *campaign.Campaign) bool {
	token, _ := t.switches.Get(ctx, switchKey(c))
	return len(token) > 0
}

// Switch turns sample traffic on or off.
func (t *Traffic) Switch(ctx context.Context, actor identity.Actor, c *campaign.Campaign, on bool) error {
	if !actor.Workspace.Demo || actor.Workspace.ID != c.WorkspaceID {
		return fault.New(fault.Forbidden, "monitor.error.notDemo")
	}
	if was := t.IsOn(ctx, c); was != on {
		if _, err := t.campaigns.Change(ctx, actor, c.Slug, func(edit *campaign.Edit) error {
			return edit.Record("campaign.traffic", "", map[string]bool{"on": was}, map[string]bool{"on": on})
		}); err != nil {
			return err
		}
	}
	if !on {
		t.switches.Set(ctx, switchKey(c), []byte{}, TrafficLasts)
		return nil
	}
	run := trafficRun{c, crand.Text()}
	t.switches.Set(ctx, switchKey(c), []byte(run.token), TrafficLasts)
	select {
	case t.started <- run:
		return nil
	default:
		return fault.Of(fault.Overloaded)
	}
}

// Run sends the traffic that was switched on at this node, until ctx ends.
func (t *Traffic) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	for {
		select {
		case run := <-t.started:
			running.Go(func() { t.send(ctx, run, &running) })
		case <-ctx.Done():
			return
		}
	}
}

func (t *Traffic) send(ctx context.Context, run trafficRun, running *sync.WaitGroup) {
	ticker := time.NewTicker(trafficTick)
	defer ticker.Stop()
	for tick := 0; ; tick++ {
		if token, _ := t.switches.Get(ctx, switchKey(run.campaign)); string(token) != run.token {
			return
		}
		// The crowd swells and ebbs around 15 a second. People arrive, and stay for a few tries.
		for range int(3 + 2*math.Sin(float64(tick)/20) + 2*rand.Float64() - 0.5) {
			who := identity.Participant{ID: "sample-" + run.token[:3] + strconv.Itoa(tick+rand.N(40))}
			select {
			case t.slots <- struct{}{}:
				running.Go(func() {
					t.play(ctx, run.campaign, who)
					<-t.slots
				})
			default:
			}
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			t.switches.Set(ctx, switchKey(run.campaign), []byte{}, TrafficLasts)
			return
		}
	}
}

// needsMore is true of a task that would refuse nearly every newcomer who brings no answers, points or cards.
func needsMore(t *task.Task) bool {
	return t.Trigger != "" || len(t.Asks()) > 0 || slices.ContainsFunc(t.Steps, func(each step.Placed) bool {
		return each.Kind.Name == "spendPoints" || each.Kind.Name == "spendCards"
	})
}

// play drops errors: refusals are part of the sample, and the monitor has counted them.
func (t *Traffic) play(ctx context.Context, started *campaign.Campaign, who identity.Participant) {
	c, err := t.campaigns.Cached(ctx, started.WorkspaceID, started.Slug)
	if err != nil {
		return
	}
	tasks, _ := t.tasks.List(ctx, c)
	if open := slices.DeleteFunc(slices.Clone(tasks), needsMore); len(open) > 0 {
		tasks = open
	} else if len(tasks) == 0 {
		return
	}
	began := time.Now()
	answer, err := t.tasks.Play(ctx, task.Request{Campaign: c, Task: tasks[rand.N(len(tasks))].Key, Participant: who})
	if t.Observe != nil {
		t.Observe(c.WorkspaceID, fault.CodeOf(err), time.Since(began))
	}
	result, _ := answer.Result()
	for _, reward := range result.Rewards {
		if reward.Kind == "prize" && rand.N(3) > 0 {
			address := pool.Address{Recipient: "Sample winner", Phone: "000 0000 0000", Address: "Sample address, not for delivery"}
			_, _ = t.pools.Claim(ctx, c, who, reward.ID, doc.From(address))
		}
	}
}
