package campaign

import (
	"context"
	"fmt"

	"waggle/internal/cache"
)

// Memo keeps something that is derived from a campaign, such as its compiled tasks,
// until the campaign's revision changes. Concurrent misses load it once.
type Memo[T any] struct {
	// kind is empty for a memo that Redis does not stand behind.
	kind   string
	load   func(context.Context, *Campaign) (T, error)
	values cache.Cache[revision, T]
}

type revision struct{ campaign, number int64 }

// NewMemo makes a Memo. What load returns is shared, and must not be changed.
func NewMemo[T any](load func(context.Context, *Campaign) (T, error)) *Memo[T] {
	return &Memo[T]{load: load, values: cache.New[revision, T](cache.Bounds{Size: cachedCampaigns})}
}

// NewSharedMemo makes a Memo of what build makes of some rows. Nodes share those as JSON, so one of them queries.
func NewSharedMemo[Rows, T any](kind string, query func(context.Context, *Campaign) (Rows, error), build func(context.Context, *Campaign, Rows) (T, error)) *Memo[T] {
	memo := NewMemo(func(ctx context.Context, c *Campaign) (built T, err error) {
		// The time tells apart two revisions of one number, as after a restore.
		key := fmt.Sprint(kind, "/", c.ID, "/", c.Revision, "/", c.UpdatedAt.UnixMicro())
		rows, err := cache.FetchOne(ctx, c.tiers, kind, key, func() (Rows, error) { return query(ctx, c) })
		if err != nil {
			return built, err
		}
		return build(ctx, c, rows)
	})
	memo.kind = kind
	return memo
}

// Get is the value for c's revision, or a later one.
func (m *Memo[T]) Get(ctx context.Context, c *Campaign) (T, error) {
	if m.kind != "" {
		c.tiers.Look(cache.Key{Workspace: c.WorkspaceID, Kind: m.kind, Name: c.Slug})
	}
	key := revision{c.ID, c.Revision}
	if value, found := m.values.Peek(key); found {
		return value, nil
	}
	return m.values.Get(ctx, key, func(ctx context.Context) (T, error) {
		m.values.Forget(revision{c.ID, c.Revision - 1})
		return m.load(ctx, c)
	})
}
