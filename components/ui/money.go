package ui

import (
	"context"

	"waggle/internal/i18n"
	"waggle/internal/money"
)

// Currency is the workspace's.
func Currency(ctx context.Context) money.Currency { return money.Currency(FrameOf(ctx).Currency) }

// Money writes minor units of the workspace's currency in the context's language, such as "$1,250.00".
func Money[N ~int64](ctx context.Context, minor N) string {
	return Currency(ctx).Format(i18n.Of(ctx), int64(minor))
}

// MajorUnits writes minor units as a bare number, such as "1250.00".
func MajorUnits(ctx context.Context, minor int64) string { return Currency(ctx).Major(minor) }
