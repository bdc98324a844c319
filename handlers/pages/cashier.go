package pages

import (
	"crypto/rand"
	"net/http"

	screens "waggle/components/checkout"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/pricing"
)

// mountCashier serves the demo's stand-in for the host's cashier. It makes the calls that a host would, and takes no money.
func (h *handlers) mountCashier(r *route.Router) {
	const path = "/p/:workspace/:campaign/cashier/order"
	r.Public(http.MethodGet, path, h.cashier)
	r.Public(http.MethodPost, path, h.cashier)
}

func (h *handlers) cashier(c *route.Call) error {
	ctx := c.UserContext()
	workspace, err := h.Visitors.Workspace(ctx, c.Params("workspace"))
	if err != nil {
		return err
	} else if !workspace.Demo {
		return fault.New(fault.NotFound, "cashier.missing")
	}
	who := h.Visitors.Current(c, workspace)
	if who.ID == "" || who.Guest {
		return c.Redirect(h.Visitors.SignInHref(workspace, c.OriginalURL())+h.Visitors.ConsentQuery(c, workspace), http.StatusSeeOther)
	}
	screen := screens.CashierProps{OrderID: c.FormValue("order", "DEMO-"+rand.Text()[:10]), Back: "/p/" + workspace.Slug + "/" + c.Params("campaign") + "/home"}
	cart, err := h.cashiersCart(c, workspace)
	if err != nil {
		return err
	}
	if screen.Item = cart.Lines[0].Name; c.Method() == http.MethodPost {
		screen.Quote, screen.Err = h.placeAndPay(c, workspace, who, cart)
		screen.Paid = screen.Err == nil
	} else {
		screen.Quote, screen.Err = h.Checkout.Quote(ctx, workspace, who, cart)
	}
	return c.Present(screen.Err, screens.Cashier(screen))
}

func (h *handlers) cashiersCart(c *route.Call, workspace identity.Workspace) (checkout.Cart, error) {
	if id := c.Query("token"); id != "" {
		kept, err := h.Sales.Find(c.UserContext(), workspace.ID, id)
		line := pricing.Line{ID: "1", Name: kept.Token.Name, Product: kept.Token.Product, UnitPrice: field.Money(kept.Token.ListPrice), Quantity: 1}
		return checkout.Cart{Lines: []pricing.Line{line}, SaleToken: id}, err
	}
	product, err := h.Engine.Catalog.Desk(identity.System(workspace)).Product(c.UserContext(), c.Query("product"))
	line := pricing.Line{ID: "1", Name: product.Title, Product: product.ID, Shop: product.Shop, Category: product.Category, UnitPrice: product.Price, Quantity: 1}
	return checkout.Cart{Lines: []pricing.Line{line}}, err
}

func (h *handlers) placeAndPay(c *route.Call, workspace identity.Workspace, who identity.Participant, cart checkout.Cart) (checkout.Quote, error) {
	placing := doc.From(cart).Set("id", doc.Text(c.FormValue("order"))).Set("payable", doc.Text(c.FormValue("payable")))
	order, _, err := h.Checkout.Place(c.UserContext(), workspace, who, placing)
	if err == nil {
		order, err = h.Checkout.Pay(c.UserContext(), workspace.ID, order.ID)
	}
	return order.Quote, err
}
