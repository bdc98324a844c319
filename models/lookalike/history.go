package lookalike

import (
	"math"
	"slices"
	"time"
)

// History is which items each person has had. How often counts for nothing. The zero value is empty.
type History struct {
	people  map[string]int32
	items   map[string]int32
	baskets []basket
}

type basket struct {
	person    string
	items     []int32
	lastMilli int64
	tidy      bool
}

// Add records an event. One without an item only says when the person was last seen.
func (h *History) Add(person, item string, at time.Time) {
	if h.people == nil {
		h.people, h.items = map[string]int32{}, map[string]int32{}
	}
	number := numberOf(h.people, person)
	if int(number) == len(h.baskets) {
		h.baskets = append(h.baskets, basket{person: person})
	}
	own := &h.baskets[number]
	if own.lastMilli = max(own.lastMilli, at.UnixMilli()); item != "" {
		own.items, own.tidy = append(own.items, numberOf(h.items, item)), false
	}
}

func numberOf(numbers map[string]int32, name string) int32 {
	number, known := numbers[name]
	if !known {
		number = int32(len(numbers))
		numbers[name] = number
	}
	return number
}

func (b *basket) distinct() []int32 {
	if !b.tidy {
		slices.Sort(b.items)
		b.items, b.tidy = slices.Compact(b.items), true
	}
	return b.items
}

// Buyers are those who have had any of the items.
func (h *History) Buyers(items []string) Set {
	wanted, buyers := make([]bool, len(h.items)), Set{}
	for _, item := range items {
		if number, known := h.items[item]; known {
			wanted[number] = true
		}
	}
	for _, own := range h.baskets {
		if slices.ContainsFunc(own.items, func(item int32) bool { return wanted[item] }) {
			buyers[own.person] = true
		}
	}
	return buyers
}

// similarTo scores everyone else by the sum of their cosine similarities to the seeds.
// That sum is one dot product with the sum of the seeds' unit vectors, so no pair of people is ever compared.
func (h *History) similarTo(seeds Set) (found []Candidate) {
	taste := make([]float64, len(h.items))
	for i := range h.baskets {
		if own := &h.baskets[i]; seeds[own.person] {
			items := own.distinct()
			for _, item := range items {
				taste[item] += 1 / math.Sqrt(float64(len(items)))
			}
		}
	}
	for i := range h.baskets {
		own, sum := &h.baskets[i], 0.0
		for _, item := range own.distinct() {
			sum += taste[item]
		}
		if sum > 0 && !seeds[own.person] {
			found = append(found, Candidate{own.person, sum / math.Sqrt(float64(len(own.items))), time.UnixMilli(own.lastMilli)})
		}
	}
	return found
}

// date gives candidates that were found some other way their Last.
func (h *History) date(candidates []Candidate) {
	for i, each := range candidates {
		if number, known := h.people[each.ID]; known {
			candidates[i].Last = time.UnixMilli(h.baskets[number].lastMilli)
		}
	}
}
