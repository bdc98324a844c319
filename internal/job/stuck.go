package job

import (
	"context"
	"encoding/json"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
)

// stuckAfter is how many attempts owed work makes before people hear of it. They take about a minute.
const stuckAfter = 4

// Stuck is owed work that keeps failing, or that has given up. It stays until it is done or dropped.
type Stuck struct {
	ID       int64
	Kind     string
	Attempts int64
	GaveUp   bool
	Reason   i18n.Said
}

// Only owed work keeps its payload when it gives up, and a reason while it still tries.
func stuckIn(tx *gorm.DB, workspace int64) *gorm.DB {
	return tx.Model(&row{}).Where("workspace_id = ? AND payload IS NOT NULL AND detail IS NOT NULL AND (state = ? OR attempts >= ?)", workspace, Failed, stuckAfter)
}

// Stuck lists up to limit of a workspace's, oldest first, and counts them all.
func (r *Runner) Stuck(ctx context.Context, workspace int64, limit int) (stuck []Stuck, count int64, err error) {
	var rows []row
	if err = stuckIn(r.store.Read(ctx), workspace).Count(&count).Error; count > 0 && limit > 0 {
		err = stuckIn(r.store.Read(ctx), workspace).Omit("payload").Order("id").Limit(limit).Find(&rows).Error
	}
	for i := 0; i < len(rows) && err == nil; i++ {
		stuck = append(stuck, Stuck{ID: rows[i].ID, Kind: rows[i].Kind, Attempts: rows[i].Attempts, GaveUp: rows[i].State == Failed})
		err = json.Unmarshal(rows[i].Detail, &stuck[i].Reason)
	}
	return stuck, count, err
}

// Settle starts stuck work afresh, or else drops it for good. A holder who is at it loses the lease.
func Settle(tx *gorm.DB, workspace, id int64, again bool) error {
	changes := columns{"state": Running, "attempts": 0, "due_milli": 0, "ended_milli": nil, "detail": nil}
	if !again {
		changes = columns{"state": Failed, "due_milli": nil, "payload": nil, "ended_milli": tx.NowFunc().UnixMilli()}
	}
	changes["claims"] = gorm.Expr("claims + 1")
	changed := stuckIn(tx, workspace).Where("id = ?", id).Updates(changes)
	if changed.Error == nil && changed.RowsAffected == 0 {
		return fault.Of(fault.NotFound)
	}
	return changed.Error
}
