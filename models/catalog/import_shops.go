package catalog

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/sheet"
)

// ImportShops adds and changes shops by id. A row may add one store, or replace the one of its name.
func (d Desk) ImportShops(ctx context.Context, file io.Reader, encoding string) (report Report, err error) {
	wanted := columns(1, "id|shop|shop id|店铺编号|店铺ID|编号", "name|shop name|店铺名称|名称", "about|简介", "image|picture|logo|图片", "link|url|链接",
		"store|store name|门店|门店名称", "address|store address|地址|门店地址", "lat|latitude|纬度", "lon|lng|longitude|经度")
	rows, err := readRows(file, wanted, encoding)
	if err != nil {
		return report, err
	}
	report.Unread = unreadIn(rows, wanted)
	schema := ShopSchema()
	for some := range slices.Chunk(rows, valuesAtOnce) {
		refusals := make([]error, len(some))
		if err := d.write(ctx, func(tx *gorm.DB) (err error) {
			for i := 0; i < len(some) && err == nil; i++ {
				before, missing := d.findShop(tx, some[i].Cells[0])
				var shop Shop
				if shop, refusals[i] = shopIn(some[i], schema, before.Shop); refusals[i] == nil {
					err = d.saveShop(tx, before.ID, shop)
				}
				if !fault.Is(missing, fault.NotFound) {
					err = errors.Join(missing, err)
				}
			}
			return err
		}); err != nil {
			return report, err
		}
		for i, row := range some {
			report.count(row, schema.Schema, refusals[i])
		}
	}
	return report, d.recordImport(ctx, "shops.imported", report)
}

func shopIn(row sheet.Row, schema field.Typed[Shop], before Shop) (Shop, error) {
	if row.Fault != nil {
		return before, row.Fault
	}
	cells := row.Cells
	if err := totalsRefusal(cells[0], cmp.Or(cells[1], before.Name)); err != nil {
		return before, err
	}
	others := slices.DeleteFunc(before.Stores, func(each Store) bool { return each.Name == cells[5] })
	node := doc.From(Shop{cells[0], cmp.Or(cells[1], before.Name), cmp.Or(cells[2], before.About), cmp.Or(cells[3], before.Image), cmp.Or(cells[4], before.Link), others})
	if strings.Join(cells[5:], "") != "" {
		store := doc.From(map[string]string{"name": cells[5], "address": cells[6], "lat": degreesIn(cells[7]), "lon": degreesIn(cells[8])})
		node.Set("stores", doc.NewList(append(node.Get("stores").Elements(), store)...))
	}
	return schema.Read(node, field.Scope{})
}
