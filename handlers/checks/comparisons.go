package checks

import (
	"net/http"
	"strconv"
	"time"

	screens "waggle/components/checks"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/reconcile"
)

func (h Handlers) mountComparisons(r *route.Router) {
	r.Console(http.MethodGet, screens.NewPath, needs, func(c *route.Call) error {
		if c.Query("left") == "" {
			return h.showSources(c, nil)
		}
		return h.showForm(c, doc.From(reconcile.Comparison{Left: c.Query("left"), Right: c.Query("right"), Pairs: []reconcile.Pair{{}}, Extra: "neither", Every: "never"}), nil)
	})
	r.Console(http.MethodPost, screens.NewPath, needs, h.save)
	r.Console(http.MethodGet, one+"/edit", needs, func(c *route.Call) error {
		found, err := h.Reconciler.Standing(c.UserContext(), c.Actor.Workspace.ID, c.Params("check"))
		if err != nil {
			return err
		} else if found.Comparison == nil {
			return fault.Of(fault.NotFound)
		}
		return h.showForm(c, doc.From(found.Comparison), nil)
	})
	r.Console(http.MethodPost, one+"/edit", needs, h.save)
	r.Console(http.MethodPost, one+"/delete", needs, func(c *route.Call) error {
		if err := h.Reconciler.Delete(c.UserContext(), c.Actor, c.Params("check")); err != nil {
			return err
		}
		return c.Done(c.Href(all), "parts.done.deleted")
	})
}

// showSources is the first step of a new comparison, whose columns depend on its sources.
func (h Handlers) showSources(c *route.Call, refusal error) error {
	sources, err := h.Reconciler.Sources(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Sources(sources, refusal))
}

func (h Handlers) showForm(c *route.Call, values *doc.Node, refusal error) error {
	sides, err := h.Reconciler.Sides(c.UserContext(), c.Actor.Workspace.ID, values.Get("left").Scalar(), values.Get("right").Scalar())
	if err != nil {
		return h.showSources(c, err)
	}
	refs, err := h.Reconciler.Refs(c.UserContext(), c.Actor.Workspace.ID, sides, c.Lang())
	if err != nil {
		return err
	}
	fields := form.Props{Schema: reconcile.ComparisonSchema().Schema, Values: values, Err: refusal, Refs: refs, Zone: c.Actor.Workspace.Zone()}
	return c.Present(refusal, screens.Comparison(c.Params("check"), sides, fields))
}

func (h Handlers) save(c *route.Call) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	key := c.Params("check", "check-"+strconv.FormatInt(time.Now().UnixMilli(), 36))
	if _, err := h.Reconciler.Save(c.UserContext(), c.Actor, key, typed, c.Params("check") == ""); err != nil {
		return h.showForm(c, typed, err)
	}
	return c.Done(c.Href(all+"/"+key), "")
}
