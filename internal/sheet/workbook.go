package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"math"
	"regexp"
	"strconv"

	"github.com/xuri/excelize/v2"

	"waggle/internal/fault"
	"waggle/internal/i18n"
)

const (
	// keptDigits is how many digits of a number a spreadsheet keeps.
	keptDigits = 15
	// inMemoryBytes is the size past which a part is unpacked to a temporary file. In memory, shared strings take ten times theirs.
	inMemoryBytes = 2 << 20
)

// decorated is a number shown with grouping, decimals, a unit or an exponent, none of which is data.
var decorated = regexp.MustCompile(`^\D*(0[.,]\d+|0|[1-9][\d,. ]*)(E[+-]\d+)?\D*$`)

func unreadable(cause error) error {
	return fault.New(fault.Invalid, "sheet.badWorkbook").Because(cause)
}

func openArchive(content []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, unreadable(err)
	}
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, MaxUnpackedBytes+1); unpacked > MaxUnpackedBytes {
			return nil, fault.New(fault.TooLarge, "sheet.tooLargeUnpacked", "limit", MaxUnpackedBytes>>20)
		}
	}
	return archive, nil
}

func readWorkbook(content []byte, wanted *layout, emit func(Row) error) error {
	archive, err := openArchive(content)
	if err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{ShortDatePattern: "yyyy-mm-dd", UnzipXMLSizeLimit: inMemoryBytes})
	if err != nil {
		return unreadable(err)
	}
	defer book.Close()
	names, anyTable := book.GetSheetList(), false
	if len(names) == 0 {
		return unreadable(errors.New("it has no sheets"))
	}
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		found := wanted.newTable()
		if err := (&worksheet{archive: archive, book: book, name: name}).read(found, emit); err != nil {
			return err
		}
		anyTable = anyTable || found.places != nil
	}
	if !anyTable || !wanted.sawCells {
		return wanted.noHeader()
	}
	return nil
}

// worksheet is walked up to three times in step, because one walk gives only what is stored, what is shown,
// or what is text. The last two start when a cell that looks like a number needs them.
type worksheet struct {
	archive *zip.Reader
	book    *excelize.File
	name    string

	shownRows *excelize.Rows
	shownLine int
	shownRow  []string
	types     *cellTypes
	// texts has the first cells of typedLine, because columns may be asked for in any order.
	typedLine int
	texts     []bool
	err       error
}

func (w *worksheet) read(found *table, emit func(Row) error) error {
	rows, err := w.book.Rows(w.name)
	if err != nil {
		return unreadable(err)
	}
	defer rows.Close()
	defer w.close()
	for line := 1; rows.Next() && !found.isOver(); line++ {
		stored, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return unreadable(err)
		}
		isData, err := found.isData(stored, line)
		if err != nil {
			return err
		}
		if !isData {
			continue
		}
		row := found.row(w.name, line, func(place int) (string, i18n.Text) { return w.value(cellAt(stored, place), line, place) })
		if w.err != nil {
			return unreadable(w.err)
		}
		if err := emit(row); err != nil {
			return err
		}
	}
	if err := rows.Error(); err != nil {
		return unreadable(err)
	}
	return nil
}

func (w *worksheet) close() {
	if w.shownRows != nil {
		w.shownRows.Close()
	}
	if w.types != nil && w.types.source != nil {
		w.types.source.Close()
	}
}

// value takes a number's format where it is part of the value, as with 000731 or a date.
func (w *worksheet) value(stored string, line, place int) (string, i18n.Text) {
	number, err := strconv.ParseFloat(stored, 64)
	long := math.Abs(number) >= math.Pow10(keptDigits)
	if err != nil || long && w.isText(line, place) {
		return readCell(stored)
	}
	if long {
		rounded := strconv.FormatFloat(number, 'E', 5, 64)
		return rounded, lostDigits(rounded)
	}
	switch shown := w.shown(line, place); {
	case shown == stored:
		return readCell(stored)
	case trim(shown) == "" || decorated.MatchString(shown):
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', keptDigits, 64), 64)
		return strconv.FormatFloat(number, 'f', -1, 64), i18n.Text{}
	default:
		return trim(shown), i18n.Text{}
	}
}

func (w *worksheet) shown(line, place int) string {
	if w.shownRows == nil && w.err == nil {
		w.shownRows, w.err = w.book.Rows(w.name)
	}
	for w.err == nil && w.shownLine < line && w.shownRows.Next() {
		w.shownLine++
		w.shownRow, w.err = w.shownRows.Columns()
	}
	return cellAt(w.shownRow, place)
}

func (w *worksheet) isText(line, place int) bool {
	if w.types == nil && w.err == nil {
		w.types, w.err = openCellTypes(w.archive, w.book, w.name)
	}
	if w.typedLine != line {
		w.typedLine, w.texts = line, w.texts[:0]
	}
	for w.err == nil && len(w.texts) <= place {
		var text bool
		text, w.err = w.types.isText(line, len(w.texts))
		w.texts = append(w.texts, text)
	}
	return w.err == nil && w.texts[place]
}
