package catalog_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/engine/enginetest"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const (
	file = enginetest.TenDays + `promotions: {shared: {type: amountOff, amount: 100}}
calls: {main: {closes: 2026-11-03, categories: [Tea, 茶具], minDiscount: 10, minStock: 5, maxPerShop: 2, allowance: shared}}
shelves: {top: {}, pots: {search: 茶 POT, sort: cheapest}}
`
	products = `id,shop,title,price,stock,category,tags
leaf,hill,Oolong,100,9,tea,
pot,hill,紫砂茶壶,200,9,茶具,pot|gift
cup,hill,Cup,50,9,茶具,
rare,hill,Rare,50,1,tea,
tv,hill,TV,50,9,screens,
mug,vale,茶杯 ＰＯＴ,30,9,茶具,
`
)

type shop struct {
	*enginetest.Engine
	staff, merchant catalog.Desk
}

func open(e *enginetest.Engine) shop {
	ctx, s := e.T.Context(), shop{Engine: e, staff: e.Catalog.Desk(e.Actor)}
	e.Apply(file)
	_, err := s.staff.ImportShops(ctx, strings.NewReader("id,name,store,lat,lon\nhill,Hill,North,1,2\nhill,,South,3,4\nvale,Vale,,,\n"), "")
	testenv.Require(e.T, err)
	enginetest.Equal(e.T, s.load(s.staff, products), "6 0")
	testenv.Require(e.T, s.staff.AddMerchant(ctx, "hill", "m@example.com"))
	s.merchant, err = e.Catalog.MerchantsDesk(ctx, e.Actor, "m@example.com")
	testenv.Require(e.T, err)
	return s
}

func (s shop) load(desk catalog.Desk, source string) string {
	report, err := desk.ImportProducts(s.T.Context(), strings.NewReader(source), "")
	testenv.Require(s.T, err)
	words := fmt.Sprint(report.Accepted, report.Rejected)
	for _, each := range report.Reasons {
		words += fmt.Sprint("\n", each.Line, " ", each.Reason.In(i18n.English))
	}
	return words
}

func (s shop) enter(desk catalog.Desk, asked string) (string, error) {
	call, err := desk.Opening(s.T.Context(), enginetest.Slug, "main")
	testenv.Require(s.T, err)
	refused, err := desk.Enter(s.T.Context(), call, s.Parse(asked))
	reasons := map[string]string{}
	for id, reason := range refused {
		reasons[id] = strings.TrimPrefix(reason.Key, "call.refusal.")
	}
	return fmt.Sprint(reasons), err
}

func (s shop) enters(desk catalog.Desk, asked, want string) {
	s.T.Helper()
	got, err := s.enter(desk, asked)
	testenv.Require(s.T, err)
	enginetest.Equal(s.T, got, want)
}

func (s shop) review(asked string) int64 {
	changed, err := s.staff.Review(s.T.Context(), s.Campaign, s.Parse(asked))
	testenv.Require(s.T, err)
	return changed
}

func (s shop) shelf(key string, ranked bool) (words string) {
	c, err := s.Campaigns.Get(s.T.Context(), 1, enginetest.Slug)
	testenv.Require(s.T, err)
	shown, err := s.Catalog.Show(s.T.Context(), c, key, ranked)
	testenv.Require(s.T, err)
	for _, each := range shown.Entries {
		words += fmt.Sprint(each.Product.ID, "=", each.Price, " ")
	}
	return strings.TrimSpace(words)
}

