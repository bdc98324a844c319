package audiences

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	screens "waggle/components/audiences"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/audience"
	"waggle/models/catalog"
	"waggle/models/people"
)

const suggestedValues, offeredShops = 100, 2000

// searchOf is the zero Status when there was no job, or it is forgotten.
func (h Handlers) searchOf(c *route.Call, a audience.Audience) (job.Status, error) {
	status, err := h.Jobs.Get(c.UserContext(), c.Actor.Workspace.ID, a.Build.Job)
	if fault.Is(err, fault.NotFound) {
		err = nil
	}
	return status, err
}

// show takes the settings that were refused, or nil for those that are stored.
func (h Handlers) show(c *route.Call, a audience.Audience, typed *doc.Node, refusal error) (err error) {
	values := cmp.Or(typed, doc.From(a.Settings))
	e := screens.Editing{Actor: c.Actor, Audience: a, Fields: form.Props{Schema: audience.Schema().Schema, Values: values, Err: refusal}}
	var screen templ.Component
	if a.Slug != "" {
		if e.Uses, err = h.Audiences.Uses(c.UserContext(), a.WorkspaceID, a.Slug); err != nil {
			return err
		}
	}
	switch a.Kind {
	case audience.ByRule:
		written, unwritten := json.Marshal(cmp.Or(values.Get("rule"), doc.NewMap()))
		e.Palette, err = h.palette(c, a.Slug)
		screen, err = screens.Rule(e, string(written)), errors.Join(err, unwritten)
	case audience.ByLookalike:
		search, unread := h.searchForm(c, e.Fields, a.Slug)
		e.Search, err = h.searchOf(c, a)
		screen, err = screens.Lookalike(e, search), errors.Join(err, unread)
	case audience.ByList:
		screen = screens.Listed(e)
	}
	if err != nil {
		return err
	}
	return c.Present(refusal, screen)
}

// eventNames has those that have happened, and then the usual ones that have not yet.
func (h Handlers) eventNames(c *route.Call) (names []string, err error) {
	found, err := h.People.EventNames(c.UserContext(), c.Actor.Workspace.ID)
	for _, each := range found {
		names = append(names, each.Label)
	}
	for _, usual := range []string{"purchase", "cart", "click", "visit", "play"} {
		if !slices.Contains(names, usual) {
			names = append(names, usual)
		}
	}
	return names, err
}

func (h Handlers) palette(c *route.Call, own string) (p screens.Palette, err error) {
	ctx, workspace := c.UserContext(), c.Actor.Workspace.ID
	shops, err := h.Catalog.Desk(c.Actor).Shops(ctx, catalog.Page{Limit: offeredShops})
	for _, each := range slices.Backward(shops) {
		if len(each.Shop.Stores) > 0 {
			p.Shops = append(p.Shops, each.Shop)
		}
	}
	var failed [3]error
	p.Columns, failed[0] = h.People.Columns(ctx, workspace)
	p.Events, failed[1] = h.eventNames(c)
	p.Audiences, failed[2] = h.Audiences.List(ctx, workspace)
	p.Audiences = slices.DeleteFunc(p.Audiences, func(each audience.Audience) bool { return each.Slug == own })
	p.Values, err = map[string][]people.Bucket{}, errors.Join(err, errors.Join(failed[:]...))
	for _, column := range p.Columns {
		if column.Kind == people.Text && err == nil {
			p.Values[column.Name], err = h.People.Values(ctx, workspace, column.Name, suggestedValues)
		}
	}
	return p, err
}

func (h Handlers) searchForm(c *route.Call, whole form.Props, own string) (screens.Search, error) {
	refs, err := h.Audiences.Refs(c.UserContext(), c.Actor.Workspace.ID)
	shops, noShops := h.Catalog.Desk(c.Actor).ShopChoices(c.UserContext())
	events, noEvents := h.eventNames(c)
	for _, name := range events {
		refs["event"] = append(refs["event"], field.Option{Value: name, Label: name})
	}
	refs["shop"], refs[audience.RefKind] = shops, slices.DeleteFunc(refs[audience.RefKind], func(each field.Option) bool { return each.Value == own })
	values := cmp.Or(whole.Values.Get("lookalike"), doc.NewMap().Set("audience", doc.Text(c.Query("seeds"))))
	search := screens.Search{
		Props: form.Props{Schema: audience.LookalikeSchema().Schema, Values: values, Err: whole.Err, Refs: refs, Path: "lookalike"},
		Seeds: "audience", Operators: h.Audiences.Operators,
	}
	for _, seeds := range []string{"shop", "items"} {
		if values.Get(seeds) != nil {
			search.Seeds = seeds
		}
	}
	return search, errors.Join(err, noShops, noEvents)
}

// settingsOf makes of a posted form what the API would be sent.
func settingsOf(kind audience.Kind, typed *doc.Node) (*doc.Node, error) {
	settings := typed.Only("key", "name", "about", "parameters").Clone()
	switch kind {
	case audience.ByRule:
		rule, err := doc.ParseJSON([]byte(cmp.Or(typed.Get("rule").Scalar(), "{}")))
		return settings.Set("rule", rule), err
	case audience.ByLookalike:
		search, operators := cmp.Or(typed.Get("lookalike").Clone(), doc.NewMap()), doc.NewMap()
		for _, used := range typed.Get("use").Entries() {
			operators.Set(used.Key, cmp.Or(search.Get("operators").Get(used.Key), doc.NewMap()))
		}
		return settings.Set("lookalike", search.Set("operators", operators)), nil
	default:
		return settings, nil
	}
}

// save is of a new audience when before has no key.
func (h Handlers) save(c *route.Call, before audience.Audience) error {
	typed, err := c.Input()
	if err == nil {
		typed, err = settingsOf(before.Kind, typed)
	}
	if err != nil {
		return err
	}
	var saved audience.Audience
	key, isNew := cmp.Or(before.Slug, typed.Get("key").Scalar()), before.Slug == ""
	if _, noFile := c.FormFile("file"); before.Kind == audience.ByList && (isNew || noFile == nil) {
		saved, err = withFile(c, func(file audience.File) (audience.Audience, error) {
			return h.Audiences.Upload(c.UserContext(), c.Actor, key, typed, file, isNew)
		})
	} else {
		saved, err = h.Audiences.Put(c.UserContext(), c.Actor, key, typed.Without("key"), isNew)
	}
	if c.Get(fiber.HeaderAccept) == fiber.MIMEApplicationJSON { // the builder uploads a list without leaving its rule
		return send(c, fiber.Map{"key": saved.Slug, "name": saved.Settings.Name}, err)
	} else if err != nil {
		return h.show(c, before, typed, err)
	}
	return c.Done(c.Href(screens.Path+"/"+key), "campaigns.done.saved")
}
