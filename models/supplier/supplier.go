// Package supplier owns who can take trip requests, and on what terms: a workspace's suppliers and
// their customizers, its list of places, and its policy for routing, tiers, caps and deadlines.
package supplier

import (
	"context"
	"slices"

	"waggle/internal/cache"
	"waggle/internal/db"
)

// Limits on one workspace.
const (
	MaxSuppliers   = 2000
	MaxCustomizers = 50_000
	// MaxTeam bounds one supplier's customizers, and MaxManagers its managers.
	MaxTeam     = 1000
	MaxManagers = 20
	// Tiers are numbered from 1, which sees requests first.
	Tiers = 3
)

// Terms are what staff set for a supplier.
type Terms struct {
	Name         string   `json:"name" field:"required,max=80"`
	Destinations []string `json:"destinations,omitempty" field:"max=500" doc:"Places or regions. With none, it serves everywhere."`
	Themes       []string `json:"themes,omitempty" field:"options=personal|corporate" doc:"With none, it takes both."`
	Groups       []string `json:"groups,omitempty" field:"max=50" doc:"Travellers in these groups are a better match for it."`
	DailyCap     int64    `json:"dailyCap,omitempty" doc:"Seats a day for all its customizers. 0 takes the workspace's cap."`
	Small        bool     `json:"small,omitempty" doc:"It sees a share of requests early."`
	Suspended    bool     `json:"suspended,omitempty"`
}

// Supplier is a travel company.
type Supplier struct {
	ID, WorkspaceID int64
	Slug            string
	Terms           Terms `gorm:"serializer:json"`
	// Managers are the e-mail addresses with which they sign in.
	Managers []string `gorm:"serializer:json"`

	// Team leaves out those who were removed.
	Team []*Customizer `gorm:"-"`
	// serves maps each destination's key in the Atlas to the destination as it was written.
	serves map[string]string
}

// Takes reports whether the supplier works on trips with that theme.
func (s *Supplier) Takes(theme string) bool {
	return len(s.Terms.Themes) == 0 || slices.Contains(s.Terms.Themes, theme)
}

// Reach says how a supplier serves a destination.
type Reach struct {
	// Through is the supplier's own destination that covers it, and empty for one that serves everywhere.
	Through string
	// Exact is set when that is the place itself, and not a region around it.
	Exact bool
}

// Serves finds the nearest of the supplier's destinations that covers the spot.
func (s *Supplier) Serves(spot Spot) (Reach, bool) {
	for _, ring := range spot {
		if written, served := s.serves[ring.key]; served {
			return Reach{written, ring.depth == 0}, true
		}
	}
	return Reach{}, len(s.serves) == 0
}

// Customizer is one of a supplier's people.
type Customizer struct {
	ID, WorkspaceID, SupplierID int64
	// Key is the host's own id for them, unique in the workspace.
	Key  string `gorm:"column:host_id"`
	Name string
	Tier int64
	// Email is the address with which they sign in, if they do.
	Email, Phone string
	OnDuty       bool
	Paused       bool
	// Removed keeps the name for the requests that they worked on.
	Removed bool

	Supplier *Supplier `gorm:"-"`
}

// IsActive is false of someone who is paused or removed.
func (c *Customizer) IsActive() bool { return !c.Paused && !c.Removed }

// Suppliers keeps every workspace's.
type Suppliers struct {
	// Changed is called after each edit has committed.
	Changed func(ctx context.Context, workspace int64)

	store       *db.DB
	directories cache.Cache[int64, *Directory]
}

// New returns the suppliers in store.
func New(store *db.DB) *Suppliers {
	return &Suppliers{func(context.Context, int64) {}, store, cache.New[int64, *Directory](cache.Bounds{Size: 100})}
}
