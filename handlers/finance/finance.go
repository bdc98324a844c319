// Package finance owns the routes that account for money: a campaign's budgets and offers, and the workspace's statements.
package finance

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	frame "waggle/components/campaigns"
	screens "waggle/components/finance"
	"waggle/handlers/api"
	"waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/engine"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/statement"
)

const (
	tag     = "Budgets and statements"
	csvType = "text/csv; charset=utf-8"
)

// Handlers are the routes.
type Handlers struct {
	Campaigns *campaign.Campaigns
	Ledger    *ledger.Ledger
	Catalog   *catalog.Catalog
	engine.Money
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const view, below = identity.ViewAwards, "/campaigns/:campaign"
	r.API(http.MethodGet, below+"/budgets/:budget", identity.ViewCampaigns, api.Within(h.Campaigns, h.sendBudget), route.Operation{
		ID: "getBudget", Tag: tag, Summary: "See a budget, exactly", Answer: budget.Standing{},
	})
	r.API(http.MethodPut, below+"/budgets/:budget", identity.EditCampaigns, h.putBudget, route.Operation{
		ID: "putBudget", Tag: tag, Summary: "Set a budget, also while the campaign is live", Body: budget.Settings{}, Answer: budget.Standing{},
	})
	r.API(http.MethodGet, below+"/money", view, api.Within(h.Campaigns, h.sendMoney), route.Operation{
		ID: "getCampaignMoney", Tag: tag, Summary: "See a campaign's budgets, and what each offer has cost", Answer: screens.Money{},
	})
	r.API(http.MethodGet, below+"/benefits.csv", view, api.Within(h.Campaigns, h.exportBenefits), route.Operation{
		ID: "exportBenefits", Tag: tag, Summary: "Export every red packet and coupon that a campaign gave", AnswerTypes: []string{"text/csv"},
	})
	inside := campaigns.Inside(r, h.Campaigns)
	inside(http.MethodGet, frame.MoneyPath, view, func(c *route.Call, place frame.Place) error {
		money, err := h.moneyOf(c.UserContext(), place.Campaign)
		if err != nil {
			return err
		}
		return c.Show(screens.Campaign(place, money))
	})
	inside(http.MethodGet, "/benefits.csv", view, func(c *route.Call, place frame.Place) error { return h.exportBenefits(c, place.Campaign) })
	h.mountStatements(r)
}

func (h Handlers) sendBudget(c *route.Call, in *campaign.Campaign) error {
	standing, err := h.Budgets.Standing(c.UserContext(), in, c.Params("budget"), time.Now())
	if err != nil {
		return err
	}
	return c.JSON(standing)
}

func (h Handlers) putBudget(c *route.Call) error {
	settings, err := c.Input()
	if err != nil {
		return err
	}
	changed, err := h.Campaigns.Change(c.UserContext(), c.Actor, c.Params("campaign"), func(edit *campaign.Edit) error {
		return h.Budgets.Save(edit, c.Params("budget"), settings)
	})
	if err != nil {
		return err
	}
	return h.sendBudget(c, changed)
}

func (h Handlers) sendMoney(c *route.Call, in *campaign.Campaign) error {
	money, err := h.moneyOf(c.UserContext(), in)
	if err != nil {
		return err
	}
	return c.JSON(money)
}

func (h Handlers) exportBenefits(c *route.Call, in *campaign.Campaign) error {
	ctx := c.UserContext()
	return c.Download(in.Slug+"-benefits.csv", csvType, func(out io.Writer) error { return h.Wallets.Write(ctx, in, out) })
}

func (h Handlers) moneyOf(ctx context.Context, c *campaign.Campaign) (screens.Money, error) {
	money := screens.Money{Budgets: []budget.Standing{}, Offers: []screens.Offer{}}
	budgets, err := h.Budgets.List(ctx, c)
	for _, part := range budgets {
		standing, unread := h.Budgets.Standing(ctx, c, part.Key, time.Now())
		money.Budgets, err = append(money.Budgets, standing), errors.Join(err, unread)
	}
	totals, unsummed := h.Statements.Totals(ctx, c)
	err = errors.Join(err, unsummed,
		addOffers(ctx, h.Ledger, c, h.Packets.Parts, pricing.RedPacket, &money),
		addOffers(ctx, h.Ledger, c, h.Coupons.Parts, pricing.Coupon, &money),
		addOffers(ctx, h.Ledger, c, h.Promotions.Parts, pricing.Promotion, &money))
	scope, unread := h.Campaigns.Scope(ctx, c)
	for _, total := range totals {
		addTotal(&money, total, screens.OfferName(scope.Refs, total.Origin))
	}
	return money, errors.Join(err, unread)
}

func addOffers[T budget.Supplied](ctx context.Context, books *ledger.Ledger, c *campaign.Campaign, section *campaign.Parts[T], source pricing.Source, money *screens.Money) error {
	parts, err := section.List(ctx, c)
	if err != nil {
		return err
	}
	given := make([]ledger.Account, len(parts))
	for i, part := range parts {
		given[i] = budget.CountOf(c, section.Key(), part, "").Given
	}
	states, err := books.Read(ctx, given...)
	for i, part := range parts {
		money.Offers = append(money.Offers, screens.Offer{Source: source, Key: part.Key, Name: part.Label, Given: states[given[i]].Balance, Stock: budget.StockOf(part.Settings)})
	}
	return err
}

// addTotal also lists what no part stands for: a task's own red packets, a call's prices and a flash sale's.
func addTotal(money *screens.Money, total statement.Entry, name string) {
	at := slices.IndexFunc(money.Offers, func(each screens.Offer) bool { return each.Source == total.Source && each.Key == total.Part })
	if at < 0 {
		at, money.Offers = len(money.Offers), append(money.Offers, screens.Offer{Source: total.Source, Key: total.Part, Name: name})
	}
	money.Offers[at].Moves = total.Moves
}
