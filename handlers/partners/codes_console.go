package partners

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/form"
	screens "waggle/components/partners"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/live"
	"waggle/models/code"
	"waggle/models/identity"
)

const shownImports, shownRejections = 10, 100

func (h Codes) mountConsole(r *route.Router) {
	r.Nav(ui.NavItem{Group: "nav.commerce", Label: "code.lists", Icon: "key", Href: listsPath}, view)
	r.Console(fiber.MethodGet, listsPath, view, func(c *route.Call) error { return h.showLists(c, form.Props{}) })
	r.Console(fiber.MethodPost, listsPath, edit, func(c *route.Call) error {
		list, input, err := h.create(c)
		if err != nil {
			return h.showLists(c, form.Props{Values: input, Err: err})
		}
		return c.Done(c.Href(listsPath+"/"+list.Name), "")
	})
	r.Console(fiber.MethodGet, listPath, view, h.withList(h.showList))
	r.Console(fiber.MethodGet, listPath+"/live", view, h.withList(h.watch))
	r.Console(fiber.MethodGet, listPath+"/codes.csv", seeCodes, h.withList(h.export))
	r.Console(fiber.MethodPost, listPath, edit, func(c *route.Call) error {
		_, err := h.change(c)
		return done(c, listsPath+"/"+c.Params("list"), "account.saved", err)
	})
	r.Console(fiber.MethodPost, listPath+"/imports", edit, func(c *route.Call) error {
		draft, _, err := h.upload(c)
		return done(c, fmt.Sprintf("%s/%s/imports/%d", listsPath, c.Params("list"), draft.ID), "", err)
	})
	r.Console(fiber.MethodGet, importPath, seeCodes, h.withImport(h.showImport))
	r.Console(fiber.MethodGet, importPath+"/rejected.csv", seeCodes, h.withImport(h.report))
	r.Console(fiber.MethodPost, importPath, edit, h.withImport(func(c *route.Call, list code.List, draft code.Import) error {
		fields, err := c.Input()
		if err == nil {
			_, err = h.start(c, draft, fields)
		}
		return done(c, listsPath+"/"+list.Name, "code.import.started", err)
	}))
	r.Console(fiber.MethodPost, listPath+"/withdraw", edit, func(c *route.Call) error {
		_, err := h.Lists.Withdraw(c.UserContext(), c.Actor, c.Params("list"))
		return done(c, listsPath+"/"+c.Params("list"), "code.withdrawn", err)
	})
	r.Console(fiber.MethodPost, listPath+"/delete", edit, func(c *route.Call) error {
		return done(c, listsPath, "code.deleted", h.Lists.Delete(c.UserContext(), c.Actor, c.Params("list")))
	})
}

func done(c *route.Call, path, flash string, err error) error {
	if err != nil {
		return err
	}
	return c.Done(c.Href(path), flash)
}

func (h Codes) showLists(c *route.Call, typed form.Props) error {
	lists, err := h.Lists.All(c.UserContext(), c.Actor.Workspace.ID, c.Query("q"))
	if err != nil {
		return err
	}
	typed.Schema = newListSchema().Schema
	screen := screens.Lists(lists, c.Actor.Can(edit), typed)
	if typed.Err != nil {
		return c.ShowAgain(typed.Err, screen)
	}
	return c.Show(screen)
}

func (h Codes) stock(ctx context.Context, actor identity.Actor, name, href string) (stock screens.Stock, err error) {
	stock = screens.Stock{Href: href, Zone: actor.Workspace.Zone(), CanEdit: actor.Can(edit), CanSee: actor.Can(seeCodes)}
	if stock.List, err = h.Lists.Get(ctx, actor.Workspace.ID, name); err == nil {
		stock.Imports, err = h.Lists.Imports(ctx, stock.List, shownImports)
	}
	return stock, err
}

func (h Codes) showList(c *route.Call, list code.List) error {
	stock, err := h.stock(c.UserContext(), c.Actor, list.Name, c.Href(listsPath+"/"+list.Name))
	var codes []code.Code
	if err == nil && stock.CanSee {
		codes, err = h.codes(c, list, strings.TrimSpace(c.Query("q")))
	}
	if err != nil {
		return err
	}
	return c.Show(screens.List(c.Actor, stock, codes))
}

func (h Codes) watch(c *route.Call, list code.List) error {
	actor, token, href := c.Actor, c.Cookies(route.SessionCookie), c.Href(listsPath+"/"+list.Name)
	return h.Hub.Serve(c.Ctx, live.Subscription{
		Topic: fmt.Sprintf("codes/%d/%t/%t", list.ID, actor.Can(edit), actor.Can(seeCodes)), Lang: c.Lang(), Every: time.Second,
		Render: func(ctx context.Context) ([]byte, error) {
			var html bytes.Buffer
			stock, err := h.stock(ctx, actor, list.Name, href)
			if err == nil {
				err = screens.StockNow(stock).Render(ctx, &html)
			}
			return html.Bytes(), err
		},
		Allowed: func(ctx context.Context) bool {
			session, err := h.Auth.Session(ctx, token)
			if err != nil {
				return !fault.Is(err, fault.NotSignedIn)
			}
			membership, member := session.In(actor.Workspace.Slug)
			_, err = h.Lists.Get(ctx, actor.Workspace.ID, list.Name)
			return member && session.As(membership).Can(view) && !fault.Is(err, fault.NotFound)
		},
	})
}

func (h Codes) showImport(c *route.Call, list code.List, found code.Import) error {
	href := c.Href(listsPath + "/" + list.Name)
	switch found.State {
	case code.Draft:
		found.Reading = code.Reading{Column: c.Query("column"), Encoding: c.Query("encoding")}
		preview, err := h.Lists.Preview(c.UserContext(), found, found.Reading)
		if err != nil {
			return err
		}
		return c.Show(screens.Preview(list, href, found, preview))
	case code.Done:
		var first []code.Rejection
		for each, err := range h.Lists.Rejections(c.UserContext(), found) {
			if err != nil {
				return err
			}
			if first = append(first, each); len(first) == shownRejections {
				break
			}
		}
		return c.Show(screens.Report(list, href, found, first))
	default:
		return c.Done(href, "")
	}
}
