package migrations

import (
	"errors"
	"time"

	"gorm.io/gorm"
)

func partners(store *gorm.DB) error { return errors.Join(codeTables(store), webhookTables(store)) }

func codeTables(store *gorm.DB) error {
	type list struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:code_lists_name"`
		Name        exact  `gorm:"size:64;not null;uniqueIndex:code_lists_name"`
		Title       string `gorm:"size:120;not null"`
		Writer      exact  `gorm:"size:26;not null"`
		CreatedAt   time.Time
	}
	type page struct {
		ListID int64  `gorm:"primaryKey;autoIncrement:false"`
		Start  int64  `gorm:"primaryKey;autoIncrement:false"`
		Codes  []byte `gorm:"not null"`
	}
	type issue struct {
		ListID      int64 `gorm:"primaryKey;autoIncrement:false"`
		Number      int64 `gorm:"primaryKey;autoIncrement:false"`
		CampaignID  int64 `gorm:"not null"`
		Participant exact `gorm:"size:512;not null"`
		AtMilli     int64 `gorm:"not null"`
	}
	type upload struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null"`
		ListID      int64  `gorm:"not null;index:code_imports_list"`
		JobID       int64  `gorm:"not null"`
		State       exact  `gorm:"size:16;not null;index:code_imports_state"`
		File        string `gorm:"size:200;not null"`
		Bytes       int64  `gorm:"not null"`
		CodeColumn  string `gorm:"size:200;not null"`
		Encoding    string `gorm:"size:40;not null"`
		Author      string `gorm:"size:200;not null"`
		Expected    int64  `gorm:"not null"`
		Accepted    int64  `gorm:"not null"`
		Rejected    int64  `gorm:"not null"`
		Failure     string
		CreatedAt   time.Time
	}
	type piece struct {
		ImportID int64  `gorm:"primaryKey;autoIncrement:false"`
		Place    int64  `gorm:"primaryKey;autoIncrement:false"`
		Content  []byte `gorm:"not null"`
	}
	return errors.Join(
		createTables(store, table{"code_lists", &list{}}, table{"code_pages", &page{}}, table{"code_imports", &upload{}},
			table{"code_files", &piece{}}, table{"code_rejections", &piece{}}),
		createTables(clustered(store), table{"code_issues", &issue{}}),
	)
}

func webhookTables(store *gorm.DB) error {
	type endpoint struct {
		ID             int64
		WorkspaceID    int64  `gorm:"not null;uniqueIndex:webhook_endpoints_name"`
		Name           exact  `gorm:"size:64;not null;uniqueIndex:webhook_endpoints_name"`
		URL            string `gorm:"size:2000;not null"`
		Events         string
		Off            exact  `gorm:"size:16;not null"`
		Secret         string `gorm:"size:200;not null"`
		OldSecret      string `gorm:"size:200;not null"`
		OldUntilMilli  int64  `gorm:"not null"`
		DeliveredMilli int64  `gorm:"not null"`
		CreatedAt      time.Time
	}
	type delivery struct {
		ID           int64  `gorm:"index:webhook_deliveries_state,priority:3"`
		EndpointID   int64  `gorm:"not null;index:webhook_deliveries_state,priority:1;index:webhook_deliveries_due,priority:1"`
		State        exact  `gorm:"size:16;not null;index:webhook_deliveries_state,priority:2"`
		DueMilli     *int64 `gorm:"index:webhook_deliveries_due,priority:2"`
		MessageID    exact  `gorm:"size:64;not null"`
		Type         exact  `gorm:"size:64;not null"`
		Body         string `gorm:"not null"`
		Failures     int64  `gorm:"not null"`
		Attempts     string
		CreatedMilli int64 `gorm:"not null"`
	}
	return createTables(store, table{"webhook_endpoints", &endpoint{}}, table{"webhook_deliveries", &delivery{}})
}
