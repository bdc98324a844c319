// Package checks owns the routes of reconciliation: checks, their differences, comparisons and partners' statements.
package checks

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"

	screens "waggle/components/checks"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/live"
	"waggle/internal/sheet"
	"waggle/models/identity"
	"waggle/models/reconcile"
)

const (
	tag      = "Reconciliation"
	needs    = identity.KeepBooks
	pageSize = 50
	all, one = reconcile.Path, reconcile.Path + "/:check"
	accepted = one + "/differences/:difference/accept"
)

// Handlers are the routes.
type Handlers struct {
	Reconciler *reconcile.Reconciler
	Hub        *live.Hub
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	r.Nav(ui.NavItem{Group: "nav.finance", Label: "reconcile.title", Icon: "check", Href: all}, needs)
	h.mountComparisons(r)
	h.mountStatements(r)
	r.Console(http.MethodGet, all, needs, func(c *route.Call) error {
		standings, err := h.Reconciler.Standings(c.UserContext(), c.Actor.Workspace.ID)
		if err != nil {
			return err
		}
		return c.Show(screens.Checks(c.Actor, standings))
	})
	r.Console(http.MethodGet, one, needs, func(c *route.Call) error { return h.show(c, nil) })
	r.Console(http.MethodGet, one+"/live", needs, h.follow)
	r.Console(http.MethodGet, one+"/differences.csv", needs, h.export)
	r.Console(http.MethodPost, one+"/runs", needs, func(c *route.Call) error {
		if _, err := h.Reconciler.Start(c.UserContext(), c.Actor.Workspace.ID, c.Params("check")); err != nil {
			return err
		}
		return c.Done(c.Href(all+"/"+c.Params("check")), "")
	})
	r.Console(http.MethodPost, accepted, needs, func(c *route.Call) error {
		if err := h.accept(c); err != nil {
			return h.show(c, err)
		}
		return c.Done(c.Href(all+"/"+c.Params("check")), "reconcile.done.accepted")
	})
	h.mountAPI(r)
}

func filterOf(c *route.Call) reconcile.Filter {
	return reconcile.Filter{Past: c.QueryBool("past"), After: int64(c.QueryInt(ui.CursorParam)), Limit: pageSize + 1}
}

func (h Handlers) read(ctx context.Context, actor identity.Actor, key string, filter reconcile.Filter) (screen screens.CheckProps, err error) {
	screen.Actor, screen.Filter = actor, filter
	if screen.Standing, err = h.Reconciler.Standing(ctx, actor.Workspace.ID, key); err != nil {
		return screen, err
	}
	found, err := h.Reconciler.Differences(ctx, actor.Workspace.ID, key, filter)
	screen.Differences, screen.Next = route.Page(found, pageSize, func(each reconcile.Difference) int64 { return each.ID })
	return screen, err
}

func (h Handlers) show(c *route.Call, refusal error) error {
	screen, err := h.read(c.UserContext(), c.Actor, c.Params("check"), filterOf(c))
	if err != nil {
		return err
	}
	accepting, _ := strconv.ParseInt(c.Params("difference", c.Query("accept")), 10, 64) // none is 0
	return c.Present(refusal, screens.Check(screen, accepting, refusal))
}

func (h Handlers) follow(c *route.Call) error {
	actor, key, filter := c.Actor, c.Params("check"), filterOf(c)
	if _, err := h.Reconciler.Standing(c.UserContext(), actor.Workspace.ID, key); err != nil {
		return err
	}
	topic := "check/" + key + "/" + strconv.FormatBool(filter.Past) + strconv.FormatInt(filter.After, 10)
	return c.Watch(h.Hub, topic, time.Second, func(ctx context.Context) (templ.Component, error) {
		screen, err := h.read(ctx, actor, key, filter)
		return screens.Findings(screen), err
	})
}

func (h Handlers) export(c *route.Call) error {
	ctx, workspace, lang, filter := c.UserContext(), c.Actor.Workspace.ID, c.Lang(), filterOf(c)
	standing, err := h.Reconciler.Standing(ctx, workspace, c.Params("check"))
	if err != nil {
		return err
	}
	return c.Download(standing.Key+"-differences.csv", sheet.ContentType, func(out io.Writer) error {
		return sheet.WritePages(out, []string{"id", "state", "found", "difference", "acceptedBy", "note"}, func(after int64) (rows [][]string, last int64, err error) {
			found, err := h.Reconciler.Differences(ctx, workspace, standing.Key, reconcile.Filter{Past: filter.Past, After: after, Limit: sheet.PageRows})
			for _, each := range found {
				at := time.UnixMilli(each.FoundMilli).UTC().Format(time.RFC3339)
				rows, last = append(rows, []string{strconv.FormatInt(each.ID, 10), string(each.State), at, each.Words[lang], each.AcceptedBy, each.Note}), each.ID
			}
			return rows, last, err
		})
	})
}

func (h Handlers) accept(c *route.Call) error {
	id, err := c.ID("difference")
	if err != nil {
		return err
	}
	input, err := c.Input()
	if err != nil {
		return err
	}
	return h.Reconciler.Accept(c.UserContext(), c.Actor, c.Params("check"), id, input)
}
