// Package retention owns what the store forgets once it is old: the plays of campaigns that ended long ago, and the host's events.
package retention

import (
	"context"
	"errors"
	"time"

	"waggle/internal/db"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/task"
	"waggle/models/trigger"
)

// margin covers plays from before a campaign's start, and those that were still owed at its end.
const margin = 7 * 24 * time.Hour

// Keeper applies the period for which things are kept.
type Keeper struct {
	Store    *db.DB
	Ledger   *ledger.Ledger
	Triggers *trigger.Triggers
	Now      func() time.Time
	Period   time.Duration
}

// Sweep forgets all that is due, in short transactions. It can stop at any point, and go on later.
func (k Keeper) Sweep(ctx context.Context) error {
	now := k.Now()
	before := now.Add(-k.Period)
	var ended []*campaign.Campaign
	err := k.Store.Read(ctx).Where("ends < ?", before.UTC()).Order("id").Find(&ended).Error
	for _, c := range ended {
		old := ledger.Carrying{Book: step.BookOf(c), Kind: task.PlayKind, From: c.Begins, Until: c.Ends.Add(margin), Spent: []string{"limit", "cooldown", "round", "draws", "misses"}}
		if c.CreatedAt.Before(old.From) { // its start may have been put off since
			old.From = c.CreatedAt
		}
		if old.From = old.From.Add(-margin); before.Before(old.Until) {
			old.Until = before
		}
		_, failure := k.Ledger.Carry(ctx, old, now)
		err = errors.Join(err, failure)
	}
	return errors.Join(err, k.Triggers.Forget(ctx, before))
}
