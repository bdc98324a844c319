package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func results(store *gorm.DB) error {
	return errors.Join(experimentTables(clustered(store)), resultTables(clustered(store)))
}

type resultDeeds struct {
	Clicks  int64 `gorm:"not null"`
	Plays   int64 `gorm:"not null"`
	Wins    int64 `gorm:"not null"`
	Claims  int64 `gorm:"not null"`
	Orders  int64 `gorm:"not null"`
	Revenue int64 `gorm:"not null"`
	Cost    int64 `gorm:"not null"`
}

func experimentTables(store *gorm.DB) error {
	type run struct {
		CampaignID  int64 `gorm:"primaryKey;autoIncrement:false"`
		Experiment  exact `gorm:"size:64;primaryKey"`
		WorkspaceID int64 `gorm:"not null"`
		Running     bool  `gorm:"not null"`
	}
	type member struct {
		CampaignID   int64       `gorm:"primaryKey;autoIncrement:false;index:experiment_members_browser,priority:2"`
		Experiment   exact       `gorm:"size:64;primaryKey;index:experiment_members_browser,priority:3"`
		Holder       exact       `gorm:"size:20;primaryKey;index:experiment_members_holder"`
		Browser      exact       `gorm:"size:20;not null;index:experiment_members_browser,priority:1"`
		Arm          exact       `gorm:"size:16;not null"`
		ExposedMilli int64       `gorm:"not null"`
		Deeds        resultDeeds `gorm:"embedded"`
	}
	return createTables(store, table{"experiment_runs", &run{}}, table{"experiment_members", &member{}})
}

func resultTables(store *gorm.DB) error {
	type count struct {
		CampaignID int64       `gorm:"primaryKey;autoIncrement:false"`
		Slot       int64       `gorm:"primaryKey;autoIncrement:false"`
		Channel    exact       `gorm:"size:80;primaryKey"`
		Views      int64       `gorm:"not null"`
		Deeds      resultDeeds `gorm:"embedded"`
		Visitors   int64       `gorm:"not null"`
		Clickers   int64       `gorm:"not null"`
		Players    int64       `gorm:"not null"`
		Winners    int64       `gorm:"not null"`
		Claimers   int64       `gorm:"not null"`
		Buyers     int64       `gorm:"not null"`
	}
	type click struct {
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		Slot       int64 `gorm:"primaryKey;autoIncrement:false"`
		Channel    exact `gorm:"size:80;primaryKey"`
		Page       exact `gorm:"size:64;primaryKey"`
		Block      exact `gorm:"size:64;primaryKey"`
		Kind       exact `gorm:"size:64;primaryKey"`
		Clicks     int64 `gorm:"not null"`
	}
	type channel struct {
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		Channel    exact `gorm:"size:80;primaryKey"`
	}
	type person struct {
		Holder     exact `gorm:"size:20;primaryKey"`
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		Channel    exact `gorm:"size:80;not null"`
		FirstMilli int64 `gorm:"not null"`
		LastMilli  int64 `gorm:"not null"`
		Stages     int64 `gorm:"not null"`
	}
	type order struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		OrderID     exact  `gorm:"size:512;primaryKey"`
		Holder      exact  `gorm:"size:20;not null;index:result_orders_holder"`
		PaidMilli   int64  `gorm:"not null"`
		Kept        int64  `gorm:"not null"`
		ByCheckout  bool   `gorm:"not null"`
		Credits     string `gorm:"not null"`
	}
	type turn struct {
		ID    int64 `gorm:"primaryKey;autoIncrement:false"`
		Turns int64 `gorm:"not null"`
	}
	return createTables(store, table{"result_turns", &turn{}}, table{"result_counts", &count{}}, table{"result_clicks", &click{}}, table{"result_channels", &channel{}},
		table{"result_people", &person{}}, table{"result_orders", &order{}})
}
