package web

import (
	"context"

	screens "waggle/components/campaigns"
	"waggle/handlers/campaigns"
	"waggle/models/identity"
)

func (n *node) wireConsole(context.Context) error {
	watcher := campaigns.Watcher{Hub: n.hub, Auth: n.router.Auth, Campaigns: n.Campaigns}
	needs := func(ctx context.Context, actor identity.Actor) ([]screens.Concern, error) {
		return n.desk.Needs(ctx, actor)
	} // the desk is wired later
	campaigns.Console{Campaigns: n.Campaigns, Files: n.Files}.Register(n.router)
	campaigns.Overview{Watcher: watcher, Pools: n.Pools, Pages: n.pages, Monitor: n.monitor, Traffic: n.traffic, Needs: needs}.Register(n.router)
	campaigns.Pools{Watcher: watcher, Pools: n.Pools, Monitor: n.monitor, Kinds: n.Kinds}.Register(n.router)
	campaigns.Parts{Campaigns: n.Campaigns}.Register(n.router)
	campaigns.Copies{Campaigns: n.Campaigns, Files: n.Files}.Register(n.router)
	campaigns.Results{Campaigns: n.Campaigns, Ledger: n.Ledger, Tasks: n.Tasks, Entries: n.Entries, Grants: n.Grants}.Register(n.router)
	campaigns.Awards{Campaigns: n.Campaigns, Pools: n.Pools, Profiles: n.Profiles}.Register(n.router)
	campaigns.Rehearsals{Watcher: watcher, Rehearsals: n.rehearsals, Jobs: n.Jobs}.Register(n.router)
	return nil
}
