package ledger

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
)

const (
	pollInterval  = 200 * time.Millisecond
	catchUpRounds = 100
)

// Event is a fact that committed with its operation. Its JSON is a stored format.
type Event struct {
	ID        ID     `json:"i"`
	Op        ID     `json:"o"`
	Name      string `json:"n"`
	Subject   string `json:"s"`
	Workspace int64  `json:"w"`
	Campaign  int64  `json:"c"`
	Holder    string `json:"h,omitempty"`
	AtMilli   int64  `json:"t"`
	// Participant and Guest are whom Holder stands for, where the emitter knows.
	Participant string `json:"p,omitempty"`
	Guest       bool   `json:"g,omitempty"`
	// Amount and Data, like Subject, mean what the event's name says.
	Amount int64           `json:"a,omitempty"`
	Data   json.RawMessage `json:"d,omitempty"`
}

// eventRow holds one batch's events, for all subscribers.
type eventRow struct {
	ID int64
	// Place is given after the commit. Ids commit out of order, so a cursor over them would lose events.
	Place *int64
	// Names are those of the events, separated by spaces, so that a subscriber can pass a row by unread.
	Names string
	// Size counts the events in Packed. A row from before format 25 has them in Payload instead, as JSON.
	Size    int
	Packed  []byte
	Payload string
}

func (eventRow) TableName() string { return eventsTable.Name }

type cursor struct {
	Name     string `gorm:"primaryKey"`
	Place    int64
	Failures int64
}

func (cursor) TableName() string { return "ledger_cursors" }

// Events puts committed events in order, and hands them to subscribers. Every node runs it,
// and they take turns by locking a cursor.
type Events struct {
	store       *db.DB
	log         *slog.Logger
	subscribers []subscriber
}

// NewEvents makes a feed that does nothing until Run.
func NewEvents(store *db.DB, log *slog.Logger) *Events { return &Events{store: store, log: log} }

// Interest gives the names of the events that a subscriber wants now.
type Interest func(tx *gorm.DB) ([]string, error)

// Named is an Interest that never changes.
func Named(names ...string) Interest { return func(*gorm.DB) ([]string, error) { return names, nil } }

// Subscribe adds a subscriber, before Run. Handle works in the transaction that moves its cursor,
// so what it writes there happens exactly once. It must be quick: slow work goes into a job.
// Events that keep failing become dead letters, and the rest go on.
func (e *Events) Subscribe(name string, wants Interest, handle func(tx *gorm.DB, events []Event) error) {
	e.subscribers = append(e.subscribers, subscriber{e, name, wants, handle})
}

// Run delivers until ctx ends. One look at the cursors wakes the subscribers that are behind, and each has its own pace.
func (e *Events) Run(ctx context.Context) {
	var running sync.WaitGroup
	calls := make([]chan time.Time, len(e.subscribers))
	for i, each := range e.subscribers {
		calls[i] = make(chan time.Time, 1)
		running.Go(func() { e.repeat(ctx, each.name, calls[i], each.deliver) })
	}
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	e.repeat(ctx, orderCursor, ticker.C, func(ctx context.Context) (bool, error) {
		more, unordered := e.order(ctx)
		places, err := e.places(ctx)
		for i, each := range e.subscribers {
			if places[each.name] < places[orderCursor] && len(calls[i]) == 0 {
				calls[i] <- time.Time{}
			}
		}
		return more, errors.Join(unordered, err)
	})
	running.Wait()
}

// CatchUp hands one subscriber what has committed by now, without waiting for Run to.
func (e *Events) CatchUp(ctx context.Context, name string) error {
	at := slices.IndexFunc(e.subscribers, func(each subscriber) bool { return each.name == name })
	for _, step := range []func(context.Context) (bool, error){e.order, e.subscribers[at].deliver} {
		// Under a crowd there is always more.
		for round, more := 0, true; more && round < catchUpRounds; round++ {
			var err error
			if more, err = step(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// Drain delivers all that has committed, in place of Run, for an owner who has to know when that is done.
func (e *Events) Drain(ctx context.Context) error {
	if waiting, err := unordered(e.store.Read(ctx), 1); err != nil || len(waiting) == 0 {
		return err
	}
	steps := []func(context.Context) (bool, error){e.order}
	for _, each := range e.subscribers {
		steps = append(steps, each.deliver)
	}
	for _, step := range steps {
		for more := true; more; {
			var err error
			if more, err = step(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// repeat runs step when it is called, again at once while it has more to do, and ever more slowly while it fails.
func (e *Events) repeat(ctx context.Context, name string, called <-chan time.Time, step func(context.Context) (more bool, err error)) {
	for pause, next := pollInterval, called; ; {
		select {
		case <-ctx.Done():
			return
		case <-next:
		}
		more, err := step(ctx)
		for more && err == nil {
			more, err = step(ctx)
		}
		if err == nil {
			pause, next = pollInterval, called
		} else if ctx.Err() == nil {
			e.log.Warn("events are held up", "subscriber", name, "error", err)
			pause = min(2*pause, 10*time.Second)
			next = time.After(pause)
		}
	}
}

// withCursor runs work while it holds the cursor, and stores what work made of it.
func (e *Events) withCursor(ctx context.Context, name string, work func(tx *gorm.DB, at *cursor) error) error {
	return e.store.Write(ctx, func(tx *gorm.DB) error {
		at := cursor{Name: name}
		found := db.ForUpdate(tx).Where("name = ?", name).Find(&at)
		if found.Error == nil && found.RowsAffected == 0 {
			if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&at).Error; err != nil {
				return err
			}
			found = db.ForUpdate(tx).Where("name = ?", name).Find(&at)
		}
		if found.Error != nil {
			return found.Error
		}
		if err := work(tx, &at); err != nil {
			return err
		}
		return tx.Save(&at).Error
	})
}

// Prune deletes the events that every subscriber has passed.
func (e *Events) Prune(ctx context.Context) error {
	passed, err := e.slowest(ctx)
	for err == nil {
		var old []int64
		err = e.store.Read(ctx).Model(&eventRow{}).Where("place <= ?", passed).Limit(100).Pluck("id", &old).Error
		if err != nil || len(old) == 0 {
			break
		}
		err = e.store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&eventRow{}, old).Error })
	}
	return err
}

// Backlog is the events that some subscriber has yet to see.
type Backlog struct {
	Batches  int64 `json:"batches"`
	LagMilli int64 `json:"lagMillis" doc:"The age of the oldest."`
}

// Backlog is that of all workspaces.
func (e *Events) Backlog(ctx context.Context, now time.Time) (backlog Backlog, err error) {
	passed, err := e.slowest(ctx)
	if err != nil {
		return backlog, err
	}
	var oldest ID
	err = e.store.Read(ctx).Model(&eventRow{}).Where("place IS NULL OR place > ?", passed).Select("COUNT(*), COALESCE(MIN(id), 0)").Row().Scan(&backlog.Batches, &oldest)
	if backlog.Batches > 0 {
		backlog.LagMilli = max(0, now.UnixMilli()-oldest.Milli())
	}
	return backlog, err
}

func (e *Events) places(ctx context.Context) (map[string]int64, error) {
	var cursors []cursor
	err := e.store.Read(ctx).Find(&cursors).Error
	places := map[string]int64{}
	for _, each := range cursors {
		places[each.Name] = each.Place
	}
	return places, err
}

func (e *Events) slowest(ctx context.Context) (int64, error) {
	places, err := e.places(ctx)
	slowest := places[orderCursor]
	for _, each := range e.subscribers {
		slowest = min(slowest, places[each.name])
	}
	return slowest, err
}
