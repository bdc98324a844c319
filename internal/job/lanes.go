package job

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

const lanePoll = 500 * time.Millisecond

// Lanes works off queues whose ends are other people's servers. Each queue has its own goroutine
// and takes no job's slot, so a slow one holds up nothing else.
type Lanes[Key comparable] struct {
	// What names their contents in the log.
	What string
	Log  *slog.Logger
	// Due lists the queues that have something to send.
	Due   func(context.Context) ([]Key, error)
	Serve func(context.Context, Key) error
}

// Run returns once ctx has ended and every Serve has. A queue is served by one goroutine at a time.
func (l Lanes[Key]) Run(ctx context.Context) {
	var serving sync.WaitGroup
	defer serving.Wait()
	var busy sync.Map
	for failing := false; ctx.Err() == nil; {
		due, err := l.Due(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			l.Log.Warn("cannot look for "+l.What+" to send", "error", err)
		}
		failing = err != nil
		for _, key := range due {
			if _, taken := busy.LoadOrStore(key, true); !taken {
				serving.Go(func() {
					defer busy.Delete(key)
					if err := l.Serve(ctx, key); err != nil && ctx.Err() == nil {
						l.Log.Warn(l.What+" are held up", "queue", key, "error", err)
					}
				})
			}
		}
		select {
		case <-ctx.Done():
		case <-time.After(lanePoll):
		}
	}
}
