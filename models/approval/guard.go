package approval

import (
	"context"
	"errors"
	"slices"

	"waggle/internal/doc"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/step"
)

// standing is a campaign as an approver has to know it. Its file is nil before the campaign exists.
type standing struct {
	file   *doc.Node
	review step.Review
}

func (s *Approvals) standingOf(edit *campaign.Edit) (now standing, err error) {
	if edit.Campaign.ID == 0 {
		return now, nil
	}
	if now.file, err = s.Files.ExportIn(edit.Tx, edit.Campaign); err == nil && edit.Campaign.Status != campaign.Draft {
		now.review, err = s.Files.ReviewIn(edit.Tx, edit.Campaign)
	}
	return now, err
}

// stopped is how a judged edit leaves its transaction. It has a request to store, or else the reason for a refusal.
type stopped struct {
	edit    *campaign.Edit
	actor   identity.Actor
	request *Request
	reason  error
}

func (stopped) Error() string { return "the edit was stopped" }

// Watch leaves Waggle's own changes alone, such as a publication that was scheduled earlier.
func (s *Approvals) Watch(edit *campaign.Edit) (judge func() error, err error) {
	actor := edit.Actor
	if actor.Kind == "system" {
		return func() error { return nil }, nil
	}
	policy, err := policyOf(edit.Tx, actor.Workspace.ID)
	var before standing
	var unread error
	if policy.Required {
		before, unread = s.standingOf(edit)
	}
	return func() error {
		if edit.Campaign.Status == campaign.Draft || onlyStops(edit) {
			return nil
		}
		if goesLive(edit) || slices.ContainsFunc(edit.Deeds, isLocked) {
			if err := s.PassFreeze(edit.Tx, actor, edit.Campaign); err != nil {
				return stopped{edit: edit, actor: actor, reason: err}
			}
		}
		if !policy.Required || edit.Approved {
			return nil
		}
		after, err := s.standingOf(edit)
		if err = errors.Join(err, unread); err != nil {
			return err
		}
		request, err := propose(edit, before, after)
		if request == nil {
			return err
		}
		return stopped{edit: edit, actor: actor, request: request}
	}, err
}

// goesLive also holds for a draft that is paused, which anyone could then resume.
func goesLive(edit *campaign.Edit) bool { return edit.Before.Status == campaign.Draft }

func onlyStops(edit *campaign.Edit) bool {
	return !goesLive(edit) && len(edit.Deeds) == 1 && slices.Contains([]string{"campaign.paused", "campaign.archived"}, edit.Deeds[0].Action)
}

// Undone stores the request that a stopped edit became. A pause that came with it, in one file, takes effect now.
func (s *Approvals) Undone(ctx context.Context, err error) error {
	held, ours := errors.AsType[stopped](err)
	if !ours {
		return err
	}
	if held.edit.Before.Status == campaign.Live && held.edit.Campaign.Status == campaign.Paused {
		if _, err := s.Campaigns.SetStatus(ctx, held.actor, held.edit.Campaign.Slug, campaign.Paused); err != nil {
			return err
		}
	}
	if held.request == nil {
		return held.reason
	}
	return s.ask(ctx, held.actor, held.request)
}
