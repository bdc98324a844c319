package people

import (
	"math"
	"slices"
	"sort"

	"github.com/RoaringBitmap/roaring/v2"
)

const (
	// earthMeters is the mean radius, as OpenSearch has it.
	earthMeters = 6_371_008.7714
	radian      = math.Pi / 180
)

// series holds the events of one name, in the order of their arrival.
type series struct {
	all    []happening
	trails map[uint32]trail
}

// trail leads to one person's events: the last to arrive, and the one with the newest time.
type trail struct{ last, newest int32 }

const happeningBytes = 48

type happening struct {
	atMilli, amount int64
	// lat is NaN for an event with no position.
	lat, lon float64
	person   uint32
	item     int32
	// before is the person's previous event, or -1.
	before int32
}

func (s *series) add(person uint32, item int32, row *eventRow) {
	added, at := happening{atMilli: row.AtMilli, amount: row.Amount, lat: math.NaN(), person: person, item: item, before: -1}, int32(len(s.all))
	if row.Lat != nil && row.Lon != nil {
		added.lat, added.lon = *row.Lat, *row.Lon
	}
	next := trail{at, at}
	if known, ok := s.trails[person]; ok {
		if added.before = known.last; s.all[known.newest].atMilli > row.AtMilli {
			next.newest = known.newest
		}
	}
	s.all, s.trails[person] = append(s.all, added), next
}

// accepts gives the test for a single event.
func (m *memory) accepts(test eventTest) func(*happening) bool {
	var items []int32
	for _, name := range test.items {
		if item, known := m.items[name]; known {
			items = append(items, item)
		}
	}
	slices.Sort(items)
	var reach float64 // in degrees of latitude
	for _, place := range test.near {
		reach = max(reach, place.Meters/earthMeters/radian)
	}
	return func(h *happening) bool {
		if h.atMilli < test.sinceMilli || h.amount < test.minAmount {
			return false
		}
		if _, found := slices.BinarySearch(items, h.item); !found && test.items != nil {
			return false
		}
		at := sort.Search(len(test.near), func(at int) bool { return test.near[at].Lat >= h.lat-reach })
		for ; at < len(test.near) && test.near[at].Lat <= h.lat+reach; at++ {
			if test.near[at].holds(h.lat, h.lon) {
				return true
			}
		}
		return test.near == nil
	}
}

func (m *memory) whoDid(test eventTest) *roaring.Bitmap {
	s := m.series[test.name]
	if s == nil || test.latest && test.times > 1 {
		return roaring.New()
	}
	accepts, words := m.accepts(test), make([]uint64, m.ids.size()/64+1)
	var counts []int32
	if test.times > 1 {
		counts = make([]int32, m.ids.size())
	}
	for at := range s.all {
		h := &s.all[at]
		if !accepts(h) || test.latest && s.trails[h.person].newest != int32(at) {
			continue
		}
		if counts != nil {
			if counts[h.person]++; int(counts[h.person]) < test.times {
				continue
			}
		}
		words[h.person/64] |= 1 << (h.person % 64)
	}
	return roaring.FromDense(words, false)
}

func (m *memory) did(test eventTest, person uint32) bool {
	s := m.series[test.name]
	if s == nil {
		return false
	}
	own, known := s.trails[person]
	if !known {
		return false
	}
	accepts, count := m.accepts(test), 0
	if test.latest {
		return test.times == 1 && accepts(&s.all[own.newest])
	}
	for at := own.last; at >= 0 && count < test.times; at = s.all[at].before {
		if accepts(&s.all[at]) {
			count++
		}
	}
	return count == test.times
}

// holds measures along the great circle, so it needs no care at the poles or the 180th meridian.
func (p Place) holds(lat, lon float64) bool {
	north, east := math.Sin((lat-p.Lat)*radian/2), math.Sin((lon-p.Lon)*radian/2)
	haversine := north*north + math.Cos(lat*radian)*math.Cos(p.Lat*radian)*east*east
	return 2*earthMeters*math.Asin(math.Sqrt(min(haversine, 1))) <= p.Meters
}
