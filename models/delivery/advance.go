package delivery

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/campaign"
)

// stepsAtOnce bounds one push's pages and batches in a run, so that a large one does not hold up the others.
const stepsAtOnce = 20

// Advance does what is due for every push. Each step is taken under the push's lock,
// so any number of nodes may run this, and any of them may die midway.
func (s *Pushes) Advance(ctx context.Context) error { return s.eachBusy(ctx, s.advance) }

func (s *Pushes) eachBusy(ctx context.Context, work func(context.Context, *campaign.Campaign, *Push) error) error {
	var busy []*Push
	err := s.on.Store.Read(ctx).Where("busy = ?", true).Order("id").Find(&busy).Error
	for _, p := range busy {
		c, failed := s.on.Campaigns.ByID(ctx, p.CampaignID)
		if fault.Is(failed, fault.NotFound) { // only a draft is deleted, whose pushes have reached nobody
			failed = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(p).Error })
		} else if failed == nil {
			failed = work(ctx, c, p)
		}
		if failed != nil {
			err = errors.Join(err, fmt.Errorf("push %s of campaign %d: %w", p.Slug, p.CampaignID, failed))
		}
	}
	return err
}

func (s *Pushes) advance(ctx context.Context, c *campaign.Campaign, p *Push) (err error) {
	now := s.on.Now()
	for step, more := 0, true; more && step < stepsAtOnce && err == nil; step++ {
		more, err = s.step(ctx, c, p, now)
	}
	return err
}

func (s *Pushes) step(ctx context.Context, c *campaign.Campaign, p *Push, now time.Time) (more bool, err error) {
	switch {
	case p.Progress.InFlight && p.Settings.isQuiet(now.In(c.Zone())): // its node died, and the night has come since
		return false, nil
	case p.Progress.InFlight:
		return true, s.settle(ctx, c, p)
	case p.Progress.Leftovers:
		return true, s.sweep(ctx, p)
	case p.State.IsUnderWay() && c.PhaseAt(now) == campaign.PhaseEnded:
		return true, s.change(ctx, p, func(_ *gorm.DB, p *Push) error {
			if p.State.IsUnderWay() {
				p.end(Done, CampaignEnded)
			}
			return nil
		})
	case p.HoldAt(c, now) != "":
		return false, nil
	case p.State == Gathering:
		return true, s.gather(ctx, p)
	case p.State == Trying || p.State == Sending:
		return s.claim(ctx, c, p, now)
	}
	return false, nil
}
