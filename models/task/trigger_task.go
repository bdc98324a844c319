package task

import (
	"context"
	"encoding/json"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Triggered is the event that asks for a play of the task in its subject. Its data is a Trigger.
const Triggered = "task.triggered"

// Trigger is what one task hands to the next. Its JSON is a stored format.
type Trigger struct {
	Cause step.Cause `json:"cause"`
	// Fields are those of the host's event, if one was the start.
	Fields *doc.Node `json:"fields,omitempty"`
}

type triggerTask struct {
	Task  string `json:"task" field:"required,ref=task"`
	label string
}

func triggerTaskKind() step.Kind {
	return step.Define(step.Kind{Name: "triggerTask", Stage: step.AfterCommand, Icon: "bolt", Example: "triggerTask: bonus"},
		func(settings triggerTask, _ *doc.Node, scope field.Scope) (step.Step, error) {
			settings.label = scope.Refs.Label("task", settings.Task)
			return settings, nil
		})
}

func (t triggerTask) Prepare(_ context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	next := Trigger{Cause: play.Cause}
	if next.Cause.Depth++; next.Cause.Event != "" {
		next.Fields = play.Body
	}
	data, err := json.Marshal(next)
	play.Decide(func(turn *ledger.Turn) error {
		play.Emit(turn, ledger.Event{Name: Triggered, Subject: t.Task, Data: data})
		return nil
	})
	return err
}

func (t triggerTask) Phrase(lang i18n.Lang) string {
	return lang.T("step.triggerTask.phrase", "task", t.label)
}
