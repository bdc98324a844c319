package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
)

const (
	// MariaDB turns an IN of a thousand values into a subquery, which locks in another order.
	mysqlListValues = 900
	// scriptBytes is far below MariaDB's default packet of 16 MB.
	scriptBytes = 2 << 20
)

// conn runs the batch's few statements on GORM's connection, without GORM's reflection.
type conn struct {
	ctx   context.Context
	pool  gorm.ConnPool
	mysql bool
	// maxValues bounds one statement's.
	maxValues int
	script    db.Text
	// joins keeps changes in script, until send passes them on in one round trip.
	joins bool
	// beforeSend may be nil.
	beforeSend func()
}

type scanner func(into ...any) error

func connOf(tx *gorm.DB) *conn {
	c := &conn{ctx: tx.Statement.Context, pool: tx.Statement.ConnPool, mysql: db.IsMySQL(tx), maxValues: db.MaxValues(tx)}
	if c.script.MySQL = c.mysql; !c.mysql { // SQLite's driver starts a goroutine for each statement that could be cancelled
		c.ctx = context.WithoutCancel(c.ctx)
	}
	return c
}

func (c *conn) exec(query string, args []any) error {
	c.script.Add(query, args...)
	return c.endStatement()
}

func (c *conn) isFull() bool {
	return c.script.Size() > scriptBytes || len(c.script.Args) > c.maxValues
}

func (c *conn) endStatement() error {
	if c.script.Add(";"); c.joins && !c.isFull() {
		return nil
	}
	return c.send()
}

// send stops at the first statement that fails.
func (c *conn) send() error {
	script, args := c.script.Take()
	if script == "" {
		return nil
	} else if c.beforeSend != nil {
		c.beforeSend()
	}
	_, err := c.pool.ExecContext(c.ctx, strings.TrimSuffix(script, ";"), args...)
	return err
}

// insert writes values, which hold one row after another.
func (c *conn) insert(table *Table, values []any, suffix string) (err error) {
	width, head := len(table.Columns), "INSERT INTO "+table.Name+" ("+strings.Join(table.Columns, ",")+") VALUES "
	if !c.mysql && len(values) > 0 {
		return c.execEach(head+"(?"+strings.Repeat(",?", width-1)+")"+suffix, width, values)
	}
	for before := head; len(values) > 0 && err == nil; {
		c.script.Add(before)
		c.script.List(values[:width])
		if values, before = values[width:], ","; len(values) == 0 || c.isFull() {
			c.script.Add(suffix)
			before, err = head, c.endStatement()
		}
	}
	return err
}

// execEach suits SQLite, where a statement costs no round trip, and parsing a long one costs more than running a short one often.
func (c *conn) execEach(query string, width int, values []any) (err error) {
	prepared, err := c.pool.PrepareContext(c.ctx, query)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, prepared.Close()) }()
	for ; len(values) > 0 && err == nil; values = values[width:] {
		_, err = prepared.ExecContext(c.ctx, values[:width]...)
	}
	return err
}

// claim inserts rows whose keys another node may have taken first.
func (c *conn) claim(table *Table, values []any) error { return raced(c.insert(table, values, "")) }

func raced(err error) error {
	if db.IsDuplicate(err) {
		return fmt.Errorf("%w: %w", errRaced, err)
	}
	return err
}

func (c *conn) overwriteAccount() string {
	if c.mysql {
		return " ON DUPLICATE KEY UPDATE balance=VALUES(balance), ceiling=VALUES(ceiling), terms=VALUES(terms)"
	}
	return " ON CONFLICT(name) DO UPDATE SET balance=excluded.balance, ceiling=excluded.ceiling, terms=excluded.terms"
}

// queryIn runs head + (values) + tail, in as many statements as the values need.
func (c *conn) queryIn(head, tail string, values []any, each func(scanner) error) error {
	for chunk := range slices.Chunk(values, min(c.maxValues, mysqlListValues)) {
		text := db.Text{MySQL: c.mysql, SQL: []byte(head)}
		text.List(chunk)
		if err := c.query(string(text.SQL)+tail, text.Args, each); err != nil {
			return err
		}
	}
	return nil
}

func (c *conn) query(query string, args []any, each func(scanner) error) error {
	rows, err := c.pool.QueryContext(c.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows.Scan); err != nil {
			return err
		}
	}
	return rows.Err()
}

const selectAccounts = "SELECT name, balance, ceiling, terms FROM ledger_accounts"

func (c *conn) readAccounts(names []Account, lock bool, found func(Account, State)) error {
	head, tail := selectAccounts+" WHERE name IN ", ""
	if lock && c.mysql {
		// Left to itself, MySQL scans a small table, and locks other people's rows on the way.
		head, tail = selectAccounts+" FORCE INDEX (PRIMARY) WHERE name IN ", " ORDER BY name FOR UPDATE"
	}
	values := make([]any, len(names))
	for i, name := range names {
		values[i] = string(name)
	}
	return c.queryIn(head, tail, values, scanAccount(found))
}

func scanAccount(found func(Account, State)) func(scanner) error {
	return func(scan scanner) error {
		var (
			name    string
			balance int64
			ceiling sql.NullInt64
			terms   sql.NullString
		)
		if err := scan(&name, &balance, &ceiling, &terms); err != nil {
			return err
		}
		found(Account(name), State{balance, ceiling.Int64, ceiling.Valid, terms.String})
		return nil
	}
}
