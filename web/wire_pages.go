package web

import (
	"context"
	"time"

	"waggle/components/blocks"
	handlemedia "waggle/handlers/media"
	"waggle/handlers/pages"
	"waggle/models/media"
	"waggle/models/page"
)

type pageParts struct{ pages *page.Pages }

func (n *node) wirePages(context.Context) error {
	catalog := blocks.NewCatalog()
	n.pages = page.New(n.store, n.campaigns, catalog.Kinds(), time.Now)
	n.campaigns.Register(n.pages)
	pages.Mount(n.router, pages.Parts{
		Campaigns: n.campaigns, Pages: n.pages, Tasks: n.tasks, Pools: n.pools, Profiles: n.profiles, Visitors: n.visitors, Catalog: catalog,
	})
	handlemedia.Handlers{Library: media.New(n.store)}.Mount(n.router)
	return nil
}
