// Package merge owns what happens when a guest signs in: all that they hold and all that they have used
// becomes the participant's, in one transaction. Each domain offers its own step.MergePart.
package merge

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/task"
)

const (
	// atOnce is far below the pool of connections: a merge reads campaigns through a second one while it holds its own.
	atOnce   = 4
	patience = 10 * time.Second
)

// Ground is what merges stand on.
type Ground struct {
	Store     *db.DB
	Ledger    *ledger.Ledger
	Campaigns *campaign.Campaigns
	Tasks     *task.Tasks
	Grants    *grant.Grants
	Now       func() time.Time
}

// Guests merges guests into participants.
type Guests struct {
	on     Ground
	parts  []step.MergePart
	folds  map[string]step.Fold
	quotas map[string]step.Quota
	turns  chan struct{}
}

// New returns Guests with no parts.
func New(on Ground) *Guests {
	return &Guests{on: on, folds: map[string]step.Fold{}, quotas: map[string]step.Quota{}, turns: make(chan struct{}, atOnce)}
}

// Register adds domains' parts, before the first Merge.
func (s *Guests) Register(parts ...step.MergePart) {
	s.parts = append(s.parts, parts...)
	for _, part := range parts {
		maps.Copy(s.folds, part.Folds)
		maps.Copy(s.quotas, part.Quotas)
	}
}

// Merge gives the heir all that the guest has, and ends the guest. For a guest who has an heir already it does nothing.
func (s *Guests) Merge(ctx context.Context, workspace int64, guest, heir identity.Participant) error {
	if guest.ID == "" || !guest.Guest || heir.ID == "" || heir.Guest {
		return errors.New("a merge is of a guest into a participant who has signed in")
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	select {
	case s.turns <- struct{}{}:
		defer func() { <-s.turns }()
	case <-ctx.Done():
		return fault.Of(fault.Overloaded)
	}
	for attempt := 1; ; attempt++ {
		err := s.on.Store.Write(ctx, func(tx *gorm.DB) error {
			m := step.Merge{Workspace: workspace, Guest: guest, Heir: heir, From: guest.Holder(workspace), To: heir.Holder(workspace), Now: s.on.Now()}
			return (&merging{Guests: s, Merge: m, tx: tx, surplus: map[ledger.ID]bool{}, campaigns: map[int64]*campaign.Campaign{}}).run(ctx)
		})
		if !ledger.MayPass(err) {
			return err
		} else if ctx.Err() != nil {
			return fault.Of(fault.Overloaded).Because(err)
		}
		time.Sleep(rand.N(time.Duration(attempt) * 5 * time.Millisecond))
	}
}

// merging is one attempt.
type merging struct {
	*Guests
	step.Merge
	tx *gorm.DB
	// surplus has the guest's plays that the heir could not have made.
	surplus   map[ledger.ID]bool
	campaigns map[int64]*campaign.Campaign
}

func (m *merging) run(ctx context.Context) error {
	if err := ledger.Hold(m.tx, ledger.Fence(m.Workspace, m.From)); err != nil {
		return err
	}
	if heirs, err := ledger.Heirs(m.tx, m.Workspace, m.From); err != nil || len(heirs) > 0 {
		return err
	}
	// The heir's plays are read only after the first survey has locked the accounts of their limits.
	// The second survey adds what taking back has moved.
	for _, stage := range []func(context.Context) error{m.survey, m.findSurplus, m.trim, m.survey, m.handOver} {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return m.fold()
}

// survey finds the guest's accounts in the journal, so that none depends on a task that still exists, and locks them.
func (m *merging) survey(context.Context) (err error) {
	if m.Traces, err = ledger.TracesOf(m.tx, m.From); err != nil {
		return err
	}
	surplus := map[ledger.Account]int64{}
	for _, trace := range m.Traces {
		for account, delta := range trace.Deltas() {
			if !m.surplus[trace.ID] {
				delta = 0
			}
			surplus[account] += max(delta, 0)
		}
	}
	m.Pairs = nil
	for _, account := range slices.Sorted(maps.Keys(surplus)) {
		book, parts := account.Split()
		if slices.Contains(parts, m.From) {
			m.Pairs = append(m.Pairs, step.Pair{Book: book, Parts: parts, From: account, To: m.heirsAccount(book, parts), Surplus: surplus[account]})
		}
	}
	return ledger.Hold(m.tx, m.accounts()...)
}

// heirsAccount has the name of one of the guest's, with the heir in their place.
func (m *merging) heirsAccount(book ledger.Book, parts []string) ledger.Account {
	at := slices.Index(parts, m.From)
	return book.Personal(slices.Replace(slices.Clone(parts), at, at+1, m.To)...)
}

func (m *merging) accounts() (accounts []ledger.Account) {
	for _, pair := range m.Pairs {
		accounts = append(accounts, pair.From, pair.To)
	}
	for _, part := range m.parts {
		if part.Locks != nil {
			accounts = append(accounts, part.Locks(&m.Merge)...)
		}
	}
	return accounts
}

func (m *merging) handOver(context.Context) error {
	for _, part := range m.parts {
		if part.Rows == nil {
			continue
		}
		if err := part.Rows(m.tx, &m.Merge); err != nil {
			return err
		}
	}
	own := slices.DeleteFunc(slices.Clone(m.Traces), func(trace ledger.Trace) bool { return !trace.IsBy(m.From) })
	if err := ledger.Rekey(m.tx, own, m.From, m.To); err != nil {
		return err
	}
	return ledger.Reclassify(m.tx, slices.Collect(maps.Keys(m.surplus)), task.SurplusKind)
}

// campaign is read once for each merge.
func (m *merging) campaign(ctx context.Context, id int64) (c *campaign.Campaign, err error) {
	if m.campaigns[id] == nil {
		m.campaigns[id], err = m.on.Campaigns.ByID(ctx, id)
	}
	return m.campaigns[id], err
}

// fold moves the accounts and closes the fence.
func (m *merging) fold() error {
	fence := ledger.Fence(m.Workspace, m.From)
	return m.on.Ledger.Within(m.tx, ledger.Op{
		Book: ledger.Book{Workspace: m.Workspace}, Kind: "merge", Target: m.From, Holder: m.To, At: m.Now, Accounts: append(m.accounts(), fence),
		Decide: func(turn *ledger.Turn) (_ []byte, err error) {
			folded := make([]int64, len(m.Pairs))
			for i := 0; i < len(m.Pairs) && err == nil; i++ {
				pair := m.Pairs[i]
				if folded[i] = turn.Balance(pair.From) + turn.Balance(pair.To); m.folds[pair.Parts[0]] != nil {
					folded[i], err = m.folds[pair.Parts[0]](turn, &m.Merge, pair)
				}
			}
			for i, pair := range m.Pairs {
				err = errors.Join(err, turn.Move(pair.From, -turn.Balance(pair.From)), turn.Move(pair.To, folded[i]-turn.Balance(pair.To)))
			}
			turn.Emit(ledger.Event{Name: step.GuestMerged, Subject: m.Guest.ID, Participant: m.Heir.ID})
			return nil, errors.Join(err, turn.Bound(fence, 1, m.Heir.ID), turn.Move(fence, 1))
		},
	})
}
