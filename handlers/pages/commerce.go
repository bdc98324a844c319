package pages

import (
	"context"
	"errors"

	"waggle/components/blocks"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/pricing"
	"waggle/models/sale"
)

func (h *handlers) commerceLoaders() blocks.Loaders {
	shelf := func(ranked bool) func(context.Context, blocks.Viewer, string) (catalog.Shown, error) {
		return func(ctx context.Context, v blocks.Viewer, key string) (catalog.Shown, error) {
			return h.Engine.Catalog.Show(ctx, v.Campaign, key, ranked)
		}
	}
	return blocks.Loaders{
		blocks.Shelves().LoadedBy(shelf(false)),
		blocks.BestSellers().LoadedBy(shelf(true)),
		blocks.Rushes().LoadedBy(func(ctx context.Context, v blocks.Viewer, key string) (blocks.Rush, error) {
			left, err := h.Sales.Left(ctx, v.Campaign, key)
			own, unread := h.Sales.Latest(ctx, v.Campaign, key, v.Who)
			return blocks.Rush{Left: left, Token: own}, errors.Join(err, unread)
		}),
	}
}

// addCommerce gives a stage its sales and presales, and one for staff what is on its shelves.
func (h *handlers) addCommerce(ctx context.Context, stage *blocks.Stage) error {
	sales, noSales := h.Sales.List(ctx, stage.Campaign)
	promotions, err := h.Promotions.List(ctx, stage.Campaign)
	stage.Sales, stage.Presales, stage.Shelves = map[string]campaign.Part[sale.Settings]{}, map[string]pricing.Presale{}, map[string]catalog.Shown{}
	for _, part := range sales {
		stage.Sales[part.Key] = part
	}
	for _, part := range promotions {
		stage.Presales[part.Key], _ = part.Own.(pricing.Presale)
	}
	for i := 0; i < len(stage.Refs["shelf"]) && stage.Mode != blocks.Public && err == nil; i++ {
		key := stage.Refs["shelf"][i].Value
		stage.Shelves[key], err = h.Engine.Catalog.Show(ctx, stage.Campaign, key, false)
	}
	return errors.Join(noSales, err)
}
