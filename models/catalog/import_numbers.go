package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	iso "golang.org/x/text/currency"
	"golang.org/x/text/width"

	"waggle/internal/fault"
	"waggle/internal/money"
)

const currencySigns = "¥$€£元"

var (
	spacedThousands = regexp.MustCompile(`\p{Zs}(\d{3})\b`)
	pointDecimals   = regexp.MustCompile(`^(\d{1,15}|[1-9]\d{0,2}(,\d{3}){1,4})(\.\d{1,15})?$`)
	commaDecimals   = regexp.MustCompile(`^(\d{1,15}|\d{1,3}(\.\d{3}){1,4}),\d{1,2}$`)
	// pointOrThousands is 2.500, which is two and a half in some countries and 2500 in others.
	pointOrThousands = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
)

// ReadAmount reads major units as people write them, such as "¥1,299.00" or "12,50". It is false for anything else, and for
// a number that could mean two things: "1,299" in a currency with three decimals, and "2.500" in any other.
func ReadAmount(text string, currency money.Currency) (minor int64, ok bool) {
	text = strings.Trim(strings.ReplaceAll(strings.ToUpper(width.Fold.String(text)), currency.Code(), ""), currencySigns+" \u00a0")
	text = spacedThousands.ReplaceAllString(text, "$1")
	switch {
	case commaDecimals.MatchString(text):
		return currency.FromMajor(strings.NewReplacer(".", "", ",", ".").Replace(text))
	case currency.Digits() != 3 && pointOrThousands.MatchString(text):
		return 0, false
	case !pointDecimals.MatchString(text), currency.Digits() == 3 && strings.Count(text, ",") == 1 && !strings.Contains(text, "."):
		return 0, false
	}
	return currency.FromMajor(strings.ReplaceAll(text, ",", ""))
}

// unitsOf are the ways to write the currency beside an amount.
func unitsOf(currency money.Currency) []string {
	units := []string{currency.Code()}
	if unit, err := iso.ParseISO(currency.Code()); err == nil {
		units = append(units, fmt.Sprint(iso.NarrowSymbol(unit)))
	}
	if slices.Contains([]string{"CNY", "HKD", "MOP", "TWD"}, currency.Code()) {
		units = append(units, "元")
	}
	return units
}

func priceIn(cell string, currency money.Currency) (int64, error) {
	minor, ok := ReadAmount(cell, currency)
	if !ok {
		return 0, fault.InField("price", "catalog.error.amount", "text", cell)
	}
	for _, sign := range width.Fold.String(cell) {
		if strings.ContainsRune(currencySigns, sign) && !strings.ContainsRune(strings.Join(unitsOf(currency), ""), sign) {
			return 0, fault.InField("price", "catalog.error.otherCurrency", "text", cell, "currency", currency.Code())
		}
	}
	return minor, nil
}

func stockIn(cell string) (string, error) {
	count := spacedThousands.ReplaceAllString(width.Fold.String(cell), "$1")
	if pointOrThousands.MatchString(count) {
		return "", fault.InField("stock", "catalog.error.count", "text", cell, "whole", strings.Replace(count, ".", "", 1))
	}
	return count, nil
}

var plainDegrees = strings.NewReplacer(",", ".", "−", "-", "°", "")

func degreesIn(cell string) string { return plainDegrees.Replace(width.Fold.String(cell)) }
