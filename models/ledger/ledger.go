// Package ledger owns everything scarce. Stock, chances and limits are accounts, and one
// engine moves them all, so no feature has locking of its own.
//
// Operations that are waiting share one transaction. A hot row is then locked once for
// all of them, and each is answered only after that transaction has committed.
package ledger

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

const (
	// MaxWaiting bounds the queue. Past it, operations are refused at once.
	MaxWaiting = 8192
	// MaxBatch bounds the operations in one transaction.
	MaxBatch = 512
)

// Ledger is one node's way into the books.
type Ledger struct {
	store *db.DB
	log   *slog.Logger
	ids   idSource

	// closing keeps anything from joining the queue after the writer has left.
	closing sync.RWMutex
	closed  bool
	queue   chan *pending
	stopped chan struct{}

	batches, operations atomic.Int64
	pace                pace
	// lastRetry is when the writer last met a key that was stored already.
	lastRetry time.Time
	// answerLast wakes those who wait for the last batch, unless it has done so.
	answerLast func()
	// scratch is where the writer builds its statements.
	scratch []byte
}

// Open starts the writer. End it with Close.
func Open(store *db.DB, log *slog.Logger) *Ledger {
	l := &Ledger{store: store, log: log, queue: make(chan *pending, MaxWaiting), stopped: make(chan struct{}), answerLast: func() {}}
	go l.write()
	return l
}

// Close answers the operations that are waiting, and refuses later ones.
func (l *Ledger) Close() {
	l.closing.Lock()
	if !l.closed {
		l.closed = true
		close(l.queue)
	}
	l.closing.Unlock()
	<-l.stopped
}

// Do runs op, and returns once its outcome is committed. It takes no context: a caller who
// left could not call the operation back. After an Overloaded fault the outcome is unknown,
// and the same key finds it out.
func (l *Ledger) Do(op Op) (Outcome, error) { return l.Start(op).Wait() }

// Started is an operation that is on its way.
type Started struct{ op *pending }

// Start is the first half of Do. Operations that one goroutine starts are decided in that
// order, and share transactions. Start no more than MaxBatch before waiting for them.
func (l *Ledger) Start(op Op) Started {
	waiting := newPending(op)
	if !l.enqueue(waiting) {
		waiting.err = fault.Of(fault.Overloaded)
		close(waiting.done)
	}
	return Started{waiting}
}

// Wait is the second half of Do.
func (s Started) Wait() (Outcome, error) {
	<-s.op.done
	return s.op.outcome, s.op.err
}

func (l *Ledger) enqueue(waiting *pending) bool {
	l.closing.RLock()
	defer l.closing.RUnlock()
	if l.closed {
		return false
	}
	select {
	case l.queue <- waiting:
		return true
	default:
		return false
	}
}

// Within runs op alone inside tx, for rare changes that commit together with other SQL,
// such as a stock edit. The caller rolls tx back on any error.
func (l *Ledger) Within(tx *gorm.DB, op Op) error {
	alone := newPending(op)
	if err := l.apply(connOf(tx), tx, []*pending{alone}, false); err != nil {
		return err
	}
	return alone.err
}

// Transact is Within in a transaction of its own, in which then writes what belongs with the outcome.
func (l *Ledger) Transact(ctx context.Context, op Op, then func(*gorm.DB, Outcome) error) error {
	alone := newPending(op)
	for attempt := 1; ; attempt++ {
		err := l.store.Write(ctx, func(tx *gorm.DB) error {
			if err := l.apply(connOf(tx), tx, []*pending{alone}, false); err != nil || alone.err != nil {
				return cmp.Or(err, alone.err)
			}
			return then(tx, alone.outcome)
		})
		if !errors.Is(err, errRaced) || attempt == len(op.Accounts)+2 { // each account, and the key, can be lost once
			return err
		}
	}
}

// NewID makes an id for something whose accounts are named after it. Unlike Turn.NewID, it may rarely equal another node's.
func (l *Ledger) NewID(now time.Time) ID { return l.ids.next(now) }

// Load is how busy this node's writer is, and has been.
type Load struct{ Waiting, Batches, Operations int64 }

// Load reads the writer's counters.
func (l *Ledger) Load() Load {
	return Load{int64(len(l.queue)), l.batches.Load(), l.operations.Load()}
}

// Read gives the accounts as they stand. One that was never moved is absent, and so reads as zero.
func (l *Ledger) Read(ctx context.Context, accounts ...Account) (map[Account]State, error) {
	return Read(l.store.Read(ctx), accounts...)
}

// BalanceQuery selects the account's balance, or no row. It is for a query that must not cost a second trip.
func BalanceQuery(tx *gorm.DB, account Account) *gorm.DB {
	return tx.Table(accountsTable.Name).Select("balance").Where("name = ?", string(account))
}

// Read is Ledger.Read within tx. It locks nothing.
func Read(tx *gorm.DB, accounts ...Account) (map[Account]State, error) {
	states := make(map[Account]State, len(accounts))
	return states, connOf(tx).readAccounts(accounts, false, func(name Account, state State) { states[name] = state })
}
