package ledger

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"time"

	"waggle/internal/fault"
)

// ID names an operation, or a row that one wrote. IDs rise with time, so tables keyed by
// them append. They are made before the insert, so a batch needs no second look at its rows.
type ID int64

const (
	idEpochMilli = 1_704_067_200_000 // the start of 2024, which leaves room until 2093
	idRandomBits = 22
	// idPrefix keeps spreadsheets from taking an id for a number.
	idPrefix = "w"
)

// LastID is above every other.
const LastID ID = math.MaxInt64

// LastIDAt is above every id that was made up to a moment, for placing other things among operations.
func LastIDAt(moment time.Time) ID { return ID(moment.UnixMilli()-idEpochMilli+1)<<idRandomBits - 1 }

// Milli is about when the id was made.
func (id ID) Milli() int64 { return int64(id>>idRandomBits) + idEpochMilli }

func (id ID) String() string { return idPrefix + strconv.FormatInt(int64(id), 36) }

// MarshalText writes the id as text, because JavaScript's numbers cannot hold it.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (id *ID) UnmarshalText(text []byte) (err error) {
	*id, err = ParseID(string(text))
	return err
}

// ParseID reads an id in any letter case. Text that is no id names nothing, and so is NotFound.
func ParseID(text string) (ID, error) {
	digits, prefixed := strings.CutPrefix(strings.ToLower(text), idPrefix)
	number, err := strconv.ParseUint(digits, 36, 63)
	if !prefixed || err != nil {
		return 0, fault.Of(fault.NotFound)
	}
	return ID(number), nil
}

// idSource counts on from a random place in each millisecond. Two nodes rarely meet,
// and when they do, the primary key refuses one batch, which runs again.
type idSource struct {
	mu   sync.Mutex
	last ID
}

func (s *idSource) next(now time.Time) ID {
	s.mu.Lock()
	defer s.mu.Unlock()
	if start := ID(now.UnixMilli()-idEpochMilli) << idRandomBits; start > s.last {
		s.last = start + rand.N[ID](1<<idRandomBits)
	}
	s.last++
	return s.last
}
