package ledger

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
)

// maxFailures is how often a group is tried whole, before its bad events are set aside.
const maxFailures = 3

type subscriber struct {
	*Events
	name   string
	wants  Interest
	handle func(tx *gorm.DB, events []Event) error
}

// nextPlace is 0 when nothing lies after the place.
func nextPlace(tx *gorm.DB, after any) (place int64, err error) {
	err = tx.Model(&eventRow{}).Select("COALESCE(MIN(place), 0)").Where("place > (?)", after).Scan(&place).Error
	return place, err
}

// deliver hands over the next group.
func (s subscriber) deliver(ctx context.Context) (more bool, err error) {
	own := s.store.Read(ctx).Model(&cursor{}).Select("COALESCE(MAX(place), 0)").Where("name = ?", s.name)
	if next, err := nextPlace(s.store.Read(ctx), own); err != nil || next == 0 {
		return false, err
	}
	var failure error
	err = s.withCursor(ctx, s.name, func(tx *gorm.DB, at *cursor) error {
		next, err := nextPlace(tx, at.Place)
		if err != nil || next == 0 {
			return err
		}
		events, err := s.eventsAt(tx, next)
		if err != nil {
			return err
		}
		if at.Failures >= maxFailures {
			failure = s.sift(tx, events)
		} else {
			failure = s.try(tx, events)
		}
		switch {
		case failure == nil:
			at.Place, at.Failures = next, 0
		case db.IsUnavailable(failure) || at.Failures >= maxFailures: // not the events' fault
			return failure
		default:
			at.Failures++
		}
		return nil
	})
	return true, errors.Join(err, failure)
}

func (s subscriber) eventsAt(tx *gorm.DB, place int64) ([]Event, error) {
	wanted, err := s.wants(tx)
	if err != nil || len(wanted) == 0 {
		return nil, err
	}
	var rows []eventRow
	err = tx.Where("place = ?", place).Order("id").Find(&rows).Error
	isWanted := func(name string) bool { return slices.Contains(wanted, name) }
	rows = slices.DeleteFunc(rows, func(row eventRow) bool { return !slices.ContainsFunc(strings.Fields(row.Names), isWanted) })
	size := 0
	for _, row := range rows {
		size += row.Size
	}
	events := make([]Event, 0, min(size, 2*groupEvents))
	for i := 0; i < len(rows) && err == nil; i++ {
		if rows[i].Payload == "" {
			events, err = unpack(events, rows[i].Packed, isWanted)
			continue
		}
		var all []Event
		err = json.Unmarshal([]byte(rows[i].Payload), &all)
		events = append(events, slices.DeleteFunc(all, func(each Event) bool { return !isWanted(each.Name) })...)
	}
	return events, err
}

// try undoes what a failing handler wrote, and leaves tx usable.
func (s subscriber) try(tx *gorm.DB, events []Event) error {
	if len(events) == 0 {
		return nil
	}
	return tx.Transaction(func(tx *gorm.DB) (err error) {
		defer func() {
			if reason := recover(); reason != nil {
				err = fmt.Errorf("panic: %v", reason)
			}
		}()
		return s.handle(tx, events)
	})
}

// sift halves a failing group until each bad event stands alone, and sets those aside.
func (s subscriber) sift(tx *gorm.DB, events []Event) error {
	failure := s.try(tx, events)
	if failure == nil || db.IsUnavailable(failure) {
		return failure
	}
	if half := len(events) / 2; half > 0 {
		if err := s.sift(tx, events[:half]); err != nil {
			return err
		}
		return s.sift(tx, events[half:])
	}
	encoded, err := json.Marshal(events[0])
	if err != nil {
		return err
	}
	s.log.Error("an event became a dead letter", "subscriber", s.name, "event", events[0].ID, "error", failure)
	return tx.Create(&DeadLetter{WorkspaceID: events[0].Workspace, Subscriber: s.name, Event: string(encoded), Reason: failure.Error()}).Error
}
