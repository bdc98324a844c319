package catalog

import (
	"cmp"
	"errors"
	"io"
	"net/http"

	screens "waggle/components/catalog"
	"waggle/components/form"
	"waggle/components/ui"
	"waggle/handlers/account"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/sheet"
	"waggle/models/catalog"
	"waggle/models/identity"
)

// mountConsole serves the same screens to staff and to merchants. A record's id is in the query, since it may be any text.
func (h Handlers) mountConsole(r *route.Router) {
	const staff, own, run = screens.StaffPath, screens.MerchantPath, identity.RunShop
	r.Nav(ui.NavItem{Group: "nav.commerce", Label: "catalog.title", Icon: "tag", Href: staff}, view)
	r.Nav(ui.NavItem{Label: "shop.mine", Icon: "tag", Href: own}, run)
	both := func(method, path string, needs identity.Permission, handle func(call) error) {
		r.Console(method, staff+path, needs, h.at(handle))
		r.Console(method, own+path, run, h.at(handle))
	}
	both(http.MethodGet, "", view, listProducts)
	both(http.MethodGet, "/products.csv", view, exportProducts)
	both(http.MethodGet, "/product", view, showProduct)
	both(http.MethodPost, "/product", edit, saveProduct)
	both(http.MethodPost, "/product/delete", edit, func(c call) error {
		return c.finish(c.desk.DeleteProduct(c.UserContext(), c.Query("id")), "", "parts.done.deleted")
	})
	both(http.MethodGet, "/imports", edit, func(c call) error { return c.Show(screens.Import(c.desk, "", nil, nil)) })
	both(http.MethodPost, "/imports", edit, importFile)
	both(http.MethodGet, "/shop", view, func(c call) error { return showShop(c, nil, nil, nil) })
	both(http.MethodPost, "/shop", edit, saveShop)
	both(http.MethodGet, "/calls", view, listCalls)
	both(http.MethodGet, "/calls/:campaign/:call", view, h.enter)
	both(http.MethodPost, "/calls/:campaign/:call", edit, h.enter)
	r.Console(http.MethodGet, staff+"/shops", view, h.at(h.listShops))
	r.Console(http.MethodPost, staff+"/shop/delete", edit, h.at(func(c call) error {
		return c.finish(c.desk.DeleteShop(c.UserContext(), c.Query("id")), "/shops", "parts.done.deleted")
	}))
	r.Console(http.MethodPost, staff+"/shop/merchants", edit, h.at(h.invite))
	r.Console(http.MethodPost, staff+"/shop/merchants/remove", edit, h.at(func(c call) error {
		return c.finish(h.dismiss(c, c.Query("id"), c.Query("email")), screens.ShopPath(c.Query("id")), "account.saved")
	}))
}

func (c call) finish(err error, path, flash string) error {
	if err != nil {
		return err
	}
	return c.Done(c.Href(screens.Root(c.desk)+path), flash)
}

func listProducts(c call) error {
	found, next, err := c.products(c.Query("shop"))
	shops, unread := c.desk.ShopChoices(c.UserContext())
	if err = errors.Join(err, unread); err != nil {
		return err
	}
	return c.Show(screens.Products(c.desk, found, shops, next))
}

func exportProducts(c call) error {
	ctx, desk, shop, search := c.UserContext(), c.desk, c.Query("shop"), c.Query("q")
	return c.Download("products.csv", sheet.ContentType, func(out io.Writer) error { return desk.WriteProducts(ctx, shop, search, out) })
}

// typed is the posted form. A record keeps the id that it has.
func (c call) typed(id string) (*doc.Node, error) {
	typed, err := c.Input()
	if err == nil && id != "" {
		typed = typed.Without("id").Set("id", doc.Text(id))
	}
	return typed, err
}

func productForm(c call, values *doc.Node, refusal error) error {
	shops, err := c.desk.ShopChoices(c.UserContext())
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Product(c.desk, form.Props{Schema: catalog.ProductSchema().Schema, Values: values, Err: refusal, Refs: field.Refs{"shop": shops}}))
}

