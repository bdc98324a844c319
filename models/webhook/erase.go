package webhook

import (
	"gorm.io/gorm"

	"waggle/models/identity"
)

// PersonalRecords are the messages that name the participant or their number, sent or not.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: "webhook_deliveries", Scanned: true, Name: "webhooks", Shown: "type, state, created_milli", Find: naming},
	}
}
func naming(rows *gorm.DB, s identity.Subject) *gorm.DB {
	named := rows.Session(&gorm.Session{NewDB: true}).Where(identity.Holding(rows, "body", identity.JSONPair("participant", s.ID)))
	if tail := s.PhoneTail(); tail != "" {
		named = named.Or("body LIKE ?", `%"to":"+%`+tail+`"%`)
	}
	return rows.Where("endpoint_id IN (SELECT id FROM webhook_endpoints WHERE workspace_id = ?)", s.Workspace).Where(named)
}
