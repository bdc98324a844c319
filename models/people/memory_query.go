package people

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"github.com/RoaringBitmap/roaring/v2"
)

// embedded answers for one view from the node's memory.
type embedded struct {
	*memory
	view  *view
	lists map[int64]*memberList
}

// everyone is the snapshot, the lists, and those with an event that is still retained.
func (e embedded) everyone(cutoffMilli int64) *roaring.Bitmap {
	words := make([]uint64, e.ids.size()/64+1)
	for person, seen := range e.lastSeen {
		if seen >= cutoffMilli {
			words[person/64] |= 1 << (person % 64)
		}
	}
	all := roaring.Or(e.imported, roaring.FromDense(words, true))
	for _, list := range e.lists {
		all.Or(list.people)
	}
	return all
}

// run gives a bitmap that the caller may change.
func (e embedded) run(p plan, cutoffMilli int64) *roaring.Bitmap {
	switch p := p.(type) {
	case allOf:
		if len(p) == 0 {
			return e.everyone(cutoffMilli)
		}
		found := e.run(p[0], cutoffMilli)
		for _, part := range p[1:] {
			if not, negated := part.(noneOf); negated {
				found.AndNot(e.run(not.plan, cutoffMilli))
			} else if !found.IsEmpty() {
				found.And(e.run(part, cutoffMilli))
			}
		}
		return found
	case anyOf:
		found := roaring.New()
		for _, part := range p {
			found.Or(e.run(part, cutoffMilli))
		}
		return found
	case noneOf:
		return roaring.AndNot(e.everyone(cutoffMilli), e.run(p.plan, cutoffMilli))
	case featureTest:
		blocks := e.blocks[p.column.place-1]
		words := make([]uint64, len(blocks)*chunkWords)
		for number := range blocks {
			blocks[number].filter(p, (*chunkBits)(words[number*chunkWords:]))
		}
		return roaring.FromDense(words, false)
	case eventTest:
		return e.whoDid(p)
	case listTest:
		return e.lists[p.id].scoring(p.minScore)
	}
	return roaring.New()
}

func (l *memberList) scoring(least float64) *roaring.Bitmap {
	if least == lowest {
		return l.people.Clone()
	}
	found := roaring.New()
	for at, person := range l.people.ToArray() {
		if l.scores[at] >= least {
			found.Add(person)
		}
	}
	return found
}

func (e embedded) passes(p plan, person uint32) bool {
	switch p := p.(type) {
	case allOf:
		return !slices.ContainsFunc(p, func(part plan) bool { return !e.passes(part, person) })
	case anyOf:
		return slices.ContainsFunc(p, func(part plan) bool { return e.passes(part, person) })
	case noneOf:
		return !e.passes(p.plan, person)
	case featureTest:
		return e.imported.Contains(person) && e.blocks[p.column.place-1][person/chunkRows].passes(p, int(person%chunkRows))
	case eventTest:
		return e.did(p, person)
	case listTest:
		list := e.lists[p.id]
		return list.people.Contains(person) && (p.minScore == lowest || list.scores[list.people.Rank(person)-1] >= p.minScore)
	}
	return false
}

func (e embedded) match(_ context.Context, q query, id string) (bool, error) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	person, known := e.ids.find(id)
	if !known {
		return matchesStranger(q.plan), nil
	}
	return e.passes(q.plan, person), nil
}

func (e embedded) count(_ context.Context, q query) (int64, error) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return int64(e.run(q.plan, q.cutoffMilli).GetCardinality()), nil
}

func (e embedded) page(_ context.Context, q query, after string, limit int, withFeatures bool) (found []Person, _ error) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	e.orderMu.Lock()
	e.order = e.ids.sorted(e.order)
	order := e.order
	e.orderMu.Unlock()
	members := e.run(q.plan, q.cutoffMilli)
	for at := sort.Search(len(order), func(at int) bool { return string(e.ids.id(order[at])) > after }); at < len(order) && len(found) < limit; at++ {
		if members.Contains(order[at]) {
			found = append(found, e.person(order[at], withFeatures))
		}
	}
	return found, nil
}

func (e embedded) sample(_ context.Context, q query, size int) (found []Person, _ error) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	type drawn struct {
		shuffle int64
		person  uint32
	}
	var first []drawn
	e.run(q.plan, q.cutoffMilli).Iterate(func(person uint32) bool {
		if next := (drawn{shuffleOf(e.ids.id(person)), person}); len(first) < size || next.shuffle < first[size-1].shuffle {
			at, _ := slices.BinarySearchFunc(first, next, func(a, b drawn) int { return cmp.Compare(a.shuffle, b.shuffle) })
			first = slices.Insert(first, at, next)
			first = first[:min(len(first), size)]
		}
		return true
	})
	for _, each := range first {
		found = append(found, e.person(each.person, true))
	}
	return found, nil
}

func (e embedded) person(person uint32, withFeatures bool) Person {
	found := Person{ID: string(e.ids.id(person))}
	if !withFeatures {
		return found
	}
	found.Features = map[string]any{}
	for i := 0; i < len(e.blocks) && e.imported.Contains(person); i++ {
		b, column := &e.blocks[i][person/chunkRows], &e.view.columns[i]
		if rank := b.rankOf(int(person % chunkRows)); rank > 0 && column.Kind == Text {
			found.Features[column.Name] = b.texts[rank-1]
		} else if rank > 0 {
			found.Features[column.Name] = column.valueOf(b.numbers[rank-1], e.view.zone)
		}
	}
	return found
}

func (e embedded) tally(_ context.Context, q query, column *Column, limit int) (found tally, _ error) {
	e.mu.RLock()
	members := e.run(q.plan, q.cutoffMilli)
	e.mu.RUnlock()
	found = tally{total: int64(members.GetCardinality()), bins: make([]int64, len(column.Edges)+1)}
	members.And(e.imported)
	texts, people := map[string]int64{}, members.Iterator()
	for number := range e.blocks[column.place-1] {
		b := &e.blocks[column.place-1][number]
		counts := make([]int64, b.values()+1)
		for people.HasNext() && int(people.PeekNext()/chunkRows) == number {
			counts[b.rankOf(int(people.Next()%chunkRows))]++
		}
		for at, count := range counts[1:] {
			if found.filled += count; count > 0 && column.Kind == Text {
				texts[b.texts[at]] += count
			} else if count > 0 {
				found.bins[sort.Search(len(column.Edges), func(i int) bool { return column.Edges[i] > b.numbers[at] })] += count
			}
		}
	}
	found.top = commonest(texts, limit)
	return found, nil
}

func (e embedded) eventNames(_ context.Context, q query, limit int) ([]Bucket, error) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	counts := map[string]int64{}
	for name, s := range e.series {
		var count int64
		for at := range s.all {
			if s.all[at].atMilli >= q.cutoffMilli {
				count++
			}
		}
		if count > 0 {
			counts[name] = count
		}
	}
	return commonest(counts, limit), nil
}

func commonest(counts map[string]int64, limit int) []Bucket {
	top := []Bucket{}
	for label, count := range counts {
		next := Bucket{label, count}
		at, _ := slices.BinarySearchFunc(top, next, func(a, b Bucket) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Label, b.Label)) })
		if at < limit {
			top = slices.Insert(top[:min(len(top), limit-1)], at, next)
		}
	}
	return top
}
