// Package search owns the connection to OpenSearch: requests, templates, aliases and bulk writes. It knows no domain.
//
// It calls the REST API itself, which takes a handful of requests. The official client would add every other
// endpoint to the program, and Bulk would still have to send rejected items again.
package search

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"waggle/internal/fault"
)

const (
	requestTimeout = 2 * time.Minute
	maxErrorBytes  = 64 << 10
)

// The types of error that callers act on.
const (
	NoIndex     = "index_not_found_exception"
	IndexClosed = "index_closed_exception"
)

// Map is a JSON object.
type Map = map[string]any

// Client talks to one address, such as a cluster's load balancer. It never looks for other nodes.
type Client struct {
	base string
	http *http.Client
}

// Open checks the URL, which may hold a user and a password. It does not connect, and gives nil for the empty URL.
func Open(address string) (*Client, error) {
	if address == "" {
		return nil, nil
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.RawQuery != "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("it must be a URL such as http://127.0.0.1:9200")
	}
	transport := &http.Transport{MaxIdleConnsPerHost: 32, IdleConnTimeout: time.Minute}
	return &Client{strings.TrimSuffix(address, "/"), &http.Client{Transport: transport, Timeout: requestTimeout}}, nil
}

// Close drops the idle connections. A nil client has none.
func (c *Client) Close() {
	if c != nil {
		c.http.CloseIdleConnections()
	}
}

// Error is OpenSearch's refusal of a request, or of one item in a bulk.
type Error struct {
	Status   int    `json:"-"`
	Type     string `json:"type"`
	Reason   string `json:"reason"`
	CausedBy *Error `json:"caused_by"`
}

func (e *Error) Error() string {
	text := fmt.Sprintf("OpenSearch answered %d %s: %s", e.Status, e.Type, e.Reason)
	for cause := e.CausedBy; cause != nil; cause = cause.CausedBy {
		text += ": " + cause.Reason
	}
	return text
}

func (e *Error) mayPass() bool {
	return e.Status == http.StatusTooManyRequests || e.Status == http.StatusConflict || e.Status >= http.StatusBadGateway
}

// Is reports whether OpenSearch refused with an error of that type.
func Is(err error, errorType string) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Type == errorType
}

func unavailable(cause error) error {
	return fault.New(fault.Overloaded, "search.unavailable").After(5 * time.Second).Because(cause)
}

// Do sends body as JSON and decodes the answer. Either may be nil. A cluster that is away or busy is an Overloaded fault.
func (c *Client) Do(ctx context.Context, method, path string, body, answer any) (err error) {
	var encoded []byte
	if body != nil {
		if encoded, err = json.Marshal(body); err != nil {
			return err
		}
	}
	return c.send(ctx, method, path, "application/json", encoded, answer)
}

func (c *Client) send(ctx context.Context, method, path, contentType string, body []byte, answer any) error {
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, bytes.NewReader(body))
	if err != nil {
		return errors.New("no request can be made for " + path) // the library's message would show the password
	}
	request.Header.Set("Content-Type", contentType)
	response, err := c.http.Do(request)
	if err != nil {
		return unavailable(err)
	}
	defer response.Body.Close()
	if response.StatusCode < http.StatusMultipleChoices {
		if answer != nil {
			return json.NewDecoder(response.Body).Decode(answer)
		}
		_, err = io.Copy(io.Discard, response.Body)
		return err
	}
	text, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBytes))
	refusal := &Error{Status: response.StatusCode}
	if json.Unmarshal(text, &struct{ Error *Error }{refusal}) != nil {
		refusal.Reason = string(text)
	}
	if refusal.mayPass() {
		return unavailable(refusal)
	}
	return refusal
}

// Search fails if any shard does, so that part of an answer never passes for the whole.
func (c *Client) Search(ctx context.Context, index string, body Map, answer any) error {
	return c.Do(ctx, http.MethodPost, "/"+index+"/_search?allow_partial_search_results=false", body, answer)
}

// PutTemplate gives its settings and mappings to every index that is made with a name that starts with name and "-".
func (c *Client) PutTemplate(ctx context.Context, name string, template json.RawMessage) error {
	return c.Do(ctx, http.MethodPut, "/_index_template/"+name, Map{"index_patterns": []string{name + "-*"}, "priority": 100, "template": template}, nil)
}

// Refresh makes what has been written searchable.
func (c *Client) Refresh(ctx context.Context, index string) error {
	return c.Do(ctx, http.MethodPost, "/"+index+"/_refresh", nil, nil)
}

// Indexes lists those whose name starts with the alias and "-", open or closed, and says which one the alias names.
func (c *Client) Indexes(ctx context.Context, alias string) (all []string, current string, err error) {
	var found map[string]struct{ Aliases Map }
	err = c.Do(ctx, http.MethodGet, "/"+alias+"-*/_alias?expand_wildcards=all", nil, &found)
	for name, index := range found {
		if index.Aliases[alias] != nil {
			current = name
		}
	}
	return slices.Sorted(maps.Keys(found)), current, err
}

// Switch points the alias at index and deletes its other Indexes, in one step. No query sees both, or neither.
func (c *Client) Switch(ctx context.Context, alias, index string) error {
	all, _, err := c.Indexes(ctx, alias)
	if err != nil {
		return err
	}
	actions := []Map{{"add": Map{"index": index, "alias": alias}}}
	for _, name := range all {
		if name != index {
			actions = append(actions, Map{"remove_index": Map{"index": name}})
		}
	}
	return c.Do(ctx, http.MethodPost, "/_aliases", Map{"actions": actions}, nil)
}
