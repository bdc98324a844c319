package step

import (
	"fmt"
	"time"

	"waggle/models/campaign"
)

// Period is a stretch of the campaign's own calendar. Weeks start on Monday.
// The strings "step.period.<period>" ("a day") and "step.period.this.<period>" ("today") name it.
type Period string

// The periods, by their names in settings.
const (
	Hour  Period = "hour"
	Day   Period = "day"
	Week  Period = "week"
	Month Period = "month"
	// Whole is the whole campaign.
	Whole Period = "campaign"
)

// Name is the period around local, as a part of an account's name.
func (p Period) Name(local time.Time) string {
	switch p {
	case Hour:
		return local.Format("2006-01-02T15")
	case Day:
		return local.Format(time.DateOnly)
	case Week:
		year, week := local.ISOWeek()
		return fmt.Sprintf("%d-W%02d", year, week)
	case Month:
		return local.Format("2006-01")
	default:
		return "all"
	}
}

// Span is when the period around local starts, and when the next one does. Both are the zero time for Whole.
func (p Period) Span(local time.Time) (start, next time.Time) {
	year, month, day := local.Date()
	at := func(month time.Month, day, hour int) time.Time {
		return time.Date(year, month, day, hour, 0, 0, 0, local.Location())
	}
	switch p {
	case Hour:
		return at(month, day, local.Hour()), at(month, day, local.Hour()+1)
	case Day:
		return at(month, day, 0), at(month, day+1, 0)
	case Week:
		monday := day - (int(local.Weekday())+6)%7
		return at(month, monday, 0), at(month, monday+7, 0)
	case Month:
		return at(month, 1, 0), at(month+1, 1, 0)
	default:
		return time.Time{}, time.Time{}
	}
}

// DayNumber counts local's calendar day from 1970, whatever the clocks have done since.
func DayNumber(local time.Time) int64 {
	year, month, day := local.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
}

// CountIn is how many of the period the campaign touches, at most.
func (p Period) CountIn(c *campaign.Campaign) int64 {
	first, last := c.Begins.In(c.Zone()), c.Ends.Add(-time.Nanosecond).In(c.Zone())
	firstStart, _ := p.Span(first)
	switch p {
	case Hour:
		return int64(last.Sub(firstStart)/time.Hour) + 1
	case Day:
		return DayNumber(last) - DayNumber(first) + 1
	case Week:
		return (DayNumber(last)-DayNumber(firstStart))/7 + 1
	case Month:
		return int64((last.Year()-first.Year())*12+int(last.Month()-first.Month())) + 1
	default:
		return 1
	}
}
