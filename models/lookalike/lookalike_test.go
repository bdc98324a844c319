package lookalike_test

import (
	"cmp"
	"compress/gzip"
	"context"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/lookalike"
)

type source struct {
	history   lookalike.History
	profiles  []lookalike.Profile
	audiences map[string]lookalike.Set
	scores    map[string]float64
}

func (s *source) History(context.Context) (*lookalike.History, error) { return &s.history, nil }

func (s *source) Members(_ context.Context, key string) (lookalike.Set, error) {
	return s.audiences[key], nil
}

func (s *source) Scores(context.Context, string) (map[string]float64, error) { return s.scores, nil }

func (s *source) Profiles(_ context.Context, visit func(lookalike.Profile)) error {
	for _, each := range s.profiles {
		visit(each)
	}
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func idsOf(found []lookalike.Candidate) (ids []string) {
	for _, each := range found {
		ids = append(ids, each.ID)
	}
	return ids
}

func TestOperatorsFilterAndRank(t *testing.T) {
	now := time.Date(2026, 11, 1, 0, 0, 0, 0, time.UTC)
	s := &source{audiences: map[string]lookalike.Set{"seeds": {"seed": true}, "staff": {"twin": true, "far": true}}, scores: map[string]float64{"far": 0.9, "near": -2}}
	for person, items := range map[string]string{"seed": "a b c", "twin": "a b c c c", "near": "a b x", "far": "a x y", "stranger": "x y"} {
		for item := range strings.FieldsSeq(items) {
			s.history.Add(person, item, now.AddDate(0, 0, map[string]int{"twin": -90, "near": -10}[person]))
		}
	}
	for written, want := range map[string]string{
		"{}":                                       "twin near far",
		"{onlyIn: {audience: staff}}":              "twin far",
		"{notIn: {audience: staff}}":               "near",
		"{activeWithin: {period: 30d}}":            "near far",
		"{recency: {halfLife: 30d}}":               "near far twin",
		"{hostScore: {scores: m, weight: 100}}":    "far near twin",
		"{hostScore: {scores: m, weight: 10}}":     "twin near far",
		"{hostScore: {scores: m, least: -1}}":      "far",
		"{recency: {}, onlyIn: {audience: staff}}": "far twin",
	} {
		operators, _, err := lookalike.NewKinds().Read(must(doc.ParseYAML([]byte(written))), field.Scope{})
		found, report, failed := lookalike.Find(t.Context(), s, lookalike.Search{Audience: "seeds", Size: 5, Operators: operators, Now: now})
		if got := strings.Join(idsOf(found), " "); got != want || report.Method != lookalike.ByHistory || report.Recalled != 3 || cmp.Or(err, failed) != nil {
			t.Errorf("%s found %q, want %q: %+v %v %v", written, got, want, report, err, failed)
		}
	}
	if _, _, err := lookalike.NewKinds().Read(must(doc.ParseYAML([]byte("{luck: {}}"))), field.Scope{}); err == nil || !strings.Contains(err.Error(), "hostScore") {
		t.Errorf("an unknown operator gave %v", err)
	}
	if _, _, err := lookalike.Find(t.Context(), s, lookalike.Search{Items: []string{"unsold"}, Size: 5}); err == nil {
		t.Error("a search from nobody succeeded")
	}
}

func TestWithNoHistoryFeaturesDecide(t *testing.T) {
	s := &source{audiences: map[string]lookalike.Set{"seeds": {}}}
	for i := range 20_000 {
		id, age, city := fmt.Sprint(i), float64(18+i%61), []string{"Oslo", "Lima", "Pune"}[i%3]
		s.profiles = append(s.profiles, lookalike.Profile{ID: id, Numbers: map[string]float64{"age": age}, Texts: map[string]string{"city": city, "name": id}})
		if age < 25 && city == "Lima" && i%2 == 0 {
			s.audiences["seeds"][id] = true
		}
	}
	found, report, err := lookalike.Find(t.Context(), s, lookalike.Search{Audience: "seeds", Size: 300})
	if err != nil || report.Method != lookalike.ByFeatures || len(found) != 300 {
		t.Fatalf("%+v %v", report, err)
	}
	chosen := idsOf(found)
	for _, each := range s.profiles {
		if slices.Contains(chosen, each.ID) && (each.Numbers["age"] > 26 || each.Texts["city"] != "Lima" || s.audiences["seeds"][each.ID]) {
			t.Fatalf("%+v was chosen", each)
		}
	}
}

// Online Retail is by Daqing Chen, from the UCI Machine Learning Repository, under CC BY 4.0. It is not in the repository.
func TestRecallOnOnlineRetail(t *testing.T) {
	file, err := os.Open(cmp.Or(os.Getenv("WAGGLE_SAMPLE_RETAIL"), "../../../shared/data/online_retail.csv.gz"))
	if err != nil {
		t.Skip("WAGGLE_SAMPLE_RETAIL names no copy of Online Retail") //nolint:forbidigo // testenv.Skip would fail CI
	}
	defer file.Close()
	s, customers := &source{}, lookalike.Set{}
	before, after := map[string]lookalike.Set{}, map[string]lookalike.Set{}
	for _, row := range must(csv.NewReader(must(gzip.NewReader(file))).ReadAll())[1:] {
		item, quantity, at, customer, buyers := row[1], row[2], row[3], row[5], after
		if quantity[0] == '-' || quantity == "0" || item[0] < '0' || item[0] > '9' {
			continue
		}
		if at < "2011-10-01" {
			buyers, customers[customer] = before, true
			s.history.Add(customer, item, must(time.Parse(time.DateTime, at)))
		}
		if buyers[item] == nil {
			buyers[item] = lookalike.Set{}
		}
		buyers[item][customer] = true
	}
	items := slices.SortedFunc(maps.Keys(before), func(a, b string) int { return cmp.Or(len(before[b])-len(before[a]), strings.Compare(a, b)) })[:50]
	var recall float64
	for _, item := range items {
		found, _, err := lookalike.Find(t.Context(), s, lookalike.Search{Items: []string{item}, Size: 300})
		maps.DeleteFunc(after[item], func(customer string, _ bool) bool { return !customers[customer] || before[item][customer] })
		if err != nil || len(found) != 300 {
			t.Fatalf("%s: %d found, %v", item, len(found), err)
		}
		hits := slices.DeleteFunc(found, func(each lookalike.Candidate) bool { return !after[item][each.ID] })
		recall += float64(len(hits)) / float64(len(after[item])) / float64(len(items))
	}
	if t.Logf("mean recall in the top 300: %.4f", recall); recall < 0.28 {
		t.Error("it is below 0.28")
	}
}
