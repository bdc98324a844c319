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

// idHeaders are what people call a column of ids, the surest first.
func idHeaders() []string {
	return []string{
		"participant", "participant id", "user id", "customer id", "member id", "uid", "参与者", "参与者编号", "用户ID", "用户编号", "会员ID", "会员编号", "客户ID", "客户编号",
		"id", "ids", "user", "customer", "member",
	}
}

func scoreHeaders() []string {
	return []string{"score", "scores", "probability", "propensity", "prediction", "分数", "得分", "评分", "概率"}
}

func headerIn(sample []sheet.Row, header string) bool {
	return slices.ContainsFunc(sample, func(row sheet.Row) bool {
		return slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" && sheet.SameHeader(cell, header) })
	})
}

// idColumn takes a file without a header only if it is plainly one column of ids, so that no title becomes a member.
func idColumn(sample []sheet.Row, asked string) (sheet.Column, error) {
	if _, isLetter := sheet.Place(asked); isLetter && !headerIn(sample, asked) {
		return sheet.Column{Letter: asked}, nil
	} else if asked != "" {
		return sheet.Column{Headers: []string{asked}}, nil
	}
	known := slices.DeleteFunc(idHeaders(), func(header string) bool { return !headerIn(sample, header) })
	isWide := slices.ContainsFunc(sample, func(row sheet.Row) bool { return strings.Join(row.Cells[1:], "") != "" })
	switch {
	case len(known) > 0:
		return sheet.Column{Headers: known[:1]}, nil
	case len(sample) > 0 && !isWide && strings.ContainsAny(sample[0].Cells[0], "0123456789@") && !strings.ContainsFunc(sample[0].Cells[0], unicode.IsSpace):
		return sheet.Column{Letter: "A"}, nil
	}
	return sheet.Column{}, fault.InField("column", "audience.error.whichColumn")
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
		case row.Cells[0] == "" || sheet.IsTotal(row.Cells[0]):
			continue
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
