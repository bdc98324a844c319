package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func operations(store *gorm.DB) error {
	type userSubject struct {
		UserID  int64 `gorm:"primaryKey;autoIncrement:false"`
		Subject exact `gorm:"size:64;not null;uniqueIndex:user_subjects_subject"`
	}
	err := errors.Join(createTable(store, "user_subjects", &userSubject{}), warRoomTables(store), approvalTables(store), reconcileTables(store))
	if err != nil || store.Migrator().HasIndex("ledger_mentions", "ledger_mentions_op") {
		return err
	}
	return store.Exec("CREATE INDEX ledger_mentions_op ON ledger_mentions (op_id)").Error
}

func warRoomTables(store *gorm.DB) error {
	type beat struct {
		Name      exact  `gorm:"size:300;primaryKey"`
		SeenMilli int64  `gorm:"not null"`
		Health    string `gorm:"not null"`
	}
	type answers struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Seconds     int64 `gorm:"primaryKey;autoIncrement:false"`
		StartUnix   int64 `gorm:"primaryKey;autoIncrement:false"`
		Name        exact `gorm:"size:48;primaryKey"`
		Total       int64 `gorm:"not null"`
	}
	type reading struct {
		CampaignID int64  `gorm:"primaryKey;autoIncrement:false"`
		AtUnix     int64  `gorm:"primaryKey;autoIncrement:false"`
		Revision   int64  `gorm:"not null"`
		Counts     string `gorm:"not null"`
	}
	type alert struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:alerts_state"`
		State       exact  `gorm:"size:16;not null;index:alerts_state"`
		Kind        exact  `gorm:"size:32;not null"`
		Subject     exact  `gorm:"size:300;not null"`
		Words       string `gorm:"not null"`
		Path        string `gorm:"size:300;not null"`
		OpenedMilli int64  `gorm:"not null"`
		SeenMilli   int64  `gorm:"not null"`
		TakenBy     string `gorm:"size:200;not null"`
	}
	type alertSettings struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		Settings    string `gorm:"not null"`
	}
	return errors.Join(
		createTables(clustered(store), table{"node_beats", &beat{}}, table{"answer_counts", &answers{}}),
		createTables(store, table{"burn_readings", &reading{}}, table{"alerts", &alert{}}, table{"alert_settings", &alertSettings{}}),
	)
}

func approvalTables(store *gorm.DB) error {
	type policy struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Required    bool  `gorm:"not null"`
	}
	type request struct {
		ID           int64
		WorkspaceID  int64  `gorm:"not null;index:approval_requests_state"`
		State        exact  `gorm:"size:16;not null;index:approval_requests_state"`
		Slug         exact  `gorm:"size:64;not null"`
		Name         string `gorm:"size:200;not null"`
		GoesLive     bool   `gorm:"not null"`
		Cost         string `gorm:"not null"`
		FileBefore   string `gorm:"not null"`
		FileAfter    string `gorm:"not null"`
		Digest       exact  `gorm:"size:32;not null"`
		AskerKind    exact  `gorm:"size:16;not null"`
		AskerID      int64  `gorm:"not null"`
		AskerName    string `gorm:"size:200;not null"`
		AskedMilli   int64  `gorm:"not null"`
		Decider      string `gorm:"size:200;not null"`
		DecidedMilli int64  `gorm:"not null"`
		Note         string `gorm:"size:500;not null"`
	}
	type freeze struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:freezes_workspace"`
		Name        string `gorm:"size:200;not null"`
		BeginsMilli int64  `gorm:"not null"`
		EndsMilli   int64  `gorm:"not null"`
	}
	type override struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		ActorKind   exact  `gorm:"size:16;primaryKey"`
		ActorID     int64  `gorm:"primaryKey;autoIncrement:false"`
		UntilMilli  int64  `gorm:"not null"`
		Reason      string `gorm:"size:500;not null"`
	}
	return createTables(store, table{"approval_policies", &policy{}}, table{"approval_requests", &request{}},
		table{"freezes", &freeze{}}, table{"freeze_overrides", &override{}})
}

func reconcileTables(store *gorm.DB) error {
	type run struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		CheckKey    exact  `gorm:"size:80;primaryKey"`
		DueMilli    int64  `gorm:"not null"`
		RanMilli    int64  `gorm:"not null"`
		Compared    int64  `gorm:"not null"`
		Found       int64  `gorm:"not null"`
		Failure     string `gorm:"not null"`
	}
	type difference struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:differences_check"`
		CheckKey    exact  `gorm:"size:80;not null;index:differences_check"`
		State       exact  `gorm:"size:16;not null;index:differences_state"`
		Subject     string `gorm:"not null"`
		Words       string `gorm:"not null"`
		FoundMilli  int64  `gorm:"not null"`
		EndedMilli  int64  `gorm:"not null"`
		AcceptedBy  string `gorm:"size:200;not null"`
		Note        string `gorm:"size:500;not null"`
	}
	type comparison struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		Slug        exact  `gorm:"size:64;primaryKey"`
		Settings    string `gorm:"not null"`
	}
	type statement struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:partner_statements_slug"`
		Slug        exact  `gorm:"size:64;not null;uniqueIndex:partner_statements_slug"`
		File        string `gorm:"size:255;not null"`
		KeyColumn   string `gorm:"size:255;not null"`
		Encoding    string `gorm:"size:32;not null"`
		Header      string `gorm:"not null"`
		RowCount    int64  `gorm:"not null"`
		AddedMilli  int64  `gorm:"not null"`
	}
	type piece struct {
		StatementID int64 `gorm:"primaryKey;autoIncrement:false"`
		Number      int64 `gorm:"primaryKey;autoIncrement:false"`
		Content     []byte
	}
	return createTables(store, table{"check_runs", &run{}}, table{"differences", &difference{}}, table{"comparisons", &comparison{}},
		table{"partner_statements", &statement{}}, table{"partner_statement_pieces", &piece{}})
}
