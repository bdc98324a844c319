package code_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/code"
	"waggle/models/engine/enginetest"
)

func numbered(first, count int) string {
	var file strings.Builder
	for i := range count {
		fmt.Fprintf(&file, "C%05d\n", first+i)
	}
	return file.String()
}

func listOf(e *enginetest.Engine, name string) code.List {
	list, err := e.Codes.Get(e.T.Context(), 1, name)
	testenv.Require(e.T, err)
	return list
}

func start(e *enginetest.Engine, name, file string, reading code.Reading) code.Import {
	draft, err := e.Codes.Upload(e.T.Context(), e.Actor, name, "file", strings.NewReader(file))
	testenv.Require(e.T, err)
	started, err := e.Codes.Start(e.T.Context(), e.Actor, name, draft.ID, reading)
	testenv.Require(e.T, err)
	return started
}

// outcome waits for an import, and gives why it failed, or its count and each rejected row.
func outcome(e *enginetest.Engine, name string, started code.Import) string {
	var status job.Status
	testenv.Eventually(e.T, "the import ends", func() bool {
		status, _ = e.Jobs.Get(e.T.Context(), 1, started.JobID)
		return status.State == job.Done || status.State == job.Failed
	})
	if status.State == job.Failed {
		return status.Detail
	}
	done, err := e.Codes.Import(e.T.Context(), listOf(e, name), started.ID)
	testenv.Require(e.T, err)
	parts := []string{fmt.Sprint(status.Accepted, " accepted")}
	for each, err := range e.Codes.Rejections(e.T.Context(), done) {
		testenv.Require(e.T, err)
		if parts = append(parts, fmt.Sprintf("%s%d:%s", each.Sheet, each.Line, each.Reason)); strings.Contains(each.Explain(i18n.Chinese), i18n.MissingMark) {
			e.T.Errorf("the reason %s has no words", each.Reason)
		}
	}
	enginetest.Equal(e.T, status.Rejected, int64(len(parts)-1))
	return strings.Join(parts, "; ")
}

func imported(e *enginetest.Engine, name, file string, reading code.Reading) string {
	return outcome(e, name, start(e, name, file, reading))
}

func exported(e *enginetest.Engine, name string) string {
	var out strings.Builder
	write, err := e.Codes.Export(e.T.Context(), e.Actor, listOf(e, name), "")
	testenv.Require(e.T, err)
	testenv.Require(e.T, write(&out))
	return out.String()
}

