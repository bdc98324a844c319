package live

import (
	"runtime"
	"sync"
	"time"
)

// patience is far above a write that the kernel accepts at once, and too short for a person to notice.
const patience = 5 * time.Millisecond

// cores is read once, as asking takes the scheduler's lock.
var cores = runtime.GOMAXPROCS(0)

// crew runs queued jobs on about one goroutine a core, because starting one for each of
// thousands of writes makes the last of them late. A job that blocks does not hold up the rest.
type crew struct {
	mu    sync.Mutex
	queue []func()
	// hands counts the goroutines that will take another job.
	hands int
}

// add never waits.
func (c *crew) add(job func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.queue = append(c.queue, job)
	if c.hands < cores {
		c.hands++
		go c.work()
	}
}

func (c *crew) work() {
	var stuck *time.Timer
	for job := c.take(); job != nil; job = c.take() {
		if stuck == nil {
			stuck = time.AfterFunc(patience, c.relieve)
		} else {
			stuck.Reset(patience)
		}
		job()
		if !stuck.Stop() {
			return
		}
	}
}

// take gives nil when there is no job, and the caller then stops being a hand.
func (c *crew) take() (job func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.queue) == 0 {
		c.queue = nil
		c.hands--
		return nil
	}
	job, c.queue = c.queue[0], c.queue[1:]
	return job
}

// relieve puts two hands in a stuck one's place, so that a thousand stalled clients cost ten waits, not a thousand.
func (c *crew) relieve() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hands++
	go c.work()
	go c.work()
}
