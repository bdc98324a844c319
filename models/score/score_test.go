package score_test

import (
	"fmt"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/score"
)

func TestBoardsFollowWhatWasEarned(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + "tasks: {earn: {reward: [points: 10]}, spend: {command: [spendPoints: 10]}, sign: {command: checkIn, afterCommand: reportStreak}}")
		e.Work()
		want := func(board score.Board, places string) {
			testenv.Eventually(t, string(board)+" is "+places, func() bool {
				top, err := e.Scores.Top(t.Context(), e.Campaign, board, 10)
				return err == nil && fmt.Sprint(top) == places
			})
		}
		for _, who := range []string{"b", "a", "c"} {
			e.Clock.Advance(time.Second)
			e.Gets("earn", who, "")
		}
		extra := e.Want(e.Of("earn", "c", ""), "").Rewards[0]
		e.Gets("spend", "b", "")
		want(score.Points, "[{1 20 c false} {2 10 b false} {2 10 a false}]")
		place, err := e.Scores.PlaceOf(t.Context(), e.Campaign, score.Points, identity.Participant{ID: "a"})
		testenv.Require(t, err)
		enginetest.Equal(t, place.Rank, 2)

		_, err = e.Grants.Revoke(t.Context(), e.Campaign, identity.Participant{ID: "c"}, extra, grant.Why{})
		testenv.Require(t, err)
		want(score.Points, "[{1 10 b false} {1 10 a false} {1 10 c false}]")

		for _, wait := range []time.Duration{0, 24 * time.Hour, 48 * time.Hour} {
			e.Clock.Advance(wait)
			e.Gets("sign", "a", "")
		}
		e.Gets("sign", "b", "")
		want(score.Streak, "[{1 2 a false} {2 1 b false}]")
	})
}

func TestTwoNodesCountEachRacingEventOnce(t *testing.T) {
	enginetest.Race(t, enginetest.TenDays+"tasks: {earn: {reward: [points: 10]}}", func(nodes [2]*enginetest.Engine) {
		nodes[0].Work()
		nodes[1].Work()
		// Three people play 20, 40 and 60 times, and the last has every other grant taken back.
		outcomes := enginetest.AtOnce(120, func(i int) fault.Code {
			who := []string{"a", "b", "b", "c", "c", "c"}[i/20]
			result, code := nodes[i%2].Try(nodes[i%2].Of("earn", who, ""))
			if code != "" || who != "c" || i%4 < 2 {
				return code
			}
			other := nodes[1-i%2]
			_, err := other.Grants.Revoke(t.Context(), other.Campaign, identity.Participant{ID: who}, result.Rewards[0], grant.Why{})
			return fault.CodeOf(err)
		})
		enginetest.Equal(t, outcomes, map[fault.Code]int{"": 120})
		testenv.Eventually(t, "every event is delivered", func() bool {
			waiting, err := nodes[0].Events.Backlog(t.Context(), time.Now())
			return err == nil && waiting.Batches == 0
		})
		top, err := nodes[1].Scores.Top(t.Context(), nodes[1].Campaign, score.Points, 10)
		testenv.Require(t, err)
		enginetest.Equal(t, fmt.Sprint(top), "[{1 400 b false} {2 300 c false} {3 200 a false}]")
	})
}
