package pool

import (
	"context"

	"waggle/internal/hot"
	"waggle/models/campaign"
)

// ShutGates lists the prizes whose gate turns people away from a unit that the ledger has due, and counts those that it looked at.
// With mend, it builds those gates again.
func (s *Pools) ShutGates(ctx context.Context, c *campaign.Campaign, mend bool) (shut []*Prize, compared int, err error) {
	pools, err := s.List(ctx, c)
	for _, pool := range pools {
		for _, prize := range pool.Prizes {
			now := s.now()
			states, err := s.ledger.Read(ctx, prize.stock)
			if err != nil {
				return nil, 0, err
			}
			stock := states[prize.stock]
			current, err := prize.planFrom(stock.Terms)
			if compared++; err != nil || stock.Balance >= stock.Ceiling || !current.isDue(stock.Balance, now) {
				continue
			}
			name := gateName(prize, current)
			if _, verdict := s.gates.Peek(ctx, name, now); verdict != hot.NotDue {
				continue
			}
			if shut = append(shut, prize); mend {
				s.gates.Load(ctx, name, nil, gateLife)
				prize.gate.name.Store(s.rebuildGate(ctx, prize, now))
			}
		}
	}
	return shut, compared, err
}
