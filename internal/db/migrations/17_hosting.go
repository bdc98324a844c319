package migrations

import "gorm.io/gorm"

func hosting(store *gorm.DB) error {
	type site struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		Workspace   exact  `gorm:"size:64;not null"`
		Origin      string `gorm:"size:300;not null"`
		State       exact  `gorm:"size:16;not null"`
		Holds       *exact `gorm:"size:253;uniqueIndex:hosting_sites_holds"`
		Proof       exact  `gorm:"size:64;not null"`
		TestKey     exact  `gorm:"size:26;not null"`
		Embedding   string `gorm:"not null"`
		WeChat      string `gorm:"column:wechat;not null"`
		Revision    int64  `gorm:"not null"`
	}
	type channel struct {
		Ticket             exact `gorm:"size:2000;not null;default:''"`
		TicketUntilMilli   int64 `gorm:"not null;default:0"`
		TicketRenewalMilli int64 `gorm:"not null;default:0"`
	}
	channels := store.Table("notice_channels").Migrator()
	for _, column := range []string{"Ticket", "TicketUntilMilli", "TicketRenewalMilli"} {
		if channels.HasColumn(&channel{}, column) {
			continue
		}
		if err := channels.AddColumn(&channel{}, column); err != nil {
			return err
		}
	}
	return createTable(store, "hosting_sites", &site{})
}
