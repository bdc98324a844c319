package checkout

import (
	"context"
	"errors"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/money"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/pricing"
)

// Quote is a cart's price. Its JSON is a stored format.
type Quote struct {
	Currency money.Currency `json:"currency"`
	pricing.Price
	Presale *Presale `json:"presale,omitempty"`
}

// Presale is how a presale's order is paid. Its JSON is a stored format.
type Presale struct {
	Deposit       int64     `json:"deposit" doc:"The part of payable that is paid first."`
	BalanceBegins time.Time `json:"balanceBegins"`
	BalanceEnds   time.Time `json:"balanceEnds"`
}

func (s *Checkout) shopperNow(ctx context.Context, workspace int64, who identity.Participant) (shopper, error) {
	running, err := s.on.Campaigns.Running(ctx, workspace)
	return shopper{workspace: workspace, who: who, at: s.on.Now(), campaigns: running}, err
}

// Quote prices a cart for a participant, or for nobody. It holds nothing.
func (s *Checkout) Quote(ctx context.Context, workspace identity.Workspace, who identity.Participant, cart Cart) (Quote, error) {
	now, err := s.shopperNow(ctx, workspace.ID, who)
	if err != nil {
		return Quote{}, err
	}
	quote, _, err := s.quote(ctx, workspace, now, cart)
	return quote, err
}

func (s *Checkout) quote(ctx context.Context, workspace identity.Workspace, who shopper, cart Cart) (quote Quote, m *menu, err error) {
	settings, err := s.Settings(ctx, workspace.ID)
	if err != nil {
		return quote, nil, err
	}
	shipping, err := pricing.Ship(cart.Lines, cart.Region, settings.Shipping)
	if err != nil {
		return quote, nil, err
	}
	if m, err = s.menuFor(ctx, who, cart); err != nil {
		return quote, nil, err
	}
	quote = m.price(pricing.Cart{Lines: cart.Lines, Shipping: shipping, Rules: settings.Rules})
	quote.Currency = money.Currency(workspace.Currency)
	if presales := m.addDeposit(&quote, cart.Lines); cart.Presale && presales != 1 {
		err = fault.InField("presale", "checkout.error.presales", "count", presales)
	}
	return quote, m, err
}

// price leaves out the promotions that have nothing to do with the cart or its shopper, unless it is a simulation's.
func (m *menu) price(cart pricing.Cart) Quote {
	cart.Offers, cart.Budgets = m.offers, m.budgets
	quote := Quote{Price: pricing.Of(cart)}
	quote.Offers = slices.DeleteFunc(quote.Offers, func(each pricing.Verdict) bool {
		return each.Source == pricing.Promotion && (each.Reason == pricing.OutOfScope || each.Reason == pricing.NotInAudience) && !m.simulated
	})
	return quote
}

// addDeposit counts the presales that apply.
func (m *menu) addDeposit(quote *Quote, lines []pricing.Line) (presales int) {
	for _, verdict := range quote.Offers {
		if verdict.Amount == 0 || verdict.Source != pricing.Promotion || m.sourceOf(verdict).presale == nil {
			continue
		}
		terms := *m.sourceOf(verdict).presale
		var deposit int64
		for _, line := range lines {
			if slices.ContainsFunc(verdict.Shares, func(share pricing.Share) bool { return share.Line == line.ID }) {
				deposit = min(deposit+terms.Deposit*line.Quantity, quote.Payable)
			}
		}
		terms.Deposit, quote.Presale, presales = deposit, &terms, presales+1
	}
	return presales
}

// Listing asks for the price of each item alone.
type Listing struct {
	Items   []pricing.Line `json:"items" field:"required,max=200,hidden"`
	Presale bool           `json:"presale,omitempty"`
}

// Listed is what a quote of the item alone would say, before shipping.
type Listed struct {
	ID      string            `json:"id"`
	Price   int64             `json:"price" doc:"After promotions and coupons."`
	Payable int64             `json:"payable" doc:"After red packets too."`
	Offers  []pricing.Verdict `json:"offers" doc:"Those that apply, and those that buying more would earn."`
	Presale *Presale          `json:"presale,omitempty"`
}

