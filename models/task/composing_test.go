package task_test

import (
	"fmt"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/task"
)

func TestADraftIsPlayedOnlyOncePublishedAndCanBeRolledBack(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays)
		draft := func(source, seen string) (task.Working, error) {
			return e.Tasks.SaveDraft(t.Context(), e.Actor, e.Campaign, "spin", source, seen)
		}
		publish := func(seen string) error {
			return e.Change(func(edit *campaign.Edit) error { return e.Tasks.Publish(edit, "spin", seen) })
		}
		played := func() string {
			result := e.Want(e.Request("a"), "")
			return fmt.Sprint("version ", result.Version, " gave ", result.Rewards[0].Amount)
		}
		broken, err := draft("reward: [{draw: gone}]", "")
		testenv.Require(t, err)
		enginetest.WantFault(t, publish(broken.Seen()), "gone")
		e.Want(e.Request("a"), fault.NotFound)
		_, err = draft("name: Another", "")
		enginetest.WantFault(t, err, "already has")

		first, err := draft("reward: [{points: 1}] # small", broken.Seen())
		testenv.Require(t, err)
		enginetest.Equal(t, fault.CodeOf(publish(broken.Seen())), fault.Conflict)
		testenv.Require(t, publish(first.Seen()))
		second, err := draft("reward: [{points: 2}]", first.Seen())
		testenv.Require(t, err)
		enginetest.Equal(t, played(), "version 1 gave 1")
		testenv.Require(t, publish(second.Seen()))
		enginetest.Equal(t, played(), "version 2 gave 2")

		testenv.Require(t, e.Change(func(edit *campaign.Edit) error { return e.Tasks.RollBack(edit, "spin", 1) }))
		enginetest.Equal(t, played(), "version 3 gave 1")
		working, err := e.Tasks.Working(t.Context(), e.Campaign, "spin")
		if err != nil || working.HasDraft() || working.Source != first.Source {
			t.Errorf("after the rollback: %+v, %v", working, err)
		}
		e.Apply(spin("reward: [{points: 1}]"))
		enginetest.Equal(t, played(), "version 3 gave 1")
	})
}

func checked(e *enginetest.Engine, source string) (*task.Task, step.Review) {
	draft, review, err := e.Tasks.Check(e.T.Context(), e.Campaign, "draft", source)
	testenv.Require(e.T, err)
	return draft, review
}

func states(verdicts []step.Verdict) (states []step.State) {
	for _, each := range verdicts {
		states = append(states, each.State)
	}
	return states
}

func TestATrialGivesEachStepsVerdictAndStoresNothing(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply("{name: T, timezone: UTC, begins: 2027-01-01, ends: 2027-02-01, pools: {wheel: {release: now, prizes: [{key: gold, stock: 1}]}}}")
		draft, _ := checked(e, `request: [{field: mood, rule: required}]
validator: [lock, {rateLimit: 1}, {balance: 5}, {schedule: [fri, sat, sun]}]
command: checkIn
reward: [{draw: wheel, when: streak == 2}]`)
		on := func(day int) time.Time { return time.Date(2027, 1, day, 12, 0, 0, 0, time.UTC) }
		trial := task.Trial{Participant: identity.Participant{ID: "a"}, Moments: []time.Time{on(1), on(1), on(2), on(4), on(40)}, Fields: e.Parse("mood: fine"), Given: e.Parse("points: 5")}
		for range 2 {
			traces, err := e.Tasks.Try(t.Context(), e.Campaign, draft, trial)
			testenv.Require(t, err)
			for i, want := range []string{
				"[passed passed passed passed passed skipped]", "[passed passed passed passed refused unreached]",
				"[passed passed passed passed passed passed]", "[passed passed passed refused unreached unreached]",
				"[unreached unreached unreached unreached unreached unreached]",
			} {
				enginetest.Equal(t, fmt.Sprint(states(traces[i].Steps)), want)
			}
			enginetest.Equal(t, fmt.Sprint(traces[2].Steps[4].Facts["streak"], traces[2].Steps[5].Granted[0].Prize, traces[4].Refusal.Code), "2goldended")
			enginetest.Equal(t, traces[1].Steps[4].Reason.In(i18n.English), "You have already checked in today.")
		}
		trial.Given, trial.Fields = nil, nil
		traces, err := e.Tasks.Try(t.Context(), e.Campaign, draft, trial)
		testenv.Require(t, err)
		enginetest.Equal(t, states(traces[0].Request), []step.State{step.Refused})
		report, err := ledger.Audit(t.Context(), e.Store)
		if err != nil || report.Operations != 1 || report.Accounts != 1 {
			t.Errorf("beside the stock, the trials left %+v, %v", report, err)
		}
	})
}

