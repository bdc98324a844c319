// Package chart owns the console's charts: SVG drawn on the server, which stretches to any
// width while its text keeps its size, and shows values on hover without a script.
package chart

import (
	"fmt"
	"math"
	"strings"
)

// Props describes a chart of counts.
type Props struct {
	// Title is read out in place of the picture.
	Title string
	// Labels name the points from left to right, on hover.
	Labels []string
	// Ticks are shorter labels for the axis, one for each point. They default to Labels.
	Ticks []string
	// Series holds up to four, coloured in order.
	Series []Series
	// Format writes a value that is not a count, such as money.
	Format func(int64) string
}

// Series is one line or one colour of bar. It may stop short of the last label, as a record stops at the present.
type Series struct {
	Name   string
	Values []int64
	// Dashed draws a plan or a reference: a grey dashed line with no fill.
	Dashed bool
}

// axisLabels is the most that fit under a chart on a desktop. A phone shows every other one.
const axisLabels = 5

// scale is the vertical axis, from 0 to steps × step.
type scale struct{ step, steps int64 }

// scaleFor finds at most four round steps that reach highest.
func scaleFor(highest int64) scale {
	highest = min(max(highest, 4), math.MaxInt64/100)
	for power := int64(1); ; power *= 10 {
		for _, round := range []int64{1, 2, 5} {
			if step := round * power; step*4 >= highest {
				return scale{step: step, steps: (highest + step - 1) / step}
			}
		}
	}
}

// y is a value's distance from the top, out of 100.
func (s scale) y(value int64) float64 { return 100 - 100*float64(value)/float64(s.step*s.steps) }

// layout places points on a plot of 100 by 100.
type layout struct {
	Props
	scale
	bars bool
}

func layoutOf(p Props, bars bool) layout {
	var highest int64
	for i := range p.Labels {
		var stacked int64
		for _, series := range p.Series {
			if i < len(series.Values) {
				stacked += series.Values[i]
				highest = max(highest, series.Values[i])
			}
		}
		if bars {
			highest = max(highest, stacked)
		}
	}
	if p.Ticks == nil {
		p.Ticks = p.Labels
	}
	return layout{p, scaleFor(highest), bars}
}

// slot is the width that belongs to each point.
func (l layout) slot() float64 {
	if l.bars {
		return 100 / float64(max(len(l.Labels), 1))
	}
	return 100 / float64(max(len(l.Labels)-1, 1))
}

func (l layout) x(i int) float64 {
	if l.bars {
		return l.slot() * (float64(i) + 0.5)
	}
	return l.slot() * float64(i)
}

// span is the style of a point's slot, within the plot. Its tip hangs from the point.
func (l layout) span(i int) string {
	from, to := max(l.x(i)-l.slot()/2, 0), min(l.x(i)+l.slot()/2, 100)
	return "left:" + percent(from) + ";width:" + percent(to-from) + ";--at:" + percent(100*(l.x(i)-from)/(to-from))
}

// ticked lists the points that are named on the axis, the first and the last among them.
func (l layout) ticked() []int {
	count := min(len(l.Labels), axisLabels)
	points := make([]int, count)
	for i := range points {
		points[i] = i * (len(l.Labels) - 1) / max(count-1, 1)
	}
	return points
}

func (l layout) anchor(i int) string {
	switch {
	case l.x(i) < 5:
		return "start"
	case l.x(i) > 95:
		return "end"
	}
	return "middle"
}

func (l layout) line(series Series) string {
	if len(series.Values) == 0 {
		return ""
	}
	var path strings.Builder
	fmt.Fprintf(&path, "M0 %.2f", l.y(series.Values[0]))
	for i, value := range series.Values {
		fmt.Fprintf(&path, "L%.2f %.2f", l.x(i), l.y(value))
	}
	return path.String()
}

func (l layout) area(series Series) string {
	if len(series.Values) == 0 {
		return ""
	}
	return l.line(series) + "V100H0z"
}

// stack draws one series' bars on top of those of the series before it.
func (l layout) stack(index int) string {
	var path strings.Builder
	width := min(l.slot()*0.7, 8)
	for i, value := range l.Series[index].Values {
		var below int64
		for _, lower := range l.Series[:index] {
			if i < len(lower.Values) {
				below += lower.Values[i]
			}
		}
		if value > 0 {
			fmt.Fprintf(&path, "M%.2f %.2fV%.2fh%.2fV%.2fz", l.x(i)-width/2, l.y(below), l.y(below+value), width, l.y(below))
		}
	}
	return path.String()
}

func (l layout) color(index int) string {
	if l.Series[index].Dashed {
		return "series-plan"
	}
	solid := 0
	for _, earlier := range l.Series[:index] {
		if !earlier.Dashed {
			solid++
		}
	}
	return fmt.Sprintf("series-%d", solid%4+1)
}

func percent(n float64) string { return fmt.Sprintf("%.2f%%", n) }
