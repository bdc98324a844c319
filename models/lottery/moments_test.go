package lottery_test

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/lottery"
	"waggle/models/step"
)

const moments = enginetest.TenDays + `luckyMoments:
  lucky: {pool: treats, within: 2m}
pools:
  treats: {prizes: [{key: tea, stock: 2}, {key: coins, stock: 3, reward: [points: 5]}]}
tasks:
  visit: {command: [luckyMoment: lucky]}
  other: {reward: [points: 1]}
`

func wins(e *enginetest.Engine) []lottery.Win {
	found, err := e.Moments.Wins(e.T.Context(), e.Campaign, "lucky", time.Time{}, 1000)
	testenv.Require(e.T, err)
	return found
}

// pass runs the moments on the virtual clock, every few seconds.
func pass(e *enginetest.Engine, span time.Duration) {
	const tick = 4 * time.Second
	for range span / tick {
		e.Clock.Advance(tick)
		testenv.Require(e.T, e.Moments.RunDue(e.T.Context()))
	}
}

func TestAMomentIsDrawnAheadAndShownWhenDue(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(moments)
		e.Gets("visit", "gone", "")
		e.Clock.Advance(3 * time.Minute)
		e.Gets("other", "elsewhere", "")
		e.Gets("visit", "ann", "")
		pass(e, 24*time.Second)
		e.Gets("visit", "bob", "") // too late for the moment that is already drawn
		enginetest.Equal(t, len(wins(e))+len(awards(e, "treats")), 0)
		pass(e, 16*time.Second)
		enginetest.Equal(t, []any{len(wins(e)), wins(e)[0].Participant.ID, wins(e)[0].Award}, []any{1, "ann", awards(e, "treats")[0].ID})

		setStatus := func(status campaign.Status) {
			_, err := e.Campaigns.SetStatus(t.Context(), e.Actor, enginetest.Slug, status)
			testenv.Require(t, err)
		}
		setStatus(campaign.Paused)
		pass(e, 44*time.Second)
		enginetest.Equal(t, len(wins(e)), 1)
		setStatus(campaign.Live)
		pass(e, 2*time.Minute)
		enginetest.Equal(t, []any{len(wins(e)), wins(e)[0].Participant.ID}, []any{2, "bob"})
		var entries int64
		testenv.Require(t, e.Store.Read(t.Context()).Table("lucky_entries").Count(&entries).Error)
		enginetest.Equal(t, entries, 0)
	})
}

func TestMomentsKeepTheirPaceAndRepeatWithASeed(t *testing.T) {
	run := func() (names []string) {
		e := enginetest.New(t, testenv.Embedded(t))
		e.Moments.Seed = rand.New(rand.NewPCG(1, 2)).Uint64
		e.Apply(strings.Replace(moments, "2m", "1h", 1))
		for i := range 20 {
			e.Gets("visit", strconv.Itoa(i), "")
		}
		pass(e, 4*time.Minute)
		all := wins(e)
		for i, win := range all {
			if names = append(names, win.Participant.ID+win.Prize); i > 0 && (all[i-1].At.Sub(win.At)-30*time.Second).Abs() > 6*time.Second {
				t.Errorf("a moment at %s follows one at %s", all[i-1].At, win.At)
			}
		}
		totals, err := e.Moments.Totals(t.Context(), e.Campaign, "lucky")
		testenv.Require(t, err)
		enginetest.Equal(t, totals, lottery.MomentTotals{Wins: 5, InRunning: 15})
		execute(e, "DELETE FROM lucky_wins")
		if !strings.Contains(e.Audit(), "lucky wins") {
			t.Errorf("the audit of lost wins gives %q", e.Audit())
		}
		enginetest.WantFault(t, e.TryApply(strings.Replace(moments, "within: 2m", "every: 1s", 1)), "luckyMoments.lucky.every", "5 seconds")
		return names
	}
	enginetest.Equal(t, run(), run())
}

// realOnly is a reward that acts outside, as a program's own may.
type realOnly struct{}

func (realOnly) Phrase(i18n.Lang) string { return "" }

func (realOnly) Prepare(_ context.Context, play *step.Play) error {
	if play.Trial || play.Random != nil {
		return fault.Of(fault.NotEligible)
	}
	return nil
}

func TestARealWinIsNotTakenForARehearsal(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Kinds.Add(step.Plain[realOnly](step.Kind{Name: "realOnly", Stage: step.Reward}))
	e.Apply(strings.NewReplacer("stock: 2", "stock: 0", "points: 5", "realOnly").Replace(moments))
	e.Gets("visit", "ann", "")
	pass(e, time.Minute)
	enginetest.Equal(t, len(wins(e)), 1)
}

func TestRaceEachMomentHasOneWinner(t *testing.T) {
	enginetest.Race(t, moments, func(nodes [2]*enginetest.Engine) {
		for round := range 8 {
			enginetest.Equal(t, enginetest.AtOnce(20, func(i int) fault.Code { return nodes[i%2].Code("visit", strconv.Itoa(i/2), "") }), map[fault.Code]int{"": 20})
			enginetest.Equal(t, enginetest.AtOnce(8, func(i int) fault.Code { return fault.CodeOf(nodes[i%2].Moments.RunDue(t.Context())) }), map[fault.Code]int{"": 8})
			enginetest.Equal(t, len(awards(nodes[0], "treats")), min(round, 5))
			for _, node := range nodes {
				node.Clock.Advance(37 * time.Second)
			}
		}
		people := map[string]bool{}
		for _, win := range wins(nodes[0]) {
			people[win.Participant.ID] = true
		}
		enginetest.Equal(t, len(people), 5)
	})
}
