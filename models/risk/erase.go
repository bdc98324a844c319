package risk

import "waggle/models/identity"

// PersonalRecords are deleted with their devices and addresses, and a play that was held with them.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: decisionsTable.Name, Find: identity.InWorkspace, Scanned: true, Name: "riskDecisions", Shown: "campaign_id, outcome, JSON_EXTRACT(finding, '$.device') AS device_json, JSON_EXTRACT(finding, '$.address') AS address_json"},
	}
}
