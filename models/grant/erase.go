package grant

import (
	"waggle/models/identity"
	"waggle/models/step"
)

// PersonalRecords keep what was given and taken back, without the reasons that staff wrote.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: step.GrantsTable.Name, Find: identity.ByHolder, Keep: identity.RenameHolder, Name: "rewards", Shown: "campaign_id, at_milli, detail AS reward_json"},
		{
			Table: revocationsTable.Name, Find: identity.ByHolder, Name: "revocations", Shown: "campaign_id, at_milli, detail AS reward_json, taken, reason",
			Keep: func(s identity.Subject) map[string]any {
				changes := identity.Rename(s)
				changes["reason"] = ""
				return changes
			},
		},
	}
}
