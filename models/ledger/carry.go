package ledger

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
)

const (
	// CarriedKind is that of a journal row which stands for many old ones.
	CarriedKind = "carried"
	// carriedAtOnce keeps a transaction short, and suits the SQLite driver.
	carriedAtOnce = 200
)

// carryLock keeps an erasure from renaming rows while they are being added up.
func carryLock(workspace int64) Account { return Book{Workspace: workspace}.Shared("carrying") }

// Carrying names old operations, whose keys and answers are no longer needed.
type Carrying struct {
	Book        Book
	Kind        string
	From, Until time.Time
	// Spent are the first parts of the personal accounts that count for nothing any more, such as "limit".
	Spent []string
}

// Carry replaces the operations with the sums of their moves: a row for the book, and one for each holder who is left
// with something. Spent accounts go together with their moves, so the audit balances after every step.
// It goes on from where it stopped, and counts what it has replaced.
func (l *Ledger) Carry(ctx context.Context, old Carrying, now time.Time) (carried int, err error) {
	at, last := cursor{Name: ".carried/" + strconv.FormatInt(old.Book.Campaign, 10)}, int64(LastIDAt(old.Until))
	if err := l.store.Read(ctx).Find(&at, "name = ?", at.Name).Error; err != nil {
		return 0, err
	}
	for at.Place = max(at.Place, int64(LastIDAt(old.From))); at.Place < last; {
		var ids []int64
		err := l.store.Read(ctx).Table(journalTable.Name).Where("id > ? AND id <= ? AND campaign_id = ? AND kind = ?", at.Place, last, old.Book.Campaign, old.Kind).
			Order("id").Limit(carriedAtOnce).Pluck("id", &ids).Error
		if err != nil {
			return carried, err
		}
		if at.Place = last; len(ids) == carriedAtOnce {
			at.Place = ids[len(ids)-1]
		}
		err = l.store.Write(ctx, func(tx *gorm.DB) error { return errors.Join(l.fold(tx, old, ids, now), db.Put(tx, &at)) })
		if err != nil {
			return carried, err
		}
		carried += len(ids)
	}
	return carried, nil
}

func (c Carrying) keyOf(holder string) string {
	return holder + "/~" + strconv.FormatInt(c.Book.Campaign, 36)
}

func (t Trace) holder() string {
	holder, _, _ := strings.Cut(t.OpKey, "/")
	return holder
}

// folded is some operations with the rows that their holders' earlier ones were carried into.
func (c Carrying) folded(tx *gorm.DB, ids []int64) (traces []Trace, err error) {
	rows := func() *gorm.DB { return db.ForUpdate(tx).Table(journalTable.Name).Select("id, op_key, moves") }
	if err := rows().Where("id IN ?", ids).Scan(&traces).Error; err != nil {
		return nil, err
	}
	keys := []string{c.keyOf("")}
	for _, each := range traces {
		keys = append(keys, c.keyOf(each.holder()))
	}
	var earlier []Trace
	err = rows().Where("op_key IN ?", keys).Scan(&earlier).Error
	return append(traces, earlier...), err
}

// byHolder has the sums of each holder's accounts. The shared accounts are nobody's.
type byHolder map[string]map[Account]sums

func sumByHolder(traces []Trace) (byHolder, error) {
	all := byHolder{}
	for _, trace := range traces {
		for name, move := range movesIn(trace.Moves) {
			if move == nil {
				return nil, errors.New("the operation " + trace.ID.String() + " cannot be read")
			}
			holder := trace.holder()
			if _, parts := name.Split(); parts == nil {
				holder = ""
			}
			if all[holder] == nil {
				all[holder] = map[Account]sums{}
			}
			all[holder][name] = all[holder][name].plus(*move)
		}
	}
	return all, nil
}

func (l *Ledger) fold(tx *gorm.DB, old Carrying, ids []int64, now time.Time) error {
	if len(ids) == 0 {
		return nil
	}
	if err := Hold(tx, carryLock(old.Book.Workspace)); err != nil {
		return err
	}
	traces, err := old.folded(tx, ids)
	if err != nil {
		return err
	}
	all, err := sumByHolder(traces)
	if err == nil {
		err = old.dropSpent(tx, all)
	}
	if err != nil {
		return err
	}
	var rows []any
	successors := map[string]ID{}
	for _, holder := range slices.Sorted(maps.Keys(all)) {
		if moves := writeMoves(all[holder]); moves != "" {
			successors[holder] = l.ids.next(now)
			rows = append(rows, int64(successors[holder]), old.keyOf(holder), 0, old.Book.Campaign, CarriedKind, "", old.Until.UnixMilli(), moves, "{}")
		}
	}
	if err := retire(tx, traces, successors); err != nil {
		return err
	}
	return connOf(tx).insert(journalTable, rows, "")
}

func writeMoves(accounts map[Account]sums) string {
	var turn Turn
	for _, name := range slices.Sorted(maps.Keys(accounts)) {
		if sum := accounts[name]; sum.balance != 0 {
			turn.note(name, balanceMark, sum.balance)
		}
		if sum := accounts[name]; sum.ceiling != 0 {
			turn.note(name, ceilingMark, sum.ceiling)
		}
	}
	return string(turn.moves)
}

// dropSpent takes out of all each spent account whose whole balance is in one holder's sum, and deletes it.
func (c Carrying) dropSpent(tx *gorm.DB, all byHolder) error {
	holders := map[Account]string{}
	for holder, accounts := range all {
		for name := range accounts {
			if book, parts := name.Split(); book == c.Book && parts != nil && slices.Contains(c.Spent, parts[0]) {
				holders[name] = holder
			}
		}
	}
	var gone []string
	err := connOf(tx).readAccounts(slices.Sorted(maps.Keys(holders)), true, func(name Account, state State) {
		if own := all[holders[name]]; !state.Bounded && own[name] == (sums{balance: state.Balance}) {
			delete(own, name)
			gone = append(gone, string(name))
		}
	})
	for some := range slices.Chunk(gone, carriedAtOnce) {
		err = errors.Join(err, tx.Exec("DELETE FROM ledger_accounts WHERE name IN ?", some).Error)
	}
	return err
}

// retire deletes the operations. A guest whom one of them mentions is mentioned by its holder's successor.
func retire(tx *gorm.DB, traces []Trace, successors map[string]ID) error {
	ids, heirs := make([]int64, len(traces)), map[ID]ID{}
	for i, each := range traces {
		ids[i], heirs[each.ID] = int64(each.ID), successors[each.holder()]
	}
	type mention struct {
		Holder string
		OpID   ID
	}
	var mentions []mention
	err := errors.Join(
		tx.Table(mentionsTable.Name).Where("op_id IN ?", ids).Scan(&mentions).Error,
		tx.Exec("DELETE FROM ledger_mentions WHERE op_id IN ?", ids).Error,
		tx.Exec("DELETE FROM ledger_journal WHERE id IN ?", ids).Error,
	)
	var rows []any
	seen := map[mention]bool{}
	for _, each := range mentions {
		if each.OpID = heirs[each.OpID]; each.OpID != 0 && !seen[each] {
			seen[each], rows = true, append(rows, each.Holder, int64(each.OpID))
		}
	}
	return errors.Join(err, connOf(tx).insert(mentionsTable, rows, ""))
}
