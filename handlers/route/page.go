package route

import "fmt"

// Page cuts rows, of which one more than size was asked for. Next is the following page's cursor, or empty on the last.
func Page[Row, ID any](rows []Row, size int, id func(Row) ID) (page []Row, next string) {
	if len(rows) <= size {
		return rows, ""
	}
	return rows[:size], fmt.Sprint(id(rows[size-1]))
}
