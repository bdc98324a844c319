package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"waggle/internal/cache"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// rankSeconds is how long an order by sales is kept.
const rankSeconds = 10

// Shelf is a saved filter of a campaign's approved entries.
type Shelf struct {
	Name     string      `json:"name,omitempty" field:"max=60"`
	Sort     string      `json:"sort" field:"options=discount|sales|cheapest|dearest|newest,default=discount"`
	Limit    int         `json:"limit" field:"min=1,max=100,default=24"`
	Call     string      `json:"call,omitempty" field:"ref=call"`
	Search   string      `json:"search,omitempty"`
	Category string      `json:"category,omitempty" field:"ref=category"`
	Shop     string      `json:"shop,omitempty" field:"ref=shop"`
	MaxPrice field.Money `json:"maxPrice,omitempty"`
	Pinned   []string    `json:"pinned,omitempty" field:"max=50"`
}

// Shelves is the campaign file's section "shelves".
type Shelves struct {
	*campaign.Parts[Shelf]
	catalog *Catalog
}

// Settle lets a shelf name a shop or a category before it has any entry.
func (s Shelves) Settle(edit *campaign.Edit) error { return s.KeepRefs(edit, "shop", "category") }

// Suggest offers the workspace's shops, and the categories that were entered in the campaign.
func (s Shelves) Suggest(ctx context.Context, c *campaign.Campaign, refs field.Refs) (err error) {
	desk := s.catalog.Desk(identity.System(identity.Workspace{ID: c.WorkspaceID}))
	refs["shop"], err = desk.ShopChoices(ctx)
	var categories []string
	err = errors.Join(err, Filter{}.of(desk.read(ctx), c).Where("category <> ''").Distinct().Order("category").Pluck("category", &categories).Error)
	for _, category := range categories {
		refs["category"] = append(refs["category"], field.Option{Value: category, Label: category})
	}
	return err
}

// Shown is a shelf's products in order, and their shops in the order of their first product. It is shared.
type Shown struct {
	Entries []Entry `json:"entries"`
	Shops   []Shop  `json:"shops"`
}

// Weight is for the cache.
func (s Shown) Weight() uint32 { return uint32(len(s.Entries) + 1) }

// Show gives a shelf as it was at most a second ago, or NotFound. A ranked one is ordered by sales alone.
func (s *Catalog) Show(ctx context.Context, c *campaign.Campaign, key string, ranked bool) (Shown, error) {
	part, err := s.Shelves.Get(ctx, c, key)
	stamp, unread := s.stampOf(ctx, c.WorkspaceID)
	if err = errors.Join(err, unread); err != nil {
		return Shown{}, err
	}
	shelf, age := part.Settings, int64(0)
	if ranked {
		shelf.Sort, shelf.Pinned = "sales", nil
	}
	if shelf.Sort == "sales" {
		age = s.on.Now().Unix() / rankSeconds
	}
	tiers, name := s.on.Campaigns.Tiers, fmt.Sprint("shelf/", stamp, "/", c.ID, "/", part.Digest, "/", ranked, "/", age)
	tiers.Look(cache.Key{Workspace: c.WorkspaceID, Kind: "shelfProducts", Name: c.Slug + " / " + key})
	return s.shown.Get(ctx, name, func(ctx context.Context) (Shown, error) {
		return cache.FetchOne(ctx, tiers, "shelfProducts", name, func() (Shown, error) { return s.fill(ctx, c, shelf) })
	})
}

func (s *Catalog) fill(ctx context.Context, c *campaign.Campaign, shelf Shelf) (shown Shown, err error) {
	tx := s.on.Store.Read(ctx)
	order := map[string]string{"discount": "price * 1.0 / list_price", "sales": "sold DESC", "cheapest": "price", "dearest": "price DESC", "newest": "id DESC"}[shelf.Sort]
	query := Filter{shelf.Search, shelf.Call, shelf.Shop, shelf.Category, Approved}.of(tx, c)
	if shelf.MaxPrice > 0 {
		query = query.Where("price <= ?", int64(shelf.MaxPrice))
	}
	// Only ids are sorted, which keeps the rows' words out of a sort of them all.
	var ids []int64
	err = query.Order(order+", id").Limit(2*shelf.Limit).Pluck("id", &ids).Error
	pinned, unread := productsByID(tx, c.WorkspaceID, shelf.Pinned)
	var numbers []int64
	for _, row := range pinned {
		numbers = append(numbers, row.ID)
	}
	first, noPins := withProducts(tx, tx.Where("product_id IN ? AND campaign_id = ? AND status = ?", numbers, c.ID, Approved))
	rest, noRest := withProducts(tx, tx.Where("id IN ?", ids).Order(order+", id"))
	slices.SortFunc(first, func(a, b Entry) int {
		return slices.Index(shelf.Pinned, a.Product.ID) - slices.Index(shelf.Pinned, b.Product.ID)
	})
	shown = Shown{[]Entry{}, []Shop{}}
	var shops []string
	for _, each := range append(first, rest...) {
		each.ListPrice, each.Price = min(each.ListPrice, int64(each.Product.Price)), min(each.Price, int64(each.Product.Price))
		// A product may be in two calls, and checkout gives the lower price.
		if at := slices.IndexFunc(shown.Entries, func(other Entry) bool { return other.ProductID == each.ProductID }); at >= 0 {
			shown.Entries[at].Price = min(shown.Entries[at].Price, each.Price)
		} else if len(shown.Entries) < shelf.Limit {
			shown.Entries, shops = append(shown.Entries, each), append(shops, each.Shop)
		}
	}
	var rows []ShopRow
	err = errors.Join(err, unread, noPins, noRest, tx.Find(&rows, "workspace_id = ? AND code IN ?", c.WorkspaceID, shops).Error)
	slices.SortFunc(rows, func(a, b ShopRow) int { return slices.Index(shops, a.Code) - slices.Index(shops, b.Code) })
	for _, row := range rows {
		shown.Shops = append(shown.Shops, row.Shop)
	}
	return shown, err
}

// Pin puts the products of some entries first on a shelf.
func (s *Catalog) Pin(edit *campaign.Edit, key string, entries []int64) error {
	chosen, err := withProducts(edit.Tx, edit.Tx.Where("campaign_id = ? AND id IN ?", edit.Campaign.ID, entries))
	shelves, unread := s.Shelves.Export(edit.Tx, edit.Campaign)
	if err = errors.Join(err, unread); err != nil || shelves.Get(key) == nil {
		return cmp.Or[error](err, fault.Of(fault.NotFound))
	}
	var pinned []string
	for _, each := range chosen {
		pinned = append(pinned, each.Product.ID)
	}
	for _, each := range shelves.Get(key).Get("pinned").Elements() {
		if !slices.Contains(pinned, each.Scalar()) {
			pinned = append(pinned, each.Scalar())
		}
	}
	return s.Shelves.Save(edit, key, shelves.Get(key).Clone().Set("pinned", doc.From(pinned)))
}
