package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func delivery(store *gorm.DB) error {
	type push struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:pushes_workspace"`
		CampaignID  int64  `gorm:"not null;uniqueIndex:pushes_slug"`
		Slug        exact  `gorm:"size:64;not null;uniqueIndex:pushes_slug"`
		State       exact  `gorm:"size:16;not null"`
		Paused      bool   `gorm:"not null"`
		Busy        bool   `gorm:"not null;index:pushes_busy"`
		Settings    string `gorm:"not null"`
		Progress    string `gorm:"not null"`
		Past        *string
	}
	type recipient struct {
		PushID         int64 `gorm:"primaryKey;autoIncrement:false;index:push_recipients_turn,priority:1"`
		Holder         exact `gorm:"size:20;primaryKey;index:push_recipients_holder"`
		Participant    exact `gorm:"size:512;not null"`
		Fate           exact `gorm:"size:16;not null;index:push_recipients_turn,priority:2"`
		Lot            int64 `gorm:"not null;index:push_recipients_turn,priority:3"`
		Round          int64 `gorm:"not null"`
		Arm            int64 `gorm:"not null"`
		Trial          bool  `gorm:"not null"`
		AtMilli        int64 `gorm:"not null"`
		ConvertedMilli int64 `gorm:"not null"`
	}
	type optOut struct {
		ID          int64
		WorkspaceID int64 `gorm:"not null;index:opt_outs_workspace"`
		Holder      exact `gorm:"size:20;not null;uniqueIndex:opt_outs_holder"`
		Participant exact `gorm:"size:512;not null"`
		Source      exact `gorm:"size:16;not null"`
		AtMilli     int64 `gorm:"not null"`
	}
	type notice struct {
		OptOut string `gorm:"size:1200;not null;default:''"`
	}
	if notices := store.Table("notice_deliveries").Migrator(); !notices.HasColumn(&notice{}, "opt_out") {
		if err := notices.AddColumn(&notice{}, "OptOut"); err != nil {
			return err
		}
	}
	return errors.Join(
		createTables(store, table{"pushes", &push{}}, table{"opt_outs", &optOut{}}),
		createTable(clustered(store), "push_recipients", &recipient{}),
	)
}
