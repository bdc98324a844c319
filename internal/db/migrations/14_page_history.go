package migrations

import (
	"time"

	"gorm.io/gorm"
)

func pageHistory(store *gorm.DB) error {
	type version struct {
		ID           int64
		CampaignID   int64  `gorm:"not null;uniqueIndex:page_versions_number"`
		Slug         exact  `gorm:"size:64;not null;uniqueIndex:page_versions_number"`
		Number       int64  `gorm:"not null;uniqueIndex:page_versions_number"`
		Content      string `gorm:"not null"`
		RestoredFrom int64  `gorm:"not null"`
		PublishedBy  string `gorm:"size:200;not null"`
		PublishedAt  time.Time
	}
	type plan struct {
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		Slug       exact `gorm:"size:64;primaryKey"`
		PublishAt  *time.Time
		TakeDownAt *time.Time
		Content    string `gorm:"not null"`
		PlannedBy  string `gorm:"size:200;not null"`
	}
	type section struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:saved_sections_workspace"`
		Name        string `gorm:"size:200;not null"`
		Kind        exact  `gorm:"size:64;not null"`
		Content     string `gorm:"not null"`
		CreatedAt   time.Time
	}
	type page struct{ Marks *string }
	err := createTables(store, table{"page_versions", &version{}}, table{"page_schedules", &plan{}}, table{"saved_sections", &section{}}, table{"pages", &page{}})
	if err != nil {
		return err
	}
	if store.Table("pages").Migrator().HasColumn(&page{}, "edit_number") {
		if err := store.Exec("ALTER TABLE pages DROP COLUMN edit_number").Error; err != nil {
			return err
		}
	}
	return store.Exec(`INSERT INTO page_versions (campaign_id, slug, number, content, restored_from, published_by, published_at)
		SELECT campaign_id, slug, version, published, 0, edited_by, published_at FROM pages
		WHERE published_at IS NOT NULL AND NOT EXISTS (SELECT 1 FROM page_versions v WHERE v.campaign_id = pages.campaign_id AND v.slug = pages.slug)`).Error
}
