package people_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/identity"
	"waggle/models/people"
)

const (
	day       = 24 * time.Hour
	customers = `id,age,city,joined,vip,a.b
ann,30,上海,2027-03-01 23:30,true,x
bob,41.5,Berlin,2026-01-15,false,
Bob,,berlin,,,y
cy,-2,NA,2027-03-02,TRUE,
`
)

func visit(id string, at time.Time, lat, lon float64) people.Event {
	return people.Event{Participant: id, Name: "visit", At: at, Lat: &lat, Lon: &lon}
}

func TestRulesOnFeatures(t *testing.T) {
	eachEngine(t, func(r *rig) {
		r.load(customers)
		for rule, want := range map[string]string{
			`{}`: "Bob ann bob cy", `{all: []}`: "Bob ann bob cy", `{any: []}`: "",
			`{feature: age, op: ">=", value: 30}`:                                                      "ann bob",
			`{feature: Age, op: ">", value: 30}`:                                                       "bob",
			`{feature: age, op: "<", value: 30}`:                                                       "cy",
			`{feature: age, op: "<=", value: "30"}`:                                                    "ann cy",
			`{feature: age, op: "!=", value: 30}`:                                                      "bob cy",
			`{not: {feature: age, op: "=", value: 30}}`:                                                "Bob bob cy",
			`{feature: age, op: missing}`:                                                              "Bob",
			`{feature: a.b, op: exists}`:                                                               "Bob ann",
			`{feature: city, op: in, value: [上海, Berlin, NA]}`:                                         "ann bob cy",
			`{feature: city, op: notIn, value: [Berlin]}`:                                              "Bob ann cy",
			`{feature: vip, op: "=", value: true}`:                                                     "ann cy",
			`{feature: joined, op: "=", value: 2027-03-01}`:                                            "ann",
			`{feature: joined, op: ">", value: 2027-03-01}`:                                            "cy",
			`{feature: joined, op: "<", value: "2027-03-01T15:31:00Z"}`:                                "ann bob",
			`{feature: joined, op: ">=", value: -30d}`:                                                 "ann cy",
			`{any: [{feature: age, op: in, value: [-2]}, {all: [{not: {feature: vip, op: exists}}]}]}`: "Bob cy",
		} {
			r.picks(rule, want)
		}
		for rule, want := range map[string]bool{`{feature: age, op: "!=", value: 1}`: false, `{not: {feature: age, op: "=", value: 1}}`: true} {
			matches, err := r.Match(r.t.Context(), r.ws, r.rule(rule), "stranger")
			r.must(err)
			r.same("a stranger under "+rule, matches, want)
		}
		found, err := r.Profiles(r.t.Context(), r.ws, people.Rule{}, "ann", 1)
		r.must(err)
		r.same("the page after ann", fmt.Sprint(found), "[{bob map[age:41.5 city:Berlin joined:2026-01-15 00:00:00 +0800 CST vip:false]}]")
		parts, err := r.Breakdown(r.t.Context(), r.ws, people.Rule{}, "vip")
		r.must(err)
		r.same("breakdown", fmt.Sprint(parts.Buckets, parts.Other, parts.Missing), "[{false 1} {true 2}] 0 1")
		r.in(2).picks(`{}`, "")
	})
}

