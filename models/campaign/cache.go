package campaign

import (
	"context"
	"strconv"
	"time"

	"github.com/maypok86/otter/v2"

	"waggle/internal/hot"
)

const (
	// freshFor is why a pause holds on every node within a second, even if the bus loses its message.
	freshFor        = 500 * time.Millisecond
	loadTimeout     = 5 * time.Second
	cachedCampaigns = 1000
	changesTopic    = "campaigns"
)

type cache struct {
	bus     hot.Bus
	load    func(ctx context.Context, workspace int64, slug string) (*Campaign, error)
	entries *otter.Cache[string, cached]
}

// cached is aged from before its query, so a slow query cannot make old data look fresh.
type cached struct {
	campaign *Campaign
	asked    time.Time
}

func newCache(bus hot.Bus, load func(context.Context, int64, string) (*Campaign, error)) *cache {
	c := &cache{bus: bus, load: load, entries: otter.Must(&otter.Options[string, cached]{MaximumSize: cachedCampaigns})}
	bus.Subscribe(changesTopic, func(key []byte) { c.entries.Invalidate(string(key)) }, c.entries.InvalidateAll)
	return c
}

func cacheKey(workspace int64, slug string) string {
	return strconv.FormatInt(workspace, 10) + "/" + slug
}

func (c *cache) get(ctx context.Context, workspace int64, slug string) (*Campaign, error) {
	key := cacheKey(workspace, slug)
	if entry, found := c.entries.GetIfPresent(key); found {
		if time.Since(entry.asked) < freshFor {
			return entry.campaign, nil
		}
		c.entries.Invalidate(key)
	}
	entry, err := c.entries.Get(ctx, key, otter.LoaderFunc[string, cached](func(ctx context.Context, _ string) (cached, error) {
		ctx, cancel := context.WithTimeout(ctx, loadTimeout)
		defer cancel()
		asked := time.Now()
		found, err := c.load(ctx, workspace, slug)
		return cached{found, asked}, err
	}))
	return entry.campaign, err
}

func (c *cache) forget(ctx context.Context, workspace int64, slug string) {
	key := cacheKey(workspace, slug)
	c.entries.Invalidate(key)
	c.bus.Publish(ctx, changesTopic, []byte(key))
}

// Memo keeps something that is derived from a campaign, such as its compiled tasks,
// until the campaign's revision changes. Concurrent misses load it once.
type Memo[T any] struct {
	load   func(context.Context, *Campaign) (T, error)
	values *otter.Cache[revision, T]
}

type revision struct{ campaign, number int64 }

// NewMemo makes a Memo. What load returns is shared, and must not be changed.
func NewMemo[T any](load func(context.Context, *Campaign) (T, error)) *Memo[T] {
	return &Memo[T]{load, otter.Must(&otter.Options[revision, T]{MaximumSize: cachedCampaigns})}
}

// Get is the value for c's revision, or a later one.
func (m *Memo[T]) Get(ctx context.Context, c *Campaign) (T, error) {
	key := revision{c.ID, c.Revision}
	if value, found := m.values.GetIfPresent(key); found {
		return value, nil
	}
	return m.values.Get(ctx, key, otter.LoaderFunc[revision, T](func(ctx context.Context, _ revision) (T, error) {
		ctx, cancel := context.WithTimeout(ctx, loadTimeout)
		defer cancel()
		m.values.Invalidate(revision{c.ID, c.Revision - 1})
		return m.load(ctx, c)
	}))
}