func TestTheCheckBeforePublishing(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + `pools: {wheel: {prizes: [{key: gold, stock: 10, cost: 5000}, {key: pack, stock: 100, weight: 0, reward: [{points: 1, cost: 3}]}]}}
tasks:
  draft: {}
  back: {afterCommand: {triggerTask: draft}}
  daily: {validator: [{limit: {times: 2, per: day}}], reward: [{points: 5, cost: 10}, {draw: wheel}]}
  first: {validator: [{limit: 1}, {limit: {times: 7, per: week, by: everyone}}], reward: [{chances: 1, cost: 100}]}`)
	for source, want := range map[string]string{
		"{command: checkIn, reward: [{draw: wheel}]}":                   "[]",
		"{command: spendChances, reward: [{draw: wheel}]}":              "[]",
		"reward: [{draw: whel}]":                                        "[field.error.ref true reward[0].draw]",
		"reward: [{points: 1}]":                                         "[task.review.noLimit false reward[0]]",
		"afterCommand: {triggerTask: back}":                             "[task.review.loop true ]",
		"validator: [{timeWindow: 2026-12-01}]":                         "[task.review.neverOpens false ]",
		"validator: [{schedule: [mon]}, {schedule: [tue]}]":             "[task.review.neverOpens false ]",
		"validator: [{timeWindow: 2026-11-10}, {schedule: [mon, wed]}]": "[task.review.neverOpens false ]",
		"validator: [{timeWindow: 2026-11-10}, {schedule: [tue]}]":      "[]",
	} {
		var found []string
		_, review := checked(e, source)
		for _, each := range review.Findings {
			found = append(found, fmt.Sprint(each.Message.Key, " ", each.Blocks, " ", each.Path))
		}
		enginetest.Equal(t, source+fmt.Sprint(found), source+want)
	}
	review, err := e.Files.Review(t.Context(), e.Campaign)
	testenv.Require(t, err)
	// Ten days from a Sunday touch three weeks.
	enginetest.Equal(t, fmt.Sprint(review.WorstCase()), fmt.Sprint(10*5000+100*3+3*7*100, 10*2*10, true))
	enginetest.Equal(t, review.Findings[0].Message.Key, "pool.review.noOdds")
	_, review = checked(e, "reward: [{points: 1, cost: 1}]")
	enginetest.Equal(t, fmt.Sprint(review.WorstCase()), "0 0 false")
}

func TestATaskReadsAsOneSentence(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + "pools: {wheel: {name: Wheel, prizes: [{key: gold, stock: 1}]}}")
	for source, want := range map[string][2]string{
		"{validator: [auth, {limit: {times: 3, per: day}}], reward: [{draw: wheel}]}": {
			"Signed-in people, 3 times a day, draw from Wheel.", "已登录用户，每天限 3 次，从“Wheel”抽奖。",
		},
		"{command: checkIn, reward: [{chances: 1, when: streak == 3}], afterCommand: reportStreak}": {
			"Signed-in people check in once a day and get 1 chance when the streak is 3; Waggle then reports the streak.",
			"已登录用户每日签到，并当连续签到天数等于 3 时获得 1 次机会；随后系统上报连续签到天数。",
		},
	} {
		draft, _ := checked(e, source)
		enginetest.Equal(t, [2]string{draft.Sentence(e.Campaign, i18n.English), draft.Sentence(e.Campaign, i18n.Chinese)}, want)
	}
}
