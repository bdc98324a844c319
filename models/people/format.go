package people

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"
)

// Kind is what a feature's values are.
type Kind string

// Every kind but Text is held as a number: a date as Unix milliseconds, and a boolean as 0 or 1.
const (
	Number  Kind = "number"
	Text    Kind = "text"
	Date    Kind = "date"
	Boolean Kind = "boolean"
)

// Format is how a file spells a column's values.
type Format string

// The formats. An import finds each column's by itself, unless it is told.
const (
	AsBoolean            = Format(Boolean)
	AsNumber             = Format(Number)
	AsCommaNumber Format = "commaNumber"
	AsDate               = Format(Date)
	AsDayFirst    Format = "dayFirst"
	AsMonthFirst  Format = "monthFirst"
	AsText               = Format(Text)
	Skipped       Format = "skip"
)

// Formats lists them as a form should.
func Formats() []Format {
	return []Format{AsText, AsNumber, AsCommaNumber, AsDate, AsDayFirst, AsMonthFirst, AsBoolean, Skipped}
}

// Kind is what the format's values become.
func (f Format) Kind() Kind {
	switch f {
	case AsCommaNumber:
		return Number
	case AsDayFirst, AsMonthFirst:
		return Date
	}
	return Kind(f)
}

// isBlank knows what programs write for "no value". In a column of text these are values, as NA is Namibia.
func isBlank(cell string) bool {
	switch cell {
	case "", "NA", "N/A", "n/a", "NaN", "nan", "NaT", "<NA>", "NULL", "null", "None", `\N`, "-", "–", "—", "#N/A", "#DIV/0!":
		return true
	}
	return false
}

func (f Format) read(cell string, zone *time.Location) (float64, bool) {
	switch f {
	case AsBoolean:
		if strings.EqualFold(cell, "true") {
			return 1, true
		}
		return 0, strings.EqualFold(cell, "false")
	case AsNumber:
		return readNumber(cell, '.')
	case AsCommaNumber:
		return readNumber(cell, ',')
	case AsDate, AsDayFirst, AsMonthFirst:
		moment, ok := readDate(cell, f, zone)
		return float64(moment.UnixMilli()), ok
	}
	return 0, false
}

var (
	pointNumber = regexp.MustCompile(`^[+-]?(\d*|[1-9]\d{0,2}([, ']\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?([eE][+-]?\d+)?$`)
	commaNumber = regexp.MustCompile(`^[+-]?(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d*)?([eE][+-]?\d+)?$`)
)

func readNumber(cell string, point byte) (float64, bool) {
	percent := false
	if !isPlainNumber(cell, point) {
		if !strings.ContainsAny(cell, "0123456789０１２３４５６７８９") {
			return 0, false
		}
		cell, percent = strings.CutSuffix(strings.Map(undecorated, width.Fold.String(cell)), "%")
		if inner, owed := strings.CutPrefix(cell, "("); owed && strings.HasSuffix(inner, ")") {
			cell = "-" + strings.TrimSuffix(inner, ")")
		}
		pattern, grouping := pointNumber, ", '"
		if point == ',' {
			pattern, grouping = commaNumber, ". '"
		}
		if cell = strings.TrimSpace(cell); !pattern.MatchString(cell) {
			return 0, false
		}
		cell = strings.Map(func(r rune) rune {
			if strings.ContainsRune(grouping, r) {
				return -1
			}
			return r
		}, cell)
	}
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if percent {
		number /= 100
	}
	if number == 0 {
		number = 0 // OpenSearch orders -0 below 0
	}
	return number, err == nil && math.Abs(number) < highest
}

// ReadNumber reads a cell that has no column to go by. One such as 1,234, which could be read in two ways, is none.
func ReadNumber(cell string) (float64, bool) {
	pointed, hasPoint := readNumber(cell, '.')
	withComma, hasComma := readNumber(cell, ',')
	if !hasPoint {
		return withComma, hasComma
	}
	return pointed, !hasComma || pointed == withComma || isPlainNumber(cell, '.')
}

func isPlainNumber(cell string, point byte) bool {
	for i := range len(cell) {
		if c := cell[i]; (c < '0' || c > '9') && c != point && (c != '-' || i > 0) {
			return false
		}
	}
	return true
}

func undecorated(r rune) rune {
	switch r {
	case '$', '€', '£', '¥', '₹', '₩', '元':
		return -1
	case '−':
		return '-'
	case '\u00a0', '\u202f', '\u2009':
		return ' '
	case '’':
		return '\''
	}
	return r
}

// isCode is true of digits that a number would not keep: those with a leading zero, or too many for a float.
func isCode(cell string) bool {
	const exactDigits = 15
	return (len(cell) > exactDigits || len(cell) > 1 && cell[0] == '0') && strings.Trim(cell, "0123456789") == ""
}
