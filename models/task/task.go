// Package task owns what participants do: a pipeline of request rules, validators, commands,
// rewards and after-commands, which runs as one operation of the ledger.
package task

import (
	"cmp"
	"errors"
	"regexp"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/step"
)

// ByTask is the trigger of a task that only other tasks start.
const ByTask = "task"

// Task is a compiled task. It is shared, and must not be changed.
type Task struct {
	Key string
	// Name is optional. Label is what to show.
	Name string
	// Description tells participants what to do, and may be empty.
	Description string
	// Trigger is empty for a task that participants play. Otherwise it is ByTask, or the name of the host's event that starts it.
	Trigger string
	// Source is the task's YAML, as it was written.
	Source string
	// Version counts from 1, and is 0 for a draft.
	Version int64
	// Request holds the request rules.
	Request []RequestRule
	// Steps are in the order in which they run.
	Steps []step.Placed

	checks   []requestCheck
	integers []string
	params   *doc.Node
	// gate is nil for most tasks.
	gate step.Gate
	// screened tasks can store an answer that gives nothing, which the gate would not know of.
	screened bool
	// windowed is false when no step checks the campaign's window, which then holds all the same.
	windowed bool
}

// Label is the task's name, or its key when it has none.
func (t *Task) Label() string { return cmp.Or(t.Name, t.Key) }

// StepsOf lists the task's steps that are a T, which may be an interface.
func StepsOf[T any](t *Task) (found []T) {
	for _, each := range t.Steps {
		if matching, ok := each.Step.(T); ok {
			found = append(found, matching)
		}
	}
	return found
}

// Stocks are the keys of the stocks of a kind, such as "pool", that the task's rewards come from.
func (t *Task) Stocks(kind string) (keys []string) {
	for _, each := range StepsOf[step.Stocked](t) {
		if stocked, key := each.Stock(); stocked == kind {
			keys = append(keys, key)
		}
	}
	return keys
}

// AlwaysGives is false when a play can commit without running all of its rewards.
func (t *Task) AlwaysGives() bool {
	return !t.screened && !slices.ContainsFunc(t.Steps, func(each step.Placed) bool { return each.Kind.Stage == step.Reward && !each.IsCertain() })
}

// Pools are the keys of the pools that the task draws from.
func (t *Task) Pools() []string { return t.Stocks("pool") }

// Asks are the fields that the task's steps read from the request.
func (t *Task) Asks() (asks []step.Ask) {
	for _, each := range StepsOf[step.Asker](t) {
		asks = append(asks, each.Asks()...)
	}
	return asks
}

// Settings are a task's own keys, beside its request rules, params and stages.
type Settings struct {
	Name        string `json:"name" field:"max=120"`
	Description string `json:"description" field:"max=300"`
	Trigger     string `json:"trigger" field:"max=64"`
}

// SettingsSchema describes Settings.
func SettingsSchema() field.Schema { return field.For[Settings]("task").Schema }

type definition struct {
	Settings
	Request      []RequestRule `json:"request" field:"max=200"`
	Params       *doc.Node     `json:"params" field:"hidden"`
	Validator    *doc.Node     `json:"validator" field:"hidden"`
	Command      *doc.Node     `json:"command" field:"hidden"`
	Reward       *doc.Node     `json:"reward" field:"hidden"`
	AfterCommand *doc.Node     `json:"afterCommand" field:"hidden"`
}

var eventName = regexp.MustCompile(`^[A-Za-z][\w.:-]{0,63}$`)

// IsEventName reports whether the host may call an event so.
func IsEventName(name string) bool { return eventName.MatchString(name) }

// Compile checks a task's YAML. Faults name their paths and lines.
func (s *Tasks) Compile(key, source string, scope field.Scope) (*Task, error) {
	node, err := doc.ParseYAML([]byte(source))
	if err != nil {
		return nil, err
	}
	task, err := s.compile(key, node, scope)
	if err != nil {
		return nil, err
	}
	task.Source = source
	return task, nil
}

func (s *Tasks) compile(key string, node *doc.Node, scope field.Scope) (*Task, error) {
	own, err := s.schema.Read(node, scope)
	if err != nil {
		return nil, err
	}
	task := &Task{Key: key, Name: own.Name, Description: own.Description, Trigger: own.Trigger, Request: own.Request, params: own.Params}
	if task.checks, err = compileRequest(own.Request, node.Get("request")); own.Trigger != "" && !IsEventName(own.Trigger) {
		err = errors.Join(err, node.FaultAt("trigger", "task.error.eventName"))
	}
	for _, rule := range own.Request {
		if rule.IsInteger() {
			task.integers = append(task.integers, rule.Field)
		}
	}
	for _, stage := range step.Stages() {
		steps, failed := s.kinds.Compile(stage, node.Get(string(stage)), own.Params, scope, task.Steps)
		task.Steps, err = append(task.Steps, steps...), errors.Join(err, failed)
	}
	task.windowed = slices.ContainsFunc(task.Steps, func(each step.Placed) bool { return each.Kind.Name == "timeWindow" })
	task.screened = slices.ContainsFunc(task.Steps, func(each step.Placed) bool { return each.Kind.Name == "risk" })
	for _, each := range task.Steps {
		if gate, isOne := each.Step.(step.Gate); isOne && each.IsCertain() && each.To != "friend" {
			task.gate = gate
		}
	}
	return task, err
}
