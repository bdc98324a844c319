package referral

import (
	"context"
	"errors"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Accept is the command "acceptInvitation". Its accounts are the campaign's, whichever task it is in.
type Accept struct {
	// Most is how many people one participant may invite, and 0 for any number.
	Most      int64 `json:"most"`
	referrals *Referrals
}

func (s *Referrals) acceptKind() step.Kind {
	kind := step.Kind{
		Name: "acceptInvitation", Stage: step.Command, Icon: "mail", Example: "acceptInvitation: {most: 10}",
		Once: true, Befriends: true, Facts: []string{"invitees"},
	}
	return step.Define(kind, func(settings Accept, _ *doc.Node, _ field.Scope) (step.Step, error) {
		settings.referrals = s
		return settings, nil
	})
}

func invitees(play *step.Play) ledger.Account { return play.Own("invitees") }

func accepted(play *step.Play) ledger.Account { return play.Own("accepted") }

// Prepare refuses someone who has invited others. Only the ends of a tree can then join one,
// so no circle of any length can close, and no chain has to be walked or locked.
func (a Accept) Prepare(ctx context.Context, play *step.Play) error {
	inviter, err := a.referrals.befriend(ctx, play)
	if err != nil {
		return err
	}
	once, own, theirs := accepted(play), invitees(play), invitees(inviter)
	play.Lock(once, own, theirs)
	play.Decide(func(turn *ledger.Turn) error {
		switch {
		case turn.Balance(once) > 0:
			return fault.New(fault.LimitReached, "step.acceptInvitation.again")
		case turn.Balance(own) > 0:
			return fault.New(fault.NotEligible, "step.acceptInvitation.inviter")
		case a.Most > 0 && turn.Balance(theirs) >= a.Most:
			return fault.New(fault.LimitReached, "step.acceptInvitation.full")
		}
		recordFavour(turn, play, inviter, Invited)
		play.SetFact("invitees", turn.Balance(theirs)+1)
		return errors.Join(turn.Move(once, 1), turn.Move(theirs, 1))
	})
	return nil
}

// Allowance is the one invitation that a newcomer can accept.
func (Accept) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	return []ledger.Account{accepted(play), invitees(play)}, func(balance step.Balances) int64 {
		return 1 - balance(accepted(play)) - balance(invitees(play))
	}
}

// Cap is once.
func (Accept) Cap(*campaign.Campaign) step.Cap { return step.Cap{PerPerson: 1} }

// Asks for the inviter's code.
func (Accept) Asks() []step.Ask { return []step.Ask{askFriend()} }

// Phrase is "accept an invitation".
func (Accept) Phrase(lang i18n.Lang) string { return lang.T("step.acceptInvitation.phrase") }

// Rule says who may accept, and how many may be invited.
func (a Accept) Rule(lang i18n.Lang) string {
	if a.Most > 0 {
		return lang.T("step.acceptInvitation.rule.most", "count", a.Most)
	}
	return lang.T("step.acceptInvitation.rule")
}
