package sheet_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"waggle/internal/sheet"
)

// These workbooks are other projects' files, so they are not in the repository, and even CI may lack them.
func TestWorkbooksThatRealProgramsSaved(t *testing.T) {
	folder := cmp.Or(os.Getenv("WAGGLE_SAMPLE_SHEETS"), "../../../shared/data/sheets")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("WAGGLE_SAMPLE_SHEETS names no folder of sample workbooks") //nolint:forbidigo // testenv.Skip would fail CI
	}
	for _, each := range []struct {
		file, header, starts string
		rows                 int
	}{
		{"barcodes_leading_zeros", "Barcode", "sheet12:0630996510285 sheet13:0630996410233 sheet14:9001890119712 sheet15:0630996415818", 4},
		{"excel_19_digits_as_text", "long2", "Sheet12:1550432695793487872", 1},
		{"excel_19_digits_as_number", "long2", "Sheet12!sheet.lostDigits", 1},
		{"zero_padded_number_format", "", "Sheet21:00048929", 1},
		{"excel_mac_empty_leading_rows", "var1", "two_blank_rows5:v2,1 two_blank_rows7:v4,1 occupied_row_and_blank_row5:v2,1", 6},
		{"libreoffice_1904", "", "Sheet11:2021-01-01 ", 3},
		{"google_sheets_iris", "Species", "iris2:setosa ", 150},
	} {
		content, err := os.ReadFile(filepath.Join(folder, each.file+".xlsx"))
		must(t, err)
		column := sheet.Column{Letter: "A"}
		if each.header != "" {
			column = sheet.Column{Headers: []string{each.header}}
		}
		got := reading(string(content), sheet.Options{Columns: []sheet.Column{column}})
		if !strings.HasPrefix(got, each.starts) || len(strings.Fields(got)) != each.rows {
			t.Errorf("%s: got %q, want %d rows from %q", each.file, got, each.rows, each.starts)
		}
	}
}
