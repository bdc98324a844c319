package migrations

import (
	"time"

	"gorm.io/gorm"
)

func audiences(store *gorm.DB) error {
	type stamp struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Stamp       exact `gorm:"size:32;not null"`
	}
	type audience struct {
		WorkspaceID int64     `gorm:"primaryKey;autoIncrement:false"`
		Slug        exact     `gorm:"size:64;primaryKey"`
		Kind        exact     `gorm:"size:16;not null"`
		Settings    string    `gorm:"not null"`
		Build       string    `gorm:"not null"`
		SavedAt     time.Time `gorm:"precision:6;not null"`
	}
	type scoreSet struct {
		ID          int64
		WorkspaceID int64     `gorm:"not null;index:audience_score_sets_slug,priority:1"`
		Slug        exact     `gorm:"size:64;not null;index:audience_score_sets_slug,priority:2"`
		State       exact     `gorm:"size:16;not null"`
		People      int64     `gorm:"not null"`
		SavedAt     time.Time `gorm:"precision:6;not null"`
	}
	type score struct {
		SetID       int64   `gorm:"primaryKey;autoIncrement:false"`
		Participant exact   `gorm:"size:512;primaryKey"`
		Score       float64 `gorm:"not null"`
	}
	err := createTables(store, table{"audience_stamps", &stamp{}}, table{"audiences", &audience{}}, table{"audience_score_sets", &scoreSet{}})
	if err != nil {
		return err
	}
	return createTable(clustered(store), "audience_scores", &score{})
}
