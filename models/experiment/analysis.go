package experiment

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"waggle/internal/i18n"
)

const (
	// splitAlarm is low because the split is looked at as often as the rest.
	splitAlarm = 0.0005
	// leastExpected is the usual floor of a chi-square test.
	leastExpected = 5
	// UsualLift is the smallest lift worth finding, where nobody has said.
	UsualLift = 0.1
)

// Verdict is what an experiment has shown. The string "experiment.verdict.<verdict>" names it.
type Verdict string

// The verdicts.
const (
	// Uneven says that the arms' sizes do not fit their weights, so nothing else can be trusted.
	Uneven   Verdict = "uneven"
	TooEarly Verdict = "tooEarly"
	// Undecided needs more people.
	Undecided Verdict = "undecided"
	// Winner says that an arm beats the baseline, and BaselineWins that the baseline beats them all.
	Winner       Verdict = "winner"
	BaselineWins Verdict = "baselineWins"
	// NoGain rules out the lift worth finding, for every arm.
	NoGain Verdict = "noGain"
)

// Group is one arm's people.
type Group struct {
	Name   string
	Weight float64
	Sample
}

// Analysis is what some groups say about one measure.
type Analysis struct {
	SplitP float64 `json:"splitP" doc:"The chi-square test of the arms' sizes against their weights."`
	// Arms are in the order of the groups. The first is the baseline, compared with itself.
	Arms    []Compared `json:"arms"`
	Verdict Verdict    `json:"verdict" doc:"Of the sequential test: uneven, tooEarly, undecided, winner, baselineWins or noGain."`
	// Best is the index of the arm that the verdict favours.
	Best       int   `json:"-"`
	SampleSize int64 `json:"sampleSize" doc:"About how many people all arms need together, to find the lift worth finding four times in five. 0 when it cannot be told yet."`

	test Test
}

// Compared is one arm against the baseline.
type Compared struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean" doc:"The rate, or the revenue for each person."`
	Comparison
}

// Analyze compares each of two or more groups with the first. Lift is the smallest worth finding, such as UsualLift.
func Analyze(groups []Group, lift float64) Analysis {
	return Test{lift, len(groups) - 1}.analyze(groups, nil)
}

// analyze checks the split of the groups and those aside together.
func (t Test) analyze(groups, aside []Group) Analysis {
	all := slices.Concat(groups, aside)
	a := Analysis{SplitP: splitP(all), test: t}
	for _, each := range groups {
		a.Arms = append(a.Arms, Compared{each.Name, each.Mean(), t.Compare(groups[0].Sample, each.Sample)})
	}
	a.Arms[0].DifferenceInterval, a.Arms[0].LiftInterval = nil, nil
	if like := groups[0].Sample; like.Converted >= leastConverted {
		a.SampleSize = t.sizeFor(like, groups, all)
	}
	a.Verdict, a.Best = a.decide()
	return a
}

func (t Test) sizeFor(like Sample, groups, all []Group) (size int64) {
	whole := weightOf(all)
	for _, each := range groups[1:] {
		size = max(size, t.Size(like, groups[0].Weight/whole, each.Weight/whole))
	}
	return size
}

func weightOf(groups []Group) (whole float64) {
	for _, each := range groups {
		whole += each.Weight
	}
	return whole
}

func splitP(groups []Group) float64 {
	var people, chiSquare float64
	for _, each := range groups {
		people += float64(each.Exposed)
	}
	for _, each := range groups {
		expected := people * each.Weight / weightOf(groups)
		if expected < leastExpected {
			return 1
		}
		chiSquare += (float64(each.Exposed) - expected) * (float64(each.Exposed) - expected) / expected
	}
	// This is the chi-square distribution's tail. Package distuv has it by name, but links a matrix library in.
	return mathext.GammaIncRegComp(float64(len(groups)-1)/2, chiSquare/2)
}

func (a Analysis) decide() (verdict Verdict, best int) {
	var unknown, worse, futile int
	for i, arm := range a.Arms[1:] {
		switch {
		case arm.DifferenceInterval == nil:
			unknown++
		case arm.Sign() > 0 && arm.Mean > a.Arms[best].Mean:
			best = i + 1
		case arm.Sign() < 0:
			worse++
		case arm.LiftInterval != nil && arm.LiftInterval.High < a.test.Lift:
			futile++
		}
	}
	switch others := len(a.Arms) - 1; {
	case a.SplitP < splitAlarm:
		return Uneven, 0
	case best > 0:
		return Winner, best
	case unknown == others:
		return TooEarly, 0
	case worse == others:
		return BaselineWins, 0
	case worse+futile == others:
		return NoGain, 0
	}
	return Undecided, 0
}

// Explain states the verdict in plain words.
func (a Analysis) Explain(lang i18n.Lang) string {
	best, key := a.Arms[a.Best], "experiment.explain."+string(a.Verdict)
	words := []any{"arm", best.Name, "baseline", a.Arms[0].Name, "worth", Percent(lang, a.test.Lift)}
	if a.Verdict == Winner && best.LiftInterval != nil {
		key += ".by"
		words = append(words, "lift", Percent(lang, *best.Lift), "low", Percent(lang, best.LiftInterval.Low), "high", Percent(lang, best.LiftInterval.High))
	}
	return lang.T(key, words...)
}

// Percent writes a share to a tenth of a percent, since an experiment knows no more.
func Percent(lang i18n.Lang, share float64) string {
	return lang.Percent(math.Round(share*1000) / 1000)
}
