package identity

import (
	"encoding/json"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
)

// AliasPrefix starts the random id under which the books know someone who has been erased.
const AliasPrefix = "erased-"

// Subject is a participant whose data is being exported or erased.
type Subject struct {
	Participant
	Workspace int64
	// Profile is empty unless they have one.
	Profile Profile
	// Alias takes their place in what an erasure keeps.
	Alias Participant
}

// Records are one table's rows about a Subject. Each domain lists its own.
type Records struct {
	Table string
	// Find narrows a query of the table to the subject's rows.
	Find func(rows *gorm.DB, s Subject) *gorm.DB
	// Name is the rows' key in an export, and Shown are their columns there. Rows without a name are not exported.
	Name, Shown string
	// Keep gives the changes that leave a row naming nobody. Without it the rows are deleted.
	Keep func(s Subject) map[string]any
	// Scanned is for a log that has the column id, and no index that Find could use.
	// Its rows are looked for before the erasure's transaction, which would otherwise hold up every play.
	Scanned bool
	// Owed picks the rows for which the data is still needed, and Why is the string that says so. They prevent an erasure.
	Owed, Why string
}

// ByHolder is the Find of a table with the column holder.
func ByHolder(rows *gorm.DB, s Subject) *gorm.DB {
	return rows.Where("holder = ?", s.Holder(s.Workspace))
}

// InWorkspace is the Find of a table with the columns workspace_id and participant.
func InWorkspace(rows *gorm.DB, s Subject) *gorm.DB {
	return rows.Where("workspace_id = ? AND participant = ?", s.Workspace, s.ID)
}

// InCampaigns is the Find of a table with the columns campaign_id and participant.
func InCampaigns(rows *gorm.DB, s Subject) *gorm.DB {
	return s.OfCampaigns(rows).Where("participant = ?", s.ID)
}

// HeldInCampaigns is ByHolder for a table whose keys start with campaign_id.
func HeldInCampaigns(rows *gorm.DB, s Subject) *gorm.DB { return ByHolder(s.OfCampaigns(rows), s) }

// OfCampaigns narrows a table with the column campaign_id to the subject's workspace.
func (s Subject) OfCampaigns(rows *gorm.DB) *gorm.DB {
	return rows.Where("campaign_id IN (SELECT id FROM campaigns WHERE workspace_id = ?)", s.Workspace)
}

// Rename is the Keep of a table with the columns holder and participant.
func Rename(s Subject) map[string]any {
	return map[string]any{"holder": s.Alias.Holder(s.Workspace), "participant": s.Alias.ID}
}

// RenameHolder is the Keep of a table with only the column holder.
func RenameHolder(s Subject) map[string]any {
	return map[string]any{"holder": s.Alias.Holder(s.Workspace)}
}

// RenameParticipant is the Keep of a table with only the column participant.
func RenameParticipant(s Subject) map[string]any { return map[string]any{"participant": s.Alias.ID} }

// RenameWithin is Rename for a row that also has a column of JSON, which may name the participant and their accounts.
func RenameWithin(column string) func(Subject) map[string]any {
	return func(s Subject) map[string]any {
		changes := Rename(s)
		changes[column] = gorm.Expr("REPLACE(REPLACE("+column+", ?, ?), ?, ?)",
			s.Holder(s.Workspace), s.Alias.Holder(s.Workspace), JSONPair("participant", s.ID), JSONPair("participant", s.Alias.ID))
		return changes
	}
}

// JSONPair is a key with its text, as encoding/json writes them.
func JSONPair(key, text string) string {
	encoded, _ := json.Marshal(text) // text always encodes
	return `"` + key + `":` + string(encoded)
}

// Holding is the condition that a column has some text in it. MySQL's own INSTR would take "Ab" for "ab".
func Holding(tx *gorm.DB, column, text string) any {
	if db.IsMySQL(tx) {
		return gorm.Expr("INSTR(CAST("+column+" AS BINARY), CAST(? AS BINARY)) > 0", text)
	}
	return gorm.Expr("INSTR("+column+", ?) > 0", text)
}

// PhoneTail is the end of the subject's number, which is the same with a calling code or without. It is empty if they have none.
func (s Subject) PhoneTail() string {
	const shortest = 8
	digits := strings.TrimLeft(strings.Map(func(letter rune) rune {
		if letter < '0' || letter > '9' {
			return -1
		}
		return letter
	}, s.Profile.Phone), "0")
	if len(digits) < shortest {
		return ""
	}
	return digits
}

// PersonalRecords are the profile, and the entries of the audit log whose target is the participant.
func PersonalRecords() []Records {
	return []Records{
		{Table: "profiles", Find: ByHolder, Name: "profile", Shown: "nickname, email, phone, registered_at, group_names AS `groups`, device_id, created_at, updated_at"},
		{
			Table: "trail_entries", Find: aboutSubject, Scanned: true, Name: "staffActions", Shown: "action, created_at",
			Keep: func(s Subject) map[string]any { return map[string]any{"target": s.Alias.ID, "before": "", "after": ""} },
		},
	}
}

// aboutSubject finds targets that are the participant's id, or end in " / " and that.
func aboutSubject(rows *gorm.DB, s Subject) *gorm.DB {
	target, within := "target", " / "+s.ID
	if db.IsMySQL(rows) {
		target = "target COLLATE utf8mb4_bin"
	}
	return rows.Where("workspace_id = ?", s.Workspace).
		Where("(action LIKE 'hold.%' OR action LIKE 'participant.%') AND "+target+" = ? OR action IN ('support.granted', 'support.revoked') AND SUBSTR("+target+", ?) = ?",
			s.ID, -len([]rune(within)), within)
}
