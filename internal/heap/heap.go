// Package heap paces the garbage collector by the load.
//
// Go lets the heap grow to twice what is live. Waggle keeps little, so under a crowd that
// means dozens of collections a second, and at rest it means memory that nothing needs.
package heap

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	lookEvery = 100 * time.Millisecond
	// maxRoom is the most garbage that a small heap may gather between collections.
	maxRoom = 96 << 20
	// leastPercent is the room at rest, and for work that asks to be frugal, as a share of what is live.
	leastPercent = 25
	usualPercent = 100
	// restAfter is how long the load must be gone before its memory is given back.
	restAfter = 3 * time.Second
	// busyBytes in one look is more than the pollers of an idle node allocate.
	busyBytes = 1 << 20
)

// frugal is process-wide, as the collector is.
var frugal atomic.Int32

// BeFrugal keeps the heap tight, at the cost of time, until done is called. It is for work that holds much.
func BeFrugal() (done func()) {
	frugal.Add(1)
	return func() { frugal.Add(-1) }
}

// busyPercent leaves a large heap at Go's usual pace.
func busyPercent(liveBytes uint64) int {
	return max(int(100*maxRoom/max(liveBytes, 1<<20)), usualPercent)
}

// Pace runs until ctx ends. It leaves the collector alone when GOGC is set.
func Pace(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	defer debug.SetGCPercent(usualPercent)
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	var allocated uint64
	var lastBusy time.Time
	for current, looks := usualPercent, time.Tick(lookEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-looks:
		}
		metrics.Read(samples)
		if samples[0].Value.Uint64()-allocated > busyBytes {
			lastBusy = time.Now()
		}
		allocated = samples[0].Value.Uint64()
		wanted, rests := leastPercent, time.Since(lastBusy) > restAfter
		if !rests && frugal.Load() == 0 {
			wanted = busyPercent(samples[1].Value.Uint64() + samples[2].Value.Uint64())
		}
		if wanted == current {
			continue
		}
		if debug.SetGCPercent(wanted); rests {
			debug.FreeOSMemory()
		}
		current = wanted
	}
}
