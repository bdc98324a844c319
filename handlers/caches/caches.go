// Package caches owns the routes that show admins how a node's caches do.
package caches

import (
	"net/http"

	screens "waggle/components/caches"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/cache"
	"waggle/models/identity"
)

// Mount registers the routes.
func Mount(r *route.Router, tiers *cache.Tiers) {
	const path, hottest, needs = "/cache", 20, identity.ManageWorkspace
	r.Nav(ui.NavItem{Group: "workspace.group", Label: "cache.title", Icon: "layers", Href: path}, needs)
	r.Console(http.MethodGet, path, needs, func(c *route.Call) error { return c.Show(screens.Report(tiers.Report(c.Actor.Workspace.ID, hottest))) })
	r.API(http.MethodGet, path, needs, func(c *route.Call) error { return c.JSON(tiers.Report(c.Actor.Workspace.ID, hottest)) },
		route.Operation{ID: "getCache", Tag: "Workspace", Summary: "See one node's hit rates and hottest keys", Answer: cache.Report{}})
}