func TestRulesOnEvents(t *testing.T) {
	eachEngine(t, func(r *rig) {
		buy := func(id, key, item string, amount int64, ago time.Duration) people.Event {
			return people.Event{Participant: id, Name: "purchase", ID: key, Item: item, Amount: amount, At: r.ago(ago)}
		}
		r.load(customers)
		r.same("receipt", r.record(
			buy("ann", "1", "tea", 500, time.Hour), buy("ann", "2", "cup", 100, 3*day), buy("ann", "1", "tea", 500, time.Hour),
			buy("bob", "3", "tea", 100, 2*day), buy("new", "", "cup", 900, 9*day), buy("old", "", "", 1, 400*day),
			// Bob was at the store long ago and is elsewhere now. His newer visit arrives first.
			visit("bob", r.ago(time.Hour), 52.5, 13.4), visit("bob", r.ago(5*day), 31.2, 121.4),
			visit("ann", r.ago(time.Hour), 31.205, 121.4), visit("cy", r.ago(time.Hour), -16.4, -179.99),
		), people.Receipt{Accepted: 8, Repeated: []int{2}, Expired: 1})
		other := r.otherNode()
		other.picks(`{event: purchase, times: 2}`, "ann")
		r.same("a repeat", r.record(buy("bob", "3", "tea", 100, 2*day), buy("cy", "4", "tea", 1, 0)), people.Receipt{Accepted: 1, Repeated: []int{0}})
		r.load(customers + "dee,5,,,,\n")
		const store = "{lat: 31.2, lon: 121.4, meters: 600}"
		for rule, want := range map[string]string{
			`{event: purchase}`:                                               "ann bob cy new",
			`{not: {event: purchase, within: 1w}}`:                            "Bob dee new",
			`{event: purchase, times: 2}`:                                     "ann",
			`{event: purchase, times: 2, within: 2d}`:                         "",
			`{event: purchase, items: [cup], minAmount: 500}`:                 "new",
			`{event: unheard}`:                                                "",
			`{event: visit, near: [` + store + `]}`:                           "ann bob",
			`{event: visit, within: 3h, near: [` + store + `]}`:               "ann",
			`{event: visit, latest: true, near: [` + store + `]}`:             "ann",
			`{event: purchase, near: [` + store + `]}`:                        "",
			`{event: visit, near: [{lat: -16.4, lon: 179.99, meters: 2200}]}`: "cy",
			`{event: visit, within: 3h, near: [{lat: 31.2, lon: 121.4, meters: 500}, {lat: 52.6, lon: 13.4, meters: 12000}]}`: "bob",
		} {
			other.picks(rule, want)
		}

		r.must(r.Configure(r.t.Context(), r.actor, people.Settings{RetentionDays: 4}))
		for range 2 { // before and after the events are deleted
			r.picks(`{not: {event: visit, near: [`+store+`]}}`, "Bob bob cy dee")
			names, err := r.EventNames(r.t.Context(), r.ws)
			r.must(err)
			r.same("names", fmt.Sprint(names), "[{purchase 4} {visit 3}]")
			r.must(r.Tidy(r.t.Context()))
		}
		usage, err := r.Usage(r.t.Context(), r.ws)
		r.must(err)
		r.same("events that are stored", usage.Events, int64(7))

		r.must(r.Configure(r.t.Context(), r.actor, people.Settings{RetentionDays: 30, ImportedOnly: true}))
		r.picks(`{event: purchase}`, "ann bob cy")
		r.record(buy("late", "", "", 1, 0))
		r.must(r.PutList(r.t.Context(), r.ws, "l", []people.ListEntry{{Participant: "late"}}))
		r.picks(`{event: purchase}`, "ann bob cy")
		r.load("id\nlate\n")
		r.picks(`{event: purchase}`, "late")
	})
}

func TestListsAudiencesAndErasure(t *testing.T) {
	eachEngine(t, func(r *rig) {
		ctx, ann := r.t.Context(), identity.Participant{ID: "ann"}
		r.Expand = func(_ context.Context, _ int64, key string, with *doc.Node) (people.Rule, error) {
			if saved, known := map[string]string{"older": `{feature: age, op: ">", value: ` + with.Get("than").Scalar() + `}`, "loop": `{not: {audience: loop}}`}[key]; known {
				return parse(saved)
			}
			return people.Rule{}, fault.Of(fault.NotFound)
		}
		r.load(customers)
		r.must(r.PutList(ctx, r.ws, "best", []people.ListEntry{{"zed", 0.5}, {"ann", 0.1}, {"ann", 0.9}, {"cy", 0.2}}))
		r.picks(`{list: best, minScore: 0.5}`, "ann zed")
		r.picks(`{all: [{list: best}, {audience: older, with: {than: 20}}]}`, "ann")
		r.refuses(r.Check(ctx, r.ws, r.rule(`{audience: loop}`)), "“loop” includes itself")
		r.refuses(r.Check(ctx, r.ws, r.rule(`{audience: gone}`)), "no audience “gone”")
		r.must(r.PutList(ctx, r.ws, "best", []people.ListEntry{{"ann", 1}, {"bob", 2}}))
		r.picks(`{not: {list: best}}`, "Bob cy")

		r.record(visit("ann", r.ago(0), 1, 2), visit("bob", r.ago(0), 1, 2))
		other := r.otherNode()
		other.picks(`{event: visit}`, "ann bob")
		dossier, err := r.Dossier(ctx, r.ws, "ann")
		r.must(err)
		r.same("dossier", fmt.Sprintln(dossier.Features["city"], dossier.Lists, len(dossier.Events)), "上海 map[best:1] 1\n")
		draft, err := r.Upload(ctx, r.actor, "before.csv", []byte(customers))
		r.must(err)

		r.must(r.ErasePerson(ctx, r.ws, ann))
		r.must(r.ErasePerson(ctx, r.ws, ann))
		other.picks(`{}`, "Bob bob cy")
		other.picks(`{any: [{event: visit}, {list: best}, {feature: age, op: ">", value: 0}]}`, "bob")
		exported, err := r.ExportPerson(ctx, r.ws, ann)
		r.must(err)
		r.same("export", exported, nil)
		var stored []string
		r.must(r.on.Store.Read(ctx).Table("people_chunks").Pluck("content", &stored).Error)
		if all := strings.Join(stored, ""); strings.Contains(all, "上海") || strings.Contains(all, "ann") || !strings.Contains(all, "Berlin") {
			r.t.Errorf("the snapshot holds %q", all)
		}

		other.runJobs()
		r.same("a file from before the erasure", r.finish(r.Start(ctx, r.actor, draft, people.ImportOptions{IDColumn: "id"})).Detail, "")
		other.picks(`{}`, "Bob bob cy")
		r.must(r.DeleteList(ctx, r.ws, "best"))
		r.refuses(r.Check(ctx, r.ws, r.rule(`{list: best}`)), "no list “best”")
	})
}

