package wallet

import (
	"errors"

	"waggle/internal/fault"
	"waggle/models/ledger"
)

// Claim is the way to spend one benefit, and to put back what was spent. Its JSON is a stored format.
type Claim struct {
	ID ledger.ID `json:"id"`
	// Gone holds what has been spent or has lapsed. It is missing until then, which spares each grant a row.
	Gone    ledger.Account `json:"gone"`
	Version ledger.Account `json:"version"`
	Amount  int64          `json:"amount"`
}

// Claim names the benefit's accounts.
func (b *Benefit) Claim() Claim {
	return Claim{b.ID, goneAccount(b.WorkspaceID, b.ID), versionAccount(b.WorkspaceID, b.Holder), b.Amount}
}

func goneAccount(workspace int64, id ledger.ID) ledger.Account {
	return ledger.Book{Workspace: workspace}.Personal("benefit", id.String())
}

// Accounts are those that the claim moves.
func (c Claim) Accounts() []ledger.Account { return []ledger.Account{c.Gone, c.Version} }

// Left is exact.
func (c Claim) Left(turn *ledger.Turn) int64 { return c.Amount - turn.Balance(c.Gone) }

// Spend refuses with NotEnough past what is left.
func (c Claim) Spend(turn *ledger.Turn, amount int64) error {
	if amount > c.Left(turn) {
		return fault.Of(fault.NotEnough)
	}
	return c.move(turn, "spent", amount)
}

// Restore undoes some spending. If the benefit has expired meanwhile, the sweep takes it next.
func (c Claim) Restore(turn *ledger.Turn, amount int64) error { return c.move(turn, "spent", -amount) }

func (c Claim) move(turn *ledger.Turn, column string, amount int64) error {
	due := "ends_milli"
	if amount == c.Left(turn) {
		due = "0"
	}
	turn.Exec("UPDATE benefits SET "+column+" = "+column+" + ?, due_milli = "+due+" WHERE id = ?", amount, int64(c.ID))
	return errors.Join(turn.Move(c.Gone, amount), turn.Move(c.Version, 1))
}
