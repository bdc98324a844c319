package checkin

import (
	"waggle/models/ledger"
	"waggle/models/step"
)

// MergePart is the check-ins' share when a guest signs in.
func MergePart() step.MergePart {
	return step.MergePart{Folds: map[string]step.Fold{"checkedIn": step.Larger, "checkIns": step.WithinLimits, "streak": joinStreaks}}
}

// joinStreaks makes one streak of two that touch, and otherwise keeps the later.
func joinStreaks(turn *ledger.Turn, m *step.Merge, pair step.Pair) (int64, error) {
	type run struct{ last, days int64 }
	lastDay := func(holder string) int64 { return turn.Balance(pair.Book.Personal("checkedIn", pair.Parts[1], holder)) }
	earlier, later := run{lastDay(m.From), turn.Balance(pair.From)}, run{lastDay(m.To), turn.Balance(pair.To)}
	if earlier.last > later.last {
		earlier, later = later, earlier
	}
	if gap := later.last - earlier.last; gap <= later.days {
		return max(later.days, gap+earlier.days), nil
	}
	return later.days, nil
}

// Admits one check-in a day.
func (Command) Admits(play step.Past, others []step.Past) bool {
	return step.Day.CountBeside(play, others, "checkIns") == 0
}
