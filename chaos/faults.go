package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync/atomic"
	"time"
)

// fault does its harm, waits until that has bitten, and repairs it. Its evidence says how it bit.
type fault struct {
	name   string
	inject func(r *run, victim node) (evidence string, err error)
}

func faults() []fault {
	return []fault{
		{"node killed", killNode}, {"node frozen", freezeNode}, {"rolling restart", restartNodes}, {"clocks apart", observeClocks},
		{"database killed", killDatabase}, {"database slow", slowDatabase},
		{"COMMIT dropped", cutCommits(committing)}, {"COMMIT's reply dropped", cutCommits(committed)},
		{"Redis killed", killRedis}, {"Redis flushed", flushRedis}, {"failover loses writes", loseWrites},
		{"receiver hangs", hangReceiver},
	}
}

// longestLinger outlasts the ledger's patience and a webhook's time-out.
const longestLinger = 17 * time.Second

func (r *run) injectFaults(luck *rand.Rand, length time.Duration, short bool, out *report) error {
	if err := r.warmUp(); err != nil {
		return err
	}
	out.section("Fault", "Took", "How it bit")
	for began, round := time.Now(), 0; round == 0 || time.Since(began) < length; round++ {
		all := faults()
		luck.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		for _, each := range all {
			victim, started := r.nodes[luck.IntN(len(r.nodes))], time.Now()
			if !short && luck.IntN(3) == 0 {
				r.linger = time.Duration(luck.Int64N(int64(longestLinger)))
			}
			fmt.Fprintln(os.Stderr, "injecting:", each.name)
			if err := r.supply(); err != nil {
				return err
			}
			evidence, err := each.inject(r, victim)
			if r.linger = 0; err == nil {
				err = r.awaitService()
			}
			if err != nil {
				return fmt.Errorf("%s: %w", each.name, err)
			}
			out.row(each.name, time.Since(started).Round(100*time.Millisecond), evidence)
		}
	}
	return nil
}

// warmUp proves that the load does everything, and reaches every limit.
func (r *run) warmUp() error {
	for _, each := range kinds {
		for _, code := range append([]string{""}, refusals[each]...) {
			err := await(fmt.Sprintf("a %s is answered %s", each, cmp.Or(code, "with success")), func() bool {
				return slices.ContainsFunc(r.api.history.all(), func(op operation) bool { return op.kind == each && op.Code == code && op.status != 0 })
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// awaitService waits until every node stores operations, and every kind of them succeeds.
func (r *run) awaitService() error {
	const each = 10
	before := len(r.api.history.all())
	return await("every node serves, and every kind of operation succeeds", func() bool {
		byNode, byKind := make([]int, len(r.nodes)), map[kind]bool{}
		for _, op := range r.api.history.all()[before:] {
			if changed(op) {
				byNode[op.node]++
			}
			// With its budget spent, a refusal is the right answer.
			if op.succeeded() || op.Code == "sold_out" {
				byKind[op.kind] = true
			}
		}
		return slices.Min(byNode) >= each && len(byKind) == len(kinds)
	})
}

// bite waits for a fault's evidence, and then lets the fault linger.
func (r *run) bite(what string, happened func() bool) error {
	err := await(what, happened)
	if err == nil {
		time.Sleep(r.linger)
	}
	return err
}

// growth gives a function that says how far a counter has risen since.
func growth(counter *atomic.Int64) func() int64 {
	before := counter.Load()
	return func() int64 { return counter.Load() - before }
}

func hangReceiver(r *run, _ node) (string, error) {
	hung := growth(&r.receiver.hung)
	r.receiver.hanging.Store(true)
	defer r.receiver.hanging.Store(false)
	if err := await("a call hangs", func() bool { return hung() > 0 }); err != nil {
		return "", err
	}
	stored := r.api.history.fromNow(changed)
	err := r.bite("operations go on", func() bool { return stored() >= 150 })
	return fmt.Sprintf("%d calls got no answer, while %d operations were stored", hung(), stored()), err
}
