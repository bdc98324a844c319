// Package step owns what a validator, a command and a reward are, the registry of their kinds,
// and the play that they fill in.
package step

import (
	"context"
	"time"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
)

// Stage is a part of a task's pipeline, by its key in the task's YAML.
// The string "composer.lane.<stage>" names it.
type Stage string

// The stages that hold steps. An after-command only emits events, whose subscribers act once the play has committed.
const (
	Validator    Stage = "validator"
	Command      Stage = "command"
	Reward       Stage = "reward"
	AfterCommand Stage = "afterCommand"
)

// Stages are in the order in which they run.
func Stages() []Stage { return []Stage{Validator, Command, Reward, AfterCommand} }

// Step is a kind with its settings. It is shared by all plays of its task.
// The interfaces below are for the steps that they suit.
type Step interface {
	// Prepare runs before the ledger, and may do I/O. It refuses the play, or adds its part
	// of the decision with Play.Lock and Play.Decide. In a trial it must change nothing anywhere.
	Prepare(ctx context.Context, play *Play) error
	// Phrase is the step's part of the task's one sentence for staff, and may be empty. In English,
	// a validator's is like "3 times a day", a command's or a reward's like "get 5 points",
	// and an after-command's like "reports the streak".
	Phrase(lang i18n.Lang) string
}

// Ruled is a step that participants should be told of.
type Ruled interface {
	// Rule is a whole sentence for the rules sheet. It may be empty, and gives no secret away.
	Rule(lang i18n.Lang) string
}

// Balances reads an account.
type Balances func(ledger.Account) int64

// Allowance is a step that lets a participant play only so many times.
type Allowance interface {
	// Allowance gives the accounts that matter, and how to tell from them how many plays are left.
	// Left is nil when the step's settings set no limit.
	Allowance(play *Play) (accounts []ledger.Account, left func(Balances) int64)
}

// Window is a step that is open only at some times.
type Window interface {
	// NextOpen is the first open moment that is not before from, and the zero time if none comes.
	NextOpen(c *campaign.Campaign, from time.Time) time.Time
}

// Cap is how many plays a step lets through in a whole campaign. Zero is no bound.
type Cap struct {
	PerPerson, Total int64
	// Earned is set when each play uses up something that had to be earned.
	Earned bool
}

// Capped is a step that bounds a task's plays.
type Capped interface {
	Cap(c *campaign.Campaign) Cap
}

// ForAccounts is a step that turns guests away.
type ForAccounts interface{ NeedsAccount() }

// Stocked is a reward that comes out of a stock, which has its own cost.
type Stocked interface {
	// Stock names it by its kind of reference and its key, such as "pool" and "wheel".
	Stock() (kind, key string)
}

// Limited is a reward that can run out, for everyone or for one participant.
type Limited interface {
	// Shortage is the refusal that the play would get from it now, or empty. It locks nothing, and the play may be nobody's.
	Shortage(ctx context.Context, play *Play) (fault.Code, error)
}

// Gate is a reward that can keep a crowd from the ledger. It is asked only when every play of its task would give it.
type Gate interface {
	// Shut comes before any step is prepared, and gives the answer if nothing is left to win. Else it is nil.
	Shut(ctx context.Context, play *Play) error
	// Admit comes after every step is prepared, with their refusal if there is one. What it returns is the
	// play's answer, so it refuses only those who cannot have a stored one.
	Admit(ctx context.Context, play *Play, refusal error) error
}

// Priced is a reward that knows the most that it can give.
type Priced interface {
	Worth() (units int64, each field.Money)
}

// Ask is a field of the request that a step reads.
type Ask struct {
	Field string
	Label i18n.Text
	// Options are the values that make sense, if they are few.
	Options []field.Option
	// Sample is a value that passes, for trials and rehearsals. It may be a secret, so visitors never see it.
	Sample string
	// Friend is set when the value is another participant's friend code.
	Friend bool
}

// Asker is a step that reads the request.
type Asker interface {
	Asks() []Ask
}
