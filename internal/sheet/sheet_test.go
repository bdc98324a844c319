package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"
	"pgregory.net/rapid"

	"waggle/internal/fault"
	"waggle/internal/sheet"
)

func tracking() sheet.Options {
	return sheet.Options{Columns: []sheet.Column{
		{Headers: []string{"id"}},
		{Headers: []string{"carrier", "快递公司"}, Optional: true},
		{Headers: []string{"tracking", "tracking number", "运单号"}},
	}}
}

// reading sums a file up: each row as "line:cells" or "line!fault", or else the file's fault.
func reading(content string, options sheet.Options) string {
	rows, err := sheet.ReadAll(strings.NewReader(content), options)
	if err != nil {
		problem := fault.All(err)[0]
		return fmt.Sprintf("%s at %d", problem.Message.Key, problem.Line)
	}
	var parts []string
	for _, row := range rows {
		if row.Fault != nil {
			parts = append(parts, fmt.Sprintf("%s%d!%s", row.Sheet, row.Fault.Line, row.Fault.Message.Key))
		} else {
			parts = append(parts, fmt.Sprintf("%s%d:%s", row.Sheet, row.Line, strings.Join(row.Cells, "|")))
		}
	}
	return strings.Join(parts, " ")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestText(t *testing.T) {
	for name, each := range map[string][2]string{
		"mark and CRLF":     {"\uFEFFid,carrier,tracking\r\n1,SF,000731\r\n", "2:1|SF|000731"},
		"bare returns":      {"id,tracking\r1,a\r2,b", "2:1||a 3:2||b"},
		"semicolons":        {"sep=;\n\"id\";\"tracking\"\n1;a,b\n", "3:1||a,b"},
		"tabs":              {"id\tcarrier\ttracking\n1\t\ta\n", "2:1||a"},
		"titles and blanks": {"Our 12\" list, May\n\n,,\nid,tracking\n , \n1,a\n\n2,b\n", "6:1||a 8:2||b"},
		"loose headers":     {"note, Tracking_Number ,ＩＤ,快递公司\nx, \"a\",\u00a01\u200b,顺丰\n", "2:1|顺丰|a"},
		"joined files":      {"id,tracking\n1,a\n\uFEFFid,tracking\n2,b\n", "2:1||a 4:2||b"},
		"break in a cell":   {"id,note,tracking\n1,\"x\ny\",a\n2\n", "2:1||a 4:2||"},
		"code fence":        {"\n```csv\r\nid,tracking\r\n1,a\r\n```\r\n", "4:1||a"},
		"kept as text":      {"id,tracking\n=\"01\",=\"\"\n\n2,\"=\"\"002\"\"\"\n3,'003\n4,'tis\n", "2:01|| 4:2||002 5:3||003 6:4||'tis"},
		"template's marks":  {"*id,快递公司（选填）,Tracking (required)*\n1,SF,a\n", "2:1|SF|a"},
		"note on a header":  {"id;carrier (old);tracking\n1;SF;a\n", "sheet.notedColumn at 1"},
		"note on another":   {"id,carrier (old),carrier,tracking\n1,x,SF,a\n", "2:1|SF|a"},
		"only a header":     {"id,tracking\n", ""},
		"bad rows": {
			"id,tracking\n1,1.23457E+17\n2,#N/A\n3\",a\n4,a,b\n5,12E34,\n",
			"2!sheet.lostDigits 3!sheet.failedFormula 4!sheet.strayQuote 5!sheet.extraCells 6:5||12E34",
		},
		"empty":          {"\n,,\n", "sheet.empty at 0"},
		"missing column": {"\"id\";\"carrier\"\n1;SF\n", "sheet.noHeader at 0"},
		"late header":    {strings.Repeat("title\n", sheet.MaxTitleRows+1) + "id,tracking\n", "sheet.noHeader at 0"},
		"two candidates": {"id;tracking;运单号\n", "sheet.repeatedColumn at 1"},
		"open quote":     {"id,tracking\n1,a\n2,\"b\n3,c\n", "sheet.openQuote at 3"},
		"long row":       {"id,tracking\n" + strings.Repeat(",", 2*sheet.MaxLineBytes), "sheet.longLine at 2"},
		"large file":     {strings.Repeat("x", sheet.MaxBytes+1), "sheet.tooLarge at 0"},
		"old workbook":   {"\xd0\xcf\x11\xe0\xa1\xb1", "sheet.oldWorkbook at 0"},
		"broken zip":     {"PK\x03\x04 and no more", "sheet.badWorkbook at 0"},
	} {
		if got := reading(each[0], tracking()); got != each[1] {
			t.Errorf("%s: got %q, want %q", name, got, each[1])
		}
	}
}

func TestMissingColumnIsNamed(t *testing.T) {
	_, err := sheet.ReadAll(strings.NewReader("id;carrier\n1;SF\n"), tracking())
	if err == nil || !strings.Contains(err.Error(), "columns: tracking.") {
		t.Errorf("got %v", err)
	}
}

func TestColumnsByLetter(t *testing.T) {
	for letter, want := range map[string]string{"b": "1:x 2:y", "7": "sheet.badLetter at 0"} {
		if got := reading("1;x\n2;y\n", sheet.Options{Columns: []sheet.Column{{Letter: letter}}}); got != want {
			t.Errorf("%s: got %q, want %q", letter, got, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	const content, right = "id,carrier,tracking\n1,中通,a\n", "2:1|中通|a"
	for _, each := range []struct{ saved, mark, chosen, want string }{
		{"GB18030", "", "GB18030", right},
		{"Big5", "", "big5", right},
		{"UTF-16", "", "UTF-16", right},
		{"UTF-16", "\uFEFF", "", right},
		{"UTF-8", "\uFEFF", "GB18030", right},
		{"GB18030", "", "", "sheet.wrongEncoding at 2"},
		{"UTF-16", "", "", "sheet.wrongEncoding at 1"},
		{"UTF-8", "", "Klingon", "sheet.unknownEncoding at 0"},
	} {
		encoding, err := htmlindex.Get(each.saved)
		must(t, err)
		saved, err := encoding.NewEncoder().String(each.mark + content)
		must(t, err)
		options := tracking()
		options.Encoding = each.chosen
		if got := reading(saved, options); got != each.want {
			t.Errorf("%+v: got %q", each, got)
		}
	}
	if got := reading("\uFEFFid,tracking\n1,\xd6\xd0\n", tracking()); got != "sheet.wrongEncoding at 2" {
		t.Errorf("bad bytes after a mark gave %q", got)
	}
	for _, name := range sheet.Encodings() {
		_, err := htmlindex.Get(name)
		must(t, err)
	}
}

func saved(t *testing.T, book *excelize.File) string {
	t.Helper()
	content, err := book.WriteToBuffer()
	must(t, err)
	return content.String()
}

func TestWorkbookCells(t *testing.T) {
	const lost = "Sheet12!sheet.lostDigits"
	for _, each := range []struct {
		value        any
		format, want string
	}{
		{"000731", "", "000731"},
		{731, "000000", "000731"},
		{1234, "#,##0.00", "1234"},
		{773012345678901, "0.00E+00", "773012345678901"},
		{0.30000000000000004, "", "0.3"},
		{44197, "yyyy-mm-dd", "2021-01-01"},
		{45325, "yy-mm-dd", "2024-02-03"},
		{45325, "m/d/yyyy", "2024-02-03"},
		{45325, "yyyymmdd", "2024-02-03"},
		{45325, "d-mmm", "2024-02-03"},
		{45325.75, `[$-804]yyyy"年"m"月"d"日" h:mm`, "2024-02-03 18:00:00"},
		{0.75, "h:mm", "18:00"},
		{45325, `[Red]0.0" days"`, "45325"},
		{"45325", "yyyy-mm-dd", "45325"},
		{731, `"AB"0000`, "AB0731"},
		{1731, `"AB"0000`, "AB1731"},
		{500, `"RM"#,##0`, "500"},
		{500, `"Rp"0`, "500"},
		{"1550432695793487872", "", "1550432695793487872"},
		{"15504326957934800000", "@", "15504326957934800000"},
		{"'=1+1", "", "=1+1"},
		{1550432695793487872.0, "", lost},
		{int64(1550432695793487872), "", lost},
		{int64(1234567890123450), "", lost},
		{int64(1234567890123450), "0", lost},
	} {
		book := excelize.NewFile()
		must(t, book.SetSheetRow("Sheet1", "A1", &[]any{"id", "tracking"}))
		must(t, book.SetSheetRow("Sheet1", "A2", &[]any{1, each.value}))
		if each.format != "" {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &each.format})
			must(t, err)
			must(t, book.SetCellStyle("Sheet1", "B2", "B2", style))
		}
		if got := strings.TrimPrefix(reading(saved(t, book), tracking()), "Sheet12:1||"); got != each.want {
			t.Errorf("%v as %q: got %q, want %q", each.value, each.format, got, each.want)
		}
	}
}

func TestBuiltInDateFormats(t *testing.T) {
	for _, format := range []int{14, 15, 16, 17, 31, 57, 58} {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{NumFmt: format})
		must(t, err)
		must(t, book.SetCellValue("Sheet1", "A1", 45325))
		must(t, book.SetCellStyle("Sheet1", "A1", "A1", style))
		if got := reading(saved(t, book), sheet.Options{Columns: []sheet.Column{{Letter: "A"}}}); got != "Sheet11:2024-02-03" {
			t.Errorf("format %d: got %q", format, got)
		}
	}
}

func TestMergedCellsFillTheirRows(t *testing.T) {
	book, options := excelize.NewFile(), tracking()
	must(t, book.SetSheetCol("Sheet1", "A1", &[]any{"id", 1, 2, 3}))
	must(t, book.SetSheetCol("Sheet1", "B1", &[]any{"tracking", "a"}))
	must(t, book.MergeCell("Sheet1", "B2", "B3"))
	options.FillMerged = true
	if got, want := reading(saved(t, book), options), "Sheet12:1||a Sheet13:2||a Sheet14:3||"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATitleThatReadsLikeTheHeader(t *testing.T) {
	options := sheet.Options{Columns: []sheet.Column{{Headers: []string{"code", "voucher"}}}}
	for content, want := range map[string]string{
		"Voucher\n\nNo;Code;Value\n1;A1;5\n":                       "4:A1",
		"Voucher,Spring\nDate,2027-03-01\nNo,Code,Value\n1,A1,5\n": "sheet.twoHeaders at 3",
		"code,value\nA1,5\ncode,value,expires\nC3,5,\n":            "2:A1 4:C3",
		"code\nhoney\nno,code\n1,bee\n":                            "sheet.twoHeaders at 3",
		"voucher\nABC\nno,code\n1,DEF\n":                           "sheet.twoHeaders at 3",
		"code,kind\nABC,voucher\nB2,voucher\n":                     "2:ABC 3:B2",
		"code,,\nA1,voucher,5\nB2,voucher,5\n":                     "2:A1 3:B2",
	} {
		if got := reading(content, options); got != want {
			t.Errorf("%q: got %q, want %q", content, got, want)
		}
	}
	book := excelize.NewFile()
	must(t, book.SetSheetCol("Sheet1", "A1", &[]any{"Voucher", "", "No", 1}))
	must(t, book.SetSheetCol("Sheet1", "B3", &[]any{"Code", "A1"}))
	if got := reading(saved(t, book), options); got != "Sheet14:A1" {
		t.Errorf("a workbook gave %q", got)
	}
}

func TestTotals(t *testing.T) {
	for cell, want := range map[string]bool{"TOTAL:": true, "Subtotal": true, "小计": true, "合计：2": true, "共 2 人": true, "Total: 7": true, "total:77": false, "total10": false, "共享1": false} {
		if sheet.IsTotal(cell) != want {
			t.Errorf("%s: want %t", cell, want)
		}
	}
}

func TestWorkbookSheets(t *testing.T) {
	book := excelize.NewFile()
	must(t, book.SetCellValue("Sheet1", "A1", "Notes"))
	if got := reading(saved(t, book), tracking()); got != "sheet.noHeader at 0" {
		t.Errorf("with only notes: %q", got)
	}
	for _, name := range []string{"North", "Hidden", "South"} {
		_, err := book.NewSheet(name)
		must(t, err)
		must(t, book.SetCellValue(name, "A1", "Parcels"))
		must(t, book.SetSheetRow(name, "B3", &[]any{"运单号", "ID"}))
		must(t, book.SetSheetRow(name, "B5", &[]any{name, 1}))
	}
	must(t, book.SetSheetVisible("Hidden", false))
	if got, want := reading(saved(t, book), tracking()), "North5:1||North South5:1||South"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestArchivesThatAreNoWorkbook(t *testing.T) {
	for size, want := range map[uint64]string{0: "sheet.badWorkbook at 0", sheet.MaxUnpackedBytes + 1: "sheet.tooLargeUnpacked at 0"} {
		var content bytes.Buffer
		archive := zip.NewWriter(&content)
		_, err := archive.CreateRaw(&zip.FileHeader{Name: "content.xml", UncompressedSize64: size})
		must(t, err)
		must(t, archive.Close())
		if got := reading(content.String(), tracking()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRowLimitAndEarlyStop(t *testing.T) {
	content, options := strings.Repeat("a\n", sheet.MaxRows+1), sheet.Options{Columns: []sheet.Column{{Letter: "A"}}}
	var count int
	var last error
	for _, last = range sheet.Read(strings.NewReader(content), options) {
		count++
	}
	if count != sheet.MaxRows+1 || !fault.Is(last, fault.TooLarge) {
		t.Errorf("%d rows, then %v", count-1, last)
	}
	for range sheet.Read(strings.NewReader(content), options) {
		break // the runtime panics if the reader goes on
	}
}

func written(rows ...[]string) string {
	var out strings.Builder
	writer := sheet.NewWriter(&out)
	for _, row := range rows {
		_ = writer.Write(row...)
	}
	_ = writer.Flush()
	return out.String()
}

func TestFormulasAreWrittenAsText(t *testing.T) {
	got := written([]string{"=1+1", "+86", "-A1", "@x", "\t=1", "-5", "it's", "000731"})
	if want := "\uFEFF'=1+1,'+86,'-A1,'@x,'\t=1,-5,it's,000731\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOwnExportImportsUnchanged(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"'", "=", "-", "+", "\"", ",", ";", "\t", " ", "\n", "\uFEFF", "\uFFFD", "0", "7", "蜂", "tracking", "#N/A", "1.2E+17",
	})
	cell := rapid.Map(rapid.SliceOfN(pieces, 0, 4), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		want := []string{"1", cell.Draw(t, "carrier"), cell.Draw(t, "tracking")}
		rows, err := sheet.ReadAll(strings.NewReader(written([]string{"id", "carrier", "tracking"}, want)), tracking())
		if err != nil || len(rows) != 1 || rows[0].Fault != nil || !slices.Equal(rows[0].Cells, want) {
			t.Fatalf("wrote %q, read %+v, %v", want, rows, err)
		}
	})
}
