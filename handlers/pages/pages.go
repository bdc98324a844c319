// Package pages owns the routes of a campaign's pages: the list and the builder for staff, and
// the published pages, with their plays and claims, for visitors.
package pages

import (
	"context"
	"net/http"
	"time"

	"waggle/components/blocks"
	"waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/handlers/visitor"
	"waggle/internal/cache"
	"waggle/internal/hot"
	"waggle/models/campaign"
	"waggle/models/engine"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/page"
)

// Parts are what the routes work with.
type Parts struct {
	*engine.Engine
	Pages    *page.Pages
	Visitors *visitor.Visitors
	Trips    *grab.Trips
	Catalog  blocks.Catalog
	Hot      *hot.Store
	// PreviewKey seals the links of previews, and LinkClient tries a page's web links.
	PreviewKey []byte
	LinkClient *http.Client
	// Loaders are for the sources of blocks that another program adds to the Catalog.
	Loaders blocks.Loaders
	SignInParts
	SharingParts
}

type handlers struct {
	Parts
	sites   *campaign.Memo[map[string]*timed]
	winners cache.Cache[int64, []blocks.Winner]
	soldOut cache.Cache[poolName, bool]
	waiting cache.Cache[int64, map[identity.Participant]bool]
}

// Mount registers the routes.
func Mount(r *route.Router, parts Parts) {
	h := &handlers{Parts: parts, winners: newRecent[int64, []blocks.Winner](), soldOut: newRecent[poolName, bool](), waiting: newRecent[int64, map[identity.Participant]bool]()}
	h.Loaders = append(h.loaders(), parts.Loaders...)
	h.Loaders = append(h.Loaders, h.drawLoaders()...)
	h.Loaders = append(h.Loaders, h.benefitLoaders()...)
	h.Loaders = append(h.Loaders, h.commerceLoaders()...)
	h.sites = campaign.NewSharedMemo(h.Pages.Key(), h.Pages.Site, h.loadSite)
	h.Campaigns.OnWarm(func(ctx context.Context, c *campaign.Campaign) error {
		site, err := h.sites.Get(ctx, c)
		for _, each := range site {
			each.at(time.Now())
		}
		return err
	})
	h.mountPublic(r)
	h.mountConsole(r)
	h.mountBuilder(r)
	h.mountPreview(r)
	h.mountAPI(r)
	h.mountVersionsAPI(r)
	h.mountSectionsAPI(r)
}

func (h *handlers) mountPublic(r *route.Router) {
	const path = "/p/:workspace/:campaign/:page"
	r.Public(http.MethodGet, path, h.show)
	r.Public(http.MethodGet, path+"/live", h.visiting(h.live))
	r.Public(http.MethodPost, path+"/tasks/:task/plays", h.visiting(h.play))
	r.Public(http.MethodPost, path+"/seen", h.visiting(h.seen))
	r.Public(http.MethodPost, path+"/join", h.visiting(h.join))
	r.Public(http.MethodGet, path+"/awards/:award", h.visiting(h.award))
	r.Public(http.MethodPost, path+"/awards/:award/claim", h.visiting(h.claim))
	h.mountTrips(r, path)
	h.mountSignIn(r, path)
	h.mountSharing(r, path)
	h.mountCashier(r)
}

func (h *handlers) mountConsole(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	inside := campaigns.Inside(r, h.Campaigns)
	inside(http.MethodGet, "/pages", view, h.list)
	inside(http.MethodPost, "/pages", edit, h.create)
	inside(http.MethodPost, "/pages/:page/unpublish", edit, h.withdraw(h.Pages.Unpublish, "pages.done.unpublished"))
	inside(http.MethodPost, "/pages/:page/delete", edit, h.withdraw(h.Pages.Delete, "pages.done.deleted"))
}
