package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"waggle/internal/heap"
)

// drainTimeout bounds the wait for requests that are under way at shutdown.
const drainTimeout = 20 * time.Second

type serveCommand struct {
	Demo bool `help:"Add a demo workspace, and print links that sign in to it."`
}

func (command serveCommand) Run(ctx context.Context, settings settings, term terminal) (err error) {
	listener, err := net.Listen("tcp", settings.Addr)
	if err != nil {
		return fmt.Errorf("cannot listen on WAGGLE_ADDR: %w", err)
	}
	defer listener.Close()
	n, err := openNode(ctx, settings, term.log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, n.close()) }()

	origin := "http://" + reachable(listener.Addr())
	if public := settings.publicURL(); public != nil {
		origin = public.String()
	}
	fmt.Fprintf(term.out, "Waggle %s is at %s\n", version, origin)
	if command.Demo {
		if err := n.openDemo(ctx, origin, term.out); err != nil {
			return fmt.Errorf("cannot set the demo up: %w", err)
		}
	}
	if err := n.offerFirstAdmin(ctx, origin, term.out); err != nil {
		return err
	}
	return n.serve(ctx, listener)
}

// reachable turns a wildcard address into one that a browser on this machine can open.
func reachable(addr net.Addr) string {
	host, port, _ := net.SplitHostPort(addr.String())
	if net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port)
}

// serve answers until ctx ends. Requests drain first, because they need the workers.
func (n *node) serve(ctx context.Context, listener net.Listener) error {
	working, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	for _, work := range append(n.workers, heap.Pace) {
		workers.Go(func() { work(working) })
	}
	defer workers.Wait()
	defer stopWork()

	failed := make(chan error, 1)
	go func() { failed <- n.router.App().Listener(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	n.log.Info("draining")
	n.hub.Close()
	if err := n.router.App().ShutdownWithTimeout(drainTimeout); err != nil {
		n.log.Warn("some requests did not finish", "error", err)
	}
	return nil
}
