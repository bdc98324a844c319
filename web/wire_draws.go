package web

import (
	"context"

	"waggle/handlers/draws"
)

func (n *node) wireDraws(context.Context) error {
	draws.Handlers{Workspaces: n.workspaces, Campaigns: n.Campaigns, Lotteries: n.Lotteries, Moments: n.Moments, Memberships: n.Memberships}.Mount(n.router)
	return nil
}
