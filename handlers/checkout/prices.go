package checkout

import (
	"cmp"
	"net/http"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/money"
	"waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/pricing"
)

const tag = "Checkout"

type priceList struct {
	Currency money.Currency    `json:"currency"`
	Items    []checkout.Listed `json:"items"`
}

func (h Handlers) mountPrices(r *route.Router) {
	const act = identity.ActForParticipants
	own := route.ForParticipant()
	r.API(http.MethodPost, "/quotes", act, withBody(h.quote), route.Operation{
		ID: "quoteCart", Tag: tag, Summary: "Price a cart, and hold nothing", Headers: own, Body: checkout.Cart{}, Answer: checkout.Quote{},
	})
	r.API(http.MethodPost, "/prices", act, withBody(h.list), route.Operation{
		ID: "listPrices", Tag: tag, Summary: "Price up to 200 items, each alone", Headers: own, Body: checkout.Listing{}, Answer: priceList{},
	})
	r.API(http.MethodPost, "/pricing/preview", identity.ViewCampaigns, withBody(h.preview), route.Operation{
		ID: "previewPrice", Tag: tag, Summary: "Price a cart under promotions that are given with it", Body: pricing.Preview{}, Answer: checkout.Quote{},
	})
	r.API(http.MethodPost, "/pricing/simulations", identity.ViewAwards, withBody(h.simulate), route.Operation{
		ID: "simulatePrice", Tag: tag, Summary: "Price a cart on any date", Body: checkout.Simulation{}, Answer: checkout.Quote{},
	})
	r.API(http.MethodGet, "/pricing/settings", identity.ViewCampaigns, h.sendSettings, route.Operation{
		ID: "getPricingSettings", Tag: tag, Summary: "Read the rules, the hold time and the shipping templates", Answer: checkout.Settings{},
	})
	r.API(http.MethodPut, "/pricing/settings", identity.EditCampaigns, withBody(h.putSettings), route.Operation{
		ID: "putPricingSettings", Tag: tag, Summary: "Replace them", Body: checkout.Settings{}, Answer: checkout.Settings{},
	})
}

// withBody answers with what handle makes of the body, for the participant if the call names one.
func withBody(handle func(*route.Call, identity.Participant, *doc.Node) (any, error)) route.Handler {
	return func(c *route.Call) error {
		who, err := c.Participant()
		if err != nil {
			return err
		}
		body, err := c.Input()
		if err != nil {
			return err
		}
		answer, err := handle(c, who, body)
		if err != nil {
			return err
		}
		return c.JSON(answer)
	}
}

func explained(c *route.Call, quote checkout.Quote, err error) (any, error) {
	quote.Explain(c.Lang(), quote.Currency)
	return quote, err
}

func (h Handlers) quote(c *route.Call, who identity.Participant, body *doc.Node) (any, error) {
	cart, err := checkout.ReadCart(body, c.Actor.Workspace)
	if err != nil {
		return nil, err
	}
	quote, err := h.Checkout.Quote(c.UserContext(), c.Actor.Workspace, who, cart)
	return explained(c, quote, err)
}

func (h Handlers) list(c *route.Call, who identity.Participant, body *doc.Node) (any, error) {
	items, err := h.Checkout.List(c.UserContext(), c.Actor.Workspace.ID, who, body)
	currency := money.Currency(c.Actor.Workspace.Currency)
	for _, item := range items {
		(&pricing.Price{Offers: item.Offers}).Explain(c.Lang(), currency)
	}
	return priceList{currency, items}, err
}

func (h Handlers) preview(c *route.Call, _ identity.Participant, body *doc.Node) (any, error) {
	cart, currency, err := h.Deals.ReadPreview(body)
	if err != nil {
		return nil, err
	}
	return explained(c, checkout.Quote{Currency: money.Currency(cmp.Or(currency, c.Actor.Workspace.Currency)), Price: pricing.Of(cart)}, nil)
}

func (h Handlers) simulate(c *route.Call, _ identity.Participant, body *doc.Node) (any, error) {
	_, quote, err := h.Checkout.Simulate(c.UserContext(), c.Actor.Workspace, body)
	return explained(c, quote, err)
}

func listed(settings checkout.Settings) checkout.Settings {
	settings.Shipping = append([]pricing.Template{}, settings.Shipping...)
	return settings
}

func (h Handlers) sendSettings(c *route.Call) error {
	settings, err := h.Checkout.Settings(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.JSON(listed(settings))
}

func (h Handlers) putSettings(c *route.Call, _ identity.Participant, body *doc.Node) (any, error) {
	settings, err := h.Checkout.SaveSettings(c.UserContext(), c.Actor, body)
	return listed(settings), err
}
