package compose

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/step"
	"waggle/models/task"
)

// Trial is what a person chooses for a trial.
type Trial struct {
	As          string          `json:"as" field:"options=participant|guest|nobody,default=participant" doc:"participant (the default), guest or nobody."`
	Participant string          `json:"participant" field:"max=128,default=sample" doc:"Whose balances and limits the trial starts from."`
	At          field.LocalTime `json:"at" doc:"The first play. The default is now, or the campaign's start when it is not running."`
	Days        int             `json:"days" field:"min=1,max=100,default=1" doc:"How many days running."`
	PlaysEach   int             `json:"playsEach" field:"min=1,max=100,default=1" doc:"Plays on each day, a second apart. There may be 100 plays in all."`
	Points      int64           `json:"points" field:"max=1000000000,section=given" doc:"Points to add first."`
	Chances     int64           `json:"chances" field:"max=1000000,section=given" doc:"Chances to add first."`
	Cards       int64           `json:"cards" field:"max=1000,section=given" doc:"Copies of every card to add first."`
	Fields      *doc.Node       `json:"fields" field:"hidden" doc:"The request's fields. A friend may be named by id."`
}

var trialSchema = sync.OnceValue(func() field.Typed[Trial] { return field.For[Trial]("composer.try") })

// TrialSchema describes Trial.
func TrialSchema() field.Typed[Trial] { return trialSchema() }

// UsualMoment is when a trial starts unless someone says otherwise.
func UsualMoment(c *campaign.Campaign, now time.Time) field.LocalTime {
	if now = now.Truncate(time.Minute).Add(time.Minute); now.Before(c.Begins) || !now.Before(c.Ends) {
		now = c.Begins
	}
	return field.LocalTimeOf(now.In(c.Zone()))
}

// Try runs the board's task as settings say, which TrialSchema describes. It stores nothing.
func (s Composer) Try(ctx context.Context, c *campaign.Campaign, board Board, settings *doc.Node, now time.Time) ([]task.Trace, error) {
	chosen, err := trialSchema().Read(settings, board.Scope)
	switch {
	case err != nil:
		return nil, err
	case board.Task == nil:
		return nil, board.Err
	case chosen.Days*chosen.PlaysEach > task.MaxTrialPlays:
		return nil, fault.InField("days", "task.error.trialPlays", "limit", task.MaxTrialPlays)
	}
	trial := task.Trial{Fields: chosen.Fields}
	if chosen.As == "participant" || chosen.As == "guest" && c.Guests {
		trial.Participant, trial.Given = identity.Participant{ID: chosen.Participant, Guest: chosen.As == "guest"}, chosen.given(board.Scope.Refs)
	}
	first := cmp.Or(chosen.At, UsualMoment(c, now)).In(c.Zone())
	for day := range chosen.Days {
		for play := range chosen.PlaysEach {
			trial.Moments = append(trial.Moments, first.AddDate(0, 0, day).Add(time.Duration(play)*time.Second))
		}
	}
	return s.Tasks.Try(ctx, c, board.Task, trial)
}

func (t Trial) given(refs field.Refs) *doc.Node {
	rewards := doc.NewList()
	add := func(kind string, settings map[string]any) {
		if settings["amount"] != int64(0) {
			rewards.Append(doc.NewMap().Set(kind, doc.From(settings)))
		}
	}
	add("points", map[string]any{"amount": t.Points})
	add("chances", map[string]any{"amount": t.Chances})
	for _, card := range refs["card"] {
		add("card", map[string]any{"amount": t.Cards, "card": card.Value})
	}
	return rewards
}

// Asks are the fields that a trial should offer: those that the steps read, and those that the request rules check.
func (b *Board) Asks() []step.Ask {
	if b.Task == nil {
		return nil
	}
	asks := b.Task.Asks()
	for _, card := range b.In(Request) {
		rule := card.Values.Get(SettingsKey)
		name := strings.TrimSpace(rule.Get("field").Scalar())
		at := slices.IndexFunc(asks, func(ask step.Ask) bool { return ask.Field == name })
		if at < 0 {
			at, asks = len(asks), append(asks, step.Ask{Field: name, Label: i18n.Verbatim(name)})
		}
		if len(asks[at].Options) == 0 {
			for _, choice := range rule.Get("choices").Elements() {
				asks[at].Options = append(asks[at].Options, field.Option{Value: choice.Text, Label: choice.Text})
			}
		}
	}
	return asks
}

// Verdict is how the card fared in one play of a trial of the board's task.
func (b *Board) Verdict(card Card, trace task.Trace) step.Verdict {
	if card.Lane == Request {
		return trace.Request[card.Index]
	}
	return trace.Steps[slices.IndexFunc(b.Task.Steps, func(each step.Placed) bool { return each.Kind.Stage == card.Lane && each.Index == card.Index })]
}
