package pricing

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
)

func cartOf(t *testing.T, source string) (Cart, error) {
	t.Helper()
	node, err := doc.ParseYAML([]byte(source))
	testenv.Require(t, err)
	cart, _, err := NewKinds().ReadPreview(node)
	return cart, err
}

func priceOf(t *testing.T, source string) Price {
	t.Helper()
	cart, err := cartOf(t, source)
	testenv.Require(t, err)
	return Of(cart)
}

func discounts(price Price) (each []int64) {
	for _, line := range price.Lines {
		each = append(each, line.Discount)
	}
	return each
}

func TestThePublishedCases(t *testing.T) {
	source, err := os.ReadFile(cmp.Or(os.Getenv("WAGGLE_SAMPLE_PRICES"), "../../../shared/data/discounts.json"))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the public cases are absent: name their file in WAGGLE_SAMPLE_PRICES") //nolint:forbidigo // testenv.Skip would fail CI
	}
	var cases []struct {
		About   string
		Request json.RawMessage
		Answer  Price
	}
	testenv.Require(t, errors.Join(err, json.Unmarshal(source, &cases)))
	for _, each := range cases {
		if got := priceOf(t, string(each.Request)); got.Payable != each.Answer.Payable || fmt.Sprint(discounts(got)) != fmt.Sprint(discounts(each.Answer)) {
			t.Errorf("%s Got %v and %d.", each.About, discounts(got), got.Payable)
		}
	}
}

func TestEachKindAndItsExplanation(t *testing.T) {
	const three = "[{id: a, unitPrice: 5000}, {id: b, unitPrice: 5000}, {id: c, unitPrice: 5000}]"
	for _, each := range []struct{ lines, offers, want, says string }{
		{three, "type: amountOff, amount: 1000", "[334 333 333]", "Saves $10.00."},
		{three, "type: amountOff, amount: 9000}, {id: q, type: amountOff, amount: 9000", "[5000 5000 5000]", "Saves $90.00."},
		{three, "type: amountOff, amount: 1000, minAmount: 16200", "[0 0 0]", "Spend $12.00 more."},
		{three, "type: amountOff, amount: 1000, minQuantity: 5", "[0 0 0]", "Add 2 more."},
		{"[{id: a, unitPrice: 1999}]", "type: percentOff, percent: 25", "[500]", "Saves $5.00."},
		{"[{id: a, unitPrice: 2, quantity: 3}]", "type: percentOff, percent: 25", "[2]", "Saves $0.02."},
		{"[{id: a, unitPrice: 1000000000000}]", "type: percentOff, percent: 99.99", "[999900000000]", ""},
		{three, "type: percentOff, percent: 50, maxAmount: 300", "[100 100 100]", ""},
		{"[{id: a, unitPrice: 31000, quantity: 2}]", "type: everyAmountOff, every: 30000, amount: 4000", "[8000]", ""},
		{"[{id: a, unitPrice: 29000}]", "type: everyAmountOff, every: 30000, amount: 4000", "[0]", "Spend $10.00 more."},
		{three, "type: tieredAmountOff, tiers: [{minAmount: 20000, amount: 900}, {minAmount: 100, amount: 300}]", "[100 100 100]", ""},
		{"[{id: a, unitPrice: 100, quantity: 7}]", "type: freeUnits, buy: 2, free: 2", "[300]", ""},
		{"[{id: a, unitPrice: 100}]", "type: freeUnits, buy: 2", "[0]", "Add 2 more."},
		{"[{id: a, unitPrice: 900, quantity: 4}, {id: b, unitPrice: 100}, {id: c, unitPrice: 500}]", "type: cheapestFree, of: 3", "[0 100 500]", ""},
		{"[{id: a, unitPrice: 900, quantity: 3}]", "type: newUnitPrice, price: 0, maxUnitsPerLine: 1", "[900]", ""},
		{three, "type: freeShipping", "[0 0 0]", "There is nothing left for it to take off."},
		{three, "type: amountOff, amount: 1, scope: {shops: [x]}", "[0 0 0]", "It is for other items."},
	} {
		price := priceOf(t, "lines: "+each.lines+"\npromotions: [{id: p, "+each.offers+"}]")
		if says := price.Offers[0].Explanation(i18n.English, "USD"); fmt.Sprint(discounts(price)) != each.want || each.says != "" && says != each.says {
			t.Errorf("%s gave %v, and said %s", each.offers, discounts(price), says)
		}
	}
}

