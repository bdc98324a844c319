// Package wording puts changed settings as the console's forms show them, for readers who have never seen a campaign file.
package wording

import (
	"strconv"
	"strings"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/page"
	"waggle/models/step"
	"waggle/models/trail"
)

// Glossary knows what every setting is called. What no form describes keeps its key.
type Glossary struct {
	Campaigns *campaign.Campaigns
	Steps     *step.Registry
	Blocks    page.Kinds
	// Logged describes what the audit log's entries hold, by their action or else by its first word.
	Logged map[string]field.Schema
}

// Reader is whom the words are for.
type Reader struct {
	Lang     i18n.Lang
	Currency money.Currency
}

// For is a member of a workspace who reads that language.
func For(actor identity.Actor, lang i18n.Lang) Reader {
	return Reader{lang, money.Currency(actor.Workspace.Currency)}
}

// Change has its two values spelled out, and a name for its path.
type Change struct {
	trail.Change
	Label string
}

func (r Reader) word(change trail.Change, at place) Change {
	change.Before, change.After = r.spell(at.setting, change.Before), r.spell(at.setting, change.After)
	return Change{change, strings.Join(at.words, " › ")}
}

func (r Reader) spell(setting field.Field, value string) string {
	if setting.Item != nil {
		lines := strings.Split(value, "\n")
		for i, line := range lines {
			lines[i] = r.spell(*setting.Item, line)
		}
		return strings.Join(lines, "\n")
	}
	number, err := strconv.ParseInt(value, 10, 64)
	switch {
	case setting.Type == field.TypeMoney && err == nil:
		return r.Currency.Short(r.Lang, number)
	case setting.Type == field.TypeInteger && err == nil:
		return r.Lang.Number(number)
	case setting.Type == field.TypeChoice && value != "":
		return r.firstLabel(value, setting.ChoiceLabel(value))
	case setting.Type == field.TypeSwitch || setting.Type == "":
		return r.firstLabel(value, "audit.switch."+value)
	}
	return value
}

func (r Reader) firstLabel(otherwise string, keys ...string) string {
	for _, key := range keys {
		if i18n.Has(key) {
			return r.Lang.T(key)
		}
	}
	return otherwise
}
