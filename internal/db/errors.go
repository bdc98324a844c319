package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net"
	"slices"

	"github.com/go-sql-driver/mysql"
	"gorm.io/gorm"

	"waggle/internal/fault"
)

// Error numbers of MySQL and MariaDB.
const (
	mysqlTooManyConnections = 1040
	mysqlShuttingDown       = 1053
	mysqlDuplicate          = 1062
	mysqlLockTimeout        = 1205
	mysqlDeadlock           = 1213
	mysqlReadOnly           = 1290
	mysqlInterrupted        = 1317
	mariadbConnectionKilled = 1927
	mysqlIdleTimeout        = 4031
)

// Result codes of SQLite.
const (
	sqliteBusy       = 5
	sqlitePrimaryKey = 1555
	sqliteUnique     = 2067
)

// IsDuplicate reports whether an insert met an existing primary or unique key.
func IsDuplicate(err error) bool {
	code := sqliteCode(err)
	return isMySQL(err, mysqlDuplicate) || code == sqlitePrimaryKey || code == sqliteUnique
}

// IsDeadlock reports whether the database rolled a transaction back to break a deadlock.
func IsDeadlock(err error) bool { return isMySQL(err, mysqlDeadlock) }

// IsUnavailable reports whether err is about the database's state and not about the data:
// a time-out, a lock or a lost connection. The same work may succeed later.
func IsUnavailable(err error) bool {
	_, network := errors.AsType[net.Error](err)
	return network || sqliteCode(err)&0xff == sqliteBusy ||
		isMySQL(err, mysqlTooManyConnections, mysqlShuttingDown, mysqlLockTimeout, mysqlDeadlock,
			mysqlReadOnly, mysqlInterrupted, mariadbConnectionKilled, mysqlIdleTimeout) ||
		slices.ContainsFunc([]error{driver.ErrBadConn, mysql.ErrInvalidConn, sql.ErrConnDone, sql.ErrTxDone, context.DeadlineExceeded, context.Canceled},
			func(target error) bool { return errors.Is(err, target) })
}

// Found turns "no such row" into a NotFound fault, and passes other errors on.
func Found(err error) error {
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return fault.Of(fault.NotFound)
	}
	return err
}

func isMySQL(err error, numbers ...uint16) bool {
	failure, ok := errors.AsType[*mysql.MySQLError](err)
	return ok && slices.Contains(numbers, failure.Number)
}

func sqliteCode(err error) int {
	if failure, ok := errors.AsType[interface {
		error
		Code() int
	}](err); ok {
		return failure.Code()
	}
	return 0
}
