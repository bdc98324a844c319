package web

import (
	"context"
	"net/url"
	"strings"

	handlers "waggle/handlers/hosting"
	"waggle/handlers/pages"
	"waggle/models/hosting"
	"waggle/models/identity"
)

type hostingParts struct{ sites *hosting.Sites }

func (n *node) wireHosting(ctx context.Context) (pages.SharingParts, error) {
	sites, err := hosting.Open(ctx, n.store)
	if err != nil {
		return pages.SharingParts{}, err
	}
	n.sites = sites
	n.router.ServeDomains(sites)
	n.workers = append(n.workers, func(ctx context.Context) { sites.Follow(ctx, n.log) })
	handlers.Handlers{Sites: sites, Workspaces: n.workspaces, Notices: n.Notices}.Mount(n.router)
	n.visitors.MountWeChat(n.router, n.Notices)
	return pages.SharingParts{OfficialAccounts: n.Notices}, nil
}

// addDemoHosting leaves a domain that is one click from live, if the demo runs on this machine.
func (n *node) addDemoHosting(ctx context.Context, demo identity.Workspace, origin string) error {
	address, err := url.Parse(origin)
	if err != nil || n.sites.Of(demo.ID).Revision > 0 || !hosting.IsLocal(origin) || strings.HasSuffix(address.Hostname(), ".localhost") {
		return err
	}
	actor := identity.System(demo)
	if _, err := n.sites.SaveEmbedding(ctx, actor, hosting.Embedding{Origins: []string{"http://localhost:3000"}}); err != nil {
		return err
	}
	domain := hosting.DomainSettings{Domain: strings.Replace(origin, address.Hostname(), "demo.localhost", 1)}
	if _, err := n.sites.Claim(ctx, actor, origin, domain); err != nil || n.sites.At([]byte("demo.localhost")) != nil {
		return err
	}
	_, err = n.sites.Verify(ctx, actor, origin)
	return err
}
