package people

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

// The limits of a rule, with the audiences that it names written out.
const (
	MaxDepth   = 16
	MaxClauses = 150
	// MaxEventClauses is lower because each takes a dozen of the 1,024 clauses that OpenSearch allows a query.
	MaxEventClauses = 30
	// MaxValues bounds one set of values or items.
	MaxValues = 10_000
	// MaxPlaces bounds the places of all clauses together.
	MaxPlaces = 2000
	// maxMeters is half way round the globe.
	maxMeters = 20_040_000
)

// Rule picks people. It is one of: All, Any, Not, a Feature, an Event, a List or an Audience. The zero Rule is everyone.
//
// A missing value fails every comparison, "!=" and "notIn" too, so Not of a comparison includes those who lack the value.
type Rule struct {
	All []Rule `json:"all,omitzero"`
	Any []Rule `json:"any,omitzero"`
	Not *Rule  `json:"not,omitempty"`

	Feature string `json:"feature,omitempty"`
	Op      string `json:"op,omitempty"`
	// Value is text, a number or a boolean, and a list of them for "in" and "notIn".
	Value any `json:"value,omitempty"`

	// Event asks for at least Times events of that name, each of which meets all the conditions below.
	Event     string   `json:"event,omitempty"`
	Within    string   `json:"within,omitempty"`
	Times     int      `json:"times,omitempty"`
	Items     []string `json:"items,omitzero"`
	MinAmount int64    `json:"minAmount,omitempty"`
	Near      []Place  `json:"near,omitzero"`
	// Latest looks only at the person's newest event of the name, by its own time and not by its arrival.
	Latest bool `json:"latest,omitempty"`

	List     string   `json:"list,omitempty"`
	MinScore *float64 `json:"minScore,omitempty"`

	// Audience and With are passed to People.Expand.
	Audience string    `json:"audience,omitempty"`
	With     *doc.Node `json:"with,omitempty"`
}

// Place is a circle on the globe. Its name is only for people to read.
type Place struct {
	Name   string  `json:"name,omitempty"`
	Lat    float64 `json:"lat"`
	Lon    float64 `json:"lon"`
	Meters float64 `json:"meters"`
}

// Ops lists the operators of a feature's rule.
func Ops() []string {
	return []string{"=", "!=", "<", "<=", ">", ">=", "in", "notIn", "exists", "missing"}
}

// ParseRule reads a rule's shape. Whether its features, lists and audiences exist is for People.Check to say.
func ParseRule(node *doc.Node) (Rule, error) {
	var reader ruleReader
	rule := reader.rule(node, 1)
	return rule, reader.err
}

// UnmarshalJSON is ParseRule, so that a stored rule keeps its numbers as they were written.
func (r *Rule) UnmarshalJSON(source []byte) error {
	node, err := doc.ParseJSON(source)
	if err == nil && node.Kind != doc.Null {
		*r, err = ParseRule(node)
	}
	return err
}

// ruleReader keeps the first fault.
type ruleReader struct {
	clauses int
	err     error
}

