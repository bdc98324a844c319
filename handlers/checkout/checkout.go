// Package checkout owns the routes by which a shop prices carts and settles orders, and the console's view of them.
package checkout

import (
	"net/url"
	"strings"

	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/catalog"
	"waggle/models/checkout"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/wallet"
)

const pageSize = 50

// Handlers are the routes.
type Handlers struct {
	Checkout *checkout.Checkout
	Wallets  *wallet.Wallets
	Deals    pricing.Kinds
	Catalog  *catalog.Catalog
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	h.mountPrices(r)
	h.mountOrders(r)
	h.mountWallet(r)
	h.mountConsole(r)
}

// orderID is the host's id in the path. One that is not escaped properly names nothing.
func orderID(c *route.Call) string {
	id, _ := url.PathUnescape(c.Params("order"))
	return strings.Clone(id)
}

func (h Handlers) order(c *route.Call) (checkout.Order, error) {
	order, err := h.Checkout.Find(c.UserContext(), c.Actor.Workspace.ID, orderID(c))
	order.Explain(c.Lang(), order.Currency)
	return order, err
}

// orders gives one page of those that the query asks for, and the next page's cursor.
func (h Handlers) orders(c *route.Call) (found []checkout.Summary, next string, err error) {
	filter := checkout.Filter{Search: strings.TrimSpace(c.Query("q")), Status: checkout.Status(c.Query("status")), Limit: pageSize + 1}
	if after := c.Query("after"); after != "" {
		if filter.Before, err = ledger.ParseID(after); err != nil {
			return nil, "", fault.InField("after", "fault.not_found")
		}
	}
	found, err = h.Checkout.Orders(c.UserContext(), c.Actor.Workspace.ID, filter)
	found, next = route.Page(found, pageSize, func(each checkout.Summary) ledger.ID { return each.Number })
	return found, next, err
}
