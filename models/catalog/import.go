package catalog

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/internal/sheet"
)

// The limits of an import.
const (
	MaxImportRows = 200_000
	// MaxReasons is how many rejected rows a Report lists.
	MaxReasons = 1000
)

// Report accounts for every row of a file.
type Report struct {
	Accepted, Rejected int
	Reasons            []Rejection
	// Unread are the first sheet's headers that mean nothing here, so that a misspelt one shows.
	Unread []string
}

// Rejection is why one row changed nothing.
type Rejection struct {
	sheet.Row
	Reason i18n.Text
}

func (r *Report) count(row sheet.Row, schema field.Schema, refusal error) {
	if refusal == nil {
		r.Accepted++
		return
	}
	first := fault.All(refusal)[0]
	reason := first.Message
	if setting := field.SettingOf(first.Field); slices.Contains(schema.Keys(), setting) {
		reason = i18n.M("check.setting", "setting", i18n.M(schema.Label(setting)), "reason", reason)
	}
	if r.Rejected++; len(r.Reasons) < MaxReasons {
		r.Reasons = append(r.Reasons, Rejection{row, reason})
	}
}

// columns has each key with its other spellings. The first so many are required.
func columns(required int, spellings ...string) (all []sheet.Column) {
	for i, each := range spellings {
		all = append(all, sheet.Column{Headers: strings.Split(each, "|"), Optional: i >= required})
	}
	return all
}

// withUnits adds to each spelling its forms such as "price (USD)".
func withUnits(spellings string, units ...string) string {
	all := []string{spellings}
	for spelling := range strings.SplitSeq(spellings, "|") {
		for _, unit := range units {
			all = append(all, spelling+"("+unit+")")
		}
	}
	return strings.Join(all, "|")
}

func productColumns(currency money.Currency) []sheet.Column {
	return columns(1, "id|product id|sku|商品编号|商品ID|编号", "shop|shop id|店铺|店铺编号|店铺ID", "title|name|product name|商品名称|标题|名称",
		withUnits("price|价格|售价|单价|商品价格", unitsOf(currency)...), withUnits("stock|库存|库存数量", "pcs", "件", "个"),
		"category|类目|分类", "tags|标签", "image|picture|图片", "link|url|链接")
}

func readRows(file io.Reader, wanted []sheet.Column, encoding string) (rows []sheet.Row, err error) {
	for row, err := range sheet.Read(file, sheet.Options{Columns: wanted, Encoding: encoding, FillMerged: true}) {
		if err != nil {
			return nil, err
		} else if rows = append(rows, row); len(rows) > MaxImportRows {
			return nil, fault.New(fault.TooLarge, "catalog.error.tooManyRows", "limit", MaxImportRows)
		}
	}
	// Such rows would all be accepted, and change nothing.
	if len(rows) > 0 && !slices.ContainsFunc(rows, func(row sheet.Row) bool { return row.Fault != nil || strings.Join(row.Cells[1:], "") != "" }) {
		return nil, fault.New(fault.Invalid, "catalog.error.onlyIds", "columns", strings.Join(keysOf(wanted[1:]), ", "))
	}
	return rows, nil
}

func unreadIn(rows []sheet.Row, wanted []sheet.Column) []string {
	if len(rows) == 0 {
		return nil
	}
	return rows[0].Unread(wanted)
}

func keysOf(columns []sheet.Column) (keys []string) {
	for _, each := range columns {
		keys = append(keys, each.Headers[0])
	}
	return keys
}

// totalsRefusal spares a row with a name in words, since a shop may well be called Total.
func totalsRefusal(id, name string) error {
	if sheet.IsTotal(id) && !strings.ContainsFunc(name, unicode.IsLetter) {
		return fault.New(fault.Invalid, "catalog.error.totals")
	}
	return nil
}

