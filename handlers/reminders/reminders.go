// Package reminders owns the routes by which staff count, list, export and remove a campaign's reminders.
package reminders

import (
	"errors"
	"net/http"
	"strconv"

	frame "waggle/components/campaigns"
	screens "waggle/components/reminders"
	"waggle/components/ui"
	"waggle/handlers/api"
	"waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/reminder"
	"waggle/models/signin"
)

// Handlers are the routes.
type Handlers struct {
	Campaigns *campaign.Campaigns
	Reminders *reminder.Reminders
	Codes     *signin.Codes
}

type reminderList struct {
	Counts    reminder.Counts     `json:"counts"`
	Reminders []reminder.Reminder `json:"reminders"`
	Next      string              `json:"next,omitempty"`
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const view, edit, path, tag = identity.ViewAwards, identity.EditCampaigns, "/campaigns/:campaign" + screens.Path, "Reminders"
	inside := campaigns.Inside(r, h.Campaigns)
	inside(http.MethodGet, screens.Path, view, h.show)
	inside(http.MethodGet, screens.Path+".csv", view, func(c *route.Call, place frame.Place) error { return h.export(c, place.Campaign) })
	inside(http.MethodPost, screens.Path+"/:reminder/delete", edit, func(c *route.Call, place frame.Place) error {
		if err := h.remove(c, place.Campaign); err != nil {
			return err
		}
		return c.Done(place.Href(screens.Path), "reminder.removed")
	})

	r.API(http.MethodGet, path, view, api.Within(h.Campaigns, h.list), route.Operation{
		ID: "listReminders", Tag: tag, Summary: "Count and list reminders, newest first", Query: map[string]string{"after": "The previous page's `next`."}, Answer: reminderList{},
	})
	r.API(http.MethodGet, path+".csv", view, api.Within(h.Campaigns, h.export), route.Operation{
		ID: "exportReminders", Tag: tag, Summary: "Export every reminder", AnswerTypes: []string{"text/csv"},
	})
	r.API(http.MethodDelete, path+"/:reminder", edit, api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		if err := h.remove(c, in); err != nil {
			return err
		}
		return c.SendStatus(http.StatusNoContent)
	}), route.Operation{ID: "deleteReminder", Tag: tag, Summary: "Remove a reminder, with its contact", Status: http.StatusNoContent})
}

func (h Handlers) page(c *route.Call, in *campaign.Campaign, cursor string) (page reminderList, err error) {
	before, _ := strconv.ParseInt(cursor, 10, 64) // anything else is the top of the list
	counts, uncounted := h.Reminders.Counts(c.UserContext(), in)
	page.Counts = counts
	found, err := h.Reminders.List(c.UserContext(), c.Actor, in, before, campaigns.PageSize+1)
	page.Reminders, page.Next = route.Page(found, campaigns.PageSize, func(each reminder.Reminder) int64 { return each.ID })
	return page, errors.Join(uncounted, err)
}

func (h Handlers) show(c *route.Call, place frame.Place) error {
	page, unlisted := h.page(c, place.Campaign, c.Query(ui.CursorParam))
	setup, err := h.Codes.Setup(c.UserContext(), place.Campaign.WorkspaceID)
	if err = errors.Join(unlisted, err); err != nil {
		return err
	}
	return c.Show(screens.List(screens.ListProps{Place: place, Counts: page.Counts, Reminders: page.Reminders, Next: page.Next, Unsendable: len(setup.Working) == 0}))
}

func (h Handlers) list(c *route.Call, in *campaign.Campaign) error {
	page, err := h.page(c, in, c.Query("after"))
	if err != nil {
		return err
	}
	return c.JSON(page)
}

func (h Handlers) export(c *route.Call, in *campaign.Campaign) error {
	write, err := h.Reminders.Export(c.UserContext(), c.Actor, in)
	if err != nil {
		return err
	}
	return c.Download(in.Slug+"-reminders.csv", sheet.ContentType, write)
}

func (h Handlers) remove(c *route.Call, in *campaign.Campaign) error {
	id, err := c.ID("reminder")
	if err != nil {
		return err
	}
	return h.Reminders.Remove(c.UserContext(), c.Actor, in, id)
}
