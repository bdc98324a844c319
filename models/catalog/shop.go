package catalog

import (
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

// Shop is known by the host's own id, as in a cart's lines. Its JSON is a stored format.
type Shop struct {
	ID     string  `json:"id" field:"required,max=128"`
	Name   string  `json:"name" field:"required,max=120"`
	About  string  `json:"about,omitempty"`
	Image  string  `json:"image,omitempty" field:"image"`
	Link   string  `json:"link,omitempty" field:"link"`
	Stores []Store `json:"stores,omitempty" field:"max=1000"`
}

// Store is a place where a shop sells.
type Store struct {
	Name    string  `json:"name" field:"required,max=120"`
	Address string  `json:"address,omitempty"`
	Lat     float64 `json:"lat" field:"required,min=-90,max=90"`
	Lon     float64 `json:"lon" field:"required,min=-180,max=180"`
}

// ShopSchema describes Shop.
func ShopSchema() field.Typed[Shop] { return field.For[Shop]("shop") }

// ShopRow is a Shop with its place in lists.
type ShopRow struct {
	ID, WorkspaceID int64
	Code, Words     string
	Shop            Shop `gorm:"column:settings;serializer:json"`
}

// TableName is GORM's hook.
func (ShopRow) TableName() string { return "shops" }

func (d Desk) shops(tx *gorm.DB) *gorm.DB {
	return d.own(tx.Model(&ShopRow{}).Where("workspace_id = ?", d.Actor.Workspace.ID), "code")
}

// Shops lists some.
func (d Desk) Shops(ctx context.Context, page Page) (found []ShopRow, err error) {
	err = page.of(d.shops(d.read(ctx))).Find(&found).Error
	return found, err
}

// ShopChoices lists them all, by name.
func (d Desk) ShopChoices(ctx context.Context) ([]field.Option, error) {
	var all []ShopRow
	err := d.shops(d.read(ctx)).Order("words").Find(&all).Error
	options := make([]field.Option, len(all))
	for i, each := range all {
		options[i] = field.Option{Value: each.Code, Label: each.Shop.Name}
	}
	return options, err
}

// ShopNames has the names of those shops that the catalogue knows, by id.
func (d Desk) ShopNames(ctx context.Context, ids []string) (map[string]string, error) {
	names := map[string]string{}
	for some := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(ids))), valuesAtOnce) {
		var found []ShopRow
		if err := d.shops(d.read(ctx)).Find(&found, "code IN ?", some).Error; err != nil {
			return nil, err
		}
		for _, each := range found {
			names[each.Code] = each.Shop.Name
		}
	}
	return names, nil
}

func (d Desk) findShop(tx *gorm.DB, id string) (found ShopRow, err error) {
	err = d.shops(tx).Take(&found, "code = ?", id).Error
	return found, db.Found(err)
}

// Shop reads one, or is NotFound.
func (d Desk) Shop(ctx context.Context, id string) (Shop, error) {
	found, err := d.findShop(d.read(ctx), id)
	return found.Shop, err
}

// PutShop stores the Shop in input. With mustBeNew, it refuses an id that is taken.
func (d Desk) PutShop(ctx context.Context, input *doc.Node, mustBeNew bool) (Shop, error) {
	shop, err := ShopSchema().Read(input, field.Scope{})
	if err != nil {
		return shop, err
	}
	return shop, d.write(ctx, func(tx *gorm.DB) error {
		before, missing := d.findShop(tx, shop.ID)
		if missing == nil && mustBeNew {
			return fault.InField("id", "catalog.error.taken", "id", shop.ID)
		} else if missing != nil && (d.Own != "" || !fault.Is(missing, fault.NotFound)) {
			return missing
		}
		return errors.Join(d.saveShop(tx, before.ID, shop), d.Actor.Record(tx, "shop.saved", shop.Name, before.Shop, shop))
	})
}

func (d Desk) saveShop(tx *gorm.DB, number int64, shop Shop) error {
	return tx.Save(&ShopRow{number, d.Actor.Workspace.ID, shop.ID, fold(shop.Name, shop.ID), shop}).Error
}

// DeleteShop refuses one that still has products or merchants.
func (d Desk) DeleteShop(ctx context.Context, id string) error {
	return d.write(ctx, func(tx *gorm.DB) error {
		var products, people int64
		found, err := d.findShop(tx, id)
		if err = errors.Join(err, d.products(tx).Where("shop = ?", id).Count(&products).Error, d.merchants(tx, id).Count(&people).Error); err != nil {
			return err
		} else if products+people > 0 {
			return fault.New(fault.Conflict, "shop.error.inUse")
		}
		return errors.Join(tx.Delete(&found).Error, d.Actor.Record(tx, "shop.deleted", found.Shop.Name, found.Shop, nil))
	})
}

// merchant ties an address to one shop.
type merchant struct {
	WorkspaceID int64  `gorm:"primaryKey"`
	Email       string `gorm:"primaryKey"`
	Shop        string
}

func (merchant) TableName() string { return "shop_merchants" }

func (d Desk) merchants(tx *gorm.DB, shop string) *gorm.DB {
	return tx.Model(&merchant{}).Where("workspace_id = ? AND shop = ?", d.Actor.Workspace.ID, shop)
}

// MerchantsDesk is that of the member with the address. It is Forbidden if no shop has them.
func (s *Catalog) MerchantsDesk(ctx context.Context, actor identity.Actor, email string) (Desk, error) {
	var found merchant
	err := db.Found(s.on.Store.Read(ctx).Take(&found, "workspace_id = ? AND email = ?", actor.Workspace.ID, email).Error)
	if fault.Is(err, fault.NotFound) {
		err = fault.Of(fault.Forbidden)
	}
	return Desk{actor, found.Shop, s}, err
}

// Merchants lists the addresses of a shop's.
func (d Desk) Merchants(ctx context.Context, shop string) (emails []string, err error) {
	err = d.merchants(d.read(ctx), shop).Order("email").Pluck("email", &emails).Error
	return emails, err
}

// AddMerchant ties the address to the shop, and to no other.
func (d Desk) AddMerchant(ctx context.Context, shop, email string) error {
	return d.write(ctx, func(tx *gorm.DB) error {
		found, err := d.findShop(tx, shop)
		if err != nil {
			return err
		}
		return errors.Join(tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&merchant{found.WorkspaceID, email, shop}).Error, d.Actor.Record(tx, "merchant.added", found.Shop.Name, nil, email))
	})
}

// RemoveMerchant is NotFound for an address that is not the shop's.
func (d Desk) RemoveMerchant(ctx context.Context, shop, email string) error {
	return d.write(ctx, func(tx *gorm.DB) error {
		removed := d.merchants(tx, shop).Where("email = ?", email).Delete(&merchant{})
		if removed.Error == nil && removed.RowsAffected == 0 {
			return fault.Of(fault.NotFound)
		}
		return errors.Join(removed.Error, d.Actor.Record(tx, "merchant.removed", shop, email, nil))
	})
}
