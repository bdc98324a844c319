// Package catalog owns the routes of shops, products, entries, shelves and flash sales, for staff, merchants and keys.
package catalog

import (
	"context"
	"io"
	"strconv"
	"strings"

	"waggle/handlers/route"
	"waggle/internal/secret"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/promotion"
	"waggle/models/sale"
)

const (
	pageSize   = 50
	view, edit = identity.ViewCampaigns, identity.EditCampaigns
)

// Handlers are the routes.
type Handlers struct {
	Catalog    *catalog.Catalog
	Sales      *sale.Sales
	Promotions *promotion.Promotions
	Campaigns  *campaign.Campaigns
	Staff      *identity.Staff
	Secret     *secret.Secret
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	h.mountConsole(r)
	h.mountEntries(r)
	h.mountAPI(r)
}

// call is a request together with its caller's desk.
type call struct {
	*route.Call
	desk catalog.Desk
}

func (h Handlers) at(handle func(call) error) route.Handler {
	return func(c *route.Call) (err error) {
		desk := h.Catalog.Desk(c.Actor)
		if c.Actor.Can(identity.RunShop) {
			if desk, err = h.Catalog.MerchantsDesk(c.UserContext(), c.Actor, c.Session.Email); err != nil {
				return err
			}
		}
		return handle(call{c, desk})
	}
}

// page asks for one more than it shows: see route.Page.
func page(c *route.Call) catalog.Page {
	before, _ := strconv.ParseInt(c.Query("after"), 10, 64) // no cursor is the first page
	return catalog.Page{Search: c.Query("q"), Before: before, Limit: pageSize + 1}
}

func (c call) products(shop string) ([]catalog.ProductRow, string, error) {
	found, err := c.desk.Products(c.UserContext(), shop, page(c.Call))
	found, next := route.Page(found, pageSize, func(row catalog.ProductRow) int64 { return row.ID })
	return found, next, err
}

func (c call) shops() ([]catalog.ShopRow, string, error) {
	found, err := c.desk.Shops(c.UserContext(), page(c.Call))
	found, next := route.Page(found, pageSize, func(row catalog.ShopRow) int64 { return row.ID })
	return found, next, err
}

func filterIn(c *route.Call) catalog.Filter {
	return catalog.Filter{Search: c.Query("q"), Call: c.Query("call"), Shop: c.Query("shop"), Category: strings.TrimSpace(c.Query("category")), Status: catalog.Status(c.Query("status"))}
}

func (c call) entries(in *campaign.Campaign) ([]catalog.Entry, string, error) {
	found, err := c.desk.Entries(c.UserContext(), in, filterIn(c.Call), page(c.Call).Before, pageSize+1)
	found, next := route.Page(found, pageSize, func(entry catalog.Entry) int64 { return entry.ID })
	return found, next, err
}

type importer func(catalog.Desk, context.Context, io.Reader, string) (catalog.Report, error)

func (c call) upload(read importer) (catalog.Report, error) {
	file, _, err := c.Upload()
	if err != nil {
		return catalog.Report{}, err
	}
	defer file.Close()
	return read(c.desk, c.UserContext(), file, c.FormValue("encoding"))
}
