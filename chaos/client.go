package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
)

// attemptTimeout is short, so that a request is sent again while a stalled node still holds the first.
const attemptTimeout = 3 * time.Second

// client calls the API as a shop would.
type client struct {
	urls    []string
	http    *http.Client
	history history
	// unanswered and overloaded count attempts.
	unanswered, overloaded atomic.Int64
	// dismissed ends all retrying, once the run has failed.
	dismissed atomic.Bool
}

func newClient(urls []string) *client {
	return &client{urls: urls, http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
}

func (c *client) attempt(node int, method string, r request, timeout time.Duration) (reply, error) {
	ctx, stop := context.WithTimeout(context.Background(), timeout)
	defer stop()
	call, err := http.NewRequestWithContext(ctx, method, c.urls[node]+"/api/v1"+r.path, strings.NewReader(r.body))
	if err != nil {
		return reply{}, err
	}
	call.GetBody = nil // or the transport would send it again by itself, unrecorded
	for name, value := range map[string]string{
		"Authorization": "Bearer " + apiKey, "Content-Type": "application/json", "Participant-Id": r.person, "Idempotency-Key": r.key,
	} {
		if value != "" {
			call.Header.Set(name, value)
		}
	}
	got := reply{node: node, sent: time.Now()}
	response, err := c.http.Do(call)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{}, err
	}
	got.status, got.text, got.received = response.StatusCode, string(body), time.Now()
	got.replayed = response.Header.Get("Idempotent-Replayed") == "true"
	if got.status >= http.StatusInternalServerError && got.status != http.StatusServiceUnavailable {
		c.history.addServerError(operation{request: r, reply: got}.String())
	}
	return got, nil
}

// insist sends a request to any node until it is accepted or refused.
func (c *client) insist(method string, r request, timeout time.Duration) operation {
	op := operation{request: r}
	for deadline := time.Now().Add(2 * patience); time.Now().Before(deadline) && !c.dismissed.Load(); time.Sleep(100 * time.Millisecond) {
		op.attempts++
		switch got, err := c.attempt(rand.N(len(c.urls)), method, r, timeout); {
		case err != nil:
			c.unanswered.Add(1)
			op.abandoned = op.abandoned || errors.Is(err, context.DeadlineExceeded)
		case got.status == http.StatusTooManyRequests:
		case got.status >= http.StatusInternalServerError:
			c.overloaded.Add(1)
		default:
			op.reply = got
			return op
		}
	}
	return op
}

// post gives the final reply. One that cannot be read counts as none.
func (c *client) post(r request) operation {
	op := c.insist(http.MethodPost, r, attemptTimeout)
	if json.Unmarshal([]byte(op.text), &op.answer) != nil {
		op.status = 0
	}
	return op
}

// do posts, and records the operation.
func (c *client) do(r request) operation {
	op := c.post(r)
	c.history.add(op)
	return op
}

// manage is for setting up and looking. It abandons no attempt, which might undo a later one.
func (c *client) manage(method, path, body string) (string, error) {
	op := c.insist(method, request{path: path, body: body}, patience)
	if !op.succeeded() {
		return "", fmt.Errorf("%s %s answered %d: %s", method, path, op.status, op.text)
	}
	return op.text, nil
}

func (c *client) get(path string, into any) error {
	text, err := c.manage(http.MethodGet, path, "")
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), into)
}

// list reads every page of a list, whose items are under name.
func list[T any](c *client, path, name string) (all []T, err error) {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	for query := ""; ; {
		var page map[string]json.RawMessage
		var items []T
		if err := c.get(path+query, &page); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(page[name], &items); err != nil {
			return nil, fmt.Errorf("%s of %s: %w", name, path, err)
		}
		all = append(all, items...)
		next := strings.Trim(string(page["next"]), `"`)
		if next == "" {
			return all, nil
		}
		query = separator + "after=" + url.QueryEscape(next)
	}
}

// export reads a CSV file, as rows of cells by their column's name.
func (c *client) export(path string) (rows []map[string]string, err error) {
	text, err := c.manage(http.MethodGet, path, "")
	if err != nil {
		return nil, err
	}
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll()
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return rows, nil
}
