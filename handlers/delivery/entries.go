package delivery

import (
	"encoding/json"
	"net/http"

	"github.com/a-h/templ"

	"waggle/components/campaigns"
	screens "waggle/components/delivery"
	"waggle/components/form"
	"waggle/handlers/api"
	console "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/page"
)

// entries are the routes that edit one section of a campaign.
type entries[T any] struct {
	Handlers
	parts *campaign.Parts[T]
	// path is the section's list in the console, and name what the API calls one entry.
	path, name string
	screen     func(screens.FormProps) templ.Component
}

func (e entries[T]) mount(r *route.Router) {
	inside, one := console.Inside(r, e.Campaigns), "/campaigns/:campaign/"+e.parts.Key()+"/:entry"
	inside(http.MethodGet, e.path+"/_new", edit, e.show)
	inside(http.MethodPost, e.path+"/_new", edit, e.save)
	inside(http.MethodGet, e.path+"/:entry", view, e.show)
	inside(http.MethodPost, e.path+"/:entry", edit, e.save)
	inside(http.MethodPost, e.path+"/:entry/delete", edit, func(c *route.Call, place campaigns.Place) error {
		if err := e.remove(c, place.Campaign); err != nil {
			return err
		}
		return c.Done(place.Href(e.path), "parts.done.deleted")
	})
	r.API(http.MethodPut, one, edit, api.Within(e.Campaigns, e.put), route.Operation{ID: "put" + e.name, Tag: tag, Summary: "Add or replace a " + e.parts.Ref(), Body: *new(T), Answer: *new(T)})
	r.API(http.MethodDelete, one, edit, api.Within(e.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		c.Status(http.StatusNoContent)
		return e.remove(c, in)
	}), route.Operation{ID: "delete" + e.name, Tag: tag, Summary: "Delete a " + e.parts.Ref(), Status: http.StatusNoContent})
}

func (e entries[T]) remove(c *route.Call, in *campaign.Campaign) error {
	_, err := e.Campaigns.Change(c.UserContext(), c.Actor, in.Slug, func(edit *campaign.Edit) error { return e.parts.Remove(edit, c.Params("entry")) })
	return err
}

func (e entries[T]) put(c *route.Call, in *campaign.Campaign) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	if in, err = e.Campaigns.Change(c.UserContext(), c.Actor, in.Slug, func(edit *campaign.Edit) error { return e.parts.Save(edit, c.Params("entry"), input) }); err != nil {
		return err
	}
	stored, err := e.parts.Get(c.UserContext(), in, c.Params("entry"))
	return send(c, stored.Settings, err)
}

func (e entries[T]) show(c *route.Call, place campaigns.Place) error {
	if c.Params("entry") == "" {
		return e.showForm(c, place, doc.From(e.defaults(c, place.Campaign)), "", nil)
	}
	found, err := e.parts.Get(c.UserContext(), place.Campaign, c.Params("entry"))
	if err != nil {
		return err
	}
	return e.showForm(c, place, doc.From(found.Settings), versionOf(found.Settings), nil)
}

// defaults are the schema's, and the campaign's first page.
func (e entries[T]) defaults(c *route.Call, in *campaign.Campaign) map[string]string {
	values := map[string]string{"page": e.firstPage(c, in)}
	for _, each := range e.parts.Schema("") {
		if each.Default != "" {
			values[each.Key] = each.Default
		}
	}
	return values
}

// firstPage is only a suggestion, so it is empty if it cannot be read.
func (h Handlers) firstPage(c *route.Call, in *campaign.Campaign) string {
	scope, _ := h.Campaigns.Scope(c.UserContext(), in)
	if pages := scope.Refs[page.RefKind]; len(pages) > 0 {
		return pages[0].Value
	}
	return ""
}

func versionOf(settings any) string {
	encoded, _ := json.Marshal(settings) // settings hold only text and numbers
	return campaign.Digest(string(encoded))
}

func stale() error { return fault.New(fault.Conflict, "campaigns.stale") }

func (e entries[T]) showForm(c *route.Call, place campaigns.Place, values *doc.Node, seen string, refusal error) error {
	scope, err := e.Campaigns.Scope(c.UserContext(), place.Campaign)
	if err != nil {
		return err
	}
	screen := screens.FormProps{Place: place, Key: c.Params("entry"), Seen: seen}
	screen.Fields = form.Props{Schema: e.parts.Schema(""), Values: values, Err: refusal, Refs: scope.Refs, Zone: scope.Zone}
	if screen.Slots, err = e.Placements.Slots(c.UserContext(), c.Actor.Workspace.ID); err != nil {
		return err
	}
	return c.Present(refusal, e.screen(screen))
}

func (e entries[T]) save(c *route.Call, place campaigns.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	key, seen, settings := c.Params("entry"), c.FormValue(campaigns.SeenInput), posted.Without(campaigns.SeenInput, "key")
	_, err = e.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		if key == "" {
			return e.parts.Create(edit, posted.Get("key").Scalar(), settings)
		}
		current, err := e.parts.Load(edit.Tx, edit.Campaign)
		for _, each := range current {
			if each.Key == key && versionOf(each.Settings) != seen {
				seen = versionOf(each.Settings) // having been told, they may save again
				return stale()
			}
		}
		if err != nil {
			return err
		}
		return e.parts.Save(edit, key, settings)
	})
	if err != nil {
		return e.showForm(c, place, posted, seen, err)
	}
	return c.Done(place.Href(e.path), "campaigns.done.saved")
}
