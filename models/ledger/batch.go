package ledger

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

var (
	accountsTable = &Table{"ledger_accounts", []string{"name", "balance", "ceiling", "terms"}}
	journalTable  = &Table{"ledger_journal", []string{"id", "op_key", "request_hash", "campaign_id", "kind", "target", "at_milli", "moves", "result"}}
	eventsTable   = &Table{"ledger_events", []string{"id", "names", "payload"}}
)

// errRaced means that another node inserted an account or a key which this batch took for missing.
var errRaced = errors.New("another node was first")

// batch is one attempt at some operations, in one transaction.
type batch struct {
	conn conn
	ids  *idSource

	names    []Account
	accounts map[Account]*held
	known    map[string]journalled
	loaded   map[Account]any

	journal    []any
	tables     []*Table
	rows       map[*Table][]any
	statements []statement
	events     []Event
}

// held is an account under the batch's lock, or one that does not exist yet.
type held struct {
	State
	stored State
	exists bool
	// relied is set once a committed operation has looked at the account.
	relied bool
}

type journalled struct {
	outcome     Outcome
	requestHash int64
}

// apply decides each operation and writes the outcomes in tx. They count only if tx commits.
func (l *Ledger) apply(tx *gorm.DB, ops []*pending) ([]Event, error) {
	b := &batch{conn: connOf(tx), ids: &l.ids, rows: map[*Table][]any{}, journal: make([]any, 0, len(ops)*len(journalTable.Columns))}
	// Locks come before keys: whoever else holds one of these keys then has committed or gone.
	if err := b.lock(ops); err != nil {
		return nil, err
	}
	if err := b.lookUp(ops); err != nil {
		return nil, err
	}
	if err := b.load(tx, ops); err != nil {
		return nil, err
	}
	var turn Turn
	for _, op := range ops {
		op.outcome, op.err = b.run(op, &turn)
	}
	return b.events, b.flush()
}

func (b *batch) lock(ops []*pending) error {
	b.accounts = make(map[Account]*held, len(ops))
	for _, op := range ops {
		for _, name := range op.Accounts {
			if b.accounts[name] == nil {
				b.accounts[name] = &held{}
				b.names = append(b.names, name)
			}
		}
	}
	slices.Sort(b.names)
	return b.conn.readAccounts(b.names, true, func(name Account, state State) {
		*b.accounts[name] = held{State: state, stored: state, exists: true}
	})
}

func (b *batch) lookUp(ops []*pending) error {
	keys := make([]any, len(ops))
	for i, op := range ops {
		keys[i] = op.storedKey
	}
	b.known = make(map[string]journalled, len(ops))
	return b.conn.queryIn("SELECT op_key, id, request_hash, result FROM ledger_journal WHERE op_key IN ", "", keys, func(scan scanner) error {
		var key string
		var found journalled
		err := scan(&key, &found.outcome.ID, &found.requestHash, &found.outcome.Result)
		b.known[key] = found
		return err
	})
}

// run reuses turn's buffers from one operation to the next.
func (b *batch) run(op *pending, turn *Turn) (Outcome, error) {
	if first, found := b.known[op.storedKey]; found {
		if first.requestHash != op.requestHash {
			return Outcome{}, fault.Of(fault.KeyReused)
		}
		first.outcome.Replayed = true
		return first.outcome, nil
	}
	*turn = Turn{
		ID: b.ids.next(op.At), Now: op.At, op: op, batch: b,
		touched: turn.touched[:0], moves: turn.moves[:0], rows: turn.rows[:0], statements: turn.statements[:0], events: turn.events[:0],
	}
	result, err := turn.decide()
	if err != nil {
		return Outcome{}, err
	}
	for _, each := range turn.touched {
		each.held.relied = true
	}
	for _, each := range turn.rows {
		if b.rows[each.table] == nil {
			b.tables = append(b.tables, each.table)
		}
		b.rows[each.table] = append(b.rows[each.table], each.values...)
	}
	b.statements, b.events = append(b.statements, turn.statements...), append(b.events, turn.events...)
	b.journal = append(b.journal, int64(turn.ID), op.storedKey, op.requestHash, op.Book.Campaign, op.Kind, op.Target, op.At.UnixMilli(), string(turn.moves), string(result))
	outcome := Outcome{ID: turn.ID, Result: result}
	b.known[op.storedKey] = journalled{outcome, op.requestHash}
	return outcome, nil
}

func (b *batch) flush() error {
	var created, changed []any
	for _, name := range b.names {
		switch account := b.accounts[name]; {
		case !account.exists && account.relied:
			created = account.appendTo(created, name)
		case account.State != account.stored:
			changed = account.appendTo(changed, name)
		}
	}
	// A missing row cannot be locked. A plain insert fails if another node has made it since,
	// where an upsert would grant a limit of one twice.
	if err := raced(b.conn.insert(accountsTable, created, "")); err != nil {
		return err
	}
	if err := b.conn.insert(accountsTable, changed, b.conn.overwriteAccount()); err != nil {
		return err
	}
	if err := raced(b.conn.insert(journalTable, b.journal, "")); err != nil {
		return err
	}
	for _, table := range b.tables {
		if err := b.conn.insert(table, b.rows[table], ""); err != nil {
			return err
		}
	}
	for _, each := range b.statements {
		if err := b.conn.exec(each.sql, each.args); err != nil {
			return err
		}
	}
	return b.flushEvents()
}

func (b *batch) flushEvents() error {
	if len(b.events) == 0 {
		return nil
	}
	payload, err := json.Marshal(b.events)
	if err != nil {
		return err
	}
	var names []string
	for _, event := range b.events {
		if !slices.Contains(names, event.Name) {
			names = append(names, event.Name)
		}
	}
	return raced(b.conn.insert(eventsTable, []any{int64(b.events[0].ID), strings.Join(names, " "), string(payload)}, ""))
}

func (h *held) appendTo(values []any, name Account) []any {
	if h.Bounded {
		return append(values, string(name), h.Balance, h.Ceiling, h.Terms)
	}
	return append(values, string(name), h.Balance, nil, nil)
}

func raced(err error) error {
	if db.IsDuplicate(err) {
		return fmt.Errorf("%w: %w", errRaced, err)
	}
	return err
}
