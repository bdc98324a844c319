package ledger

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/fault"
)

// mentionsTable finds the operations that concerned a guest although their keys are someone else's, such as a friend's gift.
var mentionsTable = &Table{"ledger_mentions", []string{"holder", "op_id"}}

// Fence is an account that goes from 0 to 1 when a guest signs in, and whose terms then name their heir.
// Every operation on the guest locks it, so each one either commits before the merge, which finds it, or is refused.
func Fence(workspace int64, holder string) Account {
	return Book{Workspace: workspace}.Personal("merged", holder)
}

// MergedError is the cause of the Conflict that an operation gets when one of its Guests has signed in.
type MergedError struct {
	Holder string
	// Heir is the id of the participant who now has all that the guest had.
	Heir string
}

func (e MergedError) Error() string { return "the guest " + e.Holder + " has signed in" }

// HeirIn is the heir that err names for the holder, or empty.
func HeirIn(err error, holder string) string {
	if merged, ok := errors.AsType[MergedError](err); ok && merged.Holder == holder {
		return merged.Heir
	}
	return ""
}

// Heirs gives the heir of each of the holders that is a guest who has signed in.
func Heirs(tx *gorm.DB, workspace int64, holders ...string) (map[string]string, error) {
	fences := make([]Account, len(holders))
	for i, holder := range holders {
		fences[i] = Fence(workspace, holder)
	}
	states, err := Read(tx, fences...)
	heirs := map[string]string{}
	for i, holder := range holders {
		if state := states[fences[i]]; state.Balance > 0 {
			heirs[holder] = state.Terms
		}
	}
	return heirs, err
}

func (t *Turn) passFences() error {
	for _, holder := range t.op.Guests {
		if fence := t.State(Fence(t.op.Book.Workspace, holder)); fence.Balance > 0 {
			return fault.New(fault.Conflict, "guest.error.merged").Because(MergedError{holder, fence.Terms})
		}
		if holder != t.op.Holder {
			t.Mention(holder)
		}
	}
	return nil
}

// Mention puts the operation among the Traces of someone other than its holder. Call it once for each.
func (t *Turn) Mention(holder string) { t.Insert(mentionsTable, holder, int64(t.ID)) }

// Hold locks accounts until tx ends. It creates those that are missing, because a missing row cannot be locked.
func Hold(tx *gorm.DB, accounts ...Account) error {
	b := &batch{conn: connOf(tx)}
	if err := b.lock([]*pending{{Op: Op{Accounts: accounts}}}); err != nil {
		return err
	}
	for _, account := range b.accounts {
		account.relied = true
	}
	return b.flush()
}

// MayPass reports whether a transaction that failed with err is worth running again.
func MayPass(err error) bool { return isPassing(err) }

// Trace is an operation with what it moved.
type Trace struct {
	Entry
	OpKey, Moves string
}

// IsBy reports whether the operation's key is the holder's.
func (t Trace) IsBy(holder string) bool { return strings.HasPrefix(t.OpKey, holder+"/") }

// Deltas has each account that the operation moved or bounded, with the change in its balance.
func (t Trace) Deltas() map[Account]int64 {
	deltas := map[Account]int64{}
	for name, move := range movesIn(t.Moves) {
		if move != nil {
			deltas[name] += move.balance
		}
	}
	return deltas
}

const traceColumns = entryColumns + ", op_key, moves"

// Traces lists all that the search finds, in no order.
func (s Search) Traces(tx *gorm.DB) (traces []Trace, err error) {
	err = s.query(tx).Select(traceColumns).Scan(&traces).Error
	return traces, err
}

// TracesOf lists every operation that may have moved one of a guest's accounts, oldest first.
func TracesOf(tx *gorm.DB, holder string) ([]Trace, error) {
	own, err := Search{Holder: holder}.Traces(tx)
	if err != nil {
		return nil, err
	}
	var others []Trace
	err = tx.Table(mentionsTable.Name).Joins("JOIN ledger_journal ON id = op_id").Where("holder = ?", holder).Select(traceColumns).Scan(&others).Error
	return slices.SortedFunc(slices.Values(append(own, others...)), func(a, b Trace) int { return cmp.Compare(a.ID, b.ID) }), err
}

// rekeysAtOnce suits the SQLite driver, as db.MaxValues does.
const rekeysAtOnce = 200

// Rekey makes one guest's operations the heir's. A retry with one's key then gets its answer, unless
// the heir has used that key too: each key has one answer, and the heir's stays.
func Rekey(tx *gorm.DB, traces []Trace, guest, heir string) error {
	for some := range slices.Chunk(traces, rekeysAtOnce) {
		ids, keys := make([]int64, len(some)), make([]string, len(some))
		for i, trace := range some {
			ids[i], keys[i] = int64(trace.ID), heir+strings.TrimPrefix(trace.OpKey, guest)
		}
		var taken []string
		err := tx.Table(journalTable.Name).Where("op_key IN ?", keys).Pluck("op_key", &taken).Error
		for i := 0; i < len(taken) && err == nil; i++ {
			err = tx.Exec("UPDATE ledger_journal SET op_key = ? WHERE id = ?", taken[i]+guest, ids[slices.Index(keys, taken[i])]).Error
		}
		if err == nil {
			err = tx.Exec("UPDATE ledger_journal SET op_key = REPLACE(op_key, ?, ?) WHERE id IN ?", guest+"/", heir+"/", ids).Error
		}
		if err != nil {
			return raced(err)
		}
	}
	return nil
}

// Reclassify lists operations under another kind. Their keys keep working.
func Reclassify(tx *gorm.DB, ids []ID, kind string) error {
	for some := range slices.Chunk(ids, rekeysAtOnce) {
		numbers := make([]int64, len(some))
		for i, id := range some {
			numbers[i] = int64(id)
		}
		if err := tx.Exec("UPDATE ledger_journal SET kind = ? WHERE id IN ?", kind, numbers).Error; err != nil {
			return err
		}
	}
	return nil
}

// Split gives the book and the parts that a personal account was named from, and no parts for a shared one.
func (a Account) Split() (book Book, parts []string) {
	head, tail, personal := strings.Cut(string(a), "/~")
	if !personal {
		return book, nil
	}
	workspace, campaign, _ := strings.Cut(head, "/")
	book.Workspace, _ = strconv.ParseInt(workspace, 10, 64) // Book.name wrote both
	book.Campaign, _ = strconv.ParseInt(campaign, 10, 64)
	return book, strings.Split(tail, "/")
}
