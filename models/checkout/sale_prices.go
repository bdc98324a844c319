package checkout

import (
	"context"
	"slices"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/pricing"
	"waggle/models/sale"
)

// addToken lowers one unit to a flash sale's price.
func (s *Checkout) addToken(ctx context.Context, m *menu, cart Cart) error {
	if cart.SaleToken == "" {
		return nil
	}
	kept, err := s.on.Sales.Find(ctx, m.workspace, cart.SaleToken)
	if fault.Is(err, fault.NotFound) || err == nil && (kept.Token.Participant != m.who.ID || m.who.Guest) {
		return fault.InField("saleToken", "checkout.error.noToken")
	} else if err != nil {
		return err
	}
	m.token = &kept.Token
	at := slices.IndexFunc(cart.Lines, func(line pricing.Line) bool { return line.Product == m.token.Product })
	if kept.StatusAt(m.at) != sale.Held {
		return fault.Of(fault.TokenClosed)
	} else if at < 0 {
		return fault.InField("saleToken", "checkout.error.tokenProduct", "product", m.token.Product)
	}
	m.add(pricing.Offer{
		ID: m.token.ID.String(), Name: m.token.Name, Source: pricing.Promotion, Lines: []string{cart.Lines[at].ID},
		Deal: pricing.NewUnitPrice{Price: field.Money(m.token.Price), MaxUnitsPerLine: 1}, Stacking: pricing.Stacking{Level: "item", ShopShare: new(int64(0))},
	}, source{Hold: Hold{Campaign: m.token.Campaign, Part: m.token.Sale}})
	return nil
}

// addApproved makes a promotion of each price that was approved for one of the cart's products. Its shop funds it.
func (s *Checkout) addApproved(ctx context.Context, m *menu, cart Cart) error {
	var products []string
	for i := range cart.Lines {
		products = append(products, cart.Lines[i].Product)
	}
	deals, err := s.on.Catalog.Deals(ctx, m.workspace, products)
	for _, deal := range deals {
		at := slices.IndexFunc(m.campaigns, func(c *campaign.Campaign) bool { return c.ID == deal.CampaignID && m.isOpen(c) })
		if at < 0 {
			continue
		}
		call, err := s.on.Catalog.Calls.Get(ctx, m.campaigns[at], deal.CallKey)
		if err != nil && !fault.Is(err, fault.NotFound) {
			return err
		}
		m.add(pricing.Offer{
			ID: m.campaigns[at].Slug + "/" + deal.CallKey + "/" + deal.Product, Name: call.Label, Source: pricing.Promotion, Deal: pricing.NewUnitPrice{Price: field.Money(deal.Price)},
			Conditions: pricing.Conditions{Scope: pricing.Scope{Products: []string{deal.Product}}}, Stacking: pricing.Stacking{Level: "item", ShopShare: new(int64(0))}, Funder: deal.Shop,
		}, source{Hold: Hold{Campaign: deal.CampaignID, Part: deal.CallKey}})
	}
	return err
}
