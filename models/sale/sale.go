// Package sale owns flash sales: a stock of tokens, each of which lets its winner buy one item at the sale's price, for a time.
package sale

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Settings are one sale's keys in a campaign.
type Settings struct {
	Name      string          `json:"name,omitempty" field:"max=60"`
	Image     string          `json:"image,omitempty" field:"image"`
	Price     field.Money     `json:"price" field:"required"`
	ListPrice field.Money     `json:"listPrice,omitempty"`
	Stock     int64           `json:"stock" field:"required,min=1,max=100000"`
	Begins    field.LocalTime `json:"begins,omitempty"`
	Ends      field.LocalTime `json:"ends,omitempty"`
	Product   string          `json:"product,omitempty" field:"max=128"`
	Cashier   string          `json:"cashier,omitempty" field:"link"`
	Task      string          `json:"task,omitempty" field:"ref=task"`
	PerPerson int64           `json:"perPerson" field:"min=1,max=100,default=1,section=limits"`
	Hold      field.Duration  `json:"hold" field:"default=15m,section=limits"`
}

// Bounds are for package budget.
func (s Settings) Bounds() budget.Supply {
	return budget.Supply{Stock: s.Stock, PerPerson: s.PerPerson}
}

// Window is the sale's, within its campaign's.
func (s Settings) Window(c *campaign.Campaign) (begins, ends time.Time) {
	begins, ends = c.Begins, c.Ends
	if own := s.Begins.In(c.Zone()); own.After(begins) {
		begins = own
	}
	if own := s.Ends.In(c.Zone()); s.Ends != "" && own.Before(ends) {
		ends = own
	}
	return begins, ends
}

// Reliance says whether participants can play a task by themselves, and whether its rewards can run out.
type Reliance func(tx *gorm.DB, c *campaign.Campaign, task string) (isOpen, runsOut bool, err error)

// Sales is the campaign file's section "sales".
type Sales struct {
	*campaign.Parts[Settings]
	store  *db.DB
	ledger *ledger.Ledger
	tasks  Reliance
	now    func() time.Time
	gates  *campaign.Memo[map[string]*gate]
}

// New returns the sales in store.
func New(store *db.DB, books *ledger.Ledger, tasks Reliance, now func() time.Time) *Sales {
	s := &Sales{Parts: campaign.NewParts[Settings](store, "sales", "sale"), store: store, ledger: books, tasks: tasks, now: now}
	s.Later, s.gates = []string{"task"}, campaign.NewMemo(s.newGates)
	s.OnChange = func(edit *campaign.Edit, change campaign.PartChange[Settings]) error {
		switch after := change.After; {
		case after != nil && after.Ends != "" && after.Ends <= after.Begins:
			return change.Node.FaultAt("ends", "campaign.error.endsFirst")
		case after != nil && after.ListPrice != 0 && after.ListPrice < after.Price:
			return change.Node.FaultAt("listPrice", "sale.error.listPrice")
		}
		return budget.Restock(books, edit, s.Key(), change)
	}
	return s
}

// Settle keeps the task that delivers a sale's item, and keeps it from those who have not paid.
func (s *Sales) Settle(edit *campaign.Edit) error {
	parts, err := s.Load(edit.Tx, edit.Campaign)
	if err = errors.Join(err, s.KeepRefs(edit)); err != nil {
		return err
	}
	for _, part := range parts {
		if key := part.Settings.Task; key != "" {
			if isOpen, _, err := s.tasks(edit.Tx, edit.Campaign, key); err != nil {
				return err
			} else if isOpen {
				return fault.New(fault.Invalid, "sale.error.openTask", "name", part.Label, "task", key)
			}
		}
	}
	return nil
}

// Review adds what each sale gives away, and warns of one whose winners have nowhere to pay, or may pay for what has run out.
func (s *Sales) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	for _, part := range parts {
		own, at := part.Settings, step.Place{Section: s.Key(), Key: part.Key}
		review.Costs = append(review.Costs, step.Cost{Place: at, What: i18n.Verbatim(part.Label), Units: own.Stock, Each: max(0, own.ListPrice-own.Price)})
		// The list price is optional, and the seller's word.
		review.Unpriced = append(review.Unpriced, step.Unpriced{Place: at, What: i18n.Verbatim(part.Label), Terms: fmt.Sprint(own.Price)})
		if own.Cashier == "" {
			review.Warn(at, "sale.review.noCashier", "name", part.Label)
		}
		_, runsOut, unread := s.tasks(tx, c, own.Task)
		if err = errors.Join(err, unread); runsOut {
			review.Warn(at, "sale.review.runsOut", "name", part.Label, "task", own.Task, "count", own.Stock)
		}
	}
	return err
}

// Summaries say how each sale stands.
func (s *Sales) Summaries(ctx context.Context, c *campaign.Campaign) (map[string]i18n.Text, error) {
	parts, err := s.List(ctx, c)
	summaries := map[string]i18n.Text{}
	for _, part := range parts {
		stands, unread := s.Standing(ctx, c, part.Key)
		summaries[part.Key] = i18n.M("sale.summary", "price", c.Currency.Text(int64(part.Settings.Price)), "bought", stands.Bought, "held", stands.Held, "left", stands.Left)
		err = errors.Join(err, unread)
	}
	return summaries, err
}

// Standing is a sale as it is now.
type Standing struct {
	Key    string `json:"key"`
	Name   string `json:"name"`
	Stock  int64  `json:"stock"`
	Held   int64  `json:"held" doc:"Tokens that are waiting to be paid for."`
	Bought int64  `json:"bought"`
	Lapsed int64  `json:"lapsed" doc:"Tokens that went back on sale."`
	Left   int64  `json:"left"`
}

// Standing counts a sale's tokens, or is NotFound.
func (s *Sales) Standing(ctx context.Context, c *campaign.Campaign, key string) (Standing, error) {
	part, err := s.Get(ctx, c, key)
	var counts []struct{ Stage, Tokens int64 }
	err = errors.Join(err, tokensOf(s.store.Read(ctx), c.ID, key).Select("stage, COUNT(*) AS tokens").Group("stage").Scan(&counts).Error)
	var by [lapsed + 1]int64
	for _, each := range counts {
		by[each.Stage] = each.Tokens
	}
	stock := part.Settings.Stock
	return Standing{key, part.Label, stock, by[held] + by[ordered], by[bought], by[lapsed], stock - by[held] - by[ordered] - by[bought]}, err
}
