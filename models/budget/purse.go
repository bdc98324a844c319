package budget

import (
	"context"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"time"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// States reads an account, under the ledger's locks or not.
type States func(ledger.Account) ledger.State

// Read gives the accounts as they stand, and locks nothing.
func Read(ctx context.Context, books *ledger.Ledger, accounts []ledger.Account) (States, error) {
	slices.Sort(accounts)
	states, err := books.Read(ctx, slices.Compact(accounts)...)
	return func(account ledger.Account) ledger.State { return states[account] }, err
}

// Charge is where money was taken from, so that it can go back. Its JSON is a stored format.
type Charge struct {
	Spent ledger.Account `json:"spent,omitempty"`
	Today ledger.Account `json:"today,omitempty"`
}

// Accounts are those that Return moves.
func (c Charge) Accounts() (accounts []ledger.Account) {
	for _, each := range [...]ledger.Account{c.Spent, c.Today} {
		if each != "" {
			accounts = append(accounts, each)
		}
	}
	return accounts
}

// Return puts money back, into the main bucket.
func (c Charge) Return(turn *ledger.Turn, amount int64) (err error) {
	for _, each := range c.Accounts() {
		err = errors.Join(err, turn.Move(each, -amount))
	}
	return err
}

// Purse is one participant's way into a budget on one day. The zero Purse has no bottom.
type Purse struct {
	Charge
	buckets []ledger.Account
	own     int
}

// Purse opens the budget with that key, or none for an empty one.
func (s *Budgets) Purse(ctx context.Context, c *campaign.Campaign, key, holder string, now time.Time) (Purse, error) {
	if key == "" {
		return Purse{}, nil
	}
	part, err := s.Get(ctx, c, key)
	return purseOf(c, part, holder, now), err
}

func purseOf(c *campaign.Campaign, part campaign.Part[Settings], holder string, now time.Time) Purse {
	book := step.BookOf(c)
	purse := Purse{Charge: Charge{Account(book, part.Key), book.Shared("budgetDay", part.Key, step.Day.Name(now.In(c.Zone())))}}
	if count := part.Settings.Buckets; count > 0 {
		purse.buckets, purse.own = bucketsOf(book, part.Key, count), int(crc32.ChecksumIEEE([]byte(holder))%uint32(count))
	}
	return purse
}

// Accounts are those that Left reads and Spend moves.
func (p Purse) Accounts() []ledger.Account { return append(p.Charge.Accounts(), p.buckets...) }

// Left is the most that can be spent now.
func (p Purse) Left(state States) int64 {
	if p.Spent == "" {
		return math.MaxInt64
	}
	whole := state(p.Spent)
	left := whole.Ceiling - whole.Balance
	if whole.Terms != "" {
		perDay, _ := strconv.ParseInt(whole.Terms, 10, 64) // bound wrote it
		left = min(left, perDay-state(p.Today).Balance)
	}
	return max(left, 0)
}

// Spend takes from the participant's bucket, or else from the main one. When neither has enough, it gathers the scraps of all.
func (p Purse) Spend(turn *ledger.Turn, amount int64) (err error) {
	switch {
	case p.Spent == "":
		return nil
	case amount > p.Left(turn.State):
		return fault.Of(fault.SoldOut)
	case len(p.buckets) == 0:
	case turn.Balance(p.buckets[p.own]) >= amount:
		err = turn.Move(p.buckets[p.own], -amount)
	case p.inMain(turn) < amount:
		for _, bucket := range p.buckets {
			err = errors.Join(err, turn.Move(bucket, -turn.Balance(bucket)))
		}
	}
	return errors.Join(err, turn.Move(p.Spent, amount), turn.Move(p.Today, amount))
}

func (p Purse) inMain(turn *ledger.Turn) int64 {
	whole := turn.State(p.Spent)
	left := whole.Ceiling - whole.Balance
	for _, bucket := range p.buckets {
		left -= turn.Balance(bucket)
	}
	return left
}
