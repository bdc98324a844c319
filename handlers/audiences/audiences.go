// Package audiences owns the routes of saved audiences, and of the scores that look-alikes are ranked by.
package audiences

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	screens "waggle/components/audiences"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/job"
	"waggle/internal/sheet"
	"waggle/models/audience"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/people"
)

const (
	pageSize = 50
	needs    = identity.ManagePeople
)

// Handlers are the routes.
type Handlers struct {
	Audiences *audience.Audiences
	People    *people.People
	Catalog   *catalog.Catalog
	Jobs      *job.Runner
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const one = screens.Path + "/:audience"
	r.Nav(ui.NavItem{Group: "nav.people", Label: "audience.all", Icon: "team", Href: screens.Path}, needs)
	r.Console(http.MethodGet, screens.Path, needs, h.list)
	r.Console(http.MethodPost, screens.PreviewPath, needs, h.preview)
	h.mountScores(r)
	for _, kind := range []audience.Kind{audience.ByRule, audience.ByList, audience.ByLookalike} {
		r.Console(http.MethodGet, screens.NewPath(kind), needs, func(c *route.Call) error { return h.show(c, audience.Audience{Kind: kind}, nil, nil) })
		r.Console(http.MethodPost, screens.NewPath(kind), needs, func(c *route.Call) error { return h.save(c, audience.Audience{Kind: kind}) })
	}
	r.Console(http.MethodGet, one, needs, h.with(func(c *route.Call, found audience.Audience) error { return h.show(c, found, nil, nil) }))
	r.Console(http.MethodPost, one, needs, h.with(h.save))
	r.Console(http.MethodGet, one+"/members.csv", needs, h.export)
	r.Console(http.MethodGet, one+"/search", needs, h.with(func(c *route.Call, found audience.Audience) error {
		status, err := h.searchOf(c, found)
		return send(c, status, err)
	}))
	r.Console(http.MethodPost, one+"/search", needs, func(c *route.Call) error {
		if _, err := h.Audiences.Refresh(c.UserContext(), c.Actor, c.Params("audience")); err != nil {
			return err
		}
		return c.Done(c.Href(screens.Path+"/"+c.Params("audience")), "")
	})
	r.Console(http.MethodPost, one+"/delete", needs, h.with(func(c *route.Call, found audience.Audience) error {
		if err := h.Audiences.Delete(c.UserContext(), c.Actor, found.Slug); err != nil {
			return h.show(c, found, nil, err)
		}
		return c.Done(c.Href(screens.Path), "parts.done.deleted")
	}))
	h.mountAPI(r)
}

func (h Handlers) with(handle func(*route.Call, audience.Audience) error) route.Handler {
	return func(c *route.Call) error {
		found, err := h.Audiences.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("audience"))
		if err != nil {
			return err
		}
		return handle(c, found)
	}
}

func send(c *route.Call, value any, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(value)
}

func (h Handlers) list(c *route.Call) error {
	ctx, workspace, search := c.UserContext(), c.Actor.Workspace.ID, strings.ToLower(strings.TrimSpace(c.Query("q")))
	all, err := h.Audiences.List(ctx, workspace)
	everyone, uncounted := h.People.Count(ctx, workspace, people.Rule{})
	if err = cmp.Or(err, uncounted); err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(each audience.Audience) bool {
		words := strings.ToLower(each.Settings.Name + "\n" + each.Slug + "\n" + each.Settings.About)
		return !strings.Contains(words, search) || c.Query("kind", string(each.Kind)) != string(each.Kind)
	})
	first, next := min(max(c.QueryInt(ui.CursorParam), 0), len(all)), ""
	if all = all[first:]; len(all) > pageSize {
		all, next = all[:pageSize], strconv.Itoa(first+pageSize)
	}
	rows := make([]screens.Row, len(all))
	for i, each := range all {
		count, problem := h.Audiences.Count(ctx, workspace, each.Slug)
		if rows[i] = (screens.Row{Audience: each, Count: count, Problem: problem}); isFailure(problem) {
			return problem
		}
	}
	return c.Show(screens.List(c.Actor, rows, everyone, next))
}

// isFailure is true of an error that is ours, and not the rule's.
func isFailure(err error) bool {
	return fault.Is(err, fault.Internal) || fault.CodeOf(err).IsTransient()
}

func (h Handlers) preview(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	var charted []string
	for _, name := range input.Get("charts").Elements() {
		charted = append(charted, name.Scalar())
	}
	var found audience.Insight
	rule, err := people.ParseRule(cmp.Or(input.Get("rule"), doc.NewMap()))
	if err == nil {
		found, err = h.Audiences.Describe(c.UserContext(), c.Actor.Workspace.ID, rule, charted)
	}
	if isFailure(err) {
		return err
	} else if err != nil {
		return c.Show(screens.Refusal(err))
	}
	return c.Show(screens.Insight(found))
}

// parametersOf takes a saved rule's from the query, and is nil when it has none.
func parametersOf(c *route.Call) (*doc.Node, error) {
	query, err := c.QueryInput()
	return query.Without("after", "limit", "lang"), err
}

func (h Handlers) export(c *route.Call) error {
	with, err := parametersOf(c)
	if err != nil {
		return err
	}
	write, err := h.Audiences.Export(c.UserContext(), c.Actor, c.Params("audience"), with)
	if err != nil {
		return err
	}
	return c.Download(c.Params("audience")+".csv", sheet.ContentType, write)
}

// withFile lends use the uploaded file.
func withFile[T any](c *route.Call, use func(audience.File) (T, error)) (none T, err error) {
	content, _, err := c.Upload()
	if err != nil {
		return none, err
	}
	defer content.Close()
	return use(audience.File{Content: content, Column: c.FormValue("column"), Encoding: c.FormValue("encoding")})
}
