package score

import "waggle/models/identity"

// PersonalRecords are deleted, which takes the participant off the leaderboards.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: "scores", Find: identity.HeldInCampaigns, Name: "scores", Shown: "campaign_id, board, score"},
	}
}
