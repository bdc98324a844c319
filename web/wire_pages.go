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
	catalog := append(blocks.NewCatalog(), n.settings.extras.blocks...)
	n.pages = page.New(n.store, n.Campaigns, catalog.Kinds(), time.Now)
	n.Campaigns.Register(n.pages)
	pages.Mount(n.router, pages.Parts{Engine: n.Engine, Pages: n.pages, Visitors: n.visitors, Trips: n.trips, Catalog: catalog})
	handlemedia.Handlers{Library: media.New(n.store)}.Mount(n.router)
	return nil
}
