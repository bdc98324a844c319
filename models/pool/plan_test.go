package pool

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"waggle/internal/field"
	"waggle/internal/testenv"
)

func planOf(t rapid.TB, stock int64, zone string, begins, ends field.LocalTime, seed uint64, hours ...Slot) (*plan, *time.Location) {
	location, _ := field.LoadZone(zone)
	from := begins.In(location).UnixMilli()
	made, err := newPlan(basis{Stock: stock, Begins: from, Ends: ends.In(location).UnixMilli(), Hours: hours, Zone: zone}, from, 0, seed)
	if err != nil {
		t.Fatal(err)
	}
	return made, location
}

func TestUnitsFallDueInOrderWithinTheirHours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hours := rapid.SampledFrom([][]Slot{
			nil, {{"01:30", "03:30", 1}}, {{"22:00", "02:30", 3}, {"09:00", "12:00", 1}}, {{"00:00", "24:00", 7}},
		}).Draw(t, "hours")
		zone := rapid.SampledFrom([]string{"UTC", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Shanghai"}).Draw(t, "zone")
		start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(rapid.IntRange(0, 20*365*24).Draw(t, "start")) * time.Hour)
		end := start.Add(time.Duration(rapid.IntRange(48, 3*365*24).Draw(t, "length")) * time.Hour)
		p, location := planOf(t, rapid.Int64Range(1, 1500).Draw(t, "stock"), zone, field.LocalTimeOf(start), field.LocalTimeOf(end), rapid.Uint64().Draw(t, "seed"), hours...)
		last := p.From
		for unit := range p.Stock {
			due := p.dueMilli(unit)
			local := time.UnixMilli(due).In(location)
			minute := int64(local.Hour()*60 + local.Minute())
			open := slices.ContainsFunc(p.timetable.day, func(each stretch) bool { return each.from <= minute && minute < each.to })
			if due < last || due >= p.Ends || !open {
				t.Fatalf("unit %d is due at %s, after one at %s", unit, local, time.UnixMilli(last).In(location))
			}
			last = due
		}
		if at := time.UnixMilli(last); p.released(at) != p.Stock || p.released(at.Add(-time.Millisecond)) == p.Stock {
			t.Fatalf("released disagrees with the last unit's time, %s", at)
		}
	})
}

func TestReleaseIsEvenWithJitterAndAMargin(t *testing.T) {
	p, _ := planOf(t, 10_000_000, "UTC", "2026-11-01 00:00:00", "2026-11-11 01:00:00", 1)
	for day := range int64(11) {
		at := time.UnixMilli(p.From + day*dayMilli)
		if got := p.released(at); math.Abs(float64(got-day*1_000_000)) > 1 || math.Abs(float64(p.expected(at)-got)) > 1 {
			t.Errorf("after %d days %d are released, and %d expected", day, got, p.expected(at))
		}
	}
	one, _ := planOf(t, 10, "UTC", "2026-11-01 00:00:00", "2026-11-01 00:20:00", 1)
	other, _ := planOf(t, 10, "UTC", "2026-11-01 00:00:00", "2026-11-01 00:20:00", 2)
	if one.dueMilli(9) > one.Ends-minuteMilli || one.dueMilli(3) == other.dueMilli(3) || one.dueMilli(2)-one.dueMilli(1) == one.dueMilli(1)-one.dueMilli(0) {
		t.Error("the last unit has no margin, or the times can be guessed")
	}
}

func TestSlotsShareUnitsByLengthAndWeight(t *testing.T) {
	p, zone := planOf(t, 80_000, "Asia/Shanghai", "2026-01-01 00:00:00", "2026-12-31 00:00:00", 1, Slot{"09:00", "11:00", 1}, Slot{"20:00", "22:00", 3})
	evening := 0.0
	for unit := range p.Stock {
		if time.UnixMilli(p.dueMilli(unit)).In(zone).Hour() >= 20 {
			evening++
		}
	}
	if share := evening / float64(p.Stock); math.Abs(share-0.75) > 0.005 {
		t.Errorf("the evening has %.3f of the units", share)
	}
}

func TestOddsAndPicks(t *testing.T) {
	weight, percent := func(w float64) PrizeSettings { return PrizeSettings{Key: "w", Weight: &w} }, func(p float64) PrizeSettings { return PrizeSettings{Key: "p", Percent: &p} }
	for _, each := range []struct {
		settings Settings
		want     []float64 // the last is the miss
	}{
		{Settings{MissWeight: 60, Prizes: []PrizeSettings{weight(1), weight(39)}}, []float64{0.01, 0.39, 0.6}},
		{Settings{Prizes: []PrizeSettings{percent(0.5), percent(20)}}, []float64{0.005, 0.2, 0.795}},
		{Settings{MissWeight: 1, Prizes: []PrizeSettings{percent(20), weight(3), weight(0)}}, []float64{0.2, 0.6, 0, 0.2}},
		{Settings{Prizes: []PrizeSettings{percent(33.3), percent(33.3), percent(33.4)}}, []float64{0.333, 0.333, 0.334, 0}},
		{Settings{Fallback: "f", Prizes: []PrizeSettings{{Key: "a"}, {Key: "b"}, {Key: "f"}}}, []float64{0.5, 0.5, 0, 0}},
	} {
		odds, miss := each.settings.Odds()
		pool, picks := &Pool{MissOdds: miss}, map[*Prize]float64{}
		for _, share := range odds {
			pool.Prizes = append(pool.Prizes, &Prize{Odds: share})
		}
		const draws = 200_000
		rolls := rand.New(rand.NewPCG(1, 2))
		for range draws {
			picks[pool.pick(rolls.Float64())]++
		}
		for i, prize := range append(pool.Prizes, nil) {
			want := each.want[i]
			if got := append(odds, miss)[i]; math.Abs(got-want) > 1e-12 || math.Abs(picks[prize]/draws-want) > 4*math.Sqrt(want*(1-want)/draws) {
				t.Errorf("%v: outcome %d has the odds %v, and was picked %v times", each.want, i, got, picks[prize])
			}
		}
	}
}

func TestMain(m *testing.M) { testenv.Main(m) }
