package task

import (
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// Limit is one of a task's steps "limit".
type Limit struct {
	// Index is its place among the validators.
	Index int
	Times int64
	// Unit says what Times counts, such as "plays for each person a day".
	Unit i18n.Text
}

// Limits lists the task's.
func (t *Task) Limits() (limits []Limit) {
	for _, each := range t.Steps {
		if own, is := each.Step.(limit); is {
			limits = append(limits, Limit{each.Index, own.Times, i18n.M("step.limit.unit."+own.By, "period", i18n.M("step.period."+string(own.Per)))})
		}
	}
	return limits
}

// SetLimit publishes the task with another number in one of its Limits, and the rest of its YAML as it was written.
func (s *Tasks) SetLimit(edit *campaign.Edit, key string, index int, times *doc.Node) error {
	working, err := workingOf(edit.Tx, edit.Campaign, key)
	if err != nil {
		return err
	}
	source, err := doc.ParseSource(working.Published)
	if err != nil {
		return err
	}
	entries := step.Entries(source.Root.Get(string(step.Validator)))
	if index < 0 || index >= len(entries) {
		return fault.Of(fault.Conflict)
	}
	name, settings, _ := step.Split(entries[index])
	kind, _ := s.kinds.Find(name)
	if settings.IsEmpty() {
		settings = source.Root.Get("params").Get(kind.Name)
	}
	if kind.Name != "limit" || settings == nil {
		return fault.Of(fault.Conflict)
	}
	if settings.Kind == doc.Map {
		settings = settings.Get("times")
	}
	settings.Become(times.Clone())
	return s.Save(edit, key, source.Text())
}
