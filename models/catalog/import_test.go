package catalog_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
)

func TestAnImportReadsNumbersOrSaysWhyNot(t *testing.T) {
	s := open(enginetest.New(t, testenv.Embedded(t)))
	stored := func() string {
		found, err := s.staff.Product(t.Context(), "pot")
		testenv.Require(t, err)
		return fmt.Sprint(int64(found.Price), found.Stock)
	}
	enginetest.Equal(t, s.load(s.staff, "*SKU,Price (USD),库存（件）\npot,$5,１２\n"), "1 0")
	for row, reason := range map[string]string{"pot;2.500;1": "no clear amount", "pot;€7;1": "currency, USD", "pot;7;15.000": "like 15000", "合计;7;1": "row of totals"} {
		if got := s.load(s.staff, "id;price;stock\n"+row); !strings.Contains(got, reason) {
			t.Errorf("%s gave %s", row, got)
		}
	}
	for file, reason := range map[string]string{"id,价格（分）,stock\npot,700,1\n": "价格（分）", "id,new price\npot,7\n": "Only ids"} {
		_, err := s.staff.ImportProducts(t.Context(), strings.NewReader(file), "")
		enginetest.WantFault(t, err, reason)
	}
	enginetest.Equal(t, stored(), "500 12")

	report, err := s.staff.ImportProducts(t.Context(), strings.NewReader("SKU,New price,Stock,\npot,7,12,\n"), "")
	enginetest.Equal(t, fmt.Sprint(report.Unread, err), "[New price] <nil>")

	s.staff.Actor.Workspace.Currency = "CNY"
	enginetest.Equal(t, s.load(s.staff, "商品编号,价格（元）\npot,￥8.5\n"), "1 0")
	enginetest.Equal(t, stored(), "850 12")
}

func TestARowOfTotalsIsNoShop(t *testing.T) {
	s := open(enginetest.New(t, testenv.Embedded(t)))
	report, err := s.staff.ImportShops(t.Context(), strings.NewReader("id;name;store;门店地址;lat;lon\ntotal;Total;Soho;1 Road;５１．５°;−0,13\n合计;1\n"), "")
	testenv.Require(t, err)
	found, err := s.staff.Shop(t.Context(), "total")
	enginetest.Equal(t, fmt.Sprint(report.Accepted, report.Rejected, found.Stores, err), "1 1 [{Soho 1 Road 51.5 -0.13}] <nil>")
}
