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

// Help is the command "helpFriend". One person helps another once.
type Help struct {
	// Needed is how many helpers complete a friend's goal. No more are taken.
	Needed    int64 `json:"needed" field:"required,min=1,max=10000"`
	referrals *Referrals
}

func (s *Referrals) helpKind() step.Kind {
	kind := step.Kind{Name: "helpFriend", Stage: step.Command, Icon: "team", Example: "helpFriend: {needed: 3}", Once: true, Befriends: true, Facts: []string{"helpers"}}
	return step.Define(kind, func(settings Help, _ *doc.Node, _ field.Scope) (step.Step, error) {
		settings.referrals = s
		return settings, nil
	})
}

// Prepare counts the participant among the friend's helpers.
func (h Help) Prepare(ctx context.Context, play *step.Play) error {
	friend, err := h.referrals.befriend(ctx, play)
	if err != nil {
		return err
	}
	once, helpers := play.Own("helped", play.Task, friend.Holder), friend.Own("helpers", play.Task)
	play.Lock(once, helpers)
	play.Decide(func(turn *ledger.Turn) error {
		switch {
		case turn.Balance(once) > 0:
			return fault.New(fault.LimitReached, "step.helpFriend.again")
		case turn.Balance(helpers) >= h.Needed:
			return fault.New(fault.LimitReached, "step.helpFriend.full")
		}
		recordFavour(turn, play, friend, Helped)
		play.SetFact("helpers", turn.Balance(helpers)+1)
		return errors.Join(turn.Move(once, 1), turn.Move(helpers, 1))
	})
	return nil
}

// Cap counts the helps that one participant can get, which bounds them all.
func (h Help) Cap(*campaign.Campaign) step.Cap { return step.Cap{PerPerson: h.Needed} }

// Asks for the friend's code.
func (Help) Asks() []step.Ask { return []step.Ask{askFriend()} }

// Phrase names the goal.
func (h Help) Phrase(lang i18n.Lang) string {
	return lang.T("step.helpFriend.phrase", "count", h.Needed)
}

// Rule names the goal.
func (h Help) Rule(lang i18n.Lang) string { return lang.T("step.helpFriend.rule", "count", h.Needed) }
