package job

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
)

// maxRunning bounds the enqueued jobs that a node runs at once. Recurring work never waits for them.
const maxRunning = 4

type kind struct {
	work     func(context.Context, *Job) error
	interval time.Duration // zero unless it recurs
	attempts int
}

type timing struct {
	poll, lease time.Duration
	// firstRetry is the wait after the first error. Each of the next five is four times the last.
	firstRetry time.Duration
}

// Runner runs one node's share of the jobs. It leaves kinds that it does not know to other nodes.
type Runner struct {
	store  *db.DB
	log    *slog.Logger
	timing timing

	mu    sync.Mutex
	kinds map[string]kind

	// Only Run's goroutine uses scheduled, which has the recurring kinds whose row exists.
	scheduled map[string]bool
	slots     chan struct{}
	freed     chan struct{}
	running   sync.WaitGroup
}

// NewRunner makes a runner that does nothing until Run.
func NewRunner(store *db.DB, log *slog.Logger) *Runner {
	runner := &Runner{
		store: store, log: log,
		timing: timing{poll: 500 * time.Millisecond, lease: 15 * time.Second, firstRetry: 2 * time.Second},
		kinds:  map[string]kind{}, scheduled: map[string]bool{},
		slots: make(chan struct{}, maxRunning), freed: make(chan struct{}, 1),
	}
	runner.Every("job.prune", time.Hour, runner.prune)
	return runner
}

// Handle says how jobs of a kind are run. Work must return soon after its context ends, which
// happens at shutdown and when the lease is lost. A fault fails the job at once, with its
// message, unless it is transient. Any other error, or a panic, is retried with back-off.
func (r *Runner) Handle(name string, work func(context.Context, *Job) error) {
	r.register(name, kind{work: work, attempts: MaxAttempts})
}

// HandleOwed is Handle for work that was promised and that nobody can ask for again. It is retried for about a day, and then stays Stuck.
func (r *Runner) HandleOwed(name string, work func(context.Context, *Job) error) {
	r.register(name, kind{work: work, attempts: owedAttempts})
}

// Every runs work on one node at a time: first at once, then interval after each run has ended.
// An error is logged, and the next run is the retry.
func (r *Runner) Every(name string, interval time.Duration, work func(context.Context) error) {
	if interval <= 0 {
		panic("job: the interval of " + name + " is not positive")
	}
	r.register(name, kind{work: func(ctx context.Context, _ *Job) error { return work(ctx) }, interval: interval})
}

func (r *Runner) register(name string, added kind) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, taken := r.kinds[name]; taken {
		panic("job: " + name + " is registered twice")
	}
	r.kinds[name] = added
}

func (r *Runner) kind(name string) (kind, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	found, ok := r.kinds[name]
	return found, ok
}

func (r *Runner) kindNames() (enqueued, recurring []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for name, each := range r.kinds {
		if each.interval > 0 {
			recurring = append(recurring, name)
		} else {
			enqueued = append(enqueued, name)
		}
	}
	return enqueued, recurring
}

// Run runs jobs until ctx ends, and returns when they have stopped.
// A job that was interrupted is free for another node at once.
func (r *Runner) Run(ctx context.Context) {
	defer r.running.Wait()
	ticker := time.NewTicker(r.timing.poll)
	defer ticker.Stop()
	for failing := false; ctx.Err() == nil; {
		err := r.poll(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			r.log.Warn("cannot look for jobs", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
		case <-ticker.C:
		case <-r.freed:
		}
	}
}

// poll starts what is due. It only reads when nothing is.
func (r *Runner) poll(ctx context.Context) error {
	enqueued, recurring := r.kindNames()
	if err := r.schedule(ctx, recurring); err != nil {
		return err
	}
	wanted := recurring
	if len(r.slots) < maxRunning {
		wanted = append(wanted, enqueued...)
	}
	now, err := r.store.Now(ctx)
	if err != nil {
		return err
	}
	var due []row
	err = r.store.Read(ctx).Select("id", "kind").Where("due_milli <= ? AND kind IN ?", now.UnixMilli(), wanted).
		Order("due_milli, id").Limit(maxRunning + len(recurring)).Find(&due).Error
	if err != nil {
		return err
	}
	for _, each := range due {
		if err := r.start(ctx, each); err != nil {
			return fmt.Errorf("claiming job %d: %w", each.ID, err)
		}
	}
	return nil
}

// schedule makes sure that each recurring kind has its row.
func (r *Runner) schedule(ctx context.Context, recurring []string) error {
	for _, name := range recurring {
		if r.scheduled[name] {
			continue
		}
		err := r.store.Write(ctx, func(tx *gorm.DB) error {
			return tx.Create(&row{Kind: name, Schedule: &name, State: Running, DueMilli: new(int64)}).Error
		})
		if err != nil && !db.IsDuplicate(err) {
			return err
		}
		r.scheduled[name] = true
	}
	return nil
}

func (r *Runner) start(ctx context.Context, due row) error {
	known, _ := r.kind(due.Kind)
	needsSlot := known.interval == 0
	if needsSlot && len(r.slots) == maxRunning {
		return nil
	}
	held, err := r.claim(ctx, due.ID, known)
	if held == nil {
		return err
	}
	if needsSlot {
		r.slots <- struct{}{}
	}
	r.running.Go(func() {
		held.run(ctx)
		if needsSlot {
			<-r.slots
			select {
			case r.freed <- struct{}{}:
			default:
			}
		}
	})
	return nil
}
