package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"waggle/handlers/route"
)

const (
	yamlType       = "application/yaml"
	remotePatience = 2 * time.Minute
)

// remote is a running server's API. Commands that go through it are bound by approvals and freezes, as the console is.
type remote struct{ origin, key string }

// remoteFlags belong to each command that uses a remote.
type remoteFlags struct {
	Workspace string `default:"main" help:"The workspace that the API key must belong to."`
}

// connect also lists the campaigns that are not archived.
func (f remoteFlags) connect(ctx context.Context, settings settings) (server remote, slugs []string, err error) {
	if server.key = settings.APIKey; server.key == "" {
		return server, nil, errors.New("set WAGGLE_API_KEY to a key of the server at WAGGLE_URL")
	}
	if public := settings.publicURL(); public != nil {
		server.origin = public.String()
	} else if host, port, _ := net.SplitHostPort(settings.Addr); host == "" || net.ParseIP(host).IsUnspecified() {
		server.origin = "http://127.0.0.1:" + port
	} else {
		server.origin = "http://" + settings.Addr
	}
	answer, err := server.call(ctx, http.MethodGet, "/campaigns", nil)
	if err != nil {
		return server, nil, err
	}
	var list struct {
		Workspace string
		Campaigns []struct{ Slug string }
	}
	if json.Unmarshal(answer, &list) != nil || list.Workspace == "" {
		return server, nil, fmt.Errorf("%s does not answer as this version of Waggle does: check WAGGLE_URL", server.origin)
	}
	if list.Workspace != f.Workspace {
		return server, nil, fmt.Errorf("the key belongs to the workspace %s, not %s: use another key, or --workspace %[1]s", list.Workspace, f.Workspace)
	}
	for _, each := range list.Campaigns {
		slugs = append(slugs, each.Slug)
	}
	return server, slugs, nil
}

// refusedError is a server's own answer, as opposed to the lack of one.
type refusedError struct{ route.Problem }

func (r refusedError) Error() string { return r.Detail }

func (r remote) call(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, r.origin+route.APIPrefix+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + r.key}, "Content-Type": {yamlType}, "Accept": {yamlType}}
	// Following a redirect would turn a PUT into a GET, which succeeds.
	client := http.Client{Timeout: remotePatience, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	request.Close = true
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("no answer from the server, which WAGGLE_URL names: %w", err)
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode == http.StatusOK {
		return answer, err
	}
	var refused refusedError
	if json.Unmarshal(answer, &refused) == nil && refused.Code != "" {
		return nil, refused
	}
	return nil, fmt.Errorf("%s answered %s", r.origin, strings.TrimSpace(response.Status+" "+response.Header.Get("Location")))
}
