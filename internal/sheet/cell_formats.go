package sheet

import (
	"regexp"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// lastSerial is the day after 9999-12-31.
const lastSerial = 2958466

// formatLiterals are the parts of a number format whose letters stand for no part of a date.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// serialFormat is that of a serial number, such as "AB"0000. An amount's, such as "RM"#,##0, pads nothing.
var serialFormat = regexp.MustCompile(`^[^#.,]*00[^#.,]*$`)

// meaning is what a cell's number format says of its value.
type meaning struct {
	dateLayout string
	padsSerial bool
}

func (w *worksheet) format(line, place int) meaning {
	id := w.typeAt(line, place).style
	found, known := w.formats[id]
	if !known {
		if style, err := w.book.GetStyle(id); err == nil {
			found = meaning{dateLayout(style), style.CustomNumFmt != nil && serialFormat.MatchString(*style.CustomNumFmt)}
		}
		w.formats[id] = found
	}
	return found
}

// date spells a cell that is formatted as one with its year first. As shown, 24-02-03 or 3-Feb would be read as another day, or as none.
func (w *worksheet) date(serial float64, line, place int) (string, bool) {
	if serial < 0 || serial >= lastSerial {
		return "", false
	}
	layout := w.format(line, place).dateLayout
	if w.typeAt(line, place).isText || layout == "" {
		return "", false
	}
	settings, _ := w.book.GetWorkbookProps()
	moment, err := excelize.ExcelDateToTime(serial, settings.Date1904 != nil && *settings.Date1904)
	return moment.Round(time.Second).Format(layout), err == nil
}

// dateLayout is empty for a style that shows no date.
func dateLayout(style *excelize.Style) string {
	if style.CustomNumFmt != nil {
		switch letters := strings.ToLower(formatLiterals.ReplaceAllString(*style.CustomNumFmt, "")); {
		case !strings.ContainsAny(letters, "yd"):
			return ""
		case strings.Contains(letters, "h"):
			return time.DateTime
		}
		return time.DateOnly
	}
	// The built-in formats of ECMA-376, 18.8.30. Those from 27 are East Asian.
	switch style.NumFmt {
	case 14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58:
		return time.DateOnly
	case 22:
		return time.DateTime
	}
	return ""
}
