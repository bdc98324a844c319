// Package campaigns owns the console routes of campaigns, with their tasks, prize pools and awards.
package campaigns

import (
	"net/http"

	"waggle/components/campaigns"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/identity"
)

// PageSize is the length of a page of any list in the campaign screens.
const PageSize = 50

// Console serves the list of campaigns and the screens of a campaign as a whole.
type Console struct {
	Campaigns *campaign.Campaigns
	Files     *campaignfile.Files
}

// Register adds the routes.
func (h Console) Register(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	r.Nav(ui.NavItem{Label: "home.title", Icon: "home"}, view)
	r.Nav(ui.NavItem{Label: "campaigns.title", Icon: "campaign", Href: "/campaigns"}, view)
	r.Console(http.MethodGet, "/campaigns", view, h.list)
	r.Console(http.MethodGet, "/campaigns.csv", view, h.export)
	r.Console(http.MethodGet, campaigns.NewPath, edit, h.showNew)
	r.Console(http.MethodPost, campaigns.NewPath, edit, h.create)
	r.Console(http.MethodGet, campaigns.ImportPath, edit, h.showImport)
	r.Console(http.MethodPost, campaigns.ImportPath, edit, h.importFile)

	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, "/settings", view, h.showSettings)
	inside(http.MethodPost, "/settings", edit, h.saveSettings)
	inside(http.MethodPost, "/go-live", edit, h.setStatus(campaign.Live, "campaigns.done.live"))
	inside(http.MethodPost, "/pause", edit, h.setStatus(campaign.Paused, "campaigns.done.paused"))
	inside(http.MethodPost, "/delete", edit, h.deleteDraft)
	inside(http.MethodGet, "/file", view, h.showFile)
	inside(http.MethodPost, "/file", edit, h.saveFile)
	inside(http.MethodGet, "/file.yaml", view, h.downloadFile)
}

// Handler answers a request about the campaign in the path.
type Handler func(c *route.Call, place campaigns.Place) error

// Inside returns a function that adds console routes below /campaigns/:campaign.
func Inside(r *route.Router, all *campaign.Campaigns) func(method, path string, needs identity.Permission, handle Handler) {
	return func(method, path string, needs identity.Permission, handle Handler) {
		r.Console(method, "/campaigns/:campaign"+path, needs, func(c *route.Call) error {
			found, err := all.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
			if err != nil {
				return err
			}
			return handle(c, campaigns.Place{Campaign: found, Actor: c.Actor, Parts: all.PartSections()})
		})
	}
}
