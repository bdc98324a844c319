package step

import (
	"context"
	"fmt"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/ledger"
)

// Kind is a step as it is offered. The strings "step.<name>" and "step.<name>.help" describe it.
type Kind struct {
	Name  string
	Stage Stage
	// Aliases are other names that files may use.
	Aliases []string
	Schema  field.Schema
	// Example is the step as one line of YAML. The composer starts a new card from it.
	Example string
	// Icon is one of the console's icons.
	Icon string
	// Once is set when a task can have only one such step.
	Once bool
	// Facts are the numbers that the step sets while deciding, for later steps' expressions and for the answer.
	// The string "step.variable.<fact>" names each.
	Facts []string
	// Befriends is set when the step sets Play.Friend.
	Befriends bool
	// Needs is a fact that an earlier step of the task must set.
	Needs string
	// Grants is the Kind of what a reward gives, and Revoke takes that back. Without Revoke, it is always kept.
	Grants string
	Revoke Revoker

	build func(*doc.Node, field.Scope) (Step, error)
}

// Revoker prepares to take back what is left of a grant. Play is for the one who got it.
// Take runs under the ledger's locks, and gives how many of granted.Units it took.
type Revoker func(ctx context.Context, play *Play, granted Granted) (take func(*ledger.Turn) (int64, error), err error)

// Define completes kind with the schema of its settings T. Build may refuse settings that
// contradict each other, with a fault on node.
func Define[T any](kind Kind, build func(settings T, node *doc.Node, scope field.Scope) (Step, error)) Kind {
	schema := field.For[T]("step." + kind.Name)
	kind.Schema = schema.Schema
	kind.build = func(node *doc.Node, scope field.Scope) (Step, error) {
		settings, err := schema.Read(node, scope)
		if err != nil {
			return nil, err
		}
		return build(settings, node, scope)
	}
	return kind
}

// Plain is Define for a step that is its own settings.
func Plain[T Step](kind Kind) Kind {
	return Define(kind, func(settings T, _ *doc.Node, _ field.Scope) (Step, error) { return settings, nil })
}

// Expand spells the kind's settings out as a map. A single value or a list stands for the first of them, as in "draw: wheel".
func (k Kind) Expand(settings *doc.Node) *doc.Node {
	if settings.IsEmpty() || settings.Kind == doc.Map || len(k.Schema) == 0 {
		return settings
	}
	return settings.Within(k.Schema[0].Key)
}

// Build reads the kind's settings.
func (k Kind) Build(settings *doc.Node, scope field.Scope) (Step, error) {
	return k.build(k.Expand(settings), scope)
}

// Registry lists the kinds that tasks may use, and the variables of their expressions.
type Registry struct {
	// InArm reports whether the player is in the arm of an experiment that a step names.
	InArm func(ctx context.Context, play *Play, arm string) (bool, error)

	kinds     []Kind
	variables []Variable
}

// Add registers kinds. It panics on a name that is taken, which is a mistake in the wiring.
func (r *Registry) Add(kinds ...Kind) {
	for _, kind := range kinds {
		for _, name := range append([]string{kind.Name}, kind.Aliases...) {
			if _, taken := r.Find(name); taken || IsModifier(name) {
				panic(fmt.Sprintf("step: the name %s is taken", name))
			}
		}
		r.kinds = append(r.kinds, kind)
		for _, fact := range kind.Facts {
			r.AddVariables(Variable{Name: fact, Sample: 0, Fact: true, Bind: bindFact(fact)})
		}
	}
}

// Find looks a kind up by its name or an alias.
func (r *Registry) Find(name string) (Kind, bool) {
	return r.find(func(kind Kind) bool { return kind.Name == name || slices.Contains(kind.Aliases, name) })
}

// Granting finds the reward that gives grants of a kind.
func (r *Registry) Granting(grants string) (Kind, bool) {
	return r.find(func(kind Kind) bool { return kind.Grants == grants })
}

func (r *Registry) find(matches func(Kind) bool) (Kind, bool) {
	if at := slices.IndexFunc(r.kinds, matches); at >= 0 {
		return r.kinds[at], true
	}
	return Kind{}, false
}

// In lists the kinds of a stage, in the order in which they were added.
func (r *Registry) In(stage Stage) []Kind {
	return slices.DeleteFunc(slices.Clone(r.kinds), func(kind Kind) bool { return kind.Stage != stage })
}
