package web

import (
	"encoding/json"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/pricing"
)

// Money is a setting in minor units of the workspace's currency. Its form takes major units.
type Money = field.Money

// Basket is the lines of a cart that an offer is for.
type Basket struct {
	Lines []BasketLine
	// Spent is what a threshold sees, and Base what a percentage is taken of, under the workspace's rules.
	Spent, Base int64
}

// BasketLine is one of them. Left is what earlier offers have left to pay for all its units.
type BasketLine struct{ UnitPrice, Quantity, Left int64 }

// Discount is a Total that is shared out among the lines, or else an amount for each in Lines.
// Whatever passes what is left to pay is dropped.
type Discount struct {
	Total int64
	Lines []int64
}

// Promotion is a kind of promotion or coupon with the settings T, a struct whose tags make its form and check its YAML.
type Promotion[T any] struct {
	// Name is the offer's type in files. It must stay the same, and be no other kind's.
	Name        string
	Label, Help Text
	Words       Words
	// Discount must depend on its arguments alone, and give no more when less is left to pay.
	Discount func(settings T, basket Basket) Discount
}

// AddPromotion offers the kind for promotions and coupons. It panics at start as AddStep does.
func AddPromotion[T any](kind Promotion[T]) Extension {
	return Extension{func(all *extras) {
		kind.Words.teach("deal."+kind.Name, Words{"": kind.Label, "help": kind.Help})
		schema := field.For[T]("deal." + kind.Name)
		all.deals = append(all.deals, pricing.Kind{Name: kind.Name, Schema: schema.Schema, Build: func(node *doc.Node, scope field.Scope) (pricing.Deal, error) {
			settings, err := schema.Read(node, scope)
			return ownDeal[T]{kind, settings}, err
		}})
	}}
}

type ownDeal[T any] struct {
	kind     Promotion[T]
	settings T
}

func (d ownDeal[T]) MarshalJSON() ([]byte, error) { return json.Marshal(d.settings) }

func (d ownDeal[T]) Phrase(lang i18n.Lang, _ money.Currency) string { return d.kind.Label.in(lang) }

func (d ownDeal[T]) Discount(b pricing.Basket) pricing.Cut {
	basket := Basket{make([]BasketLine, len(b.Items)), b.Spent, b.Base}
	for i, item := range b.Items {
		basket.Lines[i] = BasketLine(item)
	}
	given := d.kind.Discount(d.settings, basket)
	return pricing.Cut{Shared: given.Total, Each: append([]int64(nil), given.Lines...)}
}
