package job

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
)

// renewalsPerLease is how many renewals in a row must fail before a lease is lost.
const renewalsPerLease = 10

var errLeaseLost = errors.New("the job's lease was lost")

// ErrNotYet, from a handler, puts its job back for a moment without counting an attempt, and frees its slot meanwhile.
var ErrNotYet = errors.New("the job is waiting for its turn")

type columns = map[string]any

// lease is this node's hold on one row.
type lease struct {
	store  *db.DB
	log    *slog.Logger
	timing timing
	kind   kind
	job    *Job
	claim  int64
	// asked is this node's time just before the lease began, so it gives up no later than others take over.
	asked time.Time
}

// claim gives nil if another node was quicker.
func (r *Runner) claim(ctx context.Context, id int64, known kind) (*lease, error) {
	asked := time.Now()
	now, err := r.store.Now(ctx)
	if err != nil {
		return nil, err
	}
	var held row
	err = r.store.Write(ctx, func(tx *gorm.DB) error {
		update := tx.Model(&row{}).Where("id = ? AND due_milli <= ?", id, now.UnixMilli()).Updates(columns{
			"claims": gorm.Expr("claims + 1"), "attempts": gorm.Expr("attempts + 1"), "due_milli": now.Add(r.timing.lease).UnixMilli(),
		})
		if update.Error != nil || update.RowsAffected == 0 {
			return update.Error
		}
		return tx.Take(&held, id).Error
	})
	if err != nil || held.ID == 0 {
		return nil, err
	}
	return &lease{
		store: r.store, log: r.log.With("job", id, "kind", held.Kind), timing: r.timing, kind: known, claim: held.Claims, asked: asked,
		job: &Job{ID: id, Workspace: held.WorkspaceID, Attempt: int(held.Attempts), payload: held.Payload},
	}, nil
}

// run does the work and records how it ended. The lease is kept up through a shutdown, until the work has stopped.
func (l *lease) run(node context.Context) {
	holding, lose := context.WithCancelCause(context.WithoutCancel(node))
	working, interrupt := context.WithCancel(holding)
	defer interrupt()
	defer context.AfterFunc(node, interrupt)()

	var keeper sync.WaitGroup
	keeper.Go(func() { l.keep(holding, lose) })
	failure := l.work(working)
	lose(nil)
	keeper.Wait()

	err := context.Cause(holding)
	if !errors.Is(err, errLeaseLost) {
		interrupted := failure != nil && node.Err() != nil
		if failure != nil && !interrupted && !errors.Is(failure, ErrNotYet) {
			l.log.Warn("job failed", "attempt", l.job.Attempt, "error", failure)
		}
		err = l.save(context.WithoutCancel(node), func(now time.Time) columns { return l.outcome(now, failure, interrupted) })
	}
	if err != nil {
		l.log.Warn("job is left to its next holder", "error", err)
	}
}

func (l *lease) work(ctx context.Context) (err error) {
	if l.kind.interval == 0 && l.job.Attempt > l.kind.attempts {
		return errors.New("its last holder died")
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return l.kind.work(ctx, l.job)
}

// keep renews the lease until ctx ends. It calls lose when the row has another holder,
// or when the lease runs out with the database out of reach.
func (l *lease) keep(ctx context.Context, lose context.CancelCauseFunc) {
	expiry := time.AfterFunc(l.timing.lease-time.Since(l.asked), func() { lose(errLeaseLost) })
	defer expiry.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(l.timing.lease / renewalsPerLease):
		}
		asked := time.Now()
		// A cancelled write could still land, after the outcome and over it.
		err := l.save(context.WithoutCancel(ctx), func(now time.Time) columns {
			return columns{"due_milli": now.Add(l.timing.lease).UnixMilli()}
		})
		if err == nil {
			expiry.Reset(l.timing.lease - time.Since(asked))
		} else if errors.Is(err, errLeaseLost) {
			lose(err)
		}
	}
}

// save writes the changes and the job's progress, if the row is still this holder's.
func (l *lease) save(ctx context.Context, change func(now time.Time) columns) error {
	ctx, cancel := context.WithTimeout(ctx, l.timing.lease)
	defer cancel()
	now, err := l.store.Now(ctx)
	if err != nil {
		return err
	}
	changes := change(now)
	if totals := l.job.progress.Load(); totals != nil {
		changes["accepted"], changes["rejected"] = totals[0], totals[1]
	}
	return l.store.Write(ctx, func(tx *gorm.DB) error {
		update := tx.Model(&row{}).Where("id = ? AND claims = ?", l.job.ID, l.claim).Updates(changes)
		if update.Error == nil && update.RowsAffected == 0 {
			return errLeaseLost
		}
		return update.Error
	})
}

func (l *lease) outcome(now time.Time, failure error, interrupted bool) columns {
	switch {
	case interrupted:
		return columns{"due_milli": now.UnixMilli(), "attempts": l.job.Attempt - 1}
	case errors.Is(failure, ErrNotYet):
		return columns{"due_milli": now.Add(l.timing.poll).UnixMilli(), "attempts": l.job.Attempt - 1}
	case l.kind.interval > 0:
		return columns{"due_milli": now.Add(l.kind.interval).UnixMilli(), "attempts": 0}
	case failure == nil:
		return columns{"state": Done, "due_milli": nil, "payload": nil, "detail": nil, "ended_milli": now.UnixMilli()}
	}
	isOwed := l.kind.attempts == owedAttempts
	detail, _ := json.Marshal(i18n.Lazy(func(lang i18n.Lang) string { return fault.Explain(failure, lang) }).Said()) // strings always encode
	changes := columns{"state": Failed, "due_milli": nil, "detail": detail, "ended_milli": now.UnixMilli()}
	if mayPass(failure) && l.job.Attempt < l.kind.attempts {
		changes = columns{"due_milli": now.Add(l.timing.firstRetry << (2 * min(l.job.Attempt-1, 5))).UnixMilli()}
	} else if !isOwed {
		changes["payload"] = nil
	}
	if isOwed {
		changes["detail"] = detail
	}
	return changes
}

// mayPass reports whether trying again can help.
func mayPass(failure error) bool {
	code := fault.CodeOf(failure)
	return code == fault.Internal || code.IsTransient()
}
