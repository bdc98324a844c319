package lottery_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"strconv"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/lottery"
	"waggle/models/pool"
	"waggle/models/step"
)

const file = enginetest.TenDays + `lotteries:
  grand: {name: Grand, drawsAt: 2026-11-05 20:00, pool: prizes, perPerson: 4}
pools:
  prizes:
    prizes:
      - {key: gold, stock: 1}
      - {key: silver, stock: 4, reward: [points: 50]}
  wheel: {release: now, prizes: [{key: more, stock: 9, reward: [ticket: grand]}]}
tasks:
  enter: {reward: [ticket: {lottery: grand, amount: 2}]}
  spin: {reward: [draw: wheel]}
  maybe: {reward: [points: 1, {ticket: grand, when: lotteryOpen.grand and tickets.grand == 0}]}
`

func drawTime() time.Time { return time.Date(2026, 11, 5, 20, 0, 0, 0, time.UTC) }

func standing(e *enginetest.Engine) lottery.Standing {
	found, err := e.Lotteries.Standing(e.T.Context(), e.Campaign, "grand")
	testenv.Require(e.T, err)
	return found
}

func winners(e *enginetest.Engine) []lottery.Winner {
	found, err := e.Lotteries.Winners(e.T.Context(), e.Campaign, "grand", lottery.Filter{Limit: lottery.MaxWinners})
	testenv.Require(e.T, err)
	return found
}

func awards(e *enginetest.Engine, key string) []pool.Award {
	found, err := e.Pools.Awards(e.T.Context(), e.Campaign, pool.Filter{Pool: key, Limit: 1000})
	testenv.Require(e.T, err)
	return found
}

// verified is the published proof, which must hold.
func verified(e *enginetest.Engine) *lottery.Proof {
	gzipped, err := e.Lotteries.Proof(e.T.Context(), e.Campaign, "grand")
	testenv.Require(e.T, err)
	text, err := gzip.NewReader(bytes.NewReader(gzipped))
	testenv.Require(e.T, err)
	proof, err := lottery.ReadProof(text)
	testenv.Require(e.T, err)
	testenv.Require(e.T, proof.Verify())
	return proof
}

func void(e *enginetest.Engine, who string, granted step.Granted) int64 {
	outcome, err := e.Grants.Revoke(e.T.Context(), e.Campaign, identity.Participant{ID: who}, granted, grant.Why{Reason: "test"})
	if err != nil {
		e.T.Error(err)
	}
	return outcome.Taken
}

func execute(e *enginetest.Engine, sql string, args ...any) {
	testenv.Require(e.T, e.Store.Write(e.T.Context(), func(tx *gorm.DB) error { return tx.Exec(sql, args...).Error }))
}

