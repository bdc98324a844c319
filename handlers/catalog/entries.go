package catalog

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	frame "waggle/components/campaigns"
	screens "waggle/components/catalog"
	"waggle/components/ui"
	"waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/sheet"
	"waggle/models/campaign"
)

func (h Handlers) mountEntries(r *route.Router) {
	const path = string(frame.SaleTab)
	inside := campaigns.Inside(r, h.Campaigns)
	inside(http.MethodGet, path, view, func(c *route.Call, place frame.Place) error { return h.showEntries(c, place, nil) })
	inside(http.MethodPost, path, edit, h.decide)
	inside(http.MethodGet, path+"/entries.csv", view, func(c *route.Call, place frame.Place) error {
		ctx, desk, filter := c.UserContext(), h.Catalog.Desk(c.Actor), filterIn(c)
		return c.Download(place.Campaign.Slug+"-entries.csv", sheet.ContentType, func(out io.Writer) error { return desk.WriteEntries(ctx, place.Campaign, filter, out) })
	})
}

func (h Handlers) showEntries(c *route.Call, place frame.Place, refusal error) error {
	own := call{c, h.Catalog.Desk(c.Actor)}
	entries, next, err := own.entries(place.Campaign)
	scope, noScope := h.Campaigns.Scope(c.UserContext(), place.Campaign)
	shops, noShops := own.desk.ShopChoices(c.UserContext())
	if err = errors.Join(err, noScope, noShops); err != nil {
		return err
	}
	scope.Refs["shop"] = shops
	return c.Present(refusal, screens.Entries(screens.EntriesProps{Place: place, Entries: entries, Next: next, Refs: scope.Refs, Err: refusal, Ticked: ticked(c), Reason: c.FormValue("reason")}))
}

func ticked(c *route.Call) (ids []int64) {
	for _, each := range c.Request().PostArgs().PeekMulti("entry") {
		id, _ := strconv.ParseInt(string(each), 10, 64)
		ids = append(ids, id)
	}
	return ids
}

// decide takes the ticked entries, or all that the address's filter finds.
func (h Handlers) decide(c *route.Call, place frame.Place) (err error) {
	ids := ticked(c)
	switch action := c.FormValue("action"); {
	case action == "pin" && len(ids) == 0:
		err = fault.New(fault.Invalid, "entry.error.none")
	case action == "pin":
		_, err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error { return h.Catalog.Pin(edit, c.FormValue("shelf"), ids) })
	default:
		review := map[string]any{"status": action, "reason": c.FormValue("reason"), "ids": ids, "upTo": c.FormValue("upTo"), "matching": filterIn(c)}
		_, err = h.Catalog.Desk(c.Actor).Review(c.UserContext(), place.Campaign, doc.From(review))
	}
	if err != nil {
		return h.showEntries(c, place, err)
	}
	return c.Done(ui.WithQuery(c.RenderContext()), "entry.done."+c.FormValue("action"))
}

func listCalls(c call) error {
	found, err := c.desk.Openings(c.UserContext())
	if err != nil {
		return err
	}
	return c.Show(screens.Calls(c.desk, found, time.Now()))
}

// enter shows one shop's products in a call, after entering what was posted.
func (h Handlers) enter(c call) (err error) {
	ctx, screen := c.UserContext(), screens.EnterProps{Desk: c.desk, Shop: cmp.Or(c.desk.Own, c.Query("shop")), Now: time.Now()}
	if screen.Call, err = c.desk.Opening(ctx, c.Params("campaign"), c.Params("call")); err != nil {
		return err
	}
	if c.Method() == http.MethodPost {
		if screen.Typed, err = c.Input(); err != nil {
			return err
		}
		asked := screen.Typed.Only("entries").Set("shop", doc.Text(screen.Shop)).Set("allowance", doc.From(screen.Typed.Get("allowance") != nil))
		if screen.Refused, screen.Err = c.desk.Enter(ctx, screen.Call, asked); screen.Err == nil && len(screen.Refused) == 0 {
			return c.Done(ui.WithQuery(c.RenderContext()), "entry.done.sent")
		}
	}
	if allowance, missing := h.Promotions.Get(ctx, screen.Call.Campaign, screen.Call.Settings.Allowance); missing == nil {
		screen.Deal, screen.Share = allowance.Settings.Summary(allowance.Own, screen.Call.Campaign.Currency), allowance.Settings.ShopPercent()
	}
	if screen.Shops, err = c.desk.ShopChoices(ctx); err == nil && screen.Shop != "" {
		var unread error
		screen.Products, screen.Next, err = c.products(screen.Shop)
		screen.Entries, screen.Joined, unread = c.desk.Entered(ctx, screen.Call, screen.Shop)
		err = errors.Join(err, unread)
	}
	if err != nil {
		return err
	}
	return c.Present(screen.Err, screens.Enter(screen))
}
