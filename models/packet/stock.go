package packet

import (
	"context"
	"errors"
	"strconv"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Stocked is the reward "stockRedPacket", which in-house engines have: a fixed packet that carries its own stock.
type Stocked struct {
	// Amount is in major units.
	Amount float64 `json:"amount" field:"required"`
	Stock  int64   `json:"stock" field:"required,min=1"`
	// Rewards with the same StockKey and StockField share a count. With neither, it is the task's own.
	StockKey   string         `json:"stockKey" field:"hidden"`
	StockField string         `json:"stockField" field:"hidden"`
	ValidFor   field.Duration `json:"validFor"`
	minor      int64
	currency   money.Currency
	wallets    *wallet.Wallets
}

func (s *Packets) stockKind() step.Kind {
	kind := step.Kind{Name: "stockRedPacket", Stage: step.Reward, Icon: "wallet", Example: "stockRedPacket: {amount: 2, stock: 100}"}
	return step.Define(kind, func(reward Stocked, node *doc.Node, scope field.Scope) (step.Step, error) {
		minor, exact := scope.Currency.FromMajor(strconv.FormatFloat(reward.Amount, 'f', -1, 64))
		if !exact || minor < 1 || minor > field.MaxInteger {
			return nil, node.FaultAt("amount", "packet.error.major", "least", scope.Currency.Major(1), "currency", scope.Currency.Code())
		}
		reward.minor, reward.currency, reward.wallets = minor, scope.Currency, s.on.Wallets
		return reward, nil
	})
}

// Phrase names the amount.
func (r Stocked) Phrase(lang i18n.Lang) string {
	return lang.T("step.stockRedPacket.phrase", "amount", r.currency.Short(lang, r.minor))
}

// Worth is the most that it can give.
func (r Stocked) Worth() (units int64, each field.Money) { return r.Stock, field.Money(r.minor) }

// Prepare takes one from the stock.
func (r Stocked) Prepare(_ context.Context, play *step.Play) error {
	giver, err := r.wallets.Giver(play, wallet.Validity{ValidFor: r.ValidFor})
	if err != nil {
		return err
	}
	name := play.Task
	if r.StockKey != "" || r.StockField != "" {
		name = campaign.Digest(r.StockKey + "\n" + r.StockField)
	}
	given := step.BookOf(play.Campaign).Shared("packetStock", name)
	play.Lock(given)
	play.Decide(func(turn *ledger.Turn) error {
		if turn.Balance(given) >= r.Stock {
			return fault.New(fault.SoldOut, "packet.refusal.allGone")
		}
		return errors.Join(turn.Move(given, 1), giver.Give(turn, wallet.Benefit{Kind: wallet.RedPacket, Part: play.Task, Terms: &wallet.Terms{}, Amount: r.minor}))
	})
	return nil
}
