package migrations

import (
	"errors"
	"time"

	"gorm.io/gorm"
)

func campaigns(store *gorm.DB) error {
	type campaign struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:campaigns_slug"`
		Slug        exact  `gorm:"size:64;not null;uniqueIndex:campaigns_slug"`
		Name        string `gorm:"size:200;not null"`
		Timezone    string `gorm:"size:64;not null"`
		Begins      time.Time
		Ends        time.Time
		Status      string `gorm:"size:16;not null"`
		Guests      bool   `gorm:"not null"`
		Archived    bool   `gorm:"not null"`
		Revision    int64  `gorm:"not null"`
		CreatedAt   time.Time
		UpdatedAt   time.Time
	}
	type task struct {
		ID         int64
		CampaignID int64  `gorm:"not null;uniqueIndex:tasks_slug"`
		Slug       exact  `gorm:"size:64;not null;uniqueIndex:tasks_slug"`
		Position   int64  `gorm:"not null"`
		Source     string `gorm:"not null"`
		Version    int64  `gorm:"not null"`
	}
	return errors.Join(createTables(store, table{"campaigns", &campaign{}}, table{"tasks", &task{}}), poolTables(store), statsTables(store))
}

func poolTables(store *gorm.DB) error {
	type pool struct {
		ID         int64
		CampaignID int64  `gorm:"not null;uniqueIndex:pools_slug"`
		Slug       exact  `gorm:"size:64;not null;uniqueIndex:pools_slug"`
		Position   int64  `gorm:"not null"`
		Settings   string `gorm:"not null"`
		CappedLate bool   `gorm:"not null"`
	}
	type releasePlan struct {
		ID         int64
		CampaignID int64  `gorm:"not null;index:release_plans_campaign"`
		Pool       exact  `gorm:"size:64;not null"`
		Prize      exact  `gorm:"size:64;not null"`
		Terms      string `gorm:"not null"`
	}
	type award struct {
		CampaignID   int64 `gorm:"primaryKey;autoIncrement:false"`
		ID           int64 `gorm:"primaryKey;autoIncrement:false"`
		Holder       exact `gorm:"size:20;not null;index:awards_holder"`
		Participant  exact `gorm:"size:512;not null"`
		Guest        bool  `gorm:"not null"`
		Pool         exact `gorm:"size:64;not null"`
		Prize        exact `gorm:"size:64;not null"`
		Status       exact `gorm:"size:16;not null"`
		WonMilli     int64 `gorm:"not null"`
		ClaimByMilli int64 `gorm:"not null"`
	}
	type deadline struct {
		DueMilli    int64 `gorm:"primaryKey;autoIncrement:false"`
		AwardID     int64 `gorm:"primaryKey;autoIncrement:false"`
		WorkspaceID int64 `gorm:"not null"`
		CampaignID  int64 `gorm:"not null"`
		Restock     bool  `gorm:"not null"`
	}
	type delivery struct {
		CampaignID     int64  `gorm:"primaryKey;autoIncrement:false;index:deliveries_waiting"`
		AwardID        int64  `gorm:"primaryKey;autoIncrement:false"`
		Recipient      string `gorm:"size:200;not null"`
		Phone          string `gorm:"size:64;not null"`
		Address        string `gorm:"size:1000;not null"`
		Tracking       string `gorm:"size:200;not null"`
		ClaimedMilli   int64  `gorm:"not null"`
		FulfilledMilli int64  `gorm:"not null;index:deliveries_waiting"`
	}
	return errors.Join(
		createTables(store, table{"pools", &pool{}}, table{"release_plans", &releasePlan{}}),
		createTables(clustered(store), table{"awards", &award{}}, table{"award_deadlines", &deadline{}}, table{"deliveries", &delivery{}}),
	)
}

func statsTables(store *gorm.DB) error {
	type tally struct {
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		Task       exact `gorm:"size:64;primaryKey"`
		Name       exact `gorm:"size:32;primaryKey"`
		Total      int64 `gorm:"not null"`
	}
	type crowd struct {
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		Task       exact `gorm:"size:64;primaryKey"`
		Sketch     []byte
	}
	type winMinute struct {
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		Pool       exact `gorm:"size:64;primaryKey"`
		Prize      exact `gorm:"size:64;primaryKey"`
		Minute     int64 `gorm:"primaryKey;autoIncrement:false"`
		Total      int64 `gorm:"not null"`
	}
	return createTables(store, table{"tallies", &tally{}}, table{"crowds", &crowd{}}, table{"win_minutes", &winMinute{}})
}
