package service

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// MySQLPrefix is the folder named by WAGGLE_TEST_MYSQL, which holds bin/mysqld. It is empty when MariaDB is wanted.
func MySQLPrefix() string { return os.Getenv("WAGGLE_TEST_MYSQL") }

// StartMySQL starts the MySQL that is installed under prefix, in a new folder. End it with Close.
// A Durable one has the binary log, as a stock one does.
func StartMySQL(prefix string, durability Durability) (*SQLServer, error) {
	program, err := Find("micromamba create -p "+prefix+" -c conda-forge mysql-server=8.4", filepath.Join(prefix, "bin", "mysqld"))
	if err != nil {
		return nil, err
	}
	options := []string{roomy}
	if durability != Durable {
		options = []string{"--innodb-flush-log-at-trx-commit=2", "--innodb-doublewrite=OFF", "--innodb-file-per-table=0",
			"--innodb-flush-method=nosync", "--skip-log-bin", "--performance-schema=OFF"}
	}
	server, err := newSQLServer("mysql", program, options...)
	if err != nil {
		return nil, err
	}
	// MySQL cuts a GROUP_CONCAT at 1 KB, and remembers a table's next id for a day.
	server.emptying = "&group_concat_max_len=1000000&information_schema_stats_expiry=0"
	if err = initializeMySQL(server); err == nil {
		server.options = append(server.options, "--mysqlx=OFF") // it would listen on a fixed port
		err = server.startOnFreeAddr()
	}
	if err != nil {
		server.folder.Remove()
		return nil, err
	}
	return server, nil
}

func initializeMySQL(server *SQLServer) error {
	process, err := Launch(exec.Command(server.program, append(slices.Clip(server.options), "--initialize-insecure")...))
	if err != nil {
		return err
	}
	if code := process.Wait(); code != 0 {
		return fmt.Errorf("mysqld --initialize-insecure exited %d:\n%s", code, process.Stderr())
	}
	return nil
}

// StartSQL starts the MySQL of MySQLPrefix, or else a MariaDB.
func StartSQL(durability Durability) (*SQLServer, error) {
	if prefix := MySQLPrefix(); prefix != "" {
		return StartMySQL(prefix, durability)
	}
	return StartMariaDB(durability)
}
