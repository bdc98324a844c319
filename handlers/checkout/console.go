package checkout

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	screens "waggle/components/checkout"
	"waggle/components/form"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/money"
	"waggle/internal/sheet"
	"waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
)

func (h Handlers) mountConsole(r *route.Router) {
	const view = identity.ViewAwards
	r.Nav(ui.NavItem{Group: "nav.commerce", Label: "checkout.title", Icon: "bag", Href: screens.Path}, view)
	r.Console(http.MethodGet, screens.Path, view, h.showOrders)
	r.Console(http.MethodGet, screens.Path+"/orders.csv", view, h.exportOrders)
	r.Console(http.MethodGet, screens.Path+"/orders/:order", view, h.showOrder)
	r.Console(http.MethodGet, screens.SimulatorPath, view, h.simulator)
	r.Console(http.MethodPost, screens.SimulatorPath, view, h.simulator)
	r.Console(http.MethodGet, screens.SettingsPath, view, h.showSettings)
	r.Console(http.MethodPost, screens.SettingsPath, identity.EditCampaigns, h.saveSettings)
}

func (h Handlers) showOrders(c *route.Call) error {
	found, next, err := h.orders(c)
	if err != nil {
		return err
	}
	return c.Show(screens.Orders(c.Actor, found, next))
}

func (h Handlers) exportOrders(c *route.Call) error {
	workspace, currency := c.Actor.Workspace, money.Currency(c.Actor.Workspace.Currency)
	filter := checkout.Filter{Search: strings.Clone(strings.TrimSpace(c.Query("q"))), Status: checkout.Status(strings.Clone(c.Query("status"))), Limit: sheet.PageRows}
	ctx, zone := c.UserContext(), workspace.Zone()
	return c.Download("orders.csv", "text/csv; charset=utf-8", func(out io.Writer) error {
		header := []string{"id", "participant", "status", "placedAt", "currency", "payable", "saved"}
		return sheet.WritePages(out, header, func(before ledger.ID) (rows [][]string, last ledger.ID, err error) {
			filter.Before = before
			found, err := h.Checkout.Orders(ctx, workspace.ID, filter)
			for _, each := range found {
				last, rows = each.Number, append(rows, []string{
					each.OrderID, each.Participant, string(each.Status), each.PlacedAt().In(zone).Format(time.RFC3339), currency.Code(), currency.Major(each.Payable), currency.Major(each.Saved),
				})
			}
			return rows, last, err
		})
	})
}

func (h Handlers) showOrder(c *route.Call) error {
	order, err := h.order(c)
	if err != nil {
		return err
	}
	shops, err := h.shopsIn(c, order.Items)
	if err != nil {
		return err
	}
	return c.Show(screens.Order(c.Actor, order, shops))
}

func (h Handlers) shopsIn(c *route.Call, lines []pricing.Line) (screens.Shops, error) {
	ids := make([]string, len(lines))
	for i, line := range lines {
		ids[i] = line.Shop
	}
	return h.Catalog.Desk(c.Actor).ShopNames(c.UserContext(), ids)
}

func (h Handlers) simulator(c *route.Call) error {
	workspace := c.Actor.Workspace
	refs, err := h.Checkout.Lendable(c.UserContext(), workspace.ID)
	if err != nil {
		return err
	}
	screen := screens.SimulatorProps{Fields: form.Props{Schema: checkout.SimulationSchema().Schema, Refs: refs, Zone: workspace.Zone()}}
	if c.Method() == http.MethodGet {
		screen.Fields.Values = doc.From(map[string]any{"drafts": true, "lines": []map[string]any{{"unitPrice": 120_00, "quantity": 1}}})
		return c.Show(screens.Simulator(screen))
	}
	if screen.Fields.Values, err = c.Input(); err != nil {
		return err
	}
	for i, line := range screen.Fields.Values.Get("lines").Elements() { // staff are not asked for ids
		if line.Kind == doc.Map {
			line.Set("id", doc.Text(strconv.Itoa(i+1)))
		}
	}
	asked, quote, err := h.Checkout.Simulate(c.UserContext(), workspace, screen.Fields.Values)
	if screen.Fields.Err = err; err == nil {
		screen.Items, screen.Quote = asked.Lines, &quote
		screen.Shops, err = h.shopsIn(c, asked.Lines)
	}
	return c.Present(err, screens.Simulator(screen))
}

func (h Handlers) showSettings(c *route.Call) error {
	settings, err := h.Checkout.Settings(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Show(screens.Settings(c.Actor, form.Props{Schema: checkout.SettingsSchema().Schema, Values: doc.From(settings)}))
}

func (h Handlers) saveSettings(c *route.Call) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	if _, err := h.Checkout.SaveSettings(c.UserContext(), c.Actor, typed); err != nil {
		return c.ShowAgain(err, screens.Settings(c.Actor, form.Props{Schema: checkout.SettingsSchema().Schema, Values: typed, Err: err}))
	}
	return c.Done(c.Href(screens.SettingsPath), "campaigns.done.saved")
}
