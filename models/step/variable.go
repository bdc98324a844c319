package step

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"waggle/internal/doc"
	"waggle/models/ledger"
)

// Variable is a name that expressions may use. The string "step.variable.<name>" says what it is.
type Variable struct {
	Name string
	// Sample is a value of its type: int for a number.
	Sample any
	// Fact is set when a step of the task must provide it.
	Fact bool
	// Bind runs while preparing, and declares the accounts that its Reader needs.
	Bind func(ctx context.Context, play *Play) (Reader, error)
}

// Reader gives a variable's value at that point of the decision.
type Reader func(*ledger.Turn) any

// AddVariables registers variables. Several kinds may share a fact.
func (r *Registry) AddVariables(variables ...Variable) {
	for _, added := range variables {
		at := slices.IndexFunc(r.Variables(), func(each Variable) bool { return each.Name == added.Name })
		if at < 0 {
			r.variables = append(r.variables, added)
		} else if !added.Fact || !r.Variables()[at].Fact {
			panic("step: the variable " + added.Name + " is taken")
		}
	}
}

// Variables lists them all.
func (r *Registry) Variables() []Variable {
	fixed := func(name string, sample any, of func(*Play) any) Variable {
		return Variable{Name: name, Sample: sample, Bind: func(_ context.Context, play *Play) (Reader, error) {
			value := of(play)
			return func(*ledger.Turn) any { return value }, nil
		}}
	}
	return append([]Variable{
		fixed("request", map[string]any{}, func(play *Play) any { return play.requestValues() }),
		fixed("params", map[string]any{}, func(play *Play) any { return fieldsOf(play.Params) }),
		fixed("participant", "", func(play *Play) any { return play.Participant.ID }),
		fixed("guest", false, func(play *Play) any { return play.Participant.Guest }),
		fixed("weekday", 0, func(play *Play) any { return (int(play.Local().Weekday())+6)%7 + 1 }),
		fixed("hour", 0, func(play *Play) any { return play.Local().Hour() }),
	}, r.variables...)
}

func bindFact(name string) func(context.Context, *Play) (Reader, error) {
	return func(_ context.Context, play *Play) (Reader, error) {
		return func(*ledger.Turn) any { return int(play.Fact(name)) }, nil
	}
}

// requestValues has the body's fields, and those of the query string that the body lacks.
// A form sends only text, which becomes a number where a rule says that it is one.
func (p *Play) requestValues() map[string]any {
	values := fieldsOf(p.Query)
	maps.Copy(values, fieldsOf(p.Body))
	for _, name := range p.Integers {
		text, _ := values[name].(string)
		if number, err := strconv.Atoi(text); err == nil {
			values[name] = number
		}
	}
	return values
}

func fieldsOf(node *doc.Node) map[string]any {
	fields := make(map[string]any, len(node.Entries()))
	for _, entry := range node.Entries() {
		fields[entry.Key] = valueOf(entry)
	}
	return fields
}

func valueOf(node *doc.Node) any {
	switch node.Kind {
	case doc.Map:
		return fieldsOf(node)
	case doc.List:
		items := make([]any, len(node.Items))
		for i, item := range node.Items {
			items[i] = valueOf(item)
		}
		return items
	case doc.Number:
		if whole, err := strconv.Atoi(node.Text); err == nil {
			return whole
		}
		number, _ := strconv.ParseFloat(node.Text, 64)
		return number
	case doc.Bool:
		return node.Text == "true"
	case doc.String:
		return node.Text
	default:
		return nil
	}
}
