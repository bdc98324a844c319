package hot_test

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"waggle/internal/hot"
	"waggle/internal/testenv"
	"waggle/internal/testenv/service"
)

func command(t *testing.T, server *service.Redis, args ...any) any {
	t.Helper()
	reply, err := server.Do(args...)
	testenv.Require(t, err)
	return reply
}

func TestNodesShareState(t *testing.T) {
	ctx, server := t.Context(), testenv.RedisServer(t)
	first, second := testenv.Hot(t, server.URL), testenv.Hot(t, server.URL)
	unit := hot.Unit{Number: 1, Due: noon()}
	for _, flush := range [][]any{{"PING"}, {"SCRIPT", "FLUSH"}} {
		command(t, server, "FLUSHALL")
		command(t, server, flush...)
		if !allows(ctx, first, "a", 1, time.Hour) || allows(ctx, second, "a", 1, time.Hour) {
			t.Error("the limit is not shared")
		}
		release, _ := first.Locks.Lock(ctx, "a", time.Hour)
		if locks(ctx, second, "a") {
			t.Error("the lock is not shared")
		}
		release()
		first.Gates.Load(ctx, "gate", []hot.Unit{unit}, time.Hour)
		wantFirst(t, second, noon(), unit, hot.Due)
		first.Counters.Add(ctx, "a", map[string]int64{"n": 3}, time.Hour)
		if got := second.Counters.Read(ctx, []string{"a"})[0]["n"]; got != 3 {
			t.Errorf("the other node read %d", got)
		}
	}
	if !locks(ctx, second, "a") {
		t.Error("a refusal by Redis left the node's own lock taken")
	}
	keys, _ := command(t, server, "KEYS", "*").([]any)
	tagged, _ := command(t, server, "KEYS", "waggle:*:{*}").([]any)
	if len(keys) != 4 || len(tagged) != 4 {
		t.Errorf("want four keys, each with the prefix and a hash tag: %v", keys)
	}
	for _, key := range keys {
		if command(t, server, "PTTL", key) == int64(-1) {
			t.Errorf("%s never expires", key)
		}
	}
}

func TestBusReachesEachNodeOnce(t *testing.T) {
	server := testenv.RedisServer(t)
	first, second := testenv.Hot(t, server.URL), testenv.Hot(t, server.URL)
	stranger := testenv.Hot(t, strings.TrimSuffix(server.URL, "0")+"1")
	near, far := subscribe(first, "a"), subscribe(second, "a")

	stranger.Bus.Publish(t.Context(), "a", []byte("another installation"))
	first.Bus.Publish(t.Context(), "a", []byte("\xffone"))
	testenv.Eventually(t, "the other node hears", func() bool { return far.heard("\xffone") })
	// Redis keeps order, so an echo of the first message would arrive before this one.
	second.Bus.Publish(t.Context(), "a", []byte("two"))
	testenv.Eventually(t, "the first node hears no echo", func() bool { return near.heard("\xffone", "two") })

	command(t, server, "CLIENT", "KILL", "TYPE", "pubsub")
	testenv.Eventually(t, "a cut subscription is a gap", func() bool { return far.gaps.Load() > 0 })
}

// warnings counts log records of that level.
type warnings struct {
	slog.Handler
	count atomic.Int64
}

func (w *warnings) Handle(ctx context.Context, record slog.Record) error {
	if record.Level == slog.LevelWarn {
		w.count.Add(1)
	}
	return w.Handler.Handle(ctx, record)
}

