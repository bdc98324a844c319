package campaign

import (
	"context"
	"strconv"
	"time"

	"waggle/internal/cache"
	"waggle/internal/fault"
	"waggle/internal/hot"
)

const (
	// freshFor is why a pause holds on every node within a second, even if the bus loses its message.
	freshFor        = 500 * time.Millisecond
	cachedCampaigns = 1000
	changesTopic    = "campaigns"
)

type recent struct {
	bus     hot.Bus
	load    func(ctx context.Context, workspace int64, slug string) (*Campaign, error)
	entries cache.Cache[string, cached]
}

// cached has no campaign for one that does not exist. It is aged from before its query, so a slow query cannot make old data look fresh.
type cached struct {
	campaign *Campaign
	asked    time.Time
}

func newRecent(bus hot.Bus, load func(context.Context, int64, string) (*Campaign, error)) *recent {
	c := &recent{bus: bus, load: load, entries: cache.New[string, cached](cache.Bounds{Size: cachedCampaigns})}
	bus.Subscribe(changesTopic, func(key []byte) { c.entries.Forget(string(key)) }, c.entries.ForgetAll)
	return c
}

func cacheKey(workspace int64, slug string) string {
	return strconv.FormatInt(workspace, 10) + "/" + slug
}

func (c *recent) get(ctx context.Context, workspace int64, slug string) (*Campaign, error) {
	key := cacheKey(workspace, slug)
	if entry, found := c.entries.Peek(key); found {
		if time.Since(entry.asked) < freshFor {
			return entry.found()
		}
		c.entries.Forget(key)
	}
	entry, err := c.entries.Get(ctx, key, func(ctx context.Context) (cached, error) {
		asked := time.Now()
		found, err := c.load(ctx, workspace, slug)
		if fault.Is(err, fault.NotFound) {
			err = nil
		}
		return cached{found, asked}, err
	})
	if err != nil {
		return nil, err
	}
	return entry.found()
}

func (c cached) found() (*Campaign, error) {
	if c.campaign == nil {
		return nil, fault.Of(fault.NotFound)
	}
	return c.campaign, nil
}

func (c *recent) forget(ctx context.Context, workspace int64, slug string) {
	key := cacheKey(workspace, slug)
	c.entries.Forget(key)
	c.bus.Publish(ctx, changesTopic, []byte(key))
}
