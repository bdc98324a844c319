package audience

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/people"
)

// With sets the parameters of a saved rule. What it leaves out stays as the rule has it.
type With struct {
	Stores []Store `json:"stores" field:"max=2000,hidden"`
	// Radius is in metres.
	Radius int64 `json:"radius" field:"min=1,max=20000000,hidden"`
	Days   int64 `json:"days" field:"min=1,max=3650,hidden"`
}

// Store is a place to be near. Without a radius of its own, it takes the parameter's, or that of the rule's first store.
type Store struct {
	Name   string  `json:"name" field:"hidden"`
	Lat    float64 `json:"lat" field:"required,min=-90,max=90,hidden"`
	Lon    float64 `json:"lon" field:"required,min=-180,max=180,hidden"`
	Meters float64 `json:"meters" field:"min=1,max=20000000,hidden"`
}

var withSchema = sync.OnceValue(func() field.Typed[With] { return field.For[With]("audience.with") })

// Expand is the hook by which package people turns an audience's key into its rule.
func (s *Audiences) Expand(ctx context.Context, workspace int64, key string, with *doc.Node) (people.Rule, error) {
	pages, err := s.bookOf(ctx, workspace)
	found, exists := pages[key]
	switch {
	case err != nil:
		return people.Rule{}, err
	case !exists:
		return people.Rule{}, missing(fault.NotFound, key)
	case found.Kind == ByLookalike && found.Build.At.IsZero(): // as nobody, it would let everyone through a "not"
		return people.Rule{}, fault.New(fault.Invalid, "audience.error.notFoundYet", "name", found.Settings.Name)
	case with.IsEmpty():
		return found.rule, nil
	}
	given, err := withSchema().Read(with, field.Scope{})
	if err != nil {
		return people.Rule{}, err
	}
	for _, set := range with.Entries() {
		if !set.IsEmpty() && !slices.Contains(found.Settings.Parameters, set.Key) {
			return people.Rule{}, fault.New(fault.Invalid, "audience.error.notTaken", "name", found.Settings.Name, "parameter", set.Key)
		}
	}
	return given.fill(found.rule, usesParameter(found.rule, "stores")), nil
}

// fill works on a copy, because the saved rule is shared. Days is the period of the conditions on stores, or if there are none, of all events.
func (w With) fill(rule people.Rule, hasStores bool) people.Rule {
	rule.All, rule.Any = slices.Clone(rule.All), slices.Clone(rule.Any)
	for _, parts := range [][]people.Rule{rule.All, rule.Any} {
		for i := range parts {
			parts[i] = w.fill(parts[i], hasStores)
		}
	}
	if rule.Not != nil {
		rule.Not = new(w.fill(*rule.Not, hasStores))
	}
	if rule.Event != "" && w.Days > 0 && hasStores == (len(rule.Near) > 0) {
		rule.Within = strconv.FormatInt(w.Days, 10) + "d"
	}
	if len(rule.Near) > 0 {
		rule.Near = w.places(rule.Near)
	}
	return rule
}

func (w With) places(saved []people.Place) (places []people.Place) {
	for _, store := range w.Stores {
		places = append(places, people.Place{Name: store.Name, Lat: store.Lat, Lon: store.Lon, Meters: cmp.Or(store.Meters, float64(w.Radius), saved[0].Meters)})
	}
	for i := 0; i < len(saved) && len(w.Stores) == 0; i++ {
		places = append(places, saved[i])
		places[i].Meters = cmp.Or(float64(w.Radius), saved[i].Meters)
	}
	return places
}

func usesParameter(rule people.Rule, parameter string) bool {
	inPart := func(part people.Rule) bool { return usesParameter(part, parameter) }
	return len(rule.Near) > 0 || parameter == "days" && rule.Event != "" ||
		slices.ContainsFunc(rule.All, inPart) || slices.ContainsFunc(rule.Any, inPart) || rule.Not != nil && inPart(*rule.Not)
}
