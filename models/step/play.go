package step

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Play is one run of some steps. They fill it in, and the ledger then decides it as one operation.
type Play struct {
	Campaign    *campaign.Campaign
	Task        string
	Participant identity.Participant
	// Holder is the participant's name in the ledger, and empty for nobody.
	Holder string
	// Friend is the other side of an invitation, a help or a gift, once a command has found them.
	Friend identity.Participant
	// Address is the visitor's network address, and empty for a call with an API key.
	Address string
	// Origin is for risk scenes alone.
	Origin Origin
	// Key is the idempotency key, and may be empty.
	Key string
	Now time.Time
	// Body and Query hold the request's fields, and Params the task's own data. Each may be nil.
	Body, Query, Params *doc.Node
	// Integers are the request's fields that have an integer rule.
	Integers []string
	Cause    Cause
	// Trial is set when nothing will be stored, and nothing may be changed or called.
	Trial bool
	// Random is set in a rehearsal, whose luck must be repeatable, and in which nothing outside may be changed.
	Random *rand.Rand
	// Tasks answers questions about the participant's other plays. It is nil outside a task.
	Tasks Record

	*decision
}

// Origin is where a play is said to come from, by the browser or by the host. Either may be empty. Its JSON is a stored format.
type Origin struct {
	Device  string `json:"device,omitempty"`
	Address string `json:"address,omitempty"`
}

// Record knows who has played what.
type Record interface {
	// Done counts the participant's plays of a task since a moment, which may be the zero time.
	Done(ctx context.Context, play *Play, task string, since time.Time) (int64, error)
}

// Cause says what started a play, when its participant did not. Its JSON is a stored format.
type Cause struct {
	// Depth counts the tasks that have triggered one another on the way here.
	Depth int `json:"depth,omitempty"`
	// Event and Order are those of the host's event at the start of that way.
	Event string `json:"event,omitempty"`
	Order string `json:"order,omitempty"`
}

// decision is what all of a play's steps build together, whoever each of them is for.
type decision struct {
	player   string
	guests   []string
	accounts []ledger.Account
	loaders  []ledger.Loader
	parts    []Part
	endings  []func(committed bool)
	granted  []Granted
	facts    map[string]int64
	arms     map[armOf]string
	// instead, if set, stands for the rewards and after-commands.
	instead Part
}

type armOf struct{ experiment, holder string }

// Part is a piece of a decision. It runs under the ledger's locks, does no I/O, and may run more than once.
type Part func(*ledger.Turn) error

// NewPlay starts a play by who, who may be nobody.
func NewPlay(c *campaign.Campaign, task string, who identity.Participant, now time.Time) *Play {
	holder := who.Holder(c.WorkspaceID)
	play := &Play{Campaign: c, Task: task, Participant: who, Holder: holder, Now: now, decision: &decision{player: holder}}
	play.noteGuest()
	return play
}

func (p *Play) noteGuest() {
	if p.Participant.Guest && !slices.Contains(p.guests, p.Holder) {
		p.guests = append(p.guests, p.Holder)
	}
}

// For is the same play, as it concerns someone else: what is granted through it goes to them.
func (p *Play) For(other identity.Participant) *Play {
	view := *p
	view.Participant, view.Holder, view.Friend = other, other.Holder(p.Campaign.WorkspaceID), p.Participant
	view.noteGuest()
	return &view
}

// BookOf is where a campaign's accounts are.
func BookOf(c *campaign.Campaign) ledger.Book {
	return ledger.Book{Workspace: c.WorkspaceID, Campaign: c.ID}
}

// Own names one of the participant's accounts in the campaign.
func (p *Play) Own(parts ...string) ledger.Account {
	return BookOf(p.Campaign).Personal(append(parts, p.Holder)...)
}

// Local is the play's time in the campaign's zone.
func (p *Play) Local() time.Time { return p.Now.In(p.Campaign.Zone()) }

// Field is the text of a field in the request's body, without white space around it.
func (p *Play) Field(name string) string { return strings.TrimSpace(p.Body.Get(name).Scalar()) }

// Roll is a random number in [0, 1). Call it while preparing, so that a rerun decides the same.
func (p *Play) Roll() float64 {
	if p.Random != nil {
		return p.Random.Float64()
	}
	return rand.Float64()
}

// IsTapped reports whether someone is waiting for this play, and can try again. Only such plays are slowed down.
func (p *Play) IsTapped() bool { return !p.Trial && p.Random == nil && p.Cause == Cause{} }

// ArmIn asks assign for the participant's arm once, so all of a play's steps agree on it.
func (p *Play) ArmIn(experiment string, assign func() (string, error)) (arm string, err error) {
	if p.arms == nil {
		p.arms = map[armOf]string{}
	}
	key := armOf{experiment, p.Holder}
	if p.arms[key] == "" {
		p.arms[key], err = assign()
	}
	return p.arms[key], err
}

