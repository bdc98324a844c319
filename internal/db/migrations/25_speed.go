package migrations

import "gorm.io/gorm"

// speed packs the ledger's events, and lets a list find a rare prize or status among millions of awards.
func speed(store *gorm.DB) error {
	type event struct {
		Packed []byte
		// The default is the most operations that a row from before could stand for.
		Size int64 `gorm:"not null;default:512"`
	}
	for _, column := range []string{"packed", "size"} {
		if events := store.Table("ledger_events").Migrator(); !events.HasColumn(&event{}, column) {
			if err := events.AddColumn(&event{}, column); err != nil {
				return err
			}
		}
	}
	if store.Migrator().HasIndex("awards", "awards_prize") {
		return nil
	}
	return store.Exec("CREATE INDEX awards_prize ON awards (campaign_id, pool, prize, status, id)").Error
}
