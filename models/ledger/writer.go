package ledger

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

const (
	// patience is how long an operation waits, for its turn and then for the database, before it is a 503.
	patience = 10 * time.Second
	maxPause = 200 * time.Millisecond
	// The answers of a batch with crowd operations or more may be held back, for up to maxHold.
	crowd   = 16
	maxHold = 5 * time.Millisecond
	// waryFor is how long after a retry every key is looked up first. So hoping wastes at most one batch in that time.
	waryFor = 2 * time.Second
)

// write takes whatever is waiting, with no timer: alone an operation goes at once,
// and in a crowd the next batch gathers while this one commits.
func (l *Ledger) write() {
	defer close(l.stopped)
	for first := range l.queue {
		ops := append(make([]*pending, 0, min(MaxBatch, 1+len(l.queue))), first)
		for len(ops) < MaxBatch && len(l.queue) > 0 {
			ops = append(ops, <-l.queue)
		}
		if ops = slices.DeleteFunc(ops, turnAwayIfLate); len(ops) > 0 {
			l.pace.begin(time.Now())
			l.commit(ops)
			l.pace.end(time.Now())
		}
		l.answerLast()
		l.answerLast = sync.OnceFunc(func() {
			for _, op := range ops {
				close(op.done)
			}
		})
		// A crowd's answers keep Go's scheduler from the writer, and so leave the database idle. They wait
		// until the next batch is ready to be written, and then go out while the database works.
		if len(ops) < crowd || len(l.queue) < crowd || !l.store.IsMySQL() {
			l.answerLast()
		} else {
			time.AfterFunc(maxHold, l.answerLast)
		}
	}
}

func turnAwayIfLate(op *pending) bool {
	late := time.Since(op.queued) > patience
	if late {
		op.err = fault.Of(fault.Overloaded)
		close(op.done)
	}
	return late
}

// commit gives every operation its outcome or its error.
func (l *Ledger) commit(ops []*pending) {
	err := l.persist(ops)
	switch {
	case err == nil:
		l.batches.Add(1)
		l.operations.Add(int64(len(ops)))
		return
	case isPassing(err):
		l.log.Error("the ledger cannot commit", "operations", len(ops), "error", err)
		err = fault.Of(fault.Overloaded).Because(err)
	case len(ops) > 1: // the data is at fault, so let the bad operation fail alone
		l.commit(ops[:len(ops)/2])
		l.commit(ops[len(ops)/2:])
		return
	}
	for _, op := range ops {
		op.outcome, op.err = Outcome{}, err
	}
}

func isPassing(err error) bool { return errors.Is(err, errRaced) || db.IsUnavailable(err) }

// persist reruns the whole batch while its trouble may pass. That also settles a commit whose
// reply was lost: the rerun waits for the same locks, and then finds its own keys or does not.
func (l *Ledger) persist(ops []*pending) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for attempt := 1; ; attempt++ {
		hopeful := attempt == 1 && time.Since(l.lastRetry) > waryFor
		err := l.store.WriteInBulk(ctx, func(tx *gorm.DB) error {
			link := connOf(tx)
			link.joins = link.mysql && attempt == 1 // a rerun has to know which statement fails
			link.beforeSend = l.answerLast
			link.script.SQL = l.scratch
			defer func() { l.scratch = link.script.SQL[:0] }()
			return l.apply(link, tx, ops, hopeful)
		})
		if err == nil && slices.ContainsFunc(ops, (*pending).wasRetry) {
			l.lastRetry = time.Now()
		}
		// A domain's row may have met another node's id, and gets a new one in the rerun.
		again := isPassing(err) || attempt <= 2 && db.IsDuplicate(err)
		if err == nil || !again || ctx.Err() != nil {
			return err
		}
		time.Sleep(rand.N(min(time.Duration(attempt*attempt)*time.Millisecond, maxPause)))
	}
}
