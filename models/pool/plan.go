package pool

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"slices"
	"sort"
	"time"

	"waggle/internal/field"
)

// The last unit is due a twentieth of the open time before the end, or an hour if that is less,
// so that someone can still win it.
const (
	marginShare = 20
	marginMilli = int64(time.Hour / time.Millisecond)
)

// basis is what a plan was made from. When it changes, the rest of the stock is planned anew.
type basis struct {
	Stock  int64  `json:"stock"`
	AtOnce bool   `json:"atOnce,omitempty"`
	Begins int64  `json:"begins"`
	Ends   int64  `json:"ends"`
	Hours  []Slot `json:"hours,omitempty"`
	Zone   string `json:"zone"`
}

func (b basis) equal(other basis) bool {
	return b.Stock == other.Stock && b.AtOnce == other.AtOnce && b.Begins == other.Begins && b.Ends == other.Ends &&
		b.Zone == other.Zone && slices.Equal(b.Hours, other.Hours)
}

// plan is one segment of a prize's schedule. Units are numbered from 0: those below First were
// released before it, and the rest are spread from From to the end. No unit is stored, so a
// plan for ten million is as small as one for ten. Its JSON is the terms of the prize's account.
type plan struct {
	basis
	From  int64 `json:"from"`
	First int64 `json:"first"`
	// Seed is never shown: with it, anyone could tell when the next unit is due.
	Seed uint64 `json:"seed"`

	terms     string
	timetable timetable
	// spread is the open time over which units fall due.
	spread float64
}

func newPlan(b basis, from, first int64, seed uint64) (*plan, error) {
	terms, err := json.Marshal(plan{basis: b, From: from, First: first, Seed: seed})
	if err != nil {
		return nil, err
	}
	return parsePlan(string(terms))
}

func parsePlan(terms string) (*plan, error) {
	p := &plan{terms: terms}
	if err := json.Unmarshal([]byte(terms), p); err != nil || p.AtOnce {
		return p, err
	}
	zone, err := field.LoadZone(p.Zone)
	if err != nil {
		return nil, err
	}
	p.timetable = newTimetable(p.From, p.Ends, p.Hours, zone)
	p.spread = float64(p.timetable.total - min(p.timetable.total/marginShare, marginMilli*p.timetable.lightestWeight()))
	return p, nil
}

// dueMilli is a unit's release time. Each unit has an equal share of the open time and falls
// somewhere within it, so later units are never due sooner.
func (p *plan) dueMilli(unit int64) int64 {
	switch {
	case unit < p.First:
		return 0
	case p.spread == 0: // all at once, or no open time is left
		return p.From
	}
	var input [16]byte
	binary.BigEndian.PutUint64(input[:], p.Seed)
	binary.BigEndian.PutUint64(input[8:], uint64(unit))
	digest := sha256.Sum256(input[:])
	jitter := float64(binary.BigEndian.Uint32(digest[:])) / (1 << 32)
	share := (float64(unit-p.First) + jitter) / float64(p.Stock-p.First)
	return p.timetable.moment(min(int64(share*p.spread), p.timetable.total-1))
}

func (p *plan) isDue(unit int64, now time.Time) bool {
	return unit < p.Stock && p.dueMilli(unit) <= now.UnixMilli()
}

// released counts the units that are due at now.
func (p *plan) released(now time.Time) int64 {
	return int64(sort.Search(int(p.Stock), func(unit int) bool { return !p.isDue(int64(unit), now) }))
}

// expected is released without the jitter, for a moment that is not before From.
func (p *plan) expected(at time.Time) int64 {
	if p.spread == 0 || at.UnixMilli() >= p.Ends {
		return p.Stock
	}
	return p.First + int64(min(1, float64(p.timetable.elapsed(at.UnixMilli()))/p.spread)*float64(p.Stock-p.First))
}
