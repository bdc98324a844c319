package migrations

import (
	"time"

	"gorm.io/gorm"
)

func identity(store *gorm.DB) error {
	type workspace struct {
		ID        int64
		Slug      exact  `gorm:"size:64;not null;uniqueIndex:workspaces_slug"`
		Name      string `gorm:"size:200;not null"`
		Currency  string `gorm:"size:3;not null"`
		Timezone  string `gorm:"size:64;not null"`
		Demo      bool   `gorm:"not null"`
		CreatedAt time.Time
	}
	type trailEntry struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:trail_entries_workspace"`
		ActorKind   string `gorm:"size:16;not null"`
		ActorID     int64  `gorm:"not null"`
		ActorName   string `gorm:"size:200;not null"`
		Action      string `gorm:"size:64;not null"`
		Target      string `gorm:"size:500;not null"`
		Before      string
		After       string
		CreatedAt   time.Time
	}
	return createTables(store, table{"workspaces", &workspace{}}, table{"trail_entries", &trailEntry{}})
}
