package service

// StartMariaDB starts a server with its stock settings, latin1 included, in a new folder. End it with Close.
func StartMariaDB(durability Durability, more ...string) (*SQLServer, error) {
	const install = "apt-get install mariadb-server, or brew install mariadb"
	// Debian keeps the server off an ordinary user's PATH.
	program, err := Find(install, "mariadbd", "/usr/sbin/mariadbd")
	if err != nil {
		return nil, err
	}
	// Without accounts it needs no system tables, which take longer to install than most packages' tests.
	options := []string{"--skip-grant-tables", "--skip-name-resolve"}
	if durability == Durable {
		options = append(options, roomy)
	} else {
		options = append(options, "--innodb-flush-log-at-trx-commit=2", "--innodb-doublewrite=0",
			"--innodb-file-per-table=0", "--innodb-log-file-size=16M", "--debug-no-sync")
	}
	server, err := newSQLServer("mariadb", program, append(options, more...)...)
	if err != nil {
		return nil, err
	}
	if err = server.startOnFreeAddr(); err == nil && durability != Throwaway { // new files are whole only after a first clean stop
		server.Stop()
		err = server.Start()
	}
	if err != nil {
		server.folder.Remove()
		return nil, err
	}
	return server, nil
}
