package web

import (
	"context"
	"time"

	"waggle/components/blocks"
	"waggle/models/page"
)

type pageParts struct{ pages *page.Pages }

func (n *node) wirePages(context.Context) error {
	n.pages = page.New(n.store, n.campaigns, blocks.NewCatalog().Kinds(), time.Now)
	n.campaigns.Register(n.pages)
	return nil
}
