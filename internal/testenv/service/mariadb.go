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
)

// MariaDB is a server with its stock settings, latin1 included, and a root with no password.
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
	installer, err := Find(install, "mariadb-install-db")
	if err != nil {
		return nil, err
	}
	folder, err := NewFolder("mariadb")
	if err != nil {
		return nil, err
	}
	server := &MariaDB{program: program, folder: folder, options: mariaDBOptions(folder.Path, durability)}
	if err = server.install(installer); err == nil {
		err = onFreeAddr(func(addr string) error {
			server.Addr = addr
			return server.Start()
		})
	}
	if err != nil {
		folder.Remove()
		return nil, err
	}
	return server, nil
}

func mariaDBOptions(folder string, durability Durability) []string {
	// Servers that share a tmpdir delete each other's temporary tables.
	options := []string{"--no-defaults", "--datadir=" + filepath.Join(folder, "data"), "--tmpdir=" + folder}
	if os.Geteuid() == 0 {
		options = append(options, "--user=root")
	}
	if durability == Volatile {
		options = append(options, "--innodb-flush-log-at-trx-commit=2", "--innodb-doublewrite=0",
			"--innodb-file-per-table=0", "--innodb-log-file-size=16M", "--debug-no-sync")
	}
	return options
}

func (m *MariaDB) install(installer string) error {
	args := slices.Concat(m.options, []string{"--auth-root-authentication-method=normal", "--skip-test-db", "--skip-name-resolve"})
	if output, err := exec.Command(installer, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", installer, err, output)
	}
	return nil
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
