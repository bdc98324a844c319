package campaigns

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/a-h/templ"

	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/monitor"
	"waggle/models/page"
	"waggle/models/pool"
)

// Overview serves the screens that watch: the workspace's home and a campaign's first tab.
type Overview struct {
	Watcher
	Pools   *pool.Pools
	Pages   *page.Pages
	Monitor *monitor.Monitor
	Traffic *monitor.Traffic
	// Needs lists what other areas have for the home screen.
	Needs func(context.Context, identity.Actor) ([]campaigns.Concern, error)
}

// Register adds the routes. Call it after Console.Register, whose fixed paths would otherwise pass for campaigns.
func (h Overview) Register(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	r.Console(http.MethodGet, "", view, h.home)
	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, "", view, h.show)
	inside(http.MethodGet, "/live", view, h.watch)
	inside(http.MethodPost, "/traffic", edit, h.switchTraffic)
}

func (h Overview) numbers(ctx context.Context, place campaigns.Place) (screen campaigns.OverviewProps, err error) {
	screen.Place, screen.Traffic = place, place.Actor.Workspace.Demo && h.Traffic.IsOn(ctx, place.Campaign)
	if screen.Stats, err = h.Monitor.Stats(ctx, place.Campaign); err == nil {
		screen.Pools, err = stockOf(ctx, h.Pools, place.Campaign)
	}
	return screen, err
}

func (h Overview) show(c *route.Call, place campaigns.Place) error {
	screen, err := h.numbers(c.UserContext(), place)
	if err != nil {
		return err
	}
	first, err := h.firstPublished(c.UserContext(), place.Campaign)
	var address string
	switch {
	case err != nil:
		return err
	case first == "":
	case place.Campaign.Status == campaign.Draft: // it has no public pages
		address = place.Href("/pages/" + first + "/preview")
	default:
		address = c.PageURL(place.Actor.Workspace, place.Campaign.Slug, first)
	}
	return c.Show(campaigns.Overview(screen, address))
}

// firstPublished is the slug of the campaign's first published page, or empty.
func (h Overview) firstPublished(ctx context.Context, c *campaign.Campaign) (string, error) {
	pages, err := h.Pages.List(ctx, c)
	if at := slices.IndexFunc(pages, func(each *page.Page) bool { return each.Published != nil }); at >= 0 {
		return pages[at].Slug, err
	}
	return "", err
}

func (h Overview) watch(c *route.Call, place campaigns.Place) error {
	return h.serve(c, place, "overview", time.Second, func(ctx context.Context, place campaigns.Place) (templ.Component, error) {
		screen, err := h.numbers(ctx, place)
		return campaigns.OverviewNumbers(screen), err
	})
}

func (h Overview) switchTraffic(c *route.Call, place campaigns.Place) error {
	if err := h.Traffic.Switch(c.UserContext(), c.Actor, place.Campaign, c.FormValue("traffic") != ""); err != nil {
		return err
	}
	return c.Done(place.Href(""), "")
}
