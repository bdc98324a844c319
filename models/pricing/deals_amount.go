package pricing

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
)

// upTo applies a cap, of which 0 is none.
func upTo(amount int64, most field.Money) int64 { return min(amount, cmp.Or(int64(most), amount)) }

func capped(lang i18n.Lang, currency money.Currency, phrase string, most field.Money) string {
	if most == 0 {
		return phrase
	}
	return lang.T("deal.upTo", "deal", phrase, "amount", currency.Short(lang, int64(most)))
}

// AmountOff takes one amount off all its lines together.
type AmountOff struct {
	Amount field.Money `json:"amount" field:"required,min=1"`
}

// Discount is the amount.
func (d AmountOff) Discount(Basket) Cut { return Cut{Shared: int64(d.Amount)} }

// Phrase is like "$5 off".
func (d AmountOff) Phrase(lang i18n.Lang, currency money.Currency) string {
	return lang.T("deal.amountOff.phrase", "amount", currency.Short(lang, int64(d.Amount)))
}

// PercentOff is rounded once for the whole offer, half up.
type PercentOff struct {
	Percent   float64     `json:"percent" field:"required,min=0.01,max=100"`
	MaxAmount field.Money `json:"maxAmount,omitempty"`
}

func (d PercentOff) hundredths() int64 { return int64(math.Round(d.Percent * 100)) }

// Check refuses a percentage that would be rounded.
func (d PercentOff) Check(node *doc.Node) error {
	if float64(d.hundredths())/100 != d.Percent {
		return node.FaultAt("percent", "deal.error.percent")
	}
	return nil
}

// Discount is the percentage of the basket's base.
func (d PercentOff) Discount(b Basket) Cut {
	return Cut{Shared: upTo(money.Portion(b.Base, d.hundredths(), 100_00), d.MaxAmount)}
}

// Phrase is like "15% off". Chinese names the tenths that are still paid.
func (d PercentOff) Phrase(lang i18n.Lang, currency money.Currency) string {
	tenths := strconv.FormatFloat(float64(100_00-d.hundredths())/1000, 'f', -1, 64)
	words := strconv.FormatFloat(d.Percent, 'f', -1, 64)
	if lang == i18n.Chinese {
		words = tenths
	}
	return capped(lang, currency, lang.T("deal.percentOff.phrase", "number", words), d.MaxAmount)
}

type everyAmountOff struct {
	Every     field.Money `json:"every" field:"required,min=1"`
	Amount    field.Money `json:"amount" field:"required,min=1"`
	MaxAmount field.Money `json:"maxAmount,omitempty"`
}

func (d everyAmountOff) Check(node *doc.Node) error {
	if d.Amount > d.Every {
		return node.FaultAt("amount", "deal.error.aboveEvery")
	}
	return nil
}

func (d everyAmountOff) Discount(b Basket) Cut {
	cut := Cut{Shared: upTo(b.Spent/int64(d.Every)*int64(d.Amount), d.MaxAmount)}
	if d.MaxAmount == 0 || cut.Shared < int64(d.MaxAmount) {
		cut.SpendMore = int64(d.Every) - b.Spent%int64(d.Every)
	}
	return cut
}

func (d everyAmountOff) Phrase(lang i18n.Lang, currency money.Currency) string {
	phrase := lang.T("deal.everyAmountOff.phrase", "every", currency.Short(lang, int64(d.Every)), "amount", currency.Short(lang, int64(d.Amount)))
	return capped(lang, currency, phrase, d.MaxAmount)
}

type tiered struct {
	Tiers []tier `json:"tiers" field:"required,max=20"`
}

type tier struct {
	MinAmount field.Money `json:"minAmount"`
	Amount    field.Money `json:"amount" field:"required,min=1"`
}

// Check also puts the tiers in order.
func (d tiered) Check(node *doc.Node) error {
	slices.SortFunc(d.Tiers, func(a, b tier) int { return cmp.Compare(a.MinAmount, b.MinAmount) })
	for i := 1; i < len(d.Tiers); i++ {
		if d.Tiers[i].MinAmount == d.Tiers[i-1].MinAmount || d.Tiers[i].Amount < d.Tiers[i-1].Amount {
			return node.FaultAt("tiers", "deal.error.tiers")
		}
	}
	return nil
}

func (d tiered) Discount(b Basket) (cut Cut) {
	for _, each := range d.Tiers {
		if cut.SpendMore = max(0, int64(each.MinAmount)-b.Spent); cut.SpendMore > 0 {
			break
		}
		cut.Shared = int64(each.Amount)
	}
	return cut
}

func (d tiered) Phrase(lang i18n.Lang, currency money.Currency) string {
	return lang.T("deal.tieredAmountOff.phrase", "amount", currency.Short(lang, int64(d.Tiers[len(d.Tiers)-1].Amount)))
}

type freeShipping struct {
	MaxAmount field.Money `json:"maxAmount,omitempty"`
}

func (d freeShipping) Discount(Basket) Cut {
	return Cut{Shared: upTo(MaxTotal, d.MaxAmount), OffShipping: true}
}

func (d freeShipping) Phrase(lang i18n.Lang, currency money.Currency) string {
	return capped(lang, currency, lang.T("deal.freeShipping"), d.MaxAmount)
}
