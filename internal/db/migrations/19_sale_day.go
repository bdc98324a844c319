package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func saleDay(store *gorm.DB) error {
	return errors.Join(tokenTable(store), riskTables(store), catalogTables(store), entryTables(store))
}

func tokenTable(store *gorm.DB) error {
	type token struct {
		ID          int64  `gorm:"primaryKey;autoIncrement:false"`
		WorkspaceID int64  `gorm:"not null"`
		CampaignID  int64  `gorm:"not null;index:sale_tokens_sale,priority:1"`
		Sale        exact  `gorm:"size:64;not null;index:sale_tokens_sale,priority:2"`
		Holder      exact  `gorm:"size:20;not null;index:sale_tokens_sale,priority:3"`
		Participant exact  `gorm:"size:512;not null"`
		Stage       int64  `gorm:"not null"`
		DueMilli    int64  `gorm:"not null;index:sale_tokens_due"`
		Terms       string `gorm:"not null"`
	}
	return createTables(store, table{"sale_tokens", &token{}})
}

func riskTables(store *gorm.DB) error {
	type scene struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		Slug        exact  `gorm:"size:64;primaryKey"`
		Settings    string `gorm:"not null"`
	}
	type decision struct {
		ID          int64  `gorm:"primaryKey;autoIncrement:false;index:risk_decisions_workspace,priority:2;index:risk_decisions_outcome,priority:3"`
		WorkspaceID int64  `gorm:"not null;index:risk_decisions_workspace,priority:1;index:risk_decisions_outcome,priority:1"`
		Outcome     exact  `gorm:"size:16;not null;index:risk_decisions_outcome,priority:2"`
		CampaignID  int64  `gorm:"not null"`
		Participant exact  `gorm:"size:512;not null"`
		Guest       bool   `gorm:"not null"`
		Finding     string `gorm:"not null"`
		Withheld    string `gorm:"not null"`
		Reviewer    string `gorm:"size:200;not null"`
	}
	return createTables(store, table{"risk_scenes", &scene{}}, table{"risk_decisions", &decision{}})
}

func catalogTables(store *gorm.DB) error {
	type stamp struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Stamp       exact `gorm:"size:32;not null"`
	}
	type shop struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:shops_code,priority:1"`
		Code        exact  `gorm:"size:512;not null;uniqueIndex:shops_code,priority:2"`
		Words       string `gorm:"not null"`
		Settings    string `gorm:"not null"`
	}
	type merchant struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Email       exact `gorm:"size:800;primaryKey"`
		Shop        exact `gorm:"size:512;not null"`
	}
	type product struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:products_code,priority:1;index:products_shop,priority:1;index:products_batch,priority:1"`
		Code        exact  `gorm:"size:512;not null;uniqueIndex:products_code,priority:2"`
		Shop        exact  `gorm:"size:512;not null;index:products_shop,priority:2"`
		Batch       int64  `gorm:"not null;index:products_batch,priority:2"`
		Words       string `gorm:"not null"`
		Settings    string `gorm:"not null"`
	}
	type index struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Alias       exact `gorm:"size:64;not null"`
		Batches     int64 `gorm:"not null"`
	}
	return createTables(store, table{"catalog_stamps", &stamp{}}, table{"shops", &shop{}}, table{"shop_merchants", &merchant{}}, table{"products", &product{}},
		table{"product_indexes", &index{}})
}

func entryTables(store *gorm.DB) error {
	type entry struct {
		ID         int64
		CampaignID int64  `gorm:"not null;uniqueIndex:sale_entries_product,priority:2;index:sale_entries_shop,priority:1"`
		CallKey    exact  `gorm:"size:64;not null;uniqueIndex:sale_entries_product,priority:3"`
		ProductID  int64  `gorm:"not null;uniqueIndex:sale_entries_product,priority:1"`
		Shop       exact  `gorm:"size:512;not null;index:sale_entries_shop,priority:2"`
		Category   exact  `gorm:"size:512;not null"`
		Words      string `gorm:"not null"`
		ListPrice  int64  `gorm:"not null"`
		Price      int64  `gorm:"not null"`
		Sold       int64  `gorm:"not null"`
		Status     exact  `gorm:"size:16;not null"`
		Reason     string `gorm:"not null"`
	}
	type joiner struct {
		CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
		CallKey    exact `gorm:"size:64;primaryKey"`
		Shop       exact `gorm:"size:512;primaryKey"`
	}
	return createTables(store, table{"sale_entries", &entry{}}, table{"allowance_shops", &joiner{}})
}
