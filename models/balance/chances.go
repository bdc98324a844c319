package balance

import (
	"context"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// chanceAccounts are in the order in which they are spent: those that lapse first.
// Each period has its own account, so nothing has to run for chances to lapse.
func chanceAccounts(play *step.Play) []ledger.Account {
	var accounts []ledger.Account
	for _, period := range []step.Period{step.Hour, step.Day, step.Week, step.Month, step.Whole} {
		accounts = append(accounts, chanceAccount(play, period.Name(play.Local())))
	}
	return accounts
}

func chanceAccount(play *step.Play, periodName string) ledger.Account {
	return play.Own("chances", periodName)
}

type chances struct {
	Amount int64 `json:"amount" field:"min=1,max=1000000,default=1"`
	// Per makes them a fixed number: given once in each period, and gone at its end. Without it they are extra, and last.
	Per step.Period `json:"per" field:"options=hour|day|week|month"`
}

func chancesKind() step.Kind {
	return step.Plain[chances](step.Kind{
		Name: "chances", Stage: step.Reward, Icon: "play", Example: "chances: 1", Grants: ChancesGrant,
		Revoke: takeBack(func(play *step.Play, granted step.Granted) ledger.Account { return chanceAccount(play, granted.Key) }),
	})
}

func (c chances) Prepare(_ context.Context, play *step.Play) error {
	granted := step.Granted{Kind: ChancesGrant, Key: c.Per.Name(play.Local())}
	if c.Per == "" {
		return give(play, chanceAccount(play, granted.Key), granted, fixed(c.Amount))
	}
	_, granted.Expires = c.Per.Span(play.Local())
	given := play.Own("chancesGiven", play.Task, granted.Key)
	play.Lock(given)
	return give(play, chanceAccount(play, granted.Key), granted, func(turn *ledger.Turn) (int64, error) {
		owed := max(0, c.Amount-turn.Balance(given))
		return owed, turn.Move(given, owed)
	})
}

func (c chances) Phrase(lang i18n.Lang) string {
	if c.Per == "" {
		return lang.T("step.chances.phrase", "count", c.Amount)
	}
	return lang.T("step.chances.phrase.fixed", "count", c.Amount, "period", i18n.M("step.period.this."+string(c.Per)))
}

type spendChances struct {
	Amount int64 `json:"amount" field:"min=1,max=1000000,default=1"`
	// Free is how many plays in each period cost nothing.
	Free int64       `json:"free" field:"max=1000000"`
	Per  step.Period `json:"per" field:"options=hour|day|week|month|campaign,default=day"`
}

func spendChancesKind() step.Kind {
	return step.Plain[spendChances](step.Kind{Name: "spendChances", Stage: step.Command, Icon: "play", Once: true, Example: "spendChances: 1"})
}

func (s spendChances) freeUsed(play *step.Play) ledger.Account {
	return play.Own("free", play.Task, s.Per.Name(play.Local()))
}

func (s spendChances) Prepare(_ context.Context, play *step.Play) error {
	freeUsed, earned := s.freeUsed(play), chanceAccounts(play)
	if play.Lock(earned...); s.Free > 0 {
		play.Lock(freeUsed)
	}
	play.Decide(func(turn *ledger.Turn) error {
		if s.Free > 0 && turn.Balance(freeUsed) < s.Free {
			return turn.Move(freeUsed, 1)
		}
		owed := s.Amount
		for _, account := range earned {
			if taken := min(owed, turn.Peek(account)); taken > 0 {
				if err := turn.Move(account, -taken); err != nil {
					return err
				}
				owed -= taken
			}
		}
		if owed > 0 {
			return fault.New(fault.NotEnough, "step.spendChances.refusal")
		}
		return nil
	})
	return play.RequireParticipant()
}

func (s spendChances) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	freeUsed, earned := s.freeUsed(play), chanceAccounts(play)
	return append([]ledger.Account{freeUsed}, earned...), func(balance step.Balances) int64 {
		return max(0, s.Free-balance(freeUsed)) + sum(balance, earned)/s.Amount
	}
}

func (spendChances) Cap(*campaign.Campaign) step.Cap { return step.Cap{Earned: true} }

func (s spendChances) words() []any {
	var free any // a template takes the text "0" for true
	if s.Free > 0 {
		free = s.Free
	}
	return []any{"count", s.Amount, "free", free, "period", i18n.M("step.period." + string(s.Per))}
}

func (s spendChances) Phrase(lang i18n.Lang) string {
	return lang.T("step.spendChances.phrase", s.words()...)
}

func (s spendChances) Rule(lang i18n.Lang) string {
	return lang.T("step.spendChances.rule", s.words()...)
}
