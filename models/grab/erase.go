package grab

import (
	"gorm.io/gorm"

	"waggle/models/identity"
)

// PersonalRecords keep each request's route, dates and seats, which suppliers' figures count, without the phone number or any note.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{
			Table: entriesTable.Name, Keep: func(identity.Subject) map[string]any { return map[string]any{"note": ""} },
			Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
				return rows.Where("trip_id IN (SELECT id FROM trip_requests WHERE holder = ?)", s.Holder(s.Workspace))
			},
			Name: "tripSteps", Shown: "trip_id, kind, at_milli, note",
		},
		{
			Table: tripsTable.Name, Find: identity.ByHolder, Keep: keepTrip, Name: "tripRequests", Shown: "id AS trip_id, phase, created_milli, wish AS wish_json",
			Owed: "due_milli <> 0", Why: "privacy.owed.trip",
		},
	}
}
func keepTrip(s identity.Subject) map[string]any {
	changes := identity.Rename(s)
	changes["phone"], changes["digest"], changes["words"] = "", "", s.Alias.ID
	changes["wish"], changes["course"] = gorm.Expr("JSON_REMOVE(wish, '$.phone', '$.notes')"), gorm.Expr("JSON_REMOVE(course, '$.groups')")
	return changes
}
