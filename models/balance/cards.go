package balance

import (
	"context"
	"math"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Card is one card of a campaign's set.
type Card struct {
	Name  string `json:"name,omitempty" field:"max=60"`
	Image string `json:"image,omitempty" field:"image"`
	// Weight is the card's share when one is given at random.
	Weight float64 `json:"weight" field:"default=1"`
}

// CardAccount counts the participant's copies of a card.
func CardAccount(play *step.Play, key string) ledger.Account { return play.Own("card", key) }

// GiveCard prepares to grant copies of a card to the play's participant.
func GiveCard(play *step.Play, card campaign.Part[Card], copies int64) error {
	return give(play, CardAccount(play, card.Key), step.Granted{Kind: CardGrant, Key: card.Key, Name: card.Label}, fixed(copies))
}

type card struct {
	// Card is empty for one at random.
	Card   string `json:"card" field:"ref=card"`
	Amount int64  `json:"amount" field:"min=1,max=1000,default=1"`
	label  string
	cards  *campaign.Parts[Card]
}

// requireCards refuses a step about "the cards" in a campaign that has none.
func requireCards(node *doc.Node, scope field.Scope) error {
	if cards, checked := scope.Refs["card"]; checked && len(cards) == 0 {
		return node.Fault("card.error.none")
	}
	return nil
}

func (s *Balances) cardKind() step.Kind {
	kind := step.Kind{
		Name: "card", Stage: step.Reward, Icon: "layers", Example: "card", Grants: CardGrant,
		Revoke: takeBack(func(play *step.Play, granted step.Granted) ledger.Account { return CardAccount(play, granted.Key) }),
	}
	return step.Define(kind, func(settings card, node *doc.Node, scope field.Scope) (step.Step, error) {
		settings.label, settings.cards = scope.Refs.Label("card", settings.Card), s.Cards
		return settings, requireCards(node, scope)
	})
}

func (c card) Prepare(ctx context.Context, play *step.Play) error {
	cards, err := c.cards.List(ctx, play.Campaign)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(cards, func(each campaign.Part[Card]) bool { return each.Key == c.Card })
	if c.Card == "" {
		at = pickByWeight(cards, play.Roll())
	}
	if at < 0 {
		return fault.Of(fault.SoldOut)
	}
	return GiveCard(play, cards[at], c.Amount)
}

// pickByWeight is -1 when no card has any.
func pickByWeight(cards []campaign.Part[Card], roll float64) int {
	total, picked := 0.0, -1
	for _, each := range cards {
		total += each.Settings.Weight
	}
	rest := roll * total
	for i, each := range cards {
		if each.Settings.Weight > 0 {
			if picked, rest = i, rest-each.Settings.Weight; rest < 0 {
				break
			}
		}
	}
	return picked
}

func (c card) Phrase(lang i18n.Lang) string {
	return lang.T("step.card.phrase", "count", c.Amount, "card", c.label)
}

// SpendCards is the command "spendCards".
type SpendCards struct {
	// Cards is empty for one of each. A key that is listed twice takes two copies.
	Cards  []string `json:"cards" field:"max=100,ref=card"`
	labels []string
	whole  bool
}

func spendCardsKind() step.Kind {
	return step.Define(step.Kind{Name: "spendCards", Stage: step.Command, Icon: "layers", Once: true, Example: "spendCards"},
		func(settings SpendCards, node *doc.Node, scope field.Scope) (step.Step, error) {
			if settings.whole = len(settings.Cards) == 0; settings.whole {
				for _, each := range scope.Refs["card"] {
					settings.Cards = append(settings.Cards, each.Value)
				}
			}
			for _, key := range settings.Cards {
				settings.labels = append(settings.labels, scope.Refs.Label("card", key))
			}
			return settings, requireCards(node, scope)
		})
}

func (s SpendCards) accounts(play *step.Play) []ledger.Account {
	accounts := make([]ledger.Account, len(s.Cards))
	for i, key := range s.Cards {
		accounts[i] = CardAccount(play, key)
	}
	return accounts
}

// Prepare takes all of the cards, or none.
func (s SpendCards) Prepare(_ context.Context, play *step.Play) error {
	accounts := s.accounts(play)
	play.Lock(accounts...)
	play.Decide(func(turn *ledger.Turn) error {
		for i, account := range accounts {
			if turn.Move(account, -1) != nil {
				return fault.New(fault.NotEnough, "step.spendCards.refusal", "card", s.labels[i])
			}
		}
		return nil
	})
	return play.RequireParticipant()
}

// Allowance is how many sets the participant holds.
func (s SpendCards) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	accounts, copies := s.accounts(play), map[ledger.Account]int64{}
	for _, account := range accounts {
		copies[account]++
	}
	return accounts, func(balance step.Balances) int64 {
		sets := int64(math.MaxInt64)
		for account, needed := range copies {
			sets = min(sets, balance(account)/needed)
		}
		return sets
	}
}

// Cap is only what was earned.
func (SpendCards) Cap(*campaign.Campaign) step.Cap { return step.Cap{Earned: true} }

// Phrase names the cards.
func (s SpendCards) Phrase(lang i18n.Lang) string {
	if s.whole {
		return lang.T("step.spendCards.phrase.set")
	}
	return lang.T("step.spendCards.phrase", "cards", lang.List(s.labels))
}

// Rule names the cards.
func (s SpendCards) Rule(lang i18n.Lang) string {
	return lang.T("step.spendCards.rule", "cards", lang.List(s.labels))
}
