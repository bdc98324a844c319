package web

import (
	"context"

	"waggle/handlers/campaigns"
)

func (n *node) wireConsole(context.Context) error {
	watcher := campaigns.Watcher{Hub: n.hub, Auth: n.router.Auth, Campaigns: n.campaigns}
	campaigns.Console{Campaigns: n.campaigns, Files: n.files}.Register(n.router)
	campaigns.Overview{Watcher: watcher, Pools: n.pools, Pages: n.pages, Monitor: n.monitor, Traffic: n.traffic}.Register(n.router)
	campaigns.Tasks{Campaigns: n.campaigns, Tasks: n.tasks}.Register(n.router)
	campaigns.Pools{Watcher: watcher, Pools: n.pools, Monitor: n.monitor}.Register(n.router)
	campaigns.Awards{Campaigns: n.campaigns, Pools: n.pools, Profiles: n.profiles}.Register(n.router)
	return nil
}