func TestScopesPickTheirLines(t *testing.T) {
	const lines = `lines:
- {id: tea, unitPrice: 100, shop: s1, product: tea, category: food, attributes: {brand: Leaf}}
- {id: cup, unitPrice: 100, shop: s2, product: cup}
- {id: stay, unitPrice: 100, category: hotel, destination: Kyoto, date: 2027/4/29, nights: 2}
`
	for scope, want := range map[string]string{
		"shops: [s2, s1]": "[1 1 0]", "shops: [s1], products: [cup, tea]": "[1 0 0]", "exceptProducts: [cup]": "[1 0 1]", "categories: [hotel, food]": "[1 0 1]",
		"destinations: [Kyoto], minNights: 2, maxNights: 2": "[0 0 1]", "minNights: 3": "[0 0 0]", "attributes: [{name: brand, values: [Leaf]}]": "[1 0 0]",
		"travelFrom: 2027-04-29, travelUntil: 2027-04-30": "[0 0 1]", "travelUntil: 2027-04-29": "[0 0 0]",
		"blackoutDays: [2027-04-30]": "[0 0 0]", "blackoutDays: [2027-05-01]": "[0 0 1]",
	} {
		if got := discounts(priceOf(t, lines+"promotions: [{id: p, type: amountOffPerUnit, amount: 1, scope: {"+scope+"}}]")); fmt.Sprint(got) != want {
			t.Errorf("%s gave %v", scope, got)
		}
	}
}

func TestLevelsOrderOffersAndShopsFundTheirShare(t *testing.T) {
	price := priceOf(t, `lines: [{id: a, unitPrice: 20000, shop: s1}, {id: b, unitPrice: 10000, shop: s2}, {id: c, unitPrice: 10000}]
promotions:
- {id: allowance, type: everyAmountOff, every: 30000, amount: 4000, shopShare: 75, scope: {shops: [s1, s2]}}
- {id: half, type: percentOff, percent: 50, level: item, scope: {shops: [s1]}}`)
	if got := fmt.Sprint(price.Offers[0].ID, discounts(price), price.Funders); got != "half[12000 2000 0] [{ 1000} {s1 11500} {s2 1500}]" {
		t.Error(got)
	}
}

func TestShippingByRegionWeightAndParcel(t *testing.T) {
	const cart = `lines:
- {id: a, unitPrice: 1000, quantity: 2, shop: s1, shipping: post, grams: 700}
- {id: b, unitPrice: 1000, shop: s1, shipping: post, grams: 101}
- {id: c, unitPrice: 9900, shop: s2, shipping: post, grams: 1}
- {id: d, unitPrice: 1, quantity: 3, shipping: van}
shipping:
- {key: post, by: weight, rates: [{regions: [CN], first: 1000, firstFee: 800, further: 500, furtherFee: 200, freeAbove: 9900}, {regions: [CN-XJ], firstFee: 3000}]}
- {key: van, rates: [{firstFee: 50, furtherFee: 10}]}
promotions: [{id: p, type: freeShipping, scope: {shops: [s1]}, maxAmount: 1500}]
region: `
	for region, want := range map[string]string{"cn-sh": "1270 [800 400 0 0]", "CN-XJ-1": "6070 [1000 500 0 0]"} {
		if price := priceOf(t, cart+region); fmt.Sprint(price.Shipping, discounts(price)) != want {
			t.Errorf("to %s it is %d less %v", region, price.Shipping, discounts(price))
		}
	}
	if _, err := cartOf(t, cart+"US"); !strings.Contains(fault.Explain(err, i18n.English), "does not deliver to “US”") {
		t.Error(err)
	}
}

func TestBadInputIsRefusedByField(t *testing.T) {
	const line = "lines: [{id: a, unitPrice: 1}]\n"
	for source, want := range map[string]string{
		"lines: [{id: a, unitPrice: -1}]":                                                        "lines[0].unitPrice",
		"lines: [{id: a, unitPrice: 1.5}]":                                                       "lines[0].unitPrice",
		"lines: [{id: a, unitPrice: 9223372036854775807}]":                                       "lines[0].unitPrice",
		"lines: [{id: a, unitPrice: 1000000000000, quantity: 100000}]":                           "lines[0].quantity",
		"lines: [{id: a, unitPrice: 1, quantity: 0}]":                                            "lines[0].quantity",
		"lines: [{id: a, unitPrice: 1}, {id: a, unitPrice: 1}]":                                  "lines[1].id",
		"lines: [{id: a, unitPrice: 1, date: 01/02/2027}]":                                       "lines[0].date",
		"lines: [{id: a, unitPrice: 1, shipping: none}]":                                         "lines[0].shipping",
		"lines: [" + strings.Repeat("{id: a, unitPrice: 1},", 501) + "]":                         "lines",
		line + "currency: XXY":                                                                   "currency",
		line + "promotions: [{id: p, type: amountoff}]":                                          "promotions[0].type",
		line + "promotions: [{id: p, type: amountOff, amount: 1, percent: 1}]":                   "promotions[0].percent",
		line + "promotions: [{id: p, type: percentOff, percent: 101}]":                           "promotions[0].percent",
		line + "promotions: [{id: p, type: percentOff, percent: 0.125}]":                         "promotions[0].percent",
		line + "promotions: [{id: p, type: amountOff, amount: 1, lines: [b]}]":                   "promotions[0].lines",
		line + "shipping: [{key: k, rates: [{regions: [cn]}, {regions: [CN]}]}]":                 "shipping[0].rates[1].regions",
		line + "promotions: [{id: p, type: tieredAmountOff, tiers: [{amount: 1}, {amount: 2}]}]": "promotions[0].tiers",
	} {
		if _, err := cartOf(t, source); !fault.Is(err, fault.Invalid) || fault.All(err)[0].Field != want {
			t.Errorf("%.80s gave %v", source, err)
		}
	}
}
