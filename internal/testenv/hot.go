package testenv

import (
	"testing"

	"waggle/internal/hot"
	"waggle/internal/testenv/service"
)

// RedisServer starts an empty Redis of the test's own, which it may flush, freeze, kill and start again.
func RedisServer(t testing.TB) *service.Redis {
	t.Helper()
	server, err := service.StartRedis()
	Require(t, err)
	t.Cleanup(func() { server.Kill() }) // not the method value: Start replaces the process
	return server
}

// Redis is the URL of a new RedisServer.
func Redis(t testing.TB) string {
	t.Helper()
	return RedisServer(t).URL
}

// Hot opens a hot store until the test ends. An empty URL keeps it in the process.
func Hot(t testing.TB, redisURL string) *hot.Store {
	t.Helper()
	store, err := hot.Open(t.Context(), redisURL, Log(t))
	Require(t, err)
	t.Cleanup(func() { Require(t, store.Close()) })
	return store
}

// EachHot runs test on an empty hot store of each kind, as the subtests "memory" and "redis".
func EachHot(t *testing.T, test func(t *testing.T, store *hot.Store)) {
	t.Helper()
	t.Run("memory", func(t *testing.T) { test(t, Hot(t, "")) })
	t.Run("redis", func(t *testing.T) { test(t, Hot(t, Redis(t))) })
}
