package chart

import (
	"testing"

	"pgregory.net/rapid"
)

func TestScaleHoldsEveryValueWithoutWastingThePlot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		highest := rapid.Int64Range(0, 1e15).Draw(t, "highest")
		s := scaleFor(highest)
		if top := s.step * s.steps; top < highest || top > 2*max(highest, 4) || s.steps > 4 {
			t.Fatalf("%d steps of %d for %d", s.steps, s.step, highest)
		}
	})
}

func TestMarks(t *testing.T) {
	p := Props{Labels: []string{"a", "b", "c"}, Series: []Series{{Values: []int64{1, 2}}, {Values: []int64{0, 2, 0}}}}
	if got, want := layoutOf(p, false).area(p.Series[0]), "M0 75.00L0.00 75.00L50.00 50.00V100H0z"; got != want {
		t.Errorf("a series that stops short is %s, want %s", got, want)
	}
	if got, want := layoutOf(p, true).stack(1), "M46.00 50.00V0.00h8.00V50.00z"; got != want {
		t.Errorf("the upper bar is %s, want %s", got, want)
	}
}
