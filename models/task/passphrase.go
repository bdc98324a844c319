package task

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/step"
)

const passphraseField = "passphrase"

type passphrase struct {
	Phrases []string `json:"phrases" field:"required,max=100"`
}

func passphraseKind() step.Kind {
	return step.Plain[passphrase](step.Kind{Name: "passphrase", Stage: step.Validator, Icon: "key", Example: "passphrase: [open sesame]"})
}

// asTyped forgives letter case, spaces and the full-width letters of a Chinese keyboard.
func asTyped(phrase string) string {
	return strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(phrase))), "")
}

func (p passphrase) Prepare(_ context.Context, play *step.Play) error {
	given := asTyped(play.Field(passphraseField))
	if !slices.ContainsFunc(p.Phrases, func(phrase string) bool { return asTyped(phrase) == given }) {
		return fault.New(fault.WrongAnswer, "step.passphrase.refusal")
	}
	return nil
}

func (p passphrase) Asks() []step.Ask {
	return []step.Ask{{Field: passphraseField, Label: i18n.M("step.passphrase"), Sample: p.Phrases[0]}}
}

func (passphrase) Phrase(lang i18n.Lang) string { return lang.T("step.passphrase.phrase") }

func (passphrase) Rule(lang i18n.Lang) string { return lang.T("step.passphrase.rule") }
