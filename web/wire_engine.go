package web

import (
	"context"
	"time"

	"waggle/handlers/api"
	"waggle/handlers/mechanics"
	"waggle/internal/fault"
	"waggle/models/monitor"
	"waggle/models/rehearsal"
	"waggle/models/step"
	"waggle/models/support"
)

type engineParts struct {
	monitor    *monitor.Monitor
	traffic    *monitor.Traffic
	metrics    *metrics
	rehearsals *rehearsal.Rehearsals
}

func (n *node) wireEngine(context.Context) error {
	n.monitor = monitor.New(n.store, n.hot.Counters, n.Pools, n.Tasks, n.log)
	n.traffic = monitor.NewTraffic(n.hot.Cache, n.Campaigns, n.Tasks, n.Pools)
	monitor.KeepTotals(n.Events)
	n.rehearsals = rehearsal.New(n.ground, n.Engine)
	refusals := support.NewRefusals(n.store, n.log, n.ground.Now)
	n.Jobs.Every("refusals.prune", 10*time.Minute, refusals.Prune)
	n.Tasks.Observe = func(play *step.Play, err error) {
		n.monitor.Observe(play, err)
		refusals.Observe(play, err)
		n.metrics.countPlay(fault.CodeOf(err))
	}
	n.workers = append(n.workers, n.Jobs.Run, n.Events.Run, n.Webhooks.Run, n.monitor.Run, n.traffic.Run, refusals.Run, n.Scenes.Run)
	n.workers = append(n.workers, func(ctx context.Context) { n.Campaigns.KeepWarm(ctx, n.log) })

	api.Handlers{Campaigns: n.Campaigns, Files: n.Files, Tasks: n.Tasks, Pools: n.Pools, Monitor: n.monitor, Traffic: n.traffic}.Mount(n.router)
	mechanics.Handlers{
		Campaigns: n.Campaigns, Ledger: n.Ledger, Tasks: n.Tasks, Balances: n.Balances, Referrals: n.Referrals, Entries: n.Entries, Grants: n.Grants, Triggers: n.Triggers,
	}.Mount(n.router)
	return nil
}
