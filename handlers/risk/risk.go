// Package risk owns the routes of risk scenes, their decisions and the review of what they hold.
package risk

import (
	"net/http"
	"strings"

	"waggle/components/form"
	screens "waggle/components/risk"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/risk"
)

const (
	pageSize = 50
	// Scenes and decisions hold devices and addresses, so they go with the permission that sees contacts.
	needs = identity.FulfilAwards
)

// Handlers are the routes.
type Handlers struct{ Scenes *risk.Scenes }

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const scene = screens.ScenesPath + "/:scene"
	r.Nav(ui.NavItem{Group: "nav.people", Label: "risk.title", Icon: "shield", Href: screens.Path}, needs)
	r.Console(http.MethodGet, screens.Path, needs, func(c *route.Call) error { return h.showDecisions(c, nil) })
	for path, as := range reviews() {
		r.Console(http.MethodPost, screens.Path+path, needs, func(c *route.Call) error {
			holds := c.Href(screens.Path + "?outcome=hold")
			if _, err := h.review(c, as); err != nil {
				c.Request().SetRequestURI(holds) // the list's links are made from its address
				return h.showDecisions(c, err)
			}
			return c.Done(holds, "risk.done."+string(as))
		})
	}
	r.Console(http.MethodGet, screens.ScenesPath, needs, h.listScenes)
	r.Console(http.MethodGet, screens.ScenesPath+"/_new", needs, func(c *route.Call) error {
		first := risk.Rule{Test: "velocity", Action: risk.Block, By: "device", Limit: 30, Within: "1m"}
		return h.showForm(c, doc.From(risk.Settings{WatchOnly: true, Rules: []risk.Rule{first}}), nil)
	})
	r.Console(http.MethodPost, screens.ScenesPath+"/_new", needs, h.save)
	r.Console(http.MethodGet, scene, needs, h.showScene)
	r.Console(http.MethodPost, scene, needs, h.save)
	r.Console(http.MethodPost, scene+"/delete", needs, func(c *route.Call) error {
		if err := h.Scenes.Delete(c.UserContext(), c.Actor, c.Params("scene")); err != nil {
			return err
		}
		return c.Done(c.Href(screens.ScenesPath), "parts.done.deleted")
	})
	h.mountAPI(r)
}

func reviews() map[string]risk.Outcome {
	return map[string]risk.Outcome{"/decisions/:decision/release": risk.Released, "/decisions/:decision/void": risk.Voided}
}

func (h Handlers) review(c *route.Call, as risk.Outcome) (risk.Decision, error) {
	id, err := ledger.ParseID(c.Params("decision"))
	if err != nil {
		return risk.Decision{}, err
	}
	return h.Scenes.Review(c.UserContext(), c.Actor, id, as)
}

// decisions gives one page of those that the query asks for, and the next page's cursor.
func (h Handlers) decisions(c *route.Call) (found []risk.Decision, next string, err error) {
	filter := risk.Filter{Outcome: risk.Outcome(c.Query("outcome")), Participant: strings.TrimSpace(c.Query("q")), Limit: pageSize + 1}
	filter.Before, _ = ledger.ParseID(c.Query("after")) // no cursor is the first page
	found, err = h.Scenes.Decisions(c.UserContext(), c.Actor.Workspace.ID, filter)
	found, next = route.Page(found, pageSize, func(each risk.Decision) ledger.ID { return each.ID })
	return found, next, err
}

func (h Handlers) showDecisions(c *route.Call, refusal error) error {
	found, next, err := h.decisions(c)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Decisions(c.Actor, found, next, refusal))
}

func (h Handlers) listScenes(c *route.Call) error {
	found, err := h.Scenes.List(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Show(screens.Scenes(found))
}

func (h Handlers) showForm(c *route.Call, values *doc.Node, refusal error) error {
	refs, err := h.Scenes.Refs(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Scene(c.Params("scene"), form.Props{Schema: risk.Schema().Schema, Values: values, Err: refusal, Refs: refs}))
}

func (h Handlers) showScene(c *route.Call) error {
	found, err := h.Scenes.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("scene"))
	if err != nil {
		return err
	}
	return h.showForm(c, doc.From(found.Settings), nil)
}

func (h Handlers) save(c *route.Call) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	slug, isNew := c.Params("scene", typed.Get("key").Scalar()), c.Params("scene") == ""
	if _, err := h.Scenes.Put(c.UserContext(), c.Actor, slug, typed.Without("key"), isNew); err != nil {
		return h.showForm(c, typed, err)
	}
	return c.Done(c.Href(screens.ScenesPath), "campaigns.done.saved")
}
