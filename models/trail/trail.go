// Package trail owns the audit log: who changed what, and when.
package trail

import (
	"encoding/json"
	"time"

	"gorm.io/gorm"
)

// Within joins the parts of a Target, such as a campaign and its task.
const Within = " / "

// Entry is one change.
type Entry struct {
	ID          int64
	WorkspaceID int64
	// ActorKind is "staff", "key" or "system". The name is kept as it was then.
	ActorKind string
	ActorID   int64
	ActorName string
	// Action is such as "campaign.paused". The string "trail.<action>" describes it.
	Action string
	// Target names what was changed, in its users' words.
	Target string
	// Before and After are JSON, or empty.
	Before, After string
	CreatedAt     time.Time
}

// TableName is GORM's hook.
func (Entry) TableName() string { return "trail_entries" }

// Record writes entry in the transaction of the change itself, so that neither commits alone.
func Record(tx *gorm.DB, entry Entry, before, after any) (err error) {
	if entry.Before, err = encode(before); err != nil {
		return err
	}
	if entry.After, err = encode(after); err != nil {
		return err
	}
	return tx.Create(&entry).Error
}

func encode(state any) (string, error) {
	if state == nil {
		return "", nil
	}
	encoded, err := json.Marshal(state)
	return string(encoded), err
}
