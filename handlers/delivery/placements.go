package delivery

import (
	"errors"
	"net/http"

	"waggle/components/campaigns"
	screens "waggle/components/delivery"
	"waggle/handlers/api"
	console "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/delivery"
)

type placementList struct {
	Placements []keyedPlacement `json:"placements"`
}

type keyedPlacement struct {
	Key string `json:"key"`
	delivery.Placement
}

func (h Handlers) mountPlacements(r *route.Router) {
	console.Inside(r, h.Campaigns)(http.MethodGet, screens.PlacementsPath, view, h.showPlacements)
	entries[delivery.Placement]{h, h.Placements.Parts, screens.PlacementsPath, "Placement", screens.Placement}.mount(r)
	r.API(http.MethodGet, "/campaigns/:campaign/placements", view, api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		parts, err := h.Placements.Parts.List(c.UserContext(), in)
		list := placementList{make([]keyedPlacement, len(parts))}
		for i, each := range parts {
			list.Placements[i] = keyedPlacement{each.Key, each.Settings}
		}
		return send(c, list, err)
	}), route.Operation{ID: "listPlacements", Tag: tag, Summary: "List a campaign's placements", Answer: placementList{}})
}

func (h Handlers) showPlacements(c *route.Call, place campaigns.Place) error {
	parts, err := h.Placements.Parts.List(c.UserContext(), place.Campaign)
	refs, noRefs := h.Audiences.Refs(c.UserContext(), c.Actor.Workspace.ID)
	site, noSite := h.Pages.Site(c.UserContext(), place.Campaign)
	if err = errors.Join(err, noRefs, noSite); err != nil {
		return err
	}
	return c.Show(screens.Placements(place, parts, refs, site))
}
