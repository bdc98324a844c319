// Package migrations owns the shape of every table.
//
// A migration describes its tables with its own frozen structs, never with a model's, and
// is never edited once released. MySQL cannot roll DDL back, so each step can run again.
package migrations

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"gorm.io/gorm"
)

// steps are numbered from 1, in order. Add to the end only.
func steps() []func(*gorm.DB) error {
	return []func(*gorm.DB) error{
		identity,
		jobs,
		ledger,
		campaigns,
		pages,
		mechanics,
		partners,
		support,
		rehearsals,
		scores,
		draws,
		notices,
		trips,
		pageHistory,
		media,
		signIn,
		hosting,
		money,
		saleDay,
		people,
		audiences,
		results,
		delivery,
		operations,
		speed,
	}
}

// Latest is this program's format.
func Latest() int { return len(steps()) }

// Apply brings the store up to date. Nodes that start together take turns.
func Apply(ctx context.Context, store *gorm.DB) error {
	if err := ApplyUpTo(ctx, store, Latest()); err != nil {
		return err
	}
	return Check(ctx, store)
}

// ApplyUpTo stops at a format.
func ApplyUpTo(ctx context.Context, store *gorm.DB, format int) error {
	provider, err := newProvider(store)
	if err == nil {
		_, err = provider.UpTo(ctx, int64(format))
	}
	return err
}

// Stored is the store's format, and 0 for one that was never migrated.
func Stored(store *gorm.DB) (format int, err error) {
	if store.Migrator().HasTable(goose.DefaultTablename) {
		err = store.Table(goose.DefaultTablename).Select("MAX(version_id)").Scan(&format).Error
	}
	return format, err
}

// Check reports a store whose format is not this program's.
func Check(ctx context.Context, store *gorm.DB) error {
	stored, err := Stored(store.WithContext(ctx))
	switch known := Latest(); {
	case err != nil:
		return err
	case stored > known:
		return fmt.Errorf("it has format %d from a newer Waggle, and this one knows up to %d", stored, known)
	case stored < known:
		return fmt.Errorf("it has format %d and this Waggle needs %d: run `waggle serve` to migrate it", stored, known)
	}
	return nil
}

func newProvider(store *gorm.DB) (*goose.Provider, error) {
	pool, err := store.DB()
	if err != nil {
		return nil, err
	}
	var all []*goose.Migration
	for i, step := range steps() {
		// The embedded store has one connection, which goose holds, so steps run on goose's transaction.
		run := func(ctx context.Context, tx *sql.Tx) error {
			session := store.WithContext(ctx)
			session.Statement.ConnPool = tx
			return step(session)
		}
		all = append(all, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: run}, nil))
	}
	options := []goose.ProviderOption{goose.WithGoMigrations(all...), goose.WithDisableGlobalRegistry(true)}
	if store.Name() != "mysql" {
		return goose.NewProvider(goose.DialectSQLite3, pool, nil, options...)
	}
	locker, err := lock.NewMySQLTableLocker(lock.WithTableLockTimeout(time.Second, 600))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectMySQL, pool, nil, append(options, goose.WithLocker(locker))...)
}

// IsOwnTable is true of the tables in which the migrations keep their record and their lock.
func IsOwnTable(name string) bool { return strings.HasPrefix(name, "goose_") }
