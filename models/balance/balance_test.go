package balance_test

import (
	"fmt"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

const day = 24 * time.Hour

type codes = map[fault.Code]int

func TestChancesAreSpentFreeThenLapsingThenExtra(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + `tasks:
  daily: {reward: [{chances: {amount: 2, per: day}}]}
  share: {reward: [{chances: 1}]}
  spin: {command: {spendChances: {free: 1}}}`)
		left := func() int64 {
			spin, err := e.Tasks.Get(t.Context(), e.Campaign, "spin")
			testenv.Require(t, err)
			standing, err := e.Tasks.Standing(t.Context(), e.Campaign, spin, identity.Participant{ID: "a"})
			testenv.Require(t, err)
			return standing.Left
		}
		enginetest.Equal(t, e.Gets("daily", "a", ""), "2 chances")
		enginetest.Equal(t, e.Gets("daily", "a", ""), "")
		enginetest.Equal(t, e.Gets("share", "a", ""), "1 chance")
		enginetest.Equal(t, left(), 4)
		e.Gets("spin", "a", "")
		enginetest.Equal(t, e.Wallet("a").Chances, 3)
		e.Gets("spin", "a", "")

		e.Clock.Advance(day) // one of the day's chances lapses, and the extra one was not touched
		enginetest.Equal(t, e.Wallet("a").Chances, 1)
		enginetest.Equal(t, left(), 2)
		for _, want := range []fault.Code{"", "", fault.NotEnough} {
			enginetest.Equal(t, e.Code("spin", "a", ""), want)
		}
	})
}

func TestPointsFollowAFormulaUpToTheirBound(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + `tasks:
  earn: {reward: [{points: {amount: 50, formula: request.amount / 100}}]}
  club: {validator: [{balance: 60}], reward: [{chances: 1}]}
  buy: {command: {spendPoints: 60}, reward: [{chances: 5, when: points == 9}]}`)
		for fields, want := range map[string]string{"amount: 1999": "19 points", "amount: 1000000000000000": "50 points", "amount: -500": "", "amount: text": "", "": ""} {
			enginetest.Equal(t, e.Gets("earn", "a", fields), want)
		}
		enginetest.Equal(t, e.Gets("club", "a", ""), "1 chance")
		enginetest.Equal(t, e.Gets("buy", "a", ""), "5 chances")
		enginetest.Equal(t, e.Code("club", "a", ""), fault.NotEnough)
		enginetest.Equal(t, e.Code("buy", "a", ""), fault.NotEnough)
		enginetest.Equal(t, e.Wallet("a").Points, 9)
	})
}

func TestRacingSpendsNeverOverdraw(t *testing.T) {
	enginetest.Race(t, enginetest.TenDays+`tasks:
  earn: {reward: [{points: 100}, {chances: {amount: 4, per: day}}]}
  buy: {command: {spendPoints: 30}}
  spin: {command: {spendChances: {free: 2}}}`, func(nodes [2]*enginetest.Engine) {
		nodes[0].Gets("earn", "a", "")
		race := func(task string) codes {
			return enginetest.AtOnce(40, func(i int) fault.Code { return nodes[i%2].Code(task, "a", "") })
		}
		enginetest.Equal(t, race("buy"), codes{"": 3, fault.NotEnough: 37})
		enginetest.Equal(t, race("spin"), codes{"": 6, fault.NotEnough: 34})
		enginetest.Equal(t, race("earn"), codes{"": 40})
		enginetest.Equal(t, fmt.Sprint(nodes[1].Wallet("a")), "{0 4010 map[]}")
	})
}

const cardGame = enginetest.TenDays + `cards: {sun: {name: Sun}, moon: {name: Moon}, star: {name: Star, weight: 0}}
pools: {top: {release: now, prizes: [{key: gold, stock: 1000}]}}
tasks:
  deal: {reward: [{card: sun}, {card: moon}, {card: star}]}
  random: {reward: [card]}
  exchange: {command: spendCards, reward: [{draw: top}]}
  give: {command: giveCard}`

func TestRandomCardsFollowTheirWeights(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(cardGame)
	enginetest.AtOnce(100, func(int) fault.Code { return e.Code("random", "a", "") })
	if cards := e.Wallet("a").Cards; cards["sun"] == 0 || cards["moon"] == 0 || cards["sun"]+cards["moon"] != 100 {
		t.Fatalf("100 cards were %v", cards)
	}
	enginetest.Equal(t, e.Code("exchange", "a", ""), fault.NotEnough)
	enginetest.Equal(t, e.Wallet("a").Cards["sun"]+e.Wallet("a").Cards["moon"], 100)
	enginetest.WantFault(t, e.TryApply(enginetest.TenDays+"tasks: {exchange: {command: spendCards}}"), "no cards")
}

func TestASetIsExchangedWholeOrNotAtAllWhileACardIsGivenAway(t *testing.T) {
	enginetest.Race(t, cardGame, func(nodes [2]*enginetest.Engine) {
		const people = 60
		code, err := nodes[0].Referrals.Code(t.Context(), 1, identity.Participant{ID: "friend"})
		testenv.Require(t, err)
		enginetest.AtOnce(people, func(i int) fault.Code { return nodes[0].Code("deal", fmt.Sprint(i), "") })
		outcomes := enginetest.AtOnce(2*people, func(i int) fault.Code {
			return nodes[i%2].Code([]string{"exchange", "give", "give", "exchange"}[i%4], fmt.Sprint(i/2), "{card: star, friend: "+code+"}")
		})
		enginetest.Equal(t, outcomes, codes{"": people, fault.NotEnough: people})
		var gave int64
		for i := range people {
			who := identity.Participant{ID: fmt.Sprint(i)}
			awards, err := nodes[0].Pools.Held(t.Context(), nodes[0].Campaign, who)
			testenv.Require(t, err)
			kept := int64(1 - len(awards))
			enginetest.Equal(t, nodes[0].Wallet(who.ID).Cards, map[string]int64{"sun": kept, "moon": kept, "star": 0})
			gave += kept
		}
		enginetest.Equal(t, nodes[0].Wallet("friend").Cards["star"], gave)
	})
}
