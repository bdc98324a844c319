package campaigns

import (
	"net/http"
	"strconv"
	"time"

	"waggle/components/campaigns"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/identity"
)

// Copies serves duplicates, templates and the archive.
type Copies struct {
	Campaigns *campaign.Campaigns
	Files     *campaignfile.Files
}

// Register adds the routes.
func (h Copies) Register(r *route.Router) {
	const edit = identity.EditCampaigns
	inside := Inside(r, h.Campaigns)
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		inside(method, "/duplicate", edit, h.duplicate)
		inside(method, "/template", edit, h.saveTemplate)
		r.Console(method, campaigns.TemplatesPath+"/:template", edit, h.useTemplate)
	}
	inside(http.MethodPost, "/archive", edit, h.setArchived(true, "archive.done"))
	inside(http.MethodPost, "/restore", edit, h.setArchived(false, "archive.done.restored"))
	r.Console(http.MethodGet, campaigns.TemplatesPath, edit, h.listTemplates)
	r.Console(http.MethodPost, campaigns.TemplatesPath+"/:template/delete", edit, h.deleteTemplate)
}

// ask shows a form, and once it is posted, has act say where to go next.
func ask(c *route.Call, screen campaigns.AskProps, flash string, act func(posted *doc.Node) (href string, err error)) error {
	if c.Method() != http.MethodPost {
		return c.Show(campaigns.Ask(screen))
	}
	posted, err := c.Input()
	if err != nil {
		return err
	}
	href, err := act(posted)
	if err != nil {
		screen.Fields.Values, screen.Fields.Err = posted, err
		return c.ShowAgain(err, campaigns.Ask(screen))
	}
	return c.Done(href, flash)
}

// freeName numbers a name that a campaign already has. The form makes the address from it, and would refuse its own suggestion.
func (h Copies) freeName(c *route.Call, name string) (string, error) {
	taken := map[string]bool{}
	for _, archived := range []bool{false, true} {
		found, err := h.Campaigns.List(c.UserContext(), c.Actor.Workspace.ID, campaign.Filter{Search: name, Archived: archived})
		if err != nil {
			return "", err
		}
		for _, each := range found {
			taken[each.Name] = true
		}
	}
	free := name
	for number := 2; taken[free]; number++ {
		free = name + " " + strconv.Itoa(number)
	}
	return free, nil
}

// askCopy suggests tomorrow, at the time of day at which the original began.
func (h Copies) askCopy(c *route.Call, screen campaigns.AskProps, name string, began time.Time, create func(*doc.Node) (*campaign.Campaign, error)) error {
	name, err := h.freeName(c, name)
	if err != nil {
		return err
	}
	year, month, day := time.Now().In(began.Location()).Date()
	begins := field.LocalTimeOf(time.Date(year, month, day+1, began.Hour(), began.Minute(), 0, 0, time.UTC))
	screen.Text, screen.Submit = c.T("copy.text"), c.T("campaigns.create")
	screen.Fields = form.Props{Schema: campaignfile.CopySchema().Schema, Values: doc.From(campaignfile.Copy{Name: name, Begins: begins}), Zone: began.Location()}
	return ask(c, screen, "campaigns.done.created", func(posted *doc.Node) (string, error) {
		made, err := create(posted)
		if err != nil {
			return "", err
		}
		return c.Href("/campaigns/" + made.Slug), nil
	})
}

func (h Copies) duplicate(c *route.Call, place campaigns.Place) error {
	original := place.Campaign
	screen := campaigns.AskProps{Title: c.T("copy.title", "name", original.Name), Back: place.Href("/settings")}
	return h.askCopy(c, screen, c.T("copy.suggested", "name", original.Name), original.Begins.In(original.Zone()), func(posted *doc.Node) (*campaign.Campaign, error) {
		return h.Files.Duplicate(c.UserContext(), c.Actor, original.Slug, posted)
	})
}

func (h Copies) saveTemplate(c *route.Call, place campaigns.Place) error {
	screen := campaigns.AskProps{
		Title: c.T("template.save"), Text: c.T("template.save.text"), Submit: c.T("template.save"), Back: place.Href("/settings"),
		Fields: form.Props{Schema: campaignfile.TemplateSchema().Schema, Values: doc.From(campaignfile.TemplateSettings{Name: place.Campaign.Name})},
	}
	return ask(c, screen, "template.done", func(posted *doc.Node) (string, error) {
		_, err := h.Files.SaveTemplate(c.UserContext(), c.Actor, place.Campaign.Slug, posted)
		return c.Href(campaigns.TemplatesPath), err
	})
}

func (h Copies) listTemplates(c *route.Call) error {
	templates, err := h.Files.Templates(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Show(campaigns.Templates(templates))
}

func (h Copies) useTemplate(c *route.Call) error {
	id, err := c.ID("template")
	if err != nil {
		return err
	}
	template, err := h.Files.Template(c.UserContext(), c.Actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	began, err := template.Began()
	if err != nil {
		return err
	}
	screen := campaigns.AskProps{Title: c.T("template.use.title", "name", template.Name), Back: c.Href(campaigns.GalleryPath)}
	screen.Preview = c.Href(campaigns.TemplatesPath + "/" + strconv.FormatInt(id, 10) + "/preview")
	return h.askCopy(c, screen, template.Name, began, func(posted *doc.Node) (*campaign.Campaign, error) {
		return h.Files.FromTemplate(c.UserContext(), c.Actor, id, posted)
	})
}

func (h Copies) deleteTemplate(c *route.Call) error {
	id, err := c.ID("template")
	if err == nil {
		err = h.Files.DeleteTemplate(c.UserContext(), c.Actor, id)
	}
	if err != nil {
		return err
	}
	return c.Done(c.Href(campaigns.TemplatesPath), "parts.done.deleted")
}

func (h Copies) setArchived(archived bool, flash string) Handler {
	return func(c *route.Call, place campaigns.Place) error {
		if _, err := h.Campaigns.SetArchived(c.UserContext(), c.Actor, place.Campaign.Slug, archived); err != nil {
			return err
		}
		return c.Done(place.Href("/settings"), flash)
	}
}
