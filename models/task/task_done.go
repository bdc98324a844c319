package task

import (
	"context"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/step"
)

type taskDone struct {
	Task  string      `json:"task" field:"required,ref=task"`
	Times int64       `json:"times" field:"min=1,default=1"`
	Per   step.Period `json:"per" field:"options=hour|day|week|month|campaign,default=campaign"`
	label string
}

func taskDoneKind() step.Kind {
	return step.Define(step.Kind{Name: "taskDone", Stage: step.Validator, Icon: "check-circle", Example: "taskDone: check-in"},
		func(settings taskDone, _ *doc.Node, scope field.Scope) (step.Step, error) {
			settings.label = scope.Refs.Label("task", settings.Task)
			return settings, nil
		})
}

func (d taskDone) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	since, _ := d.Per.Span(play.Local())
	done, err := play.Tasks.Done(ctx, play, d.Task, since)
	if err == nil && done < d.Times {
		return fault.New(fault.NotEligible, "step.taskDone.rule", d.words()...)
	}
	return err
}

func (d taskDone) words() []any {
	var period i18n.Text
	if d.Per != step.Whole {
		period = i18n.M("step.period.this." + string(d.Per))
	}
	return []any{"task", d.label, "count", d.Times, "period", period}
}

func (d taskDone) Phrase(lang i18n.Lang) string { return lang.T("step.taskDone.phrase", d.words()...) }

func (d taskDone) Rule(lang i18n.Lang) string { return lang.T("step.taskDone.rule", d.words()...) }
