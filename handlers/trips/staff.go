package trips

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	screens "waggle/components/trips"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/live"
	"waggle/internal/sheet"
	"waggle/models/grab"
	"waggle/models/identity"
)

// shownWaiting bounds each list of the overview.
const shownWaiting = 10

func (h *Handlers) mountStaff(r *route.Router) {
	const list = "/trips/requests"
	r.Nav(ui.NavItem{Group: "nav.commerce", Label: "trip.title", Icon: "compass", Href: "/trips"}, view)
	r.Console(http.MethodGet, "/trips", view, func(c *route.Call) error {
		overview, err := h.overview(c.UserContext(), c.Actor)
		if err != nil {
			return err
		}
		return c.Show(screens.OverviewScreen(overview))
	})
	r.Console(http.MethodGet, "/trips/live", view, h.watch)
	r.Console(http.MethodGet, list, view, h.at(func(c call) error {
		trips, next, err := c.page(c.filter())
		if err != nil {
			return err
		}
		return c.Show(screens.Requests(c.desk, trips, next))
	}))
	r.Console(http.MethodGet, list+".csv", view, h.at(func(c call) error {
		desk, filter := c.desk, c.filter()
		return c.Download("trip-requests.csv", sheet.ContentType, func(w io.Writer) error { return desk.Export(context.Background(), w, filter) })
	}))
	r.Console(http.MethodGet, list+"/:trip", view, h.at(func(c call) error { return h.showRequest(c, screens.Attempt{}) }))
	for _, action := range staffActions() {
		r.Console(http.MethodPost, list+"/:trip/"+action.Path, manage, h.at(func(c call) error {
			trip, typed, err := c.do(action, "")
			if err != nil {
				return h.showRequest(c, screens.Attempt{Action: action.Path, Typed: typed, Err: err})
			}
			return c.Done(c.Href(list+"/"+trip.ID.String()), "trip.done."+action.Path)
		}))
	}
}

func (h *Handlers) overview(ctx context.Context, actor identity.Actor) (shown screens.Overview, err error) {
	if shown.Desk, err = h.Trips.Desk(ctx, actor); err != nil {
		return shown, err
	}
	shown.Days, shown.Online = funnelDays, h.Presence.Online(ctx, actor.Workspace.ID)
	shown.Funnel, err = shown.Desk.Funnel(ctx, funnelDays*24*time.Hour)
	for _, filter := range []grab.Filter{{Phases: []grab.Phase{grab.Raised}}, {Reported: true}, {Phases: []grab.Phase{grab.Waiting}}} {
		filter.Limit, filter.OldestFirst = shownWaiting, true
		trips, failed := shown.Desk.List(ctx, filter)
		shown.Add(trips)
		err = errors.Join(err, failed)
	}
	return shown, err
}

// watch pushes the overview, which shows no contacts and so is the same for every role.
func (h *Handlers) watch(c *route.Call) error {
	token, workspace := c.Cookies(route.SessionCookie), c.Actor.Workspace
	return h.Hub.Serve(c.Ctx, live.Subscription{
		Topic: fmt.Sprint("trips/", workspace.ID), Lang: c.Lang(), Every: time.Second,
		Render: func(ctx context.Context) ([]byte, error) {
			h.Presence.Note(workspace.ID, grab.Staff)
			var html bytes.Buffer
			overview, err := h.overview(ctx, identity.Actor{Workspace: workspace})
			if err == nil {
				err = screens.OverviewFigures(overview).Render(framed(ctx, workspace), &html)
			}
			return html.Bytes(), err
		},
		Allowed: func(ctx context.Context) bool { return h.auth.StillMay(ctx, token, workspace, view) },
	})
}

func (h *Handlers) showRequest(c call, attempt screens.Attempt) error {
	trip, err := c.trip()
	if err != nil {
		return err
	}
	detail, unread := h.detail(c, trip, attempt)
	ranked, err := c.desk.Rank(c.UserContext(), trip)
	if err = errors.Join(unread, err); err != nil {
		return err
	}
	if !c.Actor.Can(manage) {
		detail.HideContacts()
	}
	return c.Present(attempt.Err, screens.Request(detail, ranked[:min(len(ranked), maxMatches)], h.Presence.Online(c.UserContext(), trip.WorkspaceID)))
}
