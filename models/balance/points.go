package balance

import (
	"context"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

func pointsAccount(play *step.Play) ledger.Account { return play.Own("points") }

type points struct {
	// Amount is the most that Formula can give, so a request cannot name its own price.
	Amount  int64  `json:"amount" field:"required,min=1,max=1000000000"`
	Formula string `json:"formula" field:"formula"`
	formula *step.Expression
}

func pointsKind(kinds *step.Registry) step.Kind {
	kind := step.Kind{
		Name: "points", Stage: step.Reward, Icon: "sparkle", Example: "points: 10", Grants: PointsGrant,
		Revoke: takeBack(func(play *step.Play, _ step.Granted) ledger.Account { return pointsAccount(play) }),
	}
	return step.Define(kind, func(settings points, node *doc.Node, _ field.Scope) (_ step.Step, err error) {
		if settings.Formula != "" {
			settings.formula, err = kinds.Formula(node.Get("formula"))
		}
		return settings, err
	})
}

func (p points) Expression() *step.Expression { return p.formula }

func (p points) Prepare(ctx context.Context, play *step.Play) error {
	amount := fixed(p.Amount)
	if p.formula != nil {
		bound, err := p.formula.Bind(ctx, play)
		if err != nil {
			return err
		}
		amount = func(turn *ledger.Turn) (int64, error) { return bound.Whole(turn, p.Amount), nil }
	}
	return give(play, pointsAccount(play), step.Granted{Kind: PointsGrant}, amount)
}

func (p points) Phrase(lang i18n.Lang) string {
	if p.formula != nil {
		return lang.T("step.points.phrase.upTo", "count", p.Amount)
	}
	return lang.T("step.points.phrase", "count", p.Amount)
}

// SpendPoints is the command "spendPoints".
type SpendPoints struct {
	Amount int64 `json:"amount" field:"required,min=1"`
}

func spendPointsKind() step.Kind {
	return step.Plain[SpendPoints](step.Kind{Name: "spendPoints", Stage: step.Command, Icon: "sparkle", Once: true, Example: "spendPoints: 100"})
}

// Prepare takes the points.
func (s SpendPoints) Prepare(_ context.Context, play *step.Play) error {
	account := pointsAccount(play)
	play.Lock(account)
	play.Decide(func(turn *ledger.Turn) error {
		if held := turn.Balance(account); held < s.Amount {
			return fault.New(fault.NotEnough, "step.spendPoints.refusal", "count", s.Amount-held)
		}
		return turn.Move(account, -s.Amount)
	})
	return play.RequireParticipant()
}

// Allowance is how often the participant can pay.
func (s SpendPoints) Allowance(play *step.Play) ([]ledger.Account, func(step.Balances) int64) {
	return []ledger.Account{pointsAccount(play)}, func(balance step.Balances) int64 { return balance(pointsAccount(play)) / s.Amount }
}

// Cap is only what was earned.
func (SpendPoints) Cap(*campaign.Campaign) step.Cap { return step.Cap{Earned: true} }

// Phrase names the price.
func (s SpendPoints) Phrase(lang i18n.Lang) string {
	return lang.T("step.spendPoints.phrase", "count", s.Amount)
}

// Rule names the price.
func (s SpendPoints) Rule(lang i18n.Lang) string {
	return lang.T("step.spendPoints.rule", "count", s.Amount)
}
