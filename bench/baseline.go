package main

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/redis/go-redis/v9"

	"waggle/internal/testenv/service"
)

// A baseline does the writes that any durable win needs, and checks no rule. It measures their cost.
type baseline struct {
	name string
	// writers commit side by side, each with up to so many wins in a transaction.
	writers, winsEach int
}

var (
	// textbook gives each win a transaction of its own, and they queue for the stock's row.
	textbook = baseline{name: "textbook", writers: 64, winsEach: 1}
	// bareBatch takes each unit from Redis, and lets waiting wins share a transaction.
	bareBatch = baseline{name: "batch", writers: 1, winsEach: 512}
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

func connectBaseline(dsn string) (*sql.DB, error) {
	store, err := sql.Open("mysql", dsn+"?interpolateParams=true&multiStatements=true")
	if err == nil {
		_, err = store.ExecContext(context.Background(), baselineTables)
	}
	return store, err
}

func openBaseline(l *lab) (*sql.DB, error) {
	dsn, err := l.sql.NewDatabase()
	if err != nil {
		return nil, err
	}
	return connectBaseline(dsn)
}

// baselineArgument, with an address, a baseline's name, a DSN and a Redis URL, makes this program that baseline.
const baselineArgument = "baseline"

func serveBaseline(address, name, dsn, redisURL string) error {
	b := map[string]baseline{textbook.name: textbook, bareBatch.name: bareBatch}[name]
	store, unreached := connectBaseline(dsn)
	options, err := redis.ParseURL(redisURL)
	if err = errors.Join(err, unreached); err != nil {
		return err
	}
	options.PoolSize = textbook.writers
	store.SetMaxIdleConns(b.writers)
	units, waiting := redis.NewClient(options), make(chan win, clients)
	for range b.writers {
		go b.write(store, waiting)
	}
	app := fiber.New(fiber.Config{DisableStartupMessage: true})
	app.Post(playPath, func(c *fiber.Ctx) error {
		if b == bareBatch {
			if err := units.Incr(context.Background(), "units").Err(); err != nil {
				return err
			}
		}
		asked := win{c.Get("Idempotency-Key"), c.Get("Participant-Id"), make(chan error, 1)}
		waiting <- asked
		return cmp.Or(<-asked.stored, c.SendString(baselineAnswer))
	})
	return app.Listen(address)
}

// start serves the baseline on a new database, and gives the address of its plays.
func (b baseline) start(l *lab) (server *service.Process, url string, err error) {
	dsn, err := l.sql.NewDatabase()
	if err != nil {
		return nil, "", err
	}
	server, address, err := startBare(baselineArgument, b.name, dsn, l.redis.URL)
	return server, "http://" + address + playPath, err
}

func (b baseline) rate(l *lab) (float64, error) {
	server, url, err := b.start(l)
	if err != nil {
		return 0, err
	}
	defer server.Kill()
	_, perSecond := crowd(url, winRound)
	return perSecond, nil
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
