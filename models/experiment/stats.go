package experiment

import "math"

const (
	// Alpha is the most that an experiment risks of a false verdict, over all its comparisons and all looks at it.
	Alpha = 0.05
	// powerZ is the normal quantile of 80%, the chance of finding the lift that a sample size is planned for.
	powerZ = 0.8416212335729143
	// Below these counts, a mean is too far from normal for any interval to be trusted.
	leastExposed, leastConverted = 100, 10
)

// Sample is one measure over the people of one arm. Those who did not convert count as 0.
type Sample struct {
	Exposed, Converted int64
	Sum, Squares       float64
}

// Rate is the sample of a measure that is 1 for each person who converted.
func Rate(exposed, converted int64) Sample {
	return Sample{exposed, converted, float64(converted), float64(converted)}
}

// Plus joins two samples.
func (s Sample) Plus(more Sample) Sample {
	return Sample{s.Exposed + more.Exposed, s.Converted + more.Converted, s.Sum + more.Sum, s.Squares + more.Squares}
}

// Mean is for each person exposed, and 0 when there are none.
func (s Sample) Mean() float64 { return s.Sum / s.size() }

func (s Sample) size() float64 { return float64(max(s.Exposed, 1)) }

func (s Sample) variance() float64 { return max(s.Squares/s.size()-s.Mean()*s.Mean(), 0) }

func square(x float64) float64 { return x * x }

// Interval is a range of values.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Comparison is how a sample differs from its baseline.
type Comparison struct {
	Lift       *float64 `json:"lift" doc:"The difference as a share of the baseline, so 0.1 is 10% more. Null when the baseline is 0."`
	Difference float64  `json:"difference" doc:"For each person: a share for a rate, and minor units for revenue."`
	Z          float64  `json:"z" doc:"Of the fixed-sample pooled test."`
	P          float64  `json:"p" doc:"Two-sided, and true only for one look at a sample whose size was set beforehand."`

	DifferenceInterval *Interval `json:"differenceInterval,omitempty" doc:"Sequential: it holds however often one looks. Absent while there is too little data."`
	LiftInterval       *Interval `json:"liftInterval,omitempty" doc:"The same as a share of the baseline. Absent while the baseline may be 0."`
}

// Sign is 1 when the sample is surely above its baseline, -1 when surely below, and else 0.
func (c Comparison) Sign() int {
	switch {
	case c.DifferenceInterval == nil:
		return 0
	case c.DifferenceInterval.Low > 0:
		return 1
	case c.DifferenceInterval.High < 0:
		return -1
	}
	return 0
}

// Test is a sequential test: the mixture probability ratio test, with a normal mixture.
type Test struct {
	// Lift is the smallest that is worth finding, as a share. The test is quickest for lifts of about this size.
	Lift float64
	// Comparisons share Alpha equally.
	Comparisons int
}

// reach is how many standard errors a difference must be from 0, when it has that variance and the measure that mean.
func (t Test) reach(variance, mean float64) float64 {
	growth := 1 + square(t.Lift*mean)/variance
	return math.Sqrt(growth / (growth - 1) * (2*math.Log(float64(max(t.Comparisons, 1))/Alpha) + math.Log(growth)))
}

// Compare sets a sample against its baseline.
func (t Test) Compare(baseline, sample Sample) Comparison {
	c := Comparison{P: 1}
	if baseline.Exposed == 0 || sample.Exposed == 0 {
		return c
	}
	base, both := baseline.Mean(), baseline.Plus(sample)
	if c.Difference = sample.Mean() - base; base > 0 {
		c.Lift = new(c.Difference / base)
	}
	pooled := both.variance() * (1/baseline.size() + 1/sample.size())
	if pooled == 0 {
		return c
	}
	c.Z = c.Difference / math.Sqrt(pooled)
	c.P = math.Erfc(math.Abs(c.Z) / math.Sqrt2)
	smaller, rarer := min(baseline.size(), sample.size()), float64(both.Converted)
	if isRate := both.Sum == rarer && both.Squares == rarer; isRate {
		rarer = min(rarer, both.size()-rarer)
	}
	if smaller < leastExposed || smaller*rarer/both.size() < leastConverted || both.Sum <= 0 {
		return c
	}
	// A small arm that has been unlucky looks steadier than it is, so the variance never falls below the pooled one.
	ofBase, ofSample := baseline.variance()/baseline.size(), sample.variance()/sample.size()
	shortfall := max(pooled-ofBase-ofSample, 0) / 2
	ofBase, ofSample = ofBase+shortfall, ofSample+shortfall
	reach := t.reach(ofBase+ofSample, both.Mean())
	margin := reach * math.Sqrt(ofBase+ofSample)
	c.DifferenceInterval = &Interval{c.Difference - margin, c.Difference + margin}
	c.LiftInterval = fieller(base, sample.Mean(), reach*reach*ofBase, reach*reach*ofSample)
	return c
}

// fieller gives the lifts that two means allow, from their squared margins. It holds 0 exactly when the difference's interval does.
func fieller(base, other, baseMargin, otherMargin float64) *Interval {
	leading := base*base - baseMargin
	if leading <= 0 || base <= 0 {
		return nil
	}
	spread := math.Sqrt(base*base*otherMargin + other*other*baseMargin - baseMargin*otherMargin)
	return &Interval{(base*other-spread)/leading - 1, (base*other+spread)/leading - 1}
}

// Size estimates how many people the whole experiment needs to find Lift four times in five, when two arms
// with these shares of them are compared and the baseline is like the sample. It is 0 when that cannot be told.
func (t Test) Size(like Sample, baselineShare, armShare float64) int64 {
	spread, wanted := like.variance()*(1/baselineShare+1/armShare), t.Lift*like.Mean()
	if spread <= 0 || wanted <= 0 {
		return 0
	}
	// The reach changes so slowly with the size that a few rounds settle both.
	distance := 4.0
	for range 4 {
		distance = t.reach(square(wanted/distance), like.Mean()) + powerZ
	}
	return int64(max(spread*square(distance/wanted), leastExposed/min(baselineShare, armShare)))
}
