// Package sheet owns spreadsheets: the one reader behind every import, for CSV, XLSX and Parquet
// as people save them, and the one CSV writer behind every export.
package sheet

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"waggle/internal/fault"
)

// The limits of one file.
const (
	MaxBytes = 64 << 20
	MaxRows  = 2_000_000
	// MaxUnpackedBytes bounds a workbook once it is unzipped.
	MaxUnpackedBytes = 512 << 20
	// MaxLineBytes bounds one row of CSV.
	MaxLineBytes = 1 << 20
	// MaxTitleRows is how many rows that are not empty may stand above the header.
	MaxTitleRows = 50
)

// Column is one column that the caller wants.
type Column struct {
	// Headers are its accepted spellings, of which messages show the first.
	// Letter case, full-width forms, spaces, "_", "-" and a template's "*" or "(required)" make no difference.
	Headers []string
	// Optional lets the column be missing. Its cells are then empty.
	Optional bool
	// Letter, such as "B", finds the column in a file with no header.
	// It counts only if no column has Headers.
	Letter string
	// Loose takes a cell that a spreadsheet has damaged as it stands.
	Loose bool
}

// Options say how to read a file.
type Options struct {
	Columns []Column
	// Encoding is a name such as those of Encodings, and empty for UTF-8.
	// A byte-order mark overrules it, and a workbook has its own.
	Encoding string
	// FillMerged gives a cell that is merged downwards to each of its rows. It costs another pass over a workbook.
	FillMerged bool
	// perSheet, unless 0, is how many rows of each sheet are wanted.
	perSheet int
	// large is set by OpenTable, which has its own limits.
	large bool
}

// Encodings lists the choices that a form should offer, the default first.
func Encodings() []string {
	return []string{"UTF-8", "GB18030", "Big5", "UTF-16", "Windows-1252", "Shift_JIS", "EUC-KR"}
}

// Row is one row of data.
type Row struct {
	// Sheet is the name of a workbook's sheet, and empty for CSV.
	Sheet string
	// Line counts from 1. In CSV it is the line of text on which the row starts.
	Line int
	// Cells holds one cell for each of Options.Columns, without spaces around it.
	Cells []string
	// Fault, if set, is why this row must be rejected. The other rows are unaffected.
	Fault *fault.Error
	// heading is the header above the row, with the columns that nobody asked for.
	heading []string
}

// Read yields the rows below the header, from every visible sheet that has one. It passes over
// titles, empty rows and repeats of the header. It holds the file's bytes, but not its rows.
//
// An error is about the whole file and ends the sequence. It can come after some rows,
// so a caller that must change nothing on bad input uses ReadAll, or reads twice.
func Read(file io.Reader, options Options) iter.Seq2[Row, error] {
	content, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return func(yield func(Row, error) bool) { yield(Row{}, err) }
	}
	return ReadBytes(content, options)
}

// ReadBytes is Read for a file that is already in memory.
func ReadBytes(content []byte, options Options) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		count := 0
		err := read(content, options, func(row Row) error {
			if count++; count > MaxRows && !options.large {
				return fault.New(fault.TooLarge, "sheet.tooManyRows", "limit", MaxRows)
			}
			if !yield(row, nil) {
				return errStop
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStop) {
			yield(Row{}, err)
		}
	}
}

// ReadAll gives every row, or none if the file is at fault.
func ReadAll(file io.Reader, options Options) ([]Row, error) {
	var rows []Row
	for row, err := range Read(file, options) {
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

var errStop = errors.New("no more rows are wanted")

// How a zip archive starts, and how an .xls or an encrypted workbook does.
const zipMark, compoundFileMark = "PK\x03\x04", "\xd0\xcf\x11\xe0"

func read(content []byte, options Options, emit func(Row) error) error {
	wanted, err := newLayout(options.Columns)
	if err != nil {
		return err
	}
	wanted.perSheet, wanted.fillMerged = options.perSheet, options.FillMerged
	switch {
	case len(content) > MaxBytes && !options.large:
		return fault.New(fault.TooLarge, "sheet.tooLarge", "limit", MaxBytes>>20)
	case bytes.HasPrefix(content, []byte(compoundFileMark)):
		return fault.New(fault.Invalid, "sheet.oldWorkbook")
	case IsWorkbook(content):
		return readWorkbook(content, wanted, emit)
	}
	return readText(content, options.Encoding, wanted, emit)
}
