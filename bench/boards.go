package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/valyala/fasthttp"

	"waggle/handlers/route"
)

const (
	boardCount, teamSize = 10_000, 100
	// quiet lets one round's events be handled before the next round starts.
	quiet = 1500 * time.Millisecond
)

// pushToBoards times a request from before it is sent, so Waggle's figure includes its commit.
func pushToBoards(l *lab) ([]figure, error) {
	waggle, bytesEach, err := timeBoards(l)
	if err != nil {
		return nil, err
	}
	bare, err := timeBareBroadcast(waggle.messageBytes)
	if err != nil {
		return nil, err
	}
	ratio := float64(waggle.reached) / float64(bare.reached)
	return []figure{
		{what: "A new request reaches 99% of 10,000 boards in", result: waggle.reached.Round(time.Millisecond).String()},
		{what: fmt.Sprintf("  a bare broadcast of its %d bytes", waggle.messageBytes), result: bare.reached.Round(time.Millisecond).String()},
		{"  against that", fmt.Sprintf("%.2f×", ratio), "1.5× or less", ratio <= 1.5},
		under("  memory for each socket", bytesEach/1000, 35, "KB"),
	}, nil
}

func timeBoards(l *lab) (_ delivery, bytesEach float64, err error) {
	n, err := l.sharedNode()
	if err != nil {
		return delivery{}, 0, err
	}
	defer n.Close()
	secret := rand.Text()
	if err := errors.Join(n.addSuppliers(), n.signCustomizersIn(secret)); err != nil {
		return delivery{}, 0, err
	}
	before, err := residentMegabytes(n)
	if err != nil {
		return delivery{}, 0, err
	}
	boards, err := listen(n.URL+"/w/main/board/live", func(i int) http.Header {
		return http.Header{"Cookie": {fmt.Sprint(route.SessionCookie, "=", secret, i)}}
	})
	defer boards.close()
	if err != nil {
		return delivery{}, 0, err
	}
	result, err := boards.timeRounds(func(mark string) error {
		_, err := n.call(fasthttp.MethodPost, "/trip-requests", "application/json", fmt.Appendf(nil,
			`{"from": %q, "to": "Kyoto", "departs": "2089-04-01", "returns": "2089-04-07", "travellers": 2, "budget": 2000000, "phone": "+1 202 555 0142"}`, mark))
		return err
	})
	after, unread := residentMegabytes(n)
	return result, (after - before) * megabyte / boardCount, errors.Join(err, unread)
}

func (n node) addSuppliers() error {
	for first := 0; first < boardCount; first += teamSize {
		var team []map[string]string
		for i := first; i < first+teamSize; i++ {
			team = append(team, map[string]string{"id": fmt.Sprint(i), "email": fmt.Sprint(i, "@example.com")})
		}
		body, err := json.Marshal(map[string]any{"name": fmt.Sprint("Supplier ", first), "destinations": []string{"Japan"}, "customizers": team})
		if err == nil {
			_, err = n.call(fasthttp.MethodPut, fmt.Sprint("/suppliers/s", first), "application/json", body)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// signCustomizersIn writes their accounts straight to the database, because 10,000 password hashes take many minutes.
// Each one's session token is the secret followed by their number.
func (n node) signCustomizersIn(secret string) error {
	store, err := sql.Open("mysql", n.dsn+"?interpolateParams=true&multiStatements=true")
	if err != nil {
		return err
	}
	defer store.Close()
	_, err = store.ExecContext(context.Background(), `
		INSERT INTO users (email, name, password_hash, demo, created_at) SELECT email, 'Desk', '', FALSE, NOW() FROM customizers;
		INSERT INTO members SELECT workspaces.id, users.id, 'customizer', NOW() FROM workspaces, users;
		INSERT INTO sessions SELECT SHA2(CONCAT(?, SUBSTRING_INDEX(email, '@', 1)), 256), id, NOW() + INTERVAL 2 DAY FROM users`, secret)
	return err
}
