package experiment_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/experiment"
	"waggle/models/identity"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func file(settings string) string {
	return enginetest.TenDays + `guests: true
tasks:
  spin: {reward: [{points: 5, cost: 5, arm: x/a}, {points: 9, cost: 9, arm: x/b}]}
  wave: {reward: [points: 1]}
experiments: {x: {arms: [{name: Five}, {name: Nine}], ` + settings + "}}"
}

func report(e *enginetest.Engine) experiment.Report {
	e.T.Helper()
	testenv.Require(e.T, e.Results.CatchUp(e.T.Context()))
	found, err := e.Experiments.Parts.Get(e.T.Context(), e.Campaign, "x")
	testenv.Require(e.T, err)
	r, err := e.Experiments.Report(e.T.Context(), e.Campaign, found, i18n.English, e.Clock.Now())
	testenv.Require(e.T, err)
	return r
}

func assign(e *enginetest.Engine, who identity.Participant, device string) experiment.Assignment {
	e.T.Helper()
	assigned, err := e.Experiments.Assign(e.T.Context(), e.Campaign, "x", e.Clock.Now(), experiment.UnitOf(1, who, device))
	testenv.Require(e.T, err)
	return assigned[0]
}

func TestRewardsByArmFromDraftToWinner(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays+"experiments: {x: {arms: [{name: A}]}}"), "nothing to be compared with")
		enginetest.WantFault(t, e.TryApply(file("keep: c")), "keep", "a, b")
		enginetest.WantFault(t, e.TryApply(strings.Replace(file("traffic: 5"), "x/b", "x/c", 1)), "x/c")
		e.Apply(file("holdout: 20, expected: 20"))
		if got, r := e.Gets("spin", "early", ""), report(e); got != "5 points" || r.Exposed != 0 || r.SampleSize < 10_000 {
			t.Errorf("a draft gave %q, and its report is %+v", got, r)
		}

		const people = 600
		gets := make([]string, people)
		everyone := func(do func(i int, who string)) {
			e.Clock.Advance(time.Minute)
			enginetest.AtOnce(people, func(i int) fault.Code { do(i, fmt.Sprint(i)); return "" })
		}
		e.Apply(file("holdout: 20, status: running"))
		everyone(func(i int, who string) { gets[i] = e.Gets("spin", who, "") })
		counts, returned := map[string]int64{}, map[string]int64{}
		comesBack := func(i int) bool { return i%10 < map[string]int{"": 1, "5 points": 2, "9 points": 8}[gets[i]] }
		for i, each := range gets {
			if counts[each]++; comesBack(i) {
				returned[each]++
			}
		}
		everyone(func(i int, who string) {
			if comesBack(i) {
				e.Code("wave", who, "")
			}
		})
		r := report(e)
		for i, each := range []string{"5 points", "9 points", ""} {
			arm := r.Arms[i]
			enginetest.Equal(t, []int64{arm.Exposed, arm.Measures[experiment.Play].Converted, arm.Cost}, []int64{counts[each], returned[each], counts[each] * []int64{5, 9, 0}[i]})
		}
		if r.Verdict != experiment.Winner || r.Best != "b" || r.OverHoldout[experiment.Play].Sign() != 1 {
			t.Errorf("%+v", r)
		}

		enginetest.WantFault(t, e.TryApply(file("holdout: 30, status: running")), "holdout", "cannot change")
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays), "Stop it before")
		zero := identity.Participant{ID: "0"}
		before := assign(e, zero, "")
		e.Apply(file("holdout: 20, status: running, traffic: 0.1"))
		enginetest.Equal(t, assign(e, zero, ""), before)

		exported, err := e.Experiments.ExportPerson(t.Context(), 1, zero)
		if testenv.Require(t, err); exported == nil {
			t.Error("a member has no export")
		}
		testenv.Require(t, e.Experiments.ErasePerson(t.Context(), 1, zero))
		exported, _ = e.Experiments.ExportPerson(t.Context(), 1, zero)
		enginetest.Equal(t, exported, nil)

		e.Apply(file("holdout: 20, status: stopped, keep: b"))
		for i := range 10 {
			enginetest.Equal(t, e.Gets("spin", fmt.Sprint(i), ""), "9 points")
		}
		after := report(e)
		enginetest.Equal(t, fmt.Sprint(after.Exposed, after.Explanation), fmt.Sprint(people, r.Explanation))
	})
}

func TestAVisitorKeepsTheirArmAsGuestAndSignedIn(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file("status: running"))
		expose := func(assigned experiment.Assignment) {
			testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error { return experiment.Expose(tx, assigned) }))
		}
		const people = 12
		for i := range people {
			device, guest, member := fmt.Sprint("phone", i), identity.Participant{ID: fmt.Sprint("g", i), Guest: true}, identity.Participant{ID: fmt.Sprint("m", i)}
			viewed, played := assign(e, identity.Participant{}, device), assign(e, guest, device)
			// The view waits in a node's memory, and may be stored after the play.
			if i%2 == 0 {
				expose(viewed)
			}
			expose(played)
			expose(viewed)
			testenv.Require(t, e.Guests.Merge(t.Context(), 1, guest, member))
			signedIn := assign(e, member, device)
			expose(signedIn)
			report(e)
			enginetest.Equal(t, []string{played.Arm, signedIn.Arm, assign(e, member, "laptop").Arm}, []string{viewed.Arm, viewed.Arm, viewed.Arm})
		}
		enginetest.Equal(t, report(e).Exposed, people)
	})
}
