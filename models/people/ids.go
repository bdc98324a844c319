package people

import (
	"bytes"
	"hash/maphash"
	"slices"
)

// idTable numbers people from 0. It takes a third of a map's room, and has no pointers for the collector to follow.
type idTable struct {
	seed maphash.Seed
	text []byte
	ends []int
	// slots holds numbers plus one, by open addressing.
	slots []uint32
}

func newIDTable() *idTable { return &idTable{seed: maphash.MakeSeed(), slots: make([]uint32, 64)} }

func (t *idTable) size() int { return len(t.ends) }

func (t *idTable) bytes() int { return cap(t.text) + 8*cap(t.ends) + 4*len(t.slots) }

func (t *idTable) id(person uint32) []byte {
	if person == 0 {
		return t.text[:t.ends[0]]
	}
	return t.text[t.ends[person-1]:t.ends[person]]
}

func (t *idTable) slotOf(id string) *uint32 {
	mask := uint64(len(t.slots) - 1)
	for at := maphash.String(t.seed, id) & mask; ; at = (at + 1) & mask {
		if slot := &t.slots[at]; *slot == 0 || string(t.id(*slot-1)) == id {
			return slot
		}
	}
}

func (t *idTable) find(id string) (person uint32, known bool) {
	slot := *t.slotOf(id)
	return slot - 1, slot != 0
}

// add gives the id's number. The empty id takes a new number each time, which is nobody's.
func (t *idTable) add(id string) (person uint32, known bool) {
	slot := t.slotOf(id)
	if *slot != 0 {
		return *slot - 1, true
	}
	t.text = append(t.text, id...)
	if t.ends = append(t.ends, len(t.text)); id != "" {
		*slot = uint32(len(t.ends))
	}
	if 2*len(t.ends) > len(t.slots) {
		t.grow()
	}
	return uint32(len(t.ends) - 1), false
}

func (t *idTable) grow() {
	t.slots = make([]uint32, 2*len(t.slots))
	mask := uint64(len(t.slots) - 1)
	for person := range uint32(len(t.ends)) {
		if id := t.id(person); len(id) > 0 {
			at := maphash.Bytes(t.seed, id) & mask
			for t.slots[at] != 0 {
				at = (at + 1) & mask
			}
			t.slots[at] = person + 1
		}
	}
}

// sorted extends order, which has the first so many people by id, to all of them.
func (t *idTable) sorted(order []uint32) []uint32 {
	if len(order) == t.size() {
		return order
	}
	byID := func(a, b uint32) int { return bytes.Compare(t.id(a), t.id(b)) }
	added := make([]uint32, t.size()-len(order))
	for i := range added {
		added[i] = uint32(len(order) + i)
	}
	slices.SortFunc(added, byID)
	merged := make([]uint32, 0, t.size())
	for _, person := range added {
		before, _ := slices.BinarySearchFunc(order, person, byID)
		merged, order = append(append(merged, order[:before]...), person), order[before:]
	}
	return append(merged, order...)
}
