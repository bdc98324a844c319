package referral

import "waggle/models/identity"

// PersonalRecords keep both sides of each invitation, help and gift. An export does not name the friend.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: "friend_codes", Find: identity.ByHolder, Name: "friendCodes", Shown: "code"},
		{Table: favoursTable.Name, Find: identity.HeldInCampaigns, Keep: identity.RenameHolder, Name: "fromFriends", Shown: "campaign_id, kind, task, at_milli"},
		{Table: favoursTable.Name, Find: identity.InCampaigns, Keep: identity.RenameParticipant, Name: "forFriends", Shown: "campaign_id, kind, task, at_milli"},
	}
}
