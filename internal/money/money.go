// Package money owns exact arithmetic on amounts in minor units, and how they are written.
package money

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/bojanz/currency"

	"waggle/internal/i18n"
)

// Currency is an ISO 4217 code that has been checked. The zero value reads as US dollars.
type Currency string

// Code is never empty.
func (c Currency) Code() string { return cmp.Or(string(c), "USD") }

// Digits is how many its minor unit has.
func (c Currency) Digits() int {
	digits, _ := currency.GetDigits(c.Code())
	return int(digits)
}

func (c Currency) amount(minor int64) currency.Amount {
	amount, _ := currency.NewAmountFromInt64(minor, c.Code()) // it fails only on an unknown code
	return amount
}

// Major writes a bare number, such as "1250.00".
func (c Currency) Major(minor int64) string { return c.amount(minor).Number() }

// Format writes an amount as the language does, such as "$1,250.00".
func (c Currency) Format(lang i18n.Lang, minor int64) string {
	return currency.NewFormatter(currency.NewLocale(lang.Tag().String())).Format(c.amount(minor))
}

// Short is Format without a fraction of zero, such as "$50".
func (c Currency) Short(lang i18n.Lang, minor int64) string {
	formatter := currency.NewFormatter(currency.NewLocale(lang.Tag().String()))
	if _, fraction, _ := strings.Cut(c.Major(minor), "."); strings.Trim(fraction, "0") == "" {
		formatter.MinDigits = 0
	}
	return formatter.Format(c.amount(minor))
}

// Text is Short, for a message whose language is chosen later.
func (c Currency) Text(minor int64) i18n.Text {
	return i18n.Lazy(func(lang i18n.Lang) string { return c.Short(lang, minor) })
}

// FromMajor reads a number of major units. It is false for one with more decimals than the currency has.
func (c Currency) FromMajor(text string) (minor int64, exact bool) {
	number, isNumber := new(big.Rat).SetString(text)
	if !isNumber {
		return 0, false
	}
	number.Mul(number, new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(c.Digits())), nil)))
	return number.Num().Int64(), number.IsInt() && number.Num().IsInt64()
}

// scale is amount×part/whole, for 0 ≤ part ≤ whole. The product may pass 64 bits.
func scale(amount, part, whole int64) (quotient, remainder int64) {
	high, low := bits.Mul64(uint64(amount), uint64(part))
	q, r := bits.Div64(high, low, uint64(whole))
	return int64(q), int64(r)
}

// Portion is amount×part/whole, rounded half up. Part is from 0 to whole.
func Portion(amount, part, whole int64) int64 {
	quotient, remainder := scale(amount, part, whole)
	if remainder >= whole-remainder {
		quotient++
	}
	return quotient
}

// Sum adds amounts up.
func Sum(amounts []int64) (sum int64) {
	for _, each := range amounts {
		sum += each
	}
	return sum
}

// Split shares total out by weight: by largest remainder, with ties to the earlier. With no weight at all, nobody gets any.
func Split(total int64, weights []int64) []int64 {
	shares, whole := make([]int64, len(weights)), Sum(weights)
	if whole == 0 {
		return shares
	}
	spare, remainders := total, make([]int64, 0, usualLines)
	for i, weight := range weights {
		share, remainder := scale(total, weight, whole)
		shares[i], remainders, spare = share, append(remainders, remainder), spare-share
	}
	least, ties := lastPlace(remainders, int(spare), whole)
	for i, remainder := range remainders {
		if remainder == least {
			ties--
		}
		if remainder > least || remainder == least && ties >= 0 {
			shares[i]++
		}
	}
	return shares
}

// usualLines is how many remainders stay off the heap.
const usualLines = 64

// lastPlace says which of the values, all below limit, take the first places: those above least, and ties of those at it.
// It halves the range, since sorting was half the cost of pricing a cart.
func lastPlace(values []int64, places int, limit int64) (least int64, ties int) {
	for ties = places; least+1 < limit; {
		middle, reach := least+(limit-least)/2, 0
		for _, value := range values {
			reach += int(uint64(middle-1-value) >> 63) // 1 if value ≥ middle, with no branch to mispredict
		}
		switch {
		case reach == places:
			return middle, places
		case reach > places:
			least = middle
		default:
			limit, ties = middle, places-reach
		}
	}
	return least, ties
}

// Fill is Split where each has only so much room. What one cannot take passes to the others, and what none can is dropped.
// Whoever has room must have weight.
func Fill(total int64, weights, room []int64) []int64 {
	shares := Split(total, weights)
	for {
		var excess int64
		for i := range shares {
			over := max(0, shares[i]-room[i])
			shares[i], excess = shares[i]-over, excess+over
		}
		if excess == 0 {
			return shares
		}
		open := slices.Clone(weights)
		for i := range open {
			if shares[i] == room[i] {
				open[i] = 0
			}
		}
		for i, more := range Split(excess, open) {
			shares[i] += more
		}
	}
}
