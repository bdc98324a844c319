package migrations

import (
	"errors"
	"time"

	"gorm.io/gorm"
)

func mechanics(store *gorm.DB) error {
	return errors.Join(composerTables(store), grantTables(store), commandTables(store), triggerTables(store))
}

func composerTables(store *gorm.DB) error {
	type part struct {
		ID         int64
		CampaignID int64  `gorm:"not null;uniqueIndex:campaign_parts_slug"`
		Section    exact  `gorm:"size:32;not null;uniqueIndex:campaign_parts_slug"`
		Slug       exact  `gorm:"size:64;not null;uniqueIndex:campaign_parts_slug"`
		Position   int64  `gorm:"not null"`
		Settings   string `gorm:"not null"`
	}
	type version struct {
		ID         int64
		CampaignID int64  `gorm:"not null;uniqueIndex:task_versions_number"`
		Slug       exact  `gorm:"size:64;not null;uniqueIndex:task_versions_number"`
		Number     int64  `gorm:"not null;uniqueIndex:task_versions_number"`
		Source     string `gorm:"not null"`
		Author     string `gorm:"size:200;not null"`
		CreatedAt  time.Time
	}
	type draft struct {
		ID         int64
		CampaignID int64  `gorm:"not null;uniqueIndex:task_drafts_slug"`
		Slug       exact  `gorm:"size:64;not null;uniqueIndex:task_drafts_slug"`
		Source     string `gorm:"not null"`
		Author     string `gorm:"size:200;not null"`
		UpdatedAt  time.Time
	}
	type template struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:campaign_templates_workspace"`
		Name        string `gorm:"size:200;not null"`
		Description string `gorm:"size:500;not null"`
		File        string `gorm:"not null"`
		CreatedAt   time.Time
	}
	return createTables(store, table{"campaign_parts", &part{}}, table{"campaign_templates", &template{}},
		table{"task_versions", &version{}}, table{"task_drafts", &draft{}})
}

func grantTables(store *gorm.DB) error {
	type grant struct {
		Holder     exact  `gorm:"size:20;primaryKey"`
		ID         int64  `gorm:"primaryKey;autoIncrement:false"`
		CampaignID int64  `gorm:"not null"`
		OpID       int64  `gorm:"not null"`
		Kind       exact  `gorm:"size:64;not null"`
		AtMilli    int64  `gorm:"not null"`
		Detail     string `gorm:"not null"`
	}
	type revocation struct {
		Holder      exact  `gorm:"size:20;primaryKey"`
		GrantID     int64  `gorm:"primaryKey;autoIncrement:false"`
		CampaignID  int64  `gorm:"not null;index:revocations_campaign"`
		Participant exact  `gorm:"size:512;not null"`
		Guest       bool   `gorm:"not null"`
		Detail      string `gorm:"not null"`
		Taken       int64  `gorm:"not null"`
		Kept        int64  `gorm:"not null"`
		OrderID     exact  `gorm:"size:512;not null"`
		Author      string `gorm:"size:200;not null"`
		Reason      string `gorm:"size:500;not null"`
		AtMilli     int64  `gorm:"not null"`
	}
	return createTables(clustered(store), table{"grants", &grant{}}, table{"revocations", &revocation{}})
}

func commandTables(store *gorm.DB) error {
	type entry struct {
		CampaignID  int64  `gorm:"primaryKey;autoIncrement:false"`
		Task        exact  `gorm:"size:64;primaryKey"`
		ID          int64  `gorm:"primaryKey;autoIncrement:false"`
		Participant exact  `gorm:"size:512;not null"`
		Guest       bool   `gorm:"not null"`
		Answers     string `gorm:"not null"`
		AtMilli     int64  `gorm:"not null"`
	}
	type friendCode struct {
		Code        exact `gorm:"size:16;primaryKey"`
		Holder      exact `gorm:"size:20;not null;uniqueIndex:friend_codes_holder"`
		WorkspaceID int64 `gorm:"not null"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
	}
	type favour struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false"`
		Holder      exact `gorm:"size:20;primaryKey"`
		ID          int64 `gorm:"primaryKey;autoIncrement:false"`
		Kind        exact `gorm:"size:16;not null"`
		Task        exact `gorm:"size:64;not null"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
		AtMilli     int64 `gorm:"not null"`
	}
	return createTables(clustered(store), table{"form_entries", &entry{}}, table{"friend_codes", &friendCode{}}, table{"favours", &favour{}})
}

func triggerTables(store *gorm.DB) error {
	type hostEvent struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:host_events_key"`
		EventID     exact  `gorm:"size:512;not null;uniqueIndex:host_events_key"`
		Batch       exact  `gorm:"size:26;not null;index:host_events_batch"`
		Participant exact  `gorm:"size:512;not null"`
		Name        exact  `gorm:"size:64;not null"`
		AtMilli     int64  `gorm:"not null"`
		OrderID     exact  `gorm:"size:512;not null"`
		Item        string `gorm:"size:200;not null"`
		Amount      *int64
		Lat, Lon    *float64
	}
	type orderPlay struct {
		OrderKey    exact `gorm:"size:32;primaryKey"`
		OpID        int64 `gorm:"primaryKey;autoIncrement:false"`
		Participant exact `gorm:"size:512;not null"`
	}
	return errors.Join(createTables(store, table{"host_events", &hostEvent{}}), createTables(clustered(store), table{"order_plays", &orderPlay{}}))
}
