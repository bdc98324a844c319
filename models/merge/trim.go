package merge

import (
	"context"
	"encoding/json"
	"slices"

	"waggle/models/grant"
	"waggle/models/pool"
	"waggle/models/step"
)

// trim takes back what surplus plays gave that could be pooled. A prize was promised and a code was seen, so those stay.
func (m *merging) trim(ctx context.Context) error {
	takeBack := func(campaign int64, granted step.Granted) (int64, error) { return m.takeBack(ctx, campaign, granted) }
	for _, trace := range slices.Backward(m.Traces) {
		if !m.surplus[trace.ID] {
			continue
		}
		var result step.Result
		if err := json.Unmarshal(trace.Result, &result); err != nil {
			return err
		}
		for _, granted := range result.Rewards {
			if granted.Kind == pool.GrantKind || !m.on.Grants.CanRevoke(granted.Kind) {
				continue
			}
			if _, err := takeBack(trace.CampaignID, granted); err != nil {
				return err
			}
		}
	}
	for _, part := range m.parts {
		if part.Trim == nil {
			continue
		}
		if err := part.Trim(m.tx, &m.Merge, takeBack); err != nil {
			return err
		}
	}
	return nil
}

func (m *merging) takeBack(ctx context.Context, campaignID int64, granted step.Granted) (int64, error) {
	c, err := m.campaign(ctx, campaignID)
	if err != nil {
		return 0, err
	}
	taking, err := m.on.Grants.Prepare(ctx, c, m.Guest, granted, grant.Why{PastLimit: true})
	if err != nil {
		return 0, err
	}
	defer taking.End(false)
	err = m.on.Ledger.Within(m.tx, taking.Op())
	return taking.Outcome.Taken, err
}
