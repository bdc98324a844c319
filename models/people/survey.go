package people

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"waggle/internal/excerpt"
	"waggle/internal/fault"
	"waggle/internal/i18n"
)

const (
	surveySample = 1000
	examples     = 3
	bins         = 10
)

// Column is one feature of a snapshot.
type Column struct {
	Name   string `json:"name"`
	Kind   Kind   `json:"kind"`
	Format Format `json:"format"`
	// Filled counts the people who had a value when the snapshot was imported.
	Filled int64 `json:"filled"`
	// Edges part the values of a number or a date into the bars of a chart. With Discrete, each is a bar's one value.
	Edges    []float64 `json:"edges,omitempty"`
	Discrete bool      `json:"discrete,omitempty"`
	// place is that of the column's chunks. The ids have place 0.
	place int
}

// sighting is a cell, and the line on which it first stood.
type sighting struct {
	cell string
	line int
}

// fit is how well one format suits a column so far.
type fit struct {
	format Format
	cells  int64
	miss   sighting
}

// survey finds a column's format from its distinct cells.
type survey struct {
	name string
	zone *time.Location
	// chosen is the format that was asked for, if any.
	chosen Format
	// was is the kind of the live feature of this name, if any.
	was Kind
	// filled counts the cells that are not empty, and blanks those of them that only say so.
	filled, blanks int64
	fits           []fit
	hasCodes       bool
	// doubts has, by kind, the first cell that two formats read differently.
	doubts map[Kind]sighting
	sample []string
}

func newSurvey(name string, chosen Format, zone *time.Location) *survey {
	s := &survey{name: name, zone: zone, chosen: chosen, doubts: map[Kind]sighting{}}
	for _, format := range []Format{AsNumber, AsCommaNumber, AsDate, AsDayFirst, AsMonthFirst, AsBoolean} {
		if chosen == "" || chosen == format {
			s.fits = append(s.fits, fit{format: format})
		}
	}
	return s
}

// see takes a cell that stands count times.
func (s *survey) see(at sighting, count int64) {
	if s.filled += count; isBlank(at.cell) {
		s.blanks += count
		return
	}
	if len(s.sample) < surveySample {
		s.sample = append(s.sample, at.cell)
	}
	s.hasCodes = s.hasCodes || isCode(at.cell)
	var last float64
	var lastKind Kind
	for i := range s.fits {
		fit := &s.fits[i]
		value, ok := 0.0, false
		if kind := fit.format.Kind(); lastKind == "" || lastKind == kind { // no cell is of two kinds
			value, ok = fit.format.read(at.cell, s.zone)
		}
		if !ok {
			fit.miss = cmp.Or(fit.miss, at)
			continue
		}
		if lastKind != "" && value != last {
			s.doubts[lastKind] = cmp.Or(s.doubts[lastKind], at)
		}
		fit.cells, last, lastKind = fit.cells+count, value, fit.format.Kind()
	}
}

// suits reports whether the format reads every cell.
func (s *survey) suits(format Format) bool {
	return slices.ContainsFunc(s.fits, func(f fit) bool { return f.format == format && f.cells > 0 && f.miss.cell == "" })
}

// format is Text for a column in which most cells are text. A few strays among numbers or dates are a fault.
// Habits are the formats that the file's other columns prove, which settle what this one leaves open.
func (s *survey) format(habits []Format) (Format, *fault.Error) {
	if len(s.fits) == 0 {
		return s.chosen, nil
	}
	best := slices.MaxFunc(s.fits, func(a, b fit) int { return cmp.Compare(a.cells, b.cells) })
	kind := best.format.Kind()
	doubt := s.doubts[kind]
	// As text, a feature that was numbers and still has some would silently break the rules that compare it.
	spoiled := kind == s.was && best.cells > 0 && best.miss.cell != ""
	switch {
	case !spoiled && s.chosen == "" && (best.cells == 0 || 2*best.cells < s.filled-s.blanks || kind == Number && s.hasCodes):
		return AsText, nil
	case best.miss.cell != "":
		return best.format, s.fault(best.miss, "people.error.mixed", "kind", i18n.M("people.kinds."+string(kind)))
	case s.suits(AsNumber) && s.suits(AsCommaNumber) && doubt.cell != "":
		point, comma := slices.Contains(habits, AsNumber), slices.Contains(habits, AsCommaNumber)
		if comma && !point {
			return AsCommaNumber, nil
		}
		// 1.234 is how every program writes a fraction, but 1,234 is as likely to be one as not.
		if !point && !isPlainNumber(doubt.cell, '.') {
			return AsNumber, s.fault(doubt, "people.error.whichNumber")
		}
	case s.suits(AsDayFirst) && s.suits(AsMonthFirst) && doubt.cell != "":
		if dayFirst := slices.Contains(habits, AsDayFirst); dayFirst == slices.Contains(habits, AsMonthFirst) {
			return AsDayFirst, s.fault(doubt, "people.error.whichDate")
		} else if !dayFirst {
			return AsMonthFirst, nil
		}
	}
	return best.format, nil
}

