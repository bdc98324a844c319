package pool

import (
	"context"
	"hash/crc32"
	"strconv"
	"sync/atomic"
	"time"

	"waggle/internal/hot"
)

const (
	// gateUnits is the window of upcoming units that a gate holds, whatever the stock.
	gateUnits = 256
	// A gate is rebuilt from the ledger this often, which also brings back units that returned to stock.
	gateRefresh = time.Second
	gateLife    = gateRefresh * 3 / 2
)

// gateState is what this node knows of a prize's gate.
type gateState struct {
	refreshedMilli atomic.Int64
	// name is nil while the gate would turn nobody away, or nothing is known.
	name atomic.Pointer[string]
}

// pass asks the prize's gate whether a unit may be due, and names the gate if there is one. It only
// spares the hot row a crowd that would miss anyway: the ledger has the last word on all that it lets through.
func (s *Pools) pass(ctx context.Context, prize *Prize, now time.Time) (mayWin bool, gate *string) {
	last, clock := prize.gate.refreshedMilli.Load(), time.Now().UnixMilli()
	if (clock-last >= gateRefresh.Milliseconds() || clock < last) && prize.gate.refreshedMilli.CompareAndSwap(last, clock) {
		prize.gate.name.Store(s.rebuildGate(ctx, prize, now))
	}
	if gate = prize.gate.name.Load(); gate == nil {
		return true, nil
	}
	_, verdict := s.gates.Peek(ctx, *gate, now)
	return verdict != hot.NotDue, gate
}

func (s *Pools) rebuildGate(ctx context.Context, prize *Prize, now time.Time) *string {
	ctx, cancel := context.WithTimeout(ctx, gateRefresh/2)
	defer cancel()
	asked := time.Now()
	states, err := s.ledger.Read(ctx, prize.stock)
	if err != nil {
		return nil
	}
	next := states[prize.stock].Balance
	current, err := prize.planFrom(states[prize.stock].Terms)
	if err != nil || next >= current.Stock || current.isDue(min(next+gateUnits, current.Stock)-1, now) {
		return nil
	}
	units := make([]hot.Unit, min(gateUnits, current.Stock-next))
	for i := range units {
		units[i] = hot.Unit{Number: next + int64(i), Due: time.UnixMilli(current.dueMilli(next + int64(i)))}
	}
	name := gateName(prize, current)
	s.gates.Load(ctx, name, units, max(gateLife-time.Since(asked), time.Millisecond))
	return &name
}

// gateName gives each plan its own gate, so a slow node cannot put an old plan's times in a new one's place.
func gateName(prize *Prize, current *plan) string {
	return string(prize.stock) + "/" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(current.terms))), 36)
}
