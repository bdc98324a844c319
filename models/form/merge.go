package form

import (
	"gorm.io/gorm"

	"waggle/models/step"
)

// MergePart is the forms' share when a guest signs in. Votes stay counted, because the totals have been shown.
func MergePart() step.MergePart {
	return step.MergePart{Rows: func(tx *gorm.DB, m *step.Merge) error {
		return tx.Table(entriesTable.Name).Where("participant = ? AND guest", m.Guest.ID).Updates(map[string]any{"participant": m.Heir.ID, "guest": false}).Error
	}}
}

// Admits one vote, unless people may vote again.
func (v Vote) Admits(play step.Past, others []step.Past) bool {
	return v.Again || step.Whole.CountBeside(play, others, "voted") == 0
}
