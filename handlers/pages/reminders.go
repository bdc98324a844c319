package pages

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/reminder"
	"waggle/models/signin"
)

func (h *handlers) mountReminders(r *route.Router, path string) {
	r.Public(http.MethodPost, path+"/codes", h.visiting(h.proving(signin.Remind, h.sendReminderCode)))
	r.Public(http.MethodPost, path, h.visiting(h.proving(signin.Remind, h.addReminder)))
	r.Public(http.MethodPost, path+"/cancellations", h.visiting(h.cancelReminder))
	r.Public(http.MethodGet, path+"/calendar.ics", h.visiting(h.sendCalendar))
}

func (h *handlers) reminderPlace(c *route.Call, v visit) (reminder.Place, error) {
	places, err := h.Reminders.Places(c.UserContext(), v.campaign, v.slug)
	if at := slices.IndexFunc(places, func(each reminder.Place) bool { return each.Block == c.Params("block") }); at >= 0 {
		return places[at], nil
	}
	return reminder.Place{}, cmp.Or[error](err, fault.Of(fault.NotFound))
}

func (h *handlers) sendReminderCode(c *route.Call, p proof) error {
	place, err := h.reminderPlace(c, p.visit)
	if err = cmp.Or(err, place.Terms.Refusal(p.campaign, time.Now())); err != nil {
		return err
	}
	return h.sendCode(c, p)
}

// contactToRemind needs no code from someone who has signed in by one.
func (h *handlers) contactToRemind(c *route.Call, p proof) (signin.Contact, error) {
	if p.input.Get(signin.ContactField) != nil {
		return h.checkCode(c, p)
	}
	account, err := h.loadAccount(c.UserContext(), blocks.Viewer{Workspace: p.workspace, Who: p.who}, "")
	if err == nil && (account.Proven == "" || !slices.Contains(p.ways, account.Proven.Way())) {
		err = fault.Of(fault.NotSignedIn)
	}
	return account.Proven, err
}

func (h *handlers) addReminder(c *route.Call, p proof) error {
	place, err := h.reminderPlace(c, p.visit)
	if err != nil {
		return err
	}
	contact, err := h.contactToRemind(c, p)
	if err != nil {
		return err
	}
	token, err := h.Reminders.Add(c.UserContext(), p.campaign, reminder.Request{Place: place, Contact: contact, Lang: c.Lang(), Link: addressOf(c, p.visit)})
	if err != nil {
		return err
	}
	return c.JSON(map[string]string{"to": contact.Masked(), "token": token})
}

// addressOf is the page's whole address, with no query.
func addressOf(c *route.Call, v visit) string {
	return c.PageURL(v.workspace, v.campaign.Slug, v.slug)
}

func (h *handlers) cancelReminder(c *route.Call, v visit, _ identity.Participant) error {
	input, err := c.Input()
	if err == nil {
		err = h.Reminders.Cancel(c.UserContext(), v.campaign, input.Get("token").Scalar())
	}
	if err != nil {
		return err
	}
	return c.JSON(struct{}{})
}

func (h *handlers) sendCalendar(c *route.Call, v visit, _ identity.Participant) error {
	place, err := h.reminderPlace(c, v)
	if err != nil {
		return err
	}
	// A block whose time has not come is still a secret.
	if v.sheet.CodeWays(reminder.Kind, place.Block, []signin.Way{signin.Email, signin.Phone}) == nil {
		return fault.Of(fault.NotFound)
	}
	c.Attachment(v.campaign.Slug + ".ics")
	c.Set(fiber.HeaderContentType, "text/calendar; charset=utf-8")
	return c.SendString(place.Calendar(v.campaign, addressOf(c, v), time.Now()))
}
