package membership_test

import (
	"strconv"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/membership"
	"waggle/models/step"
	"waggle/models/task"
)

const (
	day  = 24 * time.Hour
	file = `name: Test
timezone: UTC
begins: 2026-11-01
ends: 2027-11-01
status: live
memberships:
  vip: {name: VIP}
  trial: {totalDays: 30, dayCost: 50}
pools:
  wheel: {release: now, prizes: [{key: week, stock: 1, reward: [membership: {membership: vip, days: 7}]}]}
tasks:
  join: {reward: [membership: {membership: vip, days: 10}]}
  sample: {reward: [membership: {membership: trial, days: 3}]}
  spin: {reward: [draw: wheel]}
  perk: {reward: [{points: 5, when: memberDays.vip > 0}]}
`
)

func held(e *enginetest.Engine, who string) membership.Held {
	e.T.Helper()
	all, err := e.Memberships.Of(e.T.Context(), 1, identity.Participant{ID: who})
	if testenv.Require(e.T, err); len(all) == 0 {
		return membership.Held{}
	}
	return all[len(all)-1]
}

func join(e *enginetest.Engine) step.Granted { return e.Want(e.Of("join", "ann", ""), "").Rewards[0] }

func revoke(e *enginetest.Engine, granted step.Granted) int64 {
	outcome, err := e.Grants.Revoke(e.T.Context(), e.Campaign, identity.Participant{ID: "ann"}, granted, grant.Why{Reason: "test"})
	if err != nil {
		e.T.Error(err)
	}
	return outcome.Taken
}

func TestAGrantExtendsTheEndAcrossCampaigns(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		enginetest.Equal(t, e.Gets("perk", "ann", ""), "")
		enginetest.Equal(t, e.Gets("join", "ann", ""), "10 days of VIP")
		e.Clock.Advance(4 * day)
		enginetest.Equal(t, e.Gets("spin", "ann", ""), "week, 7 days of VIP")
		other, err := e.Files.Apply(t.Context(), e.Actor, "other", e.Parse(file))
		testenv.Require(t, err)
		e.Want(task.Request{Campaign: other, Task: "join", Participant: identity.Participant{ID: "ann"}}, "")
		enginetest.Equal(t, held(e, "ann").Ends, time.Date(2026, 11, 28, 0, 0, 0, 0, time.UTC))
		enginetest.Equal(t, e.Gets("perk", "ann", ""), "5 points")

		e.Clock.Advance(30 * day)
		enginetest.Equal(t, held(e, "ann").Active, false)
		enginetest.Equal(t, e.Gets("perk", "ann", ""), "")
		enginetest.Equal(t, join(e).Expires, e.Clock.Now().Add(10*day))
		totals, err := e.Memberships.Totals(t.Context(), e.Campaign, "vip")
		testenv.Require(t, err)
		enginetest.Equal(t, totals, membership.Totals{Active: 1, DaysGiven: 27})
	})
}

func TestRevokingTakesOnlyTheGrantsUnusedTime(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		first, second, third, fourth := join(e), join(e), join(e), join(e)
		e.Clock.Advance(4 * day)
		enginetest.Equal(t, revoke(e, first), 6)
		enginetest.Equal(t, revoke(e, fourth), 10)
		e.Clock.Advance(7 * day) // the second has been running since the first was cut
		enginetest.Equal(t, revoke(e, second), 3)
		enginetest.Equal(t, revoke(e, second), 3)
		enginetest.Equal(t, held(e, "ann").DaysLeft, 10)

		e.Clock.Advance(11 * day)
		join(e)
		enginetest.Equal(t, revoke(e, third), 0)
		enginetest.Equal(t, held(e, "ann").DaysLeft, 10)
	})
}

func TestMembersArePagedAndTheAuditSeesAWrongDate(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	for i := range 5 {
		e.Gets("join", strconv.Itoa(i%4), "")
	}
	seen, filter := map[string]bool{}, membership.Filter{Limit: 2}
	for range 2 {
		page, err := e.Memberships.Members(t.Context(), 1, "vip", filter)
		testenv.Require(t, err)
		seen[page[0].Participant.ID], seen[page[1].Participant.ID], filter.After = true, true, page[1].Cursor(1)
	}
	enginetest.Equal(t, len(seen), 4)

	review, err := e.Files.Review(t.Context(), e.Campaign)
	testenv.Require(t, err)
	fixed, _, _ := review.WorstCase()
	enginetest.Equal(t, fixed, 1500)

	testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec("UPDATE memberships_held SET ends_unix = 1").Error }))
	if e.Audit() == "" {
		t.Error("the audit missed changed end dates")
	}
}

func TestRaceGrantsAllCountAndTheCapHolds(t *testing.T) {
	enginetest.Race(t, file, func(nodes [2]*enginetest.Engine) {
		early := []step.Granted{join(nodes[0]), join(nodes[1])}
		enginetest.Equal(t, enginetest.AtOnce(42, func(i int) fault.Code {
			if i < len(early) {
				revoke(nodes[i], early[i])
				return ""
			}
			return nodes[i%2].Code("join", "ann", "")
		}), map[fault.Code]int{"": 42})
		enginetest.Equal(t, held(nodes[0], "ann").DaysLeft, 400)
		enginetest.Equal(t, enginetest.AtOnce(40, func(i int) fault.Code { return nodes[i%2].Code("sample", strconv.Itoa(i/4), "") }),
			map[fault.Code]int{"": 10, fault.SoldOut: 30})
	})
}
