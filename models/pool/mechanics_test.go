package pool_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/pool"
	"waggle/models/step"
)

func drawFrom(settings string) string {
	return enginetest.TenDays + "cards: {sun: {name: Sun}}\ntasks: {spin: {reward: [{draw: wheel}]}}\npools: {wheel: {" + settings + "}}"
}

func draws(e *enginetest.Engine, who string, count int) (got []string) {
	for range count {
		got = append(got, "<"+e.Gets("spin", who, "")+">")
	}
	return got
}

func TestAWinIsGuaranteedAfterSoManyMissesWhileStockLasts(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		// Nothing is due yet, and the guarantee does not wait for that.
		e.Apply(drawFrom("missWeight: 1, guaranteeAfter: 2, guaranteePrize: sure, prizes: [{key: sure, stock: 2}, {key: rare, stock: 0}]"))
		enginetest.Equal(t, fmt.Sprint(draws(e, "a", 9)), "[<> <> <sure> <> <> <sure> <> <> <>]")
	})
}

func TestAPrizeUnlocksAfterSoManyDraws(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(drawFrom("release: now, fallback: tea, prizes: [{key: gold, stock: 9, unlockAfter: 2}, {key: tea, stock: 9}]"))
		enginetest.Equal(t, fmt.Sprint(draws(e, "a", 4), draws(e, "b", 1)), "[<tea> <tea> <gold> <gold>] [<tea>]")
	})
}

func TestRacingDrawsKeepGuaranteesAndUnlocks(t *testing.T) {
	file := drawFrom("release: now, guaranteeAfter: 3, guaranteePrize: sure, prizes: [{key: sure, stock: 99}, {key: late, stock: 99, unlockAfter: 20}]")
	enginetest.Race(t, file, func(nodes [2]*enginetest.Engine) {
		enginetest.AtOnce(25, func(i int) fault.Code { return nodes[i%2].Code("spin", "a", "") })
		awards, err := nodes[0].Pools.Held(t.Context(), nodes[0].Campaign, identity.Participant{ID: "a"})
		testenv.Require(t, err)
		won := map[string]int{}
		for _, award := range awards {
			won[award.Prize.Key]++
		}
		enginetest.Equal(t, won, map[string]int{"sure": 5, "late": 5})
	})
}

func TestAPrizeThatIsARewardNeedsNoClaim(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(drawFrom("release: now, prizes: [{key: pack, stock: 1, reward: [{points: 5}, {card: sun}]}]"))
		enginetest.Equal(t, fmt.Sprint(draws(e, "a", 2), e.Wallet("a")), "[<pack, 5 points, Sun> <>] {0 5 map[sun:1]}")
		who := identity.Participant{ID: "a"}
		awards, err := e.Pools.Held(t.Context(), e.Campaign, who)
		testenv.Require(t, err)
		claimed, err := e.Pools.Claim(t.Context(), e.Campaign, who, awards[0].ID, nil)
		if err != nil || claimed.Status != pool.Fulfilled {
			t.Errorf("the claim gave %+v, %v", claimed, err)
		}
		for prize, words := range map[string]string{
			"reward: [{draw: wheel}]": "another draw", "reward: [{points: 1}], physical: true": "given at once", "reward: [{card: moon}]": "prizes[0].reward[0].card",
		} {
			enginetest.WantFault(t, e.TryApply(drawFrom("prizes: [{key: pack, stock: 1, "+prize+"}]")), words)
		}
	})
}

func TestAPrizeWhoseRewardRefusesIsUndoneWhole(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		// The only card has no weight, so a random one cannot be given.
		e.Apply(enginetest.TenDays + `cards: {sun: {weight: 0}}
tasks: {spin: {reward: [{draw: wheel}]}}
pools: {wheel: {release: now, fallback: tea, prizes: [{key: pack, stock: 1, reward: [{points: 5}, card]}, {key: tea, stock: 1}]}}`)
		enginetest.Equal(t, fmt.Sprint(draws(e, "a", 1), e.Wallet("a").Points), "[<tea>] 0")
	})
}

func TestAMillionDrawsFitTheirWeights(t *testing.T) {
	const total, perSandbox = 1_000_000, 5000
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(drawFrom(`release: now, missWeight: 60, prizes: [{key: rare, stock: 9999, percent: 0.01}, {key: a, stock: 9999, weight: 1},
  {key: b, stock: 9999, weight: 9}, {key: c, stock: 9999, weight: 30}]`))
	shares := map[string]float64{"rare": 0.0001, "a": 0.009999, "b": 0.089991, "c": 0.29997, "": 0.59994}
	spin, err := e.Tasks.Get(t.Context(), e.Campaign, "spin")
	testenv.Require(t, err)

	// The real step decides each draw. Only the writes are left out, and each sandbox has the whole stock again.
	seen, random := map[string]float64{}, rand.New(rand.NewPCG(2026, 11))
	for range total / perSandbox {
		sandbox := e.Ledger.Sandbox()
		for range perSandbox {
			play := step.NewPlay(e.Campaign, "spin", identity.Participant{ID: "a"}, e.Clock.Now())
			play.Trial, play.Random = true, random
			testenv.Require(t, step.PrepareAll(t.Context(), play, spin.Steps))
			outcome, err := sandbox.Do(t.Context(), play.Op("play", 0))
			testenv.Require(t, err)
			_, after, _ := strings.Cut(string(outcome.Result), `"prize":"`)
			prize, _, _ := strings.Cut(after, `"`)
			seen[prize]++
		}
	}
	var chiSquare float64
	for prize, share := range shares {
		chiSquare += (seen[prize] - share*total) * (seen[prize] - share*total) / (share * total)
	}
	const critical = 13.28 // four degrees of freedom, at 1%
	if t.Logf("chi-square %.2f of %v", chiSquare, seen); chiSquare > critical {
		t.Error("the draws do not fit")
	}
}
