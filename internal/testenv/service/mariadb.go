package service

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	_ "github.com/go-sql-driver/mysql" // registers the driver
)

// Durability says whether MariaDB waits for the disk.
type Durability int

const (
	// Durable keeps MariaDB's defaults, as a benchmark must.
	Durable Durability = iota
	// Volatile never syncs. Commits survive a kill of the server, but not of the machine.
	Volatile
	// Throwaway is Volatile for a server that is never started again.
	Throwaway
)

// MariaDB is a server with its stock settings, latin1 included, and no accounts.
type MariaDB struct {
	*Process
	Addr      string
	program   string
	options   []string
	folder    *Folder
	databases atomic.Int64
}

// StartMariaDB starts a server in a new folder. End it with Close.
func StartMariaDB(durability Durability) (*MariaDB, error) {
	const install = "apt-get install mariadb-server, or brew install mariadb"
	// Debian keeps the server off an ordinary user's PATH.
	program, err := Find(install, "mariadbd", "/usr/sbin/mariadbd")
	if err != nil {
		return nil, err
	}
	folder, err := NewFolder("mariadb")
	if err != nil {
		return nil, err
	}
	server := &MariaDB{program: program, folder: folder, options: mariaDBOptions(folder.Path, durability)}
	if err = os.Mkdir(filepath.Join(folder.Path, "data"), 0o700); err == nil {
		err = onFreeAddr(func(addr string) error {
			server.Addr = addr
			return server.Start()
		})
	}
	if err == nil && durability != Throwaway { // new files are whole only after a first clean stop
		server.Stop()
		err = server.Start()
	}
	if err != nil {
		folder.Remove()
		return nil, err
	}
	return server, nil
}

func mariaDBOptions(folder string, durability Durability) []string {
	// Servers that share a tmpdir delete each other's temporary tables.
	// Without accounts it needs no system tables, which take longer to install than most packages' tests.
	options := []string{"--no-defaults", "--skip-grant-tables", "--skip-name-resolve", "--datadir=" + filepath.Join(folder, "data"), "--tmpdir=" + folder}
	if os.Geteuid() == 0 {
		options = append(options, "--user=root")
	}
	if durability != Durable {
		options = append(options, "--innodb-flush-log-at-trx-commit=2", "--innodb-doublewrite=0",
			"--innodb-file-per-table=0", "--innodb-log-file-size=16M", "--debug-no-sync")
	}
	return options
}

// Start brings a killed or stopped server back, with its data, at the same address.
func (m *MariaDB) Start() error {
	host, port, err := net.SplitHostPort(m.Addr)
	if err != nil {
		return err
	}
	m.Process, err = Launch(exec.Command(m.program, slices.Concat(m.options, []string{
		"--bind-address=" + host, "--port=" + port, "--socket=" + filepath.Join(m.folder.Path, "s"), "--max-connections=500",
	})...))
	if err != nil {
		return err
	}
	return m.Await(func(ctx context.Context) error {
		if !strings.Contains(m.Stderr(), "ready for connections") {
			return errors.New("not ready for connections")
		}
		return m.exec(ctx, "DO 1")
	})
}

// NewDatabase creates an empty database and gives its DSN.
func (m *MariaDB) NewDatabase() (string, error) {
	name := fmt.Sprintf("waggle_%d", m.databases.Add(1))
	return m.dsn(name), m.exec(context.Background(), "CREATE DATABASE "+name)
}

// Empty deletes the rows of a database from NewDatabase, and starts its ids afresh. Its tables stay, with the record of their migrations.
func (m *MariaDB) Empty(dsn string) error {
	pool, err := sql.Open("mysql", dsn+"?multiStatements=true")
	if err != nil {
		return err
	}
	defer pool.Close()
	var statements string
	err = pool.QueryRow(`SELECT COALESCE(GROUP_CONCAT(IF(auto_increment > 1, 'TRUNCATE ', 'DELETE FROM '), table_name SEPARATOR ';'), 'DO 1')
		FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name NOT LIKE 'goose%'`).Scan(&statements)
	if err == nil {
		_, err = pool.Exec(statements)
	}
	return err
}

func (m *MariaDB) dsn(database string) string { return "root@tcp(" + m.Addr + ")/" + database }

func (m *MariaDB) exec(ctx context.Context, statement string) error {
	pool, err := sql.Open("mysql", m.dsn(""))
	if err != nil {
		return err
	}
	defer pool.Close()
	_, err = pool.ExecContext(ctx, statement)
	return err
}

// Close kills the server and deletes its data.
func (m *MariaDB) Close() {
	m.Kill()
	m.folder.Remove()
}
