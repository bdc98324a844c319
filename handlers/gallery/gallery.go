// Package gallery owns the routes of "New campaign": the gallery, its previews, and the use of a template.
package gallery

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"waggle/components/campaigns"
	"waggle/components/form"
	screens "waggle/components/gallery"
	"waggle/handlers/pages"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/gallery"
	"waggle/models/identity"
)

// Handlers are the routes.
type Handlers struct {
	Campaigns *campaign.Campaigns
	Files     *campaignfile.Files
	Showroom  *pages.Showroom
}

// Mount registers the routes. They must come before /campaigns/:campaign, which would match them.
func (h Handlers) Mount(r *route.Router) {
	const edit, one = identity.EditCampaigns, campaigns.GalleryPath + "/:starter"
	r.Console(http.MethodGet, campaigns.GalleryPath, edit, h.list)
	r.Console(http.MethodGet, one, edit, h.show)
	r.Console(http.MethodPost, one, edit, h.create)
	h.Showroom.Mount(r, one+"/:language/preview", builtIn)
	h.Showroom.Mount(r, campaigns.TemplatesPath+"/:template/preview", h.saved)
}

func (h Handlers) list(c *route.Call) error {
	ours, err := gallery.All(c.Lang())
	if err != nil {
		return err
	}
	saved, err := h.Files.Templates(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Show(screens.Gallery(ours, saved))
}

func today(c *route.Call) (time.Time, error) {
	zone, err := field.LoadZone(c.Actor.Workspace.Timezone)
	if err != nil {
		return time.Time{}, err
	}
	return time.Now().In(zone), nil
}

func (h Handlers) show(c *route.Call) error { return h.present(c, nil, nil) }

// present suggests a choice, unless one was posted.
func (h Handlers) present(c *route.Call, posted *doc.Node, refusal error) error {
	template, err := gallery.Find(c.Params("starter"), c.Lang())
	if err != nil {
		return err
	}
	now, err := today(c)
	if err != nil {
		return err
	}
	names := map[i18n.Lang]string{}
	for _, lang := range i18n.Langs() {
		translated, err := gallery.Find(template.Key, lang)
		if names[lang] = translated.Name; err != nil {
			return err
		}
	}
	if posted == nil {
		choice := template.Suggest(now, c.Lang())
		if choice.Slug, err = h.freeSlug(c, choice.Slug); err != nil {
			return err
		}
		posted = doc.From(choice)
	}
	return c.Present(refusal, screens.Choose(template, names, form.Props{Schema: gallery.ChoiceSchema().Schema, Values: posted, Err: refusal, Zone: now.Location()}))
}

func (h Handlers) freeSlug(c *route.Call, wanted string) (string, error) {
	for slug, number := wanted, 2; ; slug, number = wanted+"-"+strconv.Itoa(number), number+1 {
		if _, err := h.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, slug); fault.Is(err, fault.NotFound) {
			return slug, nil
		} else if err != nil {
			return "", err
		}
	}
}

func (h Handlers) create(c *route.Call) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	made, err := gallery.Create(c.UserContext(), h.Files, c.Actor, c.Params("starter"), posted)
	if err != nil {
		return h.present(c, posted, err)
	}
	return c.Done(c.Href("/campaigns/"+made.Slug+"/pages/"+gallery.HomePage), "gallery.done")
}

func builtIn(c *route.Call) (pages.Exhibit, error) {
	key, lang, actor := c.Params("starter"), i18n.Match(c.Params("language")), c.Actor
	now, err := today(c)
	return pages.Exhibit{
		Key: fmt.Sprintln(actor.Workspace.ID, key, lang, now.Format(time.DateOnly)),
		Create: func(ctx context.Context, files *campaignfile.Files) (*campaign.Campaign, error) {
			template, err := gallery.Find(key, lang)
			if err != nil {
				return nil, err
			}
			return gallery.Create(ctx, files, actor, key, doc.From(template.Suggest(now, lang)))
		},
	}, err
}

func (h Handlers) saved(c *route.Call) (pages.Exhibit, error) {
	id, err := c.ID("template")
	if err != nil {
		return pages.Exhibit{}, err
	}
	actor := c.Actor
	template, err := h.Files.Template(c.UserContext(), actor.Workspace.ID, id)
	return pages.Exhibit{
		Key: fmt.Sprintln(id, template.CreatedAt),
		Create: func(ctx context.Context, files *campaignfile.Files) (*campaign.Campaign, error) {
			// Yesterday in UTC has begun in every zone.
			begins := field.LocalTimeOf(time.Now().UTC().AddDate(0, 0, -1).Truncate(24 * time.Hour))
			return files.Instantiate(ctx, actor, template, doc.From(campaignfile.Copy{Name: template.Name, Slug: "preview", Begins: begins}))
		},
	}, err
}
