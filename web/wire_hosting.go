package web

import (
	"context"

	handlers "waggle/handlers/hosting"
	"waggle/handlers/pages"
	"waggle/models/hosting"
)

func (n *node) wireHosting(ctx context.Context) (pages.SharingParts, error) {
	sites, err := hosting.Open(ctx, n.store)
	if err != nil {
		return pages.SharingParts{}, err
	}
	n.router.ServeDomains(sites)
	n.workers = append(n.workers, func(ctx context.Context) { sites.Follow(ctx, n.log) })
	handlers.Handlers{Sites: sites, Workspaces: n.workspaces, Notices: n.Notices}.Mount(n.router)
	n.visitors.MountWeChat(n.router, n.Notices)
	return pages.SharingParts{OfficialAccounts: n.Notices}, nil
}
