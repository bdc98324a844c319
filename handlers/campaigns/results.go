package campaigns

import (
	"io"
	"net/http"
	"slices"

	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/form"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/task"
)

// Results serves the screens of the Results tab that are not about awards.
type Results struct {
	Campaigns *campaign.Campaigns
	Ledger    *ledger.Ledger
	Tasks     *task.Tasks
	Entries   *form.Entries
	Grants    *grant.Grants
}

// Register adds the routes. Forms hold contacts, and so are for those who may see addresses.
func (h Results) Register(r *route.Router) {
	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, campaigns.EntriesPath, identity.FulfilAwards, h.listEntries)
	inside(http.MethodGet, campaigns.EntriesPath+".csv", identity.FulfilAwards, h.exportEntries)
	inside(http.MethodGet, campaigns.RevocationsPath, identity.ViewAwards, h.listRevocations)
	inside(http.MethodGet, campaigns.RevocationsPath+".csv", identity.ViewAwards, h.exportRevocations)
}

// chooseTask takes the one in the query, or else the first that records anything.
func (h Results) chooseTask(c *route.Call, place campaigns.Place) (campaigns.EntriesProps, error) {
	all, err := h.Tasks.List(c.UserContext(), place.Campaign)
	screen := campaigns.EntriesProps{Place: place}
	screen.Tasks = slices.DeleteFunc(slices.Clone(all), func(each *task.Task) bool { return len(form.AsksOf(each.Steps)) == 0 })
	for _, each := range screen.Tasks {
		if screen.Task == nil || each.Key == c.Query("task") {
			screen.Task = each
		}
	}
	return screen, err
}

func (h Results) listEntries(c *route.Call, place campaigns.Place) error {
	screen, err := h.chooseTask(c, place)
	if err != nil {
		return err
	}
	if ctx := c.UserContext(); screen.Task != nil {
		if screen.Entries, err = h.Entries.List(ctx, place.Campaign, screen.Task.Key, cursor(c), PageSize+1); err != nil {
			return err
		}
		for _, vote := range task.StepsOf[form.Vote](screen.Task) {
			if screen.Tallies, err = vote.Tallies(ctx, h.Ledger, place.Campaign, screen.Task.Key, identity.Participant{}); err != nil {
				return err
			}
		}
	}
	screen.Entries, screen.Next = route.Page(screen.Entries, PageSize, func(entry form.Entry) ledger.ID { return entry.ID })
	return c.Show(campaigns.Entries(screen))
}

func (h Results) exportEntries(c *route.Call, place campaigns.Place) error {
	screen, err := h.chooseTask(c, place)
	if err != nil {
		return err
	}
	ctx, chosen := c.UserContext(), screen.Task
	if chosen == nil {
		chosen = &task.Task{Key: "entries"}
	}
	return c.Download(place.Campaign.Slug+"-"+chosen.Key+".csv", sheet.ContentType, func(out io.Writer) error {
		return h.Entries.Write(ctx, place.Campaign, chosen.Key, form.AsksOf(chosen.Steps), out)
	})
}

func (h Results) listRevocations(c *route.Call, place campaigns.Place) error {
	found, err := h.Grants.RevocationsIn(c.UserContext(), place.Campaign, grant.Filter{Before: cursor(c), Limit: PageSize + 1})
	if err != nil {
		return err
	}
	page, next := route.Page(found, PageSize, func(each grant.Revocation) ledger.ID { return each.Granted.ID })
	return c.Show(campaigns.Revocations(place, page, next))
}

func (h Results) exportRevocations(c *route.Call, place campaigns.Place) error {
	ctx := c.UserContext()
	return c.Download(place.Campaign.Slug+"-taken-back.csv", sheet.ContentType, func(out io.Writer) error {
		return h.Grants.WriteRevocations(ctx, place.Campaign, out)
	})
}
