// Package task owns what participants do: a pipeline of request rules, validators, a command,
// rewards and an after-command, which runs as one operation of the ledger.
package task

import (
	"cmp"
	"errors"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// MaxSteps bounds each stage of a task.
const MaxSteps = 50

// Task is a compiled task. It is shared, and must not be changed.
type Task struct {
	Key string
	// Name is optional. Label is what to show.
	Name string
	// Source is the task's YAML, as it was written.
	Source string
	// Steps are in the order in which they run.
	Steps []Placed

	request []requestCheck
	// windowed is false when no step checks the campaign's window, which then holds all the same.
	windowed bool
}

// Placed is a step in a task.
type Placed struct {
	step.Step
	Kind step.Kind
}

// Label is the task's name, or its key when it has none.
func (t *Task) Label() string { return cmp.Or(t.Name, t.Key) }

// Rules say in plain sentences who may play, how often and for what.
func (t *Task) Rules(c *campaign.Campaign, lang i18n.Lang) []string {
	rules := []string{lang.T("task.rule.signedIn")}
	if c.Guests {
		rules[0] = lang.T("task.rule.anyone")
	}
	for _, each := range t.Steps {
		if rule := each.Describe(lang); rule != "" {
			rules = append(rules, rule)
		}
	}
	return rules
}

// Pools are the keys of the pools that the task draws from.
func (t *Task) Pools() []string {
	var pools []string
	for _, each := range t.Steps {
		if draw, ok := each.Step.(interface{ PoolKey() string }); ok {
			pools = append(pools, draw.PoolKey())
		}
	}
	return pools
}

// definition is a task's own keys. Each stage is read by compileStage.
type definition struct {
	Name         string        `json:"name" field:"max=120"`
	Request      []RequestRule `json:"request" field:"max=200"`
	Params       *doc.Node     `json:"params" field:"hidden"`
	Validator    *doc.Node     `json:"validator" field:"hidden"`
	Command      *doc.Node     `json:"command" field:"hidden"`
	Reward       *doc.Node     `json:"reward" field:"hidden"`
	AfterCommand *doc.Node     `json:"afterCommand" field:"hidden"`
}

func (s *Tasks) compile(key string, node *doc.Node, scope field.Scope) (*Task, error) {
	own, err := s.schema.Read(node, scope)
	if err != nil {
		return nil, err
	}
	task := &Task{Key: key, Name: own.Name}
	task.request, err = compileRequest(own.Request, node.Get("request"))
	for _, stage := range step.Stages() {
		steps, failed := s.compileStage(stage, node.Get(string(stage)), own.Params, scope)
		task.Steps, err = append(task.Steps, steps...), errors.Join(err, failed)
	}
	task.windowed = slices.ContainsFunc(task.Steps, func(each Placed) bool { return each.Kind.Name == "timeWindow" })
	return task, err
}

// compileStage takes a list of steps, or one step alone.
func (s *Tasks) compileStage(stage step.Stage, node, params *doc.Node, scope field.Scope) ([]Placed, error) {
	entries := node.Elements()
	if !node.IsEmpty() && node.Kind != doc.List {
		entries = []*doc.Node{node}
	}
	if len(entries) > MaxSteps {
		return nil, node.Fault("field.error.tooManyItems", "limit", MaxSteps)
	}
	var steps []Placed
	var faults []error
	for _, entry := range entries {
		placed, err := s.compileStep(stage, entry, params, scope)
		// A second lock would wait for the first, and so turn every play away.
		if err == nil && placed.Kind.Name == "lock" && slices.ContainsFunc(steps, func(each Placed) bool { return each.Kind.Name == "lock" }) {
			err = entry.Fault("task.error.twice", "name", placed.Kind.Name)
		}
		steps, faults = append(steps, placed), append(faults, err)
	}
	return steps, errors.Join(faults...)
}

// compileStep takes "name: settings", or a bare name whose settings are under params.
func (s *Tasks) compileStep(stage step.Stage, entry, params *doc.Node, scope field.Scope) (Placed, error) {
	name, settings := entry.Scalar(), (*doc.Node)(nil)
	if entries := entry.Entries(); len(entries) == 1 {
		name, settings = entries[0].Key, entries[0]
	} else if !entry.IsScalar() {
		return Placed{}, entry.Fault("task.error.oneStep")
	}
	kind, known := s.kinds.Find(name)
	switch {
	case !known:
		return Placed{}, s.unknownStep(stage, entry, name)
	case kind.Stage != stage:
		return Placed{}, entry.Fault("task.error.wrongStage", "name", name, "stage", string(kind.Stage))
	case settings.IsEmpty():
		settings = cmp.Or(params.Get(kind.Name), entry.Absent(name))
	}
	built, err := kind.Build(settings, scope)
	return Placed{built, kind}, err
}

func (s *Tasks) unknownStep(stage step.Stage, entry *doc.Node, name string) error {
	var names []string
	for _, kind := range s.kinds.In(stage) {
		names = append(names, kind.Name)
	}
	if len(names) == 0 {
		return entry.Fault("task.error.noKinds", "name", name, "stage", string(stage))
	}
	return field.Unknown(entry, name, names)
}
