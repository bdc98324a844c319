package wording

import (
	"cmp"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/experiment"
	"waggle/models/page"
	"waggle/models/pool"
	"waggle/models/task"
	"waggle/models/trail"
)

// Files gives up to limit of the changes between two campaign files in JSON, and how many more there are.
func (g *Glossary) Files(r Reader, before, after string, limit int) (changes []Change, more int) {
	return compare(r, trail.Entry{Before: before, After: after}, limit, func(file *doc.Node, keys []string) place {
		if len(keys) > 1 {
			part := file.Get(keys[0]).Get(keys[1])
			if schema, isSection := g.partSchema(keys[0], part); isSection {
				section := r.firstLabel(keys[0], "parts."+keys[0], "campaigns.tab."+keys[0], "audit.value."+keys[0])
				return g.follow(r, group(part, schema, section, cmp.Or(part.Get("name").Scalar(), keys[1])), keys[2:])
			}
		}
		return g.follow(r, group(file, campaign.SettingsSchema().Schema), keys)
	})
}

// compare has find look each change up in the later state, or in the earlier one if it was removed.
func compare(r Reader, states trail.Entry, limit int, find func(state *doc.Node, keys []string) place) (changes []Change, more int) {
	all := states.Changes()
	before, _ := doc.ParseJSON([]byte(states.Before)) // a state that cannot be read gives no names
	after, _ := doc.ParseJSON([]byte(states.After))
	for _, each := range all[:min(len(all), limit)] {
		state := after
		if each.After == "" {
			state = before
		}
		changes = append(changes, r.word(each, find(state, strings.Split(each.Path, "."))))
	}
	return changes, len(all) - len(changes)
}

func (g *Glossary) partSchema(key string, part *doc.Node) (_ field.Schema, isSection bool) {
	for _, section := range g.Campaigns.Sections() {
		if section.Key() != key {
			continue
		}
		switch each := section.(type) {
		case *pool.Pools:
			return pool.SettingsSchema().Schema, true
		case *page.Pages:
			return page.SettingsSchema().Schema, true
		case *task.Tasks:
			return each.Schema(), true
		case *experiment.Experiments:
			return each.Parts.Schema(""), true
		case *delivery.Section[delivery.Channel]:
			return each.Parts.Schema(""), true
		case *delivery.Placements:
			return each.Parts.Schema(""), true
		case campaign.PartSection:
			return each.Schema(part.Get(campaign.VariantKey).Scalar()), true
		}
		return nil, true
	}
	return nil, false
}