func TestAnIdleIndexIsReleasedAndComesBack(t *testing.T) {
	eachEngine(t, func(r *rig) {
		ctx := r.t.Context()
		warm := func() bool {
			r.must(r.Settle(ctx))
			r.must(r.Tidy(ctx))
			usage, err := r.Usage(ctx, r.ws)
			r.must(err)
			r.same("an index's size while warm", usage.IndexBytes > 0, usage.Warm)
			return usage.Warm
		}
		r.load(customers)
		r.same("count", r.count(`{}`), int64(4))
		r.same("warm after a query", warm(), true)
		r.clock.Advance(people.IdleAfter + 2*time.Minute)
		r.same("warm when idle", warm(), false)
		r.record(visit("new", r.ago(0), 1, 2))
		r.must(r.Warm(ctx, r.ws))
		r.same("warm on request", warm(), true)
		r.same("count", r.count(`{}`), int64(5))
		usage, err := r.Usage(ctx, r.ws)
		r.must(err)
		if today := usage.Days[people.UsageDays-1]; today.Queries != 2 || today.BuildMicros == 0 || usage.Imported != 4 {
			r.t.Errorf("usage is %+v", usage)
		}
	})
}

func TestTheLargestRulesRun(t *testing.T) {
	eachEngine(t, func(r *rig) {
		r.load(customers)
		r.record(visit("ann", r.ago(0), 10, 20), visit("bob", r.ago(0), 10, 21), people.Event{Participant: "cy", Name: "visit", At: r.ago(0)})
		var wide, far people.Rule
		for i := range people.MaxEventClauses {
			near := []people.Place{{Lat: 10, Lon: 20, Meters: 5}, {Lat: 1, Lon: float64(i) / 2, Meters: 5}}
			wide.Any = append(wide.Any, people.Rule{Event: "visit", Within: fmt.Sprint(i+1, "h"), MinAmount: -1, Items: []string{""}, Latest: true, Near: near})
		}
		r.must(r.PutList(r.t.Context(), r.ws, "none", nil))
		for len(wide.Any) < people.MaxClauses-1 {
			wide.Any = append(wide.Any, people.Rule{List: "none", MinScore: new(float64(len(wide.Any)))})
		}
		for i := range people.MaxPlaces {
			far.Event, far.Near = "visit", append(far.Near, people.Place{Lat: 10 + float64(i)/100, Lon: 20, Meters: 500})
		}
		deep := people.Rule{Feature: "age", Op: "in", Value: append(make([]float64, people.MaxValues-1), 30)}
		for range people.MaxDepth - 1 {
			deep = people.Rule{All: []people.Rule{deep}}
		}
		for _, rule := range []people.Rule{wide, far, deep} {
			members, err := r.Members(r.t.Context(), r.ws, rule, "", 10)
			r.must(err)
			r.same("members", members, []string{"ann"})
		}
		r.refuses(r.Check(r.t.Context(), r.ws, people.Rule{Not: &wide}), "more than 150 parts")
		r.refuses(r.Check(r.t.Context(), r.ws, people.Rule{Not: &deep}), "more than 16 deep")
		r.refuses(r.Check(r.t.Context(), r.ws, people.Rule{All: []people.Rule{far, far}}), "2,000 places")
	})
}

func TestAnIndexThatDiffersFromSQLIsFoundAndBuiltAgain(t *testing.T) {
	r := searchRig(t, testenv.Embedded(t))
	r.load("id,age\nann,30\nbob,40\n")
	r.record(people.Event{Participant: "ann", Name: "cart", At: r.ago(time.Hour)})
	differs := func(want string) {
		t.Helper()
		r.count("{}")
		difference, compared, err := r.CheckIndex(t.Context(), r.ws)
		r.must(err)
		r.same("the difference", []any{difference.Key, compared > 0}, []any{want, true})
	}
	differs("")
	var index string
	r.must(r.on.Store.Read(t.Context()).Table("people_states").Where("workspace_id = ?", r.ws).Select("search_index").Scan(&index).Error)
	r.must(r.on.Search.Do(t.Context(), http.MethodPost, "/"+index+"/_update_by_query?refresh=true", map[string]string{"script": "ctx._source.remove('events')"}, nil))
	differs("reconcile.people.events")
	r.must(r.on.Search.Do(t.Context(), http.MethodPost, "/"+index+"/_delete_by_query?refresh=true&q=id:bob", nil, nil))
	differs("reconcile.people.count")
	r.must(r.RebuildIndex(t.Context(), r.ws))
	differs("")
}
