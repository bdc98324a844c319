package grab

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/models/ledger"
)

// Funnel follows the requests of some recent days. Each stage counts all that reached it, whatever became of them.
type Funnel struct {
	Submitted int64 `json:"submitted"`
	Grabbed   int64 `json:"grabbed"`
	Planned   int64 `json:"planned"`
	Confirmed int64 `json:"confirmed"`
	Paid      int64 `json:"paid"`
	// The times to the first seat are 0 until there is one.
	MedianWaitMilli int64 `json:"medianWaitMillis" doc:"From the request to its first seat."`
	SlowWaitMilli   int64 `json:"slowWaitMillis" doc:"Nine in ten waited no longer."`
	// Waiting counts every open request that nobody holds, of any age.
	Waiting int64 `json:"waiting"`
}

// Counts are in the order of Stages.
func (f Funnel) Counts() []int64 {
	return []int64{f.Submitted, f.Grabbed, f.Planned, f.Confirmed, f.Paid}
}

// Funnel counts the requests that were submitted within that time.
func (d Desk) Funnel(ctx context.Context, within time.Duration) (funnel Funnel, err error) {
	own := func() *gorm.DB {
		return d.trips.Store.Read(ctx).Model(&Trip{}).Where("workspace_id = ?", d.Actor.Workspace.ID)
	}
	recent := func() *gorm.DB { return own().Where("id > ?", ledger.LastIDAt(d.Now().Add(-within))) }
	err = recent().Select(`COUNT(*) AS submitted, COALESCE(SUM(reached >= 1), 0) AS grabbed, COALESCE(SUM(reached >= 2), 0) AS planned,
		COALESCE(SUM(reached >= 3), 0) AS confirmed, COALESCE(SUM(reached >= 4), 0) AS paid`).Scan(&funnel).Error
	wait := func(percent int64, into *int64) error {
		return recent().Where("reached >= 1").Select("waited_milli").Order("waited_milli").Offset(int((funnel.Grabbed*percent - 1) / 100)).Limit(1).Scan(into).Error
	}
	err = errors.Join(err, wait(50, &funnel.MedianWaitMilli), wait(90, &funnel.SlowWaitMilli), own().Where("phase IN ?", []Phase{Waiting, Raised}).Count(&funnel.Waiting).Error)
	return funnel, err
}

// WaitingSince counts the open requests that nobody holds, and that were submitted before a moment.
func (s *Trips) WaitingSince(ctx context.Context, workspace int64, moment time.Time) (count int64, err error) {
	err = s.Store.Read(ctx).Model(&Trip{}).Where("workspace_id = ? AND phase IN ? AND created_milli < ?", workspace, []Phase{Waiting, Raised}, moment.UnixMilli()).Count(&count).Error
	return count, err
}
