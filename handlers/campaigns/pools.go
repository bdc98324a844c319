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
)

// chartSteps is how many stretches a pool's chart divides its time into.
const chartSteps = 96

// Pools serves a campaign's Rewards tab.
type Pools struct {
	Watcher
	Pools   *pool.Pools
	Monitor *monitor.Monitor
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
	return campaigns.ReleaseView{Prize: c.Query("prize"), Whole: c.QueryBool("whole")}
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
	view.Whole = view.Whole || c.Status == campaign.Draft || now.Before(c.Begins) || now.After(c.Ends)
	until := c.Ends
	if !view.Whole {
		until = now.Truncate(time.Minute).Add(time.Minute)
	}
	screen.Place, screen.View, screen.Moments = place, view, momentsBetween(c.Begins, until)
	planned, err := h.Pools.Planned(ctx, c, screen.Pool, screen.Moments)
	if err != nil {
		return screen, err
	}
	won, err := h.Monitor.Won(ctx, c, screen.Pool, screen.Moments)
	// The record runs to the first moment that includes the present.
	present, _ := slices.BinarySearchFunc(screen.Moments, now, time.Time.Compare)
	screen.Planned, screen.Won = sumOf(planned, view.Prize), sumOf(won, view.Prize)[:min(present, chartSteps)+1]
	return screen, err
}

func momentsBetween(from, until time.Time) []time.Time {
	moments := make([]time.Time, chartSteps+1)
	for i := range moments {
		moments[i] = until.Add(-until.Sub(from) / chartSteps * time.Duration(chartSteps-i))
	}
	return moments
}

// sumOf adds up every prize's series, or takes only one.
func sumOf(byPrize map[string][]int64, only string) []int64 {
	sum := make([]int64, chartSteps+1)
	for prize, series := range byPrize {
		for i, value := range series {
			if only == "" || prize == only {
				sum[i] += value
			}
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
		settings, err := h.stored(edit, key)
		if err != nil {
			return err
		}
		for _, prize := range settings.Get("prizes").Elements() {
			if prize.Get("key").Scalar() == change.Prize {
				prize.Set("stock", doc.Text(change.Stock))
				return h.Pools.Save(edit, key, settings)
			}
		}
		return fault.Of(fault.NotFound)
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
