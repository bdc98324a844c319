package sheet

import "io"

// PageRows is how many rows an export reads at a time, so that it holds no connection while a slow client reads.
const PageRows = 1000

// WritePages writes the header, and then every page that next gives, until one is empty.
// Next gets the last cursor of the page before, and the zero value at first.
func WritePages[Cursor any](out io.Writer, header []string, next func(after Cursor) (rows [][]string, last Cursor, err error)) error {
	writer := NewWriter(out)
	var cursor Cursor
	for rows := [][]string{header}; len(rows) > 0; {
		for _, row := range rows {
			if err := writer.Write(row...); err != nil {
				return err
			}
		}
		var err error
		if rows, cursor, err = next(cursor); err != nil {
			return err
		}
	}
	return writer.Flush()
}
