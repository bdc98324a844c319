package ledger

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
)

// DeadLetter is an event that a subscriber could not take.
type DeadLetter struct {
	ID          int64
	WorkspaceID int64
	Subscriber  string
	// Event is JSON.
	Event     string
	Reason    string
	CreatedAt time.Time
}

// TableName is GORM's hook.
func (DeadLetter) TableName() string { return "ledger_dead_letters" }

// Open decodes the event.
func (d DeadLetter) Open() (event Event, err error) {
	err = json.Unmarshal([]byte(d.Event), &event)
	return event, err
}

// DeadLetters lists up to limit of a workspace's, oldest first, and counts them all.
func (e *Events) DeadLetters(ctx context.Context, workspace int64, limit int) (letters []DeadLetter, count int64, err error) {
	own := func() *gorm.DB { return e.store.Read(ctx).Model(&DeadLetter{}).Where("workspace_id = ?", workspace) }
	if err = own().Count(&count).Error; count > 0 && limit > 0 {
		err = own().Order("id").Limit(limit).Find(&letters).Error
	}
	return letters, count, err
}

// Settle ends a dead letter: with replay by handing it to its subscriber again, and otherwise by dropping it.
// Record runs in the same transaction. A replay that fails is a Conflict, and leaves the letter with its new reason.
func (e *Events) Settle(ctx context.Context, workspace, id int64, replay bool, record func(*gorm.DB, DeadLetter) error) error {
	var letter DeadLetter
	find := func(tx *gorm.DB) error {
		return db.Found(tx.Take(&letter, "workspace_id = ? AND id = ?", workspace, id).Error)
	}
	if err := find(e.store.Read(ctx)); err != nil {
		return err
	}
	var failure error
	// The cursor's lock lets one node write at a time, which subscribers rely on, and makes a second replay find nothing.
	err := e.withCursor(ctx, letter.Subscriber, func(tx *gorm.DB, _ *cursor) error {
		if err := find(tx); err != nil {
			return err
		}
		if replay {
			if failure = e.replay(tx, letter); failure != nil {
				return tx.Model(&letter).Update("reason", failure.Error()).Error
			}
		}
		return errors.Join(tx.Delete(&letter).Error, record(tx, letter))
	})
	if err == nil && failure != nil {
		return fault.New(fault.Conflict, "letter.error.again", "reason", failure.Error())
	}
	return err
}

func (e *Events) replay(tx *gorm.DB, letter DeadLetter) error {
	at := slices.IndexFunc(e.subscribers, func(each subscriber) bool { return each.name == letter.Subscriber })
	event, err := letter.Open()
	if err != nil {
		return err
	} else if at < 0 {
		return errors.New("this node has no such subscriber")
	}
	return e.subscribers[at].try(tx, []Event{event})
}
