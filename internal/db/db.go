// Package db owns the connection to SQL: the embedded SQLite store, or MySQL.
package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"waggle/internal/db/migrations"
)

// writeAttempts bounds how often Write reruns a transaction that lost a deadlock.
const writeAttempts = 5

// UnfinishedTable exists while a restore is under way, so that half a store is never served.
const UnfinishedTable = "restore_unfinished"

// Config chooses the store: MySQL when it is set, otherwise the embedded one in Folder.
type Config struct {
	Folder, MySQL string
	// Existing refuses to create or migrate a store, for commands that only look at one.
	Existing bool
	// Unmigrated leaves the store in whichever format it has, for copying it.
	Unmigrated bool
	// Scratch makes an embedded store that never waits for the disk, for data that is thrown away.
	Scratch bool
}

// DB is an open, migrated store.
type DB struct {
	// On SQLite the writer is one connection, so that writers queue fairly in Go and not by
	// polling the file's lock, and readers cannot write. On MySQL they are the same pool.
	reader, writer *gorm.DB
	// bulk is the writer, or on MySQL a pool of its own.
	bulk  *gorm.DB
	pools []*sql.DB
	mysql bool
}

// Open connects and migrates. Its errors are single lines, fit to print.
func Open(ctx context.Context, config Config) (*DB, error) {
	open := openSQLite
	if config.MySQL != "" {
		open = openMySQL
	}
	store, err := open(ctx, config)
	if err != nil {
		return nil, err
	}
	migrate := migrations.Apply
	if config.Existing {
		migrate = migrations.Check
	}
	switch {
	case config.Unmigrated:
	case store.Read(ctx).Migrator().HasTable(UnfinishedTable):
		err = errors.New("a restore into it has not finished: run `waggle restore` again")
	default:
		err = migrate(ctx, store.writer)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot use the database: %w", err), store.Close())
	}
	return store, nil
}

// MigrateTo brings a store that was opened Unmigrated up to a format.
func (d *DB) MigrateTo(ctx context.Context, format int) error {
	return migrations.ApplyUpTo(ctx, d.writer, format)
}

func gormConfig() *gorm.Config {
	return &gorm.Config{
		Logger:                 logger.Discard,
		SkipDefaultTransaction: true,
		NowFunc:                func() time.Time { return time.Now().UTC().Truncate(time.Microsecond) },
	}
}

// Read starts a query outside any transaction. Changes go through Write.
func (d *DB) Read(ctx context.Context) *gorm.DB { return d.reader.WithContext(ctx) }

// Write runs change in one transaction, and again from the start if it loses a deadlock.
// Inside, use only tx: on the embedded store a nested Write waits for the outer one for ever.
func (d *DB) Write(ctx context.Context, change func(tx *gorm.DB) error) error {
	return write(ctx, d.writer, change)
}

// WriteInBulk is Write for the ledger's writer, who never waits for a connection behind other work.
// On MySQL this connection alone takes several statements in one call.
func (d *DB) WriteInBulk(ctx context.Context, change func(tx *gorm.DB) error) error {
	return write(ctx, d.bulk, change)
}

func write(ctx context.Context, pool *gorm.DB, change func(tx *gorm.DB) error) error {
	for attempt := 1; ; attempt++ {
		err := pool.WithContext(ctx).Transaction(change)
		if attempt == writeAttempts || !IsDeadlock(err) {
			return err
		}
		time.Sleep(rand.N(time.Duration(attempt) * 5 * time.Millisecond))
	}
}

// Snapshot runs look against one unchanging view of the whole store, while writers carry on.
func (d *DB) Snapshot(ctx context.Context, look func(tx *gorm.DB) error) error {
	if !d.mysql {
		return d.Read(ctx).Transaction(look)
	}
	return d.Read(ctx).Connection(func(conn *gorm.DB) error {
		conn = conn.Session(&gorm.Session{NewDB: true})
		// A snapshot holds no locks, and may rest longer between queries than a writer is allowed to.
		if err := conn.Exec(setIdleTimeout(time.Hour)).Error; err != nil {
			return err
		}
		err := conn.Transaction(look, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
		return errors.Join(err, conn.WithContext(context.WithoutCancel(ctx)).Exec(setIdleTimeout(idleTimeout)).Error)
	})
}

// Now is the database's clock, which all nodes share.
func (d *DB) Now(ctx context.Context) (time.Time, error) {
	if !d.mysql {
		return d.writer.NowFunc(), nil
	}
	var now time.Time
	err := d.Read(ctx).Raw("SELECT UTC_TIMESTAMP(6)").Scan(&now).Error
	return now, err
}

// IsMySQL is false for the embedded store.
func (d *DB) IsMySQL() bool { return d.mysql }

// Ping reports whether the store answers.
func (d *DB) Ping(ctx context.Context) error { return d.Read(ctx).Exec("SELECT 1").Error }

// Close ends every connection.
func (d *DB) Close() error {
	var errs []error
	for _, pool := range d.pools {
		errs = append(errs, pool.Close())
	}
	return errors.Join(errs...)
}