func TestEntriesAreScreenedAndAnApprovedPriceIsThePriceAtCheckout(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		s := open(e)
		const cart = "lines: [{id: a, product: pot, shop: hill, unitPrice: 20000, quantity: 2}]"
		s.enters(s.merchant, `{shop: hill, entries: [{product: rare, price: 1}, {product: tv, price: 1}, {product: mug, price: 1}, {product: leaf, price: 9001},
  {product: pot, price: 15000}, {product: cup, price: 4500}]}`, "map[leaf:price mug:product rare:stock tv:category]")
		s.enters(s.merchant, "{shop: hill, entries: [{product: leaf, price: 5000}]}", "map[leaf:perShop]")
		s.enters(s.merchant, "{shop: hill, entries: [{product: leaf, price: 5000}, {product: cup}]}", "map[]")
		s.enters(s.staff, "{shop: vale, entries: [{product: mug, price: 2700}]}", "map[]")
		enginetest.Equal(t, fmt.Sprint(s.shelf("top", false), e.Quote("a", cart).Payable), "40000")

		enginetest.Equal(t, s.review("{status: approved, upTo: 999}"), 3)
		enginetest.Equal(t, []string{s.shelf("top", false), s.shelf("pots", false)}, []string{"leaf=5000 pot=15000 mug=2700", "mug=2700 pot=15000"})
		enginetest.Equal(t, fmt.Sprint(e.Quote("a", cart).Payable, e.Quote("a", cart).Funders), "30000 [{hill 10000}]")
		s.enters(s.merchant, "{shop: hill, allowance: true}", "map[]")
		enginetest.Equal(t, []int64{e.Buy("o", "a", cart).Payable, e.Quote("a", "lines: [{id: a, shop: vale, unitPrice: 500}]").Payable}, []int64{29900, 500})
		testenv.Require(t, e.Events.Drain(t.Context()))
		enginetest.Equal(t, s.shelf("top", true), "pot=15000 leaf=5000 mug=2700")

		found, err := s.staff.Entries(t.Context(), e.Campaign, catalog.Filter{Search: "茶杯"}, 0, 9)
		testenv.Require(t, err)
		testenv.Require(t, e.Change(func(edit *campaign.Edit) error { return e.Catalog.Pin(edit, "top", []int64{found[0].ID}) }))
		enginetest.Equal(t, s.review("{status: rejected, reason: Blurred, upTo: 999, matching: {q: oolong}}"), 1)
		enginetest.Equal(t, s.shelf("top", false), "mug=2700 pot=15000")
		enginetest.WantFault(t, e.TryApply(strings.Split(file, "calls:")[0]), "has entries")
	})
}

func TestNobodyApprovesWhatTheyHaveNotSeen(t *testing.T) {
	s := open(enginetest.New(t, testenv.Embedded(t)))
	s.enters(s.merchant, "{shop: hill, entries: [{product: pot, price: 100}]}", "map[]")
	s.enters(s.merchant, "{shop: hill, entries: [{product: pot, price: 17000}]}", "map[]")
	enginetest.Equal(t, []int64{s.review("{status: approved, ids: [1]}"), s.review("{status: approved, upTo: 1}"), s.review("{status: approved, ids: [2]}")}, []int64{0, 0, 1})
	s.load(s.merchant, "id,stock\npot,8\n")
	enginetest.Equal(t, s.shelf("top", false), "pot=17000")
	s.load(s.merchant, "id,link\npot,https://example.com/other\n")
	enginetest.Equal(t, s.shelf("top", false), "")
	enginetest.Equal(t, []int64{
		s.review("{status: approved, upTo: 2}"), s.review("{status: rejected, reason: Fake, ids: [3]}"),
		s.review("{status: approved, upTo: 3}"), s.review("{status: approved, upTo: 3, matching: {status: rejected}}"),
	}, []int64{0, 1, 0, 1})
	s.load(s.staff, "id,price\npot,9999\n")
	enginetest.Equal(t, s.shelf("top", false), "")
	_, err := s.staff.Review(t.Context(), s.Campaign, s.Parse("{status: rejected, ids: [4]}"))
	enginetest.WantFault(t, err, "reason")
}

func TestApprovalScreensAgain(t *testing.T) {
	s := open(enginetest.New(t, testenv.Embedded(t)))
	s.enters(s.merchant, "{shop: hill, entries: [{product: pot, price: 100}]}", "map[]")
	s.review("{status: rejected, reason: Blurred, ids: [1]}")
	s.enters(s.merchant, "{shop: hill, entries: [{product: leaf, price: 100}, {product: cup, price: 100}]}", "map[]")
	s.enters(s.staff, "{shop: vale, entries: [{product: mug, price: 100}]}", "map[]")
	s.load(s.staff, "id,stock\nmug,1\n")
	enginetest.Equal(t, []int64{s.review("{status: approved, upTo: 9}"), s.review("{status: approved, ids: [1]}")}, []int64{2, 0})
	found, err := s.staff.Entries(t.Context(), s.Campaign, catalog.Filter{Status: catalog.Rejected}, 0, 9)
	testenv.Require(t, err)
	enginetest.Equal(t, []string{found[0].Reason, found[1].Reason}, []string{"It needs at least 5 in stock.", "A shop can enter at most 2."})
}

