package live

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestBlockedJobsDelayTheRestByFewWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const blocked, quick = 1000, 5000
		var (
			writers crew
			done    atomic.Int64
		)
		release := make(chan struct{})
		for range blocked {
			writers.add(func() { <-release })
		}
		for range quick {
			writers.add(func() { done.Add(1) })
		}
		time.Sleep(10 * patience)
		synctest.Wait()
		if done.Load() != quick {
			t.Errorf("%d of %d jobs ran behind the blocked ones", done.Load(), quick)
		}

		close(release)
		synctest.Wait()
		if writers.hands != 0 {
			t.Errorf("%d hands are counted when all have ended", writers.hands)
		}
		writers.add(func() { done.Add(1) })
		synctest.Wait()
		if done.Load() != quick+1 {
			t.Error("a job added after the queue had emptied did not run")
		}
	})
}
