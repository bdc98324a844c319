package sheet

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	// peekColumns reaches column AZ.
	peekColumns = 52
	peekRows    = MaxTitleRows + 10
	peekSheets  = 100
)

// Peek gives the first rows of each visible sheet as they stand, titles and headers too, with the columns A to AZ.
func Peek(content []byte, encoding string) ([]Row, error) {
	return peek(content, Options{Encoding: encoding})
}

func peek(content []byte, options Options) (rows []Row, err error) {
	options.perSheet = peekRows
	for place := range peekColumns {
		options.Columns = append(options.Columns, Column{Letter: Letter(place)})
	}
	for row, err := range ReadBytes(content, options) {
		if err != nil {
			return nil, err
		}
		if rows = append(rows, row); len(rows) == peekRows*peekSheets {
			break
		}
	}
	return rows, nil
}

// BySheet parts peeked rows.
func BySheet(rows []Row) (sheets [][]Row) {
	for i, row := range rows {
		if i == 0 || row.Sheet != rows[i-1].Sheet {
			sheets = append(sheets, nil)
		}
		sheets[len(sheets)-1] = append(sheets[len(sheets)-1], row)
	}
	return sheets
}

// Filled counts the cells that hold something.
func (r Row) Filled() int { return len(named(r.Cells)) }

// Only is a peeked row with just one of its cells, and its fault unless that is about another.
func (r Row) Only(place int) Row {
	if r.Cells = r.Cells[place : place+1]; r.Fault != nil && r.Fault.Field != "" && r.Fault.Field != Letter(place) {
		r.Fault = nil
	}
	return r
}

// Letter names the column at a place, counted from 0.
func Letter(place int) string {
	letter, _ := excelize.ColumnNumberToName(place + 1)
	return letter
}

// Place reverses Letter, for the columns that Peek gives.
func Place(letter string) (place int, ok bool) {
	number, err := excelize.ColumnNameToNumber(letter)
	return number - 1, err == nil && number <= peekColumns
}

// SameHeader compares as Column.Headers does.
func SameHeader(a, b string) bool { return fold(a) == fold(b) }

// IsWorkbook reports whether the file has its own encoding, and may have several sheets.
func IsWorkbook(content []byte) bool { return bytes.HasPrefix(content, []byte(zipMark)) }

// EstimateRows is about how many rows the file has, for a progress bar. It takes a small part of the time of reading them.
func EstimateRows(content []byte) int64 {
	if !IsWorkbook(content) {
		return int64(max(bytes.Count(content, []byte("\n")), bytes.Count(content, []byte("\r"))))
	}
	archive, err := openArchive(content)
	if err != nil {
		return 0
	}
	var rows rowCounter
	for _, part := range archive.File {
		if strings.Contains(part.Name, "worksheets/") {
			rows.read(part)
		}
	}
	return int64(rows)
}

type rowCounter int64

func (c *rowCounter) read(part *zip.File) {
	if source, err := part.Open(); err == nil {
		defer source.Close()
		_, _ = io.Copy(c, source) // the reader proper reports damage
	}
}

func (c *rowCounter) Write(text []byte) (int, error) {
	*c += rowCounter(bytes.Count(text, []byte("</row>")))
	return len(text), nil
}
