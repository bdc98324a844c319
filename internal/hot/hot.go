// Package hot owns the state that is quick to reach and safe to lose: rate limits, short
// locks, gates, counters, a cache and the bus between nodes. It lives in Redis, or in the
// process when there is one node.
//
// No call fails. While Redis is down or frozen, limits, locks and counters are the node's
// own, gates answer Unknown, the cache misses, and the bus reaches only this node.
// Every lifetime and window must be positive; Redis rounds them up to a millisecond.
package hot

import (
	"context"
	"log/slog"
	"time"
)

// Limiter counts calls in windows of time.
type Limiter interface {
	// Allow admits limit calls for key in a window that opens with the first of them.
	// A refusal says how long the window has left, and does not prolong it.
	Allow(ctx context.Context, key string, limit int, window time.Duration) (retryAfter time.Duration, ok bool)
}

// Locks keeps work from overlapping as a courtesy. A lock can be lost, so it guards nothing scarce.
type Locks interface {
	// Lock takes key for at most ttl, without waiting. Release is never nil, may be called
	// again or after ctx has ended, and never frees a later holder's lock.
	Lock(ctx context.Context, key string, ttl time.Duration) (release func(), ok bool)
}

// Unit is one thing behind a gate. Number is not negative, and gates keep Due to the millisecond, rounded down.
type Unit struct {
	Number int64
	Due    time.Time
}

// Verdict is a gate's answer.
type Verdict int

const (
	// Unknown means that the gate is empty, stale, missing or unreachable: ask the ledger.
	Unknown Verdict = iota
	// Due means that the first unit's time has come.
	Due
	// NotDue means that the gate's first unit is still to come.
	NotDue
)

// Gates hold units in order of their due time, then of their number.
type Gates interface {
	// Load replaces the gate's units in one step. After ttl the gate counts as missing.
	Load(ctx context.Context, name string, units []Unit, ttl time.Duration)
	// Peek gives the first unit, and says whether it is due at now. The unit stays: were it taken
	// out while the ledger decides, a player who is then refused would hide it from an honest one.
	Peek(ctx context.Context, name string, now time.Time) (Unit, Verdict)
	// Remove drops a unit that the ledger has issued.
	Remove(ctx context.Context, name string, number int64)
}

// Bus tells every node that something happened. Messages between nodes may be lost.
type Bus interface {
	// Publish reaches this node's subscribers exactly once, before it returns.
	Publish(ctx context.Context, topic string, payload []byte)
	// Subscribe calls onMessage for each message, and onGap, which may be nil, when some may
	// have been lost. Both may run concurrently, and must neither block nor change the payload.
	// A call that is under way may outlast cancel.
	Subscribe(topic string, onMessage func([]byte), onGap func()) (cancel func())
}

// Counters are groups of named sums.
type Counters interface {
	// Add changes the sums under key, and keeps them for ttl from now.
	Add(ctx context.Context, key string, deltas map[string]int64, ttl time.Duration)
	// Read gives one map for each key, in order. A missing key gives an empty map.
	Read(ctx context.Context, keys []string) []map[string]int64
}

// Cache keeps bytes for a while, and may forget them sooner.
type Cache interface {
	Get(ctx context.Context, key string) ([]byte, bool)
	Set(ctx context.Context, key string, value []byte, ttl time.Duration)
	// GetAll has nil for each key that is missing. Like SetAll, it takes one trip.
	GetAll(ctx context.Context, keys []string) [][]byte
	SetAll(ctx context.Context, values map[string][]byte, ttl time.Duration)
}

// Store is one node's hot store. Its parts have separate key spaces.
type Store struct {
	Limiter  Limiter
	Locks    Locks
	Gates    Gates
	Bus      Bus
	Counters Counters
	Cache    Cache
	// IsShared is set when other nodes see the same.
	IsShared bool

	// These are functions so that no package which names a Store can reach the tables' types: see package cache.
	ping  func(context.Context) error
	close func() error
}

// Open connects to Redis, or keeps everything in the process when redisURL is empty.
// Only a malformed URL is an error: an unreachable Redis is logged and tried again.
func Open(ctx context.Context, redisURL string, log *slog.Logger) (*Store, error) {
	if redisURL == "" {
		local := newMemory()
		return &Store{
			Limiter: local, Locks: local, Gates: local, Counters: local, Cache: local,
			Bus:   newMemoryBus(),
			ping:  func(context.Context) error { return nil },
			close: func() error { local.close(); return nil },
		}, nil
	}
	link, err := newLink(redisURL, log)
	if err != nil {
		return nil, err
	}
	shared := &redisStore{link: link, local: newMemory()}
	bus := newRedisBus(ctx, link)
	link.spawn(func(ctx context.Context) { link.mend(ctx, bus.announceGap) })
	return &Store{
		Limiter: shared, Locks: shared, Gates: shared, Counters: shared, Cache: shared,
		Bus: bus, IsShared: true,
		ping:  func(ctx context.Context) error { return link.do(ctx, link.probe) },
		close: func() error { shared.local.close(); return link.close() },
	}, nil
}

// Ping says why the node is not using its Redis. It is nil when it is, or when there is none.
func (s *Store) Ping(ctx context.Context) error { return s.ping(ctx) }

// Close stops the store's goroutines and drops its connections.
func (s *Store) Close() error { return s.close() }
