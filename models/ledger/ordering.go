package ledger

import (
	"context"
	"slices"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
)

const (
	// A group shares one place in the order, and so one delivery. It ends with the row that reaches either bound.
	groupRows, groupEvents = 500, 8192
	// orderCursor is the cursor that counts the groups. The dot keeps it from any subscriber's name.
	orderCursor = ".order"
)

func unordered(tx *gorm.DB, limit int) (rows []eventRow, err error) {
	err = tx.Select("id", "names", "size").Where("place IS NULL").Order("id").Limit(limit).Find(&rows).Error
	return rows, err
}

// order gives the next place to the oldest rows that have none.
func (e *Events) order(ctx context.Context) (more bool, err error) {
	if waiting, err := unordered(e.store.Read(ctx), 1); err != nil || len(waiting) == 0 {
		return false, err
	}
	err = e.withCursor(ctx, orderCursor, func(tx *gorm.DB, at *cursor) error {
		waiting, err := unordered(tx, groupRows)
		if err != nil || len(waiting) == 0 {
			return err
		}
		ids, events, names := []int64{}, 0, map[string]bool{}
		for _, row := range waiting {
			for name := range strings.FieldsSeq(row.Names) {
				names[name] = true
			}
			if ids, events = append(ids, row.ID), events+row.Size; events >= groupEvents {
				break
			}
		}
		at.Place++
		more = len(ids) == groupRows || events >= groupEvents
		if err := tx.Model(&eventRow{}).Where("id IN ?", ids).Update("place", at.Place).Error; err != nil {
			return err
		}
		return e.excuse(tx, at.Place, names)
	})
	return more, err
}

// excuse moves past a new place the subscribers that have caught up and want none of its events, which spares each a transaction.
// It waits for no subscriber, so that a slow one holds up no other.
func (e *Events) excuse(tx *gorm.DB, place int64, names map[string]bool) error {
	var idle []string
	for _, each := range e.subscribers {
		wanted, err := each.wants(tx)
		if err == nil && !slices.ContainsFunc(wanted, func(name string) bool { return names[name] }) {
			idle = append(idle, each.name)
		}
	}
	free := tx.Model(&cursor{}).Where("name IN ? AND place = ?", idle, place-1)
	if db.IsMySQL(tx) {
		free = free.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate, Options: clause.LockingOptionsSkipLocked})
	}
	var excused []string
	if err := free.Pluck("name", &excused).Error; err != nil || len(excused) == 0 {
		return err
	}
	// Left to itself, MySQL scans so small a table, and waits for the cursors that are in use.
	cursors := tx.Model(&cursor{})
	if db.IsMySQL(tx) {
		cursors = tx.Table(cursor{}.TableName() + " FORCE INDEX (PRIMARY)")
	}
	return cursors.Where("name IN ?", excused).Update("place", place).Error
}
