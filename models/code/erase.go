package code

import "waggle/models/identity"

// PersonalRecords keep that a code went out, so that it never goes out again.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: issuesTable.Name, Find: identity.InCampaigns, Keep: identity.RenameParticipant},
	}
}
