package pool

import (
	"gorm.io/gorm"

	"waggle/models/identity"
)

// PersonalRecords keep the awards, which count against stock, without the addresses that they went to.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{
			Table: deliveriesTable.Name, Name: "deliveries", Shown: "campaign_id, award_id, recipient, phone, address, tracking, claimed_milli, fulfilled_milli",
			Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
				return rows.Where("(campaign_id, award_id) IN (SELECT campaign_id, id FROM awards WHERE holder = ?)", s.Holder(s.Workspace))
			},
			Keep: func(identity.Subject) map[string]any {
				return map[string]any{"recipient": "", "phone": "", "address": "", "tracking": ""}
			},
			Owed: "fulfilled_milli = 0 AND address <> ''", Why: "privacy.owed.prize",
		},
		{Table: awardsTable.Name, Find: identity.ByHolder, Keep: identity.Rename, Name: "awards", Shown: "id AS award_id, campaign_id, pool, prize, status, won_milli"},
	}
}
