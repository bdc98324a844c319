package packet_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/money"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/grant"
	"waggle/models/identity"
)

func file(budget, packet string) string {
	return enginetest.TenDays + "guests: true\nbudgets: {main: {" + budget + "}}\nredPackets: {lucky: {budget: main, " + packet + `}}
tasks:
  open: {reward: [redPacket: lucky]}
  rain: {validator: [rounds: {at: ["00:00", "20:00"], lasts: 10m}], reward: [redPacket: {packet: lucky, count: 2, upTo: 5}]}
  share: {reward: [sharedPacket: {packet: lucky, shares: 5}]}
  take: {reward: [packetShare: lucky]}`
}

func TestTwoNodesDrainABudgetToTheEnd(t *testing.T) {
	enginetest.Race(t, file("total: 100000, buckets: 8", "min: 50, max: 500"), func(nodes [2]*enginetest.Engine) {
		var acknowledged atomic.Int64
		outcomes := enginetest.AtOnce(600, func(i int) fault.Code {
			result, code := nodes[i%2].Try(nodes[i%2].Of("open", fmt.Sprint(i), ""))
			for _, each := range result.Rewards {
				if acknowledged.Add(each.Amount); each.Amount < 50 || each.Amount > 500 {
					t.Errorf("a packet holds %d", each.Amount)
				}
			}
			return code
		})
		budget := nodes[1].Budget("main")
		if budget.Spent != acknowledged.Load() || budget.Left >= 50 || outcomes[""]+outcomes[fault.SoldOut] != 600 {
			t.Errorf("%d was acknowledged in %v, and the budget is %+v", acknowledged.Load(), outcomes, budget)
		}
	})
}

func TestAPlainPacketComesStraightFromItsBudget(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		giving := func(reward string) string {
			return enginetest.TenDays + "budgets: {main: {total: 250}}\ntasks: {open: {reward: [redPacket: {" + reward + "}]}}"
		}
		enginetest.WantFault(t, e.TryApply(giving("min: 1, max: 2")), "Choose a red packet, or else a budget")
		enginetest.WantFault(t, e.TryApply(giving("budget: main, min: 3, max: 2")), "min", "no more than the most")
		e.Apply(giving("budget: main, min: 100, max: 100"))
		first, _ := e.Try(e.Of("open", "a", ""))
		enginetest.Equal(t, []fault.Code{e.Code("open", "a", ""), e.Code("open", "b", "")}, []fault.Code{"", fault.SoldOut})
		_, err := e.Grants.Revoke(t.Context(), e.Campaign, identity.Participant{ID: "a"}, first.Rewards[0], grant.Why{})
		testenv.Require(t, err)
		enginetest.Equal(t, e.Budget("main").Spent, 100)
	})
}

func TestABucketFallsBackAndTheScrapsAreGathered(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file("total: 300, buckets: 2", "amount: 70"))
		for _, want := range []string{"230 [30 100]", "160 [30 100]", "90 [0 0]", "20 [0 0]"} {
			e.Gets("open", "a", "")
			enginetest.Equal(t, fmt.Sprint(e.Budget("main").Left, slices.Sorted(slices.Values(e.Budget("main").Buckets))), want)
		}
		enginetest.Equal(t, e.Code("open", "b", ""), fault.SoldOut)
		enginetest.WantFault(t, e.TryApply(file("total: 279", "amount: 70")), "budgets.main.total", "$2.80 has been spent")
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays), "cannot be removed")
		e.Apply(file("total: 580, buckets: 2", "amount: 70"))
		enginetest.Equal(t, e.Budget("main").Buckets, []int64{100, 100})
		enginetest.Equal(t, e.Gets("open", "b", ""), "A $0.70 red packet")
	})
}

func TestADailyCapAStockAndALimit(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file("total: 10000, perDay: 250", "amount: 100, stock: 3, perPerson: 1"))
		play := func(people ...string) (codes []fault.Code) {
			for _, who := range people {
				codes = append(codes, e.Code("open", who, ""))
			}
			return codes
		}
		enginetest.Equal(t, play("a", "a", "b", "c"), []fault.Code{"", fault.LimitReached, "", fault.SoldOut})
		e.Clock.Advance(24 * time.Hour)
		enginetest.Equal(t, play("c", "d"), []fault.Code{"", fault.SoldOut})
		enginetest.Equal(t, []int64{e.Budget("main").Spent, e.Budget("main").SpentToday}, []int64{300, 100})
		enginetest.WantFault(t, e.TryApply(file("total: 10000", "amount: 100, stock: 2")), "redPackets.lucky.stock", "3 have been given")
	})
}

