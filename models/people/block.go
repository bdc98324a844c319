package people

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"
	"time"
)

// block is a chunk as the embedded engine holds it. A person's rank is the place of their value among the chunk's
// sorted values, from 1, and 0 when they have none. Each bit of the rank has its own bitmap, so a comparison
// settles 64 people at a time, and a column of four values takes three bits a person.
type block struct {
	numbers []float64
	texts   []string
	planes  []chunkBits
}

type chunkBits = [chunkWords]uint64

// rankSpan has the ranks from low up to but not including high.
type rankSpan struct{ low, high int }

// manySpans is where looking up each person's rank gets cheaper than comparing the planes again for every span.
const manySpans = 24

func newBlock(c chunk, column *Column, zone *time.Location) block {
	var b block
	var ranks []uint16
	if column.Kind == Text {
		b.texts, ranks = rank(c.cells, func(cell string) (string, bool) { return cell, cell != "" })
	} else {
		b.numbers, ranks = rank(c.cells, func(cell string) (float64, bool) { return column.Format.read(cell, zone) })
	}
	b.planes = make([]chunkBits, bits.Len(uint(b.values())))
	for row, code := range c.codes {
		for rest := ranks[code]; rest != 0; rest &= rest - 1 {
			b.planes[bits.TrailingZeros16(rest)][row/64] |= 1 << (row % 64)
		}
	}
	return b
}

func rank[Value cmp.Ordered](cells []string, read func(string) (Value, bool)) (values []Value, ranks []uint16) {
	type coded struct {
		value Value
		code  int
	}
	all := make([]coded, 0, len(cells))
	for code, cell := range cells {
		if value, ok := read(cell); ok {
			all = append(all, coded{value, code})
		}
	}
	slices.SortFunc(all, func(a, b coded) int { return cmp.Compare(a.value, b.value) })
	values, ranks = make([]Value, 0, len(all)), make([]uint16, len(cells))
	for _, each := range all {
		if len(values) == 0 || values[len(values)-1] != each.value {
			values = append(values, each.value)
		}
		ranks[each.code] = uint16(len(values))
	}
	return values, ranks
}

func (b *block) values() int { return len(b.numbers) + len(b.texts) }

func (b *block) bytes() int {
	size := 8*cap(b.numbers) + 16*cap(b.texts) + 8*chunkWords*len(b.planes)
	for _, text := range b.texts {
		size += len(text)
	}
	return size
}

func (b *block) rankOf(row int) (rank int) {
	for bit := range b.planes {
		rank |= int(b.planes[bit][row/64]>>(row%64)&1) << bit
	}
	return rank
}

// passes is the test for one person.
func (b *block) passes(test featureTest, row int) bool {
	rank := b.rankOf(row)
	if rank == 0 {
		return false
	}
	if b.texts != nil {
		_, found := slices.BinarySearch(test.texts, b.texts[rank-1])
		return found != test.except
	}
	value := b.numbers[rank-1]
	return slices.ContainsFunc(test.spans, func(s span) bool { return s.low <= value && value <= s.high }) != test.except
}

// filter sets the bits of everyone who passes the test.
func (b *block) filter(test featureTest, out *chunkBits) {
	spans := b.spansOf(test)
	if len(spans) > manySpans {
		b.lookUp(spans, out)
		spans = nil
	}
	for _, each := range spans {
		from, past := b.atLeast(each.low), b.atLeast(each.high)
		for word := range out {
			out[word] |= from[word] &^ past[word]
		}
	}
	if test.except {
		for word, filled := range b.atLeast(1) {
			out[word] = filled &^ out[word]
		}
	}
}

func (b *block) spansOf(test featureTest) (spans []rankSpan) {
	for _, text := range test.texts {
		if at, found := slices.BinarySearch(b.texts, text); found {
			spans = append(spans, rankSpan{at + 1, at + 2})
		}
	}
	for _, each := range test.spans {
		low := sort.SearchFloat64s(b.numbers, each.low)
		if high := sort.Search(len(b.numbers), func(at int) bool { return b.numbers[at] > each.high }); low < high {
			spans = append(spans, rankSpan{low + 1, high + 1})
		}
	}
	return spans
}

// atLeast compares every rank with bound, from the lowest bit up: a higher bit overrules what the lower ones said.
func (b *block) atLeast(bound int) (out chunkBits) {
	if bound > b.values() {
		return out
	}
	first := bits.TrailingZeros(uint(bound))
	out = b.planes[first]
	for bit := first + 1; bit < len(b.planes); bit++ {
		plane := &b.planes[bit]
		if bound>>bit&1 == 1 {
			for word := range out {
				out[word] &= plane[word]
			}
			continue
		}
		for word := range out {
			out[word] |= plane[word]
		}
	}
	return out
}

func (b *block) lookUp(spans []rankSpan, out *chunkBits) {
	wanted := make([]uint64, b.values()+1)
	for _, each := range spans {
		for rank := each.low; rank < each.high; rank++ {
			wanted[rank] = 1
		}
	}
	for row := range chunkRows {
		out[row/64] |= wanted[b.rankOf(row)] << (row % 64)
	}
}
