package code

import (
	"fmt"
	"testing"

	"waggle/internal/sheet"
)

func TestRepeatsAreFoundInAFileLongerThanExpected(t *testing.T) {
	const distinct = 1000
	rows := newRowSet(3)
	for i := range 2 * distinct {
		rows.add(sheet.Row{Line: i + 1, Cells: []string{fmt.Sprint("CODE", i%distinct)}}, "")
	}
	if accepted, rejected := rows.counts(); accepted != distinct || rejected != distinct {
		t.Fatalf("accepted %d and rejected %d, want %d of each", accepted, rejected, distinct)
	}
	for i := range distinct {
		if first := rows.rejection(distinct + i).FirstLine; first != int64(i+1) {
			t.Fatalf("line %d is said to repeat line %d", distinct+i+1, first)
		}
	}
}