func TestOutage(t *testing.T) {
	type step func(*service.Redis) error
	maxMemory := func(bytes int) step {
		return func(server *service.Redis) error {
			_, err := server.Do("CONFIG", "SET", "maxmemory", bytes)
			return err
		}
	}
	for name, outage := range map[string]struct{ begin, end step }{
		"killed": {func(server *service.Redis) error { server.Kill(); return nil }, (*service.Redis).Start},
		"frozen": {(*service.Redis).Freeze, (*service.Redis).Thaw},
		"full":   {maxMemory(1), maxMemory(0)},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, server := t.Context(), testenv.RedisServer(t)
			logged := &warnings{Handler: testenv.Log(t).Handler()}
			store, err := hot.Open(ctx, server.URL, slog.New(logged))
			testenv.Require(t, err)
			defer store.Close()
			other := testenv.Hot(t, server.URL)
			near, far := subscribe(store, "a"), subscribe(other, "a")
			store.Gates.Load(ctx, "gate", []hot.Unit{{Due: noon().Add(time.Hour)}}, time.Hour)
			locks(ctx, store, "held")

			if err = outage.begin(server); errors.Is(err, errors.ErrUnsupported) {
				testenv.Skip(t, "freezing a process needs Unix signals")
			}
			testenv.Require(t, err)
			checkOnItsOwn(t, store)
			store.Bus.Publish(ctx, "a", []byte("alone"))
			if locks(ctx, store, "held") || !near.heard("alone") {
				t.Error("the node lost its own lock or message")
			}
			if got := logged.count.Load(); got != 1 {
				t.Errorf("%d warnings for one outage", got)
			}

			testenv.Require(t, outage.end(server))
			testenv.Eventually(t, "the other node learns of the gap", func() bool { return far.gaps.Load() > 0 })
			testenv.Eventually(t, "Redis is used again", func() bool { return store.Ping(ctx) == nil })
			store.Counters.Add(ctx, "own", map[string]int64{"n": 1}, time.Hour)
			if got := store.Counters.Read(ctx, []string{"own"})[0]["n"]; got != 6 {
				t.Errorf("counted %d across the outage, want 6", got)
			}
		})
	}
}

func checkOnItsOwn(t *testing.T, store *hot.Store) {
	t.Helper()
	ctx := t.Context()
	if got := successes(func() bool { return allows(ctx, store, "own", 3, time.Hour) }); got != 3 {
		t.Errorf("a limit of 3 allowed %d", got)
	}
	if got := successes(func() bool { return locks(ctx, store, "own") }); got != 1 {
		t.Errorf("%d holders at once", got)
	}
	wantFirst(t, store, noon(), hot.Unit{}, hot.Unknown)
	store.Counters.Add(ctx, "own", map[string]int64{"n": 5}, time.Hour)
	if got := store.Counters.Read(ctx, []string{"own"})[0]["n"]; got != 5 {
		t.Errorf("counted %d, want 5", got)
	}
	if _, found := store.Cache.Get(ctx, "own"); found || store.Ping(ctx) == nil {
		t.Error("the cache must miss, and Ping report the outage")
	}
}

func TestRedisStartsAfterTheNode(t *testing.T) {
	server := testenv.RedisServer(t)
	server.Kill()
	store := testenv.Hot(t, server.URL)
	box := subscribe(store, "a")
	checkOnItsOwn(t, store)

	testenv.Require(t, server.Start())
	testenv.Eventually(t, "the node connects", func() bool { return box.gaps.Load() > 0 && store.Ping(t.Context()) == nil })
	testenv.Hot(t, server.URL).Bus.Publish(t.Context(), "a", []byte("hello"))
	testenv.Eventually(t, "the node hears", func() bool { return box.heard("hello") })
}

func TestMalformedURLKeepsThePasswordPrivate(t *testing.T) {
	for _, url := range []string{"127.0.0.1:6379", "http://127.0.0.1", "redis://:hunter2@127.0.0.1:port/0", "redis://127.0.0.1/x",
		"redis+sentinel://:hunter2@127.0.0.1:1/0", "redis+cluster://:hunter2@127.0.0.1:port", "redis+ring://:hunter2@127.0.0.1:1"} {
		if _, err := hot.Open(t.Context(), url, testenv.Log(t)); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestCloseLeavesNothingRunning(t *testing.T) {
	url := testenv.Redis(t)
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	store, err := hot.Open(t.Context(), url, testenv.Log(t))
	testenv.Require(t, err)
	locks(t.Context(), store, "a")
	testenv.Require(t, store.Close())
}
