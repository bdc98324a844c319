package hot_test

import (
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"waggle/internal/hot"
	"waggle/internal/testenv"
	"waggle/internal/testenv/service"
)

var (
	sharedSentinel = testenv.Shared(func() (*service.Sentinel, func(), error) {
		sentinel, err := service.StartSentinel()
		return sentinel, sentinel.Close, err
	})
	sharedCluster = testenv.Shared(func() (*service.RedisCluster, func(), error) {
		cluster, err := service.StartRedisCluster()
		return cluster, cluster.Close, err
	})
)

func pair(t *testing.T) (master, replica *service.Redis) {
	t.Helper()
	master, replica, err := sharedSentinel(t).Pair()
	testenv.Require(t, err)
	return master, replica
}

// eachTopology empties the shared servers, so its tests cannot be parallel.
func eachTopology(t *testing.T, test func(t *testing.T, url string)) {
	t.Helper()
	t.Run("sentinel", func(t *testing.T) {
		master, _ := pair(t)
		command(t, master, "FLUSHALL")
		test(t, sharedSentinel(t).URL)
	})
	t.Run("cluster", func(t *testing.T) {
		for _, master := range sharedCluster(t).Masters {
			command(t, master, "FLUSHALL")
		}
		test(t, sharedCluster(t).URL)
	})
}

func eachStore(t *testing.T, test func(t *testing.T, store *hot.Store)) {
	t.Helper()
	testenv.EachHot(t, test)
	eachTopology(t, func(t *testing.T, url string) {
		logged := &warnings{Handler: testenv.Log(t).Handler()}
		store, err := hot.Open(t.Context(), url, slog.New(logged))
		testenv.Require(t, err)
		defer store.Close()
		if test(t, store); logged.count.Load() > 0 {
			t.Error("the store fell back on its own memory, which passes the contract too")
		}
	})
}

// awaitSharing waits until two nodes count against one limit and hear each other.
func awaitSharing(t *testing.T, first, second *hot.Store, name string) {
	t.Helper()
	ctx, tries := t.Context(), 0
	testenv.Eventually(t, "the nodes share a limit", func() bool {
		tries++
		key := fmt.Sprint(name, tries)
		return allows(ctx, first, key, 1, time.Hour) && !allows(ctx, second, key, 1, time.Hour)
	})
	for _, nodes := range [][2]*hot.Store{{first, second}, {second, first}} {
		var heard atomic.Bool
		cancel := nodes[1].Bus.Subscribe(name, func([]byte) { heard.Store(true) }, func() {})
		testenv.Eventually(t, "the other node hears", func() bool {
			nodes[0].Bus.Publish(ctx, name, nil)
			return heard.Load()
		})
		cancel()
	}
}

func TestNodesShareManyKeysOnEachTopology(t *testing.T) {
	eachTopology(t, func(t *testing.T, url string) {
		ctx, first, second := t.Context(), testenv.Hot(t, url), testenv.Hot(t, url)
		awaitSharing(t, first, second, "shared")
		values, keys := map[string][]byte{}, []string{"absent"}
		for i := range 30 {
			key := fmt.Sprint("key", i)
			values[key], keys = []byte(key), append(keys, key)
			first.Counters.Add(ctx, key, map[string]int64{key: 1}, time.Hour)
		}
		first.Cache.SetAll(ctx, values, time.Hour)
		cached, counted := second.Cache.GetAll(ctx, keys), second.Counters.Read(ctx, keys)
		for i, key := range keys {
			if string(cached[i]) != string(values[key]) || (counted[i][key] == 1) != (i > 0) {
				t.Errorf("%s is cached as %q and counted as %v", key, cached[i], counted[i])
			}
		}
	})
	for _, master := range sharedCluster(t).Masters {
		if command(t, master, "DBSIZE") == int64(0) {
			t.Error("a master of the cluster got no key")
		}
	}
}

func TestNodesFollowASentinelFailover(t *testing.T) {
	sentinel := sharedSentinel(t)
	master, replica := pair(t)
	gone := testenv.RedisServer(t)
	gone.Kill()
	// The second node's first Sentinel is down.
	addr := func(url string) string { return strings.Split(url, "/")[2] }
	url := strings.Replace(sentinel.URL, addr(sentinel.URL), addr(gone.URL), 1) + "&addr=" + addr(sentinel.URL)
	first, second := testenv.Hot(t, sentinel.URL), testenv.Hot(t, url)
	awaitSharing(t, first, second, "before")
	box := subscribe(second, "a")

	master.Kill()
	if got := successes(func() bool { return locks(t.Context(), first, "meanwhile") }); got != 1 {
		t.Errorf("%d holders at once without a master", got)
	}
	testenv.Require(t, sentinel.AwaitMaster(replica))
	// The old master comes back as a master, until the Sentinel notices.
	testenv.Require(t, master.Start())
	awaitSharing(t, first, second, "after")
	testenv.Eventually(t, "subscribers learn of the gap", func() bool { return box.gaps.Load() > 0 })
	if keys, _ := command(t, replica, "KEYS", "*after*").([]any); len(keys) == 0 {
		t.Error("the nodes do not write to the new master")
	}
}
