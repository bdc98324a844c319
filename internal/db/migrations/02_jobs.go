package migrations

import "gorm.io/gorm"

func jobs(store *gorm.DB) error {
	type job struct {
		ID          int64  `gorm:"primaryKey;autoIncrement"`
		WorkspaceID int64  `gorm:"not null"`
		Kind        exact  `gorm:"size:64;not null"`
		Schedule    *exact `gorm:"size:64;uniqueIndex:jobs_schedule"`
		Payload     []byte
		State       exact  `gorm:"size:16;not null"`
		DueMilli    *int64 `gorm:"index:jobs_due"`
		Claims      int64  `gorm:"not null"`
		Attempts    int64  `gorm:"not null"`
		Accepted    int64  `gorm:"not null"`
		Rejected    int64  `gorm:"not null"`
		Detail      []byte
		EndedMilli  *int64 `gorm:"index:jobs_ended"`
	}
	return createTables(store, table{"jobs", &job{}})
}
