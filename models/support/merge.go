package support

import (
	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/step"
)

// MergePart is the share of the log of refusals when a guest signs in. A row that the heir has for the same hour stands for both.
func MergePart() step.MergePart {
	return step.MergePart{Rows: func(tx *gorm.DB, m *step.Merge) error {
		update := "UPDATE OR IGNORE"
		if db.IsMySQL(tx) {
			update = "UPDATE IGNORE"
		}
		return tx.Exec(update+" refusals SET holder = ? WHERE holder = ?", m.To, m.From).Error
	}}
}
