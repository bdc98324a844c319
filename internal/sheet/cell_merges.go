package sheet

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"waggle/internal/i18n"
)

type position struct{ line, place int }

// merges carries a merged cell's value down its rows. A workbook stores it only in the first.
type merges struct {
	// lastLines goes by a merged cell's top left corner.
	lastLines map[position]int
	open      map[int]mergedCell
}

type mergedCell struct {
	lastLine int
	value    string
	damage   i18n.Text
}

// readMerges takes a pass of its own, because a sheet lists them after its rows.
func (w *worksheet) readMerges() (merges, error) {
	found := merges{map[position]int{}, map[int]mergedCell{}}
	part, err := openSheetPart(w.archive, w.book, w.name)
	if err != nil {
		return found, err
	}
	defer part.Close()
	for tokens := xml.NewDecoder(part); ; {
		token, err := tokens.RawToken()
		if errors.Is(err, io.EOF) {
			return found, nil
		} else if err != nil {
			return found, err
		}
		if element, ok := token.(xml.StartElement); ok && element.Name.Local == "mergeCell" {
			from, to, _ := strings.Cut(attribute(element, "ref"), ":")
			column, first, _ := excelize.CellNameToCoordinates(from)
			_, last, _ := excelize.CellNameToCoordinates(to)
			found.lastLines[position{first, column - 1}] = last
		}
	}
}

// fill takes a column's cells from the top down.
func (m merges) fill(at position, value string, damage i18n.Text) (string, i18n.Text) {
	if last, starts := m.lastLines[at]; starts {
		m.open[at.place] = mergedCell{last, value, damage}
	} else if above := m.open[at.place]; at.line <= above.lastLine {
		return above.value, above.damage
	}
	return value, damage
}
