package service

import (
	"context"
	"fmt"
	"net"
	"os/exec"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"
)

// Redis is a server that keeps nothing on disk.
type Redis struct {
	*Process
	URL     string
	program string
	addr    string
	options []string
}

// StartRedis starts an empty server. End it with Kill.
func StartRedis() (*Redis, error) { return startRedis("--save", "") }

func startRedis(options ...string) (*Redis, error) {
	program, err := Find("apt-get install redis-server, or brew install redis", "redis-server", "valkey-server")
	if err != nil {
		return nil, err
	}
	server := &Redis{program: program, options: options}
	return server, onFreeAddr(func(addr string) error {
		server.addr, server.URL = addr, "redis://"+addr+"/0"
		return server.Start()
	})
}

// Start brings a killed server back, empty, at the same URL.
func (r *Redis) Start() error {
	host, port, err := net.SplitHostPort(r.addr)
	if err != nil {
		return err
	}
	r.Process, err = Launch(exec.Command(r.program, slices.Concat(r.options, []string{"--bind", host, "--port", port})...))
	if err != nil {
		return err
	}
	// Its own word is surer than a reply on a port that another server may have taken.
	return r.Await(func(context.Context) error {
		if said := r.Stdout(); !strings.Contains(said, "Ready to accept connections") && !strings.Contains(said, "+monitor master") {
			return fmt.Errorf("not listening on %s", r.addr)
		}
		return nil
	})
}

// Do sends one command, such as FLUSHALL, and gives its reply.
func (r *Redis) Do(args ...any) (any, error) {
	client := redis.NewClient(&redis.Options{Addr: r.addr, Protocol: 2})
	defer client.Close()
	return client.Do(context.Background(), args...).Result()
}

// awaitReply waits until the reply to a command holds every one of wanted.
func (r *Redis) awaitReply(command []any, wanted ...string) error {
	return r.Await(func(context.Context) error {
		reply, err := r.Do(command...)
		if text := fmt.Sprint(reply); err == nil && slices.ContainsFunc(wanted, func(each string) bool { return !strings.Contains(text, each) }) {
			return fmt.Errorf("%v answers without %q: %s", command, wanted, text)
		}
		return err
	})
}
