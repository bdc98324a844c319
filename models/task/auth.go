package task

import (
	"context"

	"waggle/internal/i18n"
	"waggle/models/step"
)

// auth lets guests pass, because a play has no participant unless the campaign allows them.
type auth struct{}

func authKind() step.Kind {
	return step.Plain[auth](step.Kind{Name: "auth", Stage: step.Validator, Icon: "user", Aliases: className("Auth"), Example: "auth"})
}

func (auth) Prepare(_ context.Context, play *step.Play) error { return play.RequireParticipant() }

// Phrase is empty: who may play depends on the campaign, so the sentence starts with it.
func (auth) Phrase(i18n.Lang) string { return "" }