// List prices a Listing.
func (s *Checkout) List(ctx context.Context, workspace int64, who identity.Participant, node *doc.Node) ([]Listed, error) {
	asked, err := field.For[Listing]("cart").Read(node, field.Scope{})
	if err != nil {
		return nil, err
	}
	for i := range asked.Items { // they are no one cart, so each has the whole of a cart's limit
		err = errors.Join(err, pricing.CheckLines(asked.Items[i:i+1], &doc.Node{Kind: doc.List, Items: node.Get("items").Elements()[i : i+1]}))
	}
	now, noShopper := s.shopperNow(ctx, workspace, who)
	settings, noSettings := s.Settings(ctx, workspace)
	if err = errors.Join(err, noShopper, noSettings); err != nil {
		return nil, err
	}
	m, err := s.menuFor(ctx, now, Cart{Lines: asked.Items, Presale: asked.Presale})
	listed := make([]Listed, len(asked.Items))
	for i := 0; i < len(listed) && err == nil; i++ {
		quote := m.price(pricing.Cart{Lines: asked.Items[i : i+1], Rules: settings.Rules})
		m.addDeposit(&quote, asked.Items[i:i+1])
		shown := slices.DeleteFunc(quote.Offers, func(each pricing.Verdict) bool { return each.Amount+each.SpendMore+each.BuyMore == 0 })
		listed[i] = Listed{asked.Items[i].ID, quote.Payable + quote.RedPackets, quote.Payable, shown, quote.Presale}
	}
	return listed, err
}

// Simulation is a cart on any date, with coupons that nobody need hold.
type Simulation struct {
	Cart
	At          field.LocalTime `json:"at,omitempty" doc:"On the workspace's clock. The default is now."`
	Participant string          `json:"participant,omitempty" field:"max=128" doc:"Whose wallet and limits count."`
	Lent        []string        `json:"withCoupons,omitempty" field:"max=50,ref=lentCoupon" doc:"Coupons to take for held, as campaign/key."`
	Drafts      bool            `json:"drafts,omitempty" doc:"Count draft and paused campaigns too."`
}

// SimulationSchema describes Simulation.
func SimulationSchema() field.Typed[Simulation] { return field.For[Simulation]("cart") }

// Lendable lists the coupons that a Simulation may name.
func (s *Checkout) Lendable(ctx context.Context, workspace int64) (refs field.Refs, err error) {
	campaigns, err := s.on.Campaigns.List(ctx, workspace, campaign.Filter{})
	var options []field.Option
	for _, c := range campaigns {
		parts, unread := s.on.Coupons.List(ctx, c)
		for _, part := range parts {
			options = append(options, field.Option{Value: c.Slug + "/" + part.Key, Label: part.Label})
		}
		err = errors.Join(err, unread)
	}
	return field.Refs{"lentCoupon": options}, err
}

// Simulate prices a Simulation. Budgets and stocks are as they are now.
func (s *Checkout) Simulate(ctx context.Context, workspace identity.Workspace, node *doc.Node) (Simulation, Quote, error) {
	refs, err := s.Lendable(ctx, workspace.ID)
	if err != nil {
		return Simulation{}, Quote{}, err
	}
	asked, err := SimulationSchema().Read(node, field.Scope{Zone: workspace.Zone(), Refs: refs})
	if err = asked.complete(node, workspace, err); err != nil {
		return asked, Quote{}, err
	}
	who := shopper{workspace: workspace.ID, who: identity.Participant{ID: asked.Participant}, at: s.on.Now(), lent: asked.Lent, simulated: true}
	if asked.At != "" {
		who.at = asked.At.In(workspace.Zone())
	}
	if who.campaigns, err = s.on.Campaigns.List(ctx, workspace.ID, campaign.Filter{}); err != nil {
		return asked, Quote{}, err
	}
	slices.Reverse(who.campaigns)
	who.campaigns = slices.DeleteFunc(who.campaigns, func(c *campaign.Campaign) bool { return c.Status != campaign.Live && !asked.Drafts })
	quote, _, err := s.quote(ctx, workspace, who, asked.Cart)
	return asked, quote, err
}
