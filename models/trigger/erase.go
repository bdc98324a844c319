package trigger

import (
	"gorm.io/gorm"

	"waggle/models/identity"
	"waggle/models/ledger"
)

// PersonalRecords keep the ids of the host's events, so that none earns twice, and which order earned which play, so that a refund still takes it back.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{
			Table: "host_events", Find: identity.InWorkspace, Scanned: true, Name: "hostEvents", Shown: "name, at_milli, order_id, item, amount, lat, lon",
			Keep: func(s identity.Subject) map[string]any {
				return map[string]any{"participant": s.Alias.ID, "item": "", "lat": nil, "lon": nil}
			},
		},
		{Table: orderPlaysTable.Name, Keep: identity.RenameParticipant, Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
			own := ledger.OperationsOf(rows.Session(&gorm.Session{NewDB: true}).Table("ledger_journal"), s.Holder(s.Workspace))
			return rows.Where("participant = ? AND op_id IN (?)", s.ID, own.Select("id"))
		}},
	}
}
