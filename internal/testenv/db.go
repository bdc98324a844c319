package testenv

import (
	"testing"

	"waggle/internal/db"
	"waggle/internal/testenv/service"
)

var sharedMariaDB = Shared(func() (*service.MariaDB, func(), error) {
	server, err := service.StartMariaDB(service.Volatile)
	return server, server.Close, err
})

// MySQL is the DSN of a new, empty database on a MariaDB that the package's tests share.
func MySQL(t testing.TB) string {
	t.Helper()
	dsn, err := sharedMariaDB(t).NewDatabase()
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

// Embedded opens a new embedded store, for tests that are not about storage.
func Embedded(t testing.TB) *db.DB {
	t.Helper()
	return OpenDB(t, db.Config{Folder: t.TempDir()})
}

// EachDB runs test on a new store of each kind, as the subtests "embedded" and "mariadb".
func EachDB(t *testing.T, test func(t *testing.T, store *db.DB)) {
	t.Helper()
	t.Run("embedded", func(t *testing.T) { test(t, Embedded(t)) })
	t.Run("mariadb", func(t *testing.T) { test(t, OpenDB(t, db.Config{MySQL: MySQL(t)})) })
}
