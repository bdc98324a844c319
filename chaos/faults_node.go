package main

import (
	"cmp"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// springOnce is a trap that acts on the first of the ledger's transactions to reach a moment, and then sets sprung.
func springOnce(when moment, sprung *atomic.Bool, act func() (cut bool)) trap {
	var taken atomic.Bool
	return func(at moment, ofLedger bool) bool {
		if at != when || !ofLedger || taken.Swap(true) {
			return false
		}
		defer sprung.Store(true)
		return act()
	}
}

// killNode strikes between a commit and its answers.
func killNode(r *run, victim node) (string, error) {
	var killed atomic.Bool
	unanswered := growth(&r.api.unanswered)
	replayed := r.api.history.fromNow(func(op operation) bool { return op.replayed })
	victim.proxy.setTrap(springOnce(committed, &killed, func() bool { victim.Kill(); return true }))
	defer victim.proxy.setTrap(nil)
	if err := r.bite("requests go unanswered", func() bool { return killed.Load() && unanswered() >= 20 }); err != nil {
		return "", err
	}
	err := r.revive(victim)
	return fmt.Sprintf("between a commit and its answers: %d attempts unanswered, %d retries found their first result", unanswered(), replayed()), err
}

// freezeNode strikes while the node holds locks, which the database must take from it.
func freezeNode(r *run, victim node) (string, error) {
	var frozen, evicted atomic.Bool
	var refused error
	freeze := springOnce(journalling, &frozen, func() bool { refused = victim.Freeze(); return false })
	unanswered := growth(&r.api.unanswered)
	victim.proxy.setTrap(func(at moment, ofLedger bool) bool {
		if at == dismissed && ofLedger && frozen.Load() {
			evicted.Store(true)
		}
		return freeze(at, ofLedger)
	})
	defer victim.proxy.setTrap(nil)
	if err := await("the node is frozen", frozen.Load); err != nil || refused != nil {
		return "", cmp.Or(err, refused)
	}
	began := time.Now()
	if err := await("the database ends its transaction", evicted.Load); err != nil {
		return "", err
	}
	held, stored := time.Since(began), r.api.history.fromNow(changed)
	err := r.bite("the other nodes go on", func() bool { return stored() >= 5 && unanswered() > 0 })
	return fmt.Sprintf("held its locks for %.0f s: %d attempts timed out, and the others went on", held.Seconds(), unanswered()), errors.Join(err, victim.Thaw())
}

func restartNodes(r *run, _ node) (string, error) {
	unanswered := growth(&r.api.unanswered)
	for _, each := range r.nodes {
		missed := growth(&r.api.unanswered)
		if code := each.Stop(); code != 0 {
			return "", fmt.Errorf("a node exited %d on SIGTERM", code)
		}
		if err := errors.Join(await("the node is missed", func() bool { return missed() > 0 }), r.revive(each)); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%d nodes exited 0, and %d attempts went elsewhere", len(r.nodes), unanswered()), nil
}

// observeClocks reads the nodes' clocks from the orders that they place.
func observeClocks(r *run, _ node) (string, error) {
	const apart = 2 * time.Second
	ahead := r.api.history.fromNow(func(op operation) bool { return op.kind == place && op.PlacedAt.Sub(op.received) > apart })
	behind := r.api.history.fromNow(func(op operation) bool {
		return op.kind == place && op.succeeded() && op.attempts == 1 && op.sent.Sub(op.PlacedAt) > apart
	})
	err := r.bite("orders are dated early and late", func() bool { return min(ahead(), behind()) >= 3 })
	return fmt.Sprintf("%d orders were dated over %s ahead, and %d as far behind", ahead(), apart, behind()), err
}
