package web

import (
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Play is one run of a task, as a program's own step sees it. It is valid only during Run.
type Play struct {
	play *step.Play
	kind string
}

// Participant is the host's id for who is playing, or a guest's random one.
func (p Play) Participant() (id string, guest bool) {
	return p.play.Participant.ID, p.play.Participant.Guest
}

// Campaign is the campaign's slug.
func (p Play) Campaign() string { return p.play.Campaign.Slug }

// Task is the task's key.
func (p Play) Task() string { return p.play.Task }

// Now is the play's time in the campaign's zone. In a trial or a rehearsal it is not the present.
func (p Play) Now() time.Time { return p.play.Local() }

// Field is a field of the request's body, and empty when it is absent.
func (p Play) Field(name string) string { return p.play.Field(name) }

// Pretend reports a trial or a rehearsal, whose participant may not exist. Change nothing outside then.
func (p Play) Pretend() bool { return p.play.Trial || p.play.Random != nil }

// Spend takes amount out of a total that all of the campaign's steps of this kind share, exactly and on any
// number of nodes. When too little is left, the play is refused as sold_out, and nothing of it counts.
func (p Play) Spend(amount, total int64) {
	spent := step.BookOf(p.play.Campaign).Shared("own", p.kind)
	p.play.Lock(spent)
	p.play.Decide(func(turn *ledger.Turn) error {
		if amount > total-turn.Balance(spent) {
			return fault.Of(fault.SoldOut)
		}
		return turn.Move(spent, amount)
	})
}

// Grant adds a reward to the play's answer, with the step's name as its kind. Name is what participants and
// staff see, such as "100 miles". If the play commits, so does the event reward.granted, which a webhook can deliver.
func (p Play) Grant(name string, amount int64) {
	p.play.Decide(func(turn *ledger.Turn) error {
		return p.play.Grant(turn, step.Granted{Kind: p.kind, Name: name, Amount: amount})
	})
}

// Refusal is the error by which a step turns a play down, with the code not_eligible and these words.
func Refusal(why Text) error {
	return &fault.Error{Code: fault.NotEligible, Message: i18n.Lazy(why.in)}
}
