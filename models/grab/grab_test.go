package grab_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
)

func TestABadRequestNamesEachFieldAndStoresNothing(t *testing.T) {
	o := open(enginetest.New(t, testenv.Embedded(t)))
	for changes, want := range map[string]string{
		"returns: 2027-03-31":           "returns",
		"departs: 2026-10-31":           "departs",
		"departs: 04/01/2027":           "departs",
		"returns: 2027-02-30":           "returns",
		"returns: 2037-01-01":           "returns",
		"wanted: 4":                     "wanted",
		"phone: call me":                "phone",
		`travellers: 0, phone: "12345"`: "travellers phone",
	} {
		_, err := o.desk().Submit(t.Context(), identity.Participant{ID: "ann"}, o.wish(changes), "")
		var fields []string
		for _, each := range fault.All(err) {
			fields = append(fields, each.Field)
		}
		if strings.Join(fields, " ") != want {
			t.Errorf("%s gave %v", changes, err)
		}
	}
	enginetest.Equal(t, len(must(o.desk().List(t.Context(), grab.Filter{Limit: 9}))), 0)
	spelt := o.trip(o.ask("departs: 2026/11/1, returns: 2026年11月3日, phone: １３８-００００-１２３４")).Wish
	enginetest.Equal(t, fmt.Sprint(spelt.Departs, " ", spelt.Days()), "2026-11-01 3")
}

func TestADoubleSubmitMakesOneRequest(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		submit := func(changes, key string) (ledger.ID, error) {
			return o.desk().Submit(t.Context(), identity.Participant{ID: "ann"}, o.wish(changes), key)
		}
		enginetest.AtOnce(10, func(int) fault.Code { must(submit("", "")); return "" })
		all := must(o.desk().List(t.Context(), grab.Filter{Limit: 99}))
		enginetest.Equal(t, len(all), 1)
		must(o.desk().Cancel(t.Context(), all[0].ID, "", ""))
		if again, keyed := must(submit("", "")), must(submit("", "k")); again == all[0].ID || keyed == again || keyed != must(submit("", "k")) {
			t.Errorf("after %s was cancelled, the same wish gave %s, and with a key %s", all[0].ID, again, keyed)
		}
		_, err := submit("travellers: 3", "k")
		enginetest.Equal(t, fault.CodeOf(err), fault.KeyReused)
	})
}

func TestEachRefusalHasItsOwnCode(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		o.put("e", `{name: E, destinations: [日本], customizers: [{id: paused, paused: true}, {id: away, onDuty: false}, {id: late, tier: 2}, {id: self, phone: "13800001234"}, {id: traveller-1}, {id: gone}]}`)
		testenv.Require(t, o.trips.Suppliers.Remove(t.Context(), o.Actor, o.who("gone")))
		o.put("f", "{name: F, suspended: true, customizers: [{id: barred}]}")
		o.put("g", "{name: G, destinations: [Tokyo], customizers: [{id: elsewhere}]}")
		o.put("h", "{name: H, themes: [corporate], customizers: [{id: suits}]}")
		id := o.ask("")
		for key, code := range map[string]fault.Code{
			"paused": fault.CustomizerInactive, "gone": fault.CustomizerInactive, "away": fault.OffDuty, "barred": fault.SupplierSuspended, "late": fault.TierNotOpen,
			"elsewhere": fault.DestinationOutOfScope, "suits": fault.ThemeOutOfScope, "self": fault.OwnRequest, "traveller-1": fault.OwnRequest,
		} {
			o.want(code, id, key)
			if shown := len(o.board(key)) > 0; shown != (key == "away") {
				t.Errorf("%s's board shows it: %t", key, shown)
			}
		}
		o.want("", id, "a1", "a1")
		o.want(fault.CompanyHasSeat, id, "a2")
		o.want("", id, "b1", "c1", "a1")
		o.want(fault.Full, id, "d1")
		enginetest.Equal(t, len(o.board("d1")), 0)
		must(o.desk().Release(t.Context(), id, o.who("a1"), ""))
		o.want(fault.CoolingDown, id, "a1")
		enginetest.Equal(t, []int{len(o.board("a1")), len(o.board("a2"))}, []int{0, 1})
		o.Clock.Advance(time.Hour)
		o.want("", id, "a1")
		must(o.desk().Cancel(t.Context(), id, "", ""))
		o.want(fault.RequestClosed, id, "d1")

		o.policy("{openCap: 1, dailyCap: 2, supplierCap: 3, attempts: 6}")
		trips := []ledger.ID{o.ask(""), o.ask(""), o.ask(""), o.ask("")}
		o.want("", trips[0], "d1")
		o.want(fault.OpenCap, trips[1], "d1")
		must(o.desk().Release(t.Context(), trips[0], o.who("d1"), ""))
		o.want("", trips[1], "d1")
		o.want(fault.DailyCap, trips[2], "d1")
		o.want(fault.RateLimited, trips[2], "d1")
		o.want("", trips[1], "d1")
		o.want("", trips[2], "d2")
		must(o.desk().Release(t.Context(), trips[2], o.who("d2"), ""))
		o.want(fault.SupplierCap, trips[3], "d2")
		o.Clock.Advance(24 * time.Hour)
		o.want("", trips[3], "d2")
	})
}

