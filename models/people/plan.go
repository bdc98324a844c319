package people

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

// A plan is a rule bound to one snapshot and one moment, with its audiences written out and its operators
// reduced to a few tests. Both engines run plans, so what a rule means is decided once, here.
type (
	plan interface{ isPlan() }

	allOf  []plan
	anyOf  []plan
	noneOf struct{ plan }
	// featureTest passes a value that is in one of the spans or texts. With except, it passes any other value.
	featureTest struct {
		column *Column
		spans  []span
		texts  []string
		except bool
	}
	eventTest struct {
		name       string
		sinceMilli int64
		times      int
		// items is sorted, and near is from south to north. Unlike a nil one, an empty items or near passes nothing.
		items     []string
		near      []Place
		minAmount int64
		latest    bool
	}
	listTest struct {
		id       int64
		minScore float64
	}
)

func (allOf) isPlan()       {}
func (anyOf) isPlan()       {}
func (noneOf) isPlan()      {}
func (featureTest) isPlan() {}
func (eventTest) isPlan()   {}
func (listTest) isPlan()    {}

// span includes both its ends.
type span struct{ low, high float64 }

const (
	lowest  = -math.MaxFloat64
	highest = math.MaxFloat64
)

// matchesStranger is the answer for a person of whom nothing is known.
func matchesStranger(p plan) bool {
	switch p := p.(type) {
	case allOf:
		return !slices.ContainsFunc(p, func(part plan) bool { return !matchesStranger(part) })
	case anyOf:
		return slices.ContainsFunc(p, matchesStranger)
	case noneOf:
		return !matchesStranger(p.plan)
	}
	return false
}

type planner struct {
	people          *People
	view            *view
	now             time.Time
	clauses, places int
	events          int
	// within has the audiences that are being written out.
	within []string
}

func (p *planner) plan(ctx context.Context, rule Rule, path string, depth int) (plan, error) {
	p.clauses++
	if err := checkSize(path, depth, p.clauses); err != nil {
		return nil, err
	} else if err := rule.checkClause(path); err != nil {
		return nil, err
	}
	switch {
	case rule.Any != nil:
		parts, err := p.parts(ctx, rule.Any, doc.Join(path, "any"), depth)
		return anyOf(parts), err
	case rule.Not != nil:
		part, err := p.plan(ctx, *rule.Not, doc.Join(path, "not"), depth+1)
		return noneOf{part}, err
	case rule.Feature != "":
		return p.feature(rule, path)
	case rule.Event != "":
		return p.event(rule, path)
	case rule.List != "":
		return p.list(rule, path)
	case rule.Audience != "":
		return p.audience(ctx, rule, doc.Join(path, "audience"), depth)
	}
	parts, err := p.parts(ctx, rule.All, doc.Join(path, "all"), depth)
	return allOf(parts), err
}

func (p *planner) parts(ctx context.Context, rules []Rule, path string, depth int) (parts []plan, err error) {
	parts = make([]plan, len(rules))
	for i := 0; i < len(rules) && err == nil; i++ {
		parts[i], err = p.plan(ctx, rules[i], doc.Index(path, i), depth+1)
	}
	return parts, err
}

func (p *planner) audience(ctx context.Context, rule Rule, path string, depth int) (plan, error) {
	if slices.Contains(p.within, rule.Audience) {
		return nil, fault.InField(path, "people.rule.cycle", "audience", rule.Audience)
	}
	var saved Rule
	var err error = fault.Of(fault.NotFound)
	if p.people.Expand != nil {
		saved, err = p.people.Expand(ctx, p.view.WorkspaceID, rule.Audience, rule.With)
	}
	if fault.Is(err, fault.NotFound) {
		return nil, fault.InField(path, "people.rule.unknownAudience", "audience", rule.Audience)
	} else if err != nil {
		return nil, err
	}
	p.within = append(p.within, rule.Audience)
	defer func() { p.within = p.within[:len(p.within)-1] }()
	return p.plan(ctx, saved, path+"("+rule.Audience+")", depth+1)
}

