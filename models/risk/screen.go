package risk

import (
	"context"
	"encoding/json"
	"errors"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// GrantKind is the Kind of what a play answers with in place of rewards that are held.
const GrantKind = "review"

// judge gives a Decision whose Outcome is empty when no rule fired. In a scene that only watches, it is Watched.
func (s *Scenes) judge(ctx context.Context, slug string, play *step.Play) (Decision, error) {
	scene, err := s.ready(ctx, play.Campaign.WorkspaceID, slug)
	if scene == nil || err != nil {
		return Decision{}, err
	}
	for i := range scene.rules {
		r := &scene.rules[i]
		if fired, remark, err := s.fires(ctx, scene, r, play); err != nil {
			return Decision{}, err
		} else if fired {
			made := Decision{
				WorkspaceID: scene.WorkspaceID, CampaignID: play.Campaign.ID, Participant: play.Participant.ID, Guest: play.Participant.Guest, Outcome: r.Action,
				Finding: Finding{Scene: slug, Place: i + 1, Rule: r.Rule, Remark: remark, Campaign: play.Campaign.Slug, Task: play.Task, Origin: play.Origin},
			}
			if made.Finding.Rule.Values = ""; scene.Settings.WatchOnly {
				made.Outcome = Watched
			}
			return made, nil
		}
	}
	return Decision{}, nil
}

// Screen is for a grab, which cannot miss or be held: both block it.
func (s *Scenes) Screen(ctx context.Context, workspace identity.Workspace, slug, customizer string, origin step.Origin) error {
	play := step.NewPlay(&campaign.Campaign{WorkspaceID: workspace.ID, Timezone: workspace.Timezone}, "", identity.Participant{ID: customizer}, s.on.Now())
	play.Origin = origin
	made, err := s.judge(ctx, slug, play)
	if made.Outcome == Miss || made.Outcome == Hold {
		made.Outcome = Block
	}
	if s.note(made); made.Outcome == Block {
		return fault.Of(fault.NotEligible)
	}
	return err
}

type screening struct {
	Scene  string `json:"scene" field:"required,ref=scene,open"`
	scenes *Scenes
}

// Kind is the validator "risk".
func (s *Scenes) Kind() step.Kind {
	return step.Define(step.Kind{Name: "risk", Stage: step.Validator, Icon: "shield", Once: true, Example: "risk: rush"},
		func(settings screening, _ *doc.Node, _ field.Scope) (step.Step, error) {
			settings.scenes = s
			return settings, nil
		})
}

func (v screening) Phrase(lang i18n.Lang) string { return lang.T("step.risk.phrase", "scene", v.Scene) }

func (v screening) Doubt(tx *gorm.DB, c *campaign.Campaign) (i18n.Text, error) {
	_, err := find(tx, c.WorkspaceID, v.Scene)
	if fault.Is(err, fault.NotFound) {
		return i18n.M("step.risk.missing", "scene", v.Scene), nil
	}
	return i18n.Text{}, err
}

// Prepare passes trials and rehearsals, which must count nothing and call nobody.
func (v screening) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil || play.Trial || play.Random != nil {
		return err
	}
	made, err := v.scenes.judge(ctx, v.Scene, play)
	switch made.Outcome {
	case Hold:
		play.Withhold(func(turn *ledger.Turn) error { return hold(turn, play, made) })
		return nil
	case Miss:
		play.Withhold(func(*ledger.Turn) error { return nil })
	case Block:
		err = fault.Ineligible("support.why.risk")
	default:
	}
	v.scenes.note(made)
	return err
}

// hold commits with the play, so that nobody is told to wait for a review that does not exist.
func hold(turn *ledger.Turn, play *step.Play, made Decision) error {
	id := turn.NewID()
	_, facts := play.SoFar()
	finding, unwritten := json.Marshal(made.Finding)
	kept, err := json.Marshal(withheld{play.Body, play.Query, facts, play.Friend, play.Cause})
	turn.Insert(decisionsTable, int64(id), made.WorkspaceID, string(Hold), made.CampaignID, made.Participant, made.Guest, string(finding), string(kept), "")
	play.Announce(step.Granted{Kind: GrantKind, ID: id})
	return errors.Join(unwritten, err)
}