func TestBandsFollowTheirWeightsAndGroups(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file("total: 100000000", "bands: [{min: 1, max: 2, weight: 3}, {min: 10, max: 10}, {min: 500, max: 500, group: gold}]"))
	testenv.Require(t, e.Profiles.Put(t.Context(), 1, identity.Participant{ID: "vip"}, e.Parse("groups: [app, gold]")))
	enginetest.Equal(t, e.Gets("open", "vip", ""), "A $5 red packet")
	var counts [11]atomic.Int64
	enginetest.AtOnce(4000, func(i int) fault.Code {
		result, code := e.Try(e.Of("open", fmt.Sprint(i), ""))
		counts[result.Rewards[0].Amount].Add(1)
		return code
	})
	for amount, want := range map[int]int64{1: 1500, 2: 1500, 10: 1000} {
		if got := counts[amount].Load(); got < want-180 || got > want+180 { // six standard deviations
			t.Errorf("%d packets hold %d, want about %d", got, amount, want)
		}
	}
}

func TestBadPacketsAreRefusedByField(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	for packet, words := range map[string]string{
		"amount: 1, min: 1, max: 2": "lucky.amount", "min: 5, max: 2": "lucky.min", "amount: 0.5": "lucky.amount", "amount: -1": "lucky.amount",
		"bands: [{min: 2, max: 1}]": "bands[0].min", "bands: [{min: 1, max: 1, group: gold}]": "lucky.amount", "amount: 1, validFrom: 2027-01-02, validUntil: 2027-01-01": "validUntil",
	} {
		enginetest.WantFault(t, e.TryApply(file("total: 1", packet)), words)
	}
	enginetest.WantFault(t, e.TryApply(enginetest.TenDays+"redPackets: {free: {amount: 1}}"), "Choose a budget or give a stock")
}

func TestRainIsPlayedOnceInEachRound(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file("total: 1000000", "amount: 100"))
		sizes := map[int]bool{}
		for i := range 80 {
			sizes[len(e.Want(e.Of("rain", fmt.Sprint(i), ""), "").Rewards)] = true
		}
		enginetest.Equal(t, sizes, map[int]bool{2: true, 3: true, 4: true, 5: true})
		for _, then := range []struct {
			wait time.Duration
			code fault.Code
		}{{599 * time.Second, fault.LimitReached}, {time.Second, fault.NotStarted}, {19*time.Hour + 50*time.Minute, ""}} {
			e.Clock.Advance(then.wait)
			enginetest.Equal(t, e.Code("rain", "0", ""), then.code)
		}
		e.Apply(file(fmt.Sprint("total: ", e.Budget("main").Spent+150), "amount: 100"))
		enginetest.Equal(t, e.Gets("rain", "last", ""), "A $1 red packet")
	})
}

func TestSharesAddUpExactlyHoweverManyRace(t *testing.T) {
	enginetest.Race(t, file("total: 100000", "min: 3, max: 900"), func(nodes [2]*enginetest.Engine) {
		for owner := range 8 {
			e, who := nodes[0], fmt.Sprint("owner", owner)
			whole := e.Want(e.Of("share", who, ""), "").Rewards[0].Amount
			code, err := e.Referrals.Code(t.Context(), 1, identity.Participant{ID: who})
			testenv.Require(t, err)
			shares := make([]int64, 20)
			outcomes := enginetest.AtOnce(20, func(i int) fault.Code {
				result, refusal := nodes[i%2].Try(nodes[i%2].Of("take", fmt.Sprint(i/2), "friend: "+code))
				if refusal == "" {
					shares[i] = result.Rewards[0].Amount
				}
				return refusal
			})
			for i := 0; i < 20; i += 2 {
				if shares[i] > 0 && shares[i+1] > 0 {
					t.Errorf("one friend opened two shares: %v", shares)
				}
			}
			if money.Sum(shares) != whole || outcomes[""] != int(min(whole, 5)) {
				t.Errorf("%d was shared as %v: %v", whole, shares, outcomes)
			}
		}
		enginetest.Equal(t, nodes[0].Code("take", "alone", ""), fault.NotEligible)
	})
}