func (p *planner) list(rule Rule, path string) (plan, error) {
	found, known := p.view.lists[rule.List]
	if !known {
		return nil, fault.InField(doc.Join(path, "list"), "people.rule.unknownList", "list", rule.List)
	}
	test := listTest{found.ID, lowest}
	if rule.MinScore != nil {
		test.minScore = *rule.MinScore
	}
	return test, nil
}

func (p *planner) event(rule Rule, path string) (plan, error) {
	if p.places += len(rule.Near); p.places > MaxPlaces {
		return nil, fault.InField(doc.Join(path, "near"), "people.rule.tooManyPlaces", "limit", MaxPlaces)
	}
	if p.events++; p.events > MaxEventClauses {
		return nil, fault.InField(path, "people.rule.tooManyEvents", "limit", MaxEventClauses)
	}
	test := eventTest{
		name: rule.Event, sinceMilli: p.view.cutoff(p.now), times: max(rule.Times, 1),
		items: slices.Clone(rule.Items), near: slices.Clone(rule.Near), minAmount: rule.MinAmount, latest: rule.Latest,
	}
	if rule.MinAmount == 0 {
		test.minAmount = math.MinInt64
	}
	slices.Sort(test.items)
	slices.SortFunc(test.near, func(a, b Place) int { return cmp.Compare(a.Lat, b.Lat) })
	if rule.Within != "" {
		period, _ := periodOf(rule.Within) // checkClause has read it
		test.sinceMilli = max(test.sinceMilli, p.now.Add(-period).UnixMilli())
	}
	return test, nil
}

func (p *planner) feature(rule Rule, path string) (plan, error) {
	column, err := p.view.column(rule.Feature, doc.Join(path, "feature"))
	if err != nil {
		return nil, err
	}
	test := featureTest{column: column, except: rule.Op == "!=" || rule.Op == "notIn"}
	ordered := strings.ContainsAny(rule.Op, "<>")
	switch {
	case rule.Op == "exists":
		return featureTest{column: column, except: true}, nil
	case rule.Op == "missing":
		return noneOf{featureTest{column: column, except: true}}, nil
	case ordered && (column.Kind == Text || column.Kind == Boolean):
		return nil, fault.InField(doc.Join(path, "op"), "people.rule.unordered", "feature", column.Name, "op", rule.Op)
	case column.Kind == Text:
		test.texts = rule.Values()
		slices.Sort(test.texts)
		return test, nil
	case column.Kind == Date: // each day of a set is a range of its own
		p.clauses += max(len(rule.Values())-1, 0)
		if err := checkSize(path, 1, p.clauses); err != nil {
			return nil, err
		}
	}
	for _, text := range rule.Values() {
		value, ok := p.literal(column.Kind, text)
		if !ok {
			return nil, fault.InField(doc.Join(path, "value"), "people.rule.value."+string(column.Kind), "feature", column.Name, "text", text)
		}
		test.spans = append(test.spans, value.compared(rule.Op))
	}
	return test, nil
}

// literal is what a rule's value covers: one number, or the whole of a day. A date may also be a period ago, such as -30d.
func (p *planner) literal(kind Kind, text string) (span, bool) {
	if period, isAgo := strings.CutPrefix(text, "-"); isAgo && kind == Date {
		ago, err := periodOf(period)
		moment := float64(p.now.Add(-ago).UnixMilli())
		return span{moment, moment}, err == nil
	}
	if date, err := time.ParseInLocation(time.DateOnly, text, p.view.zone); err == nil && kind == Date {
		return span{float64(date.UnixMilli()), float64(date.AddDate(0, 0, 1).UnixMilli() - 1)}, true
	}
	// A rule's numbers are plain, so that "1,500" is never taken for either of its meanings.
	value, ok := Format(kind).read(text, p.view.zone)
	return span{value, value}, ok && (kind != Number || !strings.Contains(text, ","))
}

func (s span) compared(op string) span {
	switch op {
	case "<":
		return span{lowest, math.Nextafter(s.low, lowest)}
	case "<=":
		return span{lowest, s.high}
	case ">":
		return span{math.Nextafter(s.high, highest), highest}
	case ">=":
		return span{s.low, highest}
	}
	return s
}
