package referral

import (
	"context"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/balance"
	"waggle/models/ledger"
	"waggle/models/step"
)

// CardField is the request's field that names the card to give.
const CardField = "card"

// GiveCard is the command "giveCard". Two friends can pass one card back and forth, so it bounds nothing.
type GiveCard struct {
	cards     []field.Option
	referrals *Referrals
}

func (s *Referrals) giveCardKind() step.Kind {
	return step.Define(step.Kind{Name: "giveCard", Stage: step.Command, Icon: "gift", Example: "giveCard", Once: true, Befriends: true},
		func(_ struct{}, node *doc.Node, scope field.Scope) (step.Step, error) {
			if len(scope.Refs["card"]) == 0 {
				return nil, node.Fault("card.error.none")
			}
			return GiveCard{scope.Refs["card"], s}, nil
		})
}

// Prepare moves one copy from the participant to the friend.
func (g GiveCard) Prepare(ctx context.Context, play *step.Play) error {
	friend, err := g.referrals.befriend(ctx, play)
	if err != nil {
		return err
	}
	card, err := g.referrals.cards.Get(ctx, play.Campaign, play.Field(CardField))
	if fault.Is(err, fault.NotFound) {
		return fault.InField(CardField, "field.error.ref", "kind", i18n.M("field.ref.card"), "text", play.Field(CardField))
	} else if err != nil {
		return err
	}
	own := balance.CardAccount(play, card.Key)
	play.Lock(own)
	play.Decide(func(turn *ledger.Turn) error {
		if turn.Move(own, -1) != nil {
			return fault.New(fault.NotEnough, "step.spendCards.refusal", "card", card.Label)
		}
		recordFavour(turn, play, friend, Gave)
		return nil
	})
	return balance.GiveCard(friend, card, 1)
}

// Asks for the friend's code and the card.
func (g GiveCard) Asks() []step.Ask {
	return []step.Ask{askFriend(), {Field: CardField, Label: i18n.M("step.card.card"), Options: g.cards, Sample: g.cards[0].Value}}
}

// Phrase is "give a card to a friend".
func (GiveCard) Phrase(lang i18n.Lang) string { return lang.T("step.giveCard.phrase") }
