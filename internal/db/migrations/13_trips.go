package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func trips(store *gorm.DB) error { return errors.Join(supplierTables(store), tripTables(store)) }

func supplierTables(store *gorm.DB) error {
	type network struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Revision    int64 `gorm:"not null"`
		Policy      *string
		Places      *string
	}
	type supplier struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:suppliers_slug"`
		Slug        exact  `gorm:"size:64;not null;uniqueIndex:suppliers_slug"`
		Terms       string `gorm:"not null"`
		Managers    *string
	}
	type customizer struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:customizers_key"`
		HostID      exact  `gorm:"size:512;not null;uniqueIndex:customizers_key"`
		SupplierID  int64  `gorm:"not null"`
		Name        string `gorm:"size:80;not null"`
		Tier        int64  `gorm:"not null"`
		Email       string `gorm:"size:254;not null"`
		Phone       string `gorm:"size:40;not null"`
		OnDuty      bool   `gorm:"not null"`
		Paused      bool   `gorm:"not null"`
		Removed     bool   `gorm:"not null"`
	}
	return createTables(store, table{"supplier_networks", &network{}}, table{"suppliers", &supplier{}}, table{"customizers", &customizer{}})
}

func tripTables(store *gorm.DB) error {
	type request struct {
		ID           int64  `gorm:"primaryKey;autoIncrement:false;index:trip_requests_all,priority:2;index:trip_requests_phase,priority:3;index:trip_requests_listed,priority:3"`
		WorkspaceID  int64  `gorm:"not null;index:trip_requests_all,priority:1;index:trip_requests_phase,priority:1;index:trip_requests_listed,priority:1"`
		Holder       exact  `gorm:"size:20;not null;index:trip_requests_holder"`
		Participant  exact  `gorm:"size:512;not null"`
		Guest        bool   `gorm:"not null"`
		Digest       exact  `gorm:"size:32;not null"`
		Words        string `gorm:"size:512;not null"`
		Phone        string `gorm:"size:40;not null"`
		Wish         string `gorm:"not null"`
		Course       string `gorm:"not null"`
		Phase        exact  `gorm:"size:16;not null;index:trip_requests_phase,priority:2"`
		Listed       bool   `gorm:"not null;index:trip_requests_listed,priority:2"`
		DueMilli     int64  `gorm:"not null;index:trip_requests_due"`
		Reached      int64  `gorm:"not null"`
		CreatedMilli int64  `gorm:"not null"`
		WaitedMilli  int64  `gorm:"not null"`
	}
	type seat struct {
		TripID         int64 `gorm:"primaryKey;autoIncrement:false;index:trip_seats_customizer,priority:2;index:trip_seats_supplier,priority:2;index:trip_seats_state,priority:3"`
		Number         int64 `gorm:"primaryKey;autoIncrement:false"`
		WorkspaceID    int64 `gorm:"not null;index:trip_seats_state,priority:1"`
		CustomizerID   int64 `gorm:"not null;index:trip_seats_customizer,priority:1"`
		SupplierID     int64 `gorm:"not null;index:trip_seats_supplier,priority:1"`
		State          exact `gorm:"size:16;not null;index:trip_seats_state,priority:2"`
		Via            exact `gorm:"size:16;not null"`
		OfferedMilli   int64 `gorm:"not null"`
		TakenMilli     int64 `gorm:"not null"`
		ContactedMilli int64 `gorm:"not null"`
		EndedMilli     int64 `gorm:"not null"`
		RemindMilli    int64 `gorm:"not null"`
		DueMilli       int64 `gorm:"not null"`
		Revision       int64 `gorm:"not null"`
		ChangesAsked   bool  `gorm:"not null"`
		Stars          int64 `gorm:"not null"`
		Notes          int64 `gorm:"not null"`
	}
	type plan struct {
		TripID       int64  `gorm:"primaryKey;autoIncrement:false"`
		Seat         int64  `gorm:"primaryKey;autoIncrement:false"`
		Revision     int64  `gorm:"primaryKey;autoIncrement:false"`
		CustomizerID int64  `gorm:"not null;index:trip_plans_customizer,priority:1"`
		SentMilli    int64  `gorm:"not null;index:trip_plans_customizer,priority:2"`
		Proposal     string `gorm:"not null"`
	}
	type entry struct {
		ID           int64  `gorm:"primaryKey;autoIncrement:false;index:trip_entries_recent,priority:2"`
		WorkspaceID  int64  `gorm:"not null;index:trip_entries_recent,priority:1"`
		TripID       int64  `gorm:"not null;index:trip_entries_trip"`
		Step         int64  `gorm:"not null"`
		Kind         exact  `gorm:"size:16;not null"`
		AtMilli      int64  `gorm:"not null"`
		CustomizerID int64  `gorm:"not null"`
		SupplierID   int64  `gorm:"not null"`
		Author       string `gorm:"size:120;not null"`
		Note         string `gorm:"not null"`
		Amount       int64  `gorm:"not null"`
	}
	return errors.Join(
		createTables(store, table{"trip_requests", &request{}}, table{"trip_plans", &plan{}}, table{"trip_entries", &entry{}}),
		createTable(clustered(store), "trip_seats", &seat{}),
	)
}
