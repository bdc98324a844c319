package score_test

import (
	"fmt"
	"testing"
	"time"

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
