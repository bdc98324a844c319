package campaign

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"waggle/internal/cache"
)

// Memo keeps something that is derived from a campaign, such as its compiled tasks,
// until the campaign's revision changes. Concurrent misses load it once.
type Memo[T any] struct {
	// kind is empty for a memo that Redis does not stand behind.
	kind   string
	load   func(context.Context, *Campaign) (memoized[T], error)
	values cache.Cache[revision, memoized[T]]
	// digests gives those of the rows in SQL and in Redis.
	digests func(context.Context, *Campaign) (stored, shared digest, err error)
}

type revision struct{ campaign, number int64 }

type digest [sha256.Size]byte

type memoized[T any] struct {
	value T
	from  digest
}

func digestOf[Rows any](rows Rows, err error) (digest, error) {
	if err != nil {
		return digest{}, err
	}
	encoded, err := json.Marshal(rows)
	return sha256.Sum256(encoded), err
}

// NewMemo makes a Memo. What load returns is shared, and must not be changed.
func NewMemo[T any](load func(context.Context, *Campaign) (T, error)) *Memo[T] {
	return newMemo(func(ctx context.Context, c *Campaign) (loaded memoized[T], err error) {
		loaded.value, err = load(ctx, c)
		return loaded, err
	})
}

func newMemo[T any](load func(context.Context, *Campaign) (memoized[T], error)) *Memo[T] {
	return &Memo[T]{load: load, values: cache.New[revision, memoized[T]](cache.Bounds{Size: cachedCampaigns})}
}

// NewSharedMemo makes a Memo of what build makes of some rows. Nodes share those as JSON, so one of them queries.
func NewSharedMemo[Rows, T any](kind string, query func(context.Context, *Campaign) (Rows, error), build func(context.Context, *Campaign, Rows) (T, error)) *Memo[T] {
	fetch := func(ctx context.Context, c *Campaign) (Rows, error) {
		// The time tells apart two revisions of one number, as after a restore.
		key := fmt.Sprint(kind, "/", c.ID, "/", c.Revision, "/", c.UpdatedAt.UnixMicro())
		return cache.FetchOne(ctx, c.tiers, kind, key, func() (Rows, error) { return query(ctx, c) })
	}
	memo := newMemo(func(ctx context.Context, c *Campaign) (loaded memoized[T], err error) {
		rows, err := fetch(ctx, c)
		if loaded.from, err = digestOf(rows, err); err == nil {
			loaded.value, err = build(ctx, c, rows)
		}
		return loaded, err
	})
	memo.kind, memo.digests = kind, func(ctx context.Context, c *Campaign) (stored, shared digest, err error) {
		if stored, err = digestOf(query(ctx, c)); err == nil {
			shared, err = digestOf(fetch(ctx, c))
		}
		return stored, shared, err
	}
	return memo
}

// Get is the value for c's revision, or a later one.
func (m *Memo[T]) Get(ctx context.Context, c *Campaign) (value T, err error) {
	key := revision{c.ID, c.Revision}
	if m.kind != "" && c.verifying == nil {
		c.tiers.Look(cache.Key{Workspace: c.WorkspaceID, Kind: m.kind, Name: c.Slug})
	} else if m.kind != "" {
		if err := m.verify(ctx, c, key); err != nil {
			return value, err
		}
	}
	loaded, found := m.values.Peek(key)
	if !found {
		loaded, err = m.values.Get(ctx, key, func(ctx context.Context) (memoized[T], error) {
			m.values.Forget(revision{c.ID, c.Revision - 1})
			return m.load(ctx, c)
		})
	}
	return loaded.value, err
}

func (m *Memo[T]) verify(ctx context.Context, c *Campaign, key revision) error {
	if slices.Contains(c.verifying.seen, m.kind) {
		return nil
	}
	c.verifying.seen = append(c.verifying.seen, m.kind)
	stored, shared, err := m.digests(ctx, c)
	if own, found := m.values.Peek(key); err == nil && (shared != stored || found && own.from != stored) {
		c.verifying.stale = append(c.verifying.stale, m.kind)
	}
	return err
}
