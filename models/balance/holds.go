package balance

import (
	"context"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

// holds is the validator "balance". It looks, and spends nothing.
type holds struct {
	AtLeast int64  `json:"atLeast" field:"required,min=1"`
	Of      string `json:"of" field:"options=points|chances|card,default=points"`
	// Card is empty to count different cards.
	Card     string `json:"card" field:"ref=card"`
	label    string
	balances *Balances
}

func (s *Balances) holdsKind() step.Kind {
	return step.Define(step.Kind{Name: "balance", Stage: step.Validator, Icon: "chart", Example: "balance: {atLeast: 100, of: points}"},
		func(settings holds, node *doc.Node, scope field.Scope) (step.Step, error) {
			if settings.Card != "" && settings.Of != CardGrant {
				return nil, node.FaultAt("card", "step.balance.error.card")
			}
			settings.label, settings.balances = scope.Refs.Label("card", settings.Card), s
			return settings, nil
		})
}

func (h holds) in(wallet Wallet) int64 {
	switch {
	case h.Of == PointsGrant:
		return wallet.Points
	case h.Of == ChancesGrant:
		return wallet.Chances
	case h.Card == "":
		return int64(wallet.CardKinds())
	}
	return wallet.Cards[h.Card]
}

func (h holds) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	accounts, read, err := h.balances.wallet(ctx, play)
	if err != nil {
		return err
	}
	play.Lock(accounts...)
	play.Decide(func(turn *ledger.Turn) error {
		if h.in(read(turn.Peek)) < h.AtLeast {
			return fault.New(fault.NotEnough, "step.balance.rule", "amount", h.amount())
		}
		return nil
	})
	return nil
}

func (h holds) amount() i18n.Text {
	if h.Of == CardGrant && h.Card == "" {
		return i18n.M("step.balance.cardKinds", "count", h.AtLeast)
	}
	return i18n.M("granted."+h.Of, "count", h.AtLeast, "name", h.label)
}

func (h holds) Phrase(lang i18n.Lang) string {
	return lang.T("step.balance.phrase", "amount", h.amount())
}

func (h holds) Rule(lang i18n.Lang) string { return lang.T("step.balance.rule", "amount", h.amount()) }
