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
	var isWiderHeader bool
	if t.doubt > 0 {
		var err error
		if isWiderHeader, err = t.weighDoubt(cells, line); err != nil {
			return false, err
		}
	}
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

// weighDoubt lets the first wider row settle it. If that is a header too, the search starts again with it.
// Rows between the two could be titles or data, unless the wider one only adds to several columns, as in files that were joined.
func (t *table) weighDoubt(cells []string, line int) (isHeader bool, err error) {
	narrow, wider := named(t.heading), named(cells)
	if t.doubt--; len(wider) <= len(narrow) {
		return false, nil
	}
	t.doubt = 0
	// A row of data such as "A1, coupon, 5" has a header's word too.
	hasID := slices.ContainsFunc(t.places, func(place int) bool { return strings.ContainsFunc(cellAt(cells, place), unicode.IsDigit) })
	switch places, _ := t.header(cells, line); {
	case places == nil || hasID:
		return false, nil
	case len(t.held) == 0:
		t.places, t.heading = nil, nil
	case len(narrow) == 1 || !slices.EqualFunc(narrow, wider[:len(narrow)], SameHeader):
		return false, atLine(line, fault.New(fault.Invalid, "sheet.twoHeaders", "header", narrow[0]))
	}
	return true, nil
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
