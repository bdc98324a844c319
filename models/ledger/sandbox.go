package ledger

import (
	"context"
	"slices"
)

// Sandbox runs operations against the accounts as they stand, and stores nothing.
// Each operation sees what the earlier ones did. It is for one goroutine.
type Sandbox struct {
	ledger *Ledger
	batch  batch
}

// Sandbox starts an empty one.
func (l *Ledger) Sandbox() *Sandbox {
	return &Sandbox{l, batch{ids: &idSource{}, accounts: map[Account]*held{}, known: map[string]journalled{}, rows: map[*Table][]any{}}}
}

// Do decides op.
func (s *Sandbox) Do(ctx context.Context, op Op) (Outcome, error) {
	unread := slices.DeleteFunc(slices.Clone(op.Accounts), func(name Account) bool { return s.batch.accounts[name] != nil })
	if len(unread) > 0 {
		states, err := s.ledger.Read(ctx, unread...)
		if err != nil {
			return Outcome{}, err
		}
		for _, name := range unread {
			s.batch.accounts[name] = &held{State: states[name]}
		}
	}
	alone := newPending(op)
	if err := s.batch.load(s.ledger.store.Read(ctx), []*pending{alone}); err != nil {
		return Outcome{}, err
	}
	return s.batch.run(alone, &Turn{})
}
