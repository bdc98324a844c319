package pricing

import (
	"strings"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
)

// Source is what sort of thing an offer is. The string "pricing.source.<source>" names it.
type Source string

// A promotion is for everyone, and the others are somebody's own.
const (
	Promotion Source = "promotion"
	Coupon    Source = "coupon"
	RedPacket Source = "redPacket"
)

// MaxPackets is how many red packets one cart can use.
const MaxPackets = 10

// Conditions say which carts an offer is for. Its JSON is a stored format.
type Conditions struct {
	MinAmount   field.Money `json:"minAmount,omitempty" doc:"The least that its lines must add up to."`
	MinQuantity int64       `json:"minQuantity,omitempty" field:"max=100000"`
	Scope       Scope       `json:"scope,omitzero" field:"section=scope"`
}

// Words say what a cart needs, such as "On $100 or more · Selected items". They are empty when any will do.
func (c *Conditions) Words(lang i18n.Lang, currency money.Currency) string {
	var words []string
	if c.MinAmount > 0 {
		words = append(words, lang.T("pricing.needs.amount", "amount", currency.Short(lang, int64(c.MinAmount))))
	}
	if c.MinQuantity > 1 {
		words = append(words, lang.T("pricing.needs.units", "count", c.MinQuantity))
	}
	if !c.Scope.IsEverything() {
		words = append(words, lang.T("pricing.needs.scope"))
	}
	if c.Scope.Audience != "" {
		words = append(words, lang.T("pricing.needs.audience"))
	}
	return strings.Join(words, " · ")
}

// Summary is the phrase of own, if that is a Deal, with the Words.
func (c *Conditions) Summary(own any, currency money.Currency) i18n.Text {
	deal, isKnown := own.(Deal)
	if !isKnown {
		return i18n.M("pricing.unknownKind")
	}
	return i18n.Lazy(func(lang i18n.Lang) string {
		return strings.TrimSuffix(deal.Phrase(lang, currency)+" · "+c.Words(lang, currency), " · ")
	})
}

// Stacking says how an offer goes with others, and who pays for it. Its JSON is a stored format.
type Stacking struct {
	Level          string `json:"level" field:"options=item|shop|platform,default=platform,section=stacking" doc:"Offers apply level by level: item, shop, platform."`
	ExclusiveGroup string `json:"exclusiveGroup,omitempty" field:"max=64,section=stacking" doc:"A cart gets at most one offer of a group."`
	ShopShare      *int64 `json:"shopShare,omitempty" field:"max=100,section=stacking" doc:"The percentage that each line's shop funds. The default is 0 at the platform's level, and else 100."`
}

func (s *Stacking) rank() int {
	switch s.Level {
	case "item":
		return 0
	case "shop":
		return 1
	}
	return 2
}

// ShopPercent is ShopShare, or its default.
func (s *Stacking) ShopPercent() int64 {
	switch {
	case s.ShopShare != nil:
		return *s.ShopShare
	case s.rank() < 2:
		return 100
	}
	return 0
}

// Offer is anything that can lower a price.
type Offer struct {
	ID, Name string
	Source   Source
	Deal     Deal
	Conditions
	Stacking
	// Lines, if any, narrow the scope to those ids.
	Lines []string
	// Funder is the shop that pays for all of it, whoever's lines it lowers.
	Funder string
	// Chosen is set on what the participant has picked. It goes before the rest of its group.
	Chosen bool
	// Budget names an entry of Cart.Budgets, which must cover the whole discount.
	Budget string
	// Barred is why the offer cannot be used, where that is known before pricing.
	Barred Reason
}

// Reason is why an offer was not used. The string "pricing.reason.<reason>" explains it.
type Reason string

// The reasons are part of the API.
const (
	OutOfScope     Reason = "out_of_scope"
	SpendMore      Reason = "spend_more"
	BuyMore        Reason = "buy_more"
	NothingLeft    Reason = "nothing_left"
	BetterOffer    Reason = "better_offer"
	NotChosen      Reason = "not_chosen"
	BudgetSpent    Reason = "budget_spent"
	TooManyPackets Reason = "too_many_packets"
	NotStarted     Reason = "not_started"
	Ended          Reason = "ended"
	SoldOut        Reason = "sold_out"
	LimitReached   Reason = "limit_reached"
	UnknownCode    Reason = "unknown_code"
	NotHeld        Reason = "not_held"
	NotInAudience  Reason = "not_in_audience"
)

// Verdict is what became of one offer. Its JSON is a stored format.
type Verdict struct {
	ID     string `json:"id"`
	Name   string `json:"name,omitempty"`
	Source Source `json:"source" doc:"promotion, coupon or redPacket."`
	Amount int64  `json:"amount" doc:"What it took off, or 0."`
	Reason Reason `json:"reason,omitempty" doc:"Why it was not used."`
	// Detail is filled in by Explain.
	Detail    string  `json:"detail,omitempty"`
	SpendMore int64   `json:"spendMore,omitempty" doc:"How much more of its lines would earn it, or earn more of it."`
	BuyMore   int64   `json:"buyMore,omitempty" doc:"The same, in units."`
	Shares    []Share `json:"shares,omitempty"`
}

// Share is what one offer took off one line, at one funder's cost.
type Share struct {
	Line     string `json:"line"`
	Amount   int64  `json:"amount"`
	Shipping bool   `json:"shipping,omitempty" doc:"It came off the line's shipping."`
	Funder   string `json:"funder,omitempty" doc:"A shop. Absent for the platform."`
}

// Explanation is a sentence on the verdict.
func (v Verdict) Explanation(lang i18n.Lang, currency money.Currency) string {
	if v.Reason == "" {
		return lang.T("pricing.applied", "amount", currency.Format(lang, v.Amount))
	}
	return lang.T("pricing.reason."+string(v.Reason), "amount", currency.Format(lang, v.SpendMore), "count", v.BuyMore)
}

// Price is a cart's breakdown. Its JSON is a stored format.
type Price struct {
	Subtotal   int64        `json:"subtotal" doc:"The lines at their list prices."`
	Shipping   int64        `json:"shipping" doc:"Before any discount on it."`
	Discount   int64        `json:"discount" doc:"By promotions and coupons."`
	RedPackets int64        `json:"redPackets"`
	Payable    int64        `json:"payable" doc:"subtotal + shipping − discount − redPackets."`
	Lines      []PricedLine `json:"lines"`
	Offers     []Verdict    `json:"offers" doc:"In the order in which they apply."`
	Funders    []Funding    `json:"funders"`
	Unproven   bool         `json:"unproven,omitempty" doc:"There were too many combinations to rule out a better one."`
}

// PricedLine has the same sums as a Price, for one line.
type PricedLine struct {
	ID         string `json:"id"`
	Subtotal   int64  `json:"subtotal"`
	Shipping   int64  `json:"shipping"`
	Discount   int64  `json:"discount"`
	RedPackets int64  `json:"redPackets"`
	Payable    int64  `json:"payable"`
}

// Funding is what one funder pays toward a cart.
type Funding struct {
	Funder string `json:"funder,omitempty" doc:"A shop. Absent for the platform."`
	Amount int64  `json:"amount"`
}

// Explain gives every verdict its Detail.
func (p *Price) Explain(lang i18n.Lang, currency money.Currency) {
	for i := range p.Offers {
		p.Offers[i].Detail = p.Offers[i].Explanation(lang, currency)
	}
}
