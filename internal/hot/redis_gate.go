package hot

import (
	"context"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"
)

// A gate is a sorted set of unit numbers, scored by due time.
var (
	loadGate = redis.NewScript(`
redis.call('DEL', KEYS[1])
for i = 2, #ARGV, 1000 do
  redis.call('ZADD', KEYS[1], unpack(ARGV, i, math.min(i + 999, #ARGV)))
end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
return {}`)

	peekGate   = redis.NewScript(`return redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')`)
	removeUnit = redis.NewScript(`return {redis.call('ZREM', KEYS[1], ARGV[1])}`)
)

// member pads the number, because Redis orders equal scores by their members' text.
func member(number int64) string { return fmt.Sprintf("%019d", number) }

func (r *redisStore) Load(ctx context.Context, name string, units []Unit, ttl time.Duration) {
	args := append(make([]any, 0, 1+2*len(units)), milliseconds(ttl))
	for _, unit := range units {
		args = append(args, unit.Due.UnixMilli(), member(unit.Number))
	}
	r.run(ctx, loadGate, redisKey("gate", name), args...)
}

func (r *redisStore) Peek(ctx context.Context, name string, now time.Time) (Unit, Verdict) {
	reply, ok := r.run(ctx, peekGate, redisKey("gate", name))
	if !ok || len(reply) == 0 {
		return Unit{}, Unknown
	}
	first := Unit{Number: reply[0], Due: time.UnixMilli(reply[1]).UTC()}
	return first, first.verdict(now)
}

func (r *redisStore) Remove(ctx context.Context, name string, number int64) {
	r.run(ctx, removeUnit, redisKey("gate", name), member(number))
}
