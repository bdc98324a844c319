package campaign

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

const (
	warmAhead = 5 * time.Minute
	warmEvery = 20 * time.Second
)

// Warmer loads what a crowd will ask of a campaign.
type Warmer func(context.Context, *Campaign) error

// OnWarm adds a Warmer, before KeepWarm runs.
func (s *Campaigns) OnWarm(warm Warmer) { s.warmers = append(s.warmers, warm) }

// Warm fills this node's caches for the campaigns that are about to start.
func (s *Campaigns) Warm(ctx context.Context) error {
	var soon []*Campaign
	now := s.now().UTC()
	err := s.store.Read(ctx).Where("status = ? AND begins > ? AND begins <= ?", Live, now, now.Add(warmAhead)).Order("begins").Limit(cachedCampaigns).Find(&soon).Error
	for _, c := range soon {
		s.share(c)
		for _, warm := range s.warmers {
			err = errors.Join(err, warm(ctx, c))
		}
	}
	return err
}

// KeepWarm is for every node to run, until ctx ends.
func (s *Campaigns) KeepWarm(ctx context.Context, log *slog.Logger) {
	for ticks := time.Tick(warmEvery); ctx.Err() == nil; {
		if err := s.Warm(ctx); err != nil && ctx.Err() == nil {
			log.Warn("a campaign could not be warmed", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-ticks:
		}
	}
}
