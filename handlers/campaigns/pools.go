package campaigns

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/a-h/templ"

	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/monitor"
	"waggle/models/pool"
	"waggle/models/step"
)

// chartSteps is how many stretches a pool's chart divides its time into.
const chartSteps = 96

// Pools serves a campaign's Rewards tab.
type Pools struct {
	Watcher
	Pools   *pool.Pools
	Monitor *monitor.Monitor
	Kinds   *step.Registry
}

// Register adds the routes.
func (h Pools) Register(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	inside := Inside(r, h.Campaigns)
	inside(http.MethodGet, "/pools", view, h.list)
	inside(http.MethodGet, campaigns.NewPoolPath, edit, h.showNew)
	inside(http.MethodPost, campaigns.NewPoolPath, edit, h.create)
	inside(http.MethodPost, campaigns.OddsPath, edit, showOdds)
	inside(http.MethodGet, "/pools/:pool", view, h.show)
	inside(http.MethodPost, "/pools/:pool", edit, h.changeStock)
	inside(http.MethodGet, "/pools/:pool/live", view, h.watch)
	inside(http.MethodGet, "/pools/:pool/edit", edit, h.showForm)
	inside(http.MethodPost, "/pools/:pool/edit", edit, h.save)
	inside(http.MethodGet, "/pools/:pool/prizes/:prize/rewards", edit, h.showRewards)
	inside(http.MethodPost, "/pools/:pool/prizes/:prize/rewards", edit, h.changeRewards)
	inside(http.MethodPost, "/pools/:pool/delete", edit, h.remove)
}

func stockOf(ctx context.Context, pools *pool.Pools, c *campaign.Campaign) ([]campaigns.Stocked, error) {
	all, err := pools.List(ctx, c)
	stocked := make([]campaigns.Stocked, len(all))
	for i := 0; i < len(all) && err == nil; i++ {
		stocked[i].Pool = all[i]
		stocked[i].Counts, err = pools.Counts(ctx, c, all[i])
	}
	return stocked, err
}

func (h Pools) list(c *route.Call, place campaigns.Place) error {
	pools, err := stockOf(c.UserContext(), h.Pools, place.Campaign)
	if err != nil {
		return err
	}
	return c.Show(campaigns.Pools(place, pools))
}

func viewOf(c *route.Call) campaigns.ReleaseView {
	return campaigns.ReleaseView{Prize: c.Query("prize"), Span: campaigns.ReleaseSpan(c.Query("span"))}
}

func (h Pools) numbers(ctx context.Context, place campaigns.Place, key string, view campaigns.ReleaseView) (screen campaigns.PoolProps, err error) {
	c, now := place.Campaign, time.Now()
	if screen.Pool, err = h.Pools.Get(ctx, c, key); err != nil {
		return screen, err
	}
	if screen.Counts, err = h.Pools.Counts(ctx, c, screen.Pool); err != nil {
		return screen, err
	}
	if screen.Prize(view.Prize) == nil {
		view.Prize = ""
	}
	if c.Status == campaign.Draft || now.Before(c.Begins) || now.After(c.Ends) {
		view.Span = campaigns.WholeCampaign
	} else if view.Span == campaigns.LastHour && now.Sub(c.Begins) < time.Hour {
		view.Span = campaigns.SoFar
	}
	screen.Place, screen.View, screen.Moments = place, view, momentsOf(view.Span, c, now)
	planned, err := h.Pools.Planned(ctx, c, screen.Pool, screen.Moments)
	if err != nil {
		return screen, err
	}
	won, err := h.Monitor.Won(ctx, c, screen.Pool, screen.Moments)
	// The record runs to the first moment that includes the present.
	present, _ := slices.BinarySearchFunc(screen.Moments, now, time.Time.Compare)
	screen.Planned, screen.Won = sumOf(planned, view, len(screen.Moments)), sumOf(won, view, min(present+1, len(screen.Moments)))
	return screen, err
}

func momentsOf(span campaigns.ReleaseSpan, c *campaign.Campaign, now time.Time) []time.Time {
	from, until, steps := c.Begins, now.Truncate(time.Minute).Add(time.Minute), chartSteps
	if span == campaigns.WholeCampaign {
		until = c.Ends
	}
	if span == campaigns.LastHour { // wins are recorded by the minute
		from, steps = until.Add(-time.Hour), int(time.Hour/time.Minute)
	}
	moments := make([]time.Time, steps+1)
	for i := range moments {
		moments[i] = until.Add(-until.Sub(from) / time.Duration(steps) * time.Duration(steps-i))
	}
	return moments
}

// sumOf adds up the first points of the series that the view shows.
func sumOf(byPrize map[string][]int64, view campaigns.ReleaseView, points int) []int64 {
	sum := make([]int64, points)
	for prize, series := range byPrize {
		if view.Prize != "" && prize != view.Prize {
			continue
		}
		var before int64
		if view.Span == campaigns.LastHour {
			before = series[0]
		}
		for i := range sum {
			sum[i] += series[i] - before
		}
	}
	return sum
}

func (h Pools) show(c *route.Call, place campaigns.Place) error {
	return h.showAfter(c, place, campaigns.PoolRefusal{})
}

func (h Pools) showAfter(c *route.Call, place campaigns.Place, refused campaigns.PoolRefusal) error {
	screen, err := h.numbers(c.UserContext(), place, c.Params("pool"), viewOf(c))
	switch {
	case err != nil:
		return err
	case refused.Err != nil:
		return c.ShowAgain(refused.Err, campaigns.Pool(screen, refused))
	}
	return c.Show(campaigns.Pool(screen, refused))
}

func (h Pools) watch(c *route.Call, place campaigns.Place) error {
	key, view := c.Params("pool"), viewOf(c)
	if _, err := h.Pools.Get(c.UserContext(), place.Campaign, key); err != nil {
		return err
	}
	return h.serve(c, place, "pool/"+key+"?"+view.Query(), 2*time.Second, func(ctx context.Context, place campaigns.Place) (templ.Component, error) {
		screen, err := h.numbers(ctx, place, key, view)
		return campaigns.PoolNumbers(screen), err
	})
}

// stored is the pool as the edit finds it, so that a change to one value undoes nobody else's.
func (h Pools) stored(edit *campaign.Edit, key string) (*doc.Node, error) {
	all, err := h.Pools.Export(edit.Tx, edit.Campaign)
	if err == nil && all.Get(key) == nil {
		err = fault.Of(fault.NotFound)
	}
	return all.Get(key).Clone(), err
}

func (h Pools) changeStock(c *route.Call, place campaigns.Place) error {
	key, change := c.Params("pool"), campaigns.PoolRefusal{Prize: c.FormValue("prize"), Stock: c.FormValue("stock")}
	_, change.Err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		return h.Pools.SetStock(edit, key, change.Prize, doc.Text(change.Stock))
	})
	if change.Err != nil {
		return h.showAfter(c, place, change)
	}
	return c.Done(place.Href("/pools/"+key), "pools.done.stock")
}

func (h Pools) remove(c *route.Call, place campaigns.Place) error {
	_, err := h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		return h.Pools.Remove(edit, c.Params("pool"))
	})
	if err != nil {
		return h.showAfter(c, place, campaigns.PoolRefusal{Err: err})
	}
	return c.Done(place.Href("/pools"), "pools.done.deleted")
}
