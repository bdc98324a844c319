package web

import (
	"context"
	"time"

	"waggle/handlers/api"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/monitor"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

type engineParts struct {
	ledger  *ledger.Ledger
	events  *ledger.Events
	pools   *pool.Pools
	tasks   *task.Tasks
	monitor *monitor.Monitor
	traffic *monitor.Traffic
	metrics *metrics
}

func (n *node) wireEngine(context.Context) error {
	n.pools = pool.New(n.store, n.ledger, n.hot.Gates, time.Now)
	var kinds step.Registry
	kinds.Add(task.Validators(n.hot)...)
	kinds.Add(n.pools.DrawKind())
	n.tasks = task.New(n.store, n.ledger, &kinds, time.Now)
	n.campaigns.Register(n.pools)
	n.campaigns.Register(n.tasks)

	n.monitor = monitor.New(n.store, n.hot.Counters, n.pools, n.tasks, n.log)
	n.traffic = monitor.NewTraffic(n.hot.Cache, n.campaigns, n.tasks, n.pools)
	n.events = ledger.NewEvents(n.store, n.log)
	n.events.Subscribe("totals", monitor.Count)
	n.metrics = newMetrics(n.ledger, n.events, n.hub)
	n.tasks.Observe = func(c *campaign.Campaign, task string, code fault.Code) {
		n.monitor.Observe(c, task, code)
		n.metrics.countPlay(code)
	}
	n.workers = append(n.workers, n.events.Run, n.monitor.Run, n.traffic.Run)
	n.jobs.Every("awards.expire", 2*time.Second, n.pools.Expire)
	n.jobs.Every("events.prune", time.Minute, n.events.Prune)

	api.Handlers{Campaigns: n.campaigns, Files: n.files, Tasks: n.tasks, Pools: n.pools, Monitor: n.monitor, Traffic: n.traffic}.Mount(n.router)
	return nil
}
