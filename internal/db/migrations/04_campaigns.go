package migrations

import (
	"time"

	"gorm.io/gorm"
)

func campaigns(store *gorm.DB) error {
	type campaign struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:campaigns_slug"`
		Slug        exact  `gorm:"size:64;not null;uniqueIndex:campaigns_slug"`
		Name        string `gorm:"size:200;not null"`
		Timezone    string `gorm:"size:64;not null"`
		Begins      time.Time
		Ends        time.Time
		Status      string `gorm:"size:16;not null"`
		Guests      bool   `gorm:"not null"`
		Revision    int64  `gorm:"not null"`
		CreatedAt   time.Time
		UpdatedAt   time.Time
	}
	return createTables(store, table{"campaigns", &campaign{}})
}
