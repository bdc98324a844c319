package task

import (
	"context"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

type conditionSettings struct {
	Condition string `json:"condition" field:"required,expression"`
}

// condition is the validator "expression".
type condition struct{ holds *step.Expression }

func conditionKind(kinds *step.Registry) step.Kind {
	return step.Define(step.Kind{Name: "expression", Stage: step.Validator, Icon: "code", Example: "expression: points >= 100"},
		func(_ conditionSettings, node *doc.Node, _ field.Scope) (step.Step, error) {
			holds, err := kinds.Condition(node.Get("condition"))
			return condition{holds}, err
		})
}

func (c condition) Expression() *step.Expression { return c.holds }

func (c condition) Prepare(ctx context.Context, play *step.Play) error {
	bound, err := c.holds.Bind(ctx, play)
	if err != nil {
		return err
	}
	play.Decide(func(turn *ledger.Turn) error {
		holds, problem := bound.Bool(turn)
		switch {
		case holds:
			return nil
		case play.Trial && problem.Key != "":
			return &fault.Error{Code: fault.NotEligible, Message: problem}
		}
		return fault.Ineligible("support.why.condition")
	})
	return nil
}

func (c condition) Phrase(lang i18n.Lang) string {
	return lang.T("step.expression.phrase", "condition", c.holds.Phrase(lang))
}
