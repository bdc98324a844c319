// Package approval owns the two brakes on changing a campaign: a second person's approval, and freeze windows.
// It is the campaign.Guard, so both bind every route alike.
package approval

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/identity"
	"waggle/models/notify"
)

// Path is that of the list of requests, in the console and in the API.
const Path = "/approvals"

// Approvals keeps every workspace's requests and freezes.
type Approvals struct {
	Store     *db.DB
	Campaigns *campaign.Campaigns
	Files     *campaignfile.Files
	Notices   *notify.Notices
	Now       func() time.Time
}

// Policy says whether changes need a second person.
type Policy struct {
	Required bool `json:"required" doc:"Going live, and any rise in a campaign's cost, then wait for a second person."`
}

// PolicySchema describes Policy.
func PolicySchema() field.Typed[Policy] { return field.For[Policy]("approval") }

type policyRow struct {
	WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
	Required    bool
}

func (policyRow) TableName() string { return "approval_policies" }

func policyOf(tx *gorm.DB, workspace int64) (Policy, error) {
	var row policyRow
	err := tx.Find(&row, "workspace_id = ?", workspace).Error
	return Policy{row.Required}, err
}

// Policy is a workspace's.
func (s *Approvals) Policy(ctx context.Context, workspace int64) (Policy, error) {
	return policyOf(s.Store.Read(ctx), workspace)
}

// SetPolicy reads a Policy. Turning it off tells every approver, since one admin can do that alone.
func (s *Approvals) SetPolicy(ctx context.Context, actor identity.Actor, input *doc.Node) (Policy, error) {
	wanted, err := PolicySchema().Read(input, field.Scope{})
	if err != nil {
		return wanted, err
	}
	return wanted, s.Store.Write(ctx, func(tx *gorm.DB) error {
		before, err := policyOf(tx, actor.Workspace.ID)
		if err != nil || before == wanted {
			return err
		}
		if !wanted.Required {
			err = s.Notices.Send(tx, notify.Notice{
				Workspace: actor.Workspace.ID, Key: "approvals-off/" + s.Now().UTC().Format(time.RFC3339Nano), Kind: "approval.off", To: notify.Recipient{Can: identity.ApproveChanges},
				Title: i18n.M("approval.notice.off"), Body: i18n.M("approval.notice.off.body", "name", actor.Name), Path: Path,
			})
		}
		return errors.Join(err, db.Put(tx, &policyRow{actor.Workspace.ID, wanted.Required}), actor.Record(tx, "approval.policy", actor.Workspace.Name, before, wanted))
	})
}
