package wallet

import "waggle/models/identity"

// PersonalRecords keep red packets and coupons, which budgets and statements count. They lapse when their time is over.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: benefitsTable.Name, Find: identity.ByHolder, Keep: identity.Rename, Name: "wallet", Shown: "campaign_id, kind, part, currency, amount, spent, lapsed, starts_milli, ends_milli"},
	}
}
