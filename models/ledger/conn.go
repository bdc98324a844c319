package ledger

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
)

const (
	// MariaDB turns an IN of a thousand values into a subquery, which locks in another order.
	mysqlListValues = 900
)

// conn runs the batch's few statements on GORM's connection, without GORM's reflection.
type conn struct {
	ctx   context.Context
	pool  gorm.ConnPool
	mysql bool
	// maxValues bounds one statement's.
	maxValues int
	// joins keeps changes in script, until send passes them on in one round trip.
	joins  bool
	script []byte
	values []any
}

type scanner func(into ...any) error

func connOf(tx *gorm.DB) *conn {
	c := &conn{ctx: tx.Statement.Context, pool: tx.Statement.ConnPool, mysql: db.IsMySQL(tx), maxValues: db.MaxValues(tx)}
	if !c.mysql { // SQLite's driver starts a goroutine for each statement that could be cancelled
		c.ctx = context.WithoutCancel(c.ctx)
	}
	return c
}

func (c *conn) exec(query string, args []any) error {
	if !c.joins {
		_, err := c.pool.ExecContext(c.ctx, query, args...)
		return err
	}
	if len(c.values)+len(args) > c.maxValues {
		if err := c.send(); err != nil {
			return err
		}
	}
	c.script, c.values = append(append(c.script, ';'), query...), append(c.values, args...)
	return nil
}

// send stops at the first statement that fails.
func (c *conn) send() (err error) {
	if len(c.script) > 0 {
		_, err = c.pool.ExecContext(c.ctx, string(c.script[1:]), c.values...)
		c.script, c.values = c.script[:0], c.values[:0]
	}
	return err
}

func placeholders(count int) string { return "(?" + strings.Repeat(",?", count-1) + ")" }

// insert writes values, which hold one row after another.
func (c *conn) insert(table *Table, values []any, suffix string) error {
	if len(values) == 0 {
		return nil
	}
	width, limit := len(table.Columns), c.maxValues
	head, oneRow := "INSERT INTO "+table.Name+" ("+strings.Join(table.Columns, ",")+") VALUES ", placeholders(width)
	if !c.mysql {
		return c.execEach(head+oneRow+suffix, width, values)
	}
	for chunk := range slices.Chunk(values, limit/width*width) {
		if err := c.exec(head+oneRow+strings.Repeat(","+oneRow, len(chunk)/width-1)+suffix, chunk); err != nil {
			return err
		}
	}
	return nil
}

// execEach suits SQLite, where a statement costs no round trip, and parsing a long one costs more than running a short one often.
func (c *conn) execEach(query string, width int, values []any) error {
	prepared, err := c.pool.PrepareContext(c.ctx, query)
	if err != nil {
		return err
	}
	defer prepared.Close()
	for row := range slices.Chunk(values, width) {
		if _, err := prepared.ExecContext(c.ctx, row...); err != nil {
			return err
		}
	}
	return nil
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
		if err := c.query(head+placeholders(len(chunk))+tail, chunk, each); err != nil {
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
