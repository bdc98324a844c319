package ledger

import (
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/fault"
)

var (
	accountsTable = &Table{"ledger_accounts", []string{"name", "balance", "ceiling", "terms"}}
	journalTable  = &Table{"ledger_journal", []string{"id", "op_key", "request_hash", "campaign_id", "kind", "target", "at_milli", "moves", "result"}}
	eventsTable   = &Table{"ledger_events", []string{"id", "names", "size", "packed", "payload"}}
)

// errRaced means that another node inserted an account or a key which this batch took for missing.
var errRaced = errors.New("another node was first")

// batch is one attempt at some operations, in one transaction.
type batch struct {
	conn *conn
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
// When hopeful, it fails with a duplicate if an operation that is LikelyNew goes through, and was not.
func (l *Ledger) apply(link *conn, tx *gorm.DB, ops []*pending, hopeful bool) error {
	b := &batch{
		conn: link, ids: &l.ids, rows: map[*Table][]any{}, known: make(map[string]journalled, len(ops)),
		journal: make([]any, 0, len(ops)*len(journalTable.Columns)), events: make([]Event, 0, 2*len(ops)),
	}
	// Locks come before keys: whoever else holds one of these keys then has committed or gone.
	if err := b.lock(ops); err != nil {
		return err
	}
	if err := b.lookUp(b.known, ops, func(op *pending) bool { return !hopeful || !op.LikelyNew }); err != nil {
		return err
	}
	if err := b.load(tx, ops); err != nil {
		return err
	}
	var turn Turn
	for _, op := range ops {
		op.outcome, op.err = b.run(op, &turn)
	}
	if hopeful {
		if err := b.overrule(ops); err != nil {
			return err
		}
	}
	return b.flush()
}

// overrule gives a stored result in place of a refusal, for the keys that have not been looked up.
func (b *batch) overrule(ops []*pending) error {
	stored := map[string]journalled{}
	err := b.lookUp(stored, ops, func(op *pending) bool { return op.LikelyNew && op.err != nil })
	for _, op := range ops {
		if first, found := stored[op.storedKey]; found {
			op.outcome, op.err = first.replay(op)
		}
	}
	return err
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

func (b *batch) lookUp(into map[string]journalled, ops []*pending, chosen func(*pending) bool) error {
	var keys []any
	for _, op := range ops {
		if chosen(op) {
			keys = append(keys, op.storedKey)
		}
	}
	return b.conn.queryIn("SELECT op_key, id, request_hash, result FROM ledger_journal WHERE op_key IN ", "", keys, func(scan scanner) error {
		var key string
		var found journalled
		err := scan(&key, &found.outcome.ID, &found.requestHash, &found.outcome.Result)
		into[key] = found
		return err
	})
}

func (j journalled) replay(op *pending) (Outcome, error) {
	if j.requestHash != op.requestHash {
		return Outcome{}, fault.Of(fault.KeyReused)
	}
	j.outcome.Replayed = true
	return j.outcome, nil
}

// run reuses turn's buffers from one operation to the next.
func (b *batch) run(op *pending, turn *Turn) (Outcome, error) {
	if first, found := b.known[op.storedKey]; found {
		return first.replay(op)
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
	if err := b.conn.claim(accountsTable, created); err != nil {
		return err
	}
	if err := b.conn.insert(accountsTable, changed, b.conn.overwriteAccount()); err != nil {
		return err
	}
	if err := b.conn.claim(journalTable, b.journal); err != nil {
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
	if err := b.flushEvents(); err != nil {
		return err
	}
	return b.conn.send()
}

func (b *batch) flushEvents() error {
	if len(b.events) == 0 {
		return nil
	}
	var names []string
	for _, event := range b.events {
		if !slices.Contains(names, event.Name) {
			names = append(names, event.Name)
		}
	}
	return b.conn.claim(eventsTable, []any{int64(b.events[0].ID), strings.Join(names, " "), int64(len(b.events)), pack(b.events), ""})
}

func (h *held) appendTo(values []any, name Account) []any {
	if h.Bounded {
		return append(values, string(name), h.Balance, h.Ceiling, h.Terms)
	}
	return append(values, string(name), h.Balance, nil, nil)
}
