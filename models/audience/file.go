package audience

import (
	"io"
	"slices"
	"strings"
	"unicode"

	"waggle/internal/fault"
	"waggle/internal/sheet"
	"waggle/models/identity"
	"waggle/models/people"
)

// MaxListed bounds an uploaded list, a set of scores and a look-alike audience.
const MaxListed = 1_000_000

// File is an uploaded CSV or XLSX.
type File struct {
	Content io.Reader
	// Column has the ids: a header's text or a letter. Empty means the one with a usual header.
	Column, Encoding string
}

func scoreHeaders() []string {
	return []string{"score", "scores", "probability", "propensity", "prediction", "分数", "得分", "评分", "概率"}
}

// eachRow gives the rows that have an id, which is their first cell. One bad row refuses the file.
func (f File) eachRow(others []sheet.Column, visit func(sheet.Row) error) error {
	content, err := io.ReadAll(io.LimitReader(f.Content, sheet.MaxBytes+1))
	if err != nil {
		return err
	}
	sample, err := sheet.Peek(content, f.Encoding)
	if err != nil {
		return err
	}
	ids, err := idColumn(sample, strings.TrimSpace(f.Column))
	if err != nil {
		return err
	} else if ids.Letter != "" && len(others) > 0 {
		return fault.InField("column", "audience.error.scoreHeaders")
	}
	count := 0
	for row, err := range sheet.ReadBytes(content, sheet.Options{Columns: append([]sheet.Column{ids}, others...), Encoding: f.Encoding}) {
		switch {
		case err != nil:
			return err
		case row.Fault != nil:
			return row.Fault
		case row.Cells[0] == "" || sheet.IsTotal(row.Cells[0]) || sheet.IsPlaceholder(row.Cells[0]):
			continue
		case sheet.CheckID(row.Cells[0]) != nil:
			return atRow(row, sheet.CheckID(row.Cells[0]))
		case count == MaxListed:
			return fault.New(fault.TooLarge, "sheet.tooManyRows", "limit", MaxListed)
		}
		if _, bad := identity.HostParticipant(row.Cells[0]); bad != nil || strings.ContainsFunc(row.Cells[0], unicode.IsControl) {
			return atRow(row, fault.New(fault.Invalid, "audience.error.badId", "limit", identity.MaxParticipantChars))
		} else if err := visit(row); err != nil {
			return err
		}
		count++
	}
	if count == 0 {
		return fault.New(fault.Invalid, "audience.error.noIds")
	}
	return nil
}

func atRow(row sheet.Row, problem *fault.Error) error {
	problem.Line = row.Line
	return problem
}

// ids are sorted, and each is there once.
func (f File) ids() (ids []string, repeated int64, err error) {
	err = f.eachRow(nil, func(row sheet.Row) error {
		ids = append(ids, strings.Clone(row.Cells[0]))
		return nil
	})
	slices.Sort(ids)
	distinct := slices.Compact(ids)
	return distinct, int64(len(ids) - len(distinct)), err
}

// scores passes over a row whose score is empty.
func (f File) scores() (map[string]float64, error) {
	scores := map[string]float64{}
	err := f.eachRow([]sheet.Column{{Headers: scoreHeaders(), Loose: true}}, func(row sheet.Row) error {
		id, text := row.Cells[0], row.Cells[1]
		score, isNumber := people.ReadNumber(text)
		switch earlier, repeats := scores[id]; {
		case text == "":
		case !isNumber:
			return atRow(row, fault.InField("score", "field.error.number", "text", text))
		case repeats && earlier != score:
			return atRow(row, fault.New(fault.Invalid, "audience.error.twoScores", "id", id))
		default:
			scores[strings.Clone(id)] = score
		}
		return nil
	})
	if err == nil && len(scores) == 0 {
		err = fault.InField("score", "field.error.required")
	}
	return scores, err
}
