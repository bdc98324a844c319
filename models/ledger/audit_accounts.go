package ledger

import (
	"hash/maphash"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/i18n"
)

// sums are what some moves come to.
type sums struct{ balance, ceiling int64 }

func (s sums) plus(more sums) sums { return sums{s.balance + more.balance, s.ceiling + more.ceiling} }

// movesIn reads a journal row's moves. A line that cannot be read comes whole, with nil.
func movesIn(moves string) iter.Seq2[Account, *sums] {
	return func(yield func(Account, *sums) bool) {
		var move sums
		for line := range strings.Lines(moves) {
			line = strings.TrimSuffix(line, "\n")
			name, change, _ := strings.Cut(line, " ")
			delta, err := strconv.ParseInt(change[min(1, len(change)):], 10, 64)
			read := &move
			switch {
			case err == nil && change[0] == balanceMark:
				move = sums{balance: delta}
			case err == nil && change[0] == ceilingMark:
				move = sums{ceiling: delta}
			default:
				name, read = line, nil
			}
			if !yield(Account(name), read) {
				return
			}
		}
	}
}

const scaleCount = 1 << 14

// scales weigh the journal against the accounts in a fixed amount of memory. Each account belongs to one scale and has a
// random odd weight, so any one difference tips its scale, and several cancel by a chance of about one in 2^63.
type scales struct {
	place, weight maphash.Seed
	pans          [scaleCount]sums
}

func (s *scales) of(name Account) *sums {
	return &s.pans[maphash.String(s.place, string(name))%scaleCount]
}

func (s *scales) add(name Account, amount sums) {
	pan, weight := s.of(name), int64(maphash.String(s.weight, string(name))|1)
	*pan = pan.plus(sums{amount.balance * weight, amount.ceiling * weight})
}

func eachOperation(tx *gorm.DB, visit func(id ID, moves string)) error {
	var id ID
	var moves string
	return connOf(tx).query("SELECT id, moves FROM ledger_journal", nil, func(scan scanner) error {
		err := scan(&id, &moves)
		visit(id, moves)
		return err
	})
}

func checkAccounts(tx *gorm.DB, report *Report) error {
	weighed := &scales{place: maphash.MakeSeed(), weight: maphash.MakeSeed()}
	err := eachOperation(tx, func(id ID, moves string) {
		report.Operations++
		for name, move := range movesIn(moves) {
			if move == nil {
				report.Differ(Subject{Name: i18n.M("books.operation", "id", id.String())}, "books.unreadable", "move", string(name))
			} else {
				weighed.add(name, *move)
			}
		}
	})
	if err != nil {
		return err
	}
	err = connOf(tx).query(selectAccounts, nil, scanAccount(func(name Account, state State) {
		report.Accounts++
		weighed.add(name, sums{-state.Balance, -state.Ceiling})
		if state.Balance < 0 || state.Bounded && state.Balance > state.Ceiling {
			report.Differ(name.Subject(), "books.outOfBounds", "balance", state.Balance)
		}
	}))
	if err != nil || weighed.pans == [scaleCount]sums{} {
		return err
	}
	return nameDifferences(tx, report, func(name Account) bool { return *weighed.of(name) != sums{} })
}

// nameDifferences reads everything again, and adds up the suspects' moves exactly.
func nameDifferences(tx *gorm.DB, report *Report, isSuspect func(Account) bool) error {
	journal := map[Account]sums{}
	err := eachOperation(tx, func(_ ID, moves string) {
		for name, move := range movesIn(moves) {
			if move != nil && isSuspect(name) {
				journal[Account(strings.Clone(string(name)))] = journal[name].plus(*move) // a copy, or the key would keep the whole row alive
			}
		}
	})
	if err != nil {
		return err
	}
	err = connOf(tx).query(selectAccounts, nil, scanAccount(func(name Account, state State) {
		want := journal[name]
		if delete(journal, name); isSuspect(name) && state.Balance != want.balance {
			report.Differ(name.Subject(), "books.balance", "stored", state.Balance, "journal", want.balance)
		}
		if isSuspect(name) && state.Ceiling != want.ceiling {
			report.Differ(name.Subject(), "books.ceiling", "stored", state.Ceiling, "journal", want.ceiling)
		}
	}))
	for _, name := range slices.Sorted(maps.Keys(journal)) {
		if journal[name] != (sums{}) {
			report.Differ(name.Subject(), "books.missing", "journal", journal[name].balance)
		}
	}
	return err
}

// CountAccounts counts a workspace's.
func CountAccounts(tx *gorm.DB, workspace int64) (count int64, err error) {
	prefix := strconv.FormatInt(workspace, 10)
	err = tx.Table(accountsTable.Name).Where("name > ? AND name < ?", prefix+"/", prefix+string('/'+1)).Count(&count).Error
	return count, err
}
