package step

import (
	"slices"
	"time"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Granted is one thing that a play gave.
type Granted struct {
	Kind string    `json:"kind" doc:"What was given, such as prize."`
	ID   ledger.ID `json:"id" doc:"For a prize, the award's id."`
	// Pool, Prize and Name are set for the kind "prize".
	Pool  string `json:"pool,omitempty"`
	Prize string `json:"prize,omitempty" doc:"The prize's key."`
	Name  string `json:"name,omitempty"`
}

// Play is one run of a task. Its steps fill it in, and the ledger then decides it as one operation.
type Play struct {
	Campaign    *campaign.Campaign
	Task        string
	Participant identity.Participant
	// Holder is the participant's name in the ledger, and empty for nobody.
	Holder string
	// Address is the visitor's network address, and empty for a call with an API key.
	Address string
	Now     time.Time

	accounts []ledger.Account
	deciders []func(*ledger.Turn) error
	endings  []func(committed bool)
	granted  []Granted
}

// BookOf is where a campaign's accounts are.
func BookOf(c *campaign.Campaign) ledger.Book {
	return ledger.Book{Workspace: c.WorkspaceID, Campaign: c.ID}
}

// RequireParticipant refuses a play by nobody.
func (p *Play) RequireParticipant() error {
	if p.Holder == "" {
		return fault.Of(fault.NotSignedIn)
	}
	return nil
}

// Lock declares an account that the decision may read or move, and reports whether it is new to this play.
func (p *Play) Lock(account ledger.Account) bool {
	if slices.Contains(p.accounts, account) {
		return false
	}
	p.accounts = append(p.accounts, account)
	return true
}

// Decide adds a part of the decision, after those of earlier steps. It runs under the
// ledger's locks, does no I/O, and may run more than once.
func (p *Play) Decide(part func(*ledger.Turn) error) { p.deciders = append(p.deciders, part) }

// Grant adds to the play's answer. Call it while deciding.
func (p *Play) Grant(granted Granted) { p.granted = append(p.granted, granted) }

// Finally runs when the play is over, however it went. Committed is false for a replay too.
func (p *Play) Finally(ending func(committed bool)) { p.endings = append(p.endings, ending) }

// Accounts are those declared so far.
func (p *Play) Accounts() []ledger.Account { return p.accounts }

// NeedsLedger reports whether any step so far has left something to decide.
func (p *Play) NeedsLedger() bool { return len(p.deciders) > 0 }

// Resolve runs the parts of the decision in order. The first refusal answers.
func (p *Play) Resolve(turn *ledger.Turn) ([]Granted, error) {
	p.granted = []Granted{}
	for _, part := range p.deciders {
		if err := part(turn); err != nil {
			return nil, err
		}
	}
	return p.granted, nil
}

// End runs what steps left for last, in reverse order.
func (p *Play) End(committed bool) {
	for _, ending := range slices.Backward(p.endings) {
		ending(committed)
	}
}
