package support

import (
	"encoding/json"
	"io"
	"net/http"

	"waggle/components/campaigns"
	screens "waggle/components/support"
	"waggle/handlers/route"
	"waggle/models/delivery"
	"waggle/models/identity"
	"waggle/models/privacy"
)

// erases is more than support has, because an erasure cannot be undone, and starts a participant's limits afresh.
const erases = identity.ManagePeople

func (h Handlers) mountPrivacy(r *route.Router, whom map[string]string) {
	r.Console(http.MethodGet, "/support/export", helps, h.export)
	r.Console(http.MethodPost, "/support/erasures", erases, h.erase)
	r.Console(http.MethodPost, "/support/opt-out", helps, h.optOut)
	r.API(http.MethodGet, "/support/export", helps, h.export, route.Operation{
		ID: "exportParticipant", Tag: "Support", Summary: "Export all that is stored about a participant", Query: whom, Answer: privacy.Export{},
	})
	r.API(http.MethodPost, "/support/erasures", erases, func(c *route.Call) error {
		who, err := named(c)
		if err != nil {
			return err
		}
		erasure, err := h.Privacy.Erase(c.UserContext(), c.Actor, who)
		if err != nil {
			return err
		}
		return c.JSON(erasure)
	}, route.Operation{ID: "eraseParticipant", Tag: "Support", Summary: "Erase a participant, and keep the books under a random alias", Query: whom, Answer: privacy.Erasure{}})
}

func (h Handlers) export(c *route.Call) error {
	who, err := named(c)
	if err != nil {
		return err
	}
	export, err := h.Privacy.Export(c.UserContext(), c.Actor, who)
	if err != nil {
		return err
	}
	return c.Download("participant.json", "application/json", func(out io.Writer) error {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(export)
	})
}

func (h Handlers) erase(c *route.Call) error {
	who, err := named(c)
	if err != nil {
		return err
	}
	_, err = h.Privacy.Erase(c.UserContext(), c.Actor, who)
	switch {
	case !c.Actor.Can(helps) && err == nil:
		return c.Done(c.Href("/participants"), "privacy.done.erased")
	case !c.Actor.Can(helps):
		return err
	case err != nil:
		return h.timeline(c, screens.Attempt{NotErased: err})
	}
	return c.Done(c.Href("/support"), "privacy.done.erased")
}

func (h Handlers) optOut(c *route.Call) error {
	who, err := named(c)
	if err == nil {
		err = h.OptOuts.Set(c.UserContext(), c.Actor, who, c.FormValue("takes") == "", delivery.ByStaff)
	}
	if err != nil {
		return err
	}
	return c.Done(c.Href(campaigns.TimelinePath(who)), "campaigns.done.saved")
}
