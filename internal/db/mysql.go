package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/go-sql-driver/mysql"
	gormmysql "gorm.io/driver/mysql"
	"gorm.io/gorm"
)

const (
	mysqlConnections = 32
	connectTimeout   = 5 * time.Second
	lockTimeout      = 3 * time.Second
	// idleTimeout is how long the server lets a connection say nothing. It ends the
	// transaction of a frozen node, which would otherwise hold a hot row for hours.
	// wait_timeout is the one such setting that both MySQL and MariaDB have.
	idleTimeout = 8 * time.Second
)

func setIdleTimeout(limit time.Duration) string {
	return "SET SESSION wait_timeout = " + strconv.Itoa(int(limit.Seconds()))
}

func openMySQL(ctx context.Context, config Config) (*DB, error) {
	settings, err := mysql.ParseDSN(config.MySQL)
	if err != nil {
		return nil, fmt.Errorf("WAGGLE_MYSQL is not a DSN such as user:password@tcp(127.0.0.1:3306)/waggle: %w", err)
	}
	if settings.DBName == "" {
		return nil, errors.New("WAGGLE_MYSQL names no database: end it with /waggle, or your database's name")
	}
	settings.ParseTime, settings.Loc = true, time.UTC
	settings.InterpolateParams, settings.ClientFoundRows = true, true
	settings.Timeout, settings.Logger = connectTimeout, &mysql.NopLogger{}
	if err := settings.Apply(mysql.Charset("utf8mb4", "utf8mb4_general_ci"), mysql.TimeTruncate(time.Microsecond)); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	store := &DB{mysql: true}
	if store.writer, err = store.connectMySQL(ctx, settings, false); err == nil {
		store.bulk, err = store.connectMySQL(ctx, settings, true)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot reach the MySQL database %s at %s: %w", settings.DBName, settings.Addr, err), store.Close())
	}
	store.reader = store.writer
	return store, nil
}

func (d *DB) connectMySQL(ctx context.Context, settings *mysql.Config, multiStatements bool) (*gorm.DB, error) {
	settings.MultiStatements = multiStatements
	connector, err := mysql.NewConnector(settings)
	if err != nil {
		return nil, err
	}
	pool := sql.OpenDB(sessionConnector{connector})
	pool.SetMaxOpenConns(mysqlConnections)
	pool.SetMaxIdleConns(mysqlConnections)
	pool.SetConnMaxIdleTime(idleTimeout / 3)
	d.pools = append(d.pools, pool)
	if err := pool.PingContext(ctx); err != nil {
		return nil, err
	}
	return gorm.Open(gormmysql.New(gormmysql.Config{Conn: pool, DefaultDatetimePrecision: new(6)}), gormConfig())
}

// sessionConnector prepares each new connection. The isolation level is set by statement
// because its variable has different names in MySQL and MariaDB.
type sessionConnector struct{ driver.Connector }

func (c sessionConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	execer, _ := conn.(driver.ExecerContext)
	for _, statement := range []string{
		// Under REPEATABLE READ, two newcomers deadlock on each other's gap locks.
		"SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
		setIdleTimeout(idleTimeout) + ", innodb_lock_wait_timeout = " + strconv.Itoa(int(lockTimeout.Seconds())) +
			", time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES,ONLY_FULL_GROUP_BY,NO_ENGINE_SUBSTITUTION'",
	} {
		if _, err := execer.ExecContext(ctx, statement, nil); err != nil {
			return nil, errors.Join(err, conn.Close())
		}
	}
	return conn, nil
}
