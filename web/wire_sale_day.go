package web

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"time"

	"waggle/handlers/caches"
	handlecatalog "waggle/handlers/catalog"
	"waggle/handlers/risk"
	"waggle/handlers/visitor"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/step"
	"waggle/models/task"
)

func (n *node) wireSaleDay(context.Context) error {
	handlecatalog.Handlers{Catalog: n.Catalog, Sales: n.Sales, Promotions: n.Promotions, Campaigns: n.Campaigns, Staff: n.staff, Secret: n.secret}.Mount(n.router)
	risk.Handlers{Scenes: n.Scenes}.Mount(n.router)
	caches.Mount(n.router, n.Campaigns.Tiers)
	return nil
}

const (
	demoSale  = "sale-day"
	demoScene = `{name: Flash sales, rules: [{test: velocity, by: device, limit: 60, within: 1m}, {test: list, by: device, values: emulator-7},
  {test: accountsPerDevice, limit: 3, within: 1d, action: hold}]}`
)

//go:embed demo_shops.csv
var demoShops []byte

//go:embed demo_products.csv
var demoProducts []byte

func (n *node) addDemoCatalog(ctx context.Context, demo identity.Workspace) error {
	desk := n.Catalog.Desk(identity.System(demo))
	if known, err := desk.Shops(ctx, catalog.Page{Limit: 1}); err != nil || len(known) > 0 {
		return err
	}
	scene, err := doc.ParseYAML([]byte(demoScene))
	if err == nil {
		_, err = n.Scenes.Put(ctx, desk.Actor, "rush", scene, false)
	}
	_, noShops := desk.ImportShops(ctx, bytes.NewReader(demoShops), "")
	_, noProducts := desk.ImportProducts(ctx, bytes.NewReader(demoProducts), "")
	return errors.Join(err, noShops, noProducts, desk.AddMerchant(ctx, "tea-house", identity.DemoEmail(identity.Merchant)))
}

// dateDemoSale leaves the first flash sale open, and spreads the others over the next days.
func dateDemoSale(file *doc.Node) {
	evening := func(days int) *doc.Node {
		return doc.Text(time.Now().AddDate(0, 0, days).Format(time.DateOnly) + " 20:00:00")
	}
	for i, sale := range file.Get("sales").Entries() {
		if i > 0 {
			sale.Set("begins", evening(i))
		}
	}
	if presale := file.Get("promotions").Get("presale"); presale != nil {
		presale.Set("balanceBegins", evening(20)).Set("balanceEnds", evening(25))
	}
}

// addDemoEntries leaves each shop's oldest product to enter, its next to approve, and a play to review.
func (n *node) addDemoEntries(ctx context.Context, demo identity.Workspace) error {
	desk := n.Catalog.Desk(identity.System(demo))
	call, err := desk.Opening(ctx, demoSale, "main")
	shops, unread := desk.ShopChoices(ctx)
	if err = errors.Join(err, unread); err != nil {
		return err
	}
	for _, shop := range shops {
		products, unread := desk.Products(ctx, shop.Value, catalog.Page{Limit: 10})
		var bids []catalog.Bid
		for i := range len(products) - 1 {
			bids = append(bids, catalog.Bid{Product: products[i].Code, Price: new(products[i].Product.Price * field.Money(85-10*i) / 10000 * 100)})
		}
		_, refused := desk.Enter(ctx, call, doc.From(catalog.Entering{Shop: shop.Value, Entries: bids, Allowance: new(true)}))
		newest, unlisted := desk.Entries(ctx, call.Campaign, catalog.Filter{}, 0, 2)
		if err = errors.Join(err, unread, refused, unlisted); err == nil && len(newest) == 2 {
			_, err = desk.Review(ctx, call.Campaign, doc.From(catalog.Review{Status: catalog.Approved, Matching: catalog.Filter{Shop: shop.Value}, UpTo: newest[1].ID}))
		}
	}
	for _, nickname := range []string{"周末出发", "Window seat", "Night train", "Carry-on only"} {
		if err == nil {
			_, err = n.Tasks.Play(ctx, task.Request{Campaign: call.Campaign, Task: "bonus", Participant: visitor.StandInParticipant(nickname), Origin: step.Origin{Device: "shared-phone", Address: "203.0.113.7"}})
		}
	}
	return err
}
