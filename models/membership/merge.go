package membership

import (
	"cmp"
	"encoding/json"
	"errors"

	"gorm.io/gorm"

	"waggle/models/grant"
	"waggle/models/ledger"
	"waggle/models/step"
)

// MergePart is the memberships' share when a guest signs in. The guest's time that has not run yet is queued behind the heir's.
func MergePart() step.MergePart {
	return step.MergePart{
		Folds: map[string]step.Fold{"member": foldEnds},
		Locks: func(m *step.Merge) (cuts []ledger.Account) {
			for _, pair := range m.PairsOf("member") {
				cuts = append(cuts, pair.Book.Personal("memberCuts", pair.Parts[1], m.From), pair.Book.Personal("memberCuts", pair.Parts[1], m.To))
			}
			return cuts
		},
		Rows: renumber,
	}
}

// renumber moves the guest's grants to their places in the heir's queue.
func renumber(tx *gorm.DB, m *step.Merge) error {
	if len(m.PairsOf("member")) == 0 {
		return nil
	}
	given, err := grant.Given(tx, m.From, GrantKind)
	for i := 0; i < len(given) && err == nil; i++ {
		granted := given[i].Granted
		days := ledger.Book{Workspace: m.Workspace}.Personal("memberDays", granted.Key, m.To)
		states, unread := ledger.Read(tx, days)
		granted.Number += states[days].Balance
		err = errors.Join(unread, grant.Amend(tx, m.From, granted))
	}
	return err
}

func foldEnds(turn *ledger.Turn, m *step.Merge, pair step.Pair) (int64, error) {
	key, guests, heirs := pair.Parts[1], turn.Balance(pair.From), turn.Balance(pair.To)
	left := max(guests-m.Now.Unix(), 0)
	ends := max(guests, heirs)
	if heirs > m.Now.Unix() {
		ends = heirs + left
	}
	const ofMember = " WHERE holder = ? AND membership = ?"
	if heirs == 0 {
		turn.Exec("UPDATE memberships_held SET holder = ?, participant = ?, guest = ?"+ofMember, m.To, m.Heir.ID, false, m.From, key)
	} else {
		turn.Exec("DELETE FROM memberships_held"+ofMember, m.From, key)
		turn.Exec("UPDATE memberships_held SET ends_unix = ?"+ofMember, ends, m.To, key)
	}
	return ends, foldCuts(turn, m, pair, left)
}

// foldCuts also counts the time that the guest has used as cut, because it adds nothing behind the heir's own grants.
func foldCuts(turn *ledger.Turn, m *step.Merge, pair step.Pair, left int64) error {
	own := func(kind, holder string) ledger.Account { return pair.Book.Personal(kind, pair.Parts[1], holder) }
	guests, unread := cutsIn(turn, own("memberCuts", m.From))
	heirs, err := cutsIn(turn, own("memberCuts", m.To))
	if err = errors.Join(unread, err); err != nil {
		return err
	}
	ahead, used := turn.Balance(own("memberDays", m.To)), turn.Balance(own("memberDays", m.From))*daySeconds-left
	for number, seconds := range guests {
		heirs[ahead+number] = seconds
		used -= seconds
	}
	heirs[ahead+1] += used
	terms, err := json.Marshal(heirs)
	return errors.Join(err, turn.Bound(own("memberCuts", m.To), 0, string(terms)))
}

func cutsIn(turn *ledger.Turn, account ledger.Account) (cuts map[int64]int64, err error) {
	err = json.Unmarshal([]byte(cmp.Or(turn.State(account).Terms, "{}")), &cuts)
	return cuts, err
}
