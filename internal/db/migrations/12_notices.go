package migrations

import "gorm.io/gorm"

func notices(store *gorm.DB) error {
	type channel struct {
		WorkspaceID     int64  `gorm:"primaryKey;autoIncrement:false"`
		Kind            exact  `gorm:"size:16;primaryKey"`
		Settings        string `gorm:"not null"`
		Secret          string `gorm:"not null"`
		Origin          string `gorm:"size:300;not null"`
		Paused          bool   `gorm:"not null"`
		Revision        exact  `gorm:"size:26;not null"`
		RestUntilMilli  int64  `gorm:"not null"`
		Token           exact  `gorm:"size:2000;not null"`
		TokenUntilMilli int64  `gorm:"not null"`
		RenewalMilli    int64  `gorm:"not null"`
	}
	type person struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		UserID      int64 `gorm:"primaryKey;autoIncrement:false"`
		NoEmail     bool  `gorm:"not null"`
		Language    exact `gorm:"size:8;not null"`
		AppID       exact `gorm:"size:64;not null"`
		OpenID      exact `gorm:"size:128;not null"`
		BoundMilli  int64 `gorm:"not null"`
		Bindings    int64 `gorm:"not null"`
	}
	type delivery struct {
		ID           int64  `gorm:"index:notice_deliveries_state,priority:3"`
		WorkspaceID  int64  `gorm:"not null;index:notice_deliveries_state,priority:1;index:notice_deliveries_due,priority:1"`
		Channel      exact  `gorm:"size:16;not null;index:notice_deliveries_due,priority:2"`
		State        exact  `gorm:"size:16;not null;index:notice_deliveries_state,priority:2"`
		DueMilli     *int64 `gorm:"index:notice_deliveries_due,priority:3"`
		MessageID    exact  `gorm:"size:32;not null;uniqueIndex:notice_deliveries_message"`
		Kind         string `gorm:"size:64;not null"`
		Recipient    string `gorm:"size:320;not null"`
		UserID       int64  `gorm:"not null"`
		Language     exact  `gorm:"size:8;not null"`
		Title        string `gorm:"size:200;not null"`
		Body         string `gorm:"not null"`
		Path         string `gorm:"not null"`
		Failures     int64  `gorm:"not null"`
		Attempts     string
		ExpiresMilli int64 `gorm:"not null"`
		CreatedMilli int64 `gorm:"not null"`
	}
	type endpoint struct {
		Origin string `gorm:"size:300;not null;default:''"`
	}
	if endpoints := store.Table("webhook_endpoints").Migrator(); !endpoints.HasColumn(&endpoint{}, "origin") {
		if err := endpoints.AddColumn(&endpoint{}, "Origin"); err != nil {
			return err
		}
	}
	return createTables(store, table{"notice_channels", &channel{}}, table{"notice_people", &person{}}, table{"notice_deliveries", &delivery{}})
}
