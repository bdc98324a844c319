package hot

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"
)

// A gate is a sorted set of unit numbers, scored by due time. Redis deletes an empty set
// with its expiry, so the member "end" stays last and keeps an emptied gate open to returns.
var (
	loadGate = redis.NewScript(`
redis.call('DEL', KEYS[1])
redis.call('ZADD', KEYS[1], '+inf', 'end')
for i = 2, #ARGV, 1000 do
  redis.call('ZADD', KEYS[1], unpack(ARGV, i, math.min(i + 999, #ARGV)))
end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
return {}`)

	// The number and the time go back as text: Lua's numbers lose digits past 2^53.
	takeUnit = redis.NewScript(`
local first = redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')
if #first == 0 or first[1] == 'end' then return {} end
if tonumber(first[2]) > tonumber(ARGV[1]) then return {0, first[1], first[2]} end
redis.call('ZREM', KEYS[1], first[1])
return {1, first[1], first[2]}`)

	returnUnit = redis.NewScript(`
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2]) end
return {}`)
)

// scoreAndMember pads the number, because Redis orders equal scores by their members' text.
func scoreAndMember(unit Unit) []any {
	return []any{strconv.FormatInt(unit.Due.UnixMilli(), 10), fmt.Sprintf("%019d", unit.Number)}
}

func (r *redisStore) Load(ctx context.Context, name string, units []Unit, ttl time.Duration) {
	args := append(make([]any, 0, 1+2*len(units)), milliseconds(ttl))
	for _, unit := range units {
		args = append(args, scoreAndMember(unit)...)
	}
	r.run(ctx, loadGate, redisKey("gate", name), args...)
}

func (r *redisStore) Take(ctx context.Context, name string, now time.Time) (Unit, Verdict) {
	reply, ok := r.run(ctx, takeUnit, redisKey("gate", name), now.UnixMilli())
	if !ok || len(reply) == 0 {
		return Unit{}, Unknown
	}
	first := Unit{Number: reply[1], Due: time.UnixMilli(reply[2]).UTC()}
	if reply[0] == 0 {
		return first, NotDue
	}
	return first, Taken
}

func (r *redisStore) Return(ctx context.Context, name string, unit Unit) {
	r.run(ctx, returnUnit, redisKey("gate", name), scoreAndMember(unit)...)
}
