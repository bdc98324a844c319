package delivery

import (
	"gorm.io/gorm"

	"waggle/models/identity"
)

// PersonalRecords take the participant out of every line, keep their turns for the pushes' figures, and keep an opt-out under their holder alone.
func PersonalRecords() []identity.Records {
	const recipients = "push_recipients"
	return []identity.Records{
		{Table: recipients, Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
			return identity.ByHolder(rows, s).Where("fate IN ?", []Fate{waiting, claimed})
		}},
		{
			Table: recipients, Find: identity.ByHolder, Keep: identity.Rename,
			Name: "pushes", Shown: "(SELECT slug FROM pushes WHERE id = push_id) AS push, fate AS outcome, at_milli, converted_milli",
		},
		{
			Table: "opt_outs", Find: identity.ByHolder, Keep: func(identity.Subject) map[string]any { return map[string]any{"participant": ""} },
			Name: "optOut", Shown: "source, at_milli",
		},
	}
}
