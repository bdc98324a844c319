package main

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"strings"
	"time"

	"github.com/valyala/fasthttp"
)

// A baseline does the writes that any durable win needs, and checks no rule. It measures their cost.
type baseline struct {
	// writers commit side by side, each with up to so many wins in a transaction.
	writers, winsEach int
}

var (
	// textbook gives each win a transaction of its own, and they queue for the stock's row.
	textbook = baseline{writers: 64, winsEach: 1}
	// bareBatch lets waiting wins share one, which is as cheap as a design like Waggle's can get.
	bareBatch = baseline{writers: 1, winsEach: 512}
)

const baselineTables = `
CREATE TABLE stock (prize INT PRIMARY KEY, remaining BIGINT NOT NULL) SELECT 1 AS prize, 1000000000 AS remaining;
CREATE TABLE receipts (serial BIGINT AUTO_INCREMENT PRIMARY KEY, request VARBINARY(64) NOT NULL UNIQUE, answer VARBINARY(255) NOT NULL);
CREATE TABLE tallies (person VARBINARY(64) PRIMARY KEY, plays BIGINT NOT NULL);
CREATE TABLE wins (serial BIGINT AUTO_INCREMENT PRIMARY KEY, person VARBINARY(64) NOT NULL, INDEX (person))`

const baselineAnswer = `{"rewards":[{"kind":"prize","prize":"gold"}]}`

type win struct {
	request, person string
	stored          chan error
}

func openBaseline(l *lab) (*sql.DB, error) {
	dsn, err := l.sql.NewDatabase()
	if err != nil {
		return nil, err
	}
	store, err := sql.Open("mysql", dsn+"?interpolateParams=true&multiStatements=true")
	if err == nil {
		_, err = store.ExecContext(context.Background(), baselineTables)
	}
	return store, err
}

// rate serves the baseline on a new database, under the same crowd as Waggle.
func (b baseline) rate(l *lab, lasting time.Duration) (float64, error) {
	store, err := openBaseline(l)
	if err != nil {
		return 0, err
	}
	defer store.Close()
	store.SetMaxIdleConns(b.writers)
	listener, err := (&net.ListenConfig{}).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	waiting := make(chan win, clients)
	defer close(waiting)
	for range b.writers {
		go b.write(store, waiting)
	}
	server := &fasthttp.Server{Handler: func(c *fasthttp.RequestCtx) {
		asked := win{string(c.Request.Header.Peek("Idempotency-Key")), string(c.Request.Header.Peek("Participant-Id")), make(chan error, 1)}
		waiting <- asked
		if c.SetBodyString(baselineAnswer); <-asked.stored != nil {
			c.SetStatusCode(fasthttp.StatusInternalServerError)
		}
	}}
	served := make(chan error, 1)
	go func() { served <- server.Serve(listener) }()
	_, perSecond := crowd("http://"+listener.Addr().String(), lasting)
	return perSecond, errors.Join(server.Shutdown(), <-served)
}

func (b baseline) write(store *sql.DB, waiting <-chan win) {
	for first := range waiting {
		wins := []win{first}
		for len(wins) < b.winsEach && len(waiting) > 0 {
			wins = append(wins, <-waiting)
		}
		err := b.commit(context.Background(), store, wins)
		for _, each := range wins {
			each.stored <- err
		}
	}
}

func (b baseline) commit(ctx context.Context, store *sql.DB, wins []win) error {
	var requests, people []any
	for _, each := range wins {
		requests, people = append(requests, each.request), append(people, each.person)
	}
	list := func(item string) string { return item + strings.Repeat(","+item, len(wins)-1) }
	tx, err := store.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	run := func(statement string, args ...any) {
		if err == nil {
			_, err = tx.ExecContext(ctx, statement, args...)
		}
	}
	// A failed write would undo the whole batch, so it has to look before it writes.
	if b.winsEach > 1 {
		run("SELECT remaining FROM stock WHERE prize = 1 FOR UPDATE")
		run("SELECT plays FROM tallies WHERE person IN ("+list("?")+") FOR UPDATE", people...)
		run("SELECT answer FROM receipts WHERE request IN ("+list("?")+")", requests...)
	}
	run("INSERT INTO receipts (request, answer) VALUES "+list("(?, '"+baselineAnswer+"')"), requests...)
	run("INSERT INTO tallies VALUES "+list("(?, 1)")+" ON DUPLICATE KEY UPDATE plays = plays + 1", people...)
	run("INSERT INTO wins (person) VALUES "+list("(?)"), people...)
	run("UPDATE stock SET remaining = remaining - ? WHERE prize = 1", len(wins))
	if err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}
