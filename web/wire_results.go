package web

import (
	"context"

	"waggle/components/blocks"
	"waggle/handlers/results"
)

func (n *node) wireResults(context.Context) error {
	catalog := append(blocks.NewCatalog(), n.settings.extras.blocks...)
	results.Handlers{Campaigns: n.Campaigns, Pages: n.pages, Catalog: catalog, ResultsParts: n.ResultsParts}.Mount(n.router)
	n.workers = append(n.workers, n.Results.Run)
	return nil
}
