package code

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"strconv"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
)

const rejectionsInPiece = 2000

// Reason is why a row was rejected: one of those below, or the last part of the key of a sheet's own fault.
type Reason string

const (
	empty       Reason = "empty"
	tooLong     Reason = "tooLong"
	unprintable Reason = "unprintable"
	heading     Reason = "heading"
	footer      Reason = "footer"
	repeated    Reason = "repeated"
	listed      Reason = "listed"
)

// Rejection is a row that gave no code. Its JSON is a stored format.
type Rejection struct {
	Sheet  string `json:"s,omitempty"`
	Line   int64  `json:"l"`
	Value  string `json:"v"`
	Reason Reason `json:"r"`
	// FirstLine is the row that this one repeats, and FirstSheet its sheet if that is another.
	FirstLine  int64  `json:"fl,omitempty"`
	FirstSheet string `json:"fs,omitempty"`
}

// Explain words the reason.
func (r Rejection) Explain(lang i18n.Lang) string {
	key := "code.reason." + string(r.Reason)
	if r.FirstSheet != "" {
		key = "code.reason.repeatedElsewhere"
	} else if !i18n.Has(key) {
		key = "sheet." + string(r.Reason)
	}
	return lang.T(key, "value", r.Value, "line", strconv.FormatInt(r.FirstLine, 10), "sheet", r.FirstSheet, "limit", MaxCodeChars)
}

func (i Import) fault() error {
	return &fault.Error{Code: fault.Invalid, Message: i18n.Lazy(func(lang i18n.Lang) string { return i.Failure[lang] })}
}

// Rejections yields a finished import's rejected rows, in the file's order.
func (s *Lists) Rejections(ctx context.Context, of Import) iter.Seq2[Rejection, error] {
	return func(yield func(Rejection, error) bool) {
		for after := int64(-1); of.State == Done; {
			var next piece
			var some []Rejection
			found := s.store.Read(ctx).Table(rejectionsTable).Where("import_id = ? AND place > ?", of.ID, after).Order("place").Limit(1).Find(&next)
			if found.Error == nil && found.RowsAffected == 0 {
				return
			}
			err := found.Error
			if err == nil {
				err = json.Unmarshal(next.Content, &some)
			}
			if err != nil {
				yield(Rejection{}, err)
				return
			}
			for _, each := range some {
				if !yield(each, nil) {
					return
				}
			}
			after = next.Place
		}
	}
}

// WriteReport writes the rejected rows as CSV. Once mended, the report can itself be imported.
func (s *Lists) WriteReport(ctx context.Context, out io.Writer, of Import, lang i18n.Lang) error {
	rows := sheet.NewWriter(out)
	if err := rows.Write("sheet", "line", "code", "reason"); err != nil {
		return err
	}
	for each, err := range s.Rejections(ctx, of) {
		if err == nil {
			err = rows.Write(each.Sheet, strconv.FormatInt(each.Line, 10), each.Value, each.Explain(lang))
		}
		if err != nil {
			return err
		}
	}
	return rows.Flush()
}