func TestEachTierWaitsForItsDelayAlsoAfterARestart(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		o.put("a", "{name: A, customizers: [{id: a1, tier: 2}, {id: a2, tier: 3}]}")
		o.put("b", "{name: B, small: true, customizers: [{id: b1, tier: 3}]}")
		o.policy("{earlyPercent: 0}")
		id, asked := o.ask(""), o.Clock.Now()
		o.policy("{earlyPercent: 100, tier2Delay: 1, tier3Delay: 1}") // a request keeps the times that it was given
		o = open(o.Engine)
		o.Clock.Advance(30*time.Second - time.Millisecond)
		o.want(fault.TierNotOpen, id, "a1", "b1")
		if boards := must(o.desk().Boards(t.Context())); len(o.board("a1")) != 0 || !boards.Next.Equal(asked.Add(30*time.Second)) {
			t.Errorf("tier 2 sees %v, and the boards change next at %s", o.board("a1"), boards.Next)
		}
		o.Clock.Advance(time.Millisecond)
		enginetest.Equal(t, []int{len(o.board("a1")), len(o.board("a2"))}, []int{1, 0})
		o.want("", id, "a1")

		early := o.ask("travellers: 5")
		o.want("", early, "b1")
		o.want(fault.TierNotOpen, early, "a1")
	})
}

func TestARequestThatNobodyTakesIsDispatchedThenRaised(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		o.put("a", "{name: A, destinations: [Kyoto], groups: [gold], customizers: [{id: a1, tier: 3}]}")
		o.put("b", "{name: B, destinations: [Kyoto]}")
		o.put("d", "{name: D, destinations: [], customizers: [{id: d1}]}")
		testenv.Require(t, o.Profiles.Put(t.Context(), 1, identity.Participant{ID: "traveller-1"}, o.Parse("groups: [gold]")))
		o.policy("{grabWithin: 1m}")
		id := o.ask("")
		best := must(o.desk().Rank(t.Context(), o.trip(id)))[0]
		enginetest.Equal(t, fmt.Sprint(best.Customizer.Key, best.Reasons, best.Reasons.Score()), "a1[{place Kyoto 40} {group gold 10} {free  20} {unproven  10}] 80")
		o.pass(time.Minute)
		enginetest.Equal(t, o.standing(id), "waiting a:offered b:offered c:offered")
		enginetest.Equal(t, o.board("a1"), []ledger.ID{id}) // before its tier opens
		must(o.desk().Decline(t.Context(), id, o.who("a1")))
		o.pass(15 * time.Minute)
		enginetest.Equal(t, o.standing(id), "raised a:declined b:ignored c:ignored")
		must(o.desk().Assign(t.Context(), id, o.who("a1")))
		enginetest.Equal(t, o.timeline(id), "submitted dispatched dispatched dispatched declined ignored ignored raised assigned")

		o.put("d", "{name: D, destinations: [Peru]}")
		nowhere := o.ask("to: Atlantis, theme: corporate")
		enginetest.Equal(t, o.standing(nowhere), "raised")
		o.Clock.Set(time.Date(2027, 4, 2, 0, 0, 0, 0, time.UTC))
		o.pass(0)
		enginetest.Equal(t, o.standing(nowhere), "expired")
		enginetest.Equal(t, o.standing(id), "expired a:declined b:ignored c:ignored a:closed")
	})
}

