package grab

import (
	"gorm.io/gorm"

	"waggle/models/step"
)

// MergePart is the trip requests' share when a guest signs in.
func MergePart() step.MergePart {
	return step.MergePart{Rows: func(tx *gorm.DB, m *step.Merge) error {
		return tx.Table(tripsTable.Name).Where("holder = ?", m.From).Updates(map[string]any{
			"holder": m.To, "participant": m.Heir.ID, "guest": false, "words": gorm.Expr("SUBSTR(REPLACE(words, ?, ?), 1, ?)", m.Guest.ID, m.Heir.ID, maxWordsChars),
		}).Error
	}}
}

const maxWordsChars = 512
