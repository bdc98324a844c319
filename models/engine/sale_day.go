package engine

import (
	"context"
	"errors"
	"time"

	"waggle/internal/cache"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/risk"
	"waggle/models/sale"
	"waggle/models/step"
	"waggle/models/trigger"
)

// SaleDay holds the domains that sell to a crowd.
type SaleDay struct {
	Catalog *catalog.Catalog
	Sales   *sale.Sales
	Scenes  *risk.Scenes
}

func (e *Engine) addSaleDay(g Ground) {
	e.Catalog = catalog.New(catalog.Ground{Store: g.Store, Events: e.Events, Campaigns: e.Campaigns, Notices: e.Notices, Search: g.Search, Now: g.Now})
	e.Sales = sale.New(g.Store, e.Ledger, e.Tasks.Reliance, g.Now)
	e.Scenes = risk.New(risk.Ground{
		Store: g.Store, Ledger: e.Ledger, Hot: g.Hot, Campaigns: e.Campaigns, Profiles: e.Profiles, Webhooks: e.Webhooks, Log: g.Log, Now: g.Now,
		Resume: func(ctx context.Context, play *step.Play) error {
			trigger.TieToOrder(play)
			return e.Tasks.Resume(ctx, play)
		},
	})
	for _, section := range []campaign.Section{e.Catalog.Calls, e.Catalog.Shelves, e.Sales} {
		e.Campaigns.Register(section)
	}
	e.Campaigns.Share(e.Scenes)
	e.Kinds.Add(e.Sales.Kind(), e.Scenes.Kind())
	if g.Search != nil {
		e.Jobs.Every("products.index", 5*time.Second, e.Catalog.Index)
	}
	e.Jobs.Every("tokens.expire", time.Second, e.Sales.Expire)
	e.Jobs.Every("decisions.prune", 10*time.Minute, e.Scenes.Prune)
}

func (e *Engine) addCaches(g Ground) {
	if e.Campaigns.Tiers = cache.NewTiers(nil); g.Hot.IsShared && !g.Offline {
		e.Campaigns.Tiers = cache.NewTiers(g.Hot.Cache)
	}
	e.Campaigns.OnWarm(func(ctx context.Context, c *campaign.Campaign) error {
		_, noTasks := e.Tasks.List(ctx, c)
		_, noPools := e.Pools.List(ctx, c)
		_, noPromotions := e.Promotions.List(ctx, c)
		shelves, err := e.Catalog.Shelves.List(ctx, c)
		for _, shelf := range shelves {
			_, unread := e.Catalog.Show(ctx, c, shelf.Key, false)
			err = errors.Join(err, unread)
		}
		return errors.Join(noTasks, noPools, noPromotions, err, e.Sales.Warm(ctx, c))
	})
}
