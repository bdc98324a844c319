package reminder

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"waggle/models/campaign"
)

// Calendar is an iCalendar file (RFC 5545) with the event, half an hour long, and an alarm when the reminder would go out.
// Its id stays the same, so adding it again moves the entry.
func (p Place) Calendar(c *campaign.Campaign, link string, now time.Time) string {
	stamp := func(t time.Time) string { return t.UTC().Format("20060102T150405Z") }
	name, id := calendarText(p.Terms.Name(c)), sha256.Sum256([]byte(link+"#"+p.Block))
	var file strings.Builder
	for _, line := range []string{
		"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Waggle//Reminder//EN",
		"BEGIN:VEVENT", fmt.Sprintf("UID:%x", id[:16]), "SEQUENCE:" + strconv.FormatInt(c.Revision, 10), "DTSTAMP:" + stamp(now),
		"DTSTART:" + stamp(p.Terms.Moment(c)), "DTEND:" + stamp(p.Terms.Moment(c).Add(30*time.Minute)),
		"SUMMARY:" + name, "DESCRIPTION:" + calendarText(link), "URL:" + link,
		"BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:" + name, fmt.Sprintf("TRIGGER:-PT%dM", int64(p.Terms.Before.Value().Minutes())), "END:VALARM",
		"END:VEVENT", "END:VCALENDAR",
	} {
		writeFolded(&file, line)
	}
	return file.String()
}

func calendarText(text string) string {
	return strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`).Replace(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
}

// writeFolded keeps each line within 75 bytes, and no character is split.
func writeFolded(file *strings.Builder, line string) {
	const maxBytes = 75
	used := 0
	for _, letter := range line {
		if used += utf8.RuneLen(letter); used > maxBytes {
			file.WriteString("\r\n ")
			used = 1 + utf8.RuneLen(letter)
		}
		file.WriteRune(letter)
	}
	file.WriteString("\r\n")
}
