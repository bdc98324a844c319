package catalog

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/notify"
)

// Status is how an entry stands. The string "entry.status.<status>" names it.
type Status string

// The statuses are part of the API.
const (
	Pending  Status = "pending"
	Approved Status = "approved"
	Rejected Status = "rejected"
)

// Entry is a product at a sale price, in one call.
type Entry struct {
	ID         int64  `json:"id"`
	CampaignID int64  `json:"-"`
	CallKey    string `json:"call"`
	ProductID  int64  `json:"-"`
	// Shop, Category and Words are the product's, so that a search reads one table.
	Shop      string  `json:"-"`
	Category  string  `json:"-"`
	Words     string  `json:"-"`
	ListPrice int64   `json:"listPrice" doc:"The product's price when it was entered."`
	Price     int64   `json:"price"`
	Sold      int64   `json:"sold" doc:"Units paid for since it was approved."`
	Status    Status  `json:"status" doc:"pending, approved or rejected."`
	Reason    string  `json:"reason,omitempty"`
	Product   Product `json:"product" gorm:"-"`
}

// TableName is GORM's hook.
func (Entry) TableName() string { return "sale_entries" }

// places is how many of its shop's an entry takes up.
func (e Entry) places() int64 {
	if e.ID == 0 || e.Status == Rejected {
		return 0
	}
	return 1
}

// Percent is how much is off, rounded down.
func (e Entry) Percent() int64 { return 100 * (e.ListPrice - e.Price) / max(e.ListPrice, 1) }

// Filter narrows a campaign's entries. Its zero values leave everything in.
type Filter struct {
	Search   string `json:"q,omitempty" field:"hidden"`
	Call     string `json:"call,omitempty" field:"hidden"`
	Shop     string `json:"shop,omitempty" field:"hidden"`
	Category string `json:"category,omitempty" field:"hidden"`
	Status   Status `json:"status,omitempty" field:"hidden"`
}

func (f Filter) of(tx *gorm.DB, c *campaign.Campaign) *gorm.DB {
	return matching(tx.Model(&Entry{}).Where("campaign_id = ?", c.ID).Where(&Entry{CallKey: f.Call, Shop: f.Shop, Category: f.Category, Status: f.Status}), f.Search)
}

// withProducts runs a query for entries.
func withProducts(tx, query *gorm.DB) ([]Entry, error) {
	entries := []Entry{}
	err := query.Find(&entries).Error
	for some := range slices.Chunk(entries, valuesAtOnce) {
		numbers, rows := make([]int64, len(some)), []ProductRow{}
		for i, each := range some {
			numbers[i] = each.ProductID
		}
		err = errors.Join(err, tx.Find(&rows, numbers).Error)
		for i := range some {
			if at := slices.IndexFunc(rows, func(row ProductRow) bool { return row.ID == some[i].ProductID }); at >= 0 {
				some[i].Product = rows[at].Product
			}
		}
	}
	return entries, err
}

// Entries lists some of a campaign's, newest first.
func (d Desk) Entries(ctx context.Context, c *campaign.Campaign, filter Filter, before int64, limit int) ([]Entry, error) {
	query := d.narrow(ctx, d.own(filter.of(d.read(ctx), c), "shop"), "product_id", filter.Search)
	return withProducts(d.read(ctx), Page{Before: before, Limit: limit}.of(query))
}

// WriteEntries exports what Entries finds, with amounts in major units.
func (d Desk) WriteEntries(ctx context.Context, c *campaign.Campaign, filter Filter, out io.Writer) error {
	header := []string{"call", "shop", "product", "title", "category", "listPrice", "price", "status", "reason", "sold"}
	return sheet.WritePages(out, header, func(before int64) (rows [][]string, last int64, err error) {
		found, err := d.Entries(ctx, c, filter, before, sheet.PageRows)
		for _, e := range found {
			last, rows = e.ID, append(rows, []string{
				e.CallKey, e.Shop, e.Product.ID, e.Product.Title, e.Category, c.Currency.Major(e.ListPrice), c.Currency.Major(e.Price), string(e.Status), e.Reason, strconv.FormatInt(e.Sold, 10),
			})
		}
		return rows, last, err
	})
}

