package code

import (
	"context"
	"slices"

	"waggle/internal/excerpt"
	"waggle/internal/fault"
	"waggle/internal/sheet"
)

const (
	previewSheets = 4
	previewRows   = 8
)

// Preview is the top of a file, as a Reading would take it.
type Preview struct {
	Workbook bool
	Columns  []PreviewColumn
	Rows     []PreviewRow
	// Problem, if set, is why the import would fail.
	Problem error
}

// PreviewColumn is a column that holds something.
type PreviewColumn struct {
	// First is its header, or else its first value.
	Letter, First string
	place         int
}

// PreviewRow has a cell for each of the preview's columns.
type PreviewRow struct {
	Sheet string
	Line  int64
	Cells []string
	// Code is the index of the cell that is read, and -1 for a title or a header.
	Code int
	// Rejection is nil unless the row has something against it.
	Rejection *Rejection
}

// Preview reads the first rows of each sheet of a draft.
func (s *Lists) Preview(ctx context.Context, draft Import, reading Reading) (Preview, error) {
	select {
	case s.previewing <- struct{}{}:
		defer func() { <-s.previewing }()
	case <-ctx.Done():
		return Preview{}, ctx.Err()
	}
	content, err := s.content(ctx, draft)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Workbook: sheet.IsWorkbook(content)}
	sample, err := sheet.Peek(content, reading.Encoding)
	if preview.Problem = err; err != nil {
		return preview, nil
	}
	for _, place := range usedPlaces(sample) {
		preview.Columns = append(preview.Columns, PreviewColumn{sheet.Letter(place), excerpt.Of(labelOf(sample, place), 40), place})
	}
	found, err := locate(sample, reading.Column)
	preview.Problem = err
	preview.addRows(sample, found)
	if err == nil && !slices.ContainsFunc(preview.Rows, func(row PreviewRow) bool { return row.Code >= 0 }) {
		preview.Problem = fault.New(fault.Invalid, "code.error.noRows")
	}
	return preview, nil
}

func (p *Preview) addRows(sample []sheet.Row, found location) {
	places, shown, seen := map[string]int{}, map[string]int{}, newRowSet(0)
	for _, row := range sample {
		place, known := places[row.Sheet]
		if lettered, ok := sheet.Place(found.column.Letter); ok {
			place, known = lettered, true
		}
		if at := placeOf(row, found.column.Headers...); at >= 0 {
			places[row.Sheet], known, shown[row.Sheet] = at, false, 0
		}
		if shown[row.Sheet]++; shown[row.Sheet] > previewRows || len(shown) > previewSheets {
			continue
		}
		next := PreviewRow{Sheet: row.Sheet, Line: int64(row.Line), Code: -1}
		for i, column := range p.Columns {
			if next.Cells = append(next.Cells, excerpt.Of(row.Cells[column.place], 60)); known && column.place == place {
				next.Code = i
			}
		}
		if known {
			own := row.Only(place)
			if seen.add(own, found.objection(own)); seen.rows[len(seen.rows)-1].reason != 0 {
				next.Rejection = new(seen.rejection(len(seen.rows) - 1))
			}
		}
		p.Rows = append(p.Rows, next)
	}
}
