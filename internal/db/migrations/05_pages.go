package migrations

import (
	"time"

	"gorm.io/gorm"
)

func pages(store *gorm.DB) error {
	type page struct {
		ID          int64
		CampaignID  int64  `gorm:"not null;uniqueIndex:pages_slug"`
		Slug        exact  `gorm:"size:64;not null;uniqueIndex:pages_slug"`
		Draft       string `gorm:"not null"`
		Revision    int64  `gorm:"not null"`
		Editor      exact  `gorm:"size:64;not null"`
		EditNumber  int64  `gorm:"not null"`
		EditedBy    string `gorm:"size:200;not null"`
		EditedAt    time.Time
		Published   string `gorm:"not null"`
		Version     int64  `gorm:"not null"`
		PublishedAt *time.Time
	}
	type picture struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:pictures_workspace"`
		Name        exact  `gorm:"size:64;not null;uniqueIndex:pictures_name"`
		Width       int    `gorm:"not null"`
		Height      int    `gorm:"not null"`
		Content     []byte `gorm:"not null"`
		CreatedAt   time.Time
	}
	return createTables(store, table{"pages", &page{}}, table{"pictures", &picture{}})
}
