// Package monitor owns the numbers that staff watch. Totals of committed plays come from the
// ledger's events, and are exact. Refusals leave no trace in the ledger, so each node counts
// them in memory, and a crash loses at most its last second of them.
package monitor

import (
	"context"
	"log/slog"
	"maps"
	"strconv"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

const (
	flushInterval = 500 * time.Millisecond
	// RateSeconds is how far back the rate of plays is kept.
	RateSeconds = 60
)

// Monitor counts on one node, and reads for all of them.
type Monitor struct {
	store    *db.DB
	counters hot.Counters
	pools    *pool.Pools
	tasks    *task.Tasks
	log      *slog.Logger

	mu       sync.Mutex
	attempts map[second]map[string]int64
	refusals map[tallyKey]int64
}

type second struct{ campaign, unix int64 }

func (s second) key() string {
	return "plays/" + strconv.FormatInt(s.campaign, 10) + "/" + strconv.FormatInt(s.unix, 10)
}

// New makes a monitor. Give Observe to the tasks, call KeepTotals, and start Run.
func New(store *db.DB, counters hot.Counters, pools *pool.Pools, tasks *task.Tasks, log *slog.Logger) *Monitor {
	return &Monitor{
		store: store, counters: counters, pools: pools, tasks: tasks, log: log,
		attempts: map[second]map[string]int64{}, refusals: map[tallyKey]int64{},
	}
}

// Observe notes how a play ended.
func (m *Monitor) Observe(play *step.Play, err error) {
	c, task, code := play.Campaign, play.Task, fault.CodeOf(err)
	at := second{c.ID, time.Now().Unix()}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.attempts[at] == nil {
		m.attempts[at] = map[string]int64{}
	}
	m.attempts[at][task]++
	if code != "" {
		m.refusals[tallyKey{c.ID, task, string(code)}]++
	}
}

// Run shares what was observed, until ctx ends, and then once more.
func (m *Monitor) Run(ctx context.Context) {
	ticker := time.NewTicker(flushInterval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
		m.flush(context.WithoutCancel(ctx))
	}
}

func (m *Monitor) flush(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	m.mu.Lock()
	attempts, refusals := maps.Clone(m.attempts), maps.Clone(m.refusals)
	clear(m.attempts)
	clear(m.refusals)
	m.mu.Unlock()

	for at, byTask := range attempts {
		m.counters.Add(ctx, at.key(), byTask, 2*RateSeconds*time.Second)
	}
	if len(refusals) == 0 {
		return
	}
	if err := m.store.Write(ctx, func(tx *gorm.DB) error { return addTallies(tx, refusals) }); err != nil {
		m.log.Warn("counts of refusals are held back", "error", err)
		m.mu.Lock()
		defer m.mu.Unlock()
		for key, count := range refusals {
			m.refusals[key] += count
		}
	}
}
