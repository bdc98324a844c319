package pricing

import (
	"cmp"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
)

// worth is what is left to pay for some of the item's units.
func (i Item) worth(units int64) int64 { return money.Portion(i.Left, units, i.Quantity) }

// eachUnit gives every item what off says for those of its units that count. A most of 0 counts all.
func eachUnit(b Basket, most int64, off func(item Item, units int64) int64) Cut {
	cut := Cut{Each: make([]int64, len(b.Items))}
	for i, item := range b.Items {
		units := min(item.Quantity, cmp.Or(most, item.Quantity))
		cut.Each[i] = min(off(item, units), item.worth(units))
	}
	return cut
}

type amountOffPerUnit struct {
	Amount          field.Money `json:"amount" field:"required,min=1"`
	MaxUnitsPerLine int64       `json:"maxUnitsPerLine,omitempty" field:"max=100000"`
}

func (d amountOffPerUnit) Discount(b Basket) Cut {
	return eachUnit(b, d.MaxUnitsPerLine, func(_ Item, units int64) int64 { return int64(d.Amount) * units })
}

func (d amountOffPerUnit) Phrase(lang i18n.Lang, currency money.Currency) string {
	return lang.T("deal.amountOffPerUnit.phrase", "amount", currency.Short(lang, int64(d.Amount)))
}

// NewUnitPrice brings each unit down to a price.
type NewUnitPrice struct {
	Price           field.Money `json:"price" field:"required"`
	MaxUnitsPerLine int64       `json:"maxUnitsPerLine,omitempty" field:"max=100000"`
}

// Discount leaves a unit alone that is at the price or below it.
func (d NewUnitPrice) Discount(b Basket) Cut {
	return eachUnit(b, d.MaxUnitsPerLine, func(item Item, units int64) int64 { return item.worth(units) - int64(d.Price)*units })
}

// Phrase is like "Only $5 each".
func (d NewUnitPrice) Phrase(lang i18n.Lang, currency money.Currency) string {
	return lang.T("deal.newUnitPrice.phrase", "amount", currency.Short(lang, int64(d.Price)))
}

// freeUnits counts within each line.
type freeUnits struct {
	Buy  int64 `json:"buy" field:"required,min=1,max=100000"`
	Free int64 `json:"free" field:"min=1,max=100000,default=1"`
}

func (d freeUnits) Discount(b Basket) Cut {
	set := d.Buy + d.Free
	cut := Cut{Each: make([]int64, len(b.Items)), BuyMore: set}
	for i, item := range b.Items {
		rest := item.Quantity % set
		cut.Each[i] = item.worth(item.Quantity/set*d.Free + max(0, rest-d.Buy))
		cut.BuyMore = min(cut.BuyMore, max(1, d.Buy+1-rest))
	}
	return cut
}

func (d freeUnits) Phrase(lang i18n.Lang, _ money.Currency) string {
	return lang.T("deal.freeUnits.phrase", "buy", d.Buy, "free", d.Free)
}

// cheapestFree counts across lines: for every so many units, the basket's cheapest one is free.
type cheapestFree struct {
	Of int64 `json:"of" field:"required,min=2,max=100000"`
}

func (d cheapestFree) Discount(b Basket) Cut {
	var units int64
	byPrice := make([]int, len(b.Items))
	for i, item := range b.Items {
		byPrice[i], units = i, units+item.Quantity
	}
	slices.SortFunc(byPrice, func(x, y int) int { return cmp.Or(cmp.Compare(b.Items[x].UnitPrice, b.Items[y].UnitPrice), x-y) })
	cut, free := Cut{Each: make([]int64, len(b.Items)), BuyMore: d.Of - units%d.Of}, units/d.Of
	for _, i := range byPrice {
		taken := min(free, b.Items[i].Quantity)
		cut.Each[i], free = b.Items[i].worth(taken), free-taken
	}
	return cut
}

func (d cheapestFree) Phrase(lang i18n.Lang, _ money.Currency) string {
	return lang.T("deal.cheapestFree.phrase", "count", d.Of)
}

// Presale takes a deposit on each unit, which counts for more when the balance is paid.
type Presale struct {
	Deposit       field.Money     `json:"deposit" field:"required,min=1"`
	CountsAs      field.Money     `json:"countsAs" field:"required,min=1"`
	BalanceBegins field.LocalTime `json:"balanceBegins" field:"required"`
	BalanceEnds   field.LocalTime `json:"balanceEnds" field:"required"`
}

// Check refuses a deposit that earns nothing, and an empty window.
func (d Presale) Check(node *doc.Node) error {
	if d.CountsAs <= d.Deposit {
		return node.FaultAt("countsAs", "deal.error.countsAs")
	}
	if !d.BalanceEnds.In(time.UTC).After(d.BalanceBegins.In(time.UTC)) {
		return node.FaultAt("balanceEnds", "campaign.error.endsFirst")
	}
	return nil
}

// Discount is what the deposit counts for beyond itself. The deposit is always left to pay.
func (d Presale) Discount(b Basket) Cut {
	return eachUnit(b, 0, func(item Item, units int64) int64 {
		return min(int64(d.CountsAs)*units, item.worth(units)) - int64(d.Deposit)*units
	})
}

// Phrase is like "A $10 deposit counts as $30".
func (d Presale) Phrase(lang i18n.Lang, currency money.Currency) string {
	return lang.T("deal.presale.phrase", "deposit", currency.Short(lang, int64(d.Deposit)), "amount", currency.Short(lang, int64(d.CountsAs)))
}
