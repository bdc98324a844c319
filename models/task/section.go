package task

import (
	"bytes"
	"cmp"
	"errors"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/step"
)

// Key is the section's key in the campaign file.
func (*Tasks) Key() string { return "tasks" }

// Describe gives the section's JSON Schema.
func (s *Tasks) Describe(shared field.Definitions) field.JSONSchema {
	task := s.schema.Schema.JSONSchema().With("params", s.kinds.DescribeParams(shared))
	for _, stage := range step.Stages() {
		task.With(string(stage), s.kinds.DescribeStage(stage, shared))
	}
	return field.NamedJSON(task, MaxTasks)
}

// Apply makes the campaign's tasks those of node.
func (s *Tasks) Apply(edit *campaign.Edit, node *doc.Node) error {
	entries, err := campaign.Named(node, MaxTasks)
	if err != nil {
		return err
	}
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	offer(node, scope.Refs) // the tasks may name each other
	for _, entry := range entries {
		_, failed := s.compile(entry.Key, entry, scope)
		err = errors.Join(err, failed)
	}
	if err != nil {
		return err
	}
	rows, err := rowsOf(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	for _, stored := range rows {
		if node.Get(stored.Slug) == nil {
			if err := s.Remove(edit, stored.Slug); err != nil {
				return err
			}
		}
	}
	for position, entry := range entries {
		stored := row{Slug: entry.Key}
		if at := indexOf(rows, entry.Key); at >= 0 {
			stored = rows[at]
		}
		stored.Position = position
		if err := applyOne(edit, stored, entry); err != nil {
			return err
		}
	}
	return nil
}

// applyOne publishes the task's draft if that says what entry says, and the published YAML does not.
func applyOne(edit *campaign.Edit, stored row, entry *doc.Node) error {
	working, err := workingOf(edit.Tx, edit.Campaign, stored.Slug)
	if err != nil {
		return err
	}
	source, err := sourceFor(entry, stored.Source, working.Source)
	if err == nil && working.HasDraft() && source == working.Source {
		err = edit.Tx.Delete(&working.Draft).Error
	}
	if err != nil {
		return err
	}
	return write(edit, stored, source)
}

// sourceFor keeps the YAML that someone wrote, with its comments, while it says the same as node.
func sourceFor(node *doc.Node, written ...string) (string, error) {
	source, err := node.YAML()
	if err != nil {
		return "", err
	}
	for _, each := range written {
		if before, err := doc.ParseYAML([]byte(each)); err == nil && each != "" {
			if same, err := before.YAML(); err == nil && bytes.Equal(same, source) {
				return each, nil
			}
		}
	}
	return string(source), nil
}

// Export gives each task in the shape in which it was written.
func (*Tasks) Export(tx *gorm.DB, c *campaign.Campaign) (*doc.Node, error) {
	rows, err := rowsOf(tx, c)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	section := doc.NewMap()
	for _, stored := range rows {
		node, err := doc.ParseYAML([]byte(stored.Source))
		if err != nil {
			return nil, err
		}
		section.Set(stored.Slug, cmp.Or(node, &doc.Node{}))
	}
	return section, nil
}

// Shift moves the dates in the tasks' steps.
func (s *Tasks) Shift(node *doc.Node, shift field.Shift) {
	for _, task := range node.Entries() {
		s.kinds.ShiftParams(task.Get("params"), shift)
		for _, stage := range step.Stages() {
			s.kinds.Shift(task.Get(string(stage)), shift)
		}
	}
}

// Offer lists the tasks, for blocks to name.
func (s *Tasks) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	section, err := s.Export(tx, c)
	offer(section, refs)
	return err
}

func offer(section *doc.Node, refs field.Refs) {
	refs["task"] = nil
	for _, entry := range section.Entries() {
		refs["task"] = append(refs["task"], field.Option{Value: entry.Key, Label: cmp.Or(entry.Get("name").Scalar(), entry.Key)})
	}
}

// Settle refuses an edit that takes away something that a task uses, or makes tasks trigger each other for ever.
func (s *Tasks) Settle(edit *campaign.Edit) error {
	tasks, err := s.load(edit.Tx, edit.Campaign)
	for _, task := range tasks {
		if loop := loopFrom(task, tasks); loop != nil {
			return &fault.Error{Code: fault.Invalid, Field: "tasks." + task.Key + ".afterCommand", Message: loopMessage(loop)}
		}
	}
	return err
}
