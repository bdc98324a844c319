package hot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

const (
	// callTimeout is the longest that a caller waits for a frozen Redis, once in each outage.
	callTimeout = 400 * time.Millisecond
	retryPause  = 200 * time.Millisecond
)

// link is the connection to Redis, with a circuit breaker: after one failure, calls
// fail at once until a probe in the background succeeds.
type link struct {
	client redis.UniversalClient
	// database is the number in the URL.
	database int
	log      *slog.Logger
	outage   atomic.Pointer[error] // nil while Redis works
	broke    chan struct{}

	life    context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
}

func newLink(redisURL string, log *slog.Logger) (*link, error) {
	client, database, err := connect(redisURL)
	if err != nil {
		// A url.Error repeats the URL, password and all.
		if quoting, ok := errors.AsType[*url.Error](err); ok {
			err = quoting.Err
		}
		return nil, fmt.Errorf("the Redis URL should look like redis://host:6379/0: %w", err)
	}
	// The client's own logger prints a line for every failed dial.
	logging.Disable()

	life, end := context.WithCancel(context.Background())
	return &link{client: client, database: database, log: log, broke: make(chan struct{}, 1), life: life, end: end}, nil
}

// do runs call unless there is an outage. An error from call starts one.
func (l *link) do(ctx context.Context, call func(context.Context) error) error {
	if outage := l.outage.Load(); outage != nil {
		return *outage
	}
	err := briefly(ctx, call)
	if err != nil {
		l.fail(err)
	}
	return err
}

// briefly ignores the caller's own cancellation, which says nothing about Redis.
func briefly(ctx context.Context, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout)
	defer cancel()
	return call(ctx)
}

func (l *link) fail(cause error) {
	outage := fmt.Errorf("redis is unavailable: %w", cause)
	if l.life.Err() == nil && l.outage.CompareAndSwap(nil, &outage) {
		l.log.Warn("Redis is unavailable, so limits, locks and counters are this node's own", "error", cause)
		l.broke <- struct{}{}
	}
}

// probe writes, because a Redis that is full or read-only still answers PING.
func (l *link) probe(ctx context.Context) error {
	return l.client.Set(ctx, redisKey("probe", "health"), 1, time.Second).Err()
}

// mend ends each outage as soon as Redis works again, until ctx ends.
func (l *link) mend(ctx context.Context, onMended func(context.Context)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-l.broke:
		}
		for works := false; !works; works = briefly(ctx, l.probe) == nil {
			if !pause(ctx) {
				return
			}
		}
		l.log.Info("Redis is available again")
		l.outage.Store(nil)
		onMended(ctx)
	}
}

// pause waits before another try, and reports whether to make it.
func pause(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(retryPause):
		return true
	}
}

// spawn runs work in the background until close.
func (l *link) spawn(work func(context.Context)) { l.workers.Go(func() { work(l.life) }) }

func (l *link) close() error {
	if l.life.Err() != nil {
		return nil
	}
	l.end()
	l.workers.Wait()
	return l.client.Close()
}

// redisKey puts the name in a hash tag, which decides its slot on Redis Cluster.
func redisKey(kind, name string) string { return "waggle:" + kind + ":{" + name + "}" }

func milliseconds(d time.Duration) int64 {
	return max(int64((d+time.Millisecond-1)/time.Millisecond), 1)
}
