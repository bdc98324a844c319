package budget

import (
	"cmp"
	"context"
	"errors"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Supply bounds how often one of a campaign's parts is given or used. Zero is no bound.
type Supply struct {
	Stock     int64 `json:"stock,omitempty" field:"section=limits"`
	PerPerson int64 `json:"perPerson,omitempty" field:"max=1000000,section=limits"`
}

// Supplied is any settings that have a Supply.
type Supplied interface{ Bounds() Supply }

// Bounds is for the settings that embed it.
func (s Supply) Bounds() Supply { return s }

// Count is one participant's share in a Supply. Its JSON is a stored format.
type Count struct {
	Given ledger.Account `json:"given,omitempty"`
	// Own is empty where there is no bound for each person.
	Own       ledger.Account `json:"own,omitempty"`
	perPerson int64
}

// CountOf is the holder's Count of a part of the section with that key.
func CountOf[T Supplied](c *campaign.Campaign, section string, part campaign.Part[T], holder string) Count {
	book, perPerson := step.BookOf(c), part.Settings.Bounds().PerPerson
	count := Count{Given: book.Shared(section, part.Key), perPerson: perPerson}
	if perPerson > 0 {
		count.Own = book.Personal(section, part.Key, holder)
	}
	return count
}

// Accounts are those that the Count reads and moves.
func (c Count) Accounts() []ledger.Account { return Charge{c.Given, c.Own}.Accounts() }

// Refusal is why the participant can have no more, or nil.
func (c Count) Refusal(state States) error {
	if c.Own != "" && state(c.Own).Balance >= c.perPerson {
		return fault.New(fault.LimitReached, "supply.refusal.perPerson", "count", c.perPerson)
	}
	if c.Given != "" && state(c.Given).Balance >= state(c.Given).Ceiling {
		return fault.Of(fault.SoldOut)
	}
	return nil
}

// Take counts one more.
func (c Count) Take(turn *ledger.Turn) (err error) {
	if err := c.Refusal(turn.State); err != nil {
		return err
	}
	for _, each := range c.Accounts() {
		err = errors.Join(err, turn.Move(each, 1))
	}
	return err
}

// Return counts one less.
func (c Count) Return(turn *ledger.Turn) error { return Charge{c.Given, c.Own}.Return(turn, 1) }

// Restock follows a change of a part. It refuses a stock below what has been given, and the removal of a part that has given any.
func Restock[T Supplied](books *ledger.Ledger, edit *campaign.Edit, section string, change campaign.PartChange[T]) error {
	var stock int64
	if change.After != nil {
		stock = cmp.Or((*change.After).Bounds().Stock, field.MaxInteger)
	}
	given := step.BookOf(edit.Campaign).Shared(section, change.Key)
	return books.Within(edit.Tx, ledger.Op{
		Book: step.BookOf(edit.Campaign), Kind: "supply", Target: change.Key, At: edit.Now, Accounts: []ledger.Account{given},
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			switch count := turn.Balance(given); {
			case count > stock && change.After == nil:
				return nil, fault.New(fault.Conflict, "budget.error.given", "key", change.Key)
			case count > stock:
				return nil, change.Node.FaultAt("stock", "supply.error.belowGiven", "count", count)
			}
			return nil, turn.Bound(given, stock, "")
		},
	})
}

// MergePart holds a guest who signs in to the section's bounds for each person.
func MergePart[T Supplied](parts *campaign.Parts[T]) step.MergePart {
	return step.MergePart{Quotas: map[string]step.Quota{parts.Key(): func(ctx context.Context, c *campaign.Campaign, named []string) (int64, error) {
		part, err := parts.Get(ctx, c, named[1])
		return part.Settings.Bounds().PerPerson, err
	}}}
}

// StockOf is 0 for no bound.
func StockOf(settings Supplied) int64 { return settings.Bounds().Stock }
