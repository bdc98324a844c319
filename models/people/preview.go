package people

import (
	"context"
	"slices"

	"waggle/internal/fault"
)

// PreviewRows is how many rows a preview reads.
const PreviewRows = 5000

// Preview is what an import would make of a file's first rows.
type Preview struct {
	Header   []string `json:"header"`
	IDColumn string   `json:"idColumn"`
	// Rows is how many were read, of about Estimate.
	Rows     int64           `json:"rows"`
	Estimate int64           `json:"estimate"`
	Columns  []PreviewColumn `json:"columns"`
	// Problem is the first row that would fail the import.
	Problem *fault.Error `json:"-"`
}

// PreviewColumn is a column, some of its cells, and why it would fail the import, if it would.
type PreviewColumn struct {
	Column
	Examples []string     `json:"examples"`
	Problem  *fault.Error `json:"-"`
}

// PreviewDraft previews a file that has been uploaded.
func (s *People) PreviewDraft(ctx context.Context, workspace, id int64, options ImportOptions) (Preview, error) {
	row, err := findSnapshot(s.on.Store.Read(ctx), workspace, id)
	if err != nil {
		return Preview{}, err
	}
	content, err := s.fileOf(ctx, &row)
	if err != nil {
		return Preview{}, err
	}
	return PreviewFile(content, options, row.Zone)
}

// PreviewFile stores nothing. With no IDColumn, it takes a column with a likely name, or else the first.
func PreviewFile(content []byte, options ImportOptions, zone string) (Preview, error) {
	r, err := newReading(content, options, zone)
	if err != nil {
		return Preview{}, err
	}
	for _, likely := range []string{"participant", "participant id", "id", "user id", "customer id", "member id", "uid", "用户ID", "会员ID", "用户编号", "会员号"} {
		if place := r.table.Place(likely); options.IDColumn == "" && place >= 0 {
			options.IDColumn = r.table.Header[place]
			return PreviewFile(content, options, zone)
		}
	}
	preview := Preview{Header: r.table.Header, IDColumn: r.table.Header[r.table.Key], Estimate: r.table.Estimate, Columns: []PreviewColumn{}}
	for row, err := range r.table.Rows {
		if err != nil {
			return preview, err
		}
		full, problem := r.add(row)
		if preview.Rows++; preview.Problem == nil {
			preview.Problem = problem
		}
		if full || preview.Rows == PreviewRows {
			break
		}
	}
	if options.IDColumn == "" && preview.Problem != nil {
		preview.Problem = fault.New(fault.Invalid, "people.error.guessedID", "reason", preview.Problem.Message)
	}
	r.flush()
	habits := habitsOf(r.surveys)
	for _, s := range r.surveys {
		format, problem := s.format(habits)
		column := PreviewColumn{s.column(format), []string{}, problem}
		for _, cell := range s.sample[:min(len(s.sample), examples)] {
			column.Examples = append(column.Examples, clipped(cell))
		}
		preview.Columns = append(preview.Columns, column)
	}
	return preview, nil
}

// Problems lists what would fail the import, as far as the previewed rows show.
func (p Preview) Problems() (problems []*fault.Error) {
	problems = append(problems, p.Problem)
	for _, column := range p.Columns {
		problems = append(problems, column.Problem)
	}
	return slices.DeleteFunc(problems, func(each *fault.Error) bool { return each == nil })
}
