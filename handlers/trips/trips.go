// Package trips owns the routes of trip requests: the API, the customizers' board and their own trips,
// a supplier's team, and staff's screens.
package trips

import (
	"waggle/handlers/route"
	"waggle/internal/live"
	"waggle/internal/secret"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	view, manage = identity.ViewTrips, identity.ManageTrips
	pageSize     = 50
)

// Handlers are what the routes work with.
type Handlers struct {
	Trips    *grab.Trips
	Presence *grab.Presence
	Staff    *identity.Staff
	Hub      *live.Hub
	Secret   *secret.Secret

	auth route.Auth
	roll *identity.Roll
}

// Mount registers the routes, and has every change pushed to the boards.
func (h *Handlers) Mount(r *route.Router) {
	h.auth, h.roll = r.Auth, h.Staff.Roll(identity.Customizer)
	h.Trips.Changed, h.Trips.Suppliers.Changed = h.changed, h.changed
	h.mountBoard(r)
	h.mountOwnTrips(r)
	h.mountStaff(r)
	h.mountSuppliers(r)
	h.mountSettings(r)
	h.mountRequestAPI(r)
	h.mountNetworkAPI(r)
}

// call is a request together with its workspace's desk.
type call struct {
	*route.Call
	desk grab.Desk
}

func (h *Handlers) at(handle func(call) error) route.Handler {
	return func(c *route.Call) error {
		desk, err := h.Trips.Desk(c.UserContext(), c.Actor)
		if err != nil {
			return err
		}
		desk.Origin = c.PlayOrigin()
		return handle(call{c, desk})
	}
}

// trip is the request in the path.
func (c call) trip() (*grab.Trip, error) {
	id, err := ledger.ParseID(c.Params("trip"))
	if err != nil {
		return nil, err
	}
	return c.desk.Get(c.UserContext(), id)
}

// page reads the page of requests that starts at the query's cursor, and gives the next one's.
func (c call) page(filter grab.Filter) (trips []*grab.Trip, next string, err error) {
	filter.Before, _ = ledger.ParseID(c.Query("after")) // no cursor is the first page
	filter.Limit = pageSize
	if trips, err = c.desk.List(c.UserContext(), filter); len(trips) == pageSize {
		next = trips[pageSize-1].ID.String()
	}
	return trips, next, err
}
