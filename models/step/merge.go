package step

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// GuestMerged is the event of a guest who has signed in. Its participant is the heir, and its subject the guest's id.
const GuestMerged = "guest.merged"

// Merge hands all that a guest has to the participant as whom they have signed in, their heir.
type Merge struct {
	Workspace   int64
	Guest, Heir identity.Participant
	// From and To are their holders.
	From, To string
	Now      time.Time
	// Traces are the operations that concerned the guest, oldest first.
	Traces []ledger.Trace
	// Pairs has every account of the guest's. Both sides of each are locked.
	Pairs []Pair
}

// Pair is one of a guest's accounts, and the heir's of the same name.
type Pair struct {
	Book ledger.Book
	// Parts are those of the guest's account, so the first is its kind.
	Parts    []string
	From, To ledger.Account
	// Surplus is what plays past a limit added to From.
	Surplus int64
}

// PairsOf lists the pairs of one kind.
func (m *Merge) PairsOf(kind string) []Pair {
	return slices.DeleteFunc(slices.Clone(m.Pairs), func(pair Pair) bool { return pair.Parts[0] != kind })
}

// HandOver gives the heir the rows that query finds, in a table with the columns holder, participant and guest.
func (m *Merge) HandOver(query *gorm.DB) error {
	return query.Where("holder = ?", m.From).Updates(map[string]any{"holder": m.To, "participant": m.Heir.ID, "guest": false}).Error
}

// MergePart is one domain's share in a Merge. Every field is optional.
type MergePart struct {
	// Folds are by the kind of account. One of any other kind is added up, which suits both what is held and what was used.
	Folds map[string]Fold
	// Quotas are by the kind of account too, for limits that are not those of a task.
	Quotas map[string]Quota
	// Spendable are the kinds of account that pay for plays.
	Spendable []string
	// Locks names the other accounts that the part reads or moves.
	Locks func(*Merge) []ledger.Account
	// Trim takes back what guest and heir may not hold together.
	Trim func(tx *gorm.DB, m *Merge, takeBack TakeBack) error
	// Rows hands the domain's rows over, before any account has been folded.
	Rows func(tx *gorm.DB, m *Merge) error
}

// Fold gives the heir's new balance. It runs before any account is moved, and changes no balance itself.
type Fold func(turn *ledger.Turn, m *Merge, pair Pair) (int64, error)

// Quota is the most that one person's plays may add to the account with those parts, or 0 for any amount.
type Quota func(ctx context.Context, c *campaign.Campaign, parts []string) (int64, error)

// TakeBack revokes one of the guest's grants, and gives how much it took. That is 0 the second time.
type TakeBack func(campaign int64, granted Granted) (int64, error)

// Larger is the Fold of a moment, or of progress that must not be pooled.
func Larger(turn *ledger.Turn, _ *Merge, pair Pair) (int64, error) {
	return max(turn.Balance(pair.From), turn.Balance(pair.To)), nil
}

// WithinLimits is the Fold of a count of plays that earns something.
func WithinLimits(turn *ledger.Turn, _ *Merge, pair Pair) (int64, error) {
	return turn.Balance(pair.To) + max(0, turn.Balance(pair.From)-pair.Surplus), nil
}

// Past is a play that was made.
type Past struct {
	// At is in the campaign's zone.
	At time.Time
	// Raised has the kinds of personal account that it added to.
	Raised []string
}

// Ration is a step that lets one person play only so often. A Merge asks it which of a guest's plays the heir could have made.
type Ration interface {
	// Admits reports whether one person could have made the play as well as the others, which are of the same task.
	Admits(play Past, others []Past) bool
}

// CountBeside counts the others in the play's period that raised an account of the kind. It is 0 if the play raised none itself.
func (p Period) CountBeside(play Past, others []Past, kind string) (count int64) {
	if !slices.Contains(play.Raised, kind) {
		return 0
	}
	start, next := p.Span(play.At)
	for _, other := range others {
		if (p == Whole || !other.At.Before(start) && other.At.Before(next)) && slices.Contains(other.Raised, kind) {
			count++
		}
	}
	return count
}
