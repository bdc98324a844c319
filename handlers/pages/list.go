package pages

import (
	"waggle/components/builder"
	"waggle/components/campaigns"
	"waggle/components/form"
	handlecampaigns "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
)

type newPage struct {
	Title string `json:"title" field:"required,max=120"`
	Slug  string `json:"slug" field:"slug,required"`
}

func newPageSchema() field.Typed[newPage] { return field.For[newPage]("pages") }

func (h *handlers) list(c *route.Call, place campaigns.Place) error {
	screen, err := h.listScreen(c, place)
	if err != nil {
		return err
	}
	if len(screen.Pages) == 0 {
		screen.New.Values = doc.From(newPage{Title: place.Campaign.Name, Slug: "home"})
	}
	return c.Show(builder.List(screen))
}

func (h *handlers) listScreen(c *route.Call, place campaigns.Place) (builder.ListProps, error) {
	found, err := h.readAll(c, place)
	return builder.ListProps{Place: place, Pages: found, New: form.Props{Schema: newPageSchema().Schema}}, err
}

func (h *handlers) readAll(c *route.Call, place campaigns.Place) (all []builder.Props, _ error) {
	found, err := h.Pages.List(c.UserContext(), place.Campaign)
	if err != nil {
		return nil, err
	}
	schedules, err := h.Pages.Schedules(c.UserContext(), place.Campaign)
	for _, each := range found {
		all = append(all, h.props(c, place, each, schedules))
	}
	return all, err
}

func (h *handlers) create(c *route.Call, place campaigns.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	typed, refusal := newPageSchema().Read(posted, field.Scope{})
	if refusal == nil {
		_, refusal = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
			return h.Pages.Create(edit, typed.Slug, posted.Without("slug"))
		})
	}
	if refusal == nil {
		return c.Done(place.Href("/pages/"+typed.Slug), "")
	}
	screen, err := h.listScreen(c, place)
	if err != nil {
		return err
	}
	screen.New.Values, screen.New.Err = posted, refusal
	return c.ShowAgain(refusal, builder.List(screen))
}

// withdraw unpublishes or deletes the page in the path.
func (h *handlers) withdraw(change func(*campaign.Edit, string) error, flash string) handlecampaigns.Handler {
	return func(c *route.Call, place campaigns.Place) error {
		_, refusal := h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
			return change(edit, c.Params("page"))
		})
		if refusal == nil {
			return c.Done(place.Href("/pages"), flash)
		}
		screen, err := h.listScreen(c, place)
		if err != nil {
			return err
		}
		screen.Refusal = refusal
		return c.ShowAgain(refusal, builder.List(screen))
	}
}
