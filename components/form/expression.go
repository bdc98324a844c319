package form

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/models/step"
)

// Variable is a name that an expression may use.
type Variable struct {
	Name, Label string
	// Number is set when a picked condition can compare it.
	Number bool
}

// VariablesOf describes a registry's variables. Of the facts, which only a step can provide, it keeps those given.
func VariablesOf(lang i18n.Lang, kinds *step.Registry, facts []string) (variables []Variable) {
	// Backward, because the later ones, such as a streak or points, are those that conditions are mostly about.
	for _, each := range slices.Backward(kinds.Variables()) {
		if !each.Fact || slices.Contains(facts, each.Name) {
			_, isNumber := each.Sample.(int)
			variables = append(variables, Variable{each.Name, capitalized(lang.T("step.variable." + each.Name)), isNumber})
		}
	}
	return variables
}

func capitalized(text string) string {
	letters := []rune(text)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

func (s slot) offersPicker() bool {
	return !s.Formula && slices.ContainsFunc(s.form.Variables, func(each Variable) bool { return each.Number })
}

// pick reads a condition into the picker. It is false for one that only the text can show.
func (s slot) pick(source string) (step.Simple, bool) {
	simple, ok := step.ParseSimple(source)
	if ok && slices.ContainsFunc(s.form.Variables, func(each Variable) bool { return each.Number && each.Name == simple.Variable }) {
		return simple, s.offersPicker()
	}
	return step.Simple{Operator: ">=", Number: 1}, s.offersPicker() && strings.TrimSpace(source) == ""
}

func (s slot) numbers(ctx context.Context) []ui.Option {
	options := []ui.Option{{Label: i18n.T(ctx, "form.always")}}
	if s.Required {
		options[0].Label = i18n.T(ctx, "form.choose")
	}
	for _, each := range s.form.Variables {
		if each.Number {
			options = append(options, ui.Option{Value: each.Name, Label: each.Label})
		}
	}
	return options
}

func comparisons(ctx context.Context) []ui.Option {
	return []ui.Option{
		{Value: ">=", Label: i18n.T(ctx, "form.atLeast")},
		{Value: "==", Label: i18n.T(ctx, "form.is")},
		{Value: "every", Label: i18n.T(ctx, "form.multipleOf")},
		{Value: "<=", Label: i18n.T(ctx, "form.atMost")},
		{Value: ">", Label: i18n.T(ctx, "form.above")},
		{Value: "<", Label: i18n.T(ctx, "form.below")},
		{Value: "!=", Label: i18n.T(ctx, "form.isNot")},
	}
}

// typedMoney is what a person types for a posted amount. One that the browser could not read was posted with its currency.
func typedMoney(ctx context.Context, posted string) string {
	if minor, err := strconv.ParseInt(strings.NewReplacer(",", "", "_", "").Replace(posted), 10, 64); err == nil {
		return ui.MajorUnits(ctx, minor)
	}
	return strings.TrimSuffix(posted, " "+ui.Currency(ctx).Code())
}
