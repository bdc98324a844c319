package migrations

import (
	"time"

	"gorm.io/gorm"
)

func rehearsals(store *gorm.DB) error {
	type rehearsal struct {
		ID         int64  `gorm:"primaryKey;autoIncrement:false"`
		CampaignID int64  `gorm:"not null;index:rehearsals_campaign"`
		Revision   int64  `gorm:"not null"`
		Settings   string `gorm:"not null"`
		Plays      int64  `gorm:"not null"`
		Report     *string
		CreatedAt  time.Time
	}
	return createTable(store, "rehearsals", &rehearsal{})
}