func TestWhatExpiresOrIsTakenBackReturnsToItsBudget(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file("total: 10000", "amount: 500, validFor: 1d"))
		e.Gets("open", "keeps", "")
		taken := e.Want(e.Of("open", "loses", ""), "").Rewards[0]
		e.Apply(file("total: 10000", "amount: 500, validFor: 1d, returnUnspent: true"))
		e.Gets("open", "a", "")
		e.Buy("o", "a", "lines: [{id: x, unitPrice: 120}]")
		revoked, err := e.Grants.Revoke(t.Context(), e.Campaign, identity.Participant{ID: "loses"}, taken, grant.Why{})
		testenv.Require(t, err)
		enginetest.Equal(t, fmt.Sprint(revoked.Taken, e.Budget("main").Spent, " ", e.Holds("a"), ", ", e.Holds("loses")), "500 1000 lucky 380 usable, lucky 0 expired")

		e.Clock.Advance(24 * time.Hour)
		enginetest.Equal(t, e.Quote("a", "lines: [{id: x, unitPrice: 120}]").Payable, 120)
		testenv.Require(t, e.Wallets.Expire(t.Context()))
		enginetest.Equal(t, e.Budget("main").Spent, 500+120)
		_, err = e.Refund("o", "id: r")
		testenv.Require(t, err)
		testenv.Require(t, e.Wallets.Expire(t.Context()))
		enginetest.Equal(t, fmt.Sprint(e.Budget("main").Spent, " ", e.Holds("a")), "500 lucky 0 expired")

		var export strings.Builder
		testenv.Require(t, e.Wallets.Write(t.Context(), e.Campaign, &export))
		enginetest.Equal(t, strings.Count(export.String(), ",expired,500,0,500,0,"), 3)
	})
}

func TestAWalletShowsItsLatestChangeOnEveryNode(t *testing.T) {
	enginetest.Race(t, file("total: 10000", "amount: 100"), func(nodes [2]*enginetest.Engine) {
		for i := range 6 {
			nodes[i%2].Gets("open", "a", "")
			enginetest.Equal(t, strings.Count(nodes[1-i%2].Holds("a"), "usable"), i+1)
			enginetest.Equal(t, nodes[0].Holds("a"), nodes[1].Holds("a"))
		}
		nodes[0].Place("o", "a", "lines: [{id: x, unitPrice: 550}]")
		enginetest.Equal(t, nodes[1].Holds("a"), "lucky 50 usable"+strings.Repeat(", lucky 0 used", 5))
	})
}

func TestAGuestKeepsTheirPacketsWithinTheLimit(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file("total: 10000", "amount: 100, perPerson: 1"))
		for i, want := range []string{"lucky 100 usable", "lucky 100 usable, lucky 0 expired"} {
			request := e.Of("open", fmt.Sprint("guest", i), "")
			request.Participant.Guest = true
			e.Want(request, "")
			testenv.Require(t, e.Guests.Merge(t.Context(), 1, request.Participant, identity.Participant{ID: "member"}))
			enginetest.Equal(t, e.Holds("member"), want)
		}
		enginetest.Equal(t, e.Budget("main").Spent, 100)
	})
}

func TestTheClassicPacketCountsInMajorUnits(t *testing.T) {
	const tasks = `tasks:
  a: {reward: [stockRedPacket: {amount: %s, stock: 2, stockKey: k, stockField: f}]}
  b: {params: {stockRedPacket: {amount: 1, stock: 2, stockKey: k, stockField: f}}, reward: [stockRedPacket]}`
	for currency, want := range map[string]int64{"JPY": 2, "USD": 200, "KWD": 2000} {
		e := enginetest.New(t, testenv.Embedded(t))
		e.Actor.Workspace.Currency = currency
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays+fmt.Sprintf(tasks, "2.0005")), "amount", currency)
		e.Apply(enginetest.TenDays + fmt.Sprintf(tasks, "2"))
		enginetest.Equal(t, e.Want(e.Of("a", "x", ""), "").Rewards[0].Amount, want)
		enginetest.Equal(t, []fault.Code{e.Code("b", "y", ""), e.Code("a", "z", "")}, []fault.Code{"", fault.SoldOut})
		enginetest.Equal(t, e.Quote("x", "lines: [{id: x, unitPrice: 5000}]").Payable, 5000-want)
	}
}
