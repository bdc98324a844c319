package membership

import "waggle/models/identity"

// PersonalRecords keep the time that was given.
func PersonalRecords() []identity.Records {
	return []identity.Records{
		{Table: heldTable.Name, Find: identity.ByHolder, Keep: identity.Rename, Name: "memberships", Shown: "membership, name, since_unix * 1000 AS since_milli, ends_unix * 1000 AS ends_milli"},
	}
}
