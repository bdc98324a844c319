package catalog

import (
	"context"
	"io"
	"strconv"
	"strings"

	"waggle/internal/money"
	"waggle/internal/sheet"
)

// WriteProducts exports what Products finds, as a file that ImportProducts takes.
func (d Desk) WriteProducts(ctx context.Context, shop, search string, out io.Writer) error {
	currency := money.Currency(d.Actor.Workspace.Currency)
	return sheet.WritePages(out, keysOf(productColumns(currency)), func(before int64) (rows [][]string, last int64, err error) {
		found, err := d.Products(ctx, shop, Page{search, before, sheet.PageRows})
		for _, each := range found {
			p := each.Product
			last, rows = each.ID, append(rows, []string{p.ID, p.Shop, p.Title, currency.Major(int64(p.Price)), strconv.FormatInt(p.Stock, 10), p.Category, strings.Join(p.Tags, "|"), p.Image, p.Link})
		}
		return rows, last, err
	})
}
