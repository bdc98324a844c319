package notify

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
)

func logOf(tx *gorm.DB, workspace int64) *gorm.DB {
	return tx.Model(&Delivery{}).Where("workspace_id = ?", workspace)
}

func queueOf(tx *gorm.DB, channel Channel) *gorm.DB {
	return logOf(tx, channel.WorkspaceID).Where("channel = ?", channel.Kind)
}

func expire(deliveries *gorm.DB) error {
	return deliveries.Updates(map[string]any{"state": Expired, "due_milli": nil}).Error
}

// Filter narrows the log, newest first. Its zero values leave everything in, but for Limit.
type Filter struct {
	State   State
	Channel Medium
	// Search is part of a recipient, a kind or a title.
	Search string
	// Before is the id at which the previous page ended.
	Before int64
	Limit  int
}

// Deliveries reads a workspace's log.
func (s *Notices) Deliveries(ctx context.Context, workspace int64, filter Filter) ([]Delivery, error) {
	query, found := db.Containing(logOf(s.Store.Read(ctx), workspace), filter.Search, "recipient", "kind", "title"), []Delivery{}
	if filter.State != "" {
		query = query.Where("state = ?", filter.State)
	}
	if filter.Channel != "" {
		query = query.Where("channel = ?", filter.Channel)
	}
	if filter.Before != 0 {
		query = query.Where("id < ?", filter.Before)
	}
	err := query.Order("id DESC").Limit(filter.Limit).Find(&found).Error
	return found, err
}

// Delivery is one of a workspace's, or NotFound.
func (s *Notices) Delivery(ctx context.Context, workspace, id int64) (found Delivery, err error) {
	err = logOf(s.Store.Read(ctx), workspace).Take(&found, "id = ?", id).Error
	return found, db.Found(err)
}

// Counts are those of a workspace's log.
func (s *Notices) Counts(ctx context.Context, workspace int64) (map[State]int64, error) {
	var groups []struct {
		State State
		Count int64
	}
	err := logOf(s.Store.Read(ctx), workspace).Select("state, COUNT(*) AS count").Group("state").Scan(&groups).Error
	counts := map[State]int64{}
	for _, group := range groups {
		counts[group.State] = group.Count
	}
	return counts, err
}

// Resend queues one delivery again at once, even an expired one, with a whole schedule of retries.
func (s *Notices) Resend(ctx context.Context, actor identity.Actor, id int64) error {
	delivery, err := s.Delivery(ctx, actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		channel, err := findChannel(db.ForUpdate(tx), delivery.WorkspaceID, delivery.Channel)
		switch {
		case err != nil:
			return err
		case !delivery.Resendable():
			return fault.New(fault.Conflict, "notice.error.taken")
		case !channel.Open():
			return fault.New(fault.Conflict, "notice.error.off")
		}
		changes := s.again()
		changes["expires_milli"] = s.Now().Add(Lifetime).UnixMilli()
		return errors.Join(
			queueOf(tx, channel).Where("id = ? AND state <> ?", id, Sent).Updates(changes).Error,
			actor.Record(tx, "notice.resent", delivery.Recipient, nil, map[string]int64{"deliveries": 1}))
	})
}

// ResendFailed queues again all that failed, is still worth sending and has a channel that is on.
func (s *Notices) ResendFailed(ctx context.Context, actor identity.Actor) (queued int64, err error) {
	err = s.Store.Write(ctx, func(tx *gorm.DB) error {
		var open []Medium
		if err := db.ForUpdate(tx).Model(&Channel{}).Where("workspace_id = ? AND NOT paused", actor.Workspace.ID).Pluck("kind", &open).Error; err != nil || len(open) == 0 {
			return err
		}
		update := logOf(tx, actor.Workspace.ID).Where("state = ? AND channel IN ? AND expires_milli > ?", Failed, open, s.Now().UnixMilli()).Updates(s.again())
		if queued = update.RowsAffected; update.Error != nil || queued == 0 {
			return update.Error
		}
		return actor.Record(tx, "notice.resent", actor.Workspace.Name, nil, map[string]int64{"deliveries": queued})
	})
	return queued, err
}

func (s *Notices) again() map[string]any {
	return map[string]any{"state": Pending, "failures": 0, "due_milli": s.Now().UnixMilli()}
}
