package ui

import (
	"cmp"
	"context"

	"github.com/bojanz/currency"

	"waggle/internal/i18n"
)

// Currency is the workspace's currency, and how many digits its minor unit has.
func Currency(ctx context.Context) (code string, digits int) {
	code = cmp.Or(FrameOf(ctx).Currency, "USD")
	known, _ := currency.GetDigits(code)
	return code, int(known)
}

func amountOf(ctx context.Context, minor int64) currency.Amount {
	code, _ := Currency(ctx)
	amount, _ := currency.NewAmountFromInt64(minor, code) // a workspace's currency was checked when it was saved
	return amount
}

// Money writes minor units of the workspace's currency in the context's language, such as "$1,250.00".
func Money[N ~int64](ctx context.Context, minor N) string {
	return currency.NewFormatter(currency.NewLocale(i18n.Of(ctx).Tag().String())).Format(amountOf(ctx, int64(minor)))
}

// MajorUnits writes minor units as a bare number, such as "1250.00".
func MajorUnits(ctx context.Context, minor int64) string { return amountOf(ctx, minor).Number() }
