package engine

import (
	"context"
	"time"

	"waggle/models/audience"
	"waggle/models/catalog"
	"waggle/models/identity"
)

// AudiencesParts holds the saved audiences, which campaigns name by key.
type AudiencesParts struct{ Audiences *audience.Audiences }

func (e *Engine) addAudiences(g Ground) {
	e.Audiences = audience.New(audience.Ground{Store: g.Store, Jobs: e.Jobs, People: e.People, Now: g.Now, ProductsOf: e.productsOf})
	e.People.Expand = e.Audiences.Expand
	e.Campaigns.Share(e.Audiences)
	e.Campaigns.OnWarm(e.Audiences.Warm)
	e.Kinds.Add(e.Audiences.Kind())
	e.Jobs.Every("audiences.prune", time.Minute, e.Audiences.PruneScores)
}

func (e *Engine) productsOf(ctx context.Context, workspace int64, shop string) (ids []string, err error) {
	desk := e.Catalog.Desk(identity.System(identity.Workspace{ID: workspace}))
	_, err = desk.Shop(ctx, shop)
	for page := (catalog.Page{Limit: 1000}); err == nil; {
		var found []catalog.ProductRow
		if found, err = desk.Products(ctx, shop, page); len(found) == 0 {
			break
		}
		for _, each := range found {
			ids, page.Before = append(ids, each.Code), each.ID
		}
	}
	return ids, err
}
