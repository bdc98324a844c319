package grab_test

import (
	"testing"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/grab"
	"waggle/models/identity"
)

func TestAGuestsRequestFollowsThemIntoTheirAccount(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		guest, ann := identity.Participant{ID: "a-guest", Guest: true}, identity.Participant{ID: "ann"}
		id := must(o.desk().Submit(t.Context(), guest, o.wish(""), ""))
		testenv.Require(t, o.Guests.Merge(t.Context(), 1, guest, ann))
		enginetest.Equal(t, must(o.desk().Submit(t.Context(), ann, o.wish(""), "")), id)
		enginetest.Equal(t, must(o.desk().List(t.Context(), grab.Filter{Search: "ann", Limit: 9}))[0].Traveller(), ann)
		_, err := o.desk().Submit(t.Context(), guest, o.wish("travellers: 3"), "")
		enginetest.Equal(t, fault.CodeOf(err), fault.Conflict)
	})
}