// Review decides some entries: those named, or else all that a filter finds.
type Review struct {
	Status   Status  `json:"status" field:"required,options=approved|rejected,hidden"`
	Reason   string  `json:"reason,omitempty" field:"max=300,hidden" doc:"Required for a rejection. The merchant sees it."`
	IDs      []int64 `json:"ids,omitempty" field:"max=900,hidden"`
	Matching Filter  `json:"matching,omitzero" field:"hidden"`
	UpTo     int64   `json:"upTo,omitempty" field:"hidden" doc:"In place of ids: every match up to this id, which is the newest that you have seen. It leaves rejected entries alone, unless matching asks for them."`
}

// Review carries a Review out, tells each shop's merchants, and counts the entries that it gave the status.
func (d Desk) Review(ctx context.Context, c *campaign.Campaign, input *doc.Node) (changed int64, err error) {
	asked, err := field.For[Review]("entry").Read(input, field.Scope{})
	switch {
	case err != nil:
		return 0, err
	case len(asked.IDs) == 0 && asked.UpTo == 0:
		return 0, fault.InField("ids", "entry.error.none")
	case asked.Status == Rejected && asked.Reason == "":
		return 0, fault.InField("reason", "entry.error.reason")
	case asked.Status == Approved:
		asked.Reason = ""
	}
	err = d.write(ctx, func(tx *gorm.DB) error {
		if may := d.catalog.MayReprice; may != nil {
			if err := may(tx, d.Actor, c); err != nil {
				return err
			}
		}
		chosen := func() *gorm.DB {
			query := asked.Matching.of(tx, c).Where("status <> ?", asked.Status)
			if asked.UpTo > 0 && asked.Matching.Status == "" { // a rejection is undone only on purpose
				query = query.Where("status <> ?", Rejected)
			}
			if asked.UpTo > 0 {
				return query.Where("id <= ?", asked.UpTo)
			}
			return query.Where("id IN ?", asked.IDs)
		}
		var first []int64
		err := chosen().Order("id").Limit(loggedProducts).Pluck("id", &first).Error
		if err == nil && asked.Status == Approved {
			changed, err = d.approve(tx, c, chosen(), i18n.Of(ctx))
		} else if err == nil {
			var counts []shopCount
			err = chosen().Select("shop, COUNT(*) AS entries").Group("shop").Scan(&counts).Error
			result := chosen().Updates(map[string]any{"status": asked.Status, "reason": asked.Reason})
			changed, err = result.RowsAffected, errors.Join(err, result.Error, d.tell(tx, c, asked, counts))
		}
		logged := Logged{Count: changed, Reason: asked.Reason}
		err = errors.Join(err, logged.list(tx, tx.Where("id IN ?", first)))
		return errors.Join(err, d.Actor.Record(tx, "entries."+string(asked.Status), c.Name, nil, logged))
	})
	return changed, err
}

type shopCount struct {
	Shop    string
	Entries int64
}

func (d Desk) tell(tx *gorm.DB, c *campaign.Campaign, review Review, counts []shopCount) error {
	var people []merchant
	var notices []notify.Notice
	err := tx.Find(&people, "workspace_id = ?", c.WorkspaceID).Error
	byShop := make(map[string]int64, len(counts))
	for _, each := range counts {
		byShop[each.Shop] = each.Entries
	}
	for _, who := range people {
		if count := byShop[who.Shop]; count > 0 {
			notices = append(notices, notify.Notice{
				Workspace: c.WorkspaceID, Key: rand.Text(), Kind: "entries." + string(review.Status), To: notify.Recipient{Email: who.Email, ID: who.Shop}, Path: "/shop/calls",
				Title: i18n.M("entry.notice."+string(review.Status), "count", count), Body: i18n.Verbatim(cmp.Or(review.Reason, c.Name)),
			})
		}
	}
	return errors.Join(err, d.catalog.on.Notices.Send(tx, notices...))
}

// Sold is the event of a paid order's products. Its data has their units, by id.
const Sold = "order.sold"

func countSold(tx *gorm.DB, events []ledger.Event) error {
	sums := map[int64]map[string]int64{}
	for _, event := range events {
		var units map[string]int64
		if err := json.Unmarshal(event.Data, &units); err != nil {
			return err
		}
		if sums[event.Workspace] == nil {
			sums[event.Workspace] = map[string]int64{}
		}
		for id, count := range units {
			sums[event.Workspace][id] += count
		}
	}
	for workspace, units := range sums {
		products, err := productsByID(tx, workspace, slices.Collect(maps.Keys(units)))
		for id, row := range products {
			err = errors.Join(err, tx.Model(&Entry{}).Where("product_id = ? AND status = ?", row.ID, Approved).Update("sold", gorm.Expr("sold + ?", units[id])).Error)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