// RequireParticipant refuses a play by nobody.
func (p *Play) RequireParticipant() error {
	if p.Holder == "" {
		return fault.Of(fault.NotSignedIn)
	}
	return nil
}

// Lock declares accounts that the decision may read or move, and reports whether any is new to this play.
func (d *decision) Lock(accounts ...ledger.Account) (added bool) {
	for _, account := range accounts {
		if !slices.Contains(d.accounts, account) {
			d.accounts, added = append(d.accounts, account), true
		}
	}
	return added
}

// Load declares rows that the decision needs. Call it once for each row that it may use up.
func (d *decision) Load(loader ledger.Loader) { d.loaders = append(d.loaders, loader) }

// SoFar is what the player has been granted, and the facts that have been set. Call it while deciding.
func (d *decision) SoFar() ([]Granted, map[string]int64) {
	return slices.DeleteFunc(slices.Clone(d.granted), Granted.IsForFriend), d.facts
}

// Decide adds a part of the decision, after those of earlier steps.
func (d *decision) Decide(part Part) { d.parts = append(d.parts, part) }

// Withhold has the play go through without its rewards and after-commands. Instead runs in their place.
func (d *decision) Withhold(instead Part) { d.instead = instead }

// Withheld is what Withhold was given, or nil.
func (d *decision) Withheld() Part { return d.instead }

// Apart runs prepare, and hands back what it would have added to the decision, to be run or not.
func (d *decision) Apart(prepare func() error) (Part, error) {
	outer := d.parts
	d.parts = nil
	err := prepare()
	inner := d.parts
	d.parts = outer
	return func(turn *ledger.Turn) error { return runAll(turn, inner) }, err
}

func runAll(turn *ledger.Turn, parts []Part) error {
	for _, part := range parts {
		if err := part(turn); err != nil {
			return err
		}
	}
	return nil
}

// Attempt runs part, and if it fails, undoes its moves, rows and grants.
func (d *decision) Attempt(turn *ledger.Turn, part Part) error {
	granted := len(d.granted)
	err := turn.Attempt(func() error { return part(turn) })
	if err != nil {
		d.granted = d.granted[:granted]
	}
	return err
}

// SetFact records one of the Facts of the step's Kind. Call it while deciding.
func (d *decision) SetFact(name string, value int64) {
	if d.facts == nil {
		d.facts = map[string]int64{}
	}
	d.facts[name] = value
}

// Fact is what an earlier step has set, or 0.
func (d *decision) Fact(name string) int64 { return d.facts[name] }

// Emit reports an event about the participant. Call it while deciding.
func (p *Play) Emit(turn *ledger.Turn, event ledger.Event) {
	event.Holder, event.Participant, event.Guest = p.Holder, p.Participant.ID, p.Participant.Guest
	turn.Emit(event)
}

// Finally runs when the play is over, however it went. Committed is false for a replay too.
func (d *decision) Finally(ending func(committed bool)) { d.endings = append(d.endings, ending) }

// NeedsLedger reports whether any step so far has left something to decide.
func (d *decision) NeedsLedger() bool { return len(d.parts) > 0 }

// Result is a committed play. Its JSON is a stored format, and the API's answer.
type Result struct {
	ID      ledger.ID        `json:"id"`
	Rewards []Granted        `json:"rewards" doc:"What the participant got. Empty when a draw misses."`
	Version int64            `json:"version,omitempty" doc:"The version of the task that ran."`
	Facts   map[string]int64 `json:"facts,omitempty" doc:"What the task's steps found, such as streak."`
}

// Op is the play as an operation of the ledger, whose result is a Result. Its parts run in order,
// and the first refusal answers. Call it when every step has been prepared.
func (p *Play) Op(kind string, version int64) ledger.Op {
	return ledger.Op{
		Book: BookOf(p.Campaign), Kind: kind, Target: p.Task, Holder: p.Holder, Key: p.Key, At: p.Now, Accounts: p.accounts, Guests: p.guests, Loaders: p.loaders,
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			p.granted, p.facts = []Granted{}, nil
			if err := runAll(turn, p.parts); err != nil {
				return nil, err
			}
			own := p.granted
			if slices.ContainsFunc(own, Granted.IsForFriend) {
				own = slices.DeleteFunc(slices.Clone(own), Granted.IsForFriend)
			}
			return json.Marshal(Result{turn.ID, own, version, p.facts})
		},
	}
}

// End runs what steps left for last, in reverse order.
func (d *decision) End(committed bool) {
	for _, ending := range slices.Backward(d.endings) {
		ending(committed)
	}
}
