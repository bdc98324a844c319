package signin

import (
	"strings"

	"gorm.io/gorm"

	"waggle/models/identity"
)

// PersonalRecords are deleted, so the same address or number signs in as someone new.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: "contact_codes", Find: ofContacts},
		{Table: "contact_accounts", Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
			return ofContacts(rows, s).Where("participant = ?", s.ID)
		}},
	}
}
func ofContacts(rows *gorm.DB, s identity.Subject) *gorm.DB {
	return rows.Where("contact_key IN ?", []string{keyOf(s.Workspace, Contact(strings.ToLower(s.Profile.Email))), keyOf(s.Workspace, Contact(s.Profile.Phone))})
}
