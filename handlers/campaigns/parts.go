package campaigns

import (
	"context"
	"net/http"
	"slices"

	"waggle/components/campaigns"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Parts serves every campaign.PartSection under the Rewards tab.
type Parts struct{ Campaigns *campaign.Campaigns }

// Register adds the routes.
func (h Parts) Register(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, "/parts/:section", view, h.within(listParts))
	inside(http.MethodGet, "/parts/:section/_new", edit, h.within(h.showNew))
	inside(http.MethodPost, "/parts/:section/_new", edit, h.within(h.save))
	inside(http.MethodGet, "/parts/:section/:part", view, h.within(h.show))
	inside(http.MethodPost, "/parts/:section/:part", edit, h.within(h.save))
	inside(http.MethodPost, "/parts/:section/:part/delete", edit, h.within(h.remove))
}

// within finds the section in the path, with its parts, and the part if the path has one.
func (h Parts) within(handle func(*route.Call, campaigns.PartProps, *doc.Node) error) Handler {
	return func(c *route.Call, place campaigns.Place) error {
		at := slices.IndexFunc(place.Parts, func(each campaign.PartSection) bool { return each.Key() == c.Params("section") })
		if at < 0 {
			return fault.Of(fault.NotFound)
		}
		screen := campaigns.PartProps{Place: place, Section: place.Parts[at], Key: c.Params("part")}
		parts, err := h.Campaigns.Export(c.UserContext(), place.Campaign, screen.Section)
		if err != nil {
			return err
		}
		if screen.Key != "" && parts.Get(screen.Key) == nil {
			return fault.Of(fault.NotFound)
		}
		screen.Seen = version(settingsJSON(parts.Get(screen.Key)))
		return handle(c, screen, parts)
	}
}

func listParts(c *route.Call, screen campaigns.PartProps, parts *doc.Node) error {
	summaries, err := screen.Section.Summaries(c.UserContext(), screen.Campaign)
	if err != nil {
		return err
	}
	return c.Show(campaigns.Parts(screen.Place, screen.Section, parts, summaries))
}

// suggester is a section whose form has choices too many to load for every edit of a campaign.
type suggester interface {
	Suggest(ctx context.Context, c *campaign.Campaign, refs field.Refs) error
}

func (h Parts) showForm(c *route.Call, screen campaigns.PartProps, values *doc.Node, refusal error) error {
	scope, err := h.Campaigns.Scope(c.UserContext(), screen.Campaign)
	if section, suggests := screen.Section.(suggester); suggests && err == nil {
		err = section.Suggest(c.UserContext(), screen.Campaign, scope.Refs)
	}
	if err != nil {
		return err
	}
	schema := screen.Section.Schema(values.Get(campaign.VariantKey).Scalar())
	if screen.Key == "" { // after the name, from which the form suggests it
		at := slices.Index(schema.Keys(), "name") + 1
		schema = slices.Concat(schema[:at], field.For[newPart]("parts").Schema, schema[at:])
	}
	screen.Fields = form.Props{Schema: schema, Values: values, Err: refusal, Refs: scope.Refs, Zone: scope.Zone}
	if refusal != nil {
		return c.ShowAgain(refusal, campaigns.Part(screen))
	}
	return c.Show(campaigns.Part(screen))
}

type newPart struct {
	Key string `json:"key" field:"slug,required"`
}

func (h Parts) showNew(c *route.Call, screen campaigns.PartProps, _ *doc.Node) error {
	variants, chosen := screen.Section.Variants(), c.Query(campaign.VariantKey)
	switch {
	case len(variants) == 0:
		return h.showForm(c, screen, nil, nil)
	case !slices.ContainsFunc(variants, func(each campaign.Variant) bool { return each.Name == chosen }):
		return c.Show(campaigns.PartVariants(screen.Place, screen.Section))
	}
	defaults := doc.NewMap()
	for _, f := range screen.Section.Schema(chosen) {
		if f.Default != "" {
			defaults.Set(f.Key, doc.Text(f.Default))
		}
	}
	return h.showForm(c, screen, defaults, nil)
}

func (h Parts) show(c *route.Call, screen campaigns.PartProps, parts *doc.Node) error {
	return h.showForm(c, screen, parts.Get(screen.Key), nil)
}

func (h Parts) save(c *route.Call, screen campaigns.PartProps, parts *doc.Node) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	keepHidden(screen.Section.Schema(posted.Get(campaign.VariantKey).Scalar()), parts.Get(screen.Key), posted)
	settings := posted.Without(campaigns.SeenInput, "key")
	_, err = h.Campaigns.Change(c.UserContext(), c.Actor, screen.Campaign.Slug, func(edit *campaign.Edit) error {
		if screen.Key == "" {
			return screen.Section.Create(edit, posted.Get("key").Scalar(), settings)
		}
		current, err := screen.Section.Export(edit.Tx, edit.Campaign)
		if err == nil {
			err = requireSeen(c, settingsJSON(current.Get(screen.Key)))
		}
		if err != nil {
			return err
		}
		return screen.Section.Save(edit, screen.Key, settings)
	})
	if err != nil {
		return h.showForm(c, screen, posted, err)
	}
	return c.Done(screen.Href(campaigns.PartsPath(screen.Section)), "campaigns.done.saved")
}

// keepHidden carries the settings that only a file shows over into what a form posted.
func keepHidden(schema field.Schema, stored, posted *doc.Node) {
	for _, f := range schema {
		if (f.Hidden || f.Type == field.TypeAny) && posted.Get(f.Key) == nil && posted.Kind == doc.Map {
			posted.Set(f.Key, stored.Get(f.Key).Clone())
		}
	}
}

func (h Parts) remove(c *route.Call, screen campaigns.PartProps, parts *doc.Node) error {
	_, err := h.Campaigns.Change(c.UserContext(), c.Actor, screen.Campaign.Slug, func(edit *campaign.Edit) error {
		return screen.Section.Remove(edit, screen.Key)
	})
	if err != nil {
		return h.showForm(c, screen, parts.Get(screen.Key), err)
	}
	return c.Done(screen.Href(campaigns.PartsPath(screen.Section)), "parts.done.deleted")
}
