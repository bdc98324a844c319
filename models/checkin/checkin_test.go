package checkin_test

import (
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/checkin"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

const tasks = "tasks: {sign: {command: MSign_Command, reward: [{chances: 1, when: streak % 3 == 0}], afterCommand: MSign_Command_After}}"

func TestAStreakFollowsCalendarDaysAcrossAClockChange(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply("{name: T, timezone: Europe/Berlin, begins: 2027-10-01, ends: 2027-12-01, status: live, " + tasks + "}")
		for _, each := range []struct {
			at              string
			streak, rewards int
		}{
			{"2027-10-30T23:59:00+02:00", 1, 0},
			{"2027-10-31T00:00:00+02:00", 2, 0},
			{"2027-10-31T23:59:00+01:00", 0, 0}, // nearly 25 hours on, and the same day
			{"2027-11-01T23:59:00+01:00", 3, 1},
			{"2027-11-03T00:00:00+01:00", 1, 0}, // 24 hours on, and a day was missed
		} {
			at, err := time.Parse(time.RFC3339, each.at)
			testenv.Require(t, err)
			e.Clock.Set(at)
			result, code := e.Try(e.Of("sign", "a", ""))
			if (code == fault.LimitReached) != (each.streak == 0) || int(result.Facts["streak"]) != each.streak || len(result.Rewards) != each.rewards {
				t.Errorf("at %s: %+v, %q", each.at, result, code)
			}
		}
		for days, want := range []checkin.Progress{{Today: true, Streak: 1, CheckIns: 4}, {Streak: 1, CheckIns: 4}, {CheckIns: 4}} {
			progress, err := checkin.ProgressOf(t.Context(), e.Ledger, e.Campaign, "sign", identity.Participant{ID: "a"}, e.Clock.Now().AddDate(0, 0, days))
			testenv.Require(t, err)
			enginetest.Equal(t, progress, want)
		}
	})
}

func TestRacingCheckInsCountOnceADay(t *testing.T) {
	enginetest.Race(t, enginetest.TenDays+tasks, func(nodes [2]*enginetest.Engine) {
		for range 3 {
			outcomes := enginetest.AtOnce(30, func(i int) fault.Code { return nodes[i%2].Code("sign", "a", "") })
			enginetest.Equal(t, outcomes, map[fault.Code]int{"": 1, fault.LimitReached: 29})
			nodes[0].Clock.Advance(24 * time.Hour)
			nodes[1].Clock.Advance(24 * time.Hour)
		}
		enginetest.Equal(t, nodes[0].Wallet("a").Chances, 1)
	})
}
