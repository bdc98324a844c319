package warroom

import (
	"context"
	"errors"
	"net/http"
	"runtime/metrics"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/hot"
	"waggle/internal/search"
	"waggle/models/ledger"
)

const (
	beatEvery = 2 * time.Second
	// SilentAfter is when a node that has not reported counts as lost.
	SilentAfter = 10 * time.Second
	// ListedFor is how long a lost node stays on the list. One that was stopped leaves it at once.
	ListedFor = 10 * time.Minute
	// Unreachable is the round trip to a store that does not answer.
	Unreachable = -1
)

// Health is what one node has last said of itself. Its JSON is a stored format.
type Health struct {
	Name        string           `json:"name" doc:"Its host and address."`
	Version     string           `json:"version"`
	Started     time.Time        `json:"started"`
	SilentMilli int64            `json:"silentMillis" doc:"Since it last reported, by the database's clock."`
	ClockMilli  int64            `json:"clockMillis" doc:"How far its clock is ahead of the database's."`
	PerSecond   int64            `json:"perSecond" doc:"Operations through its ledger."`
	Waiting     int64            `json:"waiting" doc:"Operations in its queue."`
	Sockets     int              `json:"sockets"`
	MemoryBytes int64            `json:"memoryBytes" doc:"Held by the Go runtime."`
	Stores      map[string]int64 `json:"stores" doc:"Round trips in microseconds to database, redis and opensearch, where they are used. -1 is unreachable."`
}

// IsLost reports whether the node has fallen silent.
func (h Health) IsLost() bool { return h.SilentMilli > SilentAfter.Milliseconds() }

// StoreNames are the keys of Health.Stores, in order. The string "room.store.<name>" names each.
func StoreNames() []string { return []string{"database", "redis", "opensearch"} }

type beat struct {
	Name      string `gorm:"primaryKey"`
	SeenMilli int64
	Health    Health `gorm:"serializer:json"`
}

func (beat) TableName() string { return "node_beats" }

// Nodes lists them by name.
func Nodes(ctx context.Context, store *db.DB) ([]Health, error) {
	now, unread := store.Now(ctx)
	var beats []beat
	err := store.Read(ctx).Where("seen_milli > ?", now.Add(-ListedFor).UnixMilli()).Order("name").Find(&beats).Error
	nodes := make([]Health, len(beats))
	for i, each := range beats {
		nodes[i] = each.Health
		nodes[i].SilentMilli = max(0, now.UnixMilli()-each.SeenMilli)
	}
	return nodes, errors.Join(err, unread)
}

// Heart reports one node's health.
type Heart struct {
	Name, Version string
	Store         *db.DB
	Hot           *hot.Store
	// Search may be nil.
	Search  *search.Client
	Ledger  *ledger.Ledger
	Sockets func() int
	Now     func() time.Time
}

// Run reports until ctx ends, and then takes the node off the list. A report that fails shows as silence.
func (h Heart) Run(ctx context.Context) {
	started, operations, last := h.Now().UTC(), h.Ledger.Load().Operations, time.Now()
	for ticks := time.Tick(beatEvery); ctx.Err() == nil; {
		load := h.Ledger.Load()
		perSecond := float64(load.Operations-operations) / max(time.Since(last), beatEvery).Seconds()
		operations, last = load.Operations, time.Now()
		_ = h.report(ctx, Health{Name: h.Name, Version: h.Version, Started: started, PerSecond: int64(perSecond + 0.5), Waiting: load.Waiting, Sockets: h.Sockets(), MemoryBytes: memoryBytes()})
		select {
		case <-ctx.Done():
		case <-ticks:
		}
	}
	leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), beatEvery)
	defer cancel()
	_ = h.Store.Write(leaving, func(tx *gorm.DB) error { return tx.Delete(&beat{Name: h.Name}).Error })
}

func (h Heart) report(ctx context.Context, health Health) error {
	// A cancelled write could land after the node has left the list.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*beatEvery)
	defer cancel()
	health.Stores = map[string]int64{"database": roundTrip(ctx, h.Store.Ping)}
	if h.Hot.IsShared {
		health.Stores["redis"] = roundTrip(ctx, h.Hot.Ping)
	}
	if h.Search != nil {
		health.Stores["opensearch"] = roundTrip(ctx, func(ctx context.Context) error { return h.Search.Do(ctx, http.MethodGet, "/", nil, nil) })
	}
	asked := h.Now()
	now, err := h.Store.Now(ctx)
	if err != nil {
		return err
	}
	health.ClockMilli = asked.Add(h.Now().Sub(asked) / 2).Sub(now).Milliseconds()
	return h.Store.Write(ctx, func(tx *gorm.DB) error { return db.Put(tx, &beat{h.Name, now.UnixMilli(), health}) })
}

func roundTrip(ctx context.Context, ping func(context.Context) error) int64 {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	began := time.Now()
	if ping(ctx) != nil {
		return Unreachable
	}
	return time.Since(began).Microseconds()
}

func memoryBytes() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