func TestRulesDispatchAndOnlyThoseAskedCanAccept(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		o.put("a", "{name: A, destinations: [Kyoto], customizers: [{id: a1}, {id: a2, onDuty: false}]}")
		o.put("b", "{name: B, destinations: [Japan], themes: [corporate], customizers: [{id: b1}]}")
		enginetest.Equal(t, []string{o.trip(o.ask("")).Course.Route, o.trip(o.ask("theme: corporate, to: Peru")).Course.Route}, []string{"pool", "dispatch"})
		o.policy("{dispatchTo: 2, rules: [{destination: Asia, minBudget: 1000000}]}")
		pooled, id := o.ask("theme: corporate"), o.ask("theme: corporate, budgetPer: each, wanted: 1")
		enginetest.Equal(t, []string{o.standing(pooled), strings.Replace(o.standing(id), "b:offered a", "a:offered b", 1)}, []string{"waiting", "waiting a:offered b:offered"})
		o.want(fault.NotOffered, id, "c1")
		o.want("", id, "a1")
		o.want(fault.Full, id, "b1")
		must(o.desk().Release(t.Context(), id, o.who("a1"), ""))
		o.want("", id, "c1")
	})
}

func TestAMissedDeadlinePutsTheSeatBack(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		id := o.ask("wanted: 1")
		o.want("", id, "a1")
		o.pass(23 * time.Minute)
		o.pass(7 * time.Minute)
		enginetest.Equal(t, o.standing(id), "waiting a:missed")
		o.want("", id, "b1")
		must(o.desk().Contact(t.Context(), id, o.who("b1"), "Likes trains"))
		enginetest.Equal(t, codeOf(o.desk().HandOver(t.Context(), id, o.who("b1"), o.who("c1"))), fault.Invalid)
		must(o.desk().HandOver(t.Context(), id, o.who("b1"), o.who("b2")))
		enginetest.Equal(t, o.plan(id, "b1", 100), fault.NoSeat)
		o.pass(18 * time.Hour)
		o.pass(6 * time.Hour)
		o.want("", id, "c1")
		must(o.desk().Report(t.Context(), id, o.who("c1"), "Nobody answers"))
		enginetest.Equal(t, o.timeline(id), "submitted grabbed remindedToCall missed grabbed contacted handedOver remindedToPlan missed grabbed reported")
		cards := must(o.desk().Scorecards(t.Context(), nil))
		enginetest.Equal(t, []grab.Scorecard{cards[o.who("c1").ID], cards[o.who("b2").ID]}, []grab.Scorecard{{}, {CustomizerID: o.who("b2").ID, Dropped: 1}})
		enginetest.Equal(t, len(must(o.desk().List(t.Context(), grab.Filter{Reported: true, Limit: 9}))), 1)
		must(o.desk().Judge(t.Context(), id, true))
		enginetest.Equal(t, o.standing(id), "fake a:closed b:closed c:reported")
	})
}

func TestTheTravellerConfirmsThePlanThatTheySaw(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		d, id := o.desk(), o.ask("")
		o.Clock.Advance(4 * time.Second)
		o.want("", id, "a1", "b1", "c1")
		enginetest.Equal(t, []fault.Code{o.plan(id, "a1", 100), o.plan(id, "a1", 100), o.plan(id, "b1", 200)}, []fault.Code{"", "", ""})
		must(d.AskChanges(t.Context(), id, 1, "One more night"))
		o.plan(id, "a1", 150)
		enginetest.Equal(t, []fault.Code{
			codeOf(d.Confirm(t.Context(), id, 1, 1)), codeOf(d.Confirm(t.Context(), id, 3, 1)), codeOf(d.MarkPaid(t.Context(), id, "A")), codeOf(d.Rate(t.Context(), id, 5, "")),
			codeOf(d.Confirm(t.Context(), id, 1, 2)), codeOf(d.Confirm(t.Context(), id, 1, 2)), codeOf(d.Confirm(t.Context(), id, 2, 1)), o.plan(id, "b1", 50),
			codeOf(d.MarkPaid(t.Context(), id, "A")), codeOf(d.MarkPaid(t.Context(), id, "A")), codeOf(d.MarkPaid(t.Context(), id, "B")),
			codeOf(d.Rate(t.Context(), id, 5, "")), codeOf(d.Rate(t.Context(), id, 1, "")), codeOf(d.Cancel(t.Context(), id, "", "")),
		}, []fault.Code{
			fault.Conflict, fault.Conflict, fault.Conflict, fault.Conflict,
			"", "", fault.RequestClosed, fault.RequestClosed,
			"", "", fault.Conflict,
			"", fault.Conflict, fault.RequestClosed,
		})
		enginetest.Equal(t, o.timeline(id), "submitted grabbed grabbed grabbed planned planned changesAsked planned confirmed lost lost paid rated")
		other := o.ask("")
		enginetest.Equal(t, must(d.Funnel(t.Context(), time.Hour)), grab.Funnel{Submitted: 2, Grabbed: 1, Planned: 1, Confirmed: 1, Paid: 1, MedianWaitMilli: 4000, SlowWaitMilli: 4000, Waiting: 1})
		if reusable := must(d.Reusable(t.Context(), o.who("a1"), other)); len(reusable) != 1 || reusable[0].Proposal.Price != 150 {
			t.Errorf("a1 can reuse %+v", reusable)
		}
	})
}

