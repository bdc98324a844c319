package step

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// MaxSteps bounds each stage of a task.
const MaxSteps = 50

// Modifiers stand beside a step's name in its entry, and mean the same for every kind.
type Modifiers struct {
	// Message replaces the words of the step's refusal.
	Message string `json:"message" field:"max=500"`
	// When is the condition under which the step runs.
	When string `json:"when" field:"expression"`
	To   string `json:"to" field:"options=participant|friend,default=participant"`
	// Cost is what one grant costs, for the worst case.
	Cost field.Money `json:"cost"`
	// Arm keeps the step for the people in one arm of an experiment.
	Arm string `json:"arm" field:"ref=arm"`
}

var modifierSchema = sync.OnceValue(func() field.Typed[Modifiers] { return field.For[Modifiers]("step.modifier") })

func modifiersOf(stage Stage) []string {
	switch stage {
	case Reward:
		return []string{"when", "to", "cost", "arm"}
	case AfterCommand:
		return []string{"when", "arm"}
	default:
		return []string{"message"}
	}
}

// ModifierSchema describes the Modifiers that a stage's steps may have.
func ModifierSchema(stage Stage) field.Schema {
	return slices.DeleteFunc(slices.Clone(modifierSchema().Schema), func(f field.Field) bool { return !slices.Contains(modifiersOf(stage), f.Key) })
}

// IsModifier reports whether key is one of Modifiers.
func IsModifier(key string) bool { return slices.Contains(modifierSchema().Schema.Keys(), key) }

// Entries are the entries of a stage's node, which is a list of steps or one step alone.
func Entries(node *doc.Node) []*doc.Node {
	if !node.IsEmpty() && node.Kind != doc.List {
		return []*doc.Node{node}
	}
	return node.Elements()
}

// Split finds the name in an entry, and its settings, which are nil for a bare name. It is false for an entry that is not one step.
func Split(entry *doc.Node) (name string, settings *doc.Node, ok bool) {
	if own := entry.Without(modifierSchema().Schema.Keys()...).Entries(); len(own) == 1 {
		return own[0].Key, own[0], true
	}
	return entry.Scalar(), nil, entry.IsScalar()
}

// Compile reads one stage. A step with no settings takes them from params, which may be nil.
// Earlier are the steps that run before the stage, on which its own may depend.
func (r *Registry) Compile(stage Stage, node, params *doc.Node, scope field.Scope, earlier []Placed) ([]Placed, error) {
	entries := Entries(node)
	if len(entries) > MaxSteps {
		return nil, node.Fault("field.error.tooManyItems", "limit", MaxSteps)
	}
	var steps []Placed
	var faults []error
	for i, entry := range entries {
		placed, err := r.compileStep(stage, entry, params, scope)
		if err == nil {
			err = placed.fits(entry, slices.Concat(earlier, steps))
		}
		placed.Index = i
		steps, faults = append(steps, placed), append(faults, err)
	}
	return steps, errors.Join(faults...)
}

func (r *Registry) compileStep(stage Stage, entry, params *doc.Node, scope field.Scope) (placed Placed, err error) {
	name, settings, ok := Split(entry)
	if !ok {
		return placed, entry.Fault("task.error.oneStep")
	}
	kind, known := r.Find(name)
	switch {
	case !known:
		return placed, r.unknown(stage, entry, name)
	case kind.Stage != stage:
		return placed, entry.Fault("task.error.wrongStage", "name", name, "stage", string(kind.Stage))
	case settings.IsEmpty():
		settings = cmp.Or(params.Get(kind.Name), entry.Absent(name))
	}
	placed.Kind = kind
	placed.Step, err = kind.Build(settings, scope)
	return placed, errors.Join(err, r.modify(&placed, entry, name, scope))
}

func (r *Registry) modify(placed *Placed, entry *doc.Node, name string, scope field.Scope) (err error) {
	if entry.Kind != doc.Map {
		return nil
	}
	modifiers := entry.Without(name)
	for _, each := range modifiers.Entries() {
		if allowed := modifiersOf(placed.Kind.Stage); !slices.Contains(allowed, each.Key) {
			return field.Unknown(each, each.Key, allowed)
		}
	}
	if placed.Modifiers, err = modifierSchema().Read(modifiers, scope); err == nil && placed.When != "" {
		placed.condition, err = r.Condition(entry.Get("when"))
	}
	placed.inArm, placed.armLabel = r.InArm, scope.Refs.Label("arm", placed.Arm)
	return err
}

func (r *Registry) unknown(stage Stage, entry *doc.Node, name string) error {
	var names []string
	for _, kind := range r.In(stage) {
		names = append(names, kind.Name)
	}
	return field.Unknown(entry, name, names)
}

// fits checks the step against those before it.
func (p Placed) fits(entry *doc.Node, earlier []Placed) error {
	follows := func(suits func(Kind) bool) bool {
		return slices.ContainsFunc(earlier, func(each Placed) bool { return suits(each.Kind) })
	}
	switch {
	case p.Kind.Once && follows(func(kind Kind) bool { return kind.Name == p.Kind.Name }):
		return entry.Fault("task.error.twice", "name", p.Kind.Name)
	case p.forFriend() && !follows(func(kind Kind) bool { return kind.Befriends }):
		return entry.FaultAt("to", "task.error.noFriend")
	}
	needed := p.condition.Facts()
	if computed, ok := p.Step.(Computed); ok {
		needed = append(needed, computed.Expression().Facts()...)
	}
	for _, fact := range append(needed, p.Kind.Needs) {
		if fact != "" && !follows(func(kind Kind) bool { return slices.Contains(kind.Facts, fact) }) {
			return entry.Fault("task.error.noFact", "fact", fact)
		}
	}
	return nil
}

// Shift moves the dates in one stage's node. Those under params are for ShiftParams.
func (r *Registry) Shift(node *doc.Node, shift field.Shift) {
	for _, entry := range Entries(node) {
		if name, settings, ok := Split(entry); ok {
			r.shift(name, settings, shift)
		}
	}
}

// ShiftParams moves the dates in the settings that a task keeps under params.
func (r *Registry) ShiftParams(params *doc.Node, shift field.Shift) {
	for _, settings := range params.Entries() {
		r.shift(settings.Key, settings, shift)
	}
}

func (r *Registry) shift(name string, settings *doc.Node, shift field.Shift) {
	if kind, _ := r.Find(name); len(kind.Schema) > 0 && len(settings.Entries()) == 0 {
		shift.Value(kind.Schema[0], settings)
	} else {
		shift.Apply(kind.Schema, settings)
	}
}
