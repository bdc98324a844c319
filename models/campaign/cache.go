package campaign

import (
	"context"
	"strconv"
	"time"

	"waggle/internal/cache"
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

// cached is aged from before its query, so a slow query cannot make old data look fresh.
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
			return entry.campaign, nil
		}
		c.entries.Forget(key)
	}
	entry, err := c.entries.Get(ctx, key, func(ctx context.Context) (cached, error) {
		asked := time.Now()
		found, err := c.load(ctx, workspace, slug)
		return cached{found, asked}, err
	})
	return entry.campaign, err
}

func (c *recent) forget(ctx context.Context, workspace int64, slug string) {
	key := cacheKey(workspace, slug)
	c.entries.Forget(key)
	c.bus.Publish(ctx, changesTopic, []byte(key))
}

// Memo keeps something that is derived from a campaign, such as its compiled tasks,
// until the campaign's revision changes. Concurrent misses load it once.
type Memo[T any] struct {
	load   func(context.Context, *Campaign) (T, error)
	values cache.Cache[revision, T]
}

type revision struct{ campaign, number int64 }

// NewMemo makes a Memo. What load returns is shared, and must not be changed.
func NewMemo[T any](load func(context.Context, *Campaign) (T, error)) *Memo[T] {
	return &Memo[T]{load, cache.New[revision, T](cache.Bounds{Size: cachedCampaigns})}
}

// Get is the value for c's revision, or a later one.
func (m *Memo[T]) Get(ctx context.Context, c *Campaign) (T, error) {
	key := revision{c.ID, c.Revision}
	if value, found := m.values.Peek(key); found {
		return value, nil
	}
	return m.values.Get(ctx, key, func(ctx context.Context) (T, error) {
		m.values.Forget(revision{c.ID, c.Revision - 1})
		return m.load(ctx, c)
	})
}
