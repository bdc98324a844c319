package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func money(store *gorm.DB) error {
	return errors.Join(campaignCurrency(store), walletTables(store), orderTables(store), statementTables(store))
}

func campaignCurrency(store *gorm.DB) error {
	if !store.Migrator().HasColumn("campaigns", "currency") {
		if err := store.Exec("ALTER TABLE campaigns ADD COLUMN currency varchar(3) NOT NULL DEFAULT ''").Error; err != nil {
			return err
		}
	}
	return store.Exec("UPDATE campaigns SET currency = COALESCE((SELECT currency FROM workspaces WHERE workspaces.id = campaigns.workspace_id), '')").Error
}

func walletTables(store *gorm.DB) error {
	type benefit struct {
		ID          int64 `gorm:"primaryKey;autoIncrement:false"`
		Holder      exact `gorm:"size:20;not null;index:benefits_holder"`
		Participant exact `gorm:"size:512;not null"`
		Guest       bool  `gorm:"not null"`
		WorkspaceID int64 `gorm:"not null"`
		CampaignID  int64 `gorm:"not null"`
		Kind        exact `gorm:"size:16;not null"`
		Part        exact `gorm:"size:64;not null"`
		Digest      exact `gorm:"size:20;not null"`
		Currency    exact `gorm:"size:3;not null"`
		Amount      int64 `gorm:"not null"`
		Shares      int64 `gorm:"not null"`
		Spent       int64 `gorm:"not null;default:0"`
		Lapsed      int64 `gorm:"not null;default:0"`
		Revoked     bool  `gorm:"not null;default:false"`
		StartsMilli int64 `gorm:"not null"`
		EndsMilli   int64 `gorm:"not null"`
		DueMilli    int64 `gorm:"not null;index:benefits_due"`
	}
	type terms struct {
		Digest   exact  `gorm:"size:20;primaryKey"`
		Settings string `gorm:"not null"`
	}
	return createTables(store, table{"benefits", &benefit{}}, table{"benefit_terms", &terms{}})
}

func orderTables(store *gorm.DB) error {
	type order struct {
		Number      int64  `gorm:"primaryKey;autoIncrement:false;index:orders_workspace,priority:2"`
		WorkspaceID int64  `gorm:"not null;uniqueIndex:orders_id,priority:1;index:orders_workspace,priority:1"`
		OrderID     exact  `gorm:"size:512;not null;uniqueIndex:orders_id,priority:2"`
		Holder      exact  `gorm:"size:20;not null;index:orders_holder"`
		Participant exact  `gorm:"size:512;not null"`
		Status      exact  `gorm:"size:16;not null"`
		Payable     int64  `gorm:"not null"`
		Saved       int64  `gorm:"not null"`
		DueMilli    int64  `gorm:"not null;index:orders_due"`
		Terms       string `gorm:"not null"`
	}
	type refund struct {
		OrderNumber int64  `gorm:"primaryKey;autoIncrement:false"`
		Number      int64  `gorm:"primaryKey;autoIncrement:false"`
		Detail      string `gorm:"not null"`
	}
	type settings struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		Settings    string `gorm:"not null"`
	}
	type cart struct {
		Holder exact  `gorm:"size:20;primaryKey"`
		Basket string `gorm:"not null"`
	}
	return createTables(store, table{"orders", &order{}}, table{"order_refunds", &refund{}}, table{"checkout_settings", &settings{}}, table{"carts", &cart{}})
}

func statementTables(store *gorm.DB) error {
	type entry struct {
		ID          int64
		WorkspaceID int64 `gorm:"not null;index:money_entries_time,priority:1"`
		AtUnix      int64 `gorm:"not null;index:money_entries_time,priority:2"`
		CampaignID  int64 `gorm:"not null;index:money_entries_campaign"`
		Source      exact `gorm:"size:16;not null"`
		Part        exact `gorm:"size:64;not null"`
		Funder      exact `gorm:"size:512;not null"`
		OrderID     exact `gorm:"size:512;not null"`
		Issued      int64 `gorm:"not null"`
		Redeemed    int64 `gorm:"not null"`
		Refunded    int64 `gorm:"not null"`
		Expired     int64 `gorm:"not null"`
	}
	type statement struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		Number      int64  `gorm:"primaryKey;autoIncrement:false"`
		UntilUnix   int64  `gorm:"not null"`
		LastEntry   int64  `gorm:"not null"`
		Frozen      string `gorm:"not null"`
	}
	return createTables(store, table{"money_entries", &entry{}}, table{"statements", &statement{}})
}
