// Package grant owns rewards once they are given, whatever their kind: who has which, and taking them back.
package grant

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Grants reads and revokes grants.
type Grants struct {
	// Elsewhere, if set, lists a holder's grants that have rows of their own.
	Elsewhere func(ctx context.Context, holder string, filter Filter) ([]Held, error)

	store  *db.DB
	ledger *ledger.Ledger
	kinds  *step.Registry
	now    func() time.Time
}

// New returns the grants in store, which the kinds know how to take back.
func New(store *db.DB, books *ledger.Ledger, kinds *step.Registry, now func() time.Time) *Grants {
	return &Grants{store: store, ledger: books, kinds: kinds, now: now}
}

// Held is a grant other than a prize, which is an award instead.
type Held struct {
	CampaignID int64
	AtMilli    int64
	Granted    step.Granted `gorm:"column:detail;serializer:json"`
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

// Apply narrows and orders a query by all but Kind.
func (f Filter) Apply(query *gorm.DB, idColumn string) *gorm.DB {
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
	if err = filter.Apply(query, "id").Find(&held).Error; err != nil || s.Elsewhere == nil {
		return held, err
	}
	more, err := s.Elsewhere(ctx, who.Holder(workspace), filter)
	held = append(held, more...)
	slices.SortFunc(held, func(a, b Held) int { return cmp.Compare(b.Granted.ID, a.Granted.ID) })
	return held[:min(len(held), filter.Limit)], err
}

// Find is one of a participant's grants, or NotFound.
func (s *Grants) Find(ctx context.Context, workspace int64, who identity.Participant, id ledger.ID) (Held, error) {
	held, err := s.Held(ctx, workspace, who, Filter{Before: id + 1, Limit: 1})
	if len(held) == 0 || held[0].Granted.ID != id {
		return Held{}, cmp.Or[error](err, fault.Of(fault.NotFound))
	}
	return held[0], err
}
