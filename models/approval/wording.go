package approval

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/campaign"
	"waggle/models/pool"
	"waggle/models/trail"
)

// Worded gives up to limit of a request's changes as the console's forms would show them, for an approver
// who has never seen a campaign file. Labels names each by its path. What no form describes keeps its key.
func (s *Approvals) Worded(r Request, lang i18n.Lang, currency money.Currency, limit int) (changes []trail.Change, labels map[string]string, more int) {
	all := r.Changes()
	changes, labels = all[:min(len(all), limit)], map[string]string{}
	before, _ := doc.ParseJSON([]byte(r.FileBefore)) // a file that cannot be read gives no names
	after, _ := doc.ParseJSON([]byte(r.FileAfter))
	for i, each := range changes {
		file := after
		if each.After == "" {
			file = before
		}
		words, setting := s.name(file, each.Path, lang)
		labels[each.Path] = strings.Join(words, " › ")
		changes[i].Before, changes[i].After = spell(setting, each.Before, lang, currency), spell(setting, each.After, lang, currency)
	}
	return changes, labels, len(all) - len(changes)
}

func (s *Approvals) name(node *doc.Node, path string, lang i18n.Lang) (words []string, setting field.Field) {
	keys, schema := strings.Split(path, "."), campaign.SettingsSchema().Schema
	for _, section := range s.Campaigns.Sections() {
		if len(keys) > 1 && section.Key() == keys[0] {
			node = node.Get(keys[0]).Get(keys[1])
			words = []string{firstLabel(lang, keys[0], "parts."+keys[0], "campaigns.tab."+keys[0]), cmp.Or(node.Get("name").Scalar(), keys[1])}
			keys, schema = keys[2:], schemaOf(section, node)
			break
		}
	}
	for _, step := range keys {
		key, index, isItem := strings.Cut(strings.TrimSuffix(step, "]"), "[")
		setting, node = field.Field{}, node.Get(key)
		if at := slices.Index(schema.Keys(), key); at >= 0 {
			setting = schema[at]
		}
		word := firstLabel(lang, key, setting.Label)
		if at, err := strconv.Atoi(index); isItem && err == nil && at >= 0 && at < len(node.Elements()) {
			node = node.Elements()[at]
			word = cmp.Or(node.Get("name").Scalar(), node.Get("key").Scalar(), word+" "+strconv.Itoa(at+1))
			setting = *cmp.Or(setting.Item, &field.Field{})
		}
		words, schema = append(words, word), setting.Fields
	}
	return words, setting
}

func schemaOf(section campaign.Section, part *doc.Node) field.Schema {
	switch each := section.(type) {
	case *pool.Pools:
		return pool.SettingsSchema().Schema
	case campaign.PartSection:
		return each.Schema(part.Get(campaign.VariantKey).Scalar())
	}
	return nil
}

func firstLabel(lang i18n.Lang, otherwise string, keys ...string) string {
	if at := slices.IndexFunc(keys, i18n.Has); at >= 0 {
		return lang.T(keys[at])
	}
	return otherwise
}

func spell(setting field.Field, value string, lang i18n.Lang, currency money.Currency) string {
	number, err := strconv.ParseInt(value, 10, 64)
	switch {
	case setting.Type == field.TypeMoney && err == nil:
		return currency.Short(lang, number)
	case setting.Type == field.TypeInteger && err == nil:
		return lang.Number(number)
	case setting.Type == field.TypeChoice && value != "":
		return firstLabel(lang, value, setting.ChoiceLabel(value))
	case setting.Type == field.TypeSwitch:
		return firstLabel(lang, value, "approval.switch."+value)
	}
	return value
}
