package web

import (
	"context"

	"waggle/handlers/delivery"
)

func (n *node) wireDelivery(context.Context) error {
	n.Placements.Site = n.pages.Site
	delivery.Handlers{
		Store: n.store, Workspaces: n.workspaces, Profiles: n.Profiles, Campaigns: n.Campaigns, Pages: n.pages, People: n.People, Audiences: n.Audiences,
		Results: n.Results, Channels: n.Channels, Placements: n.Placements, Pushes: n.Pushes, OptOuts: n.OptOuts,
	}.Mount(n.router)
	return nil
}
