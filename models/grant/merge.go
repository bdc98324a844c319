package grant

import (
	"errors"

	"gorm.io/gorm"

	"waggle/models/step"
)

// MergePart is the grants' share when a guest signs in. It comes after the parts that look for the guest's grants.
func MergePart() step.MergePart {
	return step.MergePart{Rows: func(tx *gorm.DB, m *step.Merge) error {
		return errors.Join(
			tx.Table(step.GrantsTable.Name).Where("holder = ?", m.From).Update("holder", m.To).Error,
			m.HandOver(tx.Table(revocationsTable.Name)),
		)
	}}
}

// CanRevoke reports whether a grant of the kind can be taken back at all.
func (s *Grants) CanRevoke(kind string) bool {
	granting, _ := s.kinds.Granting(kind)
	return granting.Revoke != nil
}

// Given lists all that a holder was given of one kind, newest first.
func Given(tx *gorm.DB, holder, kind string) (held []Held, err error) {
	err = tx.Table(step.GrantsTable.Name).Where("holder = ? AND kind = ?", holder, kind).Order("id DESC").Find(&held).Error
	return held, err
}

// Amend stores other details for one of a holder's grants.
func Amend(tx *gorm.DB, holder string, granted step.Granted) error {
	return tx.Table(step.GrantsTable.Name).Where("holder = ? AND id = ?", holder, int64(granted.ID)).Updates(Held{Granted: granted}).Error
}
