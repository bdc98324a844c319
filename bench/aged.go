package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"slices"
	"time"

	"waggle/internal/testenv/service"
)

const (
	agedPlays = 5_000_000
	agedRound = 15 * time.Second
	// fewRows is far below any table that has a row for each play or person.
	fewRows = 20_000
)

// afterMillions has a MariaDB of its own, sized as docs/deployment.md says for so many plays.
func afterMillions(l *lab) ([]figure, error) {
	server, err := service.StartMariaDB(service.Durable, "--innodb-buffer-pool-size=2560M", "--innodb-log-file-size=2G")
	if err != nil {
		return nil, err
	}
	defer server.Close()
	n, err := sureWins(l.withSQL(server).sharedNode())
	if err != nil {
		return nil, err
	}
	defer n.Close()
	var played int64
	var rates []float64
	for after := 0; after < winRounds; {
		if played >= agedPlays {
			after++
		}
		answered, rate := crowd(n.URL+playPath, agedRound)
		if played, rates = played+answered, append(rates, rate); answered == 0 {
			return nil, errors.New("no play succeeded")
		}
		fmt.Fprintf(os.Stderr, "  %d plays, at %.0f a second\n", played, rate)
	}
	peak, unread := peakMegabytes(n)
	figures := []figure{
		atLeast("Wins a second after 5 million, beside the start", median(rates[len(rates)-winRounds:]), median(rates[:winRounds]), 0.7),
		under("  the server's peak memory", peak, 300, "MB"),
	}
	// Counting rows needs a database that does nothing else, so the subscribers have to finish first.
	if err := errors.Join(unread, awaitSubscribers(n)); err != nil {
		return figures, err
	}
	views, err := timeViews(n)
	return append(figures, views...), errors.Join(err, wantIssued(n, played))
}

func awaitSubscribers(n node) error {
	for range 600 {
		var room struct{ Backlog struct{ Batches int } }
		answer, err := n.call(http.MethodGet, "/war-room", "", nil)
		if err = errors.Join(err, json.Unmarshal(answer, &room)); err != nil || room.Backlog.Batches == 0 {
			return err
		}
		time.Sleep(time.Second)
	}
	return errors.New("the subscribers did not catch up")
}

// wantIssued leaves the counting of awards to the audit, since their export would take half a gigabyte.
func wantIssued(n node, answered int64) error {
	var pool struct{ Prizes []struct{ Issued int64 } }
	answer, err := n.call(http.MethodGet, "/campaigns/bench/pools/wheel", "", nil)
	if err = errors.Join(err, json.Unmarshal(answer, &pool)); err == nil && pool.Prizes[0].Issued != answered {
		err = fmt.Errorf("%d wins were answered, but %d are stored", answered, pool.Prizes[0].Issued)
	}
	return errors.Join(err, wantBalanced(n))
}

func timeViews(n node) ([]figure, error) {
	const console, api = "/w/main", "/api/v1"
	store, unopened := sql.Open("mysql", n.dsn)
	admin, err := firstAdmin(n)
	if err = errors.Join(err, unopened); err != nil {
		return nil, err
	}
	defer store.Close()
	var slowest, most float64
	for _, path := range []string{
		console, console + "/campaigns", console + "/campaigns/bench", console + "/campaigns/bench/awards", console + "/campaigns/bench/awards?q=p7",
		console + "/campaigns/bench/awards?status=expired", console + "/campaigns/bench/awards?prize=wheel/gold", console + "/campaigns/bench/results",
		console + "/participants", console + "/support/timeline?id=p7", console + "/search?q=p7", console + "/war-room", console + "/checkout",
		api + "/campaigns/bench/stats", api + "/campaigns/bench/my-awards", api + "/campaigns/bench/deliveries.csv", api + "/wallet",
	} {
		var millis, rows []float64
		for range 5 {
			before, unread := rowsRead(store)
			began := time.Now()
			err := fetch(admin, n.URL+path)
			millis = append(millis, time.Since(began).Seconds()*1000)
			after, uncounted := rowsRead(store)
			if rows, err = append(rows, after-before), errors.Join(err, unread, uncounted); err != nil {
				return nil, err
			}
		}
		fmt.Fprintf(os.Stderr, "  %s: %.1f ms, %.0f rows\n", path, median(millis), slices.Min(rows))
		slowest, most = max(slowest, median(millis)), max(most, slices.Min(rows))
	}
	return []figure{
		under("  the slowest list, live figures or wallet", slowest, 100, "ms"),
		{"  the most rows that one of them reads", fmt.Sprintf("%.0f", most), fmt.Sprint("under ", fewRows), most < fewRows},
	}, nil
}

func rowsRead(store *sql.DB) (rows float64, err error) {
	err = store.QueryRowContext(context.Background(), "SHOW GLOBAL STATUS LIKE 'Rows_read'").Scan(new(string), &rows)
	return rows, err
}

var joinLink = regexp.MustCompile(`http\S+/join/\w+`)

func firstAdmin(n node) (*http.Client, error) {
	jar, err := cookiejar.New(nil)
	if err != nil {
		return nil, err
	}
	client := &http.Client{Jar: jar}
	response, err := client.PostForm(joinLink.FindString(n.Stdout()), url.Values{"name": {"Bench"}, "email": {"bench@example.com"}, "password": {"a long enough password"}})
	if err != nil {
		return nil, err
	}
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse } // or the sign-in screen would be timed
	return client, response.Body.Close()
}

func fetch(client *http.Client, address string) error {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + apiKey}, "Participant-Id": {"p7"}}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err = io.Copy(io.Discard, response.Body); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answered %s", address, response.Status)
	}
	return err
}
