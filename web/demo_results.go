package web

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/experiment"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/results"
	"waggle/models/task"
	"waggle/models/trigger"
)

const demoTried = "tea-week"

//go:embed demo_results.yaml
var demoTriedFile []byte

// addDemoResults gives one campaign ten days of history. Its plays and claims are real ones, made in the past.
func (n *node) addDemoResults(ctx context.Context, demo identity.Workspace) error {
	if _, err := n.Campaigns.Get(ctx, demo.ID, demoTried); !fault.Is(err, fault.NotFound) {
		return err
	}
	file, err := doc.ParseYAML(demoTriedFile)
	if err != nil {
		return err
	}
	day := func(days int) *doc.Node { return doc.Text(time.Now().AddDate(0, 0, days).Format(time.DateOnly)) }
	c, err := n.Files.Apply(ctx, identity.System(demo), demoTried, file.Set("begins", day(-11)).Set("ends", day(20)))
	if err != nil {
		return err
	}
	crowd := demoVisitors{node: n, campaign: c, luck: rand.New(rand.NewPCG(8, 8))}
	for _, stage := range []func(context.Context) error{crowd.visit, n.Results.Flush, crowd.play, n.Results.CatchUp, crowd.order} {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return nil
}

type demoVisitors struct {
	*node
	campaign *campaign.Campaign
	luck     *rand.Rand
	players  []task.Request
}

func (d *demoVisitors) visit(ctx context.Context) error {
	var visits []results.Visit
	var people []identity.Participant
	var units []experiment.Unit
	channels := []string{"wechat", "wechat", "wechat", "wechat", "newsletter", "newsletter", "poster", "friend", "", ""}
	for daysAgo, count := range []int{150, 164, 139, 178, 196, 142, 118, 127, 91, 55} {
		for range count {
			who := identity.Participant{ID: "tea-" + strconv.Itoa(1001+len(people))}
			people, units = append(people, who), append(units, experiment.UnitOf(d.campaign.WorkspaceID, who, ""))
			at := time.Now().AddDate(0, 0, -daysAgo).Add(-10*time.Minute - time.Duration(d.luck.Int64N(int64(23*time.Hour))))
			visits = append(visits, results.Visit{Campaign: d.campaign.ID, Channel: channels[d.luck.IntN(len(channels))], First: true, At: at})
		}
	}
	assigned, err := d.Experiments.Assign(ctx, d.campaign, "headline", time.Now(), units...)
	for i, each := range assigned {
		visit := visits[i]
		each.Exposure.AtMilli = visit.At.UnixMilli()
		d.Results.NoteExposures(each.Exposure)
		d.Results.Note(visit)
		plays := d.luck.Float64() < map[string]float64{"a": 0.27, "b": 0.39}[each.Arm]
		if plays {
			d.players = append(d.players, task.Request{Campaign: d.campaign, Task: "scratch", Participant: people[i], At: visit.At.Add(time.Minute), First: results.Via(visit.Channel)})
		}
		visit.Holder = units[i].Holder
		d.click(visit, plays)
	}
	return err
}

func (d *demoVisitors) click(visit results.Visit, plays bool) {
	for _, block := range []struct {
		id, kind string
		odds     float64
	}{{"b4", "button", 0.14}, {"b6", "myPrizes", 0.04}, {"b7", "share", 0.06}, {"b8", "rulesSheet", 0.09}} {
		if visit.Spot = (results.Spot{Page: "home", Block: block.id, Kind: block.kind}); d.luck.Float64() < block.odds {
			d.Results.Note(visit)
		}
	}
	if visit.Spot = (results.Spot{Page: "home", Block: "b3", Kind: "scratchCard"}); plays {
		d.Results.Note(visit)
	}
}

func (d *demoVisitors) play(ctx context.Context) error {
	var playing []task.Playing
	for _, each := range d.players {
		playing = append(playing, d.Tasks.Start(ctx, each))
	}
	for i, each := range playing {
		answer, err := each.Wait()
		if err != nil {
			return err
		}
		result, err := answer.Result()
		if len(result.Rewards) > 0 && result.Rewards[0].Kind == pool.GrantKind && d.luck.Float64() < 0.7 {
			_, err = d.Pools.Claim(ctx, d.campaign, d.players[i].Participant, result.Rewards[0].ID, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// order tells only the results, since a host's event would start other campaigns' tasks too.
func (d *demoVisitors) order(ctx context.Context) error {
	var orders []trigger.ReportedOrder
	for i, each := range d.players {
		if d.luck.Float64() < 0.24 {
			orders = append(orders, trigger.ReportedOrder{
				ID: "TW-" + strconv.Itoa(1001+i), Holder: each.Participant.Holder(d.campaign.WorkspaceID), AtMilli: each.At.Add(5 * time.Minute).UnixMilli(), Amount: new(3900 + 1000*d.luck.Int64N(14)),
			})
		}
	}
	data, err := json.Marshal(orders)
	return errors.Join(err, d.store.Write(ctx, func(tx *gorm.DB) error {
		return d.Results.Count(tx, []ledger.Event{{Name: trigger.OrdersReported, Workspace: d.campaign.WorkspaceID, Data: data}})
	}))
}
