// Package cache owns the bounded caches within one process, and the tiers behind them.
//
// All of them share one instantiation of otter, behind an interface. The compiler builds otter anew
// for each pair of types in every package that can reach the pair, which costs seconds each time.
package cache

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"
)

const loadTimeout = 5 * time.Second

// Bounds say what a cache keeps. Past them, the least useful entries are forgotten.
type Bounds struct {
	// Size counts entries, or what their Weight methods add up to.
	Size uint64
	// FreshFor of 0 keeps an entry for as long as there is room.
	FreshFor time.Duration
}

// Cache maps keys to values, which are shared and must not be changed.
type Cache[K comparable, V any] struct{ entries entries }

// New makes an empty cache.
func New[K comparable, V any](bounds Bounds) Cache[K, V] { return Cache[K, V]{newEntries(bounds)} }

// Get gives the key's value, and loads one that is missing. Concurrent misses load once, and an error is not kept.
func (c Cache[K, V]) Get(ctx context.Context, key K, load func(context.Context) (V, error)) (V, error) {
	found, err := c.entries.Get(ctx, key, otterLoader(func(ctx context.Context) (any, error) { return load(ctx) }))
	value, _ := found.(V)
	return value, err
}

// GetAll is Get for many keys, whose values it gives in order. So does load, for those that are missing.
func (c Cache[K, V]) GetAll(ctx context.Context, keys []K, load func(context.Context, []K) ([]V, error)) ([]V, error) {
	wanted := make([]any, len(keys))
	for i, key := range keys {
		wanted[i] = key
	}
	found, err := c.entries.BulkGet(ctx, wanted, otterBulkLoader(func(ctx context.Context, missing []any) (map[any]any, error) {
		typed, loaded := make([]K, len(missing)), make(map[any]any, len(missing))
		for i, key := range missing {
			typed[i] = key.(K)
		}
		values, err := load(ctx, typed)
		for i, value := range values {
			loaded[missing[i]] = value
		}
		return loaded, err
	}))
	values := make([]V, len(keys))
	for i, key := range keys {
		values[i], _ = found[key].(V)
	}
	return values, err
}

// Peek gives the key's value only if it is there.
func (c Cache[K, V]) Peek(key K) (V, bool) {
	found, present := c.entries.GetIfPresent(key)
	value, _ := found.(V)
	return value, present
}

// Put stores a value that nobody had to load.
func (c Cache[K, V]) Put(key K, value V) { c.entries.Set(key, value) }

// Forget drops the key's value, and the result of a load that is under way.
func (c Cache[K, V]) Forget(key K) { c.entries.Invalidate(key) }

// ForgetAll empties the cache.
func (c Cache[K, V]) ForgetAll() { c.entries.InvalidateAll() }

type entries interface {
	Get(ctx context.Context, key any, loader otter.Loader[any, any]) (any, error)
	BulkGet(ctx context.Context, keys []any, loader otter.BulkLoader[any, any]) (map[any]any, error)
	GetIfPresent(key any) (any, bool)
	Set(key, value any) (any, bool)
	Invalidate(key any) (any, bool)
	InvalidateAll()
}

//go:noinline
func newEntries(bounds Bounds) entries {
	options := &otter.Options[any, any]{MaximumWeight: bounds.Size, Weigher: func(_, value any) uint32 {
		if heavy, ok := value.(interface{ Weight() uint32 }); ok {
			return heavy.Weight()
		}
		return 1
	}}
	if bounds.FreshFor > 0 {
		options.ExpiryCalculator = otter.ExpiryWriting[any, any](bounds.FreshFor)
	}
	return otter.Must(options)
}

func otterLoader(load func(context.Context) (any, error)) otter.Loader[any, any] {
	return otter.LoaderFunc[any, any](func(ctx context.Context, _ any) (any, error) {
		// Other callers wait for this answer too, so the first one's end must not cancel it.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), loadTimeout)
		defer cancel()
		return load(ctx)
	})
}

func otterBulkLoader(load func(context.Context, []any) (map[any]any, error)) otter.BulkLoader[any, any] {
	return otter.BulkLoaderFunc[any, any](func(ctx context.Context, keys []any) (map[any]any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), loadTimeout)
		defer cancel()
		return load(ctx, keys)
	})
}