func TestFromTicketToClaim(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		enginetest.Equal(t, e.Gets("enter", "ann", ""), "2 tickets for Grand")
		refunded := e.Want(e.Of("enter", "bob", ""), "").Rewards[0]
		late := e.Want(e.Of("enter", "ann", ""), "").Rewards[0]
		e.Want(e.Of("enter", "ann", ""), fault.LimitReached)
		enginetest.Equal(t, e.Gets("spin", "cy", ""), "more, 1 ticket for Grand")
		enginetest.Equal(t, e.Gets("maybe", "cy", ""), "1 point")
		enginetest.Equal(t, e.Gets("maybe", "di", ""), "1 point, 1 ticket for Grand")
		enginetest.Equal(t, void(e, "bob", refunded), 2)
		mine, err := e.Lotteries.Tickets(t.Context(), e.Campaign, "grand", lottery.Filter{Participants: []identity.Participant{{ID: "ann"}}, Limit: 9})
		testenv.Require(t, err)
		enginetest.Equal(t, []int64{mine[0].First, mine[0].Last, mine[1].First}, []int64{5, 6, 1})

		testenv.Require(t, e.Lotteries.RunDue(t.Context()))
		before := standing(e)
		_, err = e.Lotteries.Proof(t.Context(), e.Campaign, "grand")
		enginetest.Equal(t, []any{before.Phase, before.Seed, before.Tickets, before.Void, fault.CodeOf(err)}, []any{lottery.PhaseOpen, "", 8, 2, fault.NotFound})

		e.Clock.Set(drawTime().Add(48 * time.Hour)) // every node was down at the time
		e.Want(e.Of("enter", "ed", ""), fault.Ended)
		enginetest.Equal(t, e.Gets("maybe", "ed", ""), "1 point")
		enginetest.Equal(t, void(e, "ann", late), 0)
		for range 2 {
			testenv.Require(t, e.Lotteries.RunDue(t.Context()))
		}
		proof, won := verified(e), winners(e)
		enginetest.Equal(t, proof.Tickets, []uint32{1, 1, 0, 0, 1, 1, 7, 8})
		enginetest.Equal(t, []string{proof.Commitment, proof.Seed}, []string{before.Commitment, standing(e).Seed})
		enginetest.Equal(t, []int{len(won), len(awards(e, "prizes"))}, []int{3, 3})
		for i, winner := range won {
			enginetest.Equal(t, lottery.Pick{Ticket: winner.Ticket, Prize: winner.Prize}, proof.Winners[i])
			enginetest.Equal(t, winner.Participant.ID, map[uint32]string{1: "ann", 7: "cy", 8: "di"}[proof.Tickets[winner.Ticket-1]])
		}
		claimed, err := e.Pools.Claim(t.Context(), e.Campaign, won[0].Participant, won[0].Award, nil)
		testenv.Require(t, err)
		enginetest.Equal(t, []any{claimed.Prize.Key, claimed.Status, e.Wallet(won[1].Participant.ID).Points >= 50}, []any{"gold", pool.Claimed, true})
		e.Apply(file)
	})
}

func TestTheFirstTicketFixesTheTerms(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	changed := func(from, to string) string { return strings.Replace(file, from, to, 1) }
	enginetest.WantFault(t, e.TryApply(changed("pool: prizes", "pool: gone")), "lotteries.grand.pool", "gone")
	enginetest.WantFault(t, e.TryApply(changed("draw: wheel", "draw: prizes")), "given out by “Grand”")
	enginetest.WantFault(t, e.TryApply(changed("stock: 4", "stock: 10000")), "at most 10,000 winners")
	enginetest.WantFault(t, e.TryApply(file+"luckyMoments: {lucky: {pool: prizes}}"), "both use the pool")

	e.Apply(changed("2026-11-05 20:00", "2026-10-01"))
	review, err := e.Files.Review(t.Context(), e.Campaign)
	testenv.Require(t, err)
	enginetest.Equal(t, review.Findings[0].Message.In(i18n.English), "“Grand” is drawn before the campaign begins.")
	enginetest.Equal(t, review.Findings[1].Section, "tasks")
	testenv.Require(t, e.Lotteries.RunDue(t.Context()))
	spent := verified(e)
	e.Apply(changed("stock: 4", "stock: 3"))
	committed := standing(e)
	if committed.Commitment == spent.Commitment || committed.Phase != lottery.PhaseOpen {
		t.Errorf("a lottery that was put off after its seed was shown is %+v", committed)
	}
	e.Apply(file)
	e.Gets("enter", "ann", "")
	for edit, want := range map[[2]string]string{
		{"20:00", "21:00"}:                      "line 7: lotteries.grand.drawsAt: Tickets are out",
		{"perPerson: 4", "repeatWinners: true"}: "lotteries.grand.repeatWinners: Tickets are out",
		{"UTC", "Asia/Tokyo"}:                   "time zone",
		{"stock: 4", "stock: 5"}:                "their stock",
		{"key: gold", "key: tin"}:               "pool's prizes",
		{"  grand:", "  other:"}:                "cannot be removed",
	} {
		enginetest.WantFault(t, e.TryApply(changed(edit[0], edit[1])), want)
	}
	e.Apply(changed("name: Grand", "name: Grander"))
	enginetest.Equal(t, standing(e).Commitment, committed.Commitment)
	enginetest.Equal(t, e.Audit(), "")
}

