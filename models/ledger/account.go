package ledger

import "strconv"

// Account names an integer that never falls below zero, nor rises above its ceiling if it has one.
type Account string

// Book is the accounts of one campaign, or of a whole workspace when Campaign is 0.
type Book struct{ Workspace, Campaign int64 }

// Shared names an account that many people move, such as a prize's stock.
// Parts are slugs, dates and numbers: they hold no slash and no white space.
func (b Book) Shared(parts ...string) Account { return b.name("", parts) }

// Personal names an account that concerns one participant or one award.
// These sort after shared ones, so a batch waits for a hot row before it reads anything else.
func (b Book) Personal(parts ...string) Account { return b.name("~", parts) }

func (b Book) name(mark string, parts []string) Account {
	name := strconv.AppendInt(make([]byte, 0, 96), b.Workspace, 10)
	name = strconv.AppendInt(append(name, '/'), b.Campaign, 10)
	for _, part := range parts {
		name = append(append(append(name, '/'), mark...), part...)
		mark = ""
	}
	return Account(name)
}

// State is what an account holds.
type State struct {
	Balance int64
	// Ceiling counts only when Bounded.
	Ceiling int64
	Bounded bool
	// Terms are the owner's own rules for the account, such as a release plan.
	// They are read under the account's lock, so no play acts on stale ones.
	Terms string
}
