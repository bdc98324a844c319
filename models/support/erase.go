package support

import "waggle/models/identity"

// PersonalRecords are the log of refusals, which is deleted.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: "refusals", Find: identity.ByHolder, Name: "refusals", Shown: "campaign_id, task, code, times, at_milli"},
	}
}
