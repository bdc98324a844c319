package main

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	benchProfiles = 1_000_000
	// profileColumns follow the id, with the types that the SQL scan's table gives them.
	profileColumns = `age INT, city VARCHAR(12), tier VARCHAR(8), spend DOUBLE, orders INT, gender VARCHAR(8), joined DATE, newsletter VARCHAR(5),
		channel VARCHAR(8), score DOUBLE, visits INT, returned INT, points INT, postcode VARCHAR(8), brand VARCHAR(12), device VARCHAR(8),
		seen DATE, basket DOUBLE, children INT, segment VARCHAR(8)`
	fiveClauses = `{"rule": {"all": [{"feature": "age", "op": ">=", "value": 30}, {"feature": "city", "op": "in", "value": ["city1", "city2", "city3", "city40"]},
		{"feature": "tier", "op": "!=", "value": "tier0"}, {"feature": "spend", "op": ">", "value": 1200.5}, {"feature": "orders", "op": "<", "value": 40}]}}`
	fiveClausesInSQL = `SELECT COUNT(*) FROM scanned WHERE age >= 30 AND city IN ('city1', 'city2', 'city3', 'city40') AND tier <> 'tier0' AND spend > 1200.5 AND orders < 40`
)

// profileRows are lines of CSV, without a header.
func profileRows(count int) []string {
	luck, rows := rand.New(rand.NewPCG(8, 8)), make([]string, count)
	upTo := luck.IntN
	date := func() string { return time.Date(2020, 1, upTo(2500), 0, 0, 0, 0, time.UTC).Format(time.DateOnly) }
	for i := range rows {
		rows[i] = fmt.Sprintf("u%d,%d,city%d,tier%d,%.2f,%d,g%d,%s,%t,ch%d,%.4f,%d,%d,%d,P%05d,brand%d,dev%d,%s,%.2f,%d,s%d",
			i, 18+upTo(60), upTo(50), upTo(5), 5000*luck.Float64(), upTo(60), upTo(3), date(), upTo(2) == 0, upTo(8), luck.Float64(),
			upTo(500), upTo(9), upTo(100_000), upTo(30_000), upTo(2000), upTo(6), date(), 300*luck.Float64(), upTo(4), upTo(40))
	}
	return rows
}

func profileFile(rows []string) []byte {
	header := "id"
	for column := range strings.SplitSeq(profileColumns, ",") {
		header += "," + strings.Fields(column)[0]
	}
	return []byte(header + "\n" + strings.Join(rows, "\n"))
}

func (n node) importProfiles(file []byte, rows int) error {
	return n.importFile("/profiles/imports", file, rows, nil, "idColumn", "id")
}

// medianSeconds also gives the last count.
func medianSeconds(rounds int, count func() (int64, error)) (seconds float64, found int64, err error) {
	times := make([]float64, rounds)
	for i := 0; i < rounds && err == nil; i++ {
		began := time.Now()
		found, err = count()
		times[i] = time.Since(began).Seconds()
	}
	return median(times), found, err
}

func (n node) timeCount() (float64, int64, error) {
	return medianSeconds(51, func() (int64, error) {
		var counted struct{ Count int64 }
		answer, err := n.call(fasthttp.MethodPost, "/audiences/count", jsonType, []byte(fiveClauses))
		err = errors.Join(err, json.Unmarshal(answer, &counted))
		return counted.Count, err
	})
}

// timeScan gives the table a buffer pool that holds it whole.
func timeScan(dsn string, rows []string) (seconds float64, found int64, err error) {
	store, err := sql.Open("mysql", dsn)
	if err != nil {
		return 0, 0, err
	}
	defer store.Close()
	var usualPool int64
	run := func(statement string) {
		if err == nil {
			_, err = store.Exec(statement)
		}
	}
	err = store.QueryRow("SELECT @@innodb_buffer_pool_size").Scan(&usualPool)
	run("SET GLOBAL innodb_buffer_pool_size = 1073741824")
	run("CREATE TABLE scanned (id VARCHAR(12), " + profileColumns + ")")
	for some := range slices.Chunk(rows, 5000) {
		run("INSERT INTO scanned VALUES ('" + strings.NewReplacer(",", "','", "\n", "'),('").Replace(strings.Join(some, "\n")) + "')")
	}
	if err == nil {
		seconds, found, err = medianSeconds(5, func() (count int64, err error) {
			err = store.QueryRow(fiveClausesInSQL).Scan(&count)
			return count, err
		})
	}
	run("DROP TABLE scanned")
	run(fmt.Sprint("SET GLOBAL innodb_buffer_pool_size = ", usualPool))
	return seconds, found, err
}

// millionProfiles imports on each store, and counts on MariaDB's node beside a scan of the same rows.
func millionProfiles(l *lab) (figures []figure, err error) {
	rows := profileRows(benchProfiles)
	file := profileFile(rows)
	imported := func(store string, n node, err error) (node, error) {
		if err != nil {
			return n, err
		}
		began := time.Now()
		err = n.importProfiles(file, len(rows))
		took := time.Since(began).Seconds()
		peak, unread := peakMegabytes(n)
		if err = errors.Join(err, unread); err != nil {
			n.Close()
			return n, err
		}
		figures = append(figures, under("A million profiles of 20 features into "+store, took, 60, "s"), under("  the server's peak memory", peak, 1000, "MB"))
		return n, nil
	}
	n, err := l.embeddedNode()
	if n, err = imported("SQLite", n, err); err != nil {
		return figures, err
	}
	n.Close()
	n, err = l.sharedNode()
	if n, err = imported("MariaDB", n, err); err != nil {
		return figures, err
	}
	defer n.Close()
	whole, counted, err := n.timeCount()
	err = errors.Join(err, n.importProfiles(profileFile(rows[:len(rows)/10]), len(rows)/10))
	tenth, _, uncounted := n.timeCount()
	scan, scanned, unscanned := timeScan(n.dsn, rows)
	if err = errors.Join(err, uncounted, unscanned); err != nil {
		return figures, err
	} else if counted != scanned || counted == 0 {
		return figures, fmt.Errorf("the rule counted %d, and SQL %d", counted, scanned)
	}
	return append(figures,
		figure{what: "Counting them by five clauses", result: fmt.Sprintf("%.1f ms", 1000*whole)},
		figure{"  beside the same SQL scan", fmt.Sprintf("%.0f times as fast", scan/whole), "20 or more", scan/whole >= 20},
		figure{"  beside a tenth of the people", fmt.Sprintf("%.1f times the time", whole/tenth), "10 or less", whole/tenth <= 10},
	), nil
}
