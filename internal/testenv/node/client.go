package node

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
)

// Client sends requests with fixed headers. It keeps no cookies and follows no redirects.
type Client struct {
	t      testing.TB
	base   string
	header http.Header
	http   *http.Client
}

// NewClient makes a client for the paths below base.
func NewClient(t testing.TB, base string) Client {
	transport := &http.Transport{MaxIdleConnsPerHost: 256}
	t.Cleanup(transport.CloseIdleConnections)
	return Client{t: t, base: base, header: http.Header{}, http: &http.Client{
		Transport:     transport,
		Timeout:       time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// With is a copy of the client that also sends this header. It shares the connections.
func (c Client) With(name, value string) Client {
	c.header = c.header.Clone()
	c.header.Set(name, value)
	return c
}

// Header is a value that With has set.
func (c Client) Header(name string) string { return c.header.Get(name) }

// Try sends a request, and is safe in any goroutine. A string or []byte body goes as it is,
// nil is no body, and anything else goes as JSON. The Content-Type is JSON unless set by With.
func (c Client) Try(method, path string, body any) (*Response, error) {
	content, err := encode(body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequest(method, c.base+path, content)
	if err != nil {
		return nil, err
	}
	request.Header, request.Host = c.header.Clone(), c.header.Get("Host")
	if body != nil && request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	return &Response{Status: response.StatusCode, Header: response.Header, Body: answer, t: c.t, request: method + " " + path}, nil
}

func encode(body any) (io.Reader, error) {
	switch body := body.(type) {
	case nil:
		return http.NoBody, nil
	case string:
		return strings.NewReader(body), nil
	case []byte:
		return bytes.NewReader(body), nil
	}
	encoded, err := json.Marshal(body)
	return bytes.NewReader(encoded), err
}

// Do is Try, but ends the test when no answer comes.
func (c Client) Do(method, path string, body any) *Response {
	c.t.Helper()
	response, err := c.Try(method, path, body)
	testenv.Require(c.t, err)
	return response
}

// Get is Do with GET.
func (c Client) Get(path string) *Response {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil)
}

// Post is Do with POST.
func (c Client) Post(path string, body any) *Response {
	c.t.Helper()
	return c.Do(http.MethodPost, path, body)
}

// Put is Do with PUT.
func (c Client) Put(path string, body any) *Response {
	c.t.Helper()
	return c.Do(http.MethodPut, path, body)
}

// Response is a whole answer.
type Response struct {
	Status int
	Header http.Header
	Body   []byte

	t       testing.TB
	request string
}

// Want ends the test unless the answer has this status.
func (r *Response) Want(status int) *Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s answered %d, want %d: %s", r.request, r.Status, status, r.Body)
	}
	return r
}

// JSON decodes the body, or ends the test.
func (r *Response) JSON(into any) {
	r.t.Helper()
	if err := json.Unmarshal(r.Body, into); err != nil {
		r.t.Fatalf("%s: %v in %s", r.request, err, r.Body)
	}
}

// Code is the code of a problem, and empty for any other answer.
func (r *Response) Code() string {
	var problem struct {
		Code string `json:"code"`
	}
	if r.Status < http.StatusBadRequest || json.Unmarshal(r.Body, &problem) != nil {
		return ""
	}
	return problem.Code
}
