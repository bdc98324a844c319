package sheet

import (
	"encoding/csv"
	"io"
	"strings"
)

// ContentType is the media type of what a Writer writes.
const ContentType = "text/csv; charset=utf-8"

// Writer writes CSV in UTF-8 with a byte-order mark, which Excel needs to see that encoding.
//
// A cell such as =1+1 gets an apostrophe in front, so that it stays text. Read takes that off
// and gives back what was written, except that a line break in a cell is always "\n",
// and that bytes which are not text become U+FFFD.
type Writer struct {
	out     io.Writer
	rows    *csv.Writer
	started bool
}

// NewWriter buffers its output until Flush.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out, rows: csv.NewWriter(out)} }

// Write adds one row. The first is the header.
func (w *Writer) Write(cells ...string) error {
	if !w.started {
		w.started = true
		if _, err := io.WriteString(w.out, "\uFEFF"); err != nil {
			return err
		}
	}
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = strings.ReplaceAll(strings.ToValidUTF8(cell, "\uFFFD"), "\x00", "\uFFFD")
		if needsGuard(safe[i]) {
			safe[i] = guard + safe[i]
		}
	}
	return w.rows.Write(safe)
}

// Flush sends what is buffered.
func (w *Writer) Flush() error {
	w.rows.Flush()
	return w.rows.Error()
}