// productIn lays a row over what is stored. An empty cell changes nothing.
func (d Desk) productIn(row sheet.Row, wanted []sheet.Column, before ProductRow) (Product, error) {
	if row.Fault != nil {
		return Product{}, row.Fault
	}
	if err := totalsRefusal(row.Cells[0], cmp.Or(row.Cells[2], before.Product.Title)); err != nil {
		return Product{}, err
	}
	node := doc.NewMap().Set("shop", doc.Text(d.Own))
	if before.ID != 0 && (d.Own == "" || d.Own == before.Shop) {
		node = doc.From(before.Product)
	}
	for i, cell := range row.Cells {
		switch key := wanted[i].Headers[0]; {
		case cell == "":
		case key == "price":
			minor, err := priceIn(cell, money.Currency(d.Actor.Workspace.Currency))
			if err != nil {
				return Product{}, err
			}
			node.Set(key, doc.Text(strconv.FormatInt(minor, 10)))
		case key == "stock":
			count, err := stockIn(cell)
			if err != nil {
				return Product{}, err
			}
			node.Set(key, doc.Text(count))
		case key == "tags":
			node.Set(key, doc.From(strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(",;|，；、", r) })))
		default:
			node.Set(key, doc.Text(cell))
		}
	}
	product, err := ProductSchema().Read(node, field.Scope{})
	return product, cmp.Or(err, d.refusal(before, product))
}

// ImportProducts adds and changes products by id. It reads the whole file before it writes, and then commits a few hundred
// rows at a time, so that plays go on. After a failure, the same file can be sent again.
func (d Desk) ImportProducts(ctx context.Context, file io.Reader, encoding string) (report Report, err error) {
	wanted, lines, shops := productColumns(money.Currency(d.Actor.Workspace.Currency)), map[string]int{}, map[string]bool{}
	rows, err := readRows(file, wanted, encoding)
	choices, unread := d.ShopChoices(ctx)
	if err = cmp.Or(err, unread); err != nil {
		return report, err
	}
	report.Unread = unreadIn(rows, wanted)
	for _, each := range choices {
		shops[each.Value] = true
	}
	for i, row := range rows {
		if first, repeated := lines[row.Cells[0]]; repeated && row.Cells[0] != "" {
			rows[i].Fault = cmp.Or(row.Fault, fault.New(fault.Invalid, "catalog.error.repeated", "line", strconv.Itoa(first)))
		} else {
			lines[row.Cells[0]] = row.Line
		}
	}
	for some := range slices.Chunk(rows, 2*valuesAtOnce) {
		var refusals []error
		if err := d.write(ctx, func(tx *gorm.DB) (err error) {
			refusals, err = d.putRows(tx, some, wanted, shops)
			return err
		}); err != nil {
			return report, err
		}
		for i, row := range some {
			report.count(row, ProductSchema().Schema, refusals[i])
		}
	}
	return report, d.recordImport(ctx, "products.imported", report)
}

func (d Desk) putRows(tx *gorm.DB, rows []sheet.Row, wanted []sheet.Column, shops map[string]bool) (refusals []error, err error) {
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.Cells[0]
	}
	known, err := productsByID(tx, d.Actor.Workspace.ID, ids)
	var fresh []ProductRow
	for i := 0; i < len(rows) && err == nil; i++ {
		before := known[ids[i]]
		product, refusal := d.productIn(rows[i], wanted, before)
		switch {
		case refusal != nil:
		case !shops[product.Shop]:
			refusal = fault.InField("shop", "product.error.noShop", "id", product.Shop)
		case before.ID == 0:
			fresh = append(fresh, d.rowOf(product))
		default:
			err = d.replace(tx, before, product)
		}
		refusals = append(refusals, refusal)
	}
	if err != nil || len(fresh) == 0 {
		return refusals, err
	}
	return refusals, tx.CreateInBatches(fresh, valuesAtOnce/5).Error
}

func (d Desk) recordImport(ctx context.Context, action string, report Report) error {
	return d.write(ctx, func(tx *gorm.DB) error {
		return d.Actor.Record(tx, action, cmp.Or(d.Own, d.Actor.Workspace.Name), nil, map[string]int{"accepted": report.Accepted, "rejected": report.Rejected})
	})
}
