package code

import (
	"hash/maphash"
	"slices"

	"waggle/internal/excerpt"
	"waggle/internal/sheet"
)

// rowSet holds a file's rows without a pointer or a string for each, and finds the first row with a value.
// A map of a million strings would take three times the memory.
type rowSet struct {
	values []byte
	rows   []entry
	// sheets and reasons are what entries' numbers stand for. Reason 0 is none.
	sheets   []string
	reasons  []Reason
	accepted int64

	// slots is an open-addressed table of rows, counted from 1. It is kept at most half full.
	slots []uint32
	seed  maphash.Seed
}

type entry struct {
	// end is where the row's value ends in values.
	end, line uint32
	sheet     uint16
	reason    uint8
}

func newRowSet(expected int64) *rowSet {
	room := min(max(expected, 1), sheet.MaxRows)
	return &rowSet{rows: make([]entry, 0, room), reasons: []Reason{""}, slots: make([]uint32, 2*room), seed: maphash.MakeSeed()}
}

// makeRoom is for a file with more rows than were expected.
func (s *rowSet) makeRoom() {
	if 2*len(s.rows) < len(s.slots) {
		return
	}
	cramped := s.slots
	s.slots = make([]uint32, 2*len(cramped))
	for _, row := range cramped {
		if row != 0 {
			*s.slot(string(s.value(int(row - 1)))) = row
		}
	}
}

func (s *rowSet) counts() (accepted, rejected int64) {
	return s.accepted, int64(len(s.rows)) - s.accepted
}

func (s *rowSet) value(row int) []byte {
	if row == 0 {
		return s.values[:s.rows[0].end]
	}
	return s.values[s.rows[row-1].end:s.rows[row].end]
}

// slot is where the first row with the code is, or would go.
func (s *rowSet) slot(code string) *uint32 {
	at := maphash.String(s.seed, code) % uint64(len(s.slots))
	for s.slots[at] != 0 && string(s.value(int(s.slots[at]-1))) != code {
		at = (at + 1) % uint64(len(s.slots))
	}
	return &s.slots[at]
}

func (s *rowSet) number(reason Reason) uint8 {
	if !slices.Contains(s.reasons, reason) {
		s.reasons = append(s.reasons, reason)
	}
	return uint8(slices.Index(s.reasons, reason))
}

// add takes the next row, and what is already known against it.
func (s *rowSet) add(row sheet.Row, reason Reason) {
	s.makeRoom()
	code := row.Cells[0]
	if reason != "" {
		code = excerpt.Of(code, MaxCodeChars)
	} else if slot := s.slot(code); *slot != 0 {
		reason = repeated
	} else {
		*slot = uint32(len(s.rows) + 1)
		s.accepted++
	}
	if len(s.sheets) == 0 || s.sheets[len(s.sheets)-1] != row.Sheet {
		s.sheets = append(s.sheets, row.Sheet)
	}
	s.values = append(s.values, code...)
	s.rows = append(s.rows, entry{uint32(len(s.values)), uint32(row.Line), uint16(len(s.sheets) - 1), s.number(reason)})
}

// rejectListed takes a code that the list already has.
func (s *rowSet) rejectListed(code string) {
	if row := *s.slot(code); row != 0 && s.rows[row-1].reason == 0 {
		s.rows[row-1].reason = s.number(listed)
		s.accepted--
	}
}

func (s *rowSet) rejection(row int) Rejection {
	each := s.rows[row]
	rejection := Rejection{Sheet: s.sheets[each.sheet], Line: int64(each.line), Value: string(s.value(row)), Reason: s.reasons[each.reason]}
	if rejection.Reason == repeated {
		first := s.rows[*s.slot(rejection.Value)-1]
		if rejection.FirstLine = int64(first.line); first.sheet != each.sheet {
			rejection.FirstSheet = s.sheets[first.sheet]
		}
	}
	return rejection
}
