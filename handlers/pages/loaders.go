package pages

import (
	"context"

	"waggle/components/blocks"
)

// loaders registers how each source of the blocks is read.
func (h *handlers) loaders() blocks.Loaders {
	return blocks.Loaders{
		blocks.Standings().LoadedBy(h.loadStanding),
		blocks.Audiences().LoadedBy(h.loadAudience),
		blocks.Arms().LoadedBy(h.loadArm),
		blocks.Codes().LoadedBy(h.loadCodes),
		blocks.Awards().LoadedBy(h.loadAwards),
		blocks.Winners().LoadedBy(h.loadWinners),
		blocks.Rewards().LoadedBy(h.loadRewards),
		blocks.Reviews().LoadedBy(h.loadReview),
		blocks.Wallet().LoadedBy(h.loadWallet),
		blocks.PlayCounts().LoadedBy(h.loadPlayCount),
		blocks.CheckIns().LoadedBy(h.loadCheckIns),
		blocks.Tallies().LoadedBy(h.loadTallies),
		blocks.Circles().LoadedBy(h.loadCircle),
		blocks.Scores().LoadedBy(h.loadScore),
		blocks.Rankings().LoadedBy(h.loadRanking),
		blocks.TripForms().LoadedBy(h.loadTripForm),
		blocks.OwnTrips().LoadedBy(h.loadOwnTrips),
	}
}

func (h *handlers) loadStanding(ctx context.Context, v blocks.Viewer, key string) (standing blocks.Standing, err error) {
	played, err := h.Tasks.Get(ctx, v.Campaign, key)
	if err != nil {
		return standing, err
	}
	if standing.Standing, err = h.Tasks.Standing(ctx, v.Campaign, played, v.Who); err != nil {
		return standing, err
	}
	if drawn := played.Pools(); len(drawn) > 0 {
		standing.SoldOut, err = h.isSoldOut(ctx, v.Campaign, drawn[0])
	}
	return standing, err
}

func (h *handlers) loadAwards(ctx context.Context, v blocks.Viewer, _ string) (awards []blocks.Award, err error) {
	held, err := h.Pools.Held(ctx, v.Campaign, v.Who)
	for _, award := range held {
		awards = append(awards, awardOf(award))
	}
	return awards, err
}
