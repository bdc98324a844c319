// Package step owns what a validator, a command and a reward are, and the registry of their kinds.
package step

import (
	"context"
	"fmt"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
)

// Stage is a part of a task's pipeline, by its key in the task's YAML.
// The string "step.stage.<stage>" names it.
type Stage string

// The stages that hold steps.
const (
	Validator    Stage = "validator"
	Command      Stage = "command"
	Reward       Stage = "reward"
	AfterCommand Stage = "afterCommand"
)

// Stages are in the order in which they run.
func Stages() []Stage { return []Stage{Validator, Command, Reward, AfterCommand} }

// Step is a kind with its settings. It is shared by all plays of its task.
type Step interface {
	// Prepare runs before the ledger, and may do I/O. It refuses the play, or adds its part
	// of the decision with Play.Lock and Play.Decide.
	Prepare(ctx context.Context, play *Play) error
	// Describe says what the step does, in a sentence for participants. It may be empty.
	Describe(lang i18n.Lang) string
}

// Allowance is a step that lets a participant play only so many times.
type Allowance interface {
	// Allowance gives the account that counts the plays, and how many there may be.
	Allowance(play *Play) (used ledger.Account, times int64)
}

// Condition is a step that looks only at the play itself, so it can be asked without playing.
type Condition interface {
	Check(play *Play) error
}

// Kind is a step as it is offered. The strings "step.<name>" and "step.<name>.help" describe it.
type Kind struct {
	Name  string
	Stage Stage
	// Aliases are other names that files may use.
	Aliases []string
	Schema  field.Schema
	// Example is the step as one line of YAML.
	Example string

	build func(*doc.Node, field.Scope) (Step, error)
}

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

// Build reads the kind's settings. A single value stands for the first of them, as in "draw: wheel".
func (k Kind) Build(settings *doc.Node, scope field.Scope) (Step, error) {
	if !settings.IsScalar() || settings.IsEmpty() || len(k.Schema) == 0 {
		return k.build(settings, scope)
	}
	return k.build(settings.Within(k.Schema[0].Key), scope)
}

// Registry lists the kinds that tasks may use.
type Registry struct{ kinds []Kind }

// Add registers kinds. It panics on a name that is taken, which is a mistake in the wiring.
func (r *Registry) Add(kinds ...Kind) {
	for _, kind := range kinds {
		for _, name := range append([]string{kind.Name}, kind.Aliases...) {
			if _, taken := r.Find(name); taken {
				panic(fmt.Sprintf("step: the name %s is registered twice", name))
			}
		}
		r.kinds = append(r.kinds, kind)
	}
}

// Find looks a kind up by its name or an alias.
func (r *Registry) Find(name string) (Kind, bool) {
	at := slices.IndexFunc(r.kinds, func(kind Kind) bool { return kind.Name == name || slices.Contains(kind.Aliases, name) })
	if at < 0 {
		return Kind{}, false
	}
	return r.kinds[at], true
}

// In lists the kinds of a stage, in the order in which they were added.
func (r *Registry) In(stage Stage) []Kind {
	return slices.DeleteFunc(slices.Clone(r.kinds), func(kind Kind) bool { return kind.Stage != stage })
}
