package audience_test

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"waggle/internal/testenv"
	"waggle/models/audience"
	"waggle/models/engine/enginetest"
)

func workbook(t *testing.T, sheets map[string][]any) string {
	book := excelize.NewFile()
	for name, column := range sheets {
		_, err := book.NewSheet(name)
		testenv.Require(t, err)
		testenv.Require(t, book.SetSheetCol(name, "A1", &column))
	}
	saved, err := book.WriteToBuffer()
	testenv.Require(t, err)
	return saved.String()
}

func TestOnlyIdsBecomeMembers(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		for _, each := range []struct{ file, column, refusal string }{
			{file: workbook(t, map[string][]any{"North": {"user id", "u1"}, "South": {"User ID", "u2"}, "Products": {"id", "p1"}})},
			{file: workbook(t, map[string][]any{"North": {"user id", "u1"}, "南区": {"用户ID", "u2"}}), refusal: "Give both the same header"},
			{file: workbook(t, map[string][]any{"North": {"user id", "u1"}, "South": {"u2"}}), column: "A", refusal: "looks like a header"},
			{file: "Exported,2027-03-01\nuser id,spend_30d\nu1,5\nu2,6\n"},
			{file: "user id\n张三\nuser id,name\nu2,Al\n", refusal: "keep just one header"},
			{file: "Exported,2027-03-01\nname,user id\nAl,u1\nBo,u2\n", column: "B"},
			{file: "id,role\nu1,participant\nu2,staff\n"},
			{file: "用户ID\nu1\n小计\nNULL\nu2\n共 2 人\n"},
			{file: "用户ID\n姓名,用户ID\n张三,u1\n李四,u2\n"},
			{file: "name,user id\nAl,u1\nBo,u2\n", column: "B"},
			{file: "A,u1\nB,u2\n", column: "B"},
			{file: "姓名,手机号\n张三,138\n", column: "B", refusal: "“手机号” looks like a header"},
			{file: "2027年3月名单\nu1\n", refusal: "Name the column"},
			{file: "id\n1001.0\n", refusal: "would not match “1001”"},
		} {
			_, err := d.Audiences.Upload(t.Context(), d.Actor, "vip", nil, audience.File{Content: strings.NewReader(each.file), Column: each.column}, false)
			if each.refusal != "" {
				enginetest.WantFault(t, err, each.refusal)
			} else if got := strings.Join(d.members("vip"), " "); err != nil || got != "u1 u2" {
				t.Errorf("%q gave %q, %v", each.file, got, err)
			}
		}
	})
}
