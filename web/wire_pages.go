package web

import (
	"context"
	"time"

	"waggle/components/blocks"
	"waggle/handlers/pages"
	"waggle/models/page"
)

type pageParts struct{ pages *page.Pages }

func (n *node) wirePages(ctx context.Context) (err error) {
	catalog := append(blocks.NewCatalog(), n.settings.extras.blocks...)
	n.pages = page.New(n.store, n.Campaigns, catalog.Kinds(), time.Now)
	n.Campaigns.Register(n.pages)
	n.pages.RunOn(n.Jobs)
	parts := pages.Parts{
		Engine: n.Engine, Pages: n.pages, Visitors: n.visitors, Trips: n.trips, Catalog: catalog,
		Hot: n.hot, PreviewKey: n.secret.Derive("page preview"), LinkClient: pages.NewLinkClient(n.ground.AllowPrivate),
	}
	if parts.SignInParts, err = n.wireSignIn(ctx); err != nil {
		return err
	}
	if parts.SharingParts, err = n.wireHosting(ctx); err != nil {
		return err
	}
	pages.Mount(n.router, parts)
	n.wireGallery(parts)
	return nil
}
