// Package balance owns what a participant holds in a campaign and can spend: chances, points and cards.
package balance

import (
	"context"
	"time"

	"waggle/internal/db"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// The Kind of each grant.
const (
	ChancesGrant = "chances"
	PointsGrant  = "points"
	CardGrant    = "card"
)

// Balances offers the steps that earn and spend, and reads what people hold.
type Balances struct {
	// Cards is the campaign file's section "cards".
	Cards *campaign.Parts[Card]

	ledger *ledger.Ledger
	now    func() time.Time
}

// New returns the balances in books.
func New(store *db.DB, books *ledger.Ledger, now func() time.Time) *Balances {
	return &Balances{campaign.NewParts[Card](store, "cards", "card"), books, now}
}

// Register adds the steps and the variables of expressions.
func (s *Balances) Register(kinds *step.Registry) {
	kinds.Add(s.holdsKind(), spendChancesKind(), spendPointsKind(), spendCardsKind(), chancesKind(), pointsKind(kinds), s.cardKind())
	variable := func(name string, sample any, of func(Wallet) any) step.Variable {
		return step.Variable{Name: name, Sample: sample, Bind: func(ctx context.Context, play *step.Play) (step.Reader, error) {
			accounts, read, err := s.wallet(ctx, play)
			play.Lock(accounts...)
			return func(turn *ledger.Turn) any { return of(read(turn.Peek)) }, err
		}}
	}
	kinds.AddVariables(
		variable("chances", 0, func(w Wallet) any { return int(w.Chances) }),
		variable("points", 0, func(w Wallet) any { return int(w.Points) }),
		variable("cards", map[string]int64{}, func(w Wallet) any { return w.Cards }),
		variable("cardKinds", 0, func(w Wallet) any { return w.CardKinds() }),
	)
}

// Wallet is what one participant holds.
type Wallet struct {
	Chances int64            `json:"chances" doc:"Earned ones that can be spent now. A task's free plays are not among them."`
	Points  int64            `json:"points"`
	Cards   map[string]int64 `json:"cards" doc:"Every card of the campaign, by key."`
}

// CardKinds counts the different cards held.
func (w Wallet) CardKinds() (kinds int) {
	for _, count := range w.Cards {
		kinds += int(min(count, 1))
	}
	return kinds
}

func (s *Balances) wallet(ctx context.Context, play *step.Play) ([]ledger.Account, func(step.Balances) Wallet, error) {
	cards, err := s.Cards.List(ctx, play.Campaign)
	chances := chanceAccounts(play)
	accounts := append([]ledger.Account{pointsAccount(play)}, chances...)
	for _, card := range cards {
		accounts = append(accounts, CardAccount(play, card.Key))
	}
	return accounts, func(balance step.Balances) Wallet {
		wallet := Wallet{sum(balance, chances), balance(accounts[0]), make(map[string]int64, len(cards))}
		for i, card := range cards {
			wallet.Cards[card.Key] = balance(accounts[1+len(chances)+i])
		}
		return wallet
	}, err
}

// Wallet reads what a participant holds now. Nobody holds nothing.
func (s *Balances) Wallet(ctx context.Context, c *campaign.Campaign, who identity.Participant) (Wallet, error) {
	accounts, read, err := s.wallet(ctx, step.NewPlay(c, "", who, s.now()))
	if err != nil {
		return Wallet{}, err
	}
	states, err := s.ledger.Read(ctx, accounts...)
	return read(func(account ledger.Account) int64 { return states[account].Balance }), err
}

func sum(balance step.Balances, accounts []ledger.Account) (total int64) {
	for _, account := range accounts {
		total += balance(account)
	}
	return total
}

// give prepares a reward that adds to one account. An amount of 0 gives nothing.
func give(play *step.Play, account ledger.Account, granted step.Granted, amount func(*ledger.Turn) (int64, error)) error {
	play.Lock(account)
	play.Decide(func(turn *ledger.Turn) (err error) {
		if granted.Amount, err = amount(turn); err != nil || granted.Amount == 0 {
			return err
		}
		if err := turn.Move(account, granted.Amount); err != nil {
			return err
		}
		return play.Grant(turn, granted)
	})
	return play.RequireParticipant()
}

func fixed(amount int64) func(*ledger.Turn) (int64, error) {
	return func(*ledger.Turn) (int64, error) { return amount, nil }
}

// takeBack is the Revoker of a grant that went into one account. What has been spent stays spent.
func takeBack(accountOf func(*step.Play, step.Granted) ledger.Account) step.Revoker {
	return func(_ context.Context, play *step.Play, granted step.Granted) (func(*ledger.Turn) (int64, error), error) {
		account := accountOf(play, granted)
		play.Lock(account)
		return func(turn *ledger.Turn) (int64, error) {
			taken := min(turn.Balance(account), granted.Units())
			return taken, turn.Move(account, -taken)
		}, nil
	}
}
