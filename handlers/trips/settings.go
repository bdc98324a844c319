package trips

import (
	"net/http"

	screens "waggle/components/trips"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/supplier"
)

func (h *Handlers) mountSettings(r *route.Router) {
	const places, settings = "/trips/places", "/trips/settings"
	r.Console(http.MethodGet, places, view, h.at(func(c call) error { return c.Show(screens.Places(c.desk, screens.Attempt{})) }))
	r.Console(http.MethodPost, places, manage, h.at(func(c call) error {
		place, typed, err := route.Read(c.Call, supplier.PlaceSchema())
		if err == nil {
			err = h.Trips.Suppliers.ChangePlace(c.UserContext(), c.Actor, c.Query("edit"), &place)
		}
		if err != nil {
			return c.ShowAgain(err, screens.Places(c.desk, screens.Attempt{Action: "place", Typed: typed, Err: err}))
		}
		return c.Done(c.Href(places), "account.saved")
	}))
	r.Console(http.MethodPost, places+"/remove", manage, func(c *route.Call) error {
		if err := h.Trips.Suppliers.ChangePlace(c.UserContext(), c.Actor, c.Query("edit"), nil); err != nil {
			return err
		}
		return c.Done(c.Href(places), "place.removed")
	})
	r.Console(http.MethodGet, settings, manage, h.at(func(c call) error {
		return h.showSettings(c, screens.Attempt{Typed: doc.From(c.desk.Policy)})
	}))
	r.Console(http.MethodPost, settings, manage, h.at(func(c call) error {
		typed, err := c.Input()
		if err == nil {
			err = h.Trips.Suppliers.SavePolicy(c.UserContext(), c.Actor, typed)
		}
		if err != nil {
			return h.showSettings(c, screens.Attempt{Typed: typed, Err: err})
		}
		return c.Done(c.Href(settings), "account.saved")
	}))
}

func (h *Handlers) showSettings(c call, attempt screens.Attempt) error {
	refs, err := h.Trips.Scenes.Refs(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Present(attempt.Err, screens.Settings(c.desk, attempt, refs))
}
