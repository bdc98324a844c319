package trail

import (
	"gorm.io/gorm"

	"waggle/internal/db"
)

// Filter narrows the log, newest first.
type Filter struct {
	// Search is looked for in the actor's name and in the target. An entry with one of the
	// SearchActions matches too, since only the caller knows the words that describe them.
	Search        string
	SearchActions []string
	Action        string
	// Before is the id at which the previous page ended.
	Before int64
	Limit  int
	// Brief leaves Before and After out, which may each hold a whole campaign.
	Brief bool
}

// List finds a workspace's entries.
func List(tx *gorm.DB, workspace int64, filter Filter) ([]Entry, error) {
	query := tx.Where("workspace_id = ?", workspace)
	if filter.Search != "" {
		query = query.Where(db.Containing(tx, filter.Search, "actor_name", "target").Or("action IN ?", filter.SearchActions))
	}
	if filter.Action != "" {
		query = query.Where("action = ?", filter.Action)
	}
	if filter.Before > 0 {
		query = query.Where("id < ?", filter.Before)
	}
	if filter.Brief {
		query = query.Omit("before", "after")
	}
	var found []Entry
	err := query.Order("id DESC").Limit(filter.Limit).Find(&found).Error
	return found, err
}

// Get reads one of a workspace's entries.
func Get(tx *gorm.DB, workspace, id int64) (found Entry, err error) {
	err = tx.Where("workspace_id = ? AND id = ?", workspace, id).Take(&found).Error
	return found, db.Found(err)
}

// Actions lists the actions that occur in a workspace's log.
func Actions(tx *gorm.DB, workspace int64) (actions []string, err error) {
	err = tx.Model(&Entry{}).Where("workspace_id = ?", workspace).Distinct().Order("action").Pluck("action", &actions).Error
	return actions, err
}
