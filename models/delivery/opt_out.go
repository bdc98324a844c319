package delivery

import (
	"context"
	"strconv"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/fault"
	"waggle/models/identity"
)

// Asker is who recorded an opt-out. The string "optOut.by.<asker>" names it.
type Asker string

// The askers are part of the API.
const (
	ByPerson Asker = "person"
	ByHost   Asker = "host"
	ByStaff  Asker = "staff"
)

// OptOut is someone who gets no pushes from a workspace, neither notices nor rewards.
type OptOut struct {
	ID, WorkspaceID int64
	Holder          string
	// Participant is empty once they have been erased. The holder stays, so that their wish outlives their data.
	Participant string
	By          Asker `gorm:"column:source"`
	AtMilli     int64
}

// At is in UTC.
func (o OptOut) At() time.Time { return time.UnixMilli(o.AtMilli).UTC() }

// OptOuts keeps every workspace's.
type OptOuts struct{ on Ground }

// NewOptOuts returns those in the store.
func NewOptOuts(on Ground) *OptOuts { return &OptOuts{on} }

func optedOut(tx *gorm.DB, holders []string) (map[string]bool, error) {
	var found []string
	err := tx.Model(&OptOut{}).Where("holder IN ?", holders).Pluck("holder", &found).Error
	refusing := make(map[string]bool, len(found))
	for _, holder := range found {
		refusing[holder] = true
	}
	return refusing, err
}

// Get is nil for someone who takes pushes.
func (s *OptOuts) Get(ctx context.Context, workspace int64, who identity.Participant) (*OptOut, error) {
	var found []*OptOut
	if err := s.on.Store.Read(ctx).Find(&found, "holder = ?", who.Holder(workspace)).Error; len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// Set records whether the participant refuses pushes. What staff change goes into the audit log.
func (s *OptOuts) Set(ctx context.Context, actor identity.Actor, who identity.Participant, refuses bool, by Asker) error {
	row := OptOut{WorkspaceID: actor.Workspace.ID, Holder: who.Holder(actor.Workspace.ID), Participant: who.ID, By: by, AtMilli: s.on.Now().UnixMilli()}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		changed, action := tx.Where("holder = ?", row.Holder), "participant.optedIn"
		if refuses {
			changed, action = tx.Clauses(clause.OnConflict{DoNothing: true}).Create(new(row)), "participant.optedOut"
		} else {
			changed = changed.Delete(&OptOut{})
		}
		if changed.Error != nil || changed.RowsAffected == 0 || by != ByStaff {
			return changed.Error
		}
		return actor.Record(tx, action, who.ID, nil, nil)
	})
}

// List gives up to limit, newest first, with ids below before unless that is 0. Search, unless empty, is a participant's whole id.
func (s *OptOuts) List(ctx context.Context, workspace int64, search string, before int64, limit int) (found []OptOut, err error) {
	query := s.on.Store.Read(ctx).Where("workspace_id = ? AND participant <> ''", workspace)
	if search != "" {
		query = query.Where("holder = ?", identity.Participant{ID: search}.Holder(workspace))
	}
	if before > 0 {
		query = query.Where("id < ?", before)
	}
	err = query.Order("id DESC").Limit(limit).Find(&found).Error
	return found, err
}

func optOutLabel(workspace int64) string { return "opt-out/" + strconv.FormatInt(workspace, 10) }

// optOutToken is sealed, because an id may be a phone number, and links get forwarded and logged.
func optOutToken(on Ground, workspace int64, participant string) string {
	return on.Secret.Seal(optOutLabel(workspace), participant)
}

// Token ends the address at which the participant can opt out, and in again. It does not expire.
func (s *OptOuts) Token(workspace int64, who identity.Participant) string {
	return optOutToken(s.on, workspace, who.ID)
}

// Open reverses Token, or is NotFound.
func (s *OptOuts) Open(workspace int64, token string) (identity.Participant, error) {
	id, err := s.on.Secret.Open(optOutLabel(workspace), token)
	if err != nil {
		return identity.Participant{}, fault.New(fault.NotFound, "optOut.error.link")
	}
	return identity.Participant{ID: id}, nil
}
