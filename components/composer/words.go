// Package composer owns the screens in which staff list, compose, try and publish a campaign's tasks.
package composer

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"

	"waggle/components/form"
	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/models/compose"
	"waggle/models/step"
	"waggle/models/task"
)

// face is how a card or an entry of the palette presents itself.
type face struct{ icon, title, help string }

func faceOf(lang i18n.Lang, kind step.Kind) face {
	return face{cmp.Or(kind.Icon, "code"), lang.T("step." + kind.Name), lang.T("step." + kind.Name + ".help")}
}

func ruleFace(lang i18n.Lang) face {
	return face{"text", lang.T("composer.rule"), lang.T("composer.rule.help")}
}

func (p Props) faceOf(lang i18n.Lang, card *compose.Card) face {
	switch {
	case card.ID == "":
		return face{"bolt", lang.T("composer.head"), lang.T("composer.head.help", "key", p.Board.Key)}
	case card.Lane == compose.Request:
		return ruleFace(lang)
	case card.Placed.Kind.Name == "":
		return face{"alert", cmp.Or(card.Name, lang.T("composer.unknown")), lang.T("composer.unknown.help")}
	}
	return faceOf(lang, card.Placed.Kind)
}

// summary says what a card does with its present settings.
func (p Props) summary(lang i18n.Lang, card *compose.Card) string {
	values := card.Values.Get(compose.SettingsKey)
	switch {
	case card.ID == "":
		return lang.T("composer.start."+cmp.Or(values.Get("startedBy").Scalar(), "participant"), "event", values.Get("event").Scalar())
	case card.Lane == compose.Request:
		check, words := values.Get("check").Scalar(), []string{values.Get("pattern").Scalar() + values.Get("bound").Scalar()}
		for _, choice := range values.Get("choices").Elements() {
			words = append(words, choice.Text)
		}
		if i18n.Has("task.request.check." + check) {
			check = strings.ToLower(lang.T("task.request.check." + check))
		}
		argument := strings.TrimPrefix(strings.Join(words, ", "), ", ")
		return strings.TrimSuffix(values.Get("field").Scalar()+" · "+check+" · "+argument, " · ")
	case card.Placed.Step != nil && card.Placed.Step.Phrase(lang) != "":
		return capitalized(card.Placed.Phrase(lang))
	}
	return p.faceOf(lang, card).help
}

func capitalized(text string) string {
	letters := []rune(strings.TrimSpace(text))
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

// Label is the task's name as it stands in the draft.
func (p Props) Label() string {
	return cmp.Or(p.Board.Head.Values.Get(compose.SettingsKey).Get("name").Scalar(), p.Board.Key)
}

func (p Props) blocking() (count int) {
	for _, finding := range p.Board.Review.Findings {
		if finding.Blocks {
			count++
		}
	}
	return count
}

func findingWords(lang i18n.Lang, card *compose.Card, finding step.Finding) string {
	if name := card.Field(finding, lang); name != "" {
		return lang.T("fault.atField", "field", name, "message", finding.Message.In(lang))
	}
	return finding.Message.In(lang)
}

func toneOf(finding step.Finding) ui.Tone {
	if finding.Blocks {
		return ui.Bad
	}
	return ui.Honey
}

func isBroken(card *compose.Card) bool {
	return slices.ContainsFunc(card.Findings, func(finding step.Finding) bool { return finding.Blocks })
}

func refWords(lang i18n.Lang, kinds []string) string {
	words := make([]string, len(kinds))
	for i, kind := range kinds {
		words[i] = lang.T("field.ref." + kind)
	}
	return lang.List(words)
}

// formOf is one part of the selected card's form.
func (p Props) formOf(ctx context.Context, card *compose.Card, part string) form.Props {
	schema := card.Settings
	if part == compose.ModifiersKey {
		schema = card.Modifiers
	}
	return form.Props{
		Schema: schema, Path: part, Values: card.Values.Get(part), Err: card.Err, Refs: p.Board.Scope.Refs, Zone: p.Board.Scope.Zone,
		Variables: form.VariablesOf(i18n.Of(ctx), p.Board.Kinds, card.Facts),
	}
}

func grantWords(lang i18n.Lang, grants []step.Granted) (words []string) {
	for _, granted := range grants {
		if granted.IsForFriend() {
			words = append(words, lang.T("composer.try.forFriend", "what", granted.Label(lang)))
		} else {
			words = append(words, granted.Label(lang))
		}
	}
	return words
}

// verdictWords add to a verdict's state: why, or what came of the step.
func verdictWords(lang i18n.Lang, card *compose.Card, verdict step.Verdict) string {
	words := grantWords(lang, verdict.Granted)
	for _, fact := range slices.Sorted(maps.Keys(verdict.Facts)) {
		words = append(words, capitalized(lang.T("composer.try.fact", "name", lang.T("step.variable."+fact), "value", verdict.Facts[fact])))
	}
	switch {
	case verdict.Reason.Key != "":
		return verdict.Reason.In(lang)
	case verdict.State == step.Skipped:
		return lang.T("composer.try.unmet")
	case verdict.State == step.Passed && card.Lane == step.Reward && len(words) == 0:
		return lang.T("composer.try.missed")
	}
	return strings.Join(words, " · ")
}

func outcomeWords(lang i18n.Lang, trace task.Trace) string {
	if trace.Refusal != nil {
		return trace.Refusal.Message.In(lang)
	}
	var words []string
	for _, verdict := range trace.Steps {
		words = append(words, grantWords(lang, verdict.Granted)...)
	}
	return cmp.Or(lang.List(words), lang.T("composer.try.nothing"))
}

func passed(traces []task.Trace) (count int) {
	for _, trace := range traces {
		if trace.Refusal == nil {
			count++
		}
	}
	return count
}
