package ledger

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"waggle/internal/fault"
)

// maxBalance keeps sums far from overflow, which SQLite would turn into a float.
const maxBalance = math.MaxInt64 / 4

// Table is where a domain's rows go. Rows of one table are written by one statement for the whole batch.
type Table struct {
	Name    string
	Columns []string
}

// Turn is one operation's view of its locked accounts. It is valid only during Decide.
type Turn struct {
	// ID is the operation's id, should it commit.
	ID  ID
	Now time.Time

	op    *pending
	batch *batch
	// touched remembers each account as the turn first saw it, to undo a refusal.
	touched    []touch
	moves      []byte
	rows       []row
	statements []statement
	events     []Event
}

type touch struct {
	held   *held
	before State
}

type row struct {
	table  *Table
	values []any
}

type statement struct {
	sql  string
	args []any
}

func (t *Turn) declared(name Account) *held {
	if _, declared := slices.BinarySearch(t.op.Accounts, name); !declared {
		panic(fmt.Sprintf("ledger: %s did not declare the account %s", t.op.Kind, name))
	}
	return t.batch.accounts[name]
}

func (t *Turn) account(name Account) *held {
	account := t.declared(name)
	t.touched = append(t.touched, touch{account, account.State})
	return account
}

// State is the account as the operations before this one have left it.
func (t *Turn) State(name Account) State { return t.account(name).State }

// Balance is State's Balance.
func (t *Turn) Balance(name Account) int64 { return t.account(name).Balance }

// Peek is Balance, but does not create a missing account, and so cannot hold it at zero.
// It suits what is there to be spent, and never a limit.
func (t *Turn) Peek(name Account) int64 { return t.declared(name).Balance }

// Move adds delta. It refuses with NotEnough below zero, and with SoldOut above the ceiling.
func (t *Turn) Move(name Account, delta int64) error {
	account := t.account(name)
	switch {
	case delta < -account.Balance:
		return fault.Of(fault.NotEnough)
	case delta > maxBalance-account.Balance, account.Bounded && account.Balance+delta > account.Ceiling:
		return fault.Of(fault.SoldOut)
	}
	account.Balance += delta
	t.note(name, balanceMark, delta)
	return nil
}

// Bound sets the account's ceiling and terms. It refuses with NotEnough below the balance.
// Only an edit calls it: a play would write bounds from settings that may be stale.
func (t *Turn) Bound(name Account, ceiling int64, terms string) error {
	account := t.account(name)
	if ceiling < account.Balance {
		return fault.Of(fault.NotEnough)
	}
	// The journal holds the difference, so that its rows add up in any order.
	t.note(name, ceilingMark, ceiling-account.Ceiling)
	account.Ceiling, account.Bounded, account.Terms = ceiling, true, terms
	return nil
}

// A journal row's moves are lines of "<account> <mark><difference>".
const (
	balanceMark = '='
	ceilingMark = '^'
)

func (t *Turn) note(name Account, mark byte, delta int64) {
	t.moves = append(strconv.AppendInt(append(append(t.moves, name...), ' ', mark), delta, 10), '\n')
}

// NewID makes an id for a row.
func (t *Turn) NewID() ID { return t.batch.ids.next(t.Now) }

// Insert adds a row, with a value for each of the table's columns.
func (t *Turn) Insert(table *Table, values ...any) { t.rows = append(t.rows, row{table, values}) }

// Exec changes rows that the operation's accounts guard. It runs after the batch's inserts.
func (t *Turn) Exec(sql string, args ...any) {
	t.statements = append(t.statements, statement{sql, args})
}

// Emit reports a fact to subscribers. It fills in the event's id, time and origin,
// and the operation's holder unless the event has its own.
func (t *Turn) Emit(event Event) {
	event.ID, event.Op, event.AtMilli = t.NewID(), t.ID, t.Now.UnixMilli()
	event.Workspace, event.Campaign, event.Holder = t.op.Book.Workspace, t.op.Book.Campaign, cmp.Or(event.Holder, t.op.Holder)
	t.events = append(t.events, event)
}

// Attempt runs part, and undoes all that it did if it fails. The turn can then go on another way.
func (t *Turn) Attempt(part func() error) error {
	touched, moves, rows, statements, events := len(t.touched), len(t.moves), len(t.rows), len(t.statements), len(t.events)
	err := part()
	if err != nil {
		// The accounts stay listed as touched: what the turn does next relies on what it saw of them.
		t.restore(touched)
		t.moves, t.rows, t.statements, t.events = t.moves[:moves], t.rows[:rows], t.statements[:statements], t.events[:events]
	}
	return err
}

func (t *Turn) restore(since int) {
	for _, each := range slices.Backward(t.touched[since:]) {
		each.held.State = each.before
	}
}

// decide runs the operation's function. A panic fails this operation alone.
func (t *Turn) decide() (result []byte, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("the operation %s panicked: %v", t.op.Kind, reason)
		}
		if err != nil {
			t.restore(0)
		}
	}()
	if err := t.passFences(); err != nil {
		return nil, err
	}
	return t.op.Decide(t)
}
