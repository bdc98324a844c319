// Package delivery owns the routes of pushes, placements, channel links and opt-outs.
package delivery

import (
	screens "waggle/components/delivery"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/db"
	"waggle/models/audience"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/identity"
	"waggle/models/page"
	"waggle/models/people"
	"waggle/models/results"
)

const (
	view, edit, acts = identity.ViewCampaigns, identity.EditCampaigns, identity.ActForParticipants
	// knows is for whatever names people, or tells who is in an audience.
	knows    = identity.ManagePeople
	tag      = "Delivery"
	pageSize = 50
)

// Handlers are the routes.
type Handlers struct {
	Store      *db.DB
	Workspaces *identity.Workspaces
	Profiles   *identity.Profiles
	Campaigns  *campaign.Campaigns
	Pages      *page.Pages
	People     *people.People
	Audiences  *audience.Audiences
	Results    *results.Results
	Channels   *delivery.Section[delivery.Channel]
	Placements *delivery.Placements
	Pushes     *delivery.Pushes
	OptOuts    *delivery.OptOuts
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	r.Nav(ui.NavItem{Group: "nav.people", Label: "delivery.tab", Icon: "mail", Href: screens.Path}, knows)
	h.mountSlots(r)
	h.mountChannels(r)
	h.mountPlacements(r)
	h.mountPushes(r)
	h.mountPushAPI(r)
	h.mountOptOuts(r)
}

func send(c *route.Call, value any, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(value)
}
