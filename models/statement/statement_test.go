package statement_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/statement"
)

func TestAClosedPeriodIsFrozenAndTheNextOpensWithItsBalance(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + `redPackets: {lucky: {amount: 500, stock: 9, funder: tea, validFor: 2d}}
promotions: {off: {type: amountOff, amount: 100, shopShare: 30}}
tasks: {lucky: {reward: [redPacket: lucky]}}`)
		ctx := t.Context()
		closeAt := func(until string) (statement.Statement, error) {
			return e.Statements.Close(ctx, e.Actor, e.Parse("until: "+until))
		}
		lines := func(number int64) string {
			found, err := e.Statements.Get(ctx, e.Actor.Workspace, number)
			var export strings.Builder
			testenv.Require(t, err)
			testenv.Require(t, found.Write(&export))
			_, rows, _ := strings.Cut(strings.ReplaceAll(export.String(), "\r", ""), "\n")
			return rows
		}
		e.Gets("lucky", "a", "")
		e.Gets("lucky", "b", "")
		e.Buy("=SO-1", "a", "lines: [{id: x, unitPrice: 200, quantity: 2, shop: cups}]")
		e.Place("unpaid", "b", "lines: [{id: x, unitPrice: 200}]")
		e.Clock.Advance(25 * time.Hour)
		_, err := e.Refund("=SO-1", "id: r, lines: [{id: x, quantity: 1}]")
		testenv.Require(t, err)

		_, err = closeAt("2026-11-03")
		enginetest.WantFault(t, err, "until", "has passed")
		for range 2 {
			closed, err := closeAt("2026-11-02")
			testenv.Require(t, err)
			enginetest.Equal(t, fmt.Sprint(closed.Number, closed.Total), "1 {0 {1100 400 0 0} 700}")
		}
		_, err = closeAt("2026-11-01 12:00")
		enginetest.WantFault(t, err, "already goes past")

		// A play that is dated in the closed period arrives late.
		late := e.Of("lucky", "c", "")
		late.At = e.Campaign.Begins
		e.Want(late, "")
		e.Clock.Advance(24 * time.Hour)
		testenv.Require(t, e.Wallets.Expire(ctx))
		enginetest.Equal(t, lines(1), `Test,,promotion,USD,0.00,0.70,0.70,0.00,0.00,0.00
Test,cups,promotion,USD,0.00,0.30,0.30,0.00,0.00,0.00
Test,tea,redPacket,USD,0.00,10.00,3.00,0.00,0.00,7.00
`)
		enginetest.Equal(t, lines(0), `Test,,promotion,USD,0.00,-0.35,0.00,0.35,0.00,0.00
Test,cups,promotion,USD,0.00,-0.15,0.00,0.15,0.00,0.00
Test,tea,redPacket,USD,7.00,5.00,0.00,1.50,12.50,1.00
`)
		var export strings.Builder
		testenv.Require(t, e.Statements.WriteEntries(ctx, e.Actor.Workspace, 1, &export))
		if got := export.String(); strings.Count(got, ",'=SO-1,") != 3 || strings.Count(got, "\n") != 5 {
			t.Errorf("the entries are\n%s", got)
		}
	})
}
