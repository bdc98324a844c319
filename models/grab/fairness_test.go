package grab_test

import (
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/models/engine/enginetest"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
)

func TestOneHoldersNotesAndRevisionsLeaveRoomForTheOthers(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		d, id := o.desk(), o.ask("")
		o.want("", id, "a1", "b1")
		for range grab.MaxNotes {
			must(d.Contact(t.Context(), id, o.who("a1"), "Again"))
		}
		for price := range grab.MaxRevisions {
			enginetest.Equal(t, o.plan(id, "a1", price+1), "")
		}
		enginetest.Equal(t, []fault.Code{
			codeOf(d.Contact(t.Context(), id, o.who("a1"), "Again")), o.plan(id, "a1", 999),
			codeOf(d.Contact(t.Context(), id, o.who("b1"), "Hello")), o.plan(id, "b1", 999),
		}, []fault.Code{fault.LimitReached, fault.LimitReached, "", ""})
		latest := must(d.LatestPlans(t.Context(), o.trip(id)))
		enginetest.Equal(t, []int64{int64(len(latest)), latest[0].Revision, latest[1].Revision}, []int64{2, grab.MaxRevisions, 1})
	})
}

func TestAReportOfARealRequestCountsAsGivingUp(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		id := o.ask("")
		o.want("", id, "a1")
		must(o.desk().Report(t.Context(), id, o.who("a1"), "Fake"))
		must(o.desk().Judge(t.Context(), id, false))
		enginetest.Equal(t, o.standing(id), "waiting a:released")
		enginetest.Equal(t, must(o.desk().Scorecards(t.Context(), nil))[o.who("a1").ID].Dropped, 1)
	})
}

func TestChangesThatAreNeverMadeFreeTheSeat(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		id := o.ask("")
		o.want("", id, "a1", "b1")
		for seat, key := range []string{"a1", "b1"} {
			o.plan(id, key, 100)
			must(o.desk().AskChanges(t.Context(), id, int64(seat+1), "Cheaper"))
		}
		o.plan(id, "b1", 90)
		o.pass(24 * time.Hour)
		enginetest.Equal(t, o.standing(id), "planned a:missed b:held")
	})
}

func TestAWithdrawnOfferGivesNoHeadStart(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		o.put("b", "{name: B, customizers: [{id: b1, tier: 3}]}")
		o.policy("{dispatchTo: 4}")
		id := o.ask("theme: corporate, wanted: 1")
		must(o.desk().Assign(t.Context(), id, o.who("a1")))
		o.want(fault.Full, id, "b1")
		must(o.desk().Release(t.Context(), id, o.who("a1"), ""))
		o.want(fault.TierNotOpen, id, "b1")
	})
}

func TestAViewerCanNeitherExportNorSearchOutAContact(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		id := o.ask("from: Call 139 0000 5678")
		viewer := must(o.trips.Desk(t.Context(), identity.Actor{Workspace: o.Actor.Workspace}))
		found := func(d grab.Desk, search string) (ids []ledger.ID) {
			for _, trip := range must(d.List(t.Context(), grab.Filter{Search: search, Limit: 9})) {
				ids = append(ids, trip.ID)
			}
			return ids
		}
		enginetest.Equal(t, [][]ledger.ID{found(o.desk(), "138000"), found(viewer, "Kyoto"), found(viewer, "138000"), found(viewer, "139 0")}, [][]ledger.ID{{id}, {id}, nil, nil})
		var csv strings.Builder
		if err := viewer.Export(t.Context(), &csv, grab.Filter{}); err != nil || !strings.Contains(csv.String(), "Call •••") || strings.Contains(csv.String(), "0000 1234") {
			t.Errorf("the export is %s, %v", &csv, err)
		}
	})
}
