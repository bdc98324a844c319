package task

import (
	"context"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/step"
)

// newcomer goes by the registration date that the host has given. Someone without one is not new.
type newcomer struct {
	// Within is empty for "since the campaign began".
	Within   field.Duration `json:"within"`
	profiles *identity.Profiles
}

func newcomerKind(profiles *identity.Profiles) step.Kind {
	return step.Define(step.Kind{Name: "newParticipant", Stage: step.Validator, Icon: "sparkle", Example: "newParticipant: 7d"},
		func(settings newcomer, _ *doc.Node, _ field.Scope) (step.Step, error) {
			settings.profiles = profiles
			return settings, nil
		})
}

// profileOf is the zero Profile for someone who has none.
func profileOf(ctx context.Context, profiles *identity.Profiles, play *step.Play) (identity.Profile, error) {
	if err := play.RequireParticipant(); err != nil {
		return identity.Profile{}, err
	}
	profile, err := profiles.Get(ctx, play.Campaign.WorkspaceID, play.Participant)
	if fault.Is(err, fault.NotFound) {
		return identity.Profile{}, nil
	}
	return profile, err
}

func (n newcomer) Prepare(ctx context.Context, play *step.Play) error {
	profile, err := profileOf(ctx, n.profiles, play)
	since := play.Campaign.Begins
	if n.Within != "" {
		since = play.Now.Add(-n.Within.Value())
	}
	if err == nil && (profile.RegisteredAt == nil || profile.RegisteredAt.Before(since)) {
		return fault.New(fault.NotEligible, "step.newParticipant.refusal")
	}
	return err
}

func (n newcomer) within(lang i18n.Lang) string {
	if n.Within == "" {
		return ""
	}
	return lang.Duration(n.Within.Value())
}

func (n newcomer) Phrase(lang i18n.Lang) string {
	return lang.T("step.newParticipant.phrase", "within", n.within(lang))
}

func (n newcomer) Rule(lang i18n.Lang) string {
	return lang.T("step.newParticipant.rule", "within", n.within(lang))
}
