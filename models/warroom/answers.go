package warroom

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

// Work is what a participant's request was for.
type Work int

// The sorts of work.
const (
	Plays Work = iota
	Orders
	Grabs
	OtherWork
	works
)

// String is the name in the API, in metrics and in the store. The string "room.work.<name>" names it for people.
func (w Work) String() string { return [...]string{"plays", "orders", "grabs", "other"}[w] }

// bounds are the upper ends of the buckets of latency, in milliseconds. Stored counts are named by them.
var bounds = [...]int64{1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 2000, 5000, 10_000, 30_000}

// The starts of the names of counts.
const (
	workMark    = "work/"
	refusalMark = "refusal/"
	latencyMark = "within/"
)

type counts struct {
	work     [works]int64
	latency  [len(bounds)]int64
	refusals map[fault.Code]int64
}

// countKey names a sum. Its fields are exported for GORM.
type countKey struct {
	WorkspaceID, Seconds, StartUnix int64
	Name                            string
}

type countRow struct {
	Key   countKey `gorm:"embedded"`
	Total int64
}

func (countRow) TableName() string { return "answer_counts" }

// Answers counts one node's answers to participants, and adds them to the store every second.
type Answers struct {
	store *db.DB
	log   *slog.Logger

	mu     sync.Mutex
	recent map[int64]*counts
	// unsaved belongs to whoever flushes, and outlasts an outage of the database.
	unsaved map[countKey]int64
}

// NewAnswers makes a counter that stores nothing until Run.
func NewAnswers(store *db.DB, log *slog.Logger) *Answers {
	return &Answers{store: store, log: log, recent: map[int64]*counts{}, unsaved: map[countKey]int64{}}
}

// Count notes one answer. The code is empty for a success, and only those are timed: a crowd's quick refusals would hide slow wins.
func (a *Answers) Count(workspace int64, work Work, code fault.Code, took time.Duration) {
	bucket, _ := slices.BinarySearch(bounds[:len(bounds)-1], took.Milliseconds()+1)
	a.mu.Lock()
	defer a.mu.Unlock()
	own := a.recent[workspace]
	if own == nil {
		own = &counts{refusals: map[fault.Code]int64{}}
		a.recent[workspace] = own
	}
	if own.work[work]++; code != "" {
		own.refusals[code]++
	} else {
		own.latency[bucket]++
	}
}

// Run stores what is counted until ctx ends, and then once more.
func (a *Answers) Run(ctx context.Context) {
	for ticks := time.Tick(time.Second); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-ticks:
		}
		brief, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
		if err := a.Flush(brief, time.Now()); err != nil {
			a.log.Debug("counts of answers are held back", "error", err)
		}
		cancel()
	}
}

// Flush stores what has been counted, as of a moment. Only one goroutine may call it.
func (a *Answers) Flush(ctx context.Context, at time.Time) error {
	a.mu.Lock()
	recent := a.recent
	a.recent = map[int64]*counts{}
	a.mu.Unlock()
	for workspace, own := range recent {
		for name, total := range own.named() {
			for _, span := range storedSpans() {
				seconds := int64(span.stored.Seconds())
				a.unsaved[countKey{workspace, seconds, at.Unix() / seconds * seconds, name}] += total
			}
		}
	}
	if len(a.unsaved) == 0 {
		return nil
	}
	rows := make([]countRow, 0, len(a.unsaved))
	for _, key := range slices.SortedFunc(maps.Keys(a.unsaved), compareKeys) {
		rows = append(rows, countRow{key, a.unsaved[key]})
	}
	err := a.store.Write(ctx, func(tx *gorm.DB) error {
		return db.AddTotals(tx, rows, "workspace_id", "seconds", "start_unix", "name")
	})
	if err == nil {
		clear(a.unsaved)
	}
	return err
}

func compareKeys(a, b countKey) int {
	return cmp.Or(cmp.Compare(a.WorkspaceID, b.WorkspaceID), cmp.Compare(a.Seconds, b.Seconds), cmp.Compare(a.StartUnix, b.StartUnix), cmp.Compare(a.Name, b.Name))
}

func (c *counts) named() map[string]int64 {
	named := map[string]int64{}
	for work, total := range c.work {
		named[workMark+Work(work).String()] = total
	}
	for bucket, total := range c.latency {
		named[latencyMark+strconv.FormatInt(bounds[bucket], 10)] = total
	}
	for code, total := range c.refusals {
		named[refusalMark+string(code)] = total
	}
	maps.DeleteFunc(named, func(_ string, total int64) bool { return total == 0 })
	return named
}

// Prune deletes the counts that no span reaches back to.
func (a *Answers) Prune(ctx context.Context, now time.Time) error {
	var workspaces []int64
	err := a.store.Read(ctx).Model(&countRow{}).Distinct().Pluck("workspace_id", &workspaces).Error
	for _, workspace := range workspaces {
		for _, span := range storedSpans() {
			err = errors.Join(err, a.store.Write(ctx, func(tx *gorm.DB) error {
				return tx.Where("workspace_id = ? AND seconds = ? AND start_unix < ?", workspace, int64(span.stored.Seconds()), now.Add(-2*span.Length).Unix()).Delete(&countRow{}).Error
			}))
		}
	}
	return err
}
