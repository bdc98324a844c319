package approval

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/notify"
)

// Verdict goes with a decision.
type Verdict struct {
	Note string `json:"note" field:"max=300" doc:"For the asker."`
}

// VerdictSchema describes Verdict.
func VerdictSchema() field.Typed[Verdict] { return field.For[Verdict]("approval") }

var errOutdated = fault.New(fault.Conflict, "approval.error.outdated")

// MayApprove is true of an approver who did not ask for it.
func (r Request) MayApprove(actor identity.Actor) bool {
	return r.State == Waiting && actor.Can(identity.ApproveChanges) && !r.IsBy(actor)
}

// Approve makes the change, in the asker's name.
func (s *Approvals) Approve(ctx context.Context, actor identity.Actor, id int64) error {
	request, err := s.Get(ctx, actor.Workspace.ID, id)
	if err != nil {
		return err
	} else if request.State == Waiting && !request.MayApprove(actor) {
		return fault.New(fault.Forbidden, "approval.error.own")
	}
	_, err = s.Campaigns.Amend(ctx, actor, request.Slug, func(edit *campaign.Edit) error {
		if err := s.close(edit.Tx, actor, request, Approved, ""); err != nil {
			return err
		}
		edit.Approved, edit.Actor.Kind, edit.Actor.ID, edit.Actor.Name = true, request.AskerKind, request.AskerID, request.AskerName
		return s.carryOut(edit, request)
	})
	if errors.Is(err, errOutdated) {
		return errors.Join(err, s.Store.Write(ctx, func(tx *gorm.DB) error { return s.close(tx, actor, request, Outdated, "") }))
	}
	return err
}

// Decline withdraws the actor's own request, and rejects anyone else's. Input is a Verdict.
func (s *Approvals) Decline(ctx context.Context, actor identity.Actor, id int64, input *doc.Node) error {
	request, err := s.Get(ctx, actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	verdict, err := VerdictSchema().Read(input, field.Scope{})
	if err != nil {
		return err
	}
	outcome := Rejected
	if request.IsBy(actor) {
		outcome = Withdrawn
	}
	return s.Store.Write(ctx, func(tx *gorm.DB) error { return s.close(tx, actor, request, outcome, verdict.Note) })
}

func (s *Approvals) close(tx *gorm.DB, actor identity.Actor, request Request, outcome State, note string) error {
	closed := waitingIn(tx, request.WorkspaceID).Where("id = ?", request.ID).
		Updates(map[string]any{"state": outcome, "decider": actor.Name, "decided_milli": s.Now().UnixMilli(), "note": note})
	if closed.Error == nil && closed.RowsAffected == 0 {
		return fault.New(fault.Conflict, "approval.error.decided")
	}
	err := errors.Join(closed.Error, actor.Record(tx, "approval."+string(outcome), request.Name, nil, map[string]any{"request": request.ID, "asker": request.AskerName, "note": note}))
	if err != nil || outcome == Withdrawn || request.AskerKind != "staff" {
		return err
	}
	askers, err := identity.MembersByID(tx, request.WorkspaceID, request.AskerID)
	for _, asker := range askers {
		err = s.Notices.Send(tx, notify.Notice{
			Workspace: request.WorkspaceID, Key: request.Path() + "/decided", Kind: "approval." + string(outcome), To: notify.Recipient{Email: asker.Email}, Path: request.Path(),
			Title: request.Title(), Body: i18n.M("approval.notice.decided", "state", i18n.M("approval.state."+string(outcome)), "name", actor.Name, "note", note),
		})
	}
	return err
}

// carryOut changes only what the request changed. Going live approves a whole campaign, which must then be as it was seen.
func (s *Approvals) carryOut(edit *campaign.Edit, request Request) (err error) {
	before, after, file := doc.From(json.RawMessage(request.FileBefore)), doc.From(json.RawMessage(request.FileAfter)), doc.NewMap()
	if edit.Campaign.ID != 0 {
		if file, err = s.Files.ExportIn(edit.Tx, edit.Campaign); err != nil {
			return err
		}
	}
	if request.GoesLive && len(changedKeys(before, file)) > 0 {
		return errOutdated
	}
	changed := changedKeys(before, after)
	if !merge(file, before, after, 1) {
		return errOutdated
	}
	if err := edit.Configure(file.Only(campaign.SettingsSchema().Schema.Keys()...)); err != nil {
		return err
	}
	for _, section := range s.Campaigns.Sections() {
		if slices.Contains(changed, section.Key()) && err == nil {
			err = section.Apply(edit, file.Get(section.Key()))
		}
	}
	return err
}

func same(a, b *doc.Node) bool {
	first, _ := json.Marshal(a) // a node always encodes
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

func changedKeys(before, after *doc.Node) (keys []string) {
	for _, entry := range slices.Concat(after.Entries(), before.Entries()) {
		if !slices.Contains(keys, entry.Key) && !same(before.Get(entry.Key), after.Get(entry.Key)) {
			keys = append(keys, entry.Key)
		}
	}
	return keys
}

// merge makes in current the changes from before to after, looking depth levels into maps. It is false where current has a change of its own.
func merge(current, before, after *doc.Node, depth int) bool {
	for _, key := range changedKeys(before, after) {
		was, would, is := before.Get(key), after.Get(key), current.Get(key)
		switch {
		case same(is, would):
		case same(is, was) && would == nil:
			current.Set(key, nil)
		case same(is, was):
			current.Set(key, would.Clone())
		case depth == 0 || len(is.Entries()) == 0 || !merge(is, was, would, depth-1):
			return false
		}
	}
	return true
}
