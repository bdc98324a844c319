package approval

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/trail"
)

const (
	// OverrideLasts is how long an override lets its holder through.
	OverrideLasts = 15 * time.Minute
	// MaxFreezes bounds those of a workspace that have not ended.
	MaxFreezes = 50
)

// Freeze is a window in which pages and prices stay as they are.
type Freeze struct {
	ID, WorkspaceID        int64
	Name                   string
	BeginsMilli, EndsMilli int64
}

// Window is a Freeze as it is written.
type Window struct {
	Name   string          `json:"name" field:"required,max=80"`
	Begins field.LocalTime `json:"begins" field:"required" doc:"On the workspace's clock, unless it has an offset."`
	Ends   field.LocalTime `json:"ends" field:"required"`
}

// WindowSchema describes Window.
func WindowSchema() field.Typed[Window] { return field.For[Window]("freeze") }

// Override says why someone has to get through a freeze.
type Override struct {
	Reason string `json:"reason" field:"required,min=3,max=300"`
}

// OverrideSchema describes Override.
func OverrideSchema() field.Typed[Override] { return field.For[Override]("freeze") }

type overrideRow struct {
	WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
	ActorKind   string `gorm:"primaryKey"`
	ActorID     int64  `gorm:"primaryKey;autoIncrement:false"`
	UntilMilli  int64
	Reason      string
}

func (overrideRow) TableName() string { return "freeze_overrides" }

// isLocked is true of what changes a published page, or a price.
func isLocked(deed campaign.Deed) bool {
	section, _, _ := strings.Cut(deed.Part, " / ")
	return slices.Contains([]string{"page.published", "page.rolledBack", "page.unpublished", "page.scheduled", "page.deleted"}, deed.Action) ||
		strings.HasPrefix(deed.Action, "part.") && slices.Contains([]string{"promotions", "coupons", "calls", "shelves", "sales"}, section) && !onlyRestocks(deed)
}

func onlyRestocks(deed campaign.Deed) bool {
	before, unwritten := json.Marshal(deed.Before)
	after, err := json.Marshal(deed.After)
	return unwritten == nil && err == nil && !slices.ContainsFunc(trail.Entry{Before: string(before), After: string(after)}.Changes(),
		func(change trail.Change) bool { return change.Path != "stock" })
}

func (s *Approvals) freezesIn(tx *gorm.DB, workspace int64) (found []Freeze, err error) {
	err = tx.Where("workspace_id = ? AND ends_milli > ?", workspace, s.Now().UnixMilli()).Order("begins_milli, id").Find(&found).Error
	return found, err
}

// Freezes lists a workspace's that have not ended, the earliest first.
func (s *Approvals) Freezes(ctx context.Context, workspace int64) ([]Freeze, error) {
	return s.freezesIn(s.Store.Read(ctx), workspace)
}

func (s *Approvals) overrideOf(tx *gorm.DB, actor identity.Actor) (found overrideRow, err error) {
	err = tx.Find(&found, "workspace_id = ? AND actor_kind = ? AND actor_id = ? AND until_milli > ?", actor.Workspace.ID, actor.Kind, actor.ID, s.Now().UnixMilli()).Error
	return found, err
}

// OverrideUntil is when the actor's override ends, and zero without one.
func (s *Approvals) OverrideUntil(ctx context.Context, actor identity.Actor) (time.Time, error) {
	found, err := s.overrideOf(s.Store.Read(ctx), actor)
	if found.UntilMilli == 0 {
		return time.Time{}, err
	}
	return time.UnixMilli(found.UntilMilli), err
}

// PassFreeze refuses a locked change during a freeze, or logs that an override let it through.
func (s *Approvals) PassFreeze(tx *gorm.DB, actor identity.Actor, c *campaign.Campaign) error {
	freezes, err := s.freezesIn(tx, c.WorkspaceID)
	if err != nil || len(freezes) == 0 || freezes[0].BeginsMilli > s.Now().UnixMilli() || c.Status == campaign.Draft || actor.Kind == "system" {
		return err
	}
	override, err := s.overrideOf(tx, actor)
	if err != nil {
		return err
	} else if override.UntilMilli != 0 {
		return actor.Record(tx, "freeze.passed", c.Name, nil, map[string]string{"freeze": freezes[0].Name, "reason": override.Reason})
	}
	ends := time.UnixMilli(freezes[0].EndsMilli).In(actor.Workspace.Zone())
	return fault.New(fault.Frozen, "freeze.error.frozen", "name", freezes[0].Name, "until", func(lang i18n.Lang) string { return lang.DateTime(ends) })
}

// AddFreeze reads a Window.
func (s *Approvals) AddFreeze(ctx context.Context, actor identity.Actor, input *doc.Node) (added Freeze, err error) {
	zone := actor.Workspace.Zone()
	window, err := WindowSchema().Read(input, field.Scope{Zone: zone})
	begins, ends := window.Begins.In(zone), window.Ends.In(zone)
	switch {
	case err != nil:
		return added, err
	case !ends.After(begins):
		return added, fault.InField("ends", "campaign.error.endsFirst")
	case !ends.After(s.Now()):
		return added, fault.InField("ends", "schedule.error.past")
	}
	err = s.Store.Write(ctx, func(tx *gorm.DB) error {
		if others, err := s.freezesIn(tx, actor.Workspace.ID); err != nil {
			return err
		} else if len(others) >= MaxFreezes {
			return fault.InField("name", "field.error.tooManyItems", "limit", MaxFreezes)
		}
		added = Freeze{WorkspaceID: actor.Workspace.ID, Name: window.Name, BeginsMilli: begins.UnixMilli(), EndsMilli: ends.UnixMilli()}
		return errors.Join(tx.Create(&added).Error, actor.Record(tx, "freeze.added", window.Name, nil, window))
	})
	return added, err
}

// RemoveFreeze calls one off, or ends it early.
func (s *Approvals) RemoveFreeze(ctx context.Context, actor identity.Actor, id int64) error {
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		var found Freeze
		if err := tx.Take(&found, "workspace_id = ? AND id = ?", actor.Workspace.ID, id).Error; err != nil {
			return db.Found(err)
		}
		zone := actor.Workspace.Zone()
		was := Window{found.Name, field.LocalTimeOf(time.UnixMilli(found.BeginsMilli).In(zone)), field.LocalTimeOf(time.UnixMilli(found.EndsMilli).In(zone))}
		return errors.Join(tx.Delete(&found).Error, actor.Record(tx, "freeze.removed", found.Name, was, nil))
	})
}

// OpenOverride reads an Override, and lets the actor alone through every freeze for OverrideLasts.
func (s *Approvals) OpenOverride(ctx context.Context, actor identity.Actor, input *doc.Node) (until time.Time, err error) {
	override, err := OverrideSchema().Read(input, field.Scope{})
	if err != nil {
		return until, err
	}
	until = s.Now().Add(OverrideLasts).Truncate(time.Second)
	return until, s.Store.Write(ctx, func(tx *gorm.DB) error {
		err := tx.Where("workspace_id = ? AND actor_kind = ? AND actor_id = ?", actor.Workspace.ID, actor.Kind, actor.ID).Delete(&overrideRow{}).Error
		row := overrideRow{actor.Workspace.ID, actor.Kind, actor.ID, until.UnixMilli(), override.Reason}
		// The reason is the entry's subject, which the log lists and searches.
		return errors.Join(err, tx.Create(&row).Error, actor.Record(tx, "freeze.overridden", override.Reason, nil, override))
	})
}
