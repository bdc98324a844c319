package people

import (
	"context"
	"encoding/json"
	"math"
	"reflect"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

func FuzzARuleMeansTheSameOnceItIsStored(f *testing.F) {
	for _, seed := range []string{
		`{}`, `{all: [{feature: age, op: ">=", value: 30}, {not: {feature: city, op: in, value: [007, 上海, true]}}]}`, `{any: []}`,
		`{any: [{feature: joined, op: "<", value: -30d}, {feature: joined, op: notIn, value: [2026-03-08]}, {feature: vip, op: missing}]}`,
		`{event: visit, within: 3h, times: 2, items: [a], minAmount: 5, latest: true, near: [{name: Shop, lat: 31.2, lon: 121.4, meters: 500}]}`,
		`{list: best, minScore: 0.5}`, `{audience: adults, with: {days: 3}}`, `{audience: adults, with: null}`, `{not: {audience: self}}`,
		`{feature: age, op: ">", value: 1.7976931348623157e308}`, `{feature: vip, op: "=", value: false}`,
	} {
		f.Add(seed)
	}
	snapshot := &view{lists: map[string]listRow{"best": {ID: 1}}}
	if err := snapshot.show(snapshotRow{Zone: "America/New_York", Features: []Column{
		{Name: "age", Kind: Number}, {Name: "city", Kind: Text}, {Name: "joined", Kind: Date}, {Name: "vip", Kind: Boolean},
	}}); err != nil {
		f.Fatal(err)
	}
	people := &People{Expand: func(_ context.Context, _ int64, name string, _ *doc.Node) (Rule, error) {
		if name == "adults" {
			return Rule{Feature: "age", Op: ">=", Value: 18}, nil
		}
		return Rule{Audience: name}, nil
	}}
	planOf := func(t *testing.T, rule Rule) (plan, error) {
		return (&planner{people: people, view: snapshot, now: time.Date(2026, 11, 11, 0, 0, 0, 0, time.UTC)}).plan(t.Context(), rule, "rule", 1)
	}
	f.Fuzz(func(t *testing.T, source string) {
		node, err := doc.ParseYAML([]byte(source))
		if err != nil {
			return
		}
		rule, err := ParseRule(node)
		var planned plan
		if err == nil {
			planned, err = planOf(t, rule)
		}
		if err != nil {
			if !fault.Is(err, fault.Invalid) {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		var again Rule
		stored, err := json.Marshal(rule)
		if err == nil {
			err = json.Unmarshal(stored, &again)
		}
		if err != nil {
			t.Fatalf("%s cannot be read back: %v", stored, err)
		}
		if replanned, err := planOf(t, again); err != nil || !reflect.DeepEqual(replanned, planned) {
			t.Fatalf("%s plans as %+v (%v), want %+v", stored, replanned, err, planned)
		}
		if opposite, err := planOf(t, Rule{Not: &rule}); err == nil && matchesStranger(opposite) == matchesStranger(planned) {
			t.Fatal("a stranger matches both the rule and its opposite, or neither")
		}
		if _, err := json.Marshal(translate(planned)); err != nil {
			t.Fatalf("OpenSearch cannot be asked: %v", err)
		}
		if test, isOne := planned.(featureTest); isOne {
			checkSpans(t, rule.Op, test.spans)
		}
	})
}

func checkSpans(t *testing.T, op string, spans []span) {
	for _, each := range spans {
		if math.IsNaN(each.low+each.high) || op == "=" && each.low > each.high {
			t.Fatalf("%s covers %v", op, each)
		}
	}
}
