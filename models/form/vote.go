package form

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// ChoiceField is the request's field that holds an option's key.
const ChoiceField = "choice"

// Vote is the command "vote".
type Vote struct {
	Options []Option `json:"options" field:"required,min=2,max=100"`
	// Again leaves it to the task's limits how often one person votes.
	Again bool `json:"again"`
}

// Option is one thing to vote for. Votes are counted by key, so its name can change.
type Option struct {
	Key   string `json:"key" field:"required,slug"`
	Name  string `json:"name" field:"max=200"`
	Image string `json:"image" field:"image"`
}

// Label is the option's name, or its key when it has none.
func (o Option) Label() string { return cmp.Or(o.Name, o.Key) }

func voteKind() step.Kind {
	kind := step.Kind{Name: "vote", Stage: step.Command, Icon: "list", Once: true, Example: "vote: {options: [{key: a, name: A}, {key: b, name: B}]}"}
	return step.Define(kind, func(vote Vote, node *doc.Node, _ field.Scope) (step.Step, error) {
		for i, option := range vote.Options {
			if vote.indexOf(option.Key) < i {
				return nil, node.Get("options").Elements()[i].FaultAt("key", "form.error.keyTwice", "key", option.Key)
			}
		}
		return vote, nil
	})
}

func (v Vote) indexOf(key string) int {
	return slices.IndexFunc(v.Options, func(option Option) bool { return option.Key == key })
}

func votesFor(play *step.Play, option string) ledger.Account {
	return step.BookOf(play.Campaign).Shared("votes", play.Task, option)
}

func ownVotesFor(play *step.Play, option string) ledger.Account {
	return play.Own("votedFor", play.Task, option)
}

func ownVotes(play *step.Play) ledger.Account { return play.Own("voted", play.Task) }

// Prepare counts the vote.
func (v Vote) Prepare(_ context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	choice := play.Field(ChoiceField)
	if v.indexOf(choice) < 0 {
		return fault.InField(ChoiceField, "step.vote.error.choice")
	}
	votes, ownFor, own := votesFor(play, choice), ownVotesFor(play, choice), ownVotes(play)
	play.Lock(votes, ownFor, own)
	play.Decide(func(turn *ledger.Turn) error {
		if !v.Again && turn.Balance(own) > 0 {
			return fault.New(fault.LimitReached, "step.vote.refusal")
		}
		return errors.Join(turn.Move(votes, 1), turn.Move(ownFor, 1), turn.Move(own, 1))
	})
	return keep(play, map[string]string{ChoiceField: choice})
}

// Allowance is the one vote, and nil where people may vote again.
func (v Vote) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	if v.Again {
		return nil, nil
	}
	return []ledger.Account{ownVotes(play)}, func(balance step.Balances) int64 { return 1 - balance(ownVotes(play)) }
}

// Cap is once, unless people may vote again.
func (v Vote) Cap(*campaign.Campaign) step.Cap {
	if v.Again {
		return step.Cap{}
	}
	return step.Cap{PerPerson: 1}
}

// Asks for the choice.
func (v Vote) Asks() []step.Ask {
	ask := step.Ask{Field: ChoiceField, Label: i18n.M("step.vote"), Sample: v.Options[0].Key}
	for _, option := range v.Options {
		ask.Options = append(ask.Options, field.Option{Value: option.Key, Label: option.Label()})
	}
	return []step.Ask{ask}
}

// Phrase counts the options.
func (v Vote) Phrase(lang i18n.Lang) string {
	return lang.T("step.vote.phrase", "count", len(v.Options))
}

// Rule is empty where the task's limits speak.
func (v Vote) Rule(lang i18n.Lang) string {
	if v.Again {
		return ""
	}
	return lang.T("step.vote.rule")
}

// Tally is one option's votes, exactly.
type Tally struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	Votes int64  `json:"votes"`
	Own   int64  `json:"own" doc:"The participant's own votes for it."`
}

// Tallies counts the votes of the task that v is in. Who may be nobody.
func (v Vote) Tallies(ctx context.Context, books *ledger.Ledger, c *campaign.Campaign, task string, who identity.Participant) ([]Tally, error) {
	play := step.NewPlay(c, task, who, c.Begins)
	var accounts []ledger.Account
	for _, option := range v.Options {
		accounts = append(accounts, votesFor(play, option.Key), ownVotesFor(play, option.Key))
	}
	states, err := books.Read(ctx, accounts...)
	tallies := make([]Tally, len(v.Options))
	for i, option := range v.Options {
		tallies[i] = Tally{option.Key, option.Label(), states[accounts[2*i]].Balance, states[accounts[2*i+1]].Balance}
	}
	return tallies, err
}
