package pool

import (
	"context"
	"time"

	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Count is where a prize's units are, exactly.
type Count struct {
	Key       string `json:"key"`
	Name      string `json:"name"`
	Stock     int64  `json:"stock"`
	Released  int64  `json:"released" doc:"Units whose release time has come, won or not."`
	Issued    int64  `json:"issued" doc:"Units won, less those that went back to stock unclaimed."`
	Claimed   int64  `json:"claimed" doc:"Fulfilled awards included."`
	Remaining int64  `json:"remaining" doc:"Stock less issued."`
}

// Counts reads the pool's accounts, and gives one Count for each of its Prizes.
func (s *Pools) Counts(ctx context.Context, c *campaign.Campaign, pool *Pool) ([]Count, error) {
	var accounts []ledger.Account
	for _, prize := range pool.Prizes {
		accounts = append(accounts, prize.stock, claimedAccount(step.BookOf(c), pool.Key, prize.Key))
	}
	states, err := s.ledger.Read(ctx, accounts...)
	if err != nil {
		return nil, err
	}
	counts, now := make([]Count, len(pool.Prizes)), s.now()
	for i, prize := range pool.Prizes {
		stock := states[prize.stock]
		counts[i] = Count{
			Key: prize.Key, Name: prize.Label(), Stock: stock.Ceiling, Released: stock.Balance, Issued: stock.Balance,
			Claimed: states[accounts[2*i+1]].Balance, Remaining: stock.Ceiling - stock.Balance,
		}
		if stock.Terms == "" { // removed since pool was read
			continue
		}
		current, err := prize.planFrom(stock.Terms)
		if err != nil {
			return nil, err
		}
		counts[i].Released = max(stock.Balance, current.released(now))
	}
	return counts, nil
}

// Planned gives, by prize key, how many units are released by each of the moments: for the past
// as the plan then stood, and for the future as it stands now. The future is a straight
// line in open time, so that a chart gives no unit's release time away.
func (s *Pools) Planned(ctx context.Context, c *campaign.Campaign, pool *Pool, moments []time.Time) (map[string][]int64, error) {
	plans, err := history(s.store.Read(ctx), c.ID)
	if err != nil {
		return nil, err
	}
	planned, now := map[string][]int64{}, s.now()
	for _, prize := range pool.Prizes {
		series := make([]int64, len(moments))
		for _, segment := range plans[prizeName{pool.Key, prize.Key}] {
			for i, moment := range moments {
				if moment.UnixMilli() < segment.From {
					continue
				}
				if series[i] = segment.released(moment); moment.After(now) {
					series[i] = max(segment.released(now), segment.expected(moment))
				}
			}
		}
		planned[prize.Key] = series
	}
	return planned, nil
}
