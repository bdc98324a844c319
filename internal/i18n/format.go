package i18n

import (
	"strings"
	"time"

	"golang.org/x/text/number"
)

// Number writes n with digit grouping.
func (l Lang) Number(n int64) string {
	return catalog().printers[l.Tag()].Sprint(number.Decimal(n))
}

// Percent writes a share, where 1 is 100%. Long odds keep two significant digits, so they never read as 0%.
func (l Lang) Percent(share float64) string {
	digits := 2
	for scaled := share * 1000; scaled > 0 && scaled < 1 && digits < 12; scaled *= 10 {
		digits++
	}
	return catalog().printers[l.Tag()].Sprint(number.Percent(share, number.MaxFractionDigits(digits)))
}

// List joins words as a sentence would: "a, b and c".
func (l Lang) List(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], l.T("common.list.comma")) + l.T("common.list.and") + words[last]
	}
	return strings.Join(words, "")
}

// Date writes the day of t in t's own zone.
func (l Lang) Date(t time.Time) string { return t.Format(l.T("common.layout.date")) }

// DateTime writes t to the minute in t's own zone.
func (l Lang) DateTime(t time.Time) string { return t.Format(l.T("common.layout.dateTime")) }

// Duration writes d in the largest unit that divides it, such as "36 hours".
func (l Lang) Duration(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d%day == 0:
		return l.T("common.days", "count", int64(d/day))
	case d%time.Hour == 0:
		return l.T("common.hours", "count", int64(d/time.Hour))
	case d%time.Minute == 0:
		return l.T("common.minutes", "count", int64(d/time.Minute))
	}
	return l.T("common.seconds", "count", int64(d/time.Second))
}
