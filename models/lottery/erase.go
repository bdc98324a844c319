package lottery

import "waggle/models/identity"

// PersonalRecords keep tickets and wins, so that each draw can still be repeated. Who is in the running for a lucky moment is deleted.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: ticketsTable.Name, Find: identity.ByHolder, Keep: identity.Rename, Name: "lotteryTickets", Shown: "campaign_id, lottery, number, amount, at_milli"},
		{Table: "lottery_winners", Find: identity.ByHolder, Keep: identity.Rename, Name: "lotteryWins", Shown: "campaign_id, lottery, place, ticket, prize"},
		{Table: entriesTable.Name, Find: identity.HeldInCampaigns, Name: "luckyEntries", Shown: "campaign_id, series, at_milli"},
		{Table: winsTable.Name, Find: identity.HeldInCampaigns, Keep: identity.Rename, Name: "luckyWins", Shown: "campaign_id, series, due_milli, prize"},
		{Table: "lucky_series", Find: identity.InCampaigns, Keep: identity.RenameParticipant},
	}
}
