package ledger

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
)

// inFlight is longer than any batch takes from making its ids to its commit.
const inFlight = 15 * time.Second

// Renaming gives one holder's accounts and operations to a new name. No balance changes, so the books agree as before.
type Renaming struct {
	Workspace int64
	From, To  string

	// Operations below since were looked through by Survey, outside any transaction.
	since      int64
	operations []int64
	accounts   []Account
	// seen counts the recent operations at the time of Survey.
	seen int
}

// AccountsOf narrows a query of the accounts to those that are named after a holder.
func AccountsOf(rows *gorm.DB, workspace int64, holder string) *gorm.DB {
	prefix := strconv.FormatInt(workspace, 10)
	return rows.Where("name > ? AND name < ? AND INSTR(name, ?) > 0", prefix+"/", prefix+string('/'+1), holder)
}

// OperationsOf narrows a query of the journal to the operations whose keys are a holder's.
func OperationsOf(rows *gorm.DB, holder string) *gorm.DB {
	return rows.Where("op_key > ? AND op_key < ?", holder+"/", holder+string('/'+1))
}

// Survey reads the whole journal, since anyone's operation may have moved the holder's accounts. It takes no lock.
// Called again, it reads only what may have changed.
func (r *Renaming) Survey(read *gorm.DB) error {
	if r.since == 0 {
		var last ID
		if err := read.Table(journalTable.Name).Select("COALESCE(MAX(id), 0)").Scan(&last).Error; err != nil {
			return err
		}
		since := int64(last) - inFlight.Milliseconds()<<idRandomBits
		if err := r.mentioning(read).Where("id < ?", since).Pluck("id", &r.operations).Error; err != nil {
			return err
		}
		r.since = since
	}
	r.accounts = nil
	err := AccountsOf(read.Table(accountsTable.Name), r.Workspace, r.From).Pluck("name", &r.accounts).Error
	recent, unread := r.recent(read)
	r.seen = len(recent)
	return errors.Join(err, unread)
}

func (r *Renaming) mentioning(tx *gorm.DB) *gorm.DB {
	return tx.Table(journalTable.Name).Where("INSTR(moves, ?) > 0 OR target = ?", r.From, r.From)
}

// recent lists the holder's own operations, and the others' that Survey left out, in order.
func (r *Renaming) recent(tx *gorm.DB) (traces []Trace, err error) {
	var own []Trace
	err = errors.Join(
		r.mentioning(tx).Where("id >= ?", r.since).Select("id, moves").Order("id").Scan(&traces).Error,
		OperationsOf(tx.Table(journalTable.Name), r.From).Select("id, moves").Order("op_key").Scan(&own).Error,
	)
	return append(traces, own...), err
}

// Apply locks the accounts, has rows rename the domains' rows, and then renames the books. Within each of the
// holder's results it replaces was with now. It is Busy when they have played since Survey: roll back, and Survey again.
func (r *Renaming) Apply(tx *gorm.DB, was, now string, rows func() error) error {
	if err := Hold(tx, append(slices.Clone(r.accounts), carryLock(r.Workspace))...); err != nil {
		return err
	}
	if err := rows(); err != nil {
		return err
	}
	after, err := r.recent(tx)
	if err != nil {
		return err
	}
	if len(after) != r.seen || slices.ContainsFunc(after, r.movesUnsurveyed) {
		return fault.Of(fault.Busy)
	}
	operations := slices.Clone(r.operations)
	for _, each := range after {
		operations = append(operations, int64(each.ID))
	}
	for some := range slices.Chunk(operations, rekeysAtOnce) {
		err = errors.Join(err, tx.Exec(`UPDATE ledger_journal SET op_key = REPLACE(op_key, @from, @to), target = REPLACE(target, @from, @to),
			moves = REPLACE(moves, @from, @to), result = REPLACE(result, @was, @now) WHERE id IN @ids`,
			map[string]any{"from": r.From, "to": r.To, "was": was, "now": now, "ids": some}).Error)
	}
	for some := range slices.Chunk(r.accounts, rekeysAtOnce) {
		err = errors.Join(err, tx.Exec("UPDATE ledger_accounts SET name = REPLACE(name, ?, ?) WHERE name IN ?", r.From, r.To, some).Error)
	}
	return errors.Join(err, tx.Table(mentionsTable.Name).Where("holder = ?", r.From).Update("holder", r.To).Error)
}

func (r *Renaming) movesUnsurveyed(trace Trace) bool {
	for account := range trace.Deltas() {
		if _, parts := account.Split(); slices.Contains(parts, r.From) && !slices.Contains(r.accounts, account) {
			return true
		}
	}
	return false
}

// FencesOf narrows a query of the accounts to the fences of the guests who became the heir.
func FencesOf(rows *gorm.DB, workspace int64, heir string) *gorm.DB {
	first := string(Fence(workspace, ""))
	return rows.Where("name > ? AND name < ? AND HEX(terms) = HEX(?)", first, first+"\x7f", heir)
}

// CatchUpAll is CatchUp for every subscriber, and then Prune.
func (e *Events) CatchUpAll(ctx context.Context) error {
	for _, each := range e.subscribers {
		if err := e.CatchUp(ctx, each.name); err != nil {
			return err
		}
	}
	return e.Prune(ctx)
}
