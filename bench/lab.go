package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/valyala/fasthttp"

	"waggle/internal/testenv/service"
)

const apiKey = "a-key-for-benchmarks-with-32-characters"

// lab is the binary, a MariaDB that waits for the disk, and a Redis.
type lab struct {
	binary   string
	sql      *service.SQLServer
	redis    *service.Redis
	cleanups []func()
}

func openLab() (_ *lab, err error) {
	l := &lab{}
	defer func() {
		if err != nil {
			l.close()
		}
	}()
	folder, err := service.NewFolder("bench")
	if err != nil {
		return nil, err
	}
	l.cleanups = append(l.cleanups, folder.Remove)
	if l.binary, err = service.Build(folder.Path, "waggle"); err != nil {
		return nil, err
	}
	if l.sql, err = service.StartMariaDB(service.Durable); err != nil {
		return nil, err
	}
	l.cleanups = append(l.cleanups, l.sql.Close)
	if l.redis, err = service.StartRedis(); err != nil {
		return nil, err
	}
	l.cleanups = append(l.cleanups, l.redis.Kill)
	return l, nil
}

func (l *lab) close() {
	for _, cleanup := range slices.Backward(l.cleanups) {
		cleanup()
	}
}

// withSQL is the same lab on a server of its own. The caller closes that.
func (l *lab) withSQL(server *service.SQLServer) *lab {
	return &lab{binary: l.binary, sql: server, redis: l.redis}
}

// node is a running server. End it with Close.
type node struct {
	*service.Node
	dsn string
}

func (l *lab) embeddedNode(args ...string) (node, error) {
	started, err := service.StartNode(l.binary, map[string]string{"WAGGLE_API_KEY": apiKey}, args...)
	return node{Node: started}, err
}

// sharedNode runs on a new database and an emptied Redis.
func (l *lab) sharedNode() (node, error) {
	dsn, err := l.sql.NewDatabase()
	if err != nil {
		return node{}, err
	}
	if _, err := l.redis.Do("FLUSHALL"); err != nil {
		return node{}, err
	}
	return l.nodeOn(dsn)
}

func (l *lab) nodeOn(dsn string) (node, error) {
	started, err := service.StartNode(l.binary, map[string]string{"WAGGLE_API_KEY": apiKey, "WAGGLE_MYSQL": dsn, "WAGGLE_REDIS": l.redis.URL})
	return node{started, dsn}, err
}

// startBare runs this program again, as the baseline server that argument names. Like Waggle, it needs a process apart from its clients.
func startBare(argument string, more ...string) (server *service.Process, address string, err error) {
	if address, err = service.FreeAddr(); err != nil {
		return nil, "", err
	}
	if server, err = service.Launch(exec.Command(os.Args[0], append([]string{argument, address}, more...)...)); err != nil {
		return nil, "", err
	}
	err = server.Await(func(ctx context.Context) error {
		conn, err := (&net.Dialer{}).DialContext(ctx, "tcp", address)
		if err != nil {
			return err
		}
		return conn.Close()
	})
	if err != nil {
		server.Kill()
	}
	return server, address, err
}

// call sends an API request, and fails unless it succeeds.
func (n node) call(method, path, contentType string, body []byte) ([]byte, error) {
	var request fasthttp.Request
	var response fasthttp.Response
	request.SetRequestURI(n.URL + "/api/v1" + path)
	request.Header.SetMethod(method)
	request.Header.Set("Authorization", "Bearer "+apiKey)
	request.Header.Set("Participant-Id", "bench")
	request.Header.SetContentType(contentType)
	request.SetBodyRaw(body)
	request.SetConnectionClose()
	if err := fasthttp.DoTimeout(&request, &response, time.Minute); err != nil {
		return nil, err
	}
	if response.StatusCode() >= fasthttp.StatusMultipleChoices {
		return nil, fmt.Errorf("%s %s answered %d: %s", method, path, response.StatusCode(), response.Body())
	}
	return response.Body(), nil
}

const playPath = "/api/v1/campaigns/bench/tasks/spin/plays"

// putWheel makes the campaign of playPath: a limit for each person and day, and one prize that every draw picks.
func (n node) putWheel(release string, stock int, begins, ends time.Time) error {
	_, err := n.call(fasthttp.MethodPut, "/campaigns/bench", "application/yaml", fmt.Appendf(nil,
		`{name: Bench, timezone: UTC, status: live, begins: %q, ends: %q,
  pools: {wheel: {release: %s, prizes: [{key: gold, stock: %d}]}},
  tasks: {spin: {validator: [timeWindow, auth, {limit: {times: 1000, per: day}}], reward: [{draw: wheel}]}}}`,
		begins.Format(time.RFC3339), ends.Format(time.RFC3339), release, stock))
	return err
}
