package money

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"waggle/internal/i18n"
)

func TestSharesAddUpAndStayWithinTheirRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.Int64Range(1, 1e12), 1, 9).Draw(t, "weights")
		total := rapid.Int64Range(0, 1e12).Draw(t, "total")
		room := make([]int64, len(weights))
		for i, share := range Split(total, weights) {
			if floor, _ := scale(total, weights[i], Sum(weights)); share != floor && share != floor+1 {
				t.Fatalf("share %d is %d, and its exact part %d", i, share, floor)
			}
			room[i] = rapid.Int64Range(0, weights[i]).Draw(t, "room")
		}
		filled := Fill(total, weights, room)
		if Sum(Split(total, weights)) != total || Sum(filled) != min(total, Sum(room)) {
			t.Fatalf("%v and %v", Split(total, weights), filled)
		}
		for i := range filled {
			if filled[i] > room[i] {
				t.Fatalf("%v overfills %v", filled, room)
			}
		}
	})
	if got := Split(1000, []int64{5, 5, 5}); !slices.Equal(got, []int64{334, 333, 333}) {
		t.Errorf("ties went to %v", got)
	}
}

func TestSpareUnitsGoToTheLargestRemaindersAndThenTheEarlier(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.Int64Range(1, rapid.SampledFrom([]int64{3, 1e12}).Draw(t, "most")), 1, 99).Draw(t, "weights")
		total := rapid.Int64Range(0, 1e6).Draw(t, "total")
		want, remainders, order := make([]int64, len(weights)), make([]int64, len(weights)), make([]int, len(weights))
		for i := range weights {
			order[i] = i
			want[i], remainders[i] = scale(total, weights[i], Sum(weights))
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
		for _, i := range order[:total-Sum(want)] {
			want[i]++
		}
		if got := Split(total, weights); !slices.Equal(got, want) {
			t.Fatalf("got %v, and want %v", got, want)
		}
	})
}

func TestCurrenciesWithAnyDigits(t *testing.T) {
	for _, each := range []struct {
		currency     Currency
		major, short string
		minor        int64
	}{{"JPY", "2", "¥2", 2}, {"", "2.50", "$2.50", 250}, {"USD", "2.00", "$2", 200}, {"KWD", "2.125", "KWD\u00a02.125", 2125}} {
		minor, exact := each.currency.FromMajor(each.major)
		if short := each.currency.Short(i18n.English, minor); !exact || minor != each.minor || each.currency.Major(minor) != each.major || short != each.short {
			t.Errorf("%s %s read as %d (%t), and is written %s", each.currency, each.major, minor, exact, short)
		}
		if _, exact := each.currency.FromMajor("2.0005"); exact {
			t.Errorf("%s took a part of its minor unit", each.currency)
		}
	}
}
