package catalog

import (
	"context"
	"errors"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
)

// Entering is what one shop asks of a call.
type Entering struct {
	Shop      string `json:"shop" field:"required,max=128,hidden"`
	Entries   []Bid  `json:"entries" field:"max=5000,hidden"`
	Allowance *bool  `json:"allowance,omitempty" field:"hidden" doc:"Joins or leaves the call's cross-shop allowance."`
}

// Bid is one product's sale price.
type Bid struct {
	Product string       `json:"product" field:"required,max=128,hidden"`
	Price   *field.Money `json:"price,omitempty" field:"min=1,hidden" doc:"Leave it out to withdraw the product."`
}

type joiner struct {
	CampaignID    int64  `gorm:"primaryKey"`
	CallKey, Shop string `gorm:"primaryKey"`
}

func (joiner) TableName() string { return "allowance_shops" }

// Enter screens each Bid of an Entering, stores those that pass, and says by product why the others did not.
// A new price is a new entry, so nobody approves a price that they have not seen. Only merchants are held to the call's dates.
func (d Desk) Enter(ctx context.Context, call Opening, input *doc.Node) (refused map[string]i18n.Text, err error) {
	asked, err := field.For[Entering]("entry").Read(input, field.Scope{})
	if err != nil {
		return nil, err
	} else if d.Own != "" && !call.IsOpen(d.catalog.on.Now()) {
		return nil, fault.New(fault.Ended, "call.error.closed")
	}
	err = d.write(ctx, func(tx *gorm.DB) error {
		shop, err := d.findShop(tx, asked.Shop)
		if fault.Is(err, fault.NotFound) {
			return fault.InField("shop", "product.error.noShop", "id", asked.Shop)
		} else if err == nil {
			refused, err = d.enter(tx, call, asked)
		}
		if member := (&joiner{call.Campaign.ID, call.Key, asked.Shop}); asked.Allowance != nil && *asked.Allowance {
			err = errors.Join(err, tx.Clauses(clause.OnConflict{DoNothing: true}).Create(member).Error)
		} else if asked.Allowance != nil {
			err = errors.Join(err, tx.Delete(member).Error)
		}
		summary := Logged{Count: int64(len(asked.Entries) - len(refused)), Allowance: asked.Allowance}
		err = errors.Join(err, summary.list(tx, Filter{Call: call.Key, Shop: asked.Shop, Status: Pending}.of(tx, call.Campaign)))
		return errors.Join(err, d.Actor.Record(tx, "entries.sent", call.Campaign.Name+" / "+shop.Shop.Name, nil, summary))
	})
	return refused, err
}

func (o Opening) entriesOf(tx *gorm.DB, shop string) (map[int64]Entry, error) {
	var found []Entry
	err := tx.Omit("words").Find(&found, "campaign_id = ? AND call_key = ? AND shop = ?", o.Campaign.ID, o.Key, shop).Error
	byProduct := make(map[int64]Entry, len(found))
	for _, each := range found {
		byProduct[each.ProductID] = each
	}
	return byProduct, err
}

func (d Desk) enter(tx *gorm.DB, call Opening, asked Entering) (map[string]i18n.Text, error) {
	ids, bids := make([]string, 0, len(asked.Entries)), map[string]*field.Money{}
	for _, bid := range asked.Entries {
		if _, repeated := bids[bid.Product]; !repeated {
			ids = append(ids, bid.Product)
		}
		bids[bid.Product] = bid.Price
	}
	products, err := productsByID(tx, d.Actor.Workspace.ID, ids)
	entered, unread := call.entriesOf(tx, asked.Shop)
	// others counts the entries that stay as they are, so that a withdrawal makes room wherever it stands in the list.
	var others int64
	for _, each := range entered {
		others += each.places()
	}
	for id, price := range bids {
		if price == nil {
			others -= entered[products[id].ID].places()
		}
	}
	refused, fresh := map[string]i18n.Text{}, []Entry{}
	for _, id := range ids {
		row, price := products[id], bids[id]
		before := entered[row.ID]
		switch {
		case row.Shop != asked.Shop:
			refused[id] = i18n.M("call.refusal.product")
			continue
		case price != nil && before.Price == int64(*price) && before.Status != Rejected:
			continue
		case price != nil:
			if reason := call.Settings.screen(row.Product, int64(*price), others-before.places(), call.Campaign.Currency); reason.Key != "" {
				refused[id] = reason
				continue
			}
			others, fresh = others+1-before.places(), append(fresh, Entry{
				CampaignID: call.Campaign.ID, CallKey: call.Key, ProductID: row.ID, Shop: row.Shop, Category: row.Product.Category, Words: row.Words,
				ListPrice: int64(row.Product.Price), Price: int64(*price), Sold: before.Sold, Status: Pending,
			})
		}
		if before.ID != 0 {
			err = errors.Join(err, d.mayDrop(tx, before), tx.Delete(&before).Error)
		}
	}
	if err = errors.Join(err, unread); err != nil || len(fresh) == 0 {
		return refused, err
	}
	return refused, tx.CreateInBatches(fresh, valuesAtOnce/10).Error
}

// Entered gives a shop's entries in a call by their products' numbers, and whether it has joined the allowance.
func (d Desk) Entered(ctx context.Context, call Opening, shop string) (entries map[int64]Entry, joined bool, err error) {
	var count int64
	entries, err = call.entriesOf(d.read(ctx), shop)
	err = errors.Join(err, d.read(ctx).Model(&joiner{}).Where("campaign_id = ? AND call_key = ? AND shop = ?", call.Campaign.ID, call.Key, shop).Count(&count).Error)
	return entries, count > 0, err
}
