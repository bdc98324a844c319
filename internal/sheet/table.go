package sheet

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"io"
	"iter"
	"slices"
	"strings"

	"waggle/internal/fault"
)

// The limits of a Table, which comes out of a data warehouse and is larger than what people type.
const (
	MaxTableBytes   = 256 << 20
	MaxTableRows    = 20_000_000
	MaxTableColumns = 500
	// namedColumns is how many of a file's columns a message lists.
	namedColumns = 30
)

const gzipMark = "\x1f\x8b"

// Table is a file whose columns are not known beforehand: CSV, XLSX or Parquet, each perhaps under gzip.
type Table struct {
	// Header has the columns that have a name. Key is the place of the one that tells rows apart.
	Header []string
	Key    int
	// Texts marks the columns that the file itself declares to be text.
	Texts []bool
	// Estimate is about how many rows there are.
	Estimate int64
	// Rows have a cell for each of Header. Only the key's cell can be at fault for what a spreadsheet did to it.
	Rows iter.Seq2[Row, error]
}

// OpenTable finds the header that has the column key. If key is empty, the first column stands for it.
func OpenTable(content []byte, key, encoding string) (table Table, err error) {
	if len(content) > MaxTableBytes {
		return table, fault.New(fault.TooLarge, "sheet.tableTooLarge", "limit", MaxTableBytes>>20)
	}
	if bytes.HasPrefix(content, []byte(gzipMark)) {
		if content, err = gunzip(content); err != nil {
			return table, err
		}
	}
	if isParquet(content) {
		table, err = openParquet(content)
	} else {
		table, err = openSpreadsheet(content, key, encoding)
	}
	if err != nil {
		return table, err
	}
	if len(table.Header) > MaxTableColumns {
		return table, fault.New(fault.TooLarge, "sheet.tooManyColumns", "limit", MaxTableColumns)
	}
	for place, name := range table.Header {
		if slices.ContainsFunc(table.Header[:place], func(earlier string) bool { return SameHeader(earlier, name) }) {
			return table, fault.New(fault.Invalid, "sheet.repeatedColumn", "column", name)
		}
	}
	if table.Key = table.Place(cmp.Or(key, table.Header[0])); table.Key == absent {
		return table, noColumn(key, table.Header)
	}
	table.Rows = bounded(table.Rows, table.Key)
	return table, nil
}

// Place finds a column as Column.Headers does, and is -1 if there is none.
func (t Table) Place(name string) int {
	return slices.IndexFunc(t.Header, func(each string) bool { return SameHeader(each, name) })
}

func noColumn(key string, header []string) error {
	return fault.New(fault.Invalid, "sheet.noColumn", "column", key, "columns", strings.Join(header[:min(len(header), namedColumns)], ", "))
}

// bounded also passes over rows of totals.
func bounded(rows iter.Seq2[Row, error], key int) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		count := 0
		for row, err := range rows {
			if err == nil && key < len(row.Cells) && IsTotal(row.Cells[key]) {
				continue
			}
			if count++; count > MaxTableRows {
				err = fault.New(fault.TooLarge, "sheet.tableTooLong", "limit", MaxTableRows)
			}
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

func gunzip(content []byte) ([]byte, error) {
	var unpacked bytes.Buffer
	source, err := gzip.NewReader(bytes.NewReader(content))
	if err == nil {
		// The last four bytes state the size, which saves doubling a buffer of hundreds of megabytes.
		unpacked.Grow(int(min(binary.LittleEndian.Uint32(content[len(content)-4:]), MaxUnpackedBytes)) + bytes.MinRead)
		_, err = unpacked.ReadFrom(io.LimitReader(source, MaxUnpackedBytes+1))
	}
	switch {
	case err != nil:
		return nil, fault.New(fault.Invalid, "sheet.badGzip").Because(err)
	case unpacked.Len() > MaxUnpackedBytes:
		return nil, fault.New(fault.TooLarge, "sheet.tableTooLargeUnpacked", "limit", MaxUnpackedBytes>>20)
	}
	return unpacked.Bytes(), nil
}

func named(cells []string) (names []string) {
	for _, cell := range cells {
		if name, _ := readCell(cell); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// likelyHeader is the first row that is over half as wide as the widest, which a title seldom is.
func likelyHeader(content []byte, options Options) ([]string, error) {
	rows, err := peek(content, options)
	if err != nil {
		return nil, err
	}
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(named(row.Cells)))
	}
	for _, row := range rows {
		if names := named(row.Cells); 2*len(names) > widest {
			return names, nil
		}
	}
	return nil, fault.New(fault.Invalid, "sheet.empty")
}

func openSpreadsheet(content []byte, key, encoding string) (Table, error) {
	options := Options{Encoding: encoding, large: true}
	if key == "" {
		likely, err := likelyHeader(content, options)
		if err != nil {
			return Table{}, err
		}
		key = likely[0]
	}
	header, err := headerWith(content, key, options)
	if err != nil {
		return Table{}, err
	}
	// Every column is required, so a workbook's other sheets count only if they continue this table.
	for _, name := range header {
		options.Columns = append(options.Columns, Column{Headers: []string{name}, Loose: !SameHeader(name, key)})
	}
	return Table{Header: header, Texts: make([]bool, len(header)), Estimate: EstimateRows(content), Rows: ReadBytes(content, options)}, nil
}

func headerWith(content []byte, key string, options Options) ([]string, error) {
	keyed := options
	keyed.Columns = []Column{{Headers: []string{key}}}
	for row, err := range ReadBytes(content, keyed) {
		if err == nil {
			return named(row.heading), nil
		}
		if fault.All(err)[0].Message.Key == "sheet.noHeader" {
			if likely, unread := likelyHeader(content, options); unread == nil {
				return nil, noColumn(key, likely)
			}
		}
		return nil, err
	}
	return nil, fault.New(fault.Invalid, "sheet.noRows")
}
