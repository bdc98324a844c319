package pricing

import (
	"fmt"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/campaign"
)

// Deal is a kind of discount with its settings.
type Deal interface {
	// Discount must be pure, and give no more when less is left: the search for the best combination relies on that.
	Discount(Basket) Cut
	// Phrase is a few words for a coupon's face, such as "10% off".
	Phrase(lang i18n.Lang, currency money.Currency) string
}

// Basket is the lines that an offer is for, as earlier offers have left them. It is valid only during the call.
type Basket struct {
	Items []Item
	// Spent is what a threshold sees, and Base what a percentage is taken of.
	Spent, Base int64
}

// Item is one line of a Basket.
type Item struct {
	UnitPrice, Quantity int64
	// Left is what is still to pay for all its units.
	Left int64
}

// Cut is a deal's discount. Whatever passes what is left to pay is dropped.
type Cut struct {
	// Shared is shared out among the items. Each, in its place, has an amount for every item.
	Shared int64
	Each   []int64
	// OffShipping takes Shared off the items' shipping.
	OffShipping bool
	// SpendMore and BuyMore say what would earn a discount, or a greater one.
	SpendMore, BuyMore int64
}

// Kind is a deal as it is offered. The strings "deal.<name>" and "deal.<name>.help" describe it.
type Kind struct {
	Name   string
	Schema field.Schema
	// Build reads the kind's own settings. The Deal's JSON is those settings again.
	Build func(*doc.Node, field.Scope) (Deal, error)
}

// Define makes the kind of a deal that is its own settings. If it has a method Check(*doc.Node) error, that may refuse them.
func Define[T Deal](name string) Kind {
	schema := field.For[T]("deal." + name)
	return Kind{name, schema.Schema, func(node *doc.Node, scope field.Scope) (Deal, error) {
		deal, err := schema.Read(node, scope)
		if checked, ok := Deal(deal).(interface{ Check(*doc.Node) error }); ok && err == nil && !scope.Stored {
			err = checked.Check(node)
		}
		return deal, err
	}}
}

// TypeKey is the setting that names an offer's kind.
const TypeKey = campaign.VariantKey

// Kinds is a registry.
type Kinds []Kind

// NewKinds has Waggle's own, and then the extra ones. It panics on a name that is taken, which is a mistake in the wiring.
func NewKinds(extra ...Kind) Kinds {
	kinds := Kinds{
		Define[AmountOff]("amountOff"), Define[PercentOff]("percentOff"), Define[everyAmountOff]("everyAmountOff"), Define[tiered]("tieredAmountOff"),
		Define[amountOffPerUnit]("amountOffPerUnit"), Define[NewUnitPrice]("newUnitPrice"), Define[freeUnits]("freeUnits"), Define[cheapestFree]("cheapestFree"),
		Define[freeShipping]("freeShipping"),
	}
	for _, kind := range extra {
		if slices.Contains(kinds.Names(), kind.Name) {
			panic(fmt.Sprintf("pricing: the name %s is taken", kind.Name))
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

// Names are in the order of the registry.
func (k Kinds) Names() []string {
	names := make([]string, len(k))
	for i, kind := range k {
		names[i] = kind.Name
	}
	return names
}

// Read builds the deal that an offer's settings describe. Rest is the settings that are not the deal's.
func (k Kinds) Read(offer *doc.Node, scope field.Scope) (deal Deal, rest *doc.Node, err error) {
	name := offer.Get(TypeKey).Scalar()
	at := slices.Index(k.Names(), name)
	switch {
	case name == "":
		return nil, nil, offer.FaultAt(TypeKey, "field.error.required")
	case at < 0:
		return nil, nil, field.Unknown(offer.Get(TypeKey), name, k.Names())
	}
	own := k[at].Schema.Keys()
	deal, err = k[at].Build(offer.Only(own...), scope)
	return deal, offer.Without(append(own, TypeKey)...), err
}

// Variety lets a campaign's section hold offers of these kinds. Each part's Own is a Deal.
func (k Kinds) Variety() *campaign.Variety {
	variety := &campaign.Variety{Read: func(node *doc.Node, scope field.Scope) (any, *doc.Node, error) { return k.Read(node, scope) }}
	for _, kind := range k {
		variety.Variants = append(variety.Variants, campaign.Variant{Name: kind.Name, Label: "deal." + kind.Name, Schema: kind.Schema})
	}
	return variety
}
