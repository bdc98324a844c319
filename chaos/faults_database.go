package main

import (
	"fmt"
	"sync/atomic"
	"time"
)

// killDatabase strikes when a commit is done, and its node has yet to hear so.
func killDatabase(r *run, victim node) (string, error) {
	var killed atomic.Bool
	overloaded, unanswered := growth(&r.api.overloaded), growth(&r.api.unanswered)
	victim.proxy.setTrap(springOnce(committed, &killed, func() bool { r.sql.Kill(); return true }))
	defer victim.proxy.setTrap(nil)
	if err := r.bite("requests fail", func() bool { return killed.Load() && overloaded()+unanswered() >= 50 }); err != nil {
		return "", err
	}
	err := r.sql.Start()
	return fmt.Sprintf("before a commit's reply: %d attempts got 503, and %d no answer", overloaded(), unanswered()), err
}

func slowDatabase(r *run, _ node) (string, error) {
	const delay, slow = 150 * time.Millisecond, 600 * time.Millisecond
	var delayed atomic.Int64
	late := r.api.history.fromNow(func(op operation) bool { return op.received.Sub(op.sent) > slow || op.abandoned })
	r.setTrap(func(at moment, _ bool) bool {
		if at != committed && at != dismissed {
			delayed.Add(1)
			time.Sleep(delay)
		}
		return false
	})
	defer r.setTrap(nil)
	err := r.bite("answers are late", func() bool { return delayed.Load() > 0 && late() >= 20 })
	return fmt.Sprintf("%d statements waited %s each, and %d answers took over %s", delayed.Load(), delay, late(), slow), err
}

// cutCommits cuts a third of all commits, those of subscribers and jobs too.
func cutCommits(when moment) func(*run, node) (string, error) {
	return func(r *run, _ node) (string, error) {
		var commits, ledgers, others atomic.Int64
		r.setTrap(func(at moment, ofLedger bool) bool {
			if at != when || commits.Add(1)%3 != 0 {
				return false
			}
			if ofLedger {
				ledgers.Add(1)
			} else {
				others.Add(1)
			}
			return true
		})
		defer r.setTrap(nil)
		err := r.bite("commits are cut", func() bool { return ledgers.Load() >= 50 && others.Load() >= 10 })
		return fmt.Sprintf("%d of the ledger's transactions were cut, and %d others", ledgers.Load(), others.Load()), err
	}
}
