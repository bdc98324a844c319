package code_test

import (
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/models/code"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

func TestAGuestsCodeIsTheAccountsOnceTheySignIn(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Work()
		imported(e, "one", "code\nAB-12\n", code.Reading{})
		e.Apply(enginetest.TenDays + "guests: true\ntasks: {spin: {reward: [code: one]}}")
		play, ann := e.Request("a-guest"), identity.Participant{ID: "ann"}
		play.Participant.Guest = true
		e.Want(play, "")
		testenv.Require(t, e.Guests.Merge(t.Context(), 1, play.Participant, ann))
		held, err := e.Codes.Held(t.Context(), e.Campaign, ann)
		if export := exported(e, "one"); err != nil || len(held) != 1 || !strings.Contains(export, "AB-12,issued,ann,") {
			t.Errorf("ann holds %v, %v, and the export is %s", held, err, export)
		}
	})
}