func TestAPrizeThatRefusesStaysOwed(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	short := strings.Replace(file, "points: 50", "membership: {membership: vip, days: 1}", 1) + "memberships: {vip: {totalDays: 1}}"
	e.Apply(short)
	for i := range 9 {
		e.Gets("enter", strconv.Itoa(i), "")
	}
	e.Clock.Set(drawTime())
	testenv.Require(t, e.Lotteries.RunDue(t.Context()))
	owed, err := e.Lotteries.Owed(t.Context(), e.Campaign, "grand")
	testenv.Require(t, err)
	enginetest.Equal(t, []any{owed, e.Audit()}, []any{3, ""})

	e.Apply(strings.Replace(short, "totalDays: 1", "totalDays: 4", 1))
	e.Clock.Advance(time.Minute)
	testenv.Require(t, e.Lotteries.RunDue(t.Context()))
	enginetest.Equal(t, []any{len(awards(e, "prizes")), e.Audit()}, []any{5, ""})

	execute(e, "UPDATE lottery_winners SET ticket = ticket + 1 WHERE place = 1")
	if !strings.Contains(e.Audit(), "other winners") {
		t.Errorf("the audit of a changed winner gives %q", e.Audit())
	}
}

func TestRaceTicketsAgainstTheDraw(t *testing.T) {
	enginetest.Race(t, file, func(nodes [2]*enginetest.Engine) {
		var early []step.Granted
		for i := range 20 {
			early = append(early, nodes[0].Want(nodes[0].Of("enter", strconv.Itoa(i), ""), "").Rewards[0])
		}
		nodes[1].Clock.Set(drawTime()) // the other node's clock is behind, and it goes on giving tickets
		codes := enginetest.AtOnce(200, func(i int) fault.Code {
			switch {
			case i < 10:
				void(nodes[0], strconv.Itoa(i), early[i])
				return "voided"
			case i%40 == 20:
				return "drew" + fault.CodeOf(nodes[1].Lotteries.RunDue(t.Context()))
			}
			return nodes[0].Code("enter", "late"+strconv.Itoa(i), "")
		})
		nodes[0].Want(nodes[0].Of("enter", "last", ""), fault.Ended)
		enginetest.Equal(t, []int{codes["drew"], codes[""] + codes[fault.Ended]}, []int{5, 185})
		enginetest.Equal(t, len(verified(nodes[0]).Tickets), 2*(20+codes[""]))
		enginetest.Equal(t, len(awards(nodes[0], "prizes")), 5)
	})
}

func TestRaceANodeDiesMidway(t *testing.T) {
	enginetest.Race(t, strings.Replace(file, "stock: 4", "stock: 299", 1), func(nodes [2]*enginetest.Engine) {
		enginetest.AtOnce(320, func(i int) fault.Code { return nodes[i%2].Code("enter", strconv.Itoa(i), "") })
		for _, node := range nodes {
			node.Clock.Set(drawTime())
		}
		// The seed source is asked as each award is prepared, which is a place to stop the node.
		ctx, die := context.WithCancel(t.Context())
		defer die()
		asked := 0
		nodes[0].Lotteries.Seed = func() uint64 {
			if asked++; asked == 100 {
				nodes[0].Ledger.Close()
				die()
			}
			return 1
		}
		if nodes[0].Lotteries.RunDue(ctx) == nil {
			t.Fatal("the node did not die")
		}
		drawn, paid := verified(nodes[1]).Winners, len(awards(nodes[1], "prizes"))
		if paid == 0 || paid == 300 {
			t.Fatalf("the node died after %d awards", paid)
		}
		nodes[1].Work()
		testenv.Eventually(t, "the other node pays the rest", func() bool { return len(awards(nodes[1], "prizes")) == 300 })
		enginetest.Equal(t, verified(nodes[1]).Winners, drawn)
	})
}
