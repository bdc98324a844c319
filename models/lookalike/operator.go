package lookalike

import (
	"context"
	"errors"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// Round is what an operator may consult.
type Round struct {
	Source
	Now time.Time
}

// Step is an operator's settings. Apply gets the best first, and drops some or changes their scores.
type Step interface {
	Apply(ctx context.Context, round Round, candidates []Candidate) ([]Candidate, error)
}

// Operator is a kind with its settings.
type Operator struct {
	Name  string
	apply func(context.Context, Round, []Candidate) ([]Candidate, error)
}

// Kind is an operator as it is offered. The strings "lookalike.operator.<name>" and its ".help" describe it.
type Kind struct {
	Name   string
	Schema field.Schema
	read   func(*doc.Node, field.Scope) (Step, error)
}

// Define makes the kind whose settings are T.
func Define[T Step](name string) Kind {
	schema := field.For[T]("lookalike.operator." + name)
	return Kind{name, schema.Schema, func(node *doc.Node, scope field.Scope) (Step, error) { return schema.Read(node, scope) }}
}

// Kinds is the registry of operators.
type Kinds []Kind

// NewKinds has the filters first, and then those that rank.
func NewKinds() Kinds {
	return Kinds{Define[onlyIn]("onlyIn"), Define[notIn]("notIn"), Define[activeWithin]("activeWithin"), Define[recency]("recency"), Define[hostScore]("hostScore")}
}

func (k Kinds) names() []string {
	names := make([]string, len(k))
	for i, kind := range k {
		names[i] = kind.Name
	}
	return names
}

// Read takes a map from operators' names to their settings. They run in the order written.
// Tidy is the same map, with its defaults filled in.
func (k Kinds) Read(node *doc.Node, scope field.Scope) (operators []Operator, tidy *doc.Node, err error) {
	if tidy = doc.NewMap(); !node.IsEmpty() && node.Kind != doc.Map {
		return nil, tidy, node.Fault("field.error.notNamed")
	}
	for _, entry := range node.Entries() {
		at := slices.Index(k.names(), entry.Key)
		if at < 0 {
			err = errors.Join(err, field.Unknown(entry, entry.Key, k.names()))
			continue
		}
		step, unread := k[at].read(entry, scope)
		operators, err = append(operators, Operator{entry.Key, step.Apply}), errors.Join(err, unread)
		tidy.Set(entry.Key, doc.From(step))
	}
	return operators, tidy, err
}

// Named lists what the operators in node refer to, of one kind of reference.
func (k Kinds) Named(node *doc.Node, ref string) (keys []*doc.Node) {
	for _, kind := range k {
		for each := range kind.Schema.Walk(node.Get(kind.Name)) {
			if each.Ref == ref {
				keys = append(keys, each.Group.Get(each.Key))
			}
		}
	}
	return keys
}
