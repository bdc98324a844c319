package pages

import (
	"context"
	"time"

	"waggle/components/blocks"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/pool"
)

// stage loads what blocks show of a campaign. Link gives the address of a published page, from its slug.
func (h *handlers) stage(ctx context.Context, c *campaign.Campaign, mode blocks.Mode, link func(slug string) string) (*blocks.Stage, error) {
	scope, err := h.Campaigns.Scope(ctx, c)
	if err != nil {
		return nil, err
	}
	tasks, err := h.Tasks.List(ctx, c)
	if err != nil {
		return nil, err
	}
	pools, err := h.Pools.List(ctx, c)
	if err != nil {
		return nil, err
	}
	slugs, err := h.Pages.PublishedSlugs(ctx, c)
	if err != nil {
		return nil, err
	}
	stage := &blocks.Stage{
		Mode: mode, Campaign: c, Refs: scope.Refs, Now: time.Now(),
		Tasks: map[string]blocks.Task{}, Pools: map[string]blocks.Pool{}, Links: map[string]string{}, UsualArms: map[string]string{},
	}
	if demo, absent := h.Visitors.Workspace(ctx, identity.DemoWorkspace); absent == nil {
		stage.HasCashier = demo.Demo && demo.ID == c.WorkspaceID
	}
	for _, each := range tasks {
		shown := blocks.Task{Task: each}
		if drawn := each.Pools(); len(drawn) > 0 {
			shown.Pool = drawn[0]
		}
		stage.Tasks[each.Key] = shown
	}
	for _, each := range pools {
		shown := blocks.Pool{MissOdds: each.MissOdds, GuaranteeAfter: each.Settings.GuaranteeAfter, Guaranteed: each.Settings.GuaranteePrize}
		for _, prize := range each.Prizes {
			listed := prizeOf(prize)
			listed.Fallback = prize.Key == each.Settings.Fallback
			shown.Prizes = append(shown.Prizes, listed)
		}
		stage.Pools[each.Key] = shown
	}
	for _, slug := range slugs {
		stage.Links[slug] = link(slug)
	}
	experiments, err := h.Experiments.Parts.List(ctx, c)
	if err != nil {
		return nil, err
	}
	for _, each := range experiments {
		stage.UsualArms[each.Key] = each.Settings.Usual()
	}
	if stage.Benefits, err = h.benefits(ctx, c); err != nil {
		return nil, err
	}
	if err := h.addCommerce(ctx, stage); err != nil {
		return nil, err
	}
	cards, err := h.Balances.Cards.List(ctx, c)
	for _, card := range cards {
		stage.Cards = append(stage.Cards, blocks.Card{Key: card.Key, Name: card.Label, Image: card.Settings.Image})
	}
	return stage, err
}

func prizeOf(prize *pool.Prize) blocks.Prize {
	return blocks.Prize{
		Key: prize.Key, Name: prize.Label(), Image: prize.Image, Stock: prize.Stock, Odds: prize.Odds,
		UnlockAfter: prize.UnlockAfter, Physical: prize.Physical, Instant: prize.IsInstant(),
	}
}

func awardOf(award pool.Award) blocks.Award {
	shown := blocks.Award{ID: award.ID.String(), Prize: prizeOf(award.Prize), Status: blocks.AwardStatus(award.Status), At: award.WonAt, ClaimBy: award.ClaimBy}
	if award.Status == pool.Returned { // where the unit went is nothing to its winner
		shown.Status = blocks.Expired
	}
	if award.Delivery != nil {
		shown.Tracking = award.Delivery.Tracking
	}
	return shown
}
