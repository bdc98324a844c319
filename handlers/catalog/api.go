package catalog

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"time"

	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/sale"
)

const tag = "Catalogue and sales"

type productList struct {
	Products []catalog.Product `json:"products"`
	Next     string            `json:"next,omitempty"`
}

type shopList struct {
	Shops []catalog.Shop `json:"shops"`
	Next  string         `json:"next,omitempty"`
}

type entryList struct {
	Entries []catalog.Entry `json:"entries"`
	Next    string          `json:"next,omitempty"`
}

type invitation struct {
	Link string `json:"link" doc:"It works once, for seven days. Pass it on yourself."`
}

type rejection struct {
	Sheet  string `json:"sheet,omitempty"`
	Line   int    `json:"line,omitempty"`
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

type importReport struct {
	Accepted   int         `json:"accepted"`
	Rejected   int         `json:"rejected"`
	Rejections []rejection `json:"rejections" doc:"The first 1,000."`
	Unread     []string    `json:"unreadColumns,omitempty" doc:"Headers that were not recognized. Their cells changed nothing."`
}

type screening struct {
	Refused []rejection `json:"refused" doc:"Products that broke a rule, and stay as they were. The others are entered."`
}

type reviewed struct {
	Changed int64 `json:"changed"`
}

type token struct {
	ID          string      `json:"id"`
	Status      sale.Status `json:"status" doc:"held, ordered, bought or lapsed."`
	Participant string      `json:"participant"`
	Name        string      `json:"name"`
	Product     string      `json:"product"`
	Price       int64       `json:"price"`
	ListPrice   int64       `json:"listPrice"`
	Expires     time.Time   `json:"expires"`
}

// param is a host's id in the path. One that is not escaped properly names nothing.
func (c call) param(name string) string {
	id, _ := url.PathUnescape(c.Params(name))
	return id
}

// answer sends a value, or no content for nil.
func (h Handlers) answer(handle func(call) (any, error)) route.Handler {
	return h.at(func(c call) error {
		value, err := handle(c)
		if err != nil {
			return err
		} else if value == nil {
			return c.SendStatus(http.StatusNoContent)
		}
		return c.JSON(value)
	})
}

func (h Handlers) mountAPI(r *route.Router) {
	add := func(method, path string, needs identity.Permission, operation route.Operation, handle func(call) (any, error)) {
		if operation.Tag = tag; operation.Answer == nil {
			operation.Status = http.StatusNoContent
		}
		r.API(method, path, needs, h.answer(handle), operation)
	}
	paged := map[string]string{"q": "Words to find.", "after": "The previous page's `next`."}
	filtered := func(names ...string) map[string]string {
		query := maps.Clone(paged)
		for _, name := range names {
			query[name] = "Only those with this " + name + "."
		}
		return query
	}
	importing := func(path, id, summary string, read importer) {
		operation := route.Operation{ID: id, Summary: summary, Description: "Multipart `file` (CSV or XLSX), and optional `encoding`.", BodyTypes: []string{"multipart/form-data"}, Answer: importReport{}}
		add(http.MethodPost, path, edit, operation, func(c call) (any, error) { return reportOf(c, read) })
	}
	const product, shop, below = "/products/:product", "/shops/:shop", "/campaigns/:campaign"
	add(http.MethodGet, "/products", view, route.Operation{ID: "listProducts", Summary: "List products, newest first", Query: filtered("shop"), Answer: productList{}}, sendProducts)
	importing("/products/imports", "importProducts", "Add and change products from a file", catalog.Desk.ImportProducts)
	add(http.MethodGet, product, view, route.Operation{ID: "getProduct", Summary: "Read a product", Answer: catalog.Product{}},
		func(c call) (any, error) { return c.desk.Product(c.UserContext(), c.param("product")) })
	add(http.MethodPut, product, edit, route.Operation{ID: "putProduct", Summary: "Add or replace a product", Body: catalog.Product{}, Answer: catalog.Product{}}, putProduct)
	add(http.MethodDelete, product, edit, route.Operation{ID: "deleteProduct", Summary: "Delete a product and its entries"},
		func(c call) (any, error) { return nil, c.desk.DeleteProduct(c.UserContext(), c.param("product")) })

	add(http.MethodGet, "/shops", view, route.Operation{ID: "listShops", Summary: "List shops, newest first", Query: paged, Answer: shopList{}}, sendShops)
	importing("/shops/imports", "importShops", "Add and change shops and their stores from a file", catalog.Desk.ImportShops)
	add(http.MethodGet, shop, view, route.Operation{ID: "getShop", Summary: "Read a shop", Answer: catalog.Shop{}},
		func(c call) (any, error) { return c.desk.Shop(c.UserContext(), c.param("shop")) })
	add(http.MethodPut, shop, edit, route.Operation{ID: "putShop", Summary: "Add or replace a shop", Body: catalog.Shop{}, Answer: catalog.Shop{}}, putShop)
	add(http.MethodDelete, shop, edit, route.Operation{ID: "deleteShop", Summary: "Delete a shop that has no products or merchants"},
		func(c call) (any, error) { return nil, c.desk.DeleteShop(c.UserContext(), c.param("shop")) })
	add(http.MethodPost, shop+"/merchants", edit, route.Operation{ID: "inviteMerchant", Summary: "Invite a merchant", Body: address{}, Answer: invitation{}}, func(c call) (any, error) {
		_, link, err := h.addMerchant(c, c.param("shop"))
		return invitation{link}, err
	})
	add(http.MethodDelete, shop+"/merchants", edit, route.Operation{ID: "removeMerchant", Summary: "Remove a merchant", Query: map[string]string{"email": "Their address."}},
		func(c call) (any, error) { return nil, h.dismiss(c, c.param("shop"), c.Query("email")) })

	add(http.MethodPost, below+"/calls/:call/entries", edit, route.Operation{ID: "enterProducts", Summary: "Enter or withdraw a shop's products", Body: catalog.Entering{}, Answer: screening{}}, sendEntering)
	add(http.MethodGet, below+"/sale-entries", view, route.Operation{ID: "listSaleEntries", Summary: "Search entries, newest first", Query: filtered("call", "shop", "category", "status"), Answer: entryList{}},
		h.within(func(c call, in *campaign.Campaign) (any, error) {
			found, next, err := c.entries(in)
			return entryList{found, next}, err
		}))
	add(http.MethodPost, below+"/sale-entries/reviews", edit, route.Operation{ID: "reviewSaleEntries", Summary: "Approve or reject entries", Body: catalog.Review{}, Answer: reviewed{}}, h.within(sendReview))
	add(http.MethodGet, below+"/shelves/:shelf", view, route.Operation{ID: "getShelf", Summary: "Read what a shelf shows", Answer: catalog.Shown{}},
		h.within(func(c call, in *campaign.Campaign) (any, error) {
			return h.Catalog.Show(c.UserContext(), in, c.Params("shelf"), false)
		}))
	r.API(http.MethodGet, below+"/sales/:sale", view, api.Within(h.Campaigns, h.sendSale), route.Operation{ID: "getSale", Tag: tag, Summary: "See a flash sale, exactly", Answer: sale.Standing{}})
	add(http.MethodGet, "/sale-tokens/:saleToken", identity.ActForParticipants, route.Operation{ID: "getSaleToken", Summary: "Read a token, for your cashier", Answer: token{}}, func(c call) (any, error) {
		kept, err := h.Sales.Find(c.UserContext(), c.Actor.Workspace.ID, c.Params("saleToken"))
		t := kept.Token
		return token{t.ID.String(), kept.StatusAt(time.Now()), t.Participant, t.Name, t.Product, t.Price, t.ListPrice, t.Expires}, err
	})
}

func (h Handlers) within(handle func(call, *campaign.Campaign) (any, error)) func(call) (any, error) {
	return func(c call) (any, error) {
		in, err := h.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
		if err != nil {
			return nil, err
		}
		return handle(c, in)
	}
}

func (h Handlers) sendSale(c *route.Call, in *campaign.Campaign) error {
	standing, err := h.Sales.Standing(c.UserContext(), in, c.Params("sale"))
	if err != nil {
		return err
	}
	return c.JSON(standing)
}

func sendProducts(c call) (any, error) {
	found, next, err := c.products(c.Query("shop"))
	list := productList{make([]catalog.Product, len(found)), next}
	for i, row := range found {
		list.Products[i] = row.Product
	}
	return list, err
}

func sendShops(c call) (any, error) {
	found, next, err := c.shops()
	list := shopList{make([]catalog.Shop, len(found)), next}
	for i, row := range found {
		list.Shops[i] = row.Shop
	}
	return list, err
}

func putProduct(c call) (any, error) {
	typed, err := c.typed(c.param("product"))
	if err != nil {
		return nil, err
	}
	return c.desk.PutProduct(c.UserContext(), typed, false)
}

func putShop(c call) (any, error) {
	typed, err := c.typed(c.param("shop"))
	if err != nil {
		return nil, err
	}
	return c.desk.PutShop(c.UserContext(), typed, false)
}

func reportOf(c call, read importer) (any, error) {
	report, err := c.upload(read)
	answer := importReport{report.Accepted, report.Rejected, []rejection{}, report.Unread}
	for _, each := range report.Reasons {
		answer.Rejections = append(answer.Rejections, rejection{each.Sheet, each.Line, each.Cells[0], each.Reason.In(c.Lang())})
	}
	return answer, err
}

func sendEntering(c call) (any, error) {
	opening, err := c.desk.Opening(c.UserContext(), c.Params("campaign"), c.Params("call"))
	if err != nil {
		return nil, err
	}
	input, err := c.Input()
	if err != nil {
		return nil, err
	}
	refused, err := c.desk.Enter(c.UserContext(), opening, input)
	answer := screening{[]rejection{}}
	for _, id := range slices.Sorted(maps.Keys(refused)) {
		answer.Refused = append(answer.Refused, rejection{ID: id, Reason: refused[id].In(c.Lang())})
	}
	return answer, err
}

func sendReview(c call, in *campaign.Campaign) (any, error) {
	input, err := c.Input()
	if err != nil {
		return nil, err
	}
	changed, err := c.desk.Review(c.UserContext(), in, input)
	return reviewed{changed}, err
}
