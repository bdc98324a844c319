package ledger

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strconv"
	"time"

	"waggle/internal/fault"
)

// Op is one change to the books.
type Op struct {
	Book Book
	// Kind, Target and Holder scope the key, within the book. Holder is empty for nobody.
	Kind, Target, Holder string
	// Key makes a retry return the first outcome. Without one, the operation is always new.
	Key string
	// LikelyNew lets the ledger decide before it has looked the key up, and leave a retry to the journal's index.
	// Decide may then have run although the outcome is a replay.
	LikelyNew bool
	// Request is what was asked. The same key with another request is a KeyReused fault.
	Request []byte
	At      time.Time
	// Accounts are all that any outcome might read or move. The ledger sorts them in place.
	Accounts []Account
	// Guests are the holders of the guests whom it concerns. It is refused once one of them has signed in: see Fence.
	Guests []string
	// Loaders read the rows that Decide needs, under those accounts' locks.
	Loaders []Loader
	// Decide works in memory, with no I/O, and gives the result to keep. An error undoes
	// everything that it did. It may run more than once, and only its last run counts.
	Decide func(*Turn) (result []byte, err error)
}

// Outcome is a committed operation.
type Outcome struct {
	ID     ID
	Result []byte
	// Replayed is set when the key had been used before, and this call changed nothing.
	Replayed bool
}

// pending is an operation on its way through the writer.
type pending struct {
	Op
	// storedKey starts with the holder, so the journal's one index also finds a participant's history.
	storedKey   string
	requestHash int64
	queued      time.Time

	outcome Outcome
	err     error
	done    chan struct{}
}

func (p *pending) wasRetry() bool {
	return p.LikelyNew && (p.outcome.Replayed || fault.Is(p.err, fault.KeyReused))
}

// newPending hashes in the caller's goroutine, to spare the writer's.
func newPending(op Op) *pending {
	if op.Key == "" {
		op.Key = rand.Text()
	}
	scope := make([]byte, 0, 192)
	for _, part := range []string{strconv.FormatInt(op.Book.Workspace, 10), strconv.FormatInt(op.Book.Campaign, 10), op.Kind, op.Target, op.Key} {
		scope = append(binary.AppendUvarint(scope, uint64(len(part))), part...)
	}
	key, request := sha256.Sum256(scope), sha256.Sum256(op.Request)
	for _, holder := range op.Guests {
		op.Accounts = append(slices.Clip(op.Accounts), Fence(op.Book.Workspace, holder))
	}
	slices.Sort(op.Accounts)
	return &pending{
		Op: op, queued: time.Now(), done: make(chan struct{}),
		storedKey:   op.Holder + "/" + base64.RawURLEncoding.EncodeToString(key[:12]),
		requestHash: int64(binary.BigEndian.Uint64(request[:])),
	}
}
