package route

import (
	"bytes"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"waggle/models/hosting"
	"waggle/models/identity"
)

type domainKey struct{}

// ServeDomains lets workspaces' own domains reach their pages, and nothing else. Call it before serving.
func (r *Router) ServeDomains(sites *hosting.Sites) {
	r.sites = sites
	var console []byte
	if r.PublicURL != nil {
		console = bytes.ToLower([]byte(r.PublicURL.Hostname()))
	}
	server := r.app.Server()
	serve := server.Handler
	server.Handler = func(request *fasthttp.RequestCtx) {
		name := hostName(request.Host())
		site := sites.At(name)
		// The header never leads away from a domain, since a proxy may pass on what the caller wrote in it.
		if forwarded := request.Request.Header.Peek(fiber.HeaderXForwardedHost); site == nil && len(forwarded) > 0 && r.isProxy(peerOf(request)) {
			name = hostName(bytes.ToLower(bytes.TrimSpace(forwarded[bytes.LastIndexByte(forwarded, ',')+1:])))
			site = sites.At(name)
		}
		if site != nil && !bytes.Equal(name, console) {
			request.SetUserValue(domainKey{}, site)
			request.URI().SetPath(site.Route(string(request.URI().PathOriginal())))
		}
		serve(request)
	}
}

func hostName(host []byte) []byte {
	name, _, _ := bytes.Cut(host, []byte(":"))
	return bytes.TrimSuffix(name, []byte("."))
}

// Domain is the site whose own domain this request came to, and nil on the console's host.
func (c *Call) Domain() *hosting.Site {
	site, _ := c.Context().UserValue(domainKey{}).(*hosting.Site)
	return site
}

// Site is a workspace's hosting, as it was at most a second ago.
func (c *Call) Site(workspace identity.Workspace) *hosting.Site {
	return c.router.sites.Of(workspace.ID)
}

// PagesOrigin is where a workspace's pages are best opened.
func (c *Call) PagesOrigin(workspace identity.Workspace) string {
	if site := c.Site(workspace); site.State == hosting.Live {
		return site.Origin
	}
	return c.Origin()
}

// PageURL is a published page's address, for every link that is shown or shared.
func (c *Call) PageURL(workspace identity.Workspace, campaign, page string) string {
	if site := c.Site(workspace); site.State == hosting.Live {
		return site.Origin + hosting.ShortPath(workspace.Slug, campaign, page)
	}
	return c.Origin() + hosting.LongPath(workspace.Slug, campaign, page)
}
