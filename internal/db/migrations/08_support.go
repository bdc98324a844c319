package migrations

import "gorm.io/gorm"

func support(store *gorm.DB) error {
	type refusal struct {
		Holder     exact  `gorm:"size:20;primaryKey"`
		Hour       int64  `gorm:"primaryKey;autoIncrement:false"`
		CampaignID int64  `gorm:"primaryKey;autoIncrement:false"`
		Task       exact  `gorm:"size:64;primaryKey"`
		Code       exact  `gorm:"size:32;primaryKey"`
		Times      int64  `gorm:"not null"`
		AtMilli    int64  `gorm:"not null;index:refusals_at"`
		Reason     string `gorm:"not null"`
	}
	return createTables(clustered(store), table{"refusals", &refusal{}})
}
