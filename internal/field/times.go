package field

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files

	"waggle/internal/i18n"
)

// LoadZone finds an IANA time zone. It refuses "Local", which would differ between nodes.
func LoadZone(name string) (*time.Location, error) {
	if name == "Local" || name == "" {
		return nil, errors.New("not an IANA time zone")
	}
	return time.LoadLocation(name)
}

// LocalTime is a wall-clock reading, "2006-01-02 15:04:05", or empty. It has no zone of
// its own, so it does not move when it is saved from a browser elsewhere.
type LocalTime string

// LocalTimeOf reads the clock of t's own zone.
func LocalTimeOf(t time.Time) LocalTime { return LocalTime(t.Format(time.DateTime)) }

// In is the moment at which zone's clocks show the reading, and the zero time for an empty one.
func (l LocalTime) In(zone *time.Location) time.Time {
	if l == "" {
		return time.Time{}
	}
	moment, _ := time.ParseInLocation(time.DateTime, string(l), zone)
	return moment
}

// Only year-first dates are read: 01/02/2026 means different days to different people.
var timeSpelling = strings.NewReplacer("/", "-", "T", " ", "t", " ", "年", "-", "月", "-", "日", " ", "：", ":")

func parseLocalTime(text string, zone *time.Location) (any, i18n.Text) {
	plain := strings.Join(strings.Fields(timeSpelling.Replace(text)), " ")
	if len(plain) > 4 && plain[4] == '.' {
		plain = strings.Replace(plain, ".", "-", 2)
	}
	for _, layout := range []string{"2006-1-2 15:04:05", "2006-1-2 15:04", "2006-1-2"} {
		if moment, err := time.Parse(layout, plain); err == nil {
			return inRange(moment, text)
		}
		for _, offset := range []string{"Z07:00", " Z07:00", "Z0700", " Z0700"} {
			if moment, err := time.Parse(layout+offset, plain); err == nil {
				return inRange(moment.In(zone), text)
			}
		}
	}
	return nil, i18n.M("field.error.time", "text", text)
}

func inRange(moment time.Time, text string) (any, i18n.Text) {
	return unless(moment.Year() >= 1971 && moment.Year() < 2200, LocalTimeOf(moment), "field.error.year", "text", text)
}

// Date is a day of the calendar, "2006-01-02", or empty. Dates compare as text.
type Date string

// AddDays is a later day.
func (d Date) AddDays(days int) Date {
	day, _ := time.Parse(time.DateOnly, string(d))
	return Date(day.AddDate(0, 0, days).Format(time.DateOnly))
}

// parseDate drops a time of day and its offset: the day that was written is the one that is meant.
func parseDate(text string) (any, i18n.Text) {
	day, _, _ := strings.Cut(timeSpelling.Replace(text), " ")
	reading, problem := parseLocalTime(day, time.UTC)
	if problem.Key != "" {
		return nil, i18n.M("field.error.date", "text", text)
	}
	return Date(reading.(LocalTime)[:len(time.DateOnly)]), problem
}

// Clock is a time of day, from "00:00" to "24:00", or empty.
type Clock string

// Minutes counts from midnight.
func (c Clock) Minutes() int {
	hours, minutes, _ := strings.Cut(string(c), ":")
	h, _ := strconv.Atoi(hours)
	m, _ := strconv.Atoi(minutes)
	return h*60 + m
}

var clockPattern = regexp.MustCompile(`^(\d{1,2}:[0-5]\d)(:00)?$`)

func parseClock(text string) (any, i18n.Text) {
	match := clockPattern.FindStringSubmatch(timeSpelling.Replace(text))
	if match == nil {
		return nil, i18n.M("field.error.clock", "text", text)
	}
	minutes := Clock(match[1]).Minutes()
	return unless(minutes <= 24*60, Clock(fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)), "field.error.clock", "text", text)
}

// Duration is a whole number of seconds, minutes, hours or days, such as "15m" or "7d", or empty.
type Duration string

const maxDuration = 3650 * 24 * time.Hour

// Value is the length of time, and 0 for an empty Duration.
func (d Duration) Value() time.Duration {
	if days, found := strings.CutSuffix(string(d), "d"); found {
		asHours, _ := time.ParseDuration(days + "h")
		if strings.ContainsAny(days, "hms") || asHours.Abs() > maxDuration {
			return 0
		}
		return 24 * asHours
	}
	value, _ := time.ParseDuration(string(d))
	return value
}

func parseDuration(text string) (any, i18n.Text) {
	value := Duration(strings.ToLower(strings.ReplaceAll(text, " ", ""))).Value()
	if value > 0 && value <= maxDuration {
		for _, unit := range []Duration{"1d", "1h", "1m", "1s"} {
			if value%unit.Value() == 0 {
				return Duration(strconv.FormatInt(int64(value/unit.Value()), 10)) + unit[1:], i18n.Text{}
			}
		}
	}
	return nil, i18n.M("field.error.duration", "text", text)
}
