package sheet

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"waggle/internal/fault"
)

const (
	parquetMark = "PAR1"
	// maxParquetBytes bounds the pages once they are unpacked. Only one page of each column is held at a time.
	maxParquetBytes = 2 << 30
	parquetBatch    = 256
	// unixJulianDay is the Julian day of 1970-01-01, from which an INT96 time is converted.
	unixJulianDay = 2_440_588
	secondsInDay  = 86_400
	maxScale      = 76
)

// isParquet also looks for the zero bytes of the footer's length, because text may start with the same letters.
func isParquet(content []byte) bool {
	return bytes.HasPrefix(content, []byte(parquetMark)) && bytes.IndexByte(content, 0) >= 0
}

// guarded turns the library's errors, and its panics on a damaged file, into one fault.
func guarded(read func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			err = fault.New(fault.Invalid, "sheet.badParquet").Because(err)
		}
	}()
	return read()
}

func openParquet(content []byte) (table Table, err error) {
	var file *parquet.File
	var writers []func(parquet.Value) string
	if err := guarded(func() error {
		if file, err = parquet.OpenFile(bytes.NewReader(content), int64(len(content)), parquet.SkipBloomFilters(true), parquet.SkipPageIndex(true)); err != nil {
			return err
		}
		for _, path := range file.Schema().Columns() {
			leaf, _ := file.Schema().Lookup(path...)
			write, isText := writerOf(leaf.Node.Type())
			name := strings.TrimSuffix(strings.Join(path, "."), ".list.element")
			writers, table.Header, table.Texts = append(writers, write), append(table.Header, trim(name)), append(table.Texts, isText || leaf.MaxRepetitionLevel > 0)
		}
		return nil
	}); err != nil {
		return table, err
	}
	var unpacked int64
	for _, group := range file.Metadata().RowGroups {
		unpacked += min(max(group.TotalByteSize, 0), maxParquetBytes+1)
	}
	switch table.Estimate = file.NumRows(); {
	case len(writers) == 0 || table.Estimate <= 0:
		return table, fault.New(fault.Invalid, "sheet.noRows")
	case table.Estimate > MaxTableRows:
		return table, fault.New(fault.TooLarge, "sheet.tableTooLong", "limit", MaxTableRows)
	case unpacked > maxParquetBytes:
		return table, fault.New(fault.TooLarge, "sheet.tableTooLargeUnpacked", "limit", maxParquetBytes>>20)
	}
	table.Rows = func(yield func(Row, error) bool) { readParquet(file, writers, yield) }
	return table, nil
}

func readParquet(file *parquet.File, writers []func(parquet.Value) string, yield func(Row, error) bool) {
	var source *parquet.GenericReader[any]
	defer func() {
		if source != nil {
			_ = source.Close() // it only read
		}
	}()
	batch := make([]parquet.Row, parquetBatch)
	for line, ended := 0, false; !ended; {
		var rows []Row
		if err := guarded(func() error {
			if source == nil {
				source = parquet.NewGenericReader[any](file)
			}
			count, err := source.ReadRows(batch)
			for _, values := range batch[:count] {
				line++
				rows = append(rows, Row{Line: line, Cells: cellsOf(values, writers)})
			}
			if ended = errors.Is(err, io.EOF); ended {
				return nil
			} else if err == nil && count == 0 {
				return io.ErrNoProgress
			}
			return err
		}); err != nil {
			yield(Row{}, err)
			return
		}
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	}
}

// cellsOf joins the items of a list with "|".
func cellsOf(values parquet.Row, writers []func(parquet.Value) string) []string {
	cells, lists := make([]string, len(writers)), map[int][]string{}
	for _, value := range values {
		switch place := value.Column(); {
		case value.IsNull():
		case value.RepetitionLevel() == 0:
			cells[place] = writers[place](value)
		default:
			lists[place] = append(lists[place], writers[place](value))
		}
	}
	for place, more := range lists {
		cells[place] += "|" + strings.Join(more, "|")
	}
	return cells
}

// writerOf spells a column's values as a clean CSV file would.
func writerOf(column parquet.Type) (write func(parquet.Value) string, isText bool) {
	var logical format.LogicalTypeValue
	if declared := column.LogicalType(); declared != nil {
		logical = declared.Value
	}
	switch logical := logical.(type) {
	case *format.DecimalType:
		return func(v parquet.Value) string { return decimal(v, int(min(max(logical.Scale, 0), maxScale))) }, false
	case *format.DateType:
		return func(v parquet.Value) string {
			return time.Unix(int64(v.Int32())*secondsInDay, 0).UTC().Format(time.DateOnly)
		}, false
	case *format.TimestampType:
		layout, perSecond := "2006-01-02 15:04:05.999", int64(time.Second/logical.Unit.Value.Duration())
		if logical.IsAdjustedToUTC {
			layout = time.RFC3339Nano
		}
		return func(v parquet.Value) string {
			return time.Unix(v.Int64()/perSecond, v.Int64()%perSecond*(int64(time.Second)/perSecond)).UTC().Format(layout)
		}, false
	case *format.UUIDType:
		return func(v parquet.Value) string {
			raw := v.ByteArray()
			return fmt.Sprintf("%x-%x-%x-%x-%x", raw[:4], raw[4:6], raw[6:8], raw[8:10], raw[10:])
		}, true
	case *format.IntType:
		if !logical.IsSigned && column.Kind() == parquet.Int64 {
			return func(v parquet.Value) string { return strconv.FormatUint(v.Uint64(), 10) }, false
		} else if !logical.IsSigned {
			return func(v parquet.Value) string { return strconv.FormatUint(uint64(v.Uint32()), 10) }, false
		}
	}
	return physical, column.Kind() == parquet.ByteArray || column.Kind() == parquet.FixedLenByteArray
}

func physical(v parquet.Value) string {
	switch v.Kind() {
	case parquet.Boolean:
		return strconv.FormatBool(v.Boolean())
	case parquet.Int32:
		return strconv.Itoa(int(v.Int32()))
	case parquet.Int64:
		return strconv.FormatInt(v.Int64(), 10)
	case parquet.Int96:
		return time.Unix((int64(v.Int96()[2])-unixJulianDay)*secondsInDay, v.Int96().Int64()).UTC().Format(time.RFC3339Nano)
	case parquet.Float:
		return strconv.FormatFloat(float64(v.Float()), 'f', -1, 32)
	case parquet.Double:
		return strconv.FormatFloat(v.Double(), 'f', -1, 64)
	}
	if !utf8.Valid(v.ByteArray()) {
		return hex.EncodeToString(v.ByteArray())
	}
	return trim(string(v.ByteArray()))
}

func decimal(v parquet.Value, scale int) string {
	unscaled := new(big.Int)
	switch v.Kind() {
	case parquet.Int32:
		unscaled.SetInt64(int64(v.Int32()))
	case parquet.Int64:
		unscaled.SetInt64(v.Int64())
	default: // big-endian two's complement
		raw := v.ByteArray()
		if unscaled.SetBytes(raw); len(raw) > 0 && raw[0] >= 0x80 {
			unscaled.Sub(unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*len(raw))))
		}
	}
	return new(big.Rat).SetFrac(unscaled, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)).FloatString(scale)
}
