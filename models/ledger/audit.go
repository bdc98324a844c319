package ledger

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
)

// Report is what an audit found.
type Report struct {
	Operations, Accounts int64
	// Differences has a line for each, and is empty when the books agree.
	Differences []string
}

// Differ adds a difference.
func (r *Report) Differ(format string, args ...any) {
	r.Differences = append(r.Differences, fmt.Sprintf(format, args...))
}

// Check compares one domain's rows with its accounts, within the audit's snapshot.
type Check func(tx *gorm.DB, report *Report) error

// Audit recomputes every account from the journal, and runs the checks. It reads one
// snapshot, so it is right while nodes are serving. Its memory grows with the number of accounts.
func Audit(ctx context.Context, store *db.DB, checks ...Check) (report Report, err error) {
	err = store.Snapshot(ctx, func(tx *gorm.DB) error {
		for _, check := range append([]Check{checkAccounts}, checks...) {
			if err := check(tx, &report); err != nil {
				return err
			}
		}
		return nil
	})
	return report, err
}

type sums struct{ balance, ceiling int64 }

func checkAccounts(tx *gorm.DB, report *Report) error {
	journal, err := sumJournal(tx, report)
	if err != nil {
		return err
	}
	err = connOf(tx).query(selectAccounts, nil, scanAccount(func(name Account, state State) {
		report.Accounts++
		want := journal[name]
		delete(journal, name)
		if state.Balance != want.balance {
			report.Differ("account %s holds %d, but the journal gives %d", name, state.Balance, want.balance)
		}
		if state.Ceiling != want.ceiling {
			report.Differ("account %s has the ceiling %d, but the journal gives %d", name, state.Ceiling, want.ceiling)
		}
		if state.Balance < 0 || state.Bounded && state.Balance > state.Ceiling {
			report.Differ("account %s holds %d, which is out of its bounds", name, state.Balance)
		}
	}))
	for _, name := range slices.Sorted(maps.Keys(journal)) {
		report.Differ("account %s is missing, but the journal gives %d", name, journal[name].balance)
	}
	return err
}

func sumJournal(tx *gorm.DB, report *Report) (map[Account]sums, error) {
	journal := map[Account]sums{}
	return journal, connOf(tx).query("SELECT id, moves FROM ledger_journal", nil, func(scan scanner) error {
		var id ID
		var moves string
		if err := scan(&id, &moves); err != nil {
			return err
		}
		report.Operations++
		for line := range strings.Lines(moves) {
			name, move, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
			delta, err := strconv.ParseInt(move[min(1, len(move)):], 10, 64)
			sum := journal[Account(name)]
			switch {
			case err == nil && move[0] == balanceMark:
				sum.balance += delta
			case err == nil && move[0] == ceilingMark:
				sum.ceiling += delta
			default:
				report.Differ("operation %s has the unreadable move %q", id, line)
				continue
			}
			journal[Account(strings.Clone(name))] = sum // a copy, or the key would keep the whole row alive
		}
		return nil
	})
}

// Compare adds a difference for each account whose balance is not the count of its rows. What names the rows.
func (r *Report) Compare(tx *gorm.DB, what string, counted map[Account]int64) error {
	names := slices.Sorted(maps.Keys(counted))
	states, err := Read(tx, names...)
	for _, name := range names {
		if err == nil && states[name].Balance != counted[name] {
			r.Differ("account %s holds %d, but there are %d %s", name, states[name].Balance, counted[name], what)
		}
	}
	return err
}
