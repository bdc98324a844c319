package experiment

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"waggle/internal/i18n"
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %g, want %g", what, got, want)
	}
}

// The counts are those of Kevin Hillstrom's MineThatData e-mail experiment.
func TestHillstrom(t *testing.T) {
	of := func(none, men, women int64) Analysis {
		return Analyze([]Group{{"No e-mail", 1, Rate(21306, none)}, {"Men's", 1, Rate(21307, men)}, {"Women's", 1, Rate(21387, women)}}, UsualLift)
	}
	visits, purchases := of(2262, 3894, 3238), of(122, 267, 189)
	near(t, "the split's p", visits.SplitP, 0.904, 5e-4)
	near(t, "the men's lift", *visits.Arms[1].Lift, 0.7214, 5e-5)
	near(t, "the women's lift", *visits.Arms[2].Lift, 0.4261, 5e-5)
	near(t, "the men's z", visits.Arms[1].Z, 22.486, 5e-4)
	near(t, "the women's z", visits.Arms[2].Z, 13.949, 5e-4)
	near(t, "the men's z of purchases", purchases.Arms[1].Z, 7.385, 5e-4)
	near(t, "the women's z of purchases", purchases.Arms[2].Z, 3.780, 5e-4)
	near(t, "the men's p", purchases.Arms[1].P, 1.5e-13, 5e-15)
	near(t, "the women's p", purchases.Arms[2].P, 1.57e-4, 5e-7)
	if words := visits.Explain(i18n.English); !strings.HasPrefix(words, "“Men's” does 72.1% better than “No e-mail”") {
		t.Error(words)
	}
}

// trial is an experiment that is looked at 20 times.
type trial struct {
	rates, weights []float64
	perLook        float64
	// spends has each buyer pay a log-normal amount.
	spends bool
}

func (each trial) run(luck *rand.Rand, look func(Analysis)) {
	groups := make([]Group, len(each.rates))
	for range 20 {
		for i, rate := range each.rates {
			exposed := math.Round(each.perLook * each.weights[i] / sum(each.weights))
			more := Rate(int64(exposed), int64(distuv.Binomial{N: exposed, P: rate, Src: luck}.Rand()))
			if each.spends {
				more.Sum, more.Squares = 0, 0
				for range more.Converted {
					paid := math.Exp(8 + luck.NormFloat64())
					more.Sum, more.Squares = more.Sum+paid, more.Squares+paid*paid
				}
			}
			groups[i].Weight, groups[i].Sample = each.weights[i], groups[i].Plus(more)
		}
		look(Analyze(groups, UsualLift))
	}
}

// ever counts the seeded runs, of 1,000, in which some look passes the test.
func (each trial) ever(test func(Analysis) bool) (runs int) {
	for seed := range uint64(1000) {
		passed := false
		each.run(rand.New(rand.NewPCG(seed, 8)), func(a Analysis) { passed = passed || test(a) })
		if passed {
			runs++
		}
	}
	return runs
}

func declares(a Analysis) bool { return a.Verdict == Winner || a.Verdict == BaselineWins }

func TestEqualArmsSeldomHaveAWinner(t *testing.T) {
	even := trial{rates: []float64{0.1, 0.1}, weights: []float64{1, 1}, perLook: 2000}
	for name, each := range map[string]trial{
		"even":      even,
		"large":     {rates: []float64{0.3, 0.3}, weights: []float64{1, 1}, perLook: 100_000},
		"lopsided":  {rates: []float64{0.02, 0.02}, weights: []float64{1, 19}, perLook: 10_000},
		"four arms": {rates: []float64{0.1, 0.1, 0.1, 0.1}, weights: []float64{1, 1, 1, 1}, perLook: 8000},
		"revenue":   {rates: []float64{0.05, 0.05}, weights: []float64{1, 4}, perLook: 5000, spends: true},
	} {
		runs := each.ever(declares)
		if t.Logf("%s: %d of 1,000", name, runs); runs > 50 {
			t.Errorf("%s: too many runs declared a winner", name)
		}
	}
	peeking := even.ever(func(a Analysis) bool { return a.Arms[1].P < Alpha })
	if t.Logf("the fixed-sample test: %d of 1,000", peeking); peeking < 150 {
		t.Error("these runs would not catch a test that looking inflates")
	}
}

func TestARealLiftIsFoundByTheSampleSize(t *testing.T) {
	size := Test{UsualLift, 1}.Size(Rate(1000, 100), 0.5, 0.5)
	lifted := trial{rates: []float64{0.1, 0.11}, weights: []float64{1, 1}, perLook: float64(size) / 20}
	found := lifted.ever(func(a Analysis) bool { return a.Verdict == Winner && a.Best == 1 })
	missed := lifted.ever(func(a Analysis) bool {
		within := a.Arms[1].LiftInterval
		return within != nil && (within.Low > 0.1 || within.High < 0.1)
	})
	if t.Logf("with %d people %d of 1,000 found it, and %d intervals ever missed it", size, found, missed); found < 780 || found > 900 || missed > 50 {
		t.Fail()
	}
	spending := trial{rates: []float64{0.05, 0.07}, weights: []float64{1, 1}, perLook: 3000, spends: true}
	if found := spending.ever(func(a Analysis) bool { return a.Verdict == Winner }); found < 950 {
		t.Errorf("40%% more revenue was found in %d of 1,000", found)
	}
}

func TestVerdicts(t *testing.T) {
	for _, each := range []struct {
		want         Verdict
		control, arm Sample
	}{
		{TooEarly, Rate(0, 0), Rate(0, 0)},
		{TooEarly, Rate(50, 5), Rate(50, 45)},
		{TooEarly, Rate(500, 500), Rate(500, 500)},
		{Undecided, Rate(1000, 100), Rate(1000, 115)},
		{Winner, Rate(1000, 0), Rate(1000, 200)},
		{BaselineWins, Rate(5000, 1000), Rate(5000, 700)},
		{NoGain, Rate(100_000, 20_000), Rate(100_000, 20_050)},
		{Uneven, Rate(10_000, 1000), Rate(9000, 1500)},
	} {
		got := Analyze([]Group{{"A", 1, each.control}, {"B", 1, each.arm}}, UsualLift)
		if words := got.Explain(i18n.Chinese); got.Verdict != each.want || strings.Contains(words, i18n.MissingMark) {
			t.Errorf("%v against %v is %s, want %s: %s", each.arm, each.control, got.Verdict, each.want, words)
		}
	}
}

func TestMoreTrafficMovesNobody(t *testing.T) {
	const people = 100_000
	narrow := Split{Salt: "one", Traffic: 0.1, Holdout: 0.2, Weights: []float64{1, 3}}
	wide, other := narrow, Split{Salt: "two", Traffic: 1, Weights: []float64{1, 1}}
	wide.Traffic = 0.5
	added, crossed := map[int]float64{}, map[[2]int]float64{}
	for i := range people {
		id := strconv.Itoa(i)
		before, after := narrow.Assign(id), wide.Assign(id)
		if before == Outside {
			added[after]++
		} else if after != before {
			t.Fatalf("%s went from arm %d to %d", id, before, after)
		}
		crossed[[2]int{after, other.Assign(id)}]++
	}
	for arm, share := range map[int]float64{HeldOut: 0.2, 0: 0.2, 1: 0.6} {
		near(t, "an arm's share of those added", added[arm]/(0.4*people), share, 0.01)
		near(t, "its share in the other experiment's control", crossed[[2]int{arm, 0}]/(0.5*people*share), 0.5, 0.02)
	}
}
