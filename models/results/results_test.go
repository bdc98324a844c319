package results_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/checkout"
	"waggle/models/engine/enginetest"
	"waggle/models/experiment"
	"waggle/models/identity"
	"waggle/models/results"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `guests: true
pools: {wheel: {release: now, prizes: [{key: mug, stock: 1000, weight: 1, cost: 300}]}}
promotions: {tenth: {type: percentOff, percent: 10}}
tasks:
  spin: {reward: [draw: wheel]}
  wave: {reward: [{points: 1, cost: 7}]}
`

func report(e *enginetest.Engine, filter results.Filter) results.Report {
	e.T.Helper()
	testenv.Require(e.T, e.Results.CatchUp(e.T.Context()))
	found, err := e.Results.Report(e.T.Context(), e.Campaign, filter)
	testenv.Require(e.T, err)
	return found
}

func of(e *enginetest.Engine, channel string) results.Counts {
	return report(e, results.Filter{Channel: channel}).Totals.Counts
}

func play(e *enginetest.Engine, task string, who identity.Participant, channel string) {
	e.T.Helper()
	request := e.Of(task, "", "")
	request.Participant, request.First = who, results.Via(channel)
	e.Want(request, "")
}

func TestAChannelFollowsAGuestToTheirClaimAndOrder(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		ctx, guest, ann := t.Context(), identity.Participant{ID: "g", Guest: true}, identity.Participant{ID: "ann"}
		seen := results.Visit{Campaign: e.Campaign.ID, Channel: "poster", First: true, At: e.Clock.Now()}
		e.Results.Note(seen)
		seen.Spot = results.Spot{Page: "home", Block: "b2", Kind: "wheel"}
		e.Results.Note(seen)
		play(e, "spin", guest, "poster")
		testenv.Require(t, e.Guests.Merge(ctx, 1, guest, ann))
		play(e, "wave", ann, "")
		play(e, "wave", identity.Participant{ID: "bob"}, "")
		held, err := e.Pools.Held(ctx, e.Campaign, ann)
		testenv.Require(t, err)
		_, err = e.Pools.Claim(ctx, e.Campaign, ann, held[0].ID, nil)
		testenv.Require(t, err)

		e.Clock.Advance(96 * time.Hour)
		_, _, err = e.Checkout.Place(ctx, e.Actor.Workspace, ann, e.Parse(`{id: A, payable: 9000, lines: [{id: x, unitPrice: 5000, quantity: 2}]}`))
		testenv.Require(t, err)
		_, err = e.Checkout.Pay(ctx, 1, "A")
		testenv.Require(t, err)
		want := results.Counts{
			Views: 1, Deeds: experiment.Deeds{Clicks: 1, Plays: 2, Wins: 1, Claims: 1, Orders: 1, Revenue: 9000, Cost: 300 + 7 + 1000},
			Funnel: results.Funnel{Visitors: 1, Clickers: 1, Players: 1, Winners: 1, Claimers: 1, Buyers: 1},
		}
		enginetest.Equal(t, of(e, "poster"), want)
		enginetest.Equal(t, of(e, results.Direct), results.Counts{Deeds: experiment.Deeds{Plays: 1, Cost: 7}, Funnel: results.Funnel{Players: 1}})

		exported, err := e.Results.ExportPerson(ctx, 1, ann)
		if testenv.Require(t, err); !strings.Contains(fmt.Sprint(exported), "channel:poster") {
			t.Errorf("her export is %v", exported)
		}
		testenv.Require(t, e.Results.ErasePerson(ctx, 1, ann))
		exported, _ = e.Results.ExportPerson(ctx, 1, ann)
		enginetest.Equal(t, exported, nil)

		e.Clock.Advance(24 * time.Hour)
		_, _, err = e.Checkout.Refund(ctx, 1, "A", doc.From(checkout.Refunding{ID: "R", Lines: []checkout.Units{{ID: "x", Quantity: 1}}}))
		testenv.Require(t, err)
		want.Revenue, want.Cost = 4500, 807
		enginetest.Equal(t, of(e, "poster"), want)

		all := report(e, results.Filter{})
		enginetest.Equal(t, fmt.Sprint(all.Step, len(all.Series), all.Series[0].Plays, all.Series[4].Revenue, all.Blocks), "day5 3 4500 [{{home b2 wheel} 1}]")
		enginetest.Equal(t, report(e, results.Filter{Until: e.Campaign.Begins.Add(96 * time.Hour)}).Totals.Orders, 0)
		var export strings.Builder
		testenv.Require(t, e.Results.Write(ctx, e.Campaign, results.Filter{From: e.Campaign.Begins.Add(96 * time.Hour)}, &export))
		enginetest.Equal(t, strings.Fields(export.String())[1:], []string{"2026-11-05,poster,0,0,0,0,0,1,45.00,5.00,0,0,0,0,0,1,9.00"})
	})
}

