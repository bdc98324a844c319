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

// Durability says whether a database waits for the disk.
type Durability int

const (
	// Durable keeps the server's defaults for flushing, as a benchmark must.
	Durable Durability = iota
	// Volatile never syncs. Commits survive a kill of the server, but not of the machine.
	Volatile
	// Throwaway is Volatile for a server that is never started again.
	Throwaway
)

// roomy is the one setting in which a Durable server differs from a stock one, whose 128 MB no production uses.
const roomy = "--innodb-buffer-pool-size=1G"

// SQLServer is a MariaDB or a MySQL, whose root needs no password.
type SQLServer struct {
	*Process
	Addr    string
	program string
	options []string
	// emptying holds the DSN parameters that Empty needs on this kind of server.
	emptying  string
	folder    *Folder
	databases atomic.Int64
}

// newSQLServer gives the server a folder. Its own options come after those that both kinds take.
func newSQLServer(purpose, program string, options ...string) (*SQLServer, error) {
	folder, err := NewFolder(purpose)
	if err != nil {
		return nil, err
	}
	data := filepath.Join(folder.Path, "data")
	if err := os.Mkdir(data, 0o700); err != nil {
		folder.Remove()
		return nil, err
	}
	// Servers that share a tmpdir delete each other's temporary tables.
	common := []string{"--no-defaults", "--datadir=" + data, "--tmpdir=" + folder.Path}
	if os.Geteuid() == 0 {
		common = append(common, "--user=root")
	}
	return &SQLServer{program: program, folder: folder, options: append(common, options...)}, nil
}

func (s *SQLServer) startOnFreeAddr() error {
	return onFreeAddr(func(addr string) error {
		s.Addr = addr
		return s.Start()
	})
}

// Start brings a killed or stopped server back, with its data, at the same address.
func (s *SQLServer) Start() error {
	host, port, err := net.SplitHostPort(s.Addr)
	if err != nil {
		return err
	}
	s.Process, err = Launch(exec.Command(s.program, slices.Concat(s.options, []string{
		"--bind-address=" + host, "--port=" + port, "--socket=" + filepath.Join(s.folder.Path, "s"), "--max-connections=500",
	})...))
	if err != nil {
		return err
	}
	return s.Await(func(ctx context.Context) error {
		if !strings.Contains(s.Stderr(), "ready for connections") {
			return errors.New("not ready for connections")
		}
		return s.exec(ctx, "DO 1")
	})
}

// NewDatabase creates an empty database and gives its DSN.
func (s *SQLServer) NewDatabase() (string, error) {
	name := fmt.Sprintf("waggle_%d", s.databases.Add(1))
	return s.dsn(name), s.exec(context.Background(), "CREATE DATABASE "+name)
}

// Empty deletes the rows of a database from NewDatabase, and starts its ids afresh. Its tables stay, with the record of their migrations.
func (s *SQLServer) Empty(dsn string) error {
	pool, err := sql.Open("mysql", dsn+"?multiStatements=true"+s.emptying)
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

func (s *SQLServer) dsn(database string) string { return "root@tcp(" + s.Addr + ")/" + database }

func (s *SQLServer) exec(ctx context.Context, statement string) error {
	pool, err := sql.Open("mysql", s.dsn(""))
	if err != nil {
		return err
	}
	defer pool.Close()
	_, err = pool.ExecContext(ctx, statement)
	return err
}

// Close kills the server and deletes its data.
func (s *SQLServer) Close() {
	s.Kill()
	s.folder.Remove()
}