func showProduct(c call) error {
	if c.Query("id") == "" {
		return productForm(c, doc.NewMap().Set("shop", doc.Text(c.desk.Own)), nil)
	}
	product, err := c.desk.Product(c.UserContext(), c.Query("id"))
	if err != nil {
		return err
	}
	return productForm(c, doc.From(product), nil)
}

func saveProduct(c call) error {
	typed, err := c.typed(c.Query("id"))
	if err != nil {
		return err
	}
	if _, err := c.desk.PutProduct(c.UserContext(), typed, c.Query("id") == ""); err != nil {
		return productForm(c, typed, err)
	}
	return c.finish(nil, "", "campaigns.done.saved")
}

func importFile(c call) error {
	read := catalog.Desk.ImportProducts
	if c.Query("of") == "shops" && c.desk.Own == "" {
		read = catalog.Desk.ImportShops
	}
	report, err := c.upload(read)
	if err != nil {
		return c.ShowAgain(err, screens.Import(c.desk, c.FormValue("encoding"), nil, err))
	}
	return c.Show(screens.Import(c.desk, c.FormValue("encoding"), &report, nil))
}

func (h Handlers) listShops(c call) error {
	found, next, err := c.shops()
	if err != nil {
		return err
	}
	link, email := c.Revealed(h.Secret, screens.StaffPath+"/shops")
	return c.Show(screens.Shops(c.desk, found, next, link, email))
}

func (c call) shopID() string { return cmp.Or(c.desk.Own, c.Query("id")) }

// showShop shows what is stored, unless something was typed.
func showShop(c call, typed *doc.Node, refusal, notInvited error) error {
	screen := screens.ShopProps{Desk: c.desk, ID: c.shopID(), Fields: form.Props{Schema: catalog.ShopSchema().Schema, Values: typed, Err: refusal}, NotInvited: notInvited}
	if screen.ID != "" {
		shop, err := c.desk.Shop(c.UserContext(), screen.ID)
		if err == nil {
			screen.Merchants, err = c.desk.Merchants(c.UserContext(), screen.ID)
		}
		if err != nil {
			return err
		}
		screen.Name, screen.Email, screen.Fields.Values = shop.Name, c.FormValue("email"), cmp.Or(typed, doc.From(shop))
	}
	return c.Present(cmp.Or(refusal, notInvited), screens.Shop(screen))
}

func saveShop(c call) error {
	typed, err := c.typed(c.shopID())
	if err != nil {
		return err
	}
	shop, err := c.desk.PutShop(c.UserContext(), typed, c.shopID() == "")
	if err != nil {
		return showShop(c, typed, err, nil)
	}
	return c.finish(nil, screens.ShopPath(shop.ID), "campaigns.done.saved")
}

type address struct {
	Email string `json:"email" field:"required,email"`
}

// addMerchant invites first, which refuses anyone who is a member already. So no shop can take another's merchant over.
func (h Handlers) addMerchant(c call, shop string) (email, link string, err error) {
	if _, err := c.desk.Shop(c.UserContext(), shop); err != nil {
		return "", "", err
	}
	typed, _, err := route.Read(c.Call, field.For[address]("merchant"))
	if err != nil {
		return "", "", err
	}
	token, err := h.Staff.Invite(c.UserContext(), c.Actor, identity.Invitee{Email: typed.Email, RoleChoice: identity.RoleChoice{Role: identity.Merchant}})
	if err == nil {
		err = c.desk.AddMerchant(c.UserContext(), shop, typed.Email)
	}
	return typed.Email, c.Origin() + account.JoinPath + token, err
}

func (h Handlers) invite(c call) error {
	email, link, err := h.addMerchant(c, c.Query("id"))
	if fault.Is(err, fault.NotFound) {
		return err
	} else if err != nil {
		return showShop(c, nil, nil, err)
	}
	return c.Reveal(h.Secret, screens.StaffPath+"/shops", link, email)
}

func (h Handlers) dismiss(c call, shop, email string) error {
	if err := c.desk.RemoveMerchant(c.UserContext(), shop, email); err != nil {
		return err
	}
	return h.Staff.Dismiss(c.UserContext(), c.Actor, email, identity.Merchant)
}
