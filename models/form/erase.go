package form

import "waggle/models/identity"

// PersonalRecords are deleted. Votes stay counted, since their totals are accounts.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: entriesTable.Name, Find: identity.InCampaigns, Name: "forms", Shown: "campaign_id, task, at_milli, answers AS answers_json"},
	}
}
