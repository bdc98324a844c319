package db

import (
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// AddTotals adds each row's column "total" to that of the row with the same key, and creates those that are missing.
// Give the rows in one order, or two nodes deadlock.
func AddTotals[T any](tx *gorm.DB, rows []T, key ...string) error {
	if len(rows) == 0 {
		return nil
	}
	sum := "total + excluded.total"
	if IsMySQL(tx) {
		sum = "total + VALUES(total)"
	}
	conflict := clause.OnConflict{DoUpdates: clause.Assignments(map[string]any{"total": gorm.Expr(sum)})}
	for _, column := range key {
		conflict.Columns = append(conflict.Columns, clause.Column{Name: column})
	}
	return tx.Clauses(conflict).CreateInBatches(rows, 40).Error
}

// Put stores a row, over the one with its primary key if there is one.
func Put(tx *gorm.DB, row any) error {
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(row).Error
}