func TestAMerchantSeesOnlyTheirOwnShopAndKeepsToTheDates(t *testing.T) {
	s, ctx := open(enginetest.New(t, testenv.Embedded(t))), t.Context()
	listed, err := s.merchant.Products(ctx, "vale", catalog.Page{Limit: 9})
	testenv.Require(t, err)
	_, seen := s.merchant.Product(ctx, "mug")
	_, taken := s.merchant.PutProduct(ctx, s.Parse("{id: mug, shop: hill, title: Mine, price: 1}"), false)
	_, planted := s.merchant.PutProduct(ctx, s.Parse("{id: x, shop: vale, title: Mine, price: 1}"), false)
	_, renamed := s.merchant.PutShop(ctx, s.Parse("{id: vale, name: Mine}"), false)
	_, entered := s.enter(s.merchant, "{shop: vale, entries: [{product: mug, price: 1}]}")
	for i, err := range []error{seen, taken, planted, renamed, entered, s.merchant.DeleteProduct(ctx, "mug")} {
		if err == nil || len(listed) > 0 {
			t.Errorf("attempt %d went through, or %v was listed", i, listed)
		}
	}
	enginetest.Equal(t, s.load(s.merchant, "id,title,price\nmug,Mine,1\nnew,Mine,1\n"), "1 1\n2 Id: The id “mug” is taken.")
	s.Clock.Advance(48 * time.Hour)
	_, err = s.enter(s.merchant, "{shop: hill, entries: [{product: pot, price: 1}]}")
	enginetest.Equal(t, fault.CodeOf(err), fault.Ended)
	s.enters(s.staff, "{shop: hill, entries: [{product: pot, price: 1}]}", "map[]")
}

func TestAnImportAccountsForEveryRowAndTakesItsOwnExport(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		s := open(e)
		report := s.load(s.staff, "双11报名表\n\n商品编号;店铺;商品名称;价格\n007;hill;=1+1;\"$1,299.50\"\n007;hill;Again;1\nb;nowhere;B;1\nc;hill;C;1.005\nd;hill;;1\npot;;;199,90\n")
		enginetest.Equal(t, strings.Split(report, "\n")[:3], []string{"2 4", "5 Line 4 has the same id.", "6 Shop: No shop has the id “nowhere”."})
		var first, second bytes.Buffer
		testenv.Require(t, s.staff.WriteProducts(t.Context(), "", "", &first))
		enginetest.Equal(t, s.load(s.staff, first.String()), "7 0")
		testenv.Require(t, s.staff.WriteProducts(t.Context(), "", "", &second))
		if got := second.String(); got != first.String() || !strings.Contains(got, "007,hill,'=1+1,1299.50") || !strings.Contains(got, "紫砂茶壶,199.90,9,茶具,pot|gift") {
			t.Errorf("%s became %s", &first, got)
		}
		hill, err := s.staff.Shop(t.Context(), "hill")
		enginetest.Equal(t, fmt.Sprint(hill.Name, hill.Stores, err), "Hill[{North  1 2} {South  3 4}] <nil>")
	})
	for text, want := range map[string]int64{"USD 12": 1200, "1.299,5": 129950, "1,299": 129900, "1 299,00": 129900, "12 50": 0, "１２.５": 1250, "1.299": 0, "2.500": 0, "0.500": 50, "1e3": 0, "-1": 0, "0,125": 0} {
		if got, ok := catalog.ReadAmount(text, "USD"); ok != (want > 0) || ok && got != want {
			t.Errorf("%s reads as %d (%t)", text, got, ok)
		}
	}
	if _, ok := catalog.ReadAmount("1,299", money.Currency("KWD")); ok {
		t.Error("1,299 dinars was taken for clear")
	}
}

func TestAnEditReachesANodeThatHearsNoMessageAndAWarmNodeAsksNothing(t *testing.T) {
	store := testenv.Embedded(t)
	s, deaf := open(enginetest.New(t, store)), enginetest.New(t, store)
	const cart = "lines: [{id: a, product: pot, unitPrice: 20000}]"
	enginetest.Equal(t, deaf.Quote("a", cart).Payable, 20000)
	s.enters(s.merchant, "{shop: hill, entries: [{product: pot, price: 100}]}", "map[]")
	s.review("{status: approved, upTo: 9}")
	testenv.Eventually(t, "the other node has the price", func() bool { return deaf.Quote("a", cart).Payable == 100 })

	queries := func() (sum int64) {
		for _, rate := range deaf.Campaigns.Tiers.Report(1, 0).Rates {
			sum += rate.SQL
		}
		return sum
	}
	s.Apply(file + "tasks: {spin: {}}")
	deaf.Clock.Advance(-time.Minute)
	testenv.Require(t, deaf.Campaigns.Warm(t.Context()))
	warm := queries()
	c, err := deaf.Campaigns.Get(t.Context(), 1, enginetest.Slug)
	testenv.Require(t, err)
	_, err = deaf.Tasks.Get(t.Context(), c, "spin")
	enginetest.Equal(t, fmt.Sprint(err, shop{Engine: deaf}.shelf("top", false), queries()-warm), "<nil>pot=1000")
}
