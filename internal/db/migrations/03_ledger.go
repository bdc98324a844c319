package migrations

import (
	"time"

	"gorm.io/gorm"
)

func ledger(store *gorm.DB) error {
	type account struct {
		Name    exact `gorm:"size:300;primaryKey"`
		Balance int64 `gorm:"not null"`
		Ceiling *int64
		Terms   *string
	}
	type operation struct {
		ID          int64  `gorm:"primaryKey;autoIncrement:false"`
		OpKey       exact  `gorm:"size:64;not null;uniqueIndex:ledger_journal_key"`
		RequestHash int64  `gorm:"not null"`
		CampaignID  int64  `gorm:"not null"`
		Kind        exact  `gorm:"size:32;not null"`
		Target      exact  `gorm:"size:130;not null"`
		AtMilli     int64  `gorm:"not null"`
		Moves       string `gorm:"not null"`
		Result      string `gorm:"not null"`
	}
	type event struct {
		ID      int64  `gorm:"primaryKey;autoIncrement:false"`
		Place   *int64 `gorm:"index:ledger_events_place"`
		Names   string `gorm:"not null"`
		Payload string `gorm:"not null"`
	}
	type cursor struct {
		Name     exact `gorm:"size:64;primaryKey"`
		Place    int64 `gorm:"not null"`
		Failures int64 `gorm:"not null"`
	}
	type deadLetter struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null"`
		Subscriber  exact  `gorm:"size:64;not null"`
		Event       string `gorm:"not null"`
		Reason      string `gorm:"not null"`
		CreatedAt   time.Time
	}
	if err := createTables(clustered(store), table{"ledger_accounts", &account{}}); err != nil {
		return err
	}
	return createTables(store, table{"ledger_journal", &operation{}}, table{"ledger_events", &event{}},
		table{"ledger_cursors", &cursor{}}, table{"ledger_dead_letters", &deadLetter{}})
}
