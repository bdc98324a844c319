package campaigns

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"waggle/components/campaigns"
	"waggle/components/form"
	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/rehearsal"
)

// Rehearsals serves a campaign's Rehearsal tab, and its API route.
type Rehearsals struct {
	Watcher
	Rehearsals *rehearsal.Rehearsals
	Jobs       *job.Runner
}

// Register adds the routes.
func (h Rehearsals) Register(r *route.Router) {
	const view, edit, tab = identity.ViewCampaigns, identity.EditCampaigns, string(campaigns.RehearsalTab)
	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, tab, view, func(c *route.Call, place campaigns.Place) error { return h.show(c, place, nil, nil) })
	inside(http.MethodPost, tab, edit, h.start)
	inside(http.MethodGet, tab+"/live", view, h.watch)
	r.API(http.MethodPost, "/campaigns/:campaign/rehearsals", edit, api.Within(h.Campaigns, h.startByAPI), route.Operation{
		ID: "rehearse", Tag: "Campaigns", Summary: "Rehearse a campaign with virtual participants", Description: "Long work. The finished job has `prizes` and `report`.",
		Body: rehearsal.Settings{}, Answer: route.Started{}, Status: http.StatusAccepted,
	})
}

// outcome loads the rehearsal with that id, or else the latest.
func (h Rehearsals) outcome(ctx context.Context, place campaigns.Place, id int64) (screen campaigns.RehearsalProps, err error) {
	scope, err := h.Campaigns.Scope(ctx, place.Campaign)
	if err != nil {
		return screen, err
	}
	screen.Place, screen.Refs = place, scope.Refs
	if screen.All, err = h.Rehearsals.List(ctx, place.Campaign); err != nil || len(screen.All) == 0 {
		return screen, err
	}
	screen.Shown = &screen.All[max(0, slices.IndexFunc(screen.All, func(each rehearsal.Rehearsal) bool { return each.ID == id }))]
	if screen.Shown.Report == nil {
		if screen.Job, err = h.Jobs.Get(ctx, place.Campaign.WorkspaceID, screen.Shown.ID); fault.Is(err, fault.NotFound) { // it failed long ago
			screen.Job.State, err = job.Failed, nil
		}
	}
	return screen, err
}

func (h Rehearsals) show(c *route.Call, place campaigns.Place, posted *doc.Node, refusal error) error {
	screen, err := h.outcome(c.RenderContext(), place, int64(c.QueryInt("run")))
	if err != nil {
		return err
	}
	fields := form.Props{Schema: rehearsal.Schema().Schema, Values: posted, Err: refusal, Refs: screen.Refs}
	if refusal != nil {
		return c.ShowAgain(refusal, campaigns.Rehearsal(screen, fields))
	}
	if screen.Shown != nil {
		fields.Values = doc.From(screen.Shown.Settings)
	}
	return c.Show(campaigns.Rehearsal(screen, fields))
}

func (h Rehearsals) watch(c *route.Call, place campaigns.Place) error {
	id := int64(c.QueryInt("run"))
	return h.serve(c, place, "rehearsal/"+strconv.FormatInt(id, 10), time.Second, func(ctx context.Context, current campaigns.Place) (templ.Component, error) {
		screen, err := h.outcome(ctx, current, id)
		return campaigns.RehearsalOutcome(screen), err
	})
}

func (h Rehearsals) start(c *route.Call, place campaigns.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	id, err := h.Rehearsals.Start(c.UserContext(), c.Actor, place.Campaign, posted)
	if err != nil {
		return h.show(c, place, posted, err)
	}
	return c.Done(place.Href(campaigns.RehearsalPath(id)), "")
}

func (h Rehearsals) startByAPI(c *route.Call, in *campaign.Campaign) error {
	settings, err := c.Input()
	if err != nil {
		return err
	}
	id, err := h.Rehearsals.Start(c.UserContext(), c.Actor, in, settings)
	if err != nil {
		return err
	}
	return c.Started(id)
}
