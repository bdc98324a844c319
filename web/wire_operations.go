package web

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strings"
	"time"

	"waggle/handlers/approvals"
	"waggle/handlers/checks"
	"waggle/handlers/desk"
	"waggle/handlers/route"
	watch "waggle/handlers/warroom"
	"waggle/internal/fault"
	"waggle/models/alert"
	"waggle/models/approval"
	"waggle/models/campaign"
	"waggle/models/engine"
	"waggle/models/identity"
	"waggle/models/reconcile"
	"waggle/models/retention"
	"waggle/models/warroom"
)

type operationsParts struct {
	answers    *warroom.Answers
	room       *warroom.Room
	approvals  *approval.Approvals
	reconciler *reconcile.Reconciler
	desk       desk.Desk
}

func (n *node) wireOperations(context.Context) error {
	now := n.ground.Now
	n.approvals = &approval.Approvals{Store: n.store, Campaigns: n.Campaigns, Files: n.Files, Notices: n.Notices, Now: now}
	n.Campaigns.Guard, n.Catalog.MayReprice = n.approvals, n.approvals.PassFreeze
	n.openReconciler()
	alerts := &alert.Alerts{Store: n.store, Notices: n.Notices, Now: now}
	n.room = &warroom.Room{Store: n.store, Engine: n.Engine, Trips: n.trips, Alerts: alerts, Answers: n.answers, Now: now}
	alerts.Sources = append(n.room.Sources(), n.reconciler.Conditions)

	host, err := os.Hostname()
	heart := warroom.Heart{
		Name: host + n.settings.Addr[max(0, strings.LastIndex(n.settings.Addr, ":")):], Version: version,
		Store: n.store, Hot: n.hot, Search: n.ground.Search, Ledger: n.Ledger, Sockets: n.hub.Sockets, Now: now,
	}
	n.traffic.Observe = func(workspace int64, refusal fault.Code, took time.Duration) {
		n.answers.Count(workspace, warroom.Plays, refusal, took)
	}
	n.workers = append(n.workers, n.answers.Run, heart.Run)
	n.Jobs.Every("burns.note", warroom.ReadEvery, n.room.Note)
	n.Jobs.Every("alerts.watch", alert.WatchEvery, alerts.Watch)
	n.Jobs.Every("checks.run", 5*time.Second, n.reconciler.RunDue)
	n.Jobs.Every("operations.prune", 10*time.Minute, func(ctx context.Context) error {
		return errors.Join(n.room.Prune(ctx), alerts.Prune(ctx), n.approvals.Prune(ctx), n.reconciler.Prune(ctx))
	})
	if days := n.settings.KeepDays; days > 0 {
		n.Jobs.Every("retention.sweep", time.Hour, retention.Keeper{Store: n.store, Ledger: n.Ledger, Triggers: n.Triggers, Now: now, Period: time.Duration(days) * 24 * time.Hour}.Sweep)
	}
	watch.Handlers{Room: n.room, Hub: n.hub, Traffic: n.traffic}.Mount(n.router)
	approvals.Handlers{Approvals: n.approvals, Glossary: &n.glossary}.Mount(n.router)
	checks.Handlers{Reconciler: n.reconciler, Hub: n.hub}.Mount(n.router)
	return err
}

func (n *node) openReconciler() {
	n.reconciler = reconcile.New(n.store, n.Jobs, n.Codes, n.ground.Now)
	readRest := func(ctx context.Context, c *campaign.Campaign) error {
		_, noTasks := n.Tasks.List(ctx, c)
		_, noPools := n.Pools.List(ctx, c)
		_, noPages := n.pages.Site(ctx, c)
		return errors.Join(noTasks, noPools, noPages)
	}
	n.reconciler.Register(reconcile.Books(n.store, engine.Checks()...), n.reconciler.Recent(n.Events), reconcile.Copies(n.Campaigns, n.Pools, readRest))
	if n.ground.Search != nil {
		n.reconciler.Register(reconcile.PeopleIndex(n.People), reconcile.ProductIndex(n.Catalog))
	}
}

// workOf is false for a route that is not a participant's or a customizer's doing. Looking at a page is none.
func workOf(each route.Route) (warroom.Work, bool) {
	isPublic := strings.HasPrefix(each.Path, "/p/") && !strings.HasSuffix(each.Path, "/seen")
	switch {
	case each.Method == http.MethodGet:
		return 0, false
	case strings.HasSuffix(each.Path, "/grabs"):
		return warroom.Grabs, true
	case !isPublic && each.Needs != identity.ActForParticipants:
		return 0, false
	case strings.HasSuffix(each.Path, "/plays"):
		return warroom.Plays, true
	case strings.Contains(each.Path, "/order"):
		return warroom.Orders, true
	}
	return warroom.OtherWork, true
}

// observe counts a route's answers for the war room and for Prometheus.
func (n *node) observe(each route.Route) route.Observer {
	work, counts := workOf(each)
	if !counts {
		return nil
	}
	measure := n.metrics.answersOf(work)
	return func(c *route.Call, refusal fault.Code, took time.Duration) {
		measure(refusal, took)
		workspace := c.Actor.Workspace
		if workspace.ID == 0 {
			workspace, _ = n.workspaces.Cached(c.UserContext(), c.Params("workspace")) // a request for none is nobody's
		}
		if workspace.ID != 0 {
			n.answers.Count(workspace.ID, work, refusal, took)
		}
	}
}
