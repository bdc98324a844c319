package step

import (
	"context"
	"errors"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/ledger"
)

// CostIncurred is the event of a reward that has a cost, which is its amount. Its subject is the task's key.
const CostIncurred = "reward.cost"

// Placed is a step in a task, or in a prize.
type Placed struct {
	Step Step
	Kind Kind
	// Index is the step's place in its stage.
	Index int
	Modifiers
	condition *Expression
	inArm     func(context.Context, *Play, string) (bool, error)
	armLabel  string
}

// IsCertain reports whether every play that gets as far as the step runs it.
func (p Placed) IsCertain() bool { return p.When == "" && p.Arm == "" }

func (p Placed) forFriend() bool { return p.To == "friend" }

// Verdict is how one step of a trial went. The string "step.verdict.<state>" names its state.
type Verdict struct {
	State State
	// Reason says why the step refused, or why its condition could not be worked out.
	Reason i18n.Text
	// Granted holds the friend's rewards too.
	Granted []Granted
	// Facts are those of the step's Kind.
	Facts map[string]int64
}

// State is the outcome in a Verdict.
type State string

// A step is skipped when its condition is false, and unreached when an earlier one refused.
const (
	Passed    State = "passed"
	Refused   State = "refused"
	Skipped   State = "skipped"
	Unreached State = "unreached"
)

// Prepare is the step's Prepare under its modifiers. Verdict, which may be nil, hears how it goes.
func (p Placed) Prepare(ctx context.Context, play *Play, verdict *Verdict) error {
	if p.Arm != "" {
		if isIn, err := p.inArm(ctx, play, p.Arm); err != nil || !isIn {
			if verdict != nil {
				*verdict = Verdict{State: Skipped, Reason: i18n.M("step.verdict.otherArm")}
			}
			return err
		}
	}
	if verdict == nil && p.condition == nil && p.Message == "" && p.Cost == 0 && !p.forFriend() {
		return p.Step.Prepare(ctx, play)
	}
	return p.prepareWatched(ctx, play, verdict)
}

// prepareWatched is apart from Prepare because its closures move p to the heap, which a plain step is spared.
func (p Placed) prepareWatched(ctx context.Context, play *Play, verdict *Verdict) error {
	if verdict == nil {
		verdict = &Verdict{}
	}
	holds, err := p.condition.Bind(ctx, play)
	if err != nil {
		return err
	}
	recipient := play
	if p.forFriend() {
		recipient = play.For(play.Friend)
	}
	part, refusal := play.Apart(func() error { return p.Step.Prepare(ctx, recipient) })
	if fault.Is(refusal, fault.Internal) || refusal != nil && p.condition == nil && !play.Trial {
		return p.reword(refusal)
	}
	play.Decide(func(turn *ledger.Turn) error {
		if met, problem := holds.Bool(turn); !met {
			*verdict = Verdict{State: Skipped, Reason: problem}
			return nil
		}
		before := len(play.granted)
		if refusal != nil {
			return p.record(verdict, play, before, refusal)
		}
		err := part(turn)
		if err == nil && p.Cost > 0 && len(play.granted) > before {
			recipient.Emit(turn, ledger.Event{Name: CostIncurred, Subject: play.Task, Amount: int64(p.Cost)})
		}
		return p.record(verdict, play, before, err)
	})
	if p.condition != nil { // whether the refusal counts is known only under the locks
		return nil
	}
	return p.reword(refusal)
}

func (p Placed) record(verdict *Verdict, play *Play, grantedBefore int, err error) error {
	if err = p.reword(err); err != nil {
		*verdict = Verdict{State: Refused, Reason: fault.All(err)[0].Message}
		return err
	}
	if play.Trial {
		*verdict = Verdict{State: Passed, Granted: play.granted[grantedBefore:], Facts: map[string]int64{}}
		for _, fact := range p.Kind.Facts {
			verdict.Facts[fact] = play.facts[fact]
		}
	}
	return nil
}

func (p Placed) reword(err error) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok || p.Message == "" || refusal.Code == fault.Internal || refusal.Code == fault.Overloaded {
		return err
	}
	reworded := *refusal
	reworded.Message = i18n.Verbatim(p.Message)
	return &reworded
}

// Phrase is the step's Phrase with its recipient and its condition.
func (p Placed) Phrase(lang i18n.Lang) string {
	phrase := p.Step.Phrase(lang)
	if p.forFriend() {
		phrase = lang.T("step.phrase.forFriend", "phrase", phrase)
	}
	if p.condition != nil {
		phrase = lang.T("step.phrase.when", "phrase", phrase, "condition", p.condition.Phrase(lang))
	}
	if p.Arm != "" {
		phrase = lang.T("step.phrase.inArm", "phrase", phrase, "arm", p.armLabel)
	}
	return phrase
}

// Rule is the step's sentence for participants, and may be empty. A reward needs no Rule of its own.
func (p Placed) Rule(lang i18n.Lang) string {
	if ruled, ok := p.Step.(Ruled); ok && p.IsCertain() && !p.forFriend() {
		return ruled.Rule(lang)
	}
	if p.Kind.Stage != Reward {
		return ""
	}
	if _, plain := p.condition.Simple(); p.condition != nil && !plain || p.Arm != "" { // a formula is no reading for shoppers, and may hold a secret
		p.condition, p.Arm = nil, ""
		return lang.T("step.rule.mayGet", "phrase", p.Phrase(lang))
	}
	return lang.T("step.rule.gets", "phrase", p.Phrase(lang))
}

// PrepareAll prepares steps in order, up to the first that refuses.
func PrepareAll(ctx context.Context, play *Play, steps []Placed) error {
	for i := range steps {
		if err := steps[i].Prepare(ctx, play, nil); err != nil {
			return err
		}
	}
	return nil
}
