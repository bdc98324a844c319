package testenv

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"waggle/internal/db"
	"waggle/internal/testenv/service"
)

var sharedSQL = Shared(func() (*service.SQLServer, func(), error) {
	server, err := service.StartSQL(service.Throwaway)
	return server, server.Close, err
})

// spareDatabases have served a test that passed, and have been emptied. Migrating a new one takes longer than most tests.
var spareDatabases = make(chan string, 16)

// MySQL is the DSN of a database without rows, which may have been migrated.
func MySQL(t testing.TB) (dsn string) {
	t.Helper()
	select {
	case dsn = <-spareDatabases:
	default:
		dsn = NewMySQL(t)
	}
	t.Cleanup(func() {
		if !t.Failed() && len(spareDatabases) < cap(spareDatabases)/2 {
			Require(t, sharedSQL(t).Empty(dsn))
			spareDatabases <- dsn
		}
	})
	return dsn
}

// NewMySQL is the DSN of a database without tables, on a server that the package's tests share:
// MariaDB, or the MySQL that WAGGLE_TEST_MYSQL names.
func NewMySQL(t testing.TB) string {
	t.Helper()
	dsn, err := sharedSQL(t).NewDatabase()
	Require(t, err)
	return dsn
}

// OpenDB opens and migrates a store until the test ends.
func OpenDB(t testing.TB, config db.Config) *db.DB {
	t.Helper()
	store, err := db.Open(t.Context(), config)
	Require(t, err)
	t.Cleanup(func() { Require(t, store.Close()) })
	return store
}

var migratedFile = Shared(func() ([]byte, func(), error) {
	folder, err := service.NewFolder("migrated")
	if err != nil {
		return nil, nil, err
	}
	defer folder.Remove()
	store, err := db.Open(context.Background(), db.Config{Folder: folder.Path, Scratch: true})
	if err != nil {
		return nil, nil, err
	}
	unclosed := store.Close()
	file, err := os.ReadFile(filepath.Join(folder.Path, db.FileName))
	return file, func() {}, errors.Join(unclosed, err)
})

// Embedded opens a new embedded store, for tests that are not about storage.
func Embedded(t testing.TB) *db.DB {
	t.Helper()
	folder := t.TempDir()
	Require(t, os.WriteFile(filepath.Join(folder, db.FileName), migratedFile(t), 0o600))
	return OpenDB(t, db.Config{Folder: folder, Scratch: true})
}

// EachDB runs test on a new store of each kind, as the subtests "embedded" and "mariadb" or "mysql".
func EachDB(t *testing.T, test func(t *testing.T, store *db.DB)) {
	t.Helper()
	t.Run("embedded", func(t *testing.T) { test(t, Embedded(t)) })
	server := "mariadb"
	if service.MySQLPrefix() != "" {
		server = "mysql"
	}
	t.Run(server, func(t *testing.T) { test(t, OpenDB(t, db.Config{MySQL: MySQL(t)})) })
}
