package people

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/sheet"
)

const (
	// MaxCellBytes bounds one value of a feature.
	MaxCellBytes = 8000
	// maxSnapshotBytes stops a small Parquet file whose encodings unfold without end.
	maxSnapshotBytes = 4 << 30
	maxColumnChars   = 100
)

// reading turns a table's rows into chunks, and surveys its columns on the way.
type reading struct {
	table sheet.Table
	// surveys has one for each column but the key's.
	surveys []*survey
	// places are those in the table of the key and then of each column that is kept, as builders are.
	places   []int
	builders []*chunkBuilder
	ids      *idTable
	lines    []uint32
}

func open(content []byte, options ImportOptions, zone *time.Location) (table sheet.Table, surveys []*survey, err error) {
	if err := options.check(); err != nil {
		return table, nil, err
	}
	if table, err = sheet.OpenTable(content, options.IDColumn, options.Encoding); err != nil {
		return table, nil, err
	}
	formats := make([]Format, len(table.Header))
	for name, format := range options.Formats {
		if table.Place(name) < 0 {
			return table, nil, fault.InField("formats."+name, "people.error.noSuchColumn", "column", name)
		}
		formats[table.Place(name)] = format
	}
	for place, name := range table.Header {
		if !isText(name, maxColumnChars) {
			return table, nil, fault.New(fault.Invalid, "people.error.longHeader", "column", clipped(name), "limit", maxColumnChars)
		}
		if formats[place] == "" && table.Texts[place] {
			formats[place] = AsText
		}
		if place != table.Key {
			surveys = append(surveys, newSurvey(name, formats[place], zone))
		}
	}
	return table, surveys, nil
}

func newReading(content []byte, options ImportOptions, zoneName string) (*reading, error) {
	zone, err := time.UTC, error(nil)
	if zoneName != "" {
		if zone, err = field.LoadZone(zoneName); err != nil {
			return nil, err
		}
	}
	r := &reading{ids: newIDTable()}
	if r.table, r.surveys, err = open(content, options, zone); err != nil {
		return nil, err
	}
	r.places, r.builders = []int{r.table.Key}, []*chunkBuilder{newChunkBuilder()}
	for _, each := range r.kept() {
		r.places, r.builders = append(r.places, slices.Index(r.table.Header, each.name)), append(r.builders, newChunkBuilder())
	}
	return r, nil
}

func (r *reading) kept() []*survey {
	return slices.DeleteFunc(slices.Clone(r.surveys), func(s *survey) bool { return s.chosen == Skipped })
}

// add reports whether the chunk is full.
func (r *reading) add(row sheet.Row) (full bool, problem *fault.Error) {
	id, column := row.Cells[r.table.Key], r.table.Header[r.table.Key]
	switch {
	case row.Fault != nil:
		return false, row.Fault
	case id == "":
		problem = fault.New(fault.Invalid, "people.error.emptyID", "column", column)
	case !isText(id, maxTextChars):
		problem = fault.New(fault.Invalid, "people.error.longID", "column", column, "limit", maxTextChars)
	case sheet.CheckID(id) != nil:
		problem = sheet.CheckID(id)
	default:
		if person, repeated := r.ids.add(id); repeated {
			problem = fault.New(fault.Invalid, "people.error.repeatedID", "column", column, "id", id, "first", strconv.Itoa(int(r.lines[person])))
		} else {
			r.lines = append(r.lines, uint32(row.Line))
		}
	}
	for i, place := range r.places {
		if len(row.Cells[place]) > MaxCellBytes && problem == nil {
			problem = fault.New(fault.Invalid, "people.error.longCell", "column", r.table.Header[place], "limit", MaxCellBytes)
		}
		r.builders[i].add(row.Cells[place], row.Line)
		full = full || r.builders[i].bytes > chunkBytes
	}
	if problem != nil {
		problem.Line = row.Line
	}
	return full || len(r.builders[0].codes) == chunkRows, problem
}

// flush surveys the chunk, gives its columns as they are stored, and starts the next.
func (r *reading) flush() (encoded [][]byte) {
	for i, s := range r.kept() {
		b := r.builders[i+1]
		for code := 1; code < len(b.cells); code++ {
			s.see(sighting{b.cells[code], b.lines[code]}, int64(b.counts[code]))
		}
	}
	for _, b := range r.builders {
		encoded = append(encoded, b.encode())
		b.reset()
	}
	return encoded
}

// all hands each chunk to store, and gives the columns. It names every column that is at fault, but only the first row that is.
func (r *reading) all(store func(encoded [][]byte) error) (columns []Column, err error) {
	for row, err := range r.table.Rows {
		if err != nil {
			return nil, err
		}
		if full, problem := r.add(row); problem != nil {
			return nil, problem
		} else if full {
			if err := store(r.flush()); err != nil {
				return nil, err
			}
		}
	}
	if len(r.builders[0].codes) > 0 {
		if err := store(r.flush()); err != nil {
			return nil, err
		}
	}
	columns, habits := []Column{}, habitsOf(r.surveys)
	for _, s := range r.kept() {
		format, problem := s.format(habits)
		if columns = append(columns, s.column(format)); problem != nil {
			err = errors.Join(err, problem)
		}
	}
	return columns, err
}
