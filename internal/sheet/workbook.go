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

// prefixed is a serial number whose letters are in its format, such as "AB"0000.
var prefixed = regexp.MustCompile(`^[A-Za-z][A-Za-z_-]*(\d+)$`)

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
	// Without a culture, a date in one of Chinese Excel's built-in formats shows as it is stored, and passes for a number.
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{CultureInfo: excelize.CultureNameZhCN, UnzipXMLSizeLimit: inMemoryBytes})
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
		if err := (&worksheet{archive: archive, book: book, name: name, formats: map[int]meaning{}}).read(found, emit); err != nil {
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
// or a cell's type. The last two start when a cell that looks like a number needs them.
type worksheet struct {
	archive *zip.Reader
	book    *excelize.File
	name    string

	shownRows *excelize.Rows
	shownLine int
	shownRow  []string
	types     *cellTypes
	// typed has the first cells of typedLine, because columns may be asked for in any order.
	typedLine int
	typed     []cellType
	// formats go by style.
	formats map[int]meaning
	err     error
}

func (w *worksheet) read(found *table, emit func(Row) error) error {
	rows, err := w.book.Rows(w.name)
	if err != nil {
		return unreadable(err)
	}
	defer rows.Close()
	defer w.close()
	var merged merges
	if found.fillMerged {
		if merged, err = w.readMerges(); err != nil {
			return unreadable(err)
		}
	}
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
		row := found.row(w.name, line, func(place int) (string, i18n.Text) {
			value, damage := w.value(cellAt(stored, place), line, place)
			return merged.fill(position{line, place}, value, damage)
		})
		if w.err != nil {
			return unreadable(w.err)
		}
		if err := found.send(row, emit); err != nil {
			return err
		}
	}
	if err := rows.Error(); err != nil {
		return unreadable(err)
	}
	return found.flush(emit)
}

func (w *worksheet) close() {
	if w.shownRows != nil {
		w.shownRows.Close()
	}
	if w.types != nil {
		w.types.source.Close()
	}
}

// value takes a number's format where it is part of the value, as with 000731 or a date.
func (w *worksheet) value(stored string, line, place int) (string, i18n.Text) {
	number, err := strconv.ParseFloat(stored, 64)
	long := math.Abs(number) >= math.Pow10(keptDigits)
	if err != nil || long && w.typeAt(line, place).isText {
		return readCell(stored)
	}
	if long {
		rounded := strconv.FormatFloat(number, 'E', 5, 64)
		return rounded, lostDigits(rounded)
	}
	shown := w.shown(line, place)
	if shown == stored {
		return readCell(stored)
	}
	if date, isDate := w.date(number, line, place); isDate {
		return date, i18n.Text{}
	}
	serial := prefixed.FindStringSubmatch(shown)
	if isSerial := serial != nil && serial[1] == stored && w.format(line, place).padsSerial; !isSerial && (trim(shown) == "" || decorated.MatchString(shown)) {
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', keptDigits, 64), 64)
		return strconv.FormatFloat(number, 'f', -1, 64), i18n.Text{}
	}
	return trim(shown), i18n.Text{}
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

func (w *worksheet) typeAt(line, place int) cellType {
	if w.types == nil && w.err == nil {
		w.types, w.err = openCellTypes(w.archive, w.book, w.name)
	}
	if w.typedLine != line {
		w.typedLine, w.typed = line, w.typed[:0]
	}
	for w.err == nil && len(w.typed) <= place {
		var next cellType
		next, w.err = w.types.at(line, len(w.typed))
		w.typed = append(w.typed, next)
	}
	if w.err != nil {
		return cellType{}
	}
	return w.typed[place]
}