func (r *ruleReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func forms() [][]string {
	return [][]string{
		{"all"}, {"any"}, {"not"}, {"feature", "op", "value"}, {"event", "within", "times", "items", "minAmount", "near", "latest"},
		{"list", "minScore"}, {"audience", "with"},
	}
}

func (r *ruleReader) rule(node *doc.Node, depth int) (rule Rule) {
	r.clauses++
	at := slices.IndexFunc(forms(), func(keys []string) bool { return node.Get(keys[0]) != nil })
	if err := checkSize(node.Path(), depth, r.clauses); err != nil {
		r.fail(err)
	} else if node == nil || node.Kind != doc.Map || at < 0 && len(node.Items) > 0 {
		r.fail(node.Fault("people.rule.form"))
	}
	if r.err != nil || at < 0 {
		return rule
	}
	keys := forms()[at]
	r.only(node, keys...)
	switch head := node.Get(keys[0]); keys[0] {
	case "all":
		rule.All = each(r, head, func(part *doc.Node) Rule { return r.rule(part, depth+1) })
	case "any":
		rule.Any = each(r, head, func(part *doc.Node) Rule { return r.rule(part, depth+1) })
	case "not":
		rule.Not = new(r.rule(head, depth+1))
	case "feature":
		rule = Rule{Feature: r.text(head), Op: node.Get("op").Scalar(), Value: r.value(node.Get("value"))}
	case "event":
		rule = r.event(node)
	case "list":
		if rule.List = r.text(head); !node.Get("minScore").IsEmpty() {
			rule.MinScore = new(r.number(node, "minScore"))
		}
	default:
		rule = Rule{Audience: r.text(head), With: node.Get("with").Clone()}
	}
	if err := rule.checkClause(node.Path()); err != nil {
		err.Line = node.Line
		r.fail(err)
	}
	return rule
}

func (r *ruleReader) event(node *doc.Node) Rule {
	rule := Rule{Event: r.text(node.Get("event"))}
	for _, entry := range node.Entries() {
		switch key := entry.Key; {
		case entry.IsEmpty():
		case key == "within":
			rule.Within = r.text(entry)
		case key == "times":
			if rule.Times = int(r.whole(entry)); rule.Times < 1 {
				r.fail(entry.Fault("people.rule.times", "limit", maxTimes))
			}
		case key == "minAmount":
			rule.MinAmount = r.whole(entry)
		case key == "items":
			rule.Items = each(r, entry, r.text)
		case key == "latest":
			if rule.Latest = entry.Text == "true"; !rule.Latest && entry.Text != "false" {
				r.fail(entry.Fault("people.rule.boolean"))
			}
		case key == "near":
			rule.Near = each(r, entry, func(place *doc.Node) Place {
				r.only(place, "name", "lat", "lon", "meters")
				return Place{place.Get("name").Scalar(), r.number(place, "lat"), r.number(place, "lon"), r.number(place, "meters")}
			})
		}
	}
	return rule
}

func each[T any](r *ruleReader, list *doc.Node, read func(*doc.Node) T) []T {
	if list.Kind != doc.List {
		r.fail(list.Fault("people.rule.list"))
	}
	all := []T{}
	for _, item := range list.Elements() {
		if r.err == nil {
			all = append(all, read(item))
		}
	}
	return all
}

func (r *ruleReader) only(node *doc.Node, keys ...string) {
	for _, entry := range node.Entries() {
		if !slices.Contains(keys, entry.Key) {
			r.fail(entry.Fault("people.rule.key", "keys", strings.Join(keys, ", ")))
		}
	}
}

func (r *ruleReader) text(node *doc.Node) string {
	if !node.IsScalar() || node.IsEmpty() {
		r.fail(node.Fault("people.rule.text"))
	}
	return node.Scalar()
}

func (r *ruleReader) number(parent *doc.Node, key string) float64 {
	number, err := strconv.ParseFloat(parent.Get(key).Scalar(), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		r.fail(parent.FaultAt(key, "people.rule.number"))
	}
	return number
}

func (r *ruleReader) whole(node *doc.Node) int64 {
	number, err := strconv.ParseInt(node.Text, 10, 64)
	if err != nil {
		r.fail(node.Fault("people.rule.whole"))
	}
	return number
}

func (r *ruleReader) value(node *doc.Node) any {
	switch {
	case node.IsEmpty():
		return nil
	case node.Kind == doc.List:
		return each(r, node, r.scalar)
	}
	return r.scalar(node)
}

func (r *ruleReader) scalar(node *doc.Node) any {
	switch text := r.text(node); {
	case node.Kind == doc.Number && json.Valid([]byte(text)):
		return json.Number(text)
	case node.Kind == doc.Bool:
		return strings.EqualFold(text, "true")
	default:
		return text
	}
}

// periodOf reads a period such as 90m, 3h, 30d or 2w.
func periodOf(text string) (time.Duration, error) {
	for suffix, unit := range map[string]time.Duration{"d": day, "w": 7 * day} {
		if digits, ok := strings.CutSuffix(text, suffix); ok {
			count, err := strconv.ParseUint(digits, 10, 32)
			if count == 0 || count > uint64(MaxRetentionDays*day/unit) {
				err = errors.Join(err, fault.Of(fault.Invalid))
			}
			return time.Duration(count) * unit, err
		}
	}
	period, err := time.ParseDuration(text)
	if period <= 0 {
		err = errors.Join(err, fault.Of(fault.Invalid))
	}
	return period, err
}
