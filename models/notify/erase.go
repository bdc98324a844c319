package notify

import (
	"strings"

	"gorm.io/gorm"

	"waggle/models/identity"
)

// PersonalRecords are the notices to the participant's id or address, sent or not. Those to staff are no participant's.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: "notice_deliveries", Scanned: true, Name: "notices", Shown: "channel, state, title, created_milli", Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
			return rows.Where("workspace_id = ? AND user_id = 0", s.Workspace).Where("HEX(recipient) = HEX(?) OR recipient <> '' AND LOWER(recipient) = ?", s.ID, strings.ToLower(s.Profile.Email))
		}},
	}
}
