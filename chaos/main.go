// Chaos runs three nodes of the real binary under load and faults, on throwaway servers on loopback,
// and then compares every answer with what is stored. It exits 1 on any finding.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"golang.org/x/sync/errgroup"
)

// defaultSeconds is for an ordinary run. A round that has begun is finished.
const defaultSeconds = 180

func main() {
	seed := flag.Uint64("seed", 0, "decides the order of faults and each client's choices (default: random, or 1 with -short)")
	seconds := flag.Int("seconds", defaultSeconds, "repeat rounds of every fault for this long")
	short := flag.Bool("short", false, "one round of brief faults")
	flag.Parse()
	if *short {
		*seed, *seconds = cmp.Or(*seed, 1), 0
	}
	*seed = cmp.Or(*seed, 1+rand.Uint64N(1_000_000))
	fmt.Println("seed", *seed)

	began, out := time.Now(), newReport(os.Stdout)
	err := perform(*seed, time.Duration(*seconds)*time.Second, *short, out)
	if err = errors.Join(err, out.close()); err != nil {
		fmt.Fprintf(os.Stderr, "chaos: seed %d: %v\n", *seed, err)
		os.Exit(1)
	}
	fmt.Printf("\nSeed %d passed in %s.\n", *seed, time.Since(began).Round(time.Second))
}

// run is what the load, the faults and the checks share.
type run struct {
	*cluster
	api      *client
	receiver *receiver
	// portions counts how often the campaign has been supplied.
	portions int64
	// linger is how long a fault stays after it has bitten.
	linger time.Duration
}

func perform(seed uint64, length time.Duration, short bool, out *report) (err error) {
	r := &run{receiver: startReceiver()}
	defer r.receiver.close()
	if r.cluster, err = startCluster(); err != nil {
		return err
	}
	defer r.close()
	defer func() {
		if err != nil || out.failed {
			err = errors.Join(err, r.keepLogs())
		}
	}()
	r.api = newClient(r.urls())
	if err := r.setUp(); err != nil {
		return err
	}

	stop := startLoad(r.api, seed)
	err = r.injectFaults(rand.New(rand.NewPCG(seed, 0)), length, short, out)
	stop(err == nil)
	out.operations(r.api.history.all())
	if err != nil {
		return err
	}
	if err := r.windDown(out); err != nil {
		return err
	}
	if err := r.checkAll(out); err != nil || out.failed {
		return err
	}
	return r.tamperAll(out)
}

// patience only ends a run that would hang.
const patience = 90 * time.Second

func await(what string, happened func() bool) error {
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("gave up waiting until %s", what)
		}
	}
	return nil
}

// inParallel does the work for each item, a few at a time.
func inParallel[T any](items []T, work func(T) error) error {
	var group errgroup.Group
	group.SetLimit(8)
	for _, item := range items {
		group.Go(func() error { return work(item) })
	}
	return group.Wait()
}
