package sheet

import (
	"slices"
	"strings"
	"unicode"

	"waggle/internal/fault"
	"waggle/internal/i18n"
)

// titleCells is how many cells a title fills at most: a label and its value.
const titleCells = 2

// table follows one sheet from its titles, through its header, to its data.
type table struct {
	*layout
	places []int // nil above the header
	// heading is the header's cells, and nil when columns go by letter.
	heading []string
	titles  int
	// width is how many cells a row of CSV may fill, and 0 for any number.
	width int
	rows  int
	// doubt is for how many more rows the header may prove to be a title, such as "Vouchers" above "No, Code, Value".
	doubt int
	held  []Row
}

func (l *layout) newTable() *table { return &table{layout: l, places: l.lettered} }

// isData takes each row in turn.
func (t *table) isData(cells []string, line int) (bool, error) {
	if isBlank(cells) {
		return false, nil
	}
	t.sawCells = true
	isWiderHeader := t.doubt > 0 && t.weighDoubt(cells, line)
	if t.places != nil && !isWiderHeader && !t.mayBeHeader(cells) {
		return true, nil
	}
	places, err := t.header(cells, line)
	if places != nil {
		if t.heading == nil && len(named(cells)) <= titleCells {
			t.doubt = MaxTitleRows - t.titles
		}
		t.places, t.heading, t.width = places, slices.Clone(cells), len(cells)
		return false, t.checkNotes(cells, places, line)
	}
	if t.places == nil {
		t.titles++
	}
	return t.places != nil, err
}

// weighDoubt lets the first wider row settle it. If that is a header too, what came before was titles, unless it holds data.
func (t *table) weighDoubt(cells []string, line int) (isHeader bool) {
	if t.doubt--; len(named(cells)) <= len(named(t.heading)) {
		return false
	}
	t.doubt = 0
	// A row of data such as "A1, coupon, 5" has a header's word too.
	hasID := slices.ContainsFunc(t.places, func(place int) bool { return strings.ContainsFunc(cellAt(cells, place), unicode.IsDigit) })
	places, _ := t.header(cells, line)
	if isHeader = places != nil && !hasID; isHeader && !t.holdsData(cells) {
		t.places, t.heading, t.held, t.rows = nil, nil, nil, 0
	}
	return isHeader
}

// holdsData reports whether a held row may be more than a title, as when a wider file was joined to a narrow one.
// A plain word counts only if the wider header has all of the narrow one's columns.
func (t *table) holdsData(wider []string) bool {
	isWidened := !slices.ContainsFunc(named(t.heading), func(name string) bool {
		return !slices.ContainsFunc(wider, func(cell string) bool { return SameHeader(cell, name) })
	})
	return slices.ContainsFunc(t.held, func(row Row) bool {
		id := row.Cells[0]
		isPlain := id != "" && !strings.ContainsFunc(id, func(r rune) bool { return r == ' ' || r > unicode.MaxASCII })
		return isPlain && (isWidened || id == strings.ToUpper(id) || strings.ContainsFunc(id, unicode.IsDigit))
	})
}

// mayBeHeader spots a second header, as in files that were joined, without folding every cell.
func (t *table) mayBeHeader(cells []string) bool {
	_, known := t.spellings[fold(cellAt(cells, slices.Max(t.places)))]
	return known
}

// isOver reports whether the header should have come by now, or enough rows have.
func (t *table) isOver() bool {
	return t.places == nil && t.titles > MaxTitleRows || t.perSheet > 0 && t.rows >= t.perSheet
}

// row picks the wanted cells. Value gives the text at a place, and why it is unusable, if it is.
func (t *table) row(sheet string, line int, value func(place int) (string, i18n.Text)) Row {
	t.rows++
	row := Row{Sheet: sheet, Line: line, Cells: make([]string, len(t.places)), heading: t.heading}
	for column, place := range t.places {
		var damage i18n.Text
		if row.Cells[column], damage = value(place); damage.Key != "" && row.Fault == nil && !t.columns[column].Loose {
			row.Fault = &fault.Error{Code: fault.Invalid, Message: damage, Field: t.name(column), Line: line}
		}
	}
	return row
}

// send holds rows back while they may yet turn out to be titles.
func (t *table) send(row Row, emit func(Row) error) error {
	if t.held = append(t.held, row); t.doubt > 0 {
		return nil
	}
	return t.flush(emit)
}

func (t *table) flush(emit func(Row) error) error {
	for _, row := range t.held {
		if err := emit(row); err != nil {
			return err
		}
	}
	t.held = t.held[:0]
	return nil
}
