package task

import (
	"context"
	"slices"
	"strconv"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Rounds is the validator "rounds": open for a while at set times of each day, and once in each round for each participant.
type Rounds struct {
	At []field.Clock `json:"at" field:"max=48"`
	// Every, in place of At, counts from midnight.
	Every field.Duration `json:"every"`
	Lasts field.Duration `json:"lasts" field:"default=10m"`
	// starts are times after midnight, in order.
	starts []time.Duration
}

const wholeDay = 24 * time.Hour

func roundsKind() step.Kind {
	kind := step.Kind{Name: "rounds", Stage: step.Validator, Icon: "clock", Once: true, Example: `rounds: {at: ["12:00", "20:00"], lasts: 10m}`}
	return step.Define(kind, func(r Rounds, node *doc.Node, _ field.Scope) (step.Step, error) {
		if every := r.Every.Value(); (len(r.At) == 0) == (every == 0) || every != 0 && (every < time.Minute || every > wholeDay) {
			return nil, node.FaultAt("at", "step.rounds.error.when")
		}
		for start := time.Duration(0); r.Every != "" && start < wholeDay; start += r.Every.Value() {
			r.starts = append(r.starts, start)
		}
		for _, clock := range r.At {
			r.starts = append(r.starts, time.Duration(clock.Minutes())*time.Minute%wholeDay)
		}
		slices.Sort(r.starts)
		for i, next := range append(slices.Clone(r.starts[1:]), r.starts[0]+wholeDay) {
			if next-r.starts[i] < r.Lasts.Value() {
				return nil, node.FaultAt("lasts", "step.rounds.error.overlap")
			}
		}
		return r, nil
	})
}

// Round is the one that is open at a moment, or else the next.
func (r Rounds) Round(local time.Time) (starts, ends time.Time) {
	year, month, today := local.Date()
	for day := today - 1; ; day++ {
		at := func(start time.Duration) time.Time {
			return time.Date(year, month, day, 0, 0, int(start.Seconds()), 0, local.Location())
		}
		first, _ := slices.BinarySearchFunc(r.starts, local, func(start time.Duration, moment time.Time) int {
			return at(start).Add(r.Lasts.Value() - 1).Compare(moment)
		})
		if first < len(r.starts) {
			return at(r.starts[first]), at(r.starts[first]).Add(r.Lasts.Value())
		}
	}
}

// NextOpen is within the Round.
func (r Rounds) NextOpen(c *campaign.Campaign, from time.Time) time.Time {
	starts, _ := r.Round(from.In(c.Zone()))
	return later(from, starts)
}

func (r Rounds) played(play *step.Play) ledger.Account {
	starts, _ := r.Round(play.Local())
	return play.Own("round", play.Task, strconv.FormatInt(starts.Unix(), 10))
}

// Prepare counts the play in its round.
func (r Rounds) Prepare(_ context.Context, play *step.Play) error {
	if err := refusalOf(r, play); err != nil {
		return err
	}
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	played := r.played(play)
	play.Lock(played)
	play.Decide(func(turn *ledger.Turn) error {
		if turn.Balance(played) > 0 {
			return fault.New(fault.LimitReached, "step.rounds.refusal")
		}
		return turn.Move(played, 1)
	})
	return nil
}

// Allowance is for the Round.
func (r Rounds) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	played := r.played(play)
	return []ledger.Account{played}, func(balance step.Balances) int64 { return 1 - balance(played) }
}

// Cap counts every round of every day, and one that runs into the first.
func (r Rounds) Cap(c *campaign.Campaign) step.Cap {
	return step.Cap{PerPerson: step.Day.CountIn(c)*int64(len(r.starts)) + 1}
}

// Admits one play in each round.
func (r Rounds) Admits(play step.Past, others []step.Past) bool {
	starts, ends := r.Round(play.At)
	return !slices.ContainsFunc(others, func(other step.Past) bool { return !other.At.Before(starts) && other.At.Before(ends) })
}

// Phrase says when the rounds are.
func (r Rounds) Phrase(lang i18n.Lang) string {
	if r.Every != "" {
		return lang.T("step.rounds.phrase.every", "every", lang.Duration(r.Every.Value()), "lasts", lang.Duration(r.Lasts.Value()))
	}
	clocks := make([]string, len(r.At))
	for i, clock := range slices.Sorted(slices.Values(r.At)) {
		clocks[i] = string(clock)
	}
	return lang.T("step.rounds.phrase", "at", lang.List(clocks), "lasts", lang.Duration(r.Lasts.Value()))
}

// Rule is the Phrase as a sentence.
func (r Rounds) Rule(lang i18n.Lang) string {
	return lang.T("step.rounds.rule", "when", r.Phrase(lang))
}
