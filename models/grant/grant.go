// Package grant owns rewards once they are given, whatever their kind: who has which, and taking them back.
package grant

import (
	"context"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Grants reads and revokes grants.
type Grants struct {
	store  *db.DB
	ledger *ledger.Ledger
	kinds  *step.Registry
	now    func() time.Time
}

// New returns the grants in store, which the kinds know how to take back.
func New(store *db.DB, books *ledger.Ledger, kinds *step.Registry, now func() time.Time) *Grants {
	return &Grants{store, books, kinds, now}
}

// Held is a grant other than a prize, which is an award instead.
type Held struct {
	CampaignID int64
	// OpID is the operation that gave it, which may be a friend's play.
	OpID    ledger.ID
	AtMilli int64
	Granted step.Granted `gorm:"column:detail;serializer:json"`
}

// Filter narrows a list, newest first. Its zero values leave everything in, but for Limit.
type Filter struct {
	Campaign int64
	// Kind is for lists of Held.
	Kind string
	// Before is the grant's id at which the previous page ended.
	Before ledger.ID
	Limit  int
}

func (f Filter) apply(query *gorm.DB, idColumn string) *gorm.DB {
	if f.Campaign != 0 {
		query = query.Where("campaign_id = ?", f.Campaign)
	}
	if f.Before != 0 {
		query = query.Where(idColumn+" < ?", int64(f.Before))
	}
	return query.Order(idColumn + " DESC").Limit(f.Limit)
}

// Held lists what a participant was given.
func (s *Grants) Held(ctx context.Context, workspace int64, who identity.Participant, filter Filter) (held []Held, err error) {
	query := s.store.Read(ctx).Table(step.GrantsTable.Name).Where("holder = ?", who.Holder(workspace))
	if filter.Kind != "" {
		query = query.Where("kind = ?", filter.Kind)
	}
	err = filter.apply(query, "id").Find(&held).Error
	return held, err
}

// Find is one of a participant's grants, or NotFound.
func (s *Grants) Find(ctx context.Context, workspace int64, who identity.Participant, id ledger.ID) (held Held, err error) {
	err = s.store.Read(ctx).Table(step.GrantsTable.Name).Take(&held, "holder = ? AND id = ?", who.Holder(workspace), int64(id)).Error
	return held, db.Found(err)
}
