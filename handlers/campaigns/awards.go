package campaigns

import (
	"io"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"waggle/components/campaigns"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
)

// Awards serves a campaign's Results tab.
type Awards struct {
	Campaigns *campaign.Campaigns
	Pools     *pool.Pools
	Profiles  *identity.Profiles
}

// Register adds the routes.
func (h Awards) Register(r *route.Router) {
	const view, fulfil = identity.ViewAwards, identity.FulfilAwards
	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, "/awards", view, showing(h.list))
	inside(http.MethodPost, "/awards", fulfil, h.fulfilFrom(h.list, "campaigns.done.saved"))
	inside(http.MethodGet, "/awards.csv", view, h.export)
	inside(http.MethodGet, campaigns.QueuePath, fulfil, showing(h.queue))
	inside(http.MethodPost, campaigns.QueuePath, fulfil, h.fulfilFrom(h.queue, "queue.done"))
	inside(http.MethodGet, campaigns.QueuePath+".csv", fulfil, h.exportQueue)
	inside(http.MethodGet, campaigns.TrackingPath, fulfil, showTracking)
	inside(http.MethodPost, campaigns.TrackingPath, fulfil, h.importTracking)
}

// awardScreen fills in and draws a list of awards.
type awardScreen func(c *route.Call, screen campaigns.AwardsProps) (templ.Component, error)

func showing(draw awardScreen) Handler {
	return func(c *route.Call, place campaigns.Place) error {
		screen, err := draw(c, campaigns.AwardsProps{Place: place})
		if err != nil {
			return err
		}
		return c.Show(screen)
	}
}

func awardFilter(c *route.Call) pool.Filter {
	filter := pool.Filter{Search: strings.TrimSpace(c.Query("q")), Status: pool.Status(c.Query("status"))}
	filter.Pool, filter.Prize, _ = strings.Cut(c.Query("prize"), "/")
	return filter
}

// cursor is 0, the first page, for anything that is not an id.
func cursor(c *route.Call) ledger.ID {
	id, _ := ledger.ParseID(c.Query(ui.CursorParam))
	return id
}

func (h Awards) list(c *route.Call, screen campaigns.AwardsProps) (_ templ.Component, err error) {
	filter := awardFilter(c)
	filter.Before = cursor(c)
	screen.Filtered = filter != pool.Filter{}
	filter.Limit = PageSize + 1
	if screen.Awards, err = h.Pools.Awards(c.UserContext(), screen.Campaign, filter); err == nil {
		err = h.complete(c, &screen)
	}
	return campaigns.Awards(screen), err
}

func (h Awards) queue(c *route.Call, screen campaigns.AwardsProps) (_ templ.Component, err error) {
	if screen.Awards, err = h.Pools.Queue(c.UserContext(), screen.Campaign, cursor(c), PageSize+1); err == nil {
		err = h.complete(c, &screen)
	}
	return campaigns.Queue(screen), err
}

// complete cuts the awards to one page, and adds what stands around them.
func (h Awards) complete(c *route.Call, screen *campaigns.AwardsProps) (err error) {
	screen.Awards, screen.Next = route.Page(screen.Awards, PageSize, func(award pool.Award) ledger.ID { return award.ID })
	winners := make([]identity.Participant, len(screen.Awards))
	for i, award := range screen.Awards {
		winners[i] = award.Participant
	}
	if screen.Nicknames, err = h.Profiles.Nicknames(c.UserContext(), c.Actor.Workspace.ID, winners); err != nil {
		return err
	}
	if screen.Pools, err = h.Pools.List(c.UserContext(), screen.Campaign); err != nil {
		return err
	}
	screen.Waiting, err = h.Pools.QueueLength(c.UserContext(), screen.Campaign)
	return err
}

// fulfilFrom takes a tracking number from a list, and returns to the same page of it.
func (h Awards) fulfilFrom(draw awardScreen, flash string) Handler {
	return func(c *route.Call, place campaigns.Place) error {
		id, err := ledger.ParseID(c.FormValue("award"))
		if err != nil {
			return err
		}
		given := campaigns.TrackingRefusal{Award: id.String(), Typed: c.FormValue("tracking")}
		_, given.Err = h.Pools.Fulfil(c.UserContext(), c.Actor, place.Campaign, id, doc.NewMap().Set("tracking", doc.Text(given.Typed)))
		if given.Err == nil {
			return c.Done(string(c.Request().URI().RequestURI()), flash)
		}
		screen, err := draw(c, campaigns.AwardsProps{Place: place, Refused: given})
		if err != nil {
			return err
		}
		return c.ShowAgain(given.Err, screen)
	}
}

func (h Awards) export(c *route.Call, place campaigns.Place) error {
	ctx, filter := c.UserContext(), awardFilter(c)
	return c.Download(place.Campaign.Slug+"-awards.csv", sheet.ContentType, func(out io.Writer) error {
		return h.Pools.WriteAwards(ctx, place.Campaign, filter, out)
	})
}

func (h Awards) exportQueue(c *route.Call, place campaigns.Place) error {
	ctx := c.UserContext()
	return c.Download(place.Campaign.Slug+"-addresses.csv", sheet.ContentType, func(out io.Writer) error {
		return h.Pools.WriteQueue(ctx, place.Campaign, out)
	})
}

func showTracking(c *route.Call, place campaigns.Place) error {
	return c.Show(campaigns.Tracking(place, "", nil, nil))
}

func (h Awards) importTracking(c *route.Call, place campaigns.Place) error {
	encoding := c.FormValue("encoding")
	report, err := h.readTracking(c, place, encoding)
	if err != nil {
		return c.ShowAgain(err, campaigns.Tracking(place, encoding, nil, err))
	}
	return c.Show(campaigns.Tracking(place, encoding, &report, nil))
}

func (h Awards) readTracking(c *route.Call, place campaigns.Place, encoding string) (pool.TrackingReport, error) {
	file, _, err := c.Upload()
	if err != nil {
		return pool.TrackingReport{}, err
	}
	defer file.Close()
	return h.Pools.ImportTracking(c.UserContext(), c.Actor, place.Campaign, file, encoding)
}
