package pool

import (
	"gorm.io/gorm"

	"waggle/models/step"
)

// MergePart is the pools' share when a guest signs in. Misses are not added up, or guests could be collected for a guaranteed prize.
func MergePart() step.MergePart {
	return step.MergePart{
		Folds: map[string]step.Fold{"misses": step.Larger, "draws": step.WithinLimits},
		Rows:  func(tx *gorm.DB, m *step.Merge) error { return m.HandOver(tx.Table(awardsTable.Name)) },
	}
}
