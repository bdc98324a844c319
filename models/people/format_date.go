package people

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	// A date is three parts, of which the month may be a word, and then perhaps a time of day and an offset.
	datePattern = regexp.MustCompile(`(?i)^(\d{1,4}|[a-z]{3,9})(?:\.? |[-/.年])(\d{1,2}|[a-z]{3,9})(?:[.,]? |[-/.月])(\d{1,4})日?` +
		`(?:(?:T|,? )(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?(AM|PM)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$`)
)

// A year of two digits below this is in the 2000s, as spreadsheets have it.
const centuryPivot = 30

// readDate takes 31/01/2024 only in the format that says which part is the day. Every format takes dates that leave no doubt.
func readDate(cell string, format Format, zone *time.Location) (time.Time, bool) {
	if len(cell) == len(time.DateOnly) {
		if moment, err := time.ParseInLocation(time.DateOnly, cell, zone); err == nil {
			return moment, true
		}
	}
	if len(cell) < len("1/1/24") || isPlainNumber(cell, ',') || !strings.ContainsAny(cell, " -/.年") {
		return time.Time{}, false
	}
	parts := datePattern.FindStringSubmatch(cell)
	if parts == nil {
		return time.Time{}, false
	}
	year, month, date, ok := calendarDay(parts[1], parts[2], parts[3], format)
	hour, minute, second := digits(parts[4]), digits(parts[5]), digits(parts[6])
	if half := strings.ToUpper(parts[8]); half != "" {
		if hour %= 12; half == "PM" {
			hour += 12
		}
	}
	if offset := parts[9]; offset != "" {
		zone = zoneOf(offset)
	}
	moment := time.Date(year, time.Month(month), date, hour, minute, second, digits((parts[7] + "000000000")[:9]), zone)
	exists := time.Date(year, time.Month(month), date, 0, 0, 0, 0, time.UTC).Day() == date
	return moment, ok && exists && month >= 1 && month <= 12 && hour < 24 && minute < 60 && second < 60
}

func calendarDay(first, second, third string, format Format) (year, month, date int, ok bool) {
	if len(first) == 4 && digits(first) > 0 {
		return digits(first), max(digits(second), monthNamed(second)), digits(third), len(third) <= 2
	}
	if year = digits(third); len(third) == 2 {
		if year += 2000; year >= 2000+centuryPivot {
			year -= 100
		}
	}
	ok = len(third) == 2 || len(third) == 4
	switch {
	case monthNamed(first) > 0:
		return year, monthNamed(first), digits(second), ok
	case monthNamed(second) > 0:
		return year, monthNamed(second), digits(first), ok
	case format == AsMonthFirst:
		return year, digits(first), digits(second), ok
	}
	return year, digits(second), digits(first), ok && format == AsDayFirst
}

func monthNamed(word string) int {
	for month := time.January; month <= time.December && len(word) >= 3; month++ {
		if name := month.String(); len(word) <= len(name) && strings.EqualFold(name[:len(word)], word) {
			return int(month)
		}
	}
	return 0
}

// digits is 0 for anything that is not a number.
func digits(text string) int {
	number, _ := strconv.Atoi(text)
	return number
}

func zoneOf(offset string) *time.Location {
	if offset[0] != '+' && offset[0] != '-' {
		return time.UTC
	}
	seconds := 3600*digits(offset[1:3]) + 60*digits(strings.TrimPrefix(offset[3:], ":"))
	if offset[0] == '-' {
		seconds = -seconds
	}
	return time.FixedZone("", seconds)
}
