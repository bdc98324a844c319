// Package warroom owns the view of one workspace over all nodes: its traffic, how fast its stock goes, and the health of
// what serves it. It also finds the conditions for alerts in those, and has the levers that change a running campaign.
package warroom

import (
	"context"
	"errors"
	"time"

	"waggle/internal/db"
	"waggle/models/alert"
	"waggle/models/campaign"
	"waggle/models/engine"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Path is the screen's, and the API's.
const Path = "/war-room"

// Room reads for all nodes.
type Room struct {
	Store   *db.DB
	Engine  *engine.Engine
	Trips   *grab.Trips
	Alerts  *alert.Alerts
	Answers *Answers
	Now     func() time.Time
}

// View is a workspace at one moment.
type View struct {
	At        time.Time      `json:"at"`
	Traffic   Traffic        `json:"traffic"`
	Campaigns []Running      `json:"campaigns" doc:"Those that are live or paused."`
	Burns     []Burn         `json:"burns" doc:"The most urgent first."`
	Funnel    grab.Funnel    `json:"funnel" doc:"Of the last 24 hours' trip requests."`
	Backlog   ledger.Backlog `json:"backlog" doc:"Of all workspaces."`
	Nodes     []Health       `json:"nodes"`
	Alerts    []alert.Alert  `json:"-"`
}

// Running is a campaign that takes plays, or would but for a pause.
type Running struct {
	Slug   string `json:"slug"`
	Name   string `json:"name"`
	Paused bool   `json:"paused"`
}

// funnelSpan is how far back the funnel looks.
const funnelSpan = 24 * time.Hour

// Look reads the view, with the traffic of a span. Its cost does not grow with the number of plays.
func (r *Room) Look(ctx context.Context, workspace identity.Workspace, span Span) (View, error) {
	view := View{At: r.Now().In(workspace.Zone()), Campaigns: []Running{}}
	var failures [8]error
	var live, paused []*campaign.Campaign
	live, failures[0] = r.live(ctx, workspace.ID)
	paused, failures[1] = r.Engine.Campaigns.List(ctx, workspace.ID, campaign.Filter{Phase: campaign.PhasePaused})
	for _, each := range append(paused, live...) {
		view.Campaigns = append(view.Campaigns, Running{each.Slug, each.Name, each.Status == campaign.Paused})
	}
	view.Traffic, failures[2] = r.Answers.Read(ctx, workspace.ID, span, view.At)
	view.Burns, failures[3] = r.Burns(ctx, workspace.ID)
	view.Funnel, failures[4] = r.funnel(ctx, workspace)
	view.Backlog, failures[5] = r.Engine.Events.Backlog(ctx, view.At)
	view.Nodes, failures[6] = Nodes(ctx, r.Store)
	view.Alerts, failures[7] = r.Alerts.List(ctx, workspace.ID, alert.Open, len(alert.Kinds())*alert.MaxOpen)
	return view, errors.Join(failures[:]...)
}

func (r *Room) live(ctx context.Context, workspace int64) (live []*campaign.Campaign, err error) {
	running, err := r.Engine.Campaigns.Running(ctx, workspace)
	for _, each := range running {
		if each.PhaseAt(r.Now()) == campaign.PhaseLive {
			live = append(live, each)
		}
	}
	return live, err
}

func (r *Room) funnel(ctx context.Context, workspace identity.Workspace) (grab.Funnel, error) {
	desk, err := r.Trips.Desk(ctx, identity.System(workspace))
	if err != nil {
		return grab.Funnel{}, err
	}
	return desk.Funnel(ctx, funnelSpan)
}
