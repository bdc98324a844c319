package reminder

import (
	"strings"

	"gorm.io/gorm"

	"waggle/models/identity"
	"waggle/models/signin"
)

// PersonalRecords are those of the profile's address and number. They are deleted.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: "reminders", Scanned: true, Name: "reminders", Shown: "campaign_id, contact, state, created_milli", Find: ofContacts},
	}
}
func ofContacts(rows *gorm.DB, s identity.Subject) *gorm.DB {
	own := rows.Session(&gorm.Session{NewDB: true}).Where("mailbox = ?", signin.Contact(strings.ToLower(s.Profile.Email)).Mailbox())
	if tail := s.PhoneTail(); tail != "" {
		own = own.Or("mailbox LIKE ?", "+%"+tail)
	}
	return s.OfCampaigns(rows).Where(own)
}
