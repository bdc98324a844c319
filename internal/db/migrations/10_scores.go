package migrations

import "gorm.io/gorm"

func scores(store *gorm.DB) error {
	type score struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false;index:scores_order,priority:1"`
		Board       exact `gorm:"size:16;primaryKey;index:scores_order,priority:2"`
		Holder      exact `gorm:"size:20;primaryKey"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
		Score       int64 `gorm:"not null;index:scores_order,priority:3"`
		Earliness   int64 `gorm:"not null;index:scores_order,priority:4"`
	}
	return createTables(store, table{"scores", &score{}})
}