func TestARedPacketIsOneWinAlsoAsAPrize(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + `budgets: {main: {total: 1000}}
redPackets: {lucky: {min: 10, max: 10, budget: main}}
sales: {card: {price: 1, stock: 9}}
pools: {wheel: {release: now, prizes: [{key: cash, stock: 9, reward: [redPacket: lucky]}]}}
tasks: {rain: {reward: [redPacket: lucky, points: 1]}, spin: {reward: [draw: wheel]}, rush: {reward: [saleToken: card]}}
`)
	for _, task := range []string{"rain", "spin", "rush"} {
		play(e, task, identity.Participant{ID: task}, task)
		counts := of(e, task)
		enginetest.Equal(t, fmt.Sprint(task, counts.Wins, counts.Winners), task+"1 1")
	}
}

func TestTheHostsOrdersCountOnceAndWithinAWeek(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		e.Clock.Advance(time.Hour)
		play(e, "wave", identity.Participant{ID: "ann"}, "mail")
		play(e, "wave", identity.Participant{ID: "ann"}, "poster")
		e.Clock.Advance(9 * 24 * time.Hour)
		_, err := e.Triggers.Receive(t.Context(), 1, e.Parse(`events:
- {participant: ann, name: order.paid, order: before, amount: 1, at: "2026-11-01T00:30:00Z"}
- {participant: ann, name: order.paid, order: A, amount: 500, at: "2026-11-02T00:00:00Z"}
- {participant: ann, name: order.paid, order: A, amount: 500, at: "2026-11-02T00:01:00Z"}
- {participant: ann, name: order.refunded, order: B, at: "2026-11-04T00:00:00Z"}
- {participant: ann, name: order.paid, order: B, amount: 70, at: "2026-11-03T00:00:00Z"}
- {participant: ann, name: order.paid, order: late, amount: 9000, at: "2026-11-09T00:00:00Z"}
- {participant: stranger, name: order.paid, order: C, amount: 9000, at: "2026-11-02T00:00:00Z"}`))
		testenv.Require(t, err)
		e.Work()
		testenv.Eventually(t, "the orders are counted", func() bool { return of(e, "").Orders > 0 })
		enginetest.Equal(t, of(e, "poster"), results.Counts{Deeds: experiment.Deeds{Plays: 1, Orders: 2, Revenue: 500, Cost: 7}, Funnel: results.Funnel{Buyers: 1}})
		enginetest.Equal(t, of(e, "").Orders, 2)
	})
}

func TestMadeUpChannelsAreBounded(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		e.Results.ChannelNames = func(*gorm.DB, int64) (map[string]string, error) { return map[string]string{"mail": "Newsletter"}, nil }
		for i := range results.MaxChannels + 5 {
			e.Results.Note(results.Visit{Campaign: e.Campaign.ID, Channel: fmt.Sprint("junk-", i), At: e.Clock.Now()})
		}
		enginetest.Equal(t, of(e, results.Other).Views, 5)
		play(e, "wave", identity.Participant{ID: "ann"}, "mail")
		enginetest.Equal(t, report(e, results.Filter{Channel: "mail"}).Channels[0].Name, "Newsletter")
	})
}

func TestTwoNodesCountEachPersonOnce(t *testing.T) {
	enginetest.Race(t, file+"experiments: {x: {status: running, arms: [{name: A}, {name: B}]}}", func(nodes [2]*enginetest.Engine) {
		enginetest.AtOnce(120, func(i int) fault.Code {
			e, who := nodes[i%2], identity.Participant{ID: fmt.Sprint(i / 4)}
			unit := experiment.UnitOf(1, who, "")
			assigned, err := e.Experiments.Assign(t.Context(), e.Campaign, "x", e.Clock.Now(), unit)
			if err == nil && assigned[0].Exposure != nil {
				e.Results.NoteExposures(assigned[0].Exposure)
			}
			e.Results.Note(results.Visit{Campaign: e.Campaign.ID, Holder: unit.Holder, Channel: "mail", First: true, At: e.Clock.Now()})
			code := e.Code("wave", who.ID, "")
			if err = errors.Join(err, e.Results.CatchUp(t.Context())); err != nil {
				t.Error(err)
			}
			return code
		})
		got := of(nodes[0], "")
		var members int64
		testenv.Require(t, nodes[0].Store.Read(t.Context()).Table("experiment_members").Count(&members).Error)
		enginetest.Equal(t, []int64{got.Views, got.Visitors, got.Plays, got.Players, members}, []int64{120, 30, 120, 30, 30})
	})
}
