package task

import (
	"context"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/step"
)

// auth lets guests pass, because a play has no participant unless the campaign allows them.
type auth struct{}

func authKind() step.Kind {
	return step.Define(step.Kind{Name: "auth", Stage: step.Validator, Aliases: className("Auth"), Example: "auth"},
		func(auth, *doc.Node, field.Scope) (step.Step, error) { return auth{}, nil })
}

func (auth) Prepare(_ context.Context, play *step.Play) error { return play.RequireParticipant() }

// Describe is empty: who may play depends on the campaign, so Task.Rules says it.
func (auth) Describe(i18n.Lang) string { return "" }
