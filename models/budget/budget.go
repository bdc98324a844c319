// Package budget owns what bounds a campaign's giving: budgets of money, and supplies of packets, coupons and uses.
package budget

import (
	"context"
	"errors"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Settings are one budget's keys in a campaign.
type Settings struct {
	Name  string      `json:"name,omitempty" field:"max=60"`
	Total field.Money `json:"total" field:"required,min=1"`
	// PerDay of 0 sets no cap.
	PerDay  field.Money `json:"perDay,omitempty"`
	Buckets int         `json:"buckets,omitempty" field:"max=16"`
}

// Budgets is the campaign file's section "budgets".
type Budgets struct {
	*campaign.Parts[Settings]
	ledger *ledger.Ledger
}

// New returns the budgets in store.
func New(store *db.DB, books *ledger.Ledger) *Budgets {
	s := &Budgets{campaign.NewParts[Settings](store, "budgets", "budget"), books}
	s.OnChange = s.bound
	return s
}

// Account holds what has been spent. Its ceiling is the total, and its terms are the cap for a day, or empty.
func Account(book ledger.Book, key string) ledger.Account { return book.Shared("budget", key) }

// bucketsOf each hold what is left in them. What is in none of them is the main one's.
func bucketsOf(book ledger.Book, key string, count int) []ledger.Account {
	buckets := make([]ledger.Account, count)
	for i := range buckets {
		buckets[i] = book.Shared("budget", key, strconv.Itoa(i))
	}
	return buckets
}

// bound shares what is left out again, equally among the buckets and the main one.
func (s *Budgets) bound(edit *campaign.Edit, change campaign.PartChange[Settings]) error {
	var before, after Settings
	if change.Before != nil {
		before = *change.Before
	}
	if change.After != nil {
		after = *change.After
	}
	book := step.BookOf(edit.Campaign)
	spent, buckets := Account(book, change.Key), bucketsOf(book, change.Key, max(before.Buckets, after.Buckets))
	return s.ledger.Within(edit.Tx, ledger.Op{
		Book: book, Kind: "budget", Target: change.Key, At: edit.Now, Accounts: append([]ledger.Account{spent}, buckets...),
		Decide: func(turn *ledger.Turn) (_ []byte, err error) {
			left := int64(after.Total) - turn.Balance(spent)
			switch {
			case left < 0 && change.After == nil:
				return nil, fault.New(fault.Conflict, "budget.error.given", "key", change.Key)
			case left < 0:
				return nil, change.Node.FaultAt("total", "budget.error.belowSpent", "amount", edit.Campaign.Currency.Text(turn.Balance(spent)))
			}
			for i, bucket := range buckets {
				var share int64
				if i < after.Buckets {
					share = left / int64(after.Buckets+1)
				}
				err = errors.Join(err, turn.Move(bucket, share-turn.Balance(bucket)))
			}
			var perDay string
			if after.PerDay > 0 {
				perDay = strconv.FormatInt(int64(after.PerDay), 10)
			}
			return nil, errors.Join(err, turn.Bound(spent, int64(after.Total), perDay))
		},
	})
}

// Standing is a budget as it is now.
type Standing struct {
	Key        string  `json:"key"`
	Name       string  `json:"name"`
	Total      int64   `json:"total"`
	Spent      int64   `json:"spent" doc:"Given out or held by orders, less what has come back."`
	Left       int64   `json:"left"`
	PerDay     int64   `json:"perDay,omitempty"`
	SpentToday int64   `json:"spentToday"`
	Buckets    []int64 `json:"buckets,omitempty" doc:"What is left in each. The rest is in the main one."`
}

// Standing reads a budget, or is NotFound.
func (s *Budgets) Standing(ctx context.Context, c *campaign.Campaign, key string, now time.Time) (Standing, error) {
	part, err := s.Get(ctx, c, key)
	if err != nil {
		return Standing{}, err
	}
	purse := purseOf(c, part, "", now)
	states, err := s.ledger.Read(ctx, purse.Accounts()...)
	whole := states[purse.Spent]
	standing := Standing{
		Key: key, Name: part.Label, Total: whole.Ceiling, Spent: whole.Balance, Left: whole.Ceiling - whole.Balance,
		PerDay: int64(part.Settings.PerDay), SpentToday: states[purse.Today].Balance,
	}
	for _, bucket := range purse.buckets {
		standing.Buckets = append(standing.Buckets, states[bucket].Balance)
	}
	return standing, err
}

// Review counts each budget as spent.
func (s *Budgets) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	for _, part := range parts {
		review.Costs = append(review.Costs, step.Cost{
			Place: step.Place{Section: s.Key(), Key: part.Key}, What: i18n.M("budget.review", "name", part.Label), Units: 1, Each: part.Settings.Total,
		})
	}
	return err
}
