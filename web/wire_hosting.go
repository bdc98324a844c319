package web

import (
	"context"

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
	return pages.SharingParts{}, nil
}