func TestScorecardsSuggestTiersAndRankCustomizers(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		for range 5 {
			id := o.ask("")
			o.want("", id, "a1", "b1", "c1")
			o.plan(id, "a1", 100)
			o.plan(id, "b1", 100)
			must(o.desk().Confirm(t.Context(), id, 1, 1))
		}
		var tiers []int64
		for _, key := range []string{"a1", "b1", "c1", "d1"} {
			tiers = append(tiers, must(o.desk().Scorecards(t.Context(), nil))[o.who(key).ID].SuggestedTier())
		}
		enginetest.Equal(t, tiers, []int64{1, 2, 3, 0})
		for range 8 {
			o.want("", o.ask(""), "d1")
		}
		ranked := must(open(o.Engine).desk().Rank(t.Context(), o.trip(o.ask(""))))
		enginetest.Equal(t, []string{ranked[0].Customizer.Key, ranked[len(ranked)-1].Customizer.Key}, []string{"a1", "d1"})
	})
}

func TestContactsTypedElsewhereAreHiddenToo(t *testing.T) {
	wish := grab.Wish{To: "Kyoto 138-0000-1234", Phone: "1", Notes: "Mail bee@example.com, or ＋８６１３８００００１２３４. From 2027-04-01, 9000-12000 each."}.Public()
	enginetest.Equal(t, wish, grab.Wish{To: "Kyoto •••", Notes: "Mail ••• or •••. From 2027-04-01, 9000-12000 each."})
	for _, number := range []string{"１３８－００００－１２３４", "138 - 0000 - 1234", "138/0000/1234", "138\u00a00000–1234"} {
		enginetest.Equal(t, grab.Wish{Notes: number}.Public().Notes, "•••")
	}
	for typed, shown := range map[string]string{"加我微信号：beekeeper，谢谢": "加我微信号：•••，谢谢", "WeChat: beekeeper": "WeChat: •••", "my wechat is bee_keeper": "my wechat is •••", "微信ID: beekeeper": "微信ID: •••", "WhatsApp bee2027": "WhatsApp •••"} {
		enginetest.Equal(t, grab.Wish{Notes: typed}.Public().Notes, shown)
	}
	for _, dates := range []string{"WeChat please. Cruise line: Royal", "2027/4/1 - 2027/4/17", "12/20–12/27", "2027.04.01"} {
		enginetest.Equal(t, grab.Wish{Notes: dates}.Public().Notes, dates)
	}
}

func TestRacingChoicesAndSeatsLeaveOneOutcome(t *testing.T) {
	enginetest.Race(t, enginetest.TenDays, func(nodes [2]*enginetest.Engine) {
		offices := [2]*office{open(nodes[0]), open(nodes[1])}
		o := offices[0]
		o.addSuppliers()
		for range 20 {
			id := o.ask("")
			o.want("", id, "a1", "b1")
			o.plan(id, "a1", 100)
			o.plan(id, "b1", 100)
			var confirmed [2]fault.Code
			enginetest.AtOnce(6, func(i int) fault.Code {
				switch at := offices[i%2]; i {
				case 0, 1:
					confirmed[i] = codeOf(at.desk().Confirm(t.Context(), id, int64(i+1), 1))
					return ""
				case 2:
					return codeOf(at.desk().HandOver(t.Context(), id, at.who("b1"), at.who("b2")))
				default:
					return at.grab(id, []string{"c1", "c2", "d1"}[i-3])
				}
			})
			if got := o.standing(id); (confirmed[0] == "") == (confirmed[1] == "") || strings.Count(got, "won") != 1 || strings.Contains(got, "held") {
				t.Fatalf("the confirmations gave %q, and left %s", confirmed, got)
			}
		}
		o.policy("{openCap: 2}")
		var ids []ledger.ID
		for range 20 {
			ids = append(ids, o.ask(""))
		}
		enginetest.Equal(t, enginetest.AtOnce(20, func(i int) fault.Code { return offices[i%2].grab(ids[i], "d2") }), map[fault.Code]int{"": 2, fault.OpenCap: 18})
	})
}
