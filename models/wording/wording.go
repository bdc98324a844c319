// Package wording puts changed settings as the console's forms show them, for readers who have never seen a campaign file.
package wording

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/page"
	"waggle/models/step"
	"waggle/models/trail"
)

const (
	separator = " › "
	// namesakes bounds the search for a campaign by its name.
	namesakes = 50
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
	Zone     *time.Location
	// Refs name what settings refer to.
	Refs field.Refs
}

// For is a member who reads about the campaign of that name. Without one, only the workspace's own things have names.
func (g *Glossary) For(ctx context.Context, actor identity.Actor, lang i18n.Lang, campaignName string) (Reader, error) {
	about := &campaign.Campaign{WorkspaceID: actor.Workspace.ID}
	found, err := g.Campaigns.List(ctx, actor.Workspace.ID, campaign.Filter{Search: campaignName, Limit: namesakes})
	if at := slices.IndexFunc(found, func(each *campaign.Campaign) bool { return each.Name == campaignName }); at >= 0 {
		about = found[at]
	}
	scope, unread := g.Campaigns.Scope(ctx, about)
	return Reader{lang, money.Currency(actor.Workspace.Currency), actor.Workspace.Zone(), scope.Refs}, errors.Join(err, unread)
}

// Change has its two values spelled out, and a name for its path.
type Change struct {
	trail.Change
	Label string
}

func (r Reader) word(change trail.Change, at place) Change {
	change.Before, change.After = r.spell(at.setting, change.Before), r.spell(at.setting, change.After)
	return Change{change, strings.Join(at.words, separator)}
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
	moment, notTime := time.Parse(time.RFC3339, value)
	switch {
	case value == "":
	case setting.Type == field.TypeRef:
		return r.Refs.Label(setting.Ref, value)
	case setting.Type == field.TypeDuration && field.Duration(value).Value() > 0:
		return r.Lang.Duration(field.Duration(value).Value())
	case notTime == nil && r.Zone != nil:
		return r.Lang.DateTime(moment.In(r.Zone))
	case setting.Type == field.TypeMoney && err == nil:
		return r.Currency.Short(r.Lang, number)
	case setting.Type == field.TypeInteger && err == nil:
		return r.Lang.Number(number)
	case setting.Type == field.TypeChoice:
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
