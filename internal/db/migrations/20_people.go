package migrations

import (
	"errors"

	"gorm.io/gorm"
)

func people(store *gorm.DB) error {
	return errors.Join(peopleStateTables(store), snapshotTables(store), peopleEventTable(store), peopleListTables(store))
}

func peopleStateTables(store *gorm.DB) error {
	type state struct {
		WorkspaceID   int64 `gorm:"primaryKey;autoIncrement:false"`
		Token         exact `gorm:"size:32;not null"`
		SnapshotID    int64 `gorm:"not null"`
		Edition       int64 `gorm:"not null"`
		Seq           int64 `gorm:"not null"`
		ListsSeq      int64 `gorm:"not null"`
		ErasedSeq     int64 `gorm:"not null"`
		RetentionDays int64 `gorm:"not null"`
		OwnEvents     bool  `gorm:"not null"`
		ImportedOnly  bool  `gorm:"not null"`
		SearchIndex   exact `gorm:"size:200;not null"`
		SearchEdition int64 `gorm:"not null"`
		SearchSeq     int64 `gorm:"not null"`
		UsedMilli     int64 `gorm:"not null"`
	}
	type usage struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Day         exact `gorm:"size:10;primaryKey"`
		Queries     int64 `gorm:"not null"`
		QueryMicros int64 `gorm:"not null"`
		BuildMicros int64 `gorm:"not null"`
	}
	type erasure struct {
		WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
		Seq         int64 `gorm:"primaryKey;autoIncrement:false"`
		Digest      exact `gorm:"size:32;not null"`
		AtMilli     int64 `gorm:"not null"`
	}
	return createTables(store, table{"people_states", &state{}}, table{"people_usage", &usage{}}, table{"people_erasures", &erasure{}})
}

func snapshotTables(store *gorm.DB) error {
	type snapshot struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:people_snapshots_workspace"`
		Stage       exact  `gorm:"size:16;not null;index:people_snapshots_stage"`
		Reindex     bool   `gorm:"not null"`
		Urgency     int64  `gorm:"not null"`
		JobID       int64  `gorm:"not null"`
		SinceSeq    int64  `gorm:"not null"`
		Attempt     int64  `gorm:"not null"`
		File        string `gorm:"size:200;not null"`
		Author      string `gorm:"size:200;not null"`
		Zone        string `gorm:"size:64;not null"`
		Options     string `gorm:"not null"`
		Features    string `gorm:"not null"`
		Reasons     string `gorm:"not null"`
		Estimate    int64  `gorm:"not null"`
		People      int64  `gorm:"not null"`
		Chunks      int64  `gorm:"not null"`
		Bytes       int64  `gorm:"not null"`
		AddedMilli  int64  `gorm:"not null"`
		TookMilli   int64  `gorm:"not null"`
	}
	type piece struct {
		SnapshotID int64  `gorm:"primaryKey;autoIncrement:false"`
		Number     int64  `gorm:"primaryKey;autoIncrement:false"`
		Content    []byte `gorm:"not null"`
	}
	type chunk struct {
		SnapshotID int64  `gorm:"primaryKey;autoIncrement:false"`
		Number     int64  `gorm:"primaryKey;autoIncrement:false"`
		Place      int64  `gorm:"primaryKey;autoIncrement:false"`
		Content    []byte `gorm:"not null"`
	}
	return createTables(store, table{"people_snapshots", &snapshot{}}, table{"people_uploads", &piece{}}, table{"people_chunks", &chunk{}})
}

func peopleEventTable(store *gorm.DB) error {
	type event struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false;index:people_events_person,priority:1;index:people_events_time,priority:1;uniqueIndex:people_events_key,priority:1"`
		Seq         int64  `gorm:"primaryKey;autoIncrement:false"`
		Participant exact  `gorm:"size:512;not null;index:people_events_person,priority:2"`
		Name        exact  `gorm:"size:256;not null"`
		AtMilli     int64  `gorm:"not null;index:people_events_time,priority:2"`
		EventKey    *exact `gorm:"size:512;uniqueIndex:people_events_key,priority:2"`
		OrderID     exact  `gorm:"size:512;not null"`
		Item        exact  `gorm:"size:800;not null"`
		Amount      int64  `gorm:"not null"`
		Lat, Lon    *float64
	}
	return createTable(clustered(store), "people_events", &event{})
}

func peopleListTables(store *gorm.DB) error {
	type list struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;uniqueIndex:people_lists_key,priority:1"`
		ListKey     *exact `gorm:"size:512;uniqueIndex:people_lists_key,priority:2"`
		Seq         int64  `gorm:"not null"`
		Size        int64  `gorm:"not null"`
		AddedMilli  int64  `gorm:"not null"`
	}
	type entry struct {
		ListID      int64   `gorm:"primaryKey;autoIncrement:false"`
		Participant exact   `gorm:"size:512;primaryKey"`
		Score       float64 `gorm:"not null"`
	}
	return errors.Join(createTable(store, "people_lists", &list{}), createTable(clustered(store), "people_list_entries", &entry{}))
}
