package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"waggle/internal/fault"
)

// absent is the place of a column that a file does not have.
const absent = -1

// layout finds the caller's columns in a file.
type layout struct {
	columns []Column
	// spellings gives the column for each folded header. It is empty when columns go by letter.
	spellings map[string]int
	lettered  []int
	// nearest has the places in the row that came closest to being a header, for the error.
	nearest    []int
	sawCells   bool
	perSheet   int
	fillMerged bool
}

func newLayout(columns []Column) (*layout, error) {
	wanted := &layout{columns: columns, spellings: map[string]int{}}
	for i, column := range columns {
		for _, header := range column.Headers {
			wanted.spellings[fold(header)] = i
		}
	}
	if len(wanted.spellings) > 0 {
		return wanted, nil
	}
	for _, column := range columns {
		number, err := excelize.ColumnNameToNumber(column.Letter)
		if err != nil {
			return nil, fault.New(fault.Invalid, "sheet.badLetter", "letter", column.Letter)
		}
		wanted.lettered = append(wanted.lettered, number-1)
	}
	return wanted, nil
}

func fold(header string) string {
	folded := strings.Map(func(r rune) rune {
		if isPadding(r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(header))
	bare := strings.Trim(folded, "*")
	for _, note := range []string{"(required)", "(optional)", "(必填)", "(选填)"} {
		bare = strings.TrimSuffix(bare, note)
	}
	return cmp.Or(bare, folded)
}

// isPadding includes the invisible characters that come along when text is pasted or files are joined.
func isPadding(r rune) bool {
	return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' || unicode.Is(unicode.Bidi_Control, r)
}

func trim(cell string) string { return strings.TrimFunc(cell, isPadding) }

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return trim(cell) != "" })
}

func cellAt(cells []string, place int) string {
	if place == absent || place >= len(cells) {
		return ""
	}
	return cells[place]
}

// header gives the place of each column if cells is a header, and otherwise nil.
func (l *layout) header(cells []string, line int) ([]int, error) {
	places := slices.Repeat([]int{absent}, len(l.columns))
	repeated := absent
	for place, cell := range cells {
		if column, known := l.spellings[fold(cell)]; known {
			if places[column] != absent {
				repeated = column
			}
			places[column] = place
		}
	}
	if present(places) > present(l.nearest) {
		l.nearest = places
	}
	if present(places) == 0 || len(l.missing(places)) > 0 {
		return nil, nil
	}
	if repeated != absent {
		return nil, atLine(line, fault.New(fault.Invalid, "sheet.repeatedColumn", "column", l.name(repeated)))
	}
	return places, nil
}

// checkNotes refuses a header such as "price (cents)". Its note may change what the cells mean, and to pass it over would lose them unseen.
func (l *layout) checkNotes(heading []string, places []int, line int) error {
	for _, cell := range heading {
		bare, _, noted := strings.Cut(fold(cell), "(")
		if column, known := l.spellings[bare]; noted && known && places[column] == absent {
			return atLine(line, fault.New(fault.Invalid, "sheet.notedColumn", "header", trim(cell), "column", l.name(column)))
		}
	}
	return nil
}

// Unread lists the headers above the row that none of the columns has.
func (r Row) Unread(columns []Column) []string {
	return slices.DeleteFunc(named(r.heading), func(cell string) bool {
		return slices.ContainsFunc(columns, func(column Column) bool {
			return slices.ContainsFunc(column.Headers, func(header string) bool { return SameHeader(cell, header) })
		})
	})
}

func present(places []int) (count int) {
	for _, place := range places {
		if place != absent {
			count++
		}
	}
	return count
}

func (l *layout) missing(places []int) (names []string) {
	for i, column := range l.columns {
		if !column.Optional && (places == nil || places[i] == absent) {
			names = append(names, l.name(i))
		}
	}
	return names
}

func (l *layout) name(column int) string {
	if headers := l.columns[column].Headers; len(headers) > 0 {
		return headers[0]
	}
	return l.columns[column].Letter
}

// noHeader is the error for a file in which no table was found.
func (l *layout) noHeader() error {
	if !l.sawCells {
		return fault.New(fault.Invalid, "sheet.empty")
	}
	return l.missingColumns()
}

func (l *layout) missingColumns() error {
	return fault.New(fault.Invalid, "sheet.noHeader", "columns", strings.Join(l.missing(l.nearest), ", "))
}

func atLine(line int, problem *fault.Error) *fault.Error {
	problem.Line = line
	return problem
}
