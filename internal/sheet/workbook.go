package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"waggle/internal/fault"
	"waggle/internal/i18n"
)

// keptDigits is how many digits of a number a spreadsheet keeps.
const keptDigits = 15

// decorated is a number shown with grouping, decimals, a unit or an exponent, none of which is data.
var decorated = regexp.MustCompile(`^\D*(0[.,]\d+|0|[1-9][\d,. ]*)(E[+-]\d+)?\D*$`)

func unreadable(cause error) error {
	return fault.New(fault.Invalid, "sheet.badWorkbook").Because(cause)
}

func openWorkbook(content []byte) (*excelize.File, error) {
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
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return nil, unreadable(err)
	}
	return book, nil
}

func readWorkbook(content []byte, wanted *layout, emit func(Row) error) error {
	book, err := openWorkbook(content)
	if err != nil {
		return err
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
		if err := (worksheet{book, name}).read(found, emit); err != nil {
			return err
		}
		anyTable = anyTable || found.places != nil
	}
	if !anyTable || !wanted.sawCells {
		return wanted.noHeader()
	}
	return nil
}

type worksheet struct {
	book *excelize.File
	name string
}

// read walks the sheet twice in step, because one walk gives either what is stored or what is shown.
func (w worksheet) read(found *table, emit func(Row) error) error {
	storedRows, err := w.book.Rows(w.name)
	if err != nil {
		return unreadable(err)
	}
	defer storedRows.Close()
	shownRows, err := w.book.Rows(w.name)
	if err != nil {
		return unreadable(err)
	}
	defer shownRows.Close()

	for line := 1; storedRows.Next() && shownRows.Next() && !found.hopeless(); line++ {
		stored, storedErr := storedRows.Columns(excelize.Options{RawCellValue: true})
		shown, shownErr := shownRows.Columns()
		if err := errors.Join(storedErr, shownErr); err != nil {
			return unreadable(err)
		}
		isData, err := found.isData(stored, line)
		if isData {
			err = emit(found.row(w.name, line, func(place int) (string, i18n.Text) {
				return w.value(cellAt(stored, place), cellAt(shown, place), place, line)
			}))
		}
		if err != nil {
			return err
		}
	}
	if err := storedRows.Error(); err != nil {
		return unreadable(err)
	}
	return nil
}

// value takes a number's format where it is part of the value, as with 000731 or a date.
func (w worksheet) value(stored, shown string, place, line int) (string, i18n.Text) {
	number, err := strconv.ParseFloat(stored, 64)
	long := math.Abs(number) >= math.Pow10(keptDigits)
	switch {
	case err != nil, stored == shown && (!long || w.isText(stored, place, line)):
		return readCell(stored)
	case long:
		return stored, lostDigits(strconv.FormatFloat(number, 'E', 5, 64))
	case trim(shown) == "" || decorated.MatchString(shown):
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', keptDigits, 64), 64)
		return strconv.FormatFloat(number, 'f', -1, 64), i18n.Text{}
	}
	return trim(shown), i18n.Text{}
}

// isText tells text from a long number that is shown as stored. Asking for a cell's type
// loads the whole sheet, so that is left for digits that a rounded number could have.
func (w worksheet) isText(digits string, place, line int) bool {
	if len(strings.TrimRight(digits, "0")) > keptDigits && !strings.ContainsAny(digits, ".eE") {
		return true
	}
	cell, _ := excelize.CoordinatesToCellName(place+1, line)
	kind, err := w.book.GetCellType(w.name, cell)
	return err == nil && kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber
}
