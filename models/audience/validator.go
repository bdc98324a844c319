package audience

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// Doubt says what is amiss with the audience that a campaign names, and is the zero Text when nothing is, or key is empty.
func Doubt(tx *gorm.DB, workspace int64, key string) (i18n.Text, error) {
	if key == "" {
		return i18n.Text{}, nil
	}
	found, err := find(tx, workspace, key)
	switch {
	case fault.Is(err, fault.NotFound):
		return i18n.M("audience.review.missing", "key", key), nil
	case found.Kind == ByLookalike && found.Build.At.IsZero():
		return i18n.M("audience.review.unbuilt", "name", found.Settings.Name), nil
	}
	return i18n.Text{}, err
}

// Review adds the Doubt of each audience that a part of a campaign names.
func Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review, place step.Place, keys ...string) error {
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		if doubt, err := Doubt(tx, c.WorkspaceID, key); err != nil {
			return err
		} else if doubt.Key != "" {
			review.Warn(place, doubt.Key, doubt.Args...)
		}
	}
	return nil
}

type validator struct {
	Key       string `json:"key" field:"required,ref=audience,open"`
	Lets      string `json:"lets" field:"options=members|others,default=members"`
	label     string
	audiences *Audiences
}

// Kind is the validator "audience".
func (s *Audiences) Kind() step.Kind {
	return step.Define(step.Kind{Name: RefKind, Stage: step.Validator, Icon: "team", Example: "audience: regulars"},
		func(settings validator, _ *doc.Node, scope field.Scope) (step.Step, error) {
			settings.label, settings.audiences = scope.Refs.Label(RefKind, settings.Key), s
			return settings, nil
		})
}

func (v validator) Phrase(lang i18n.Lang) string {
	return lang.T("step.audience.phrase."+v.Lets, "name", v.label)
}

func (validator) NeedsAccount() {}

// Rule does not name the audience, whose name is for staff.
func (validator) Rule(lang i18n.Lang) string { return lang.T("step.audience.rule") }

func (v validator) Doubt(tx *gorm.DB, c *campaign.Campaign) (i18n.Text, error) {
	return Doubt(tx, c.WorkspaceID, v.Key)
}

// Prepare passes a rehearsal's players, who are in no audience. An audience that cannot be worked out lets nobody in, whichever side is wanted.
func (v validator) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil || play.Random != nil {
		return err
	} else if play.Participant.Guest { // a member could otherwise pass as one of the others by signing out
		return fault.Of(fault.NotSignedIn)
	}
	belongs, err := v.audiences.match(ctx, play.Campaign.WorkspaceID, v.Key, play.Participant.ID)
	if isBroken(err) {
		return fault.Ineligible("support.why.brokenAudience", "name", v.label)
	} else if err == nil && belongs != (v.Lets == "members") {
		return fault.Ineligible("support.why.audience."+v.Lets, "name", v.label)
	}
	return err
}
