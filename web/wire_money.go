package web

import (
	"context"
	"errors"
	"fmt"

	"waggle/handlers/checkout"
	"waggle/handlers/finance"
	"waggle/handlers/visitor"
	"waggle/internal/doc"
	"waggle/internal/field"
	orders "waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/task"
)

func (n *node) wireMoney(context.Context) error {
	n.workspaces.OnCurrency = n.ChangeCurrency
	checkout.Handlers{Checkout: n.Checkout, Wallets: n.Wallets, Deals: n.Deals, Catalog: n.Catalog}.Mount(n.router)
	finance.Handlers{Campaigns: n.Campaigns, Ledger: n.Ledger, Catalog: n.Catalog, Money: n.Money}.Mount(n.router)
	return nil
}

const (
	demoShop     = "double-joy"
	demoShipping = `{shipping: [{key: standard, by: weight, rates: [{first: 1000, firstFee: 800, further: 500, furtherFee: 200, freeAbove: 19900},
  {regions: [CN-XJ, CN-XZ], first: 1000, firstFee: 1800, further: 500, furtherFee: 600}]}]}`
	demoCart = `{region: CN-SH, lines: [{id: "1", name: Oolong gift box, product: oolong, shop: tea-house, unitPrice: 16800, shipping: standard, grams: 600},
  {id: "2", name: Celadon cup, product: cup, shop: tea-house, unitPrice: 3900, quantity: 3, shipping: standard, grams: 250},
  {id: "3", name: Day pack, product: pack, shop: trail-gear, unitPrice: 12900, shipping: standard, grams: 700}]}`
)

// addDemoOrders has sample participants play and shop, so that an order stands at each stage.
func (n *node) addDemoOrders(ctx context.Context, demo identity.Workspace) error {
	settings, noSettings := doc.ParseYAML([]byte(demoShipping))
	written, noCart := doc.ParseYAML([]byte(demoCart))
	cart, unread := orders.ReadCart(written, demo)
	c, err := n.Campaigns.Get(ctx, demo.ID, demoShop)
	if err = errors.Join(noSettings, noCart, unread, err); err == nil {
		_, err = n.Checkout.SaveSettings(ctx, identity.System(demo), settings)
	}
	for stage, nickname := range []string{"Honeybee", "小蜜蜂", "Window seat", "周末出发"} {
		who, id := visitor.StandInParticipant(nickname), fmt.Sprint("SO-", 1001+stage)
		for _, key := range []string{"rain", "platform", "tea"} {
			if err == nil {
				_, err = n.Tasks.Play(ctx, task.Request{Campaign: c, Task: key, Participant: who})
			}
		}
		quote, unpriced := n.Checkout.Quote(ctx, demo, who, cart)
		if err = errors.Join(err, unpriced, n.Checkout.KeepCart(ctx, demo.ID, who, cart)); err == nil {
			_, _, err = n.Checkout.Place(ctx, demo, who, doc.From(orders.Placing{ID: id, Cart: cart, Payable: field.Money(quote.Payable), HoldFor: "1d"}))
		}
		if err == nil {
			err = n.advanceDemoOrder(ctx, demo.ID, id, stage)
		}
	}
	return err
}

func (n *node) advanceDemoOrder(ctx context.Context, workspace int64, id string, stage int) (err error) {
	switch stage {
	case 0, 1:
		if _, err = n.Checkout.Pay(ctx, workspace, id); err == nil && stage == 0 {
			_, _, err = n.Checkout.Refund(ctx, workspace, id, doc.From(orders.Refunding{ID: "R-1", Lines: []orders.Units{{ID: "3", Quantity: 1}}}))
		}
	case 2:
		_, err = n.Checkout.Cancel(ctx, workspace, id)
	}
	return err
}
