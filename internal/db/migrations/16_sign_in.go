package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func signIn(store *gorm.DB) error { return errors.Join(mergeTables(store), contactTables(store)) }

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
		ID          exact `gorm:"size:32;primaryKey"`
		WorkspaceID int64 `gorm:"not null;index:contact_codes_workspace,priority:1"`
		ContactKey  exact `gorm:"size:32;not null;index:contact_codes_contact"`
		AddressKey  exact `gorm:"size:32;not null;index:contact_codes_address"`
		Hash        exact `gorm:"size:32;not null"`
		Attempts    int64 `gorm:"not null"`
		SentMilli   int64 `gorm:"not null;index:contact_codes_workspace,priority:2;index:contact_codes_sent"`
	}
	type contact struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Contact     exact `gorm:"size:255;primaryKey"`
		Participant exact `gorm:"size:512;not null;uniqueIndex:verified_contacts_participant"`
	}
	type reminder struct {
		ID           int64
		CampaignID   int64  `gorm:"not null;uniqueIndex:reminders_contact,priority:1"`
		Contact      exact  `gorm:"size:255;not null;uniqueIndex:reminders_contact,priority:2"`
		Occasion     exact  `gorm:"size:140;not null;uniqueIndex:reminders_contact,priority:3"`
		Token        exact  `gorm:"size:32;not null;uniqueIndex:reminders_token"`
		Language     exact  `gorm:"size:8;not null"`
		Link         string `gorm:"size:600;not null"`
		State        exact  `gorm:"size:16;not null"`
		Waiting      *exact `gorm:"size:170;index:reminders_waiting"`
		CreatedMilli int64  `gorm:"not null"`
	}
	return createTables(store, table{"contact_settings", &settings{}}, table{"contact_codes", &code{}}, table{"verified_contacts", &contact{}}, table{"reminders", &reminder{}})
}
