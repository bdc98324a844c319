// Package grab owns trip requests: how they reach customizers, who holds their seats, the plans that
// travellers choose between, and what each customizer's board shows.
//
// Every change to a request is one operation of the ledger, under the lock of the request's seats.
package grab

import (
	"context"
	"time"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/hot"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/risk"
	"waggle/models/step"
	"waggle/models/supplier"
)

// Ground is what trip requests stand on.
type Ground struct {
	Store     *db.DB
	Ledger    *ledger.Ledger
	Suppliers *supplier.Suppliers
	Profiles  *identity.Profiles
	Limiter   hot.Limiter
	Now       func() time.Time
	// Scenes is needed where a policy names one.
	Scenes *risk.Scenes
}

// Trips keeps every workspace's requests.
type Trips struct {
	Ground
	// Changed is called after each change has committed.
	Changed func(ctx context.Context, workspace int64)

	// records are the scorecards that matching goes by.
	records cache.Cache[int64, map[int64]Scorecard]
}

// New returns the trip requests. Their owner runs Sweep every second.
func New(on Ground) *Trips {
	return &Trips{on, func(context.Context, int64) {}, cache.New[int64, map[int64]Scorecard](cache.Bounds{Size: 100, FreshFor: time.Minute})}
}

// Desk is one workspace's requests, in the hands of one caller for one call.
type Desk struct {
	*supplier.Directory
	Actor identity.Actor
	// Origin is the caller's.
	Origin step.Origin

	trips *Trips
}

// Desk opens the actor's workspace. Its methods check whose request or seat it is, but no permission.
func (s *Trips) Desk(ctx context.Context, actor identity.Actor) (Desk, error) {
	directory, err := s.Suppliers.Directory(ctx, actor.Workspace.ID)
	return Desk{Directory: directory, Actor: actor, trips: s}, err
}

// Now is the clock that deadlines go by.
func (d Desk) Now() time.Time { return d.trips.Now() }

func (d Desk) book() ledger.Book { return ledger.Book{Workspace: d.Actor.Workspace.ID} }
