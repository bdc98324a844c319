package sale

import "waggle/models/identity"

// PersonalRecords keep tokens, which count against stock.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: tokensTable.Name, Find: identity.HeldInCampaigns, Keep: identity.RenameWithin("terms"), Name: "saleTokens", Shown: "id AS token_id, campaign_id, sale"},
	}
}