func workbook(t *testing.T) string {
	book := excelize.NewFile()
	zeros, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("000000")})
	testenv.Require(t, err)
	testenv.Require(t, book.SetSheetCol("Sheet1", "B1", &[]any{"May", "Voucher code", 731, 1550432695793487872.0, "6000000000000010"}))
	testenv.Require(t, book.SetCellStyle("Sheet1", "B3", "B3", zeros))
	_, err = book.NewSheet("More")
	testenv.Require(t, err)
	testenv.Require(t, book.SetSheetCol("More", "A1", &[]any{"券码", "000731", "Z9"}))
	saved, err := book.WriteToBuffer()
	testenv.Require(t, err)
	return saved.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Work()
	const gbk = "\xc8\xaf\xc2\xeb\nA1\n"
	for i, each := range []struct{ file, column, encoding, want, codes string }{
		{"\uFEFFVouchers for May\n\nvalue;Code\n5;000731\n;\n5;Ab\n5;ab\n", "", "", "3 accepted", "000731 Ab ab"},
		{"A1\r\nB2\r\n", "", "", "2 accepted", "A1 B2"},
		{"Code:\nab1\ncd2\n", "", "", "2 accepted; 1:heading", "ab1 cd2"},
		{"code\nAb9:\nZZ1\n共 2 条\n备注：\n", "", "", "2 accepted; 4:footer; 5:heading", "Ab9: ZZ1"},
		{"Gutscheine\nA1\nB2\n", "", "", "2 accepted; 1:heading", "A1 B2"},
		{"May list\n5\tA1\n5\tB2\n", "b", "", "2 accepted; 1:empty", "A1 B2"},
		{"code,value\nA1,5\nTOTAL10,5\n-----,\nTotal,10\n合计：2,\n", "", "", "2 accepted; 4:footer; 5:footer; 6:footer", "A1 TOTAL10"},
		{"id,code\n1,A1\n", "B", "", "1 accepted", "A1"},
		{"code,pin\n1,A1\n", "PIN", "", "1 accepted", "A1"},
		{"A1\nB,2\nC3\n", "A", "", "2 accepted; 2:extraCells", "A1 C3"},
		{gbk, "", "GB18030", "1 accepted", "A1"},
		{workbook(t), "", "", "3 accepted; Sheet14:lostDigits; More2:repeated", "000731 6000000000000010 Z9"},
		{
			"code,n\nA1,1\nA1,2\n,3\n1.55043E+18,4\n\"B\nC\",5\n" + strings.Repeat("X", 201) + ",6\n", "", "",
			"1 accepted; 3:repeated; 4:empty; 5:lostDigits; 6:unprintable; 8:tooLong", "A1",
		},
		{gbk, "", "", "not UTF-8 text", ""},
		{"1,A1\n2,B2\n", "", "", "which column", ""},
		{"A1\n", "C", "", "no header “C”", ""},
		{"code\nA1\n", "voucher", "", "these columns: voucher", ""},
		{"code\n", "", "", "no rows", ""},
		{"", "", "", "empty", ""},
		{"code\n" + numbered(0, 100) + "\"open\n", "", "", "line 102", ""},
	} {
		name := fmt.Sprint("list-", i)
		got := imported(e, name, each.file, code.Reading{Column: each.column, Encoding: each.encoding})
		_, rows, _ := strings.Cut(exported(e, name), "\n")
		codes := strings.TrimSpace(strings.ReplaceAll(rows, ",remaining,,,\n", " "))
		if codes != each.codes || !strings.Contains(got, each.want) || each.codes != "" && got != each.want {
			t.Errorf("%.40q gave %q with %q, want %q with %q", each.file, got, codes, each.want, each.codes)
		}
	}
	enginetest.Equal(t, e.Audit(), "")
}

func TestEveryRowIsAccountedForAndTheExportImportsUnchanged(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Work()
		imported(e, "one", "code\n=1+1\n000731\n'1.5E+18\n\"a,\"\"b\"\n兑换\n"+numbered(0, 100), code.Reading{})
		got := imported(e, "one", numbered(0, 6500)+numbered(1000, 2500), code.Reading{})
		if !strings.HasPrefix(got, "6400 accepted") || strings.Count(got, "listed") != 100 || strings.Count(got, "repeated") != 2500 {
			t.Errorf("got %.100s", got)
		}
		export := exported(e, "one")
		enginetest.Equal(t, imported(e, "two", export, code.Reading{}), "6505 accepted")
		if exported(e, "two") != export || !strings.Contains(export, "\n'=1+1,") {
			t.Errorf("the export changed, or runs a formula: %.100s", export)
		}
	})
}

func TestAnotherNodeFinishesWhatADeadOneBegan(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(giving)
		started := start(e, "partner", "code\nA1\nB2\n", code.Reading{})
		testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error {
			return tx.Exec("INSERT INTO code_pages VALUES (?, 0, ?)", started.ListID, []byte("HALF\nDONE\nWORK\n")).Error
		}))
		e.Want(e.Of("get", "ann", ""), "sold_out")
		enginetest.New(t, e.Store).Work()
		enginetest.Equal(t, outcome(e, "partner", started), "2 accepted")
		enginetest.Equal(t, codesOf(e.Want(e.Of("two", "ann", ""), "")), []string{"A1", "B2"})
	})
}
