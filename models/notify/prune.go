package notify

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
)

// KeptDeliveries is how many of each settled state a workspace's log keeps, and KeptFor bounds their age.
const (
	KeptDeliveries = 10_000
	KeptFor        = 30 * 24 * time.Hour
)

// Prune keeps each log within its bounds, and ends what has waited past its time, as for a paused channel.
func (s *Notices) Prune(ctx context.Context) error {
	var workspaces []int64
	err := s.Store.Read(ctx).Model(&Delivery{}).Distinct().Pluck("workspace_id", &workspaces).Error
	now := s.Now()
	drop := func(some *gorm.DB) error { return some.Delete(&Delivery{}).Error }
	for _, workspace := range workspaces {
		log := func() *gorm.DB { return logOf(s.Store.Read(ctx), workspace) }
		// One that a node is sending now is not due, so its answer is still recorded.
		const overdue = "state = 'pending' AND due_milli <= ? AND expires_milli <= ?"
		err = errors.Join(err, s.Store.InSteps(ctx, &Delivery{},
			func() *gorm.DB { return log().Where(overdue, now.UnixMilli(), now.UnixMilli()) },
			func(some *gorm.DB) error { return expire(some.Where(overdue, now.UnixMilli(), now.UnixMilli())) }))
		for _, state := range []State{Sent, Failed, Expired, Forwarded} {
			err = errors.Join(err, s.Store.InSteps(ctx, &Delivery{}, func() *gorm.DB { return log().Where("state = ?", state).Order("id DESC").Offset(KeptDeliveries) }, drop))
		}
		err = errors.Join(err, s.Store.InSteps(ctx, &Delivery{}, func() *gorm.DB {
			return log().Where("state <> ? AND created_milli < ?", Pending, now.Add(-KeptFor).UnixMilli())
		}, drop))
	}
	return err
}
