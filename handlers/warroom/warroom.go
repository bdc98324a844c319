// Package warroom owns the routes that watch a workspace and act on it: the war room, its levers, alerts and dead letters.
package warroom

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"

	"waggle/components/ui"
	screens "waggle/components/warroom"
	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/live"
	"waggle/internal/money"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/monitor"
	"waggle/models/warroom"
)

const (
	tag         = "War room"
	watch, edit = identity.ViewMetrics, identity.EditCampaigns
	redrawEvery = 2 * time.Second
)

// Handlers are the routes.
type Handlers struct {
	Room    *warroom.Room
	Hub     *live.Hub
	Traffic *monitor.Traffic
}

type leverList struct {
	Levers []warroom.Lever `json:"levers"`
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const levers, one = "/campaigns/:campaign/levers", warroom.Path + "/campaigns/:campaign"
	campaigns := h.Room.Engine.Campaigns
	r.Nav(ui.NavItem{Label: "room.title", Icon: "pulse", Href: warroom.Path}, watch)
	r.Console(http.MethodGet, warroom.Path, watch, func(c *route.Call) error { return h.show(c, c.Query("adjust"), nil, nil) })
	r.Console(http.MethodGet, warroom.Path+"/live", watch, h.follow)
	r.Console(http.MethodPost, warroom.Path+"/traffic", edit, h.switchSamples)
	r.Console(http.MethodPost, one+"/levers", edit, api.Within(campaigns, h.adjust))
	r.Console(http.MethodPost, one+"/pause", edit, h.setStatus(campaign.Paused, "campaigns.done.paused"))
	r.Console(http.MethodPost, one+"/resume", edit, h.setStatus(campaign.Live, "campaigns.done.live"))
	r.API(http.MethodGet, warroom.Path, watch, h.send, route.Operation{
		ID: "getWarRoom", Tag: tag, Summary: "See traffic, burn and health over all nodes", Query: map[string]string{"span": "5m, 1h, 24h or 7d."}, Answer: warroom.View{},
	})
	r.API(http.MethodGet, levers, identity.ViewCampaigns, api.Within(campaigns, h.sendLevers), route.Operation{
		ID: "listLevers", Tag: tag, Summary: "List the stocks, odds, budgets and limits of a campaign", Answer: leverList{},
	})
	r.API(http.MethodPatch, levers, edit, api.Within(campaigns, h.pull), route.Operation{
		ID: "pullLevers", Tag: tag, Summary: "Change some of them, all or none", Description: "The body has a number under each lever's id.", Body: map[string]float64{}, Answer: leverList{},
	})
	h.mountAlerts(r)
	h.mountLetters(r)
}

func (h Handlers) send(c *route.Call) error {
	view, err := h.Room.Look(c.UserContext(), c.Actor.Workspace, warroom.SpanNamed(c.Query("span")))
	if err != nil {
		return err
	}
	return c.JSON(view)
}

func (h Handlers) wall(ctx context.Context, actor identity.Actor, span warroom.Span) (wall screens.Wall, err error) {
	wall.Actor, wall.Span = actor, span
	wall.View, err = h.Room.Look(ctx, actor.Workspace, span)
	return wall, err
}

// show opens the levers of the campaign with that slug, unless it is empty.
func (h Handlers) show(c *route.Call, slug string, typed *doc.Node, refusal error) error {
	wall, err := h.wall(c.UserContext(), c.Actor, warroom.SpanNamed(c.Query("span")))
	panel := screens.Panel{Typed: typed, Err: refusal}
	wall.Sampling = len(h.sampled(c)) > 0
	if err == nil && slug != "" && c.Actor.Can(edit) {
		if panel.Campaign, err = h.Room.Engine.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, slug); err == nil {
			panel.Levers, err = h.Room.Levers(c.UserContext(), panel.Campaign)
		}
	}
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Room(wall, panel))
}

func (h Handlers) follow(c *route.Call) error {
	actor, span := c.Actor, warroom.SpanNamed(c.Query("span"))
	return c.Watch(h.Hub, "war-room/"+span.Name, redrawEvery, func(ctx context.Context) (templ.Component, error) {
		wall, err := h.wall(ctx, actor, span)
		return screens.Figures(wall), err
	})
}

func back(c *route.Call) string {
	return c.Href(warroom.Path + "?span=" + warroom.SpanNamed(c.Query("span")).Name)
}

func (h Handlers) setStatus(status campaign.Status, flash string) route.Handler {
	return func(c *route.Call) error {
		if _, err := h.Room.Engine.Campaigns.SetStatus(c.UserContext(), c.Actor, c.Params("campaign"), status); err != nil {
			return err
		}
		return c.Done(back(c), flash)
	}
}

// adjust sets only the levers that were moved, so it undoes nothing that a colleague did while the form was open.
func (h Handlers) adjust(c *route.Call, in *campaign.Campaign) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	moved := doc.NewMap()
	for _, each := range typed.Get("now").Entries() {
		text := strings.TrimSpace(each.Scalar())
		if text == typed.Get("was").Get(each.Key).Scalar() {
			continue
		}
		if moved.Set(each.Key, doc.Text(text)); strings.HasSuffix(each.Key, "/total") {
			minor, ok := catalog.ReadAmount(text, money.Currency(c.Actor.Workspace.Currency))
			if moved.Set(each.Key, doc.From(minor)); !ok {
				err = fault.InField(each.Key, "catalog.error.amount", "text", text)
			}
		}
	}
	if err == nil && len(moved.Entries()) > 0 {
		_, err = h.Room.Pull(c.UserContext(), c.Actor, in, moved)
	}
	if err != nil {
		return h.show(c, in.Slug, typed, err)
	}
	return c.Done(back(c), "campaigns.done.saved")
}

func (h Handlers) sendLevers(c *route.Call, in *campaign.Campaign) error {
	levers, err := h.Room.Levers(c.UserContext(), in)
	if err != nil {
		return err
	}
	return c.JSON(leverList{levers})
}

func (h Handlers) pull(c *route.Call, in *campaign.Campaign) error {
	values, err := c.Input()
	if err == nil {
		in, err = h.Room.Pull(c.UserContext(), c.Actor, in, values)
	}
	if err != nil {
		return err
	}
	return h.sendLevers(c, in)
}
