package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func signIn(store *gorm.DB) error {
	return errors.Join(mergeTables(store), contactTables(store), reminderTables(store))
}

func mergeTables(store *gorm.DB) error {
	type mention struct {
		Holder exact `gorm:"size:20;primaryKey"`
		OpID   int64 `gorm:"primaryKey;autoIncrement:false"`
	}
	type revocation struct {
		PastLimit bool `gorm:"not null;default:false"`
	}
	if revocations := store.Table("revocations").Migrator(); !revocations.HasColumn(&revocation{}, "past_limit") {
		if err := revocations.AddColumn(&revocation{}, "PastLimit"); err != nil {
			return err
		}
	}
	for _, table := range []string{"favours", "form_entries"} {
		if err := store.Exec("CREATE INDEX " + table + "_participant ON " + table + " (participant)").Error; err != nil && !store.Migrator().HasIndex(table, table+"_participant") {
			return err
		}
	}
	return createTable(clustered(store), "ledger_mentions", &mention{})
}

func contactTables(store *gorm.DB) error {
	type settings struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		Settings    string `gorm:"not null"`
	}
	type code struct {
		ContactKey exact `gorm:"size:32;primaryKey"`
		Purpose    exact `gorm:"size:16;not null"`
		Hash       exact `gorm:"size:32;not null"`
		Attempts   int64 `gorm:"not null"`
		SentMilli  int64 `gorm:"not null"`
		DayMilli   int64 `gorm:"not null;index:contact_codes_day"`
		SentInDay  int64 `gorm:"not null"`
	}
	type account struct {
		ContactKey  exact `gorm:"size:32;primaryKey"`
		Participant exact `gorm:"size:64;not null"`
	}
	return createTables(store, table{"contact_settings", &settings{}}, table{"contact_codes", &code{}}, table{"contact_accounts", &account{}})
}

func reminderTables(store *gorm.DB) error {
	type occasion struct {
		ID         int64
		CampaignID int64  `gorm:"not null;uniqueIndex:reminder_occasions_origin"`
		Origin     exact  `gorm:"size:160;not null;uniqueIndex:reminder_occasions_origin"`
		Page       exact  `gorm:"size:64;not null"`
		Block      exact  `gorm:"size:64;not null"`
		Terms      string `gorm:"not null"`
	}
	type reminder struct {
		ID           int64  `gorm:"index:reminders_campaign,priority:2;index:reminders_state,priority:3"`
		CampaignID   int64  `gorm:"not null;index:reminders_campaign,priority:1"`
		OccasionID   int64  `gorm:"not null;uniqueIndex:reminders_mailbox,priority:1;index:reminders_state,priority:1"`
		Mailbox      exact  `gorm:"size:200;not null;uniqueIndex:reminders_mailbox,priority:2"`
		Contact      exact  `gorm:"size:200;not null"`
		Token        exact  `gorm:"size:26;not null;uniqueIndex:reminders_token"`
		Language     exact  `gorm:"size:8;not null"`
		Link         string `gorm:"size:600;not null"`
		State        exact  `gorm:"size:16;not null;index:reminders_state,priority:2"`
		CreatedMilli int64  `gorm:"not null"`
	}
	return createTables(store, table{"reminder_occasions", &occasion{}}, table{"reminders", &reminder{}})
}
