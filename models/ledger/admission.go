package ledger

import (
	"sync"
	"sync/atomic"
	"time"

	"waggle/internal/fault"
)

const (
	// maxDelay is the longest wait in the queue that a newcomer is let in for.
	maxDelay = 150 * time.Millisecond
	// alwaysAdmitted keeps the writer's batches full, however slow they are.
	alwaysAdmitted = 2 * MaxBatch
	maxRetryAfter  = 30 * time.Second
)

// pace is how quickly the writer gets through its batches.
type pace struct {
	// batchNanos is a moving average. beganNanos is when the batch under way began, and 0 between batches.
	batchNanos, beganNanos atomic.Int64

	mu sync.Mutex
	// bookedUntil is when the last of those who were turned away has been asked to come back.
	bookedUntil time.Time
}

func (p *pace) begin(now time.Time) { p.beganNanos.Store(now.UnixNano()) }

func (p *pace) end(now time.Time) {
	p.batchNanos.Store((3*p.batchNanos.Load() + now.UnixNano() - p.beganNanos.Swap(0)) / 4)
}

func (p *pace) admit(waiting int, now time.Time) error {
	batch := time.Duration(p.batchNanos.Load())
	if began := p.beganNanos.Load(); began != 0 { // a database that has stalled shows before its batch ends
		batch = max(batch, time.Duration(now.UnixNano()-began))
	}
	each := batch / MaxBatch
	// Half of the queue is kept for orders, staff and work that is owed.
	if waiting < alwaysAdmitted || waiting < MaxWaiting/2 && time.Duration(waiting)*each <= maxDelay {
		return nil
	}
	// Each is given a turn of their own. Were all asked back in a second, refusing them would use the machine up.
	// Every other turn is left for the newcomers, who are still arriving.
	p.mu.Lock()
	defer p.mu.Unlock()
	wait := min(max(p.bookedUntil.Sub(now), 0)+2*each, maxRetryAfter)
	p.bookedUntil = now.Add(wait)
	return fault.Of(fault.Overloaded).After(wait)
}

// Admit refuses at once what would wait too long for its turn. It is for callers who can try again.
func (l *Ledger) Admit() error {
	if len(l.queue) < alwaysAdmitted {
		return nil
	}
	return l.pace.admit(len(l.queue), time.Now())
}
