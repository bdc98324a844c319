package web

import (
	"context"
	"time"

	"waggle/handlers/trips"
	"waggle/models/grab"
	"waggle/models/grab/sample"
	"waggle/models/identity"
	"waggle/models/supplier"
)

type tripParts struct {
	trips    *grab.Trips
	presence *grab.Presence
}

// openTrips comes before the pages, whose blocks take requests.
func (n *node) openTrips(context.Context) error {
	n.trips = grab.New(grab.Ground{Store: n.store, Ledger: n.Ledger, Suppliers: supplier.New(n.store), Profiles: n.Profiles, Limiter: n.hot.Limiter, Scenes: n.Scenes, Now: n.ground.Now})
	n.presence = grab.NewPresence(n.hot.Counters)
	n.trips.SendNotices(n.Events, n.Notices, n.presence)
	n.Jobs.Every("trips.sweep", time.Second, n.trips.Sweep)
	n.workers = append(n.workers, n.presence.Run)
	return nil
}

func (n *node) wireTrips(context.Context) error {
	(&trips.Handlers{Trips: n.trips, Presence: n.presence, Staff: n.staff, Hub: n.hub, Secret: n.secret}).Mount(n.router)
	return nil
}

// openDemoTrips keeps requests trickling in while someone watches a board or the overview.
func (n *node) openDemoTrips(ctx context.Context, demo identity.Workspace) error {
	n.Jobs.Every("trips.sample", sample.Every, func(ctx context.Context) error {
		return sample.Step(ctx, n.trips, demo, len(n.presence.Online(ctx, demo.ID)) > 0)
	})
	return sample.Add(ctx, n.trips.Ground, demo)
}