func (s *survey) fault(at sighting, message string, more ...any) *fault.Error {
	problem := fault.New(fault.Invalid, message, append(more, "column", s.name, "value", clipped(at.cell))...)
	problem.Line = at.line
	return problem
}

func clipped(text string) string { return excerpt.Of(text, 60) }

func habitsOf(surveys []*survey) (habits []Format) {
	for _, s := range surveys {
		for _, rivals := range [][2]Format{{AsNumber, AsCommaNumber}, {AsCommaNumber, AsNumber}, {AsDayFirst, AsMonthFirst}, {AsMonthFirst, AsDayFirst}} {
			if s.chosen == "" && s.suits(rivals[0]) && !s.suits(rivals[1]) {
				habits = append(habits, rivals[0])
			}
		}
	}
	return habits
}

func (s *survey) column(format Format) Column {
	column := Column{Name: s.name, Kind: format.Kind(), Format: format, Filled: s.filled}
	if format == AsText || format == Skipped {
		return column
	}
	column.Filled -= s.blanks
	var values []float64
	for _, cell := range s.sample {
		if value, ok := format.read(cell, s.zone); ok {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	values = slices.Compact(values)
	if column.Discrete = len(s.sample) < surveySample && len(values) <= bins+2; column.Discrete {
		column.Edges = values
	} else if column.Kind == Date {
		column.Edges = dateEdges(values, s.zone)
	} else {
		column.Edges = numberEdges(values)
	}
	return column
}

// bulk leaves out the outliers, which would squeeze everyone else into one bar.
func bulk(sorted []float64) (low, high float64) {
	if len(sorted) == 0 {
		return 0, 0
	}
	return sorted[len(sorted)/50], sorted[len(sorted)-1-len(sorted)/20]
}

func numberEdges(sorted []float64) (edges []float64) {
	low, high := bulk(sorted)
	rough := high/bins - low/bins
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	step := 10 * power
	for _, times := range []float64{5, 2, 1} {
		if times*power >= rough {
			step = times * power
		}
	}
	for i := 1.0; i <= bins && step > 0; i++ {
		edge, _ := strconv.ParseFloat(strconv.FormatFloat((math.Floor(low/step)+i)*step, 'g', 12, 64), 64)
		if edge <= high {
			edges = append(edges, edge)
		}
	}
	return slices.Compact(edges)
}

func dateEdges(sorted []float64, zone *time.Location) (edges []float64) {
	low, high := bulk(sorted)
	first := time.UnixMilli(int64(low)).In(zone)
	days := int((high-low)/float64(day.Milliseconds()))/bins + 1
	months, start := 0, time.Date(first.Year(), first.Month(), first.Day(), 0, 0, 0, 0, zone)
	if days > 20 {
		months, days, start = days/30+1, 0, start.AddDate(0, 0, 1-first.Day())
	}
	if months > 6 {
		months, start = (months+11)/12*12, start.AddDate(0, 1-int(first.Month()), 0)
	}
	for i := 1; i <= bins; i++ {
		if edge := float64(start.AddDate(0, i*months, i*days).UnixMilli()); edge <= high {
			edges = append(edges, edge)
		}
	}
	return edges
}
