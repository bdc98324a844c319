package pool

import (
	"slices"
	"sort"
	"time"
)

const (
	minutesPerDay = 24 * 60
	minuteMilli   = int64(time.Minute / time.Millisecond)
	dayMilli      = minutesPerDay * minuteMilli
)

// stretch is a slot, or its part on one side of midnight, in minutes of the day.
type stretch struct{ from, to, weight int64 }

func (s Slot) stretches() []stretch {
	from, to := int64(s.From.Minutes()), int64(s.To.Minutes())
	parts := []stretch{{from, to, s.Weight}}
	if to < from {
		parts = []stretch{{from, minutesPerDay, s.Weight}, {0, to, s.Weight}}
	}
	return slices.DeleteFunc(parts, func(part stretch) bool { return part.from == part.to })
}

// timetable measures open time: milliseconds inside the daily slots, each times its slot's weight.
// It is cut where the zone's offset changes, so that it never runs backward with the clocks.
type timetable struct {
	day    []stretch
	perDay int64
	spans  []span
	total  int64
}

// span is a period with one offset. Before is the open time of all spans before it.
type span struct{ start, offset, before int64 }

func newTimetable(from, until int64, slots []Slot, zone *time.Location) timetable {
	var t timetable
	for _, slot := range slots {
		t.day = append(t.day, slot.stretches()...)
	}
	if len(slots) == 0 {
		t.day, zone = []stretch{{0, minutesPerDay, 1}}, time.UTC
	}
	slices.SortFunc(t.day, func(a, b stretch) int { return int(a.from - b.from) })
	for _, each := range t.day {
		t.perDay += (each.to - each.from) * minuteMilli * each.weight
	}
	for start := from; start < until; {
		local, end := time.UnixMilli(start).In(zone), until
		_, seconds := local.Zone()
		if _, change := local.ZoneBounds(); !change.IsZero() {
			// Past its table of changes, Go ends a year after 365 days, which may not lie ahead in a leap year.
			end = min(until, max(change.UnixMilli(), start+minuteMilli))
		}
		offset := int64(seconds) * 1000
		t.spans = append(t.spans, span{start, offset, t.total})
		t.total += t.openBy(end+offset) - t.openBy(start+offset)
		start = end
	}
	return t
}

// openBy is the open time from the start of 1970 to a reading of the wall clock.
func (t timetable) openBy(wall int64) int64 {
	open, inDay := wall/dayMilli*t.perDay, wall%dayMilli
	for _, each := range t.day {
		open += max(0, min(inDay, each.to*minuteMilli)-each.from*minuteMilli) * each.weight
	}
	return open
}

// elapsed is the open time that has passed at a moment within the timetable.
func (t timetable) elapsed(moment int64) int64 {
	in := t.spans[sort.Search(len(t.spans), func(i int) bool { return t.spans[i].start > moment })-1]
	return in.before + t.openBy(moment+in.offset) - t.openBy(in.start+in.offset)
}

// moment is when so much open time has passed. It must be less than the total.
func (t timetable) moment(open int64) int64 {
	in := t.spans[sort.Search(len(t.spans), func(i int) bool { return t.spans[i].before > open })-1]
	open += t.openBy(in.start+in.offset) - in.before
	wall, rest := open/t.perDay*dayMilli, open%t.perDay
	for _, each := range t.day {
		size := (each.to - each.from) * minuteMilli * each.weight
		if rest < size {
			wall += each.from*minuteMilli + rest/each.weight
			break
		}
		rest -= size
	}
	return wall - in.offset
}

func (t timetable) lightestWeight() int64 {
	return slices.MinFunc(t.day, func(a, b stretch) int { return int(a.weight - b.weight) }).weight
}
