package hot

import (
	"context"
	"crypto/rand"
	"errors"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"
)

// redisStore shares state between nodes. Each script touches one key.
type redisStore struct {
	link  *link
	local *memory
}

// run sends a script by its hash, and in full if Redis has forgotten it.
// Every script answers with a list of integers.
func (r *redisStore) run(ctx context.Context, script *redis.Script, key string, args ...any) (reply []int64, ok bool) {
	err := r.link.do(ctx, func(ctx context.Context) (err error) {
		reply, err = script.Run(ctx, r.link.client, []string{key}, args...).Int64Slice()
		return err
	})
	return reply, err == nil
}

var countCall = redis.NewScript(`
local calls = redis.call('INCR', KEYS[1])
if calls == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return {calls, redis.call('PTTL', KEYS[1])}`)

func (r *redisStore) Allow(ctx context.Context, key string, limit int, window time.Duration) (time.Duration, bool) {
	reply, ok := r.run(ctx, countCall, redisKey("limit", key), milliseconds(window))
	if !ok {
		return r.local.Allow(ctx, key, limit, window)
	}
	if calls, left := reply[0], reply[1]; calls > int64(limit) {
		return time.Duration(max(left, 1)) * time.Millisecond, false
	}
	return 0, true
}

var (
	takeLock = redis.NewScript(`
return {redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) and 1 or 0}`)
	releaseLock = redis.NewScript(`
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
return {}`)
)

// Lock takes the node's own lock first, so it holds on this node whatever becomes of Redis.
func (r *redisStore) Lock(ctx context.Context, key string, ttl time.Duration) (func(), bool) {
	releaseLocal, ok := r.local.Lock(ctx, key, ttl)
	if !ok {
		return releaseLocal, false
	}
	holder := rand.Text()
	if reply, ok := r.run(ctx, takeLock, redisKey("lock", key), holder, milliseconds(ttl)); ok && reply[0] == 0 {
		releaseLocal()
		return releaseLocal, false
	}
	return func() {
		r.run(ctx, releaseLock, redisKey("lock", key), holder)
		releaseLocal()
	}, true
}

var addSums = redis.NewScript(`
for i = 2, #ARGV, 2 do redis.call('HINCRBY', KEYS[1], ARGV[i], ARGV[i + 1]) end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
return {}`)

func (r *redisStore) Add(ctx context.Context, key string, deltas map[string]int64, ttl time.Duration) {
	args := append(make([]any, 0, 1+2*len(deltas)), milliseconds(ttl))
	for name, delta := range deltas {
		args = append(args, name, delta)
	}
	if _, ok := r.run(ctx, addSums, redisKey("count", key), args...); !ok {
		r.local.Add(ctx, key, deltas, ttl)
	}
}

// Read includes what this node counted by itself during an outage.
func (r *redisStore) Read(ctx context.Context, keys []string) []map[string]int64 {
	groups := r.local.Read(ctx, keys)
	replies := make([]*redis.MapStringStringCmd, len(keys))
	err := r.link.do(ctx, func(ctx context.Context) error {
		batch := r.link.client.Pipeline()
		for i, key := range keys {
			replies[i] = batch.HGetAll(ctx, redisKey("count", key))
		}
		_, err := batch.Exec(ctx)
		return err
	})
	if err != nil {
		return groups
	}
	for i, reply := range replies {
		for name, digits := range reply.Val() {
			if sum, err := strconv.ParseInt(digits, 10, 64); err == nil {
				groups[i][name] += sum
			}
		}
	}
	return groups
}

func (r *redisStore) Get(ctx context.Context, key string) (value []byte, found bool) {
	err := r.link.do(ctx, func(ctx context.Context) (err error) {
		value, err = r.link.client.Get(ctx, redisKey("cache", key)).Bytes()
		if found = !errors.Is(err, redis.Nil); !found {
			return nil
		}
		return err
	})
	if err != nil || !found {
		return nil, false
	}
	return value, true
}

func (r *redisStore) Set(ctx context.Context, key string, value []byte, ttl time.Duration) {
	_ = r.link.do(ctx, func(ctx context.Context) error {
		return r.link.client.Do(ctx, "SET", redisKey("cache", key), value, "PX", milliseconds(ttl)).Err()
	})
}

// GetAll is a pipeline and no MGET, whose keys would have to share a slot of a cluster.
func (r *redisStore) GetAll(ctx context.Context, keys []string) [][]byte {
	values := make([][]byte, len(keys))
	_ = r.link.do(ctx, func(ctx context.Context) error {
		batch, replies := r.link.client.Pipeline(), make([]*redis.StringCmd, len(keys))
		for i, key := range keys {
			replies[i] = batch.Get(ctx, redisKey("cache", key))
		}
		if _, err := batch.Exec(ctx); err != nil && !errors.Is(err, redis.Nil) {
			return err
		}
		for i, reply := range replies {
			if reply.Err() == nil {
				values[i] = []byte(reply.Val())
			}
		}
		return nil
	})
	return values
}

func (r *redisStore) SetAll(ctx context.Context, values map[string][]byte, ttl time.Duration) {
	_ = r.link.do(ctx, func(ctx context.Context) error {
		batch := r.link.client.Pipeline()
		for key, value := range values {
			batch.Do(ctx, "SET", redisKey("cache", key), value, "PX", milliseconds(ttl))
		}
		_, err := batch.Exec(ctx)
		return err
	})
}
