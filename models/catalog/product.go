package catalog

import (
	"context"
	"errors"
	"slices"
	"sync"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// Product is known by the host's own id, as in a cart's lines. Its JSON is a stored format.
type Product struct {
	ID       string      `json:"id" field:"required,max=128"`
	Shop     string      `json:"shop" field:"required,ref=shop"`
	Title    string      `json:"title" field:"required"`
	Price    field.Money `json:"price" field:"required,min=1"`
	Stock    int64       `json:"stock"`
	Category string      `json:"category,omitempty" field:"max=128"`
	Tags     []string    `json:"tags,omitempty" field:"max=20"`
	Image    string      `json:"image,omitempty" field:"image"`
	Link     string      `json:"link,omitempty" field:"link"`
}

// ProductSchema describes Product.
var ProductSchema = sync.OnceValue(func() field.Typed[Product] { return field.For[Product]("product") })

// ProductRow is a Product with its place in lists.
type ProductRow struct {
	ID, WorkspaceID   int64
	Code, Shop, Words string
	// Batch is 0 whenever the row is saved, until it is sent to the index.
	Batch   int64
	Product Product `gorm:"column:settings;serializer:json"`
}

// TableName is GORM's hook.
func (ProductRow) TableName() string { return "products" }

func (d Desk) products(tx *gorm.DB) *gorm.DB {
	return d.own(tx.Model(&ProductRow{}).Where("workspace_id = ?", d.Actor.Workspace.ID), "shop")
}

// Products lists some, of one shop unless that is empty.
func (d Desk) Products(ctx context.Context, shop string, page Page) (found []ProductRow, err error) {
	err = page.of(d.narrow(ctx, d.products(d.read(ctx)).Where(&ProductRow{Shop: shop}), "id", page.Search)).Find(&found).Error
	return found, err
}

func (d Desk) findProduct(tx *gorm.DB, id string) (found ProductRow, err error) {
	err = d.products(tx).Take(&found, "code = ?", id).Error
	return found, db.Found(err)
}

// Product reads one, or is NotFound.
func (d Desk) Product(ctx context.Context, id string) (Product, error) {
	found, err := d.findProduct(d.read(ctx), id)
	return found.Product, err
}

// productsByID looks among all shops', because an id is one product in the whole workspace.
func productsByID(tx *gorm.DB, workspace int64, ids []string) (map[string]ProductRow, error) {
	byID := make(map[string]ProductRow, len(ids))
	for some := range slices.Chunk(ids, valuesAtOnce) {
		var found []ProductRow
		if err := tx.Find(&found, "workspace_id = ? AND code IN ?", workspace, some).Error; err != nil {
			return nil, err
		}
		for _, each := range found {
			byID[each.Code] = each
		}
	}
	return byID, nil
}

// valuesAtOnce is for one statement. The SQLite driver's time to bind grows with their square.
const valuesAtOnce = 250

// refusal is why the desk may not put the product in place of before, which has no ID for a new one.
func (d Desk) refusal(before ProductRow, product Product) error {
	switch {
	case d.Own != "" && product.Shop != d.Own:
		return fault.InField("shop", "product.error.otherShop")
	case d.Own != "" && before.ID != 0 && before.Shop != d.Own:
		return fault.InField("id", "catalog.error.taken", "id", product.ID)
	}
	return nil
}

func (d Desk) rowOf(product Product) ProductRow {
	words := fold(append([]string{product.Title, product.ID, product.Category}, product.Tags...)...)
	return ProductRow{WorkspaceID: d.Actor.Workspace.ID, Code: product.ID, Shop: product.Shop, Words: words, Product: product}
}

// replace has the product's entries follow. What a merchant changes of its face or price goes back for approval.
// So does anyone's rise in its price, which would reach the thresholds of offers that the platform funds.
func (d Desk) replace(tx *gorm.DB, before ProductRow, product Product) error {
	row, was := d.rowOf(product), before.Product
	row.ID = before.ID
	err := tx.Save(&row).Error
	if row.Words != before.Words || was.Shop != product.Shop || was.Category != product.Category {
		err = errors.Join(err, tx.Model(&Entry{}).Where("product_id = ?", row.ID).Updates(map[string]any{"words": row.Words, "shop": row.Shop, "category": product.Category}).Error)
	}
	isAnother := was.Title != product.Title || was.Image != product.Image || was.Link != product.Link || was.Category != product.Category || was.Price != product.Price
	if before.ID != 0 && (d.Own != "" && isAnother || product.Price > was.Price) {
		var standing []Entry
		err = errors.Join(err, tx.Find(&standing, "product_id = ? AND status <> ?", row.ID, Rejected).Error)
		for _, each := range standing { // as new entries, which no list that staff have open can approve
			err = errors.Join(err, d.mayDrop(tx, each), tx.Delete(&each).Error)
			each.ID, each.Status, each.ListPrice = 0, Pending, int64(product.Price)
			err = errors.Join(err, tx.Create(&each).Error)
		}
	}
	return err
}

// PutProduct stores the Product in input. With mustBeNew, it refuses an id that is taken.
func (d Desk) PutProduct(ctx context.Context, input *doc.Node, mustBeNew bool) (Product, error) {
	product, err := ProductSchema().Read(input, field.Scope{})
	if err != nil {
		return product, err
	}
	return product, d.write(ctx, func(tx *gorm.DB) error {
		known, err := productsByID(tx, d.Actor.Workspace.ID, []string{product.ID})
		before := known[product.ID]
		if err = errors.Join(err, d.refusal(before, product)); err != nil {
			return err
		}
		switch _, err = d.findShop(tx, product.Shop); {
		case fault.Is(err, fault.NotFound):
			return fault.InField("shop", "product.error.noShop", "id", product.Shop)
		case before.ID != 0 && mustBeNew:
			return fault.InField("id", "catalog.error.taken", "id", product.ID)
		}
		return errors.Join(err, d.replace(tx, before, product), d.Actor.Record(tx, "product.saved", product.Title, before.Product, product))
	})
}

// DeleteProduct takes its entries with it.
func (d Desk) DeleteProduct(ctx context.Context, id string) error {
	return d.write(ctx, func(tx *gorm.DB) error {
		found, err := d.findProduct(tx, id)
		if err != nil {
			return err
		}
		var entries []Entry
		err = tx.Find(&entries, "product_id = ?", found.ID).Error
		if err = errors.Join(err, d.mayDrop(tx, entries...)); err != nil {
			return err
		}
		return errors.Join(tx.Delete(&Entry{}, "product_id = ?", found.ID).Error, tx.Delete(&found).Error, d.Actor.Record(tx, "product.deleted", found.Product.Title, found.Product, nil))
	})
}
