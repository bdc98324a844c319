package db

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/libtnb/sqlite"
	"gorm.io/gorm"
)

const sqliteReaders = 4

// FileName is the embedded store's, in its folder.
const FileName = "waggle.db"

func openSQLite(_ context.Context, config Config) (*DB, error) {
	file, err := filepath.Abs(filepath.Join(config.Folder, FileName))
	if err != nil {
		return nil, err
	}
	if config.Existing {
		_, err = os.Stat(file)
	} else {
		err = os.MkdirAll(config.Folder, 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the data folder: %w", err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}
	dsn := address.String() + "?_timezone=UTC&_busy_timeout=10000"

	store, synchronous := &DB{}, "FULL"
	if config.Scratch {
		synchronous = "OFF"
	}
	// A crowd changes the same pages over and over, so a log of 64 MB, and not 4, saves most of the copying into the file.
	store.writer, err = store.connectSQLite(dsn+"&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous("+synchronous+")"+
		"&_pragma=cache_size(-16000)&_pragma=wal_autocheckpoint(16000)", 1)
	if err == nil {
		store.reader, err = store.connectSQLite(dsn+"&_pragma=query_only(1)", sqliteReaders)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", file, err), store.Close())
	}
	store.bulk = store.writer
	return store, nil
}

func (d *DB) connectSQLite(dsn string, connections int) (*gorm.DB, error) {
	opened, err := gorm.Open(sqlite.Open(dsn), gormConfig())
	if err != nil {
		return nil, err
	}
	pool, err := opened.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	d.pools = append(d.pools, pool)
	return opened, nil
}
